"""The files that the open .blend draws on."""

import glob
import os
import re
from itertools import islice
from pathlib import Path
from typing import Any, Iterator, NamedTuple

import bpy

BAKE_FOLDERS = ("bake_directory", "simulation_bake_directory")  # the second until Blender 4.1


class Source(NamedTuple):
    path: Path
    is_relative: bool  # as the .blend names it
    is_library: bool


def _whole(name: str, block: Any) -> str:
    return str(os.path.normpath(bpy.path.abspath(name.replace("\\", "/"), library=block.library)))


def files_of(block: Any) -> list[Path]:
    """Where an image, font, volume or library is kept, unless that is inside the .blend."""
    name = getattr(block, "filepath", "")
    built_in = name == "<builtin>" or getattr(block, "source", "") in ("GENERATED", "VIEWER")
    if not name or built_in or getattr(block, "packed_file", None):
        return []
    whole = _whole(name, block)
    tiles = re.sub("<UDIM>|<UVTILE>", "*", glob.escape(whole))
    return [Path(file) for file in sorted(glob.glob(tiles)) or [whole]]


def _is_blenders_own(path: Path) -> bool:
    own = Path(bpy.utils.system_resource("DATAFILES"))
    return own.is_absolute() and own.resolve() in path.resolve().parents


def _is_for_painting(block: Any, users: dict[Any, set[Any]]) -> bool:
    """A brush, or a texture or material that nothing but brushes use."""
    reached, waiting = {block}, [block]
    while waiting:
        each = waiting.pop()
        if isinstance(each, (bpy.types.Scene, bpy.types.Object)):
            return False
        if not isinstance(each, bpy.types.Brush):
            fresh = users.get(each, set()) - reached
            waiting += fresh
            reached |= fresh
    return any(isinstance(each, bpy.types.Brush) for each in reached)


def _named_in_settings() -> Iterator[tuple[str, Any]]:
    """Files that modifiers and nodes read with no data-block, each with the block that names it."""
    data = bpy.data
    for obj in data.objects:
        yield from ((each.filepath, obj) for each in obj.modifiers if each.type == "MESH_CACHE")
    trees = (getattr(owner, "node_tree", None) for owner in (*data.lights, *data.materials))
    for tree in (*filter(None, trees), *data.node_groups):
        for node in tree.nodes:
            if node.type in ("TEX_IES", "SCRIPT") and node.mode == "EXTERNAL":
                yield node.filepath, tree
            elif node.bl_idname.startswith("GeometryNodeImport"):
                yield node.inputs["Path"].default_value, tree


def _all_sources() -> Iterator[Source]:
    data, users = bpy.data, bpy.data.user_map()
    # Blender also lists as libraries where its packed assets and its brushes came from.
    linked = (each for each in users if each.library and not getattr(each, "is_linked_packed", 0))
    libraries = {each.library for each in linked if not _is_for_painting(each, users)}
    blocks = (*data.images, *data.fonts, *data.volumes, *data.cache_files)
    used = (each for each in blocks if each.users > each.use_fake_user)
    for block in (*libraries, *(each for each in used if not _is_for_painting(each, users))):
        for path in files_of(block):
            yield Source(path, block.filepath.startswith("//"), block in libraries)
    for name, block in _named_in_settings():
        if name:
            yield Source(Path(_whole(name, block)), name.startswith("//"), False)


def sources() -> Iterator[Source]:
    """Never the assets that come with Blender, which every machine has in a place of its own."""
    return (source for source in _all_sources() if not _is_blenders_own(source.path))


def _baked_files() -> Iterator[Path]:
    """One from each folder of baked geometry nodes or waves. Blender reads those where they are."""
    for obj in bpy.data.objects:
        for each in obj.modifiers:
            names = [getattr(each, key, "") for key in BAKE_FOLDERS]
            names += [bake.directory for bake in getattr(each, "bakes", ()) if bake.use_custom_path]
            if each.type == "OCEAN" and each.is_cached:
                names.append(each.filepath)
            for name in filter(None, names):
                yield from islice(filter(Path.is_file, Path(_whole(name, obj)).rglob("*")), 1)


def distant_caches(files: list[Path]) -> list[Source]:
    """One file for each folder of a simulation's cache that is not below the .blend's own.

    That is enough for a build to ask leave for the folder, and a whole bake is slow to hash.
    """
    beside = Path(bpy.data.filepath).resolve().parent
    real = sorted((file.resolve() for file in (*files, *_baked_files())), reverse=True)
    first = {file.parent: file for file in real}
    return [Source(file, False, False) for file in first.values() if beside not in file.parents]
