"""A hash of everything that a render depends on, and as little else as can be."""

import hashlib
from typing import Any, Iterable

import bpy
import numpy as np

from .markup import markup_of
from .meshes import ATTRIBUTES, column
from .sources import files_of

# Properties of the editor, of the game, or of where the file happens to be.
IGNORED = {
    *"rna_type select is_active active show_expanded show_in_editmode show_on_cage".split(),
    *"execution_time persistent_uid use_pin_to_last is_override_data_local".split(),
    *"paint_active_slot paint_clone_slot texture_paint_images texture_paint_slots".split(),
    *"animation_data view_center hide node links internal_links interface".split(),
    *"filepath filepath_raw cache_directory point_cache particles child_particles".split(),
    *"background_images edit_format denoiser".split(),
    # Reading a fluid's voxels crashes Blender.
    *(f"{kind}_grid" for kind in "density velocity flame color heat temperature".split()),
}
GAME_ONLY = {"collide", "visible", "surface", "flicker", "dynamic", "track", "_rna_ui"}
GAME_ONLY |= {"screen", "mirror", "plate"}
NODE_KEEPS = {"name", "bl_idname", "mute", "inputs", "outputs"}
OBJECT_KEEPS = (
    *"name type color pass_index is_holdout is_shadow_catcher cycles modifiers".split(),
    *"visible_camera visible_diffuse visible_glossy visible_transmission".split(),
    *"visible_volume_scatter visible_shadow show_instancer_for_render light_linking".split(),
)
IMAGE_KEEPS = ("source", "alpha_mode", "colorspace_settings", "generated_type", "generated_color")


def digest(*parts: Any) -> str:
    """Of bytes, and of values whose `repr` says all about them."""
    state = hashlib.sha256()
    for part in parts:
        state.update(part if isinstance(part, bytes) else repr(part).encode())
        state.update(b"\0")
    return state.hexdigest()


def numbers(value: Any) -> bytes:
    """Rounded, so that the last bit of a sum does not cost a render. Adding 0 clears -0."""
    return bytes((np.round(np.array(value, np.float64), 5) + 0.0).tobytes())


def _column(items: Any, field: str, width: int, kind: str) -> bytes:
    return numbers(column(items, field, width, kind))


def _attributes(data: Any) -> list[str]:
    return sorted(
        digest(layer.name, layer.domain, _column(layer.data, *ATTRIBUTES[layer.data_type]))
        for layer in data.attributes
        if layer.data_type in ATTRIBUTES and not layer.name.startswith(".")
    )


def _mesh(mesh: Any) -> str:
    parts = [
        _column(mesh.vertices, "co", 3, "f"),
        _column(mesh.loops, "vertex_index", 1, "i"),
        _column(mesh.edges, "use_edge_sharp", 1, "?"),
        _column(mesh.polygons, "loop_total", 1, "i"),
        _column(mesh.polygons, "material_index", 1, "i"),
        _column(mesh.polygons, "use_smooth", 1, "?"),
        *(digest(u.name, u.active_render, _column(u.data, "uv", 2, "f")) for u in mesh.uv_layers),
        *(getattr(mesh, name, 0) for name in ("use_auto_smooth", "auto_smooth_angle")),
        mesh.color_attributes.render_color_index,
    ]
    if mesh.has_custom_normals:
        if hasattr(mesh, "calc_normals_split"):
            mesh.calc_normals_split()
        parts.append(_column(mesh.loops, "normal", 3, "f"))
    return digest(*parts, _attributes(mesh))


class Fingerprints:
    """Remembers each data-block's hash, so use one only while the scene stays the same."""

    def __init__(self) -> None:
        self._known: dict[Any, str] = {}

    def of(self, value: Any) -> str:
        """Of any value that Blender's API gives, and all that it points to."""
        if isinstance(value, bpy.types.bpy_struct):
            key = (value.as_pointer(), value.bl_rna.identifier)
            if key not in self._known:
                self._known[key] = "itself"
                self._known[key] = self._struct(value)
            return self._known[key]
        if isinstance(value, set):
            return digest(sorted(value))
        if value is None or isinstance(value, (str, int, float)):
            return repr(value)
        return digest([self.of(item) for item in value])

    def fields(self, value: Any, names: Iterable[str]) -> str:
        return digest([(name, self.of(getattr(value, name, None))) for name in names])

    def _struct(self, value: Any) -> str:
        types = bpy.types
        if isinstance(value, types.Mesh):
            return _mesh(value)
        if isinstance(value, types.Object):
            shape = value.data if value.type in ("MESH", "LATTICE") else None
            return digest(numbers(value.matrix_world), self.of(shape))
        if isinstance(value, types.Collection):
            return self.of(value.all_objects)
        if isinstance(value, types.Scene):
            return ""
        stored = []
        if isinstance(value, types.ID):
            packed = getattr(value, "packed_file", None)
            stored = [file.read_bytes() for file in files_of(value) if file.is_file()]
            stored += [packed.data] if packed else []
        if isinstance(value, types.Image):
            return digest(self.fields(value, IMAGE_KEEPS), *stored)
        if isinstance(value, types.NodeTree):
            return self._tree(value)
        return digest(self.fields(value, self._names(value)), *stored)

    def _tree(self, tree: Any) -> str:
        links = [
            (link.from_node.name, link.from_socket.identifier, link.is_muted)
            + (link.to_node.name, link.to_socket.identifier)
            for link in tree.links
        ]
        nodes = [self.of(node) for node in tree.nodes if node.type != "FRAME"]
        return digest(sorted(nodes), sorted(links))

    @staticmethod
    def _names(value: Any) -> list[str]:
        if isinstance(value, bpy.types.NodeSocket):
            return ["default_value"]
        names = set(value.bl_rna.properties.keys()) - IGNORED
        for base, keeps in ((bpy.types.ID, set[str]()), (bpy.types.Node, NODE_KEEPS)):
            if isinstance(value, base):
                names -= set(base.bl_rna.properties.keys()) - keeps
        return sorted(name for name in names if "preview" not in name)

    def _shape(self, obj: Any) -> str:
        if obj.type in ("CURVE", "FONT", "SURFACE", "META"):
            mesh = obj.to_mesh()
            shape = _mesh(mesh) if mesh else ""
            obj.to_mesh_clear()
            return shape
        if obj.type in ("CURVES", "POINTCLOUD"):
            return digest(_attributes(obj.data))
        return self.of(obj.data if obj.type == "MESH" else obj.original.data)

    def of_placed(self, obj: Any, world: Any) -> str:
        """Of an evaluated object, or one instance of it."""
        original = obj.original
        materials = [slot.material and slot.material.original for slot in obj.material_slots]
        # Shaders can read custom properties.
        custom = [
            (key, self.of(value))
            for key, value in sorted(markup_of(original).items())
            if key not in GAME_ONLY
            if isinstance(value, (int, float)) or hasattr(value, "to_list")
        ]
        settings = self.fields(original, OBJECT_KEEPS)
        return digest(numbers(world), self._shape(obj), self.of(materials), settings, custom)
