"""Exports the open Blender scene as a GLB with everything that Murk reads."""

import importlib
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Iterator, Union

import bpy
import numpy as np

# The glTF add-on renames options between releases, so each is listed under all of its names.
OPTIONS: dict[str, Any] = {
    "export_format": "GLB",
    "export_yup": True,
    "export_extras": True,
    "export_apply": True,
    "export_cameras": True,
    "export_animations": True,
    "export_lights": True,
    "convert_lighting_mode": "SPEC",
    "export_import_convert_lighting_mode": "SPEC",
    "export_colors": True,
    "export_vertex_color": "ACTIVE",
    "use_mesh_edges": True,
    "use_mesh_vertices": True,
}


@contextmanager
def _corner_colours_mended() -> Iterator[None]:
    """Blender 3.4's exporter looks up face-corner colours by vertex number, scrambling them."""
    if bpy.app.version[:2] != (3, 4):
        yield
        return
    module = "io_scene_gltf2.blender.exp.gltf2_blender_gather_primitives_extract"
    creator = importlib.import_module(module).PrimitiveCreator
    populate = creator.populate_dots_data

    def populate_and_mend(self: Any) -> None:
        populate(self)
        if "COLOR_00" not in self.dots.dtype.names:
            return
        layers = self.blender_mesh.color_attributes
        layer = layers[layers.render_color_index]
        if layer.domain == "CORNER":
            colours = np.empty(len(layer.data) * 4, np.float32)
            layer.data.foreach_get("color", colours)
            for channel in range(4):
                self.dots[f"COLOR_0{channel}"] = colours[channel::4]

    creator.populate_dots_data = populate_and_mend
    try:
        yield
    finally:
        creator.populate_dots_data = populate


def export_glb(path: Union[str, Path], **overrides: Any) -> None:
    """Write the scene to `path`. `overrides` are further options of the glTF exporter."""
    target = Path(path).resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    known = bpy.ops.export_scene.gltf.get_rna_type().properties.keys()
    options = {name: value for name, value in OPTIONS.items() if name in known}
    with _corner_colours_mended():
        result = bpy.ops.export_scene.gltf(filepath=str(target), **{**options, **overrides})
    if "FINISHED" not in result:
        raise RuntimeError(f"{target}: Blender's glTF exporter stopped; see its messages above")
