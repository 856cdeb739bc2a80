"""Takes down all that a render would show, with the objects that only the game needs."""

import math
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import Any, Callable, Iterable, NamedTuple, Optional

import bpy
from mathutils import Matrix

from .conditions import CONDITION_KEYS, CollectionConditions
from .contents import Contents
from .evaluation import in_render
from .expressions import ZERO, Source
from .glb import Json
from .instances import add_instance_attributes, object_values
from .looks import Look
from .markup import INHERITED, MATERIAL_KEYS, Markup, Role, extras_of, lineage, merge, plain
from .meshes import Mesh
from .report import ExportError, warn

NO_INDEX = 2**31 - 1  # pads an instance's persistent_id
MOST_COPIES = 500_000  # as many objects as a level may place
UNDRAWABLE = {
    "CURVES": "hair curves; give them a surface with a Curve to Mesh node",
    "POINTCLOUD": "a point cloud; put a mesh on the points with an Instance on Points node",
    "VOLUME": "a volume; use a Volume to Mesh modifier, look.fog or a mist emitter",
    "GPENCIL": "Grease Pencil; convert it to a mesh",
    "GREASEPENCIL": "Grease Pencil; convert it to a mesh",
    "HAIR": "hair strands; set the particles to render as an object, or use cards",
}


class Part(NamedTuple):
    """A primitive of the GLB, with the mesh's vertex and loop for each of its own vertices."""

    primitive: Json
    vertices: Any
    loops: Any


@dataclass(eq=False)
class Node:
    """An object, or one copy of an object or of bare geometry."""

    name: str
    parent: Optional["Node"]
    world: Matrix  # in Blender's axes and units
    source: Any = None  # the original object
    instancer: Optional["Node"] = None  # what made this copy
    markup: Markup = field(default_factory=dict)
    mesh: Optional[Mesh] = None
    light: Optional[Json] = None
    camera: Optional[Json] = None
    values: dict[Source, Any] = field(default_factory=dict)  # that its shaders read from it
    is_rendered: bool = False  # or it is only here for its children, or for its name
    is_seen: bool = True  # by the camera's rays
    casts_shadow: bool = True  # by Blender's own settings
    textured: bool = True
    deforms: bool = False  # so its glTF mesh is its own, and no triangle of it is cut
    kept: bool = False  # even if it holds nothing
    keyed: bool = False  # the timeline moves it, so it is drawn live
    transform: Optional[Json] = None  # to write in place of the one that `world` gives
    number: int = -1  # in the GLB, once it is written
    parts: list[Part] = field(default_factory=list)

    @property
    def role(self) -> Role:
        role = Role()
        for node in reversed(list(lineage(self))):
            role = role.of_child(merge(node.markup))
        return role._replace(moves=True) if self.keyed else role


def parents_first(nodes: Iterable[Node]) -> list[Node]:
    """Each node is followed by all its descendants. Siblings keep their order."""
    children: dict[Optional[Node], list[Node]] = {}
    for node in nodes:
        children.setdefault(node.parent, []).append(node)
    ordered, waiting = [], children.get(None, [])[::-1]
    while waiting:
        ordered.append(waiting.pop())
        waiting += children.get(ordered[-1], [])[::-1]
    return ordered


class _Capture:
    def __init__(self, contents: Contents, look_of: Callable[[Any], Look]) -> None:
        self._contents, self._look_of = contents, look_of
        self._meshes: dict[Any, tuple[Optional[Mesh], set[Source]]] = {}
        self._extras: dict[Any, Markup] = {}
        self._conditions = CollectionConditions()
        self._details: dict[Any, bool] = {}
        self._objects: dict[Any, Node] = {}
        # By the object in the scene that they come from, and their path within it.
        self._copies: dict[tuple[Any, tuple[int, ...]], Node] = {}
        self.losses: set[tuple[str, str]] = set()

    def read(self, depsgraph: Any) -> list[Node]:
        self._override = depsgraph.view_layer.material_override
        used = set(self._contents.used)
        needed = {each for obj in used for each in lineage(obj)}
        in_order = [obj for obj in self._contents.everything if obj.parent is None]
        for obj in (*in_order, *bpy.data.objects):
            if obj in needed and obj not in self._objects:
                markup = self._markup(obj)
                if obj not in used:
                    kept = INHERITED | CONDITION_KEYS
                    markup = {key: markup[key] for key in markup if plain(key) in kept}
                world = obj.evaluated_get(depsgraph).matrix_world.copy()
                self._objects[obj] = Node(obj.name, None, world, obj, markup=markup)
        for obj, node in self._objects.items():
            node.parent = self._objects.get(obj.parent)

        for instance in depsgraph.object_instances:
            owner = (instance.parent if instance.is_instance else instance.object).original
            if owner in used and not (instance.is_instance and self._is_detail(instance, owner)):
                node = self._copy(instance, owner) if instance.is_instance else self._objects[owner]
                self._fill(node, instance, owner)
        self._restore_parents()
        for obj in self._contents.referred:
            if obj.type == "CURVE" and self._objects[obj].mesh is None:
                self._objects[obj].mesh = self._line_of(obj.evaluated_get(depsgraph))
        return parents_first([*self._objects.values(), *dict.fromkeys(self._copies.values())])

    def _is_detail(self, instance: Any, owner: Any) -> bool:
        """Whether only plates have a use for this copy. A lawn can hold millions."""
        if not self._contents.all_plated or owner.instance_type == "COLLECTION":
            return False
        obj = instance.object
        key = (owner, obj.original, obj.data and obj.data.as_pointer())
        if key not in self._details:
            role = self._objects[owner].role
            is_marked = obj.original != owner and self._markup(obj.original)
            is_inert = not (role.collide or role.moves or role.stand_in or is_marked)
            glows = any(self._look_of(each).shader.glow != ZERO for each in self._materials(obj))
            is_named = not self._contents.referred.isdisjoint(lineage(owner))
            self._details[key] = obj.type == "MESH" and is_inert and not glows and not is_named
        return self._details[key]

    def _markup(self, obj: Any) -> Markup:
        if obj not in self._extras:
            self._extras[obj] = extras_of(obj, obj.data if obj.type != "CAMERA" else None)
            self._conditions.add_to(self._extras[obj], obj)
        return dict(self._extras[obj])

    def _copy(self, instance: Any, owner: Any) -> Node:
        # The path runs from the innermost level of instancing outwards.
        path = tuple(index for index in instance.persistent_id if index != NO_INDEX)
        outer = (self._copies.get((owner, path[start:])) for start in range(1, len(path)))
        maker = next(filter(None, outer), self._objects[owner])
        original, world = instance.object.original, instance.matrix_world.copy()
        is_bare = original == maker.source
        if is_bare and instance.object.type == "MESH" and not maker.mesh and world == maker.world:
            return maker  # text, curves and metaballs hold their surface as an instance
        markup = {key: value for key, value in maker.markup.items() if plain(key) in MATERIAL_KEYS}
        if is_bare and maker.role.stand_in:
            markup.update(visible=False, collide=False)
        elif not is_bare:
            own = self._markup(original)
            markup = {key: markup[key] for key in markup if plain(key) not in merge(own)} | own
        node = Node(original.name, maker, world, None if is_bare else original, maker, markup)
        while (owner, path) in self._copies:  # two particle systems may give one path
            path = (-len(self._copies), *path)
        self._copies[owner, path] = node
        if len(self._copies) > MOST_COPIES:
            raise ExportError(f"the scene has over {MOST_COPIES} instances; make fewer", owner.name)
        return node

    def _restore_parents(self) -> None:
        """Blender lists the objects of a collection's copy side by side."""
        members = {(key[0], key[1][1:], node.source): node for key, node in self._copies.items()}
        for (owner, path), node in self._copies.items():
            maker = node.instancer.source if node.instancer else None
            if node.source and maker and maker.instance_type == "COLLECTION":
                above = (members.get((owner, path[1:], obj)) for obj in lineage(node.source.parent))
                node.parent = next(filter(None, above), node.parent)

    def _fill(self, node: Node, instance: Any, owner: Any) -> None:
        obj = instance.object
        if any(map(_is_strands, obj.particle_systems)):
            self.losses.add((owner.name, "HAIR"))
        if not instance.show_self:
            return
        node.is_rendered = True
        if obj.type in UNDRAWABLE:
            self.losses.add((owner.name, obj.type))
        if obj.type == "LIGHT":
            lamp = obj.original.data
            node.casts_shadow = lamp.use_shadow and getattr(lamp.cycles, "cast_shadow", True)
        if obj.type != "MESH":
            return
        key = (obj.data.as_pointer(), *self._materials(obj))
        if key not in self._meshes:
            sources = {source for each in key[1:] for source in self._look_of(each).sources}
            mesh = Mesh(obj.data, list(key[1:]), sources) if obj.data.vertices else None
            self._meshes[key] = mesh, sources
        node.mesh, sources = self._meshes[key]
        node.values = object_values(instance, sources)
        is_cut_out = obj.is_holdout or obj.is_shadow_catcher or owner in self._contents.unseen
        node.is_seen = obj.visible_camera and owner.visible_camera and not is_cut_out
        is_clear = not any(self._look_of(each).casts_shadow for each in key[1:])
        node.casts_shadow = obj.visible_shadow and owner.visible_shadow and not is_clear

    def _materials(self, obj: Any) -> list[Any]:
        slots = [slot.material for slot in obj.material_slots] or [None]
        return [each and each.original for each in (self._override or slot for slot in slots)]

    @staticmethod
    def _line_of(curve: Any) -> Optional[Mesh]:
        """A curve with no thickness shows nothing, but can be a track."""
        data = curve.to_mesh()
        mesh = Mesh(data, [], ()) if data and data.vertices else None
        curve.to_mesh_clear()
        return mesh


def _is_strands(system: Any) -> bool:
    settings = system.settings
    return bool(settings.type == "HAIR" and settings.render_type == "PATH" and system.particles)


def _mark_shadows(nodes: list[Node]) -> None:
    """Blender's own switches become `shadow`, unless the maker has set that. It is inherited."""
    marked: dict[Optional[Node], Optional[bool]] = {None: True}  # None under the maker's own
    for node in nodes if not all(each.casts_shadow for each in nodes) else ():
        marked[node] = None if "shadow" in merge(node.markup) else marked[node.parent]
        has_switch = node.mesh or (node.source and node.source.type == "LIGHT")
        if has_switch and marked[node] not in (None, node.casts_shadow):
            node.markup["shadow"] = marked[node] = node.casts_shadow


def capture(contents: Contents, look_of: Callable[[Any], Look]) -> list[Node]:
    """`look_of` reads a material. Only the attributes that it uses are taken from its meshes."""
    taken = _Capture(contents, look_of)
    with ExitStack() as undo:
        contents.enable_for_render(undo)
        nodes = in_render(taken.read)
        add_instance_attributes(nodes)
    _mark_shadows(nodes)
    for name, kind in sorted(taken.losses):
        if not contents.is_seen_in_plates:
            warn(f"outside a plate Murk cannot draw {UNDRAWABLE[kind]}", name)
    for node in nodes:
        if not math.isfinite(sum(map(sum, node.world))):
            raise ExportError("its transform is not a number; clear it with Alt+G, R, S", node.name)
    return nodes
