"""Exports the open Blender scene as a GLB with everything that Murk reads."""

from pathlib import Path
from typing import Any, Union

import bpy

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


def export_glb(path: Union[str, Path], **overrides: Any) -> None:
    """Write the scene to `path`. `overrides` are further options of the glTF exporter."""
    target = Path(path).resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    known = bpy.ops.export_scene.gltf.get_rna_type().properties.keys()
    options = {name: value for name, value in OPTIONS.items() if name in known}
    result = bpy.ops.export_scene.gltf(filepath=str(target), **{**options, **overrides})
    if "FINISHED" not in result:
        raise RuntimeError(f"{target}: Blender's glTF exporter stopped; see its messages above")
