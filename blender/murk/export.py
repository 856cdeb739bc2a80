"""Exports the open Blender scene as a GLB with everything that Murk reads."""

from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, Iterator, Union

import bpy

from . import lights, materials, paint
from .glb import Glb, Json

# The glTF add-on renames options between releases, so each is listed under all of its names.
# It also changes its defaults, so those are spelt out.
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
    "export_all_vertex_colors": False,
    "export_frame_range": False,
    "export_merge_animation": "NLA_TRACK",
    "use_mesh_edges": True,
    "use_mesh_vertices": True,
}
UNASKED = (None, "MATERIAL")  # values of export_vertex_color that leave unused paint out
NUMBER = "murk_number"


@contextmanager
def _numbered(blocks: list[Any]) -> Iterator[None]:
    """The numbers reach the GLB as extras. A name would not do, as libraries may repeat it."""
    for number, block in enumerate(blocks):
        block[NUMBER] = number
        block.update_tag()
    try:
        yield
    finally:
        for block in blocks:
            del block[NUMBER]
            block.update_tag()


def _paired(entries: list[Json], blocks: list[Any]) -> list[tuple[Json, Any]]:
    """Each entry with the data-block that it came from. This takes the numbers out."""
    pairs = []
    for entry in entries:
        if NUMBER in entry.get("extras", {}):
            pairs.append((entry, blocks[entry["extras"].pop(NUMBER)]))
            if not entry["extras"]:
                del entry["extras"]
    return pairs


def export_glb(path: Union[str, Path], **overrides: Any) -> None:
    """Write the scene to `path`. `overrides` are further options of the glTF exporter."""
    target = Path(path).resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    known = bpy.ops.export_scene.gltf.get_rna_type().properties.keys()
    options = {**{name: value for name, value in OPTIONS.items() if name in known}, **overrides}
    is_glb = options["export_format"] == "GLB"
    blocks = [*bpy.data.lights, *bpy.data.materials] if is_glb else []
    with ExitStack() as changes:
        changes.enter_context(_numbered(blocks))
        if bpy.app.version[:2] == (3, 4):
            changes.enter_context(paint.corner_colours_mended())
        elif is_glb and bpy.app.version >= (4, 1) and options.get("export_vertex_color") in UNASKED:
            changes.enter_context(paint.paint_copied())
            options["export_attributes"] = True
        result = bpy.ops.export_scene.gltf(filepath=str(target), **options)
    if "FINISHED" not in result:
        raise RuntimeError(f"{target}: Blender's glTF exporter stopped; see its messages above")
    if is_glb:
        _correct(target.with_suffix(".glb"), blocks)


def _correct(path: Path, blocks: list[Any]) -> None:
    """Evens out what the exporter's versions do differently."""
    glb = Glb(path)
    paint.use_copied_paint(glb)
    materials.convert_webp(glb)
    materials.clip_cut_outs(glb, _paired(glb["materials"], blocks))
    for entry, light in _paired(glb["lights"], blocks):
        entry.update(lights.brightness_of(light))
    glb.write(path)
