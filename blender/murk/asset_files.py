"""Opens an FBX or OBJ file of an asset pack, in place of a .blend."""

import re
from pathlib import Path
from typing import Iterator, Optional

import bpy

from .report import ExportError, send, warn

EXTENSIONS = (".fbx", ".obj")
LAYER = re.compile(r"\|(Layer ?\d+|Base ?(Anim)?Layer|Base Animation|AnimLayer\d*)(\.\d+)?$", re.I)


def _import_fbx(file: Path) -> None:
    with file.open("rb") as stream:
        start = stream.read(1024)
    if start.startswith(b"Kaydara FBX Binary"):
        # Its own search for images would go through every folder below.
        bpy.ops.import_scene.fbx(filepath=str(file), use_image_search=False)
    elif b"FBX" not in start:
        raise ExportError("this is not an FBX file; download or export it again")
    elif "fbx_import" in dir(bpy.ops.wm):
        bpy.ops.wm.fbx_import(filepath=str(file))
    else:
        raise ExportError(
            "this FBX is text, which Blender reads only from 4.5 on; get it as FBX Binary or glTF, "
            "or set MURK_BLENDER to a later Blender"
        )


def _gather_takes() -> None:
    """The importer makes `OBJECT|TAKE|LAYER` of each object's part in a take."""
    blocks = {block.name: block for block in (*bpy.data.shape_keys, *bpy.data.objects)}
    for action in bpy.data.actions:
        owner, bar, rest = action.name.partition("|")
        if not bar or owner not in blocks:
            action.use_fake_user = True
            continue
        data = blocks[owner].animation_data_create()
        track = data.nla_tracks.new()
        track.name = LAYER.sub("", rest).rpartition("|")[2]
        track.mute = True
        strip = track.strips.new(track.name, int(action.frame_range[0]), action)
        if getattr(action, "slots", None):
            strip.action_slot = action.slots[0]


def _show_hidden_materials() -> None:
    """Many programs write an opaque material in a way that the importer reads as wholly clear."""
    for material in bpy.data.materials:
        for node in material.node_tree.nodes if material.node_tree else ():
            if node.type == "BSDF_PRINCIPLED" and node.inputs["Alpha"].default_value == 0:
                node.inputs["Alpha"].default_value = 1


def _entry(folder: Path, name: str) -> Optional[Path]:
    """In any letter case."""
    entries = sorted(folder.iterdir()) if folder.is_dir() else []
    return next((each for each in entries if each.name.lower() == name.lower()), None)


def _places_for_images(file: Path) -> Iterator[Path]:
    for folder in (file.parent, *list(file.parents)[1:3]):
        yield folder
        inner = (_entry(folder, name) for name in ("textures", "texture", f"{file.stem}.fbm"))
        yield from filter(None, inner)


def _find_images(file: Path) -> None:
    """A pack's files often name their images by a path on their author's disk."""
    for image in bpy.data.images:
        if image.packed_file or not image.filepath or Path(image.filepath).is_file():
            continue
        name = image.filepath.replace("\\", "/").rpartition("/")[2]
        found = filter(None, (_entry(folder, name) for folder in _places_for_images(file)))
        image.filepath = str(next(found, file.parent / name))


def _material_files(file: Path) -> set[Path]:
    with file.open(encoding="utf-8", errors="replace") as text:
        names = {line[7:].strip().strip('"') for line in text if line.startswith("mtllib ")}
    # Blender also reads the one that has the model's own name.
    beside = {file.with_suffix(".mtl")} if names and file.with_suffix(".mtl").is_file() else set()
    named = {file.parent / name.replace("\\", "/") for name in names}
    return beside | {each for each in named if each.is_file() or not beside}


def open_asset_file(file: Path) -> None:
    """Replaces the open scene, and reports the other files that it draws on."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    is_obj = file.suffix.lower() == ".obj"
    try:
        if is_obj:
            bpy.ops.wm.obj_import(filepath=str(file))
        else:
            _import_fbx(file)
            _show_hidden_materials()
    except RuntimeError as failure:
        reason = str(failure).strip().splitlines()[-1].rpartition("Error: ")[2]
        raise ExportError(
            f"Blender cannot import it ({reason}); download it again, or get it as glTF"
        ) from failure
    if not bpy.data.objects:
        raise ExportError("Blender finds nothing in it; download it again, or get it as glTF")
    _gather_takes()
    _find_images(file)
    images = {
        Path(each.filepath) for each in bpy.data.images if each.users and not each.packed_file
    }
    for path in sorted(images | (_material_files(file) if is_obj else set())):
        send("source", path=str(path), relative=True)
        if not path.is_file():
            warn(f"'{path.name}' is missing; put it beside this file")
