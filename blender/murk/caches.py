"""Keeps Blender from writing where a .blend says to.

Merely evaluating a simulation writes and deletes files in its cache's folder. So each cache is
moved to a folder of ours, with a copy of what was baked into it.
"""

import re
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Iterator

import bpy

FLUID_PARTS = ("config", "data", "noise", "mesh", "particles", "guiding")


def _whole_path(name: str, owner: Any) -> Path:
    return Path(bpy.path.abspath(name.replace("\\", "/"), library=owner.library))


def _matching_files(folder: Path, pattern: str) -> Iterator["re.Match[str]"]:
    for file in folder.glob("*"):
        found = re.fullmatch(pattern, file.name)
        if found and file.is_file():
            yield found


def _point_caches(obj: Any) -> Iterator[Any]:
    for system in obj.particle_systems:
        yield system.point_cache
    for modifier in obj.modifiers:
        if modifier.type in ("CLOTH", "SOFT_BODY"):
            yield modifier.point_cache
        elif modifier.type == "DYNAMIC_PAINT" and modifier.canvas_settings:
            yield from (each.point_cache for each in modifier.canvas_settings.canvas_surfaces)


def _place_of(cache: Any, owner: Any) -> tuple[Path, str]:
    """The folder of its files, and what their names begin with."""
    if cache.use_external:
        return _whole_path(cache.filepath, owner), cache.name
    is_librarys = owner.library and cache.use_library_path
    blend = Path(bpy.path.abspath(owner.library.filepath) if is_librarys else bpy.data.filepath)
    name = cache.name or owner.name.encode().hex().upper()
    return blend.parent / f"blendcache_{blend.stem}", name


def _move_point_cache(cache: Any, owner: Any, home: Path, read: list[Path]) -> None:
    if cache is None or not (cache.use_disk_cache or cache.use_external):
        return
    was_external, (source, name) = cache.use_external, _place_of(cache, owner)
    folder = Path(tempfile.mkdtemp(dir=home))
    if cache.is_baked or was_external or not cache.is_outdated:
        for found in _matching_files(source, re.escape(name) + r"(_\d{6}(_\d+)?\.bphys)"):
            shutil.copyfile(source / found[0], folder / f"cache{found[1]}")
            read.append(source / found[0])
    # In this order: any other change to a cache that is not external renames or deletes its files.
    cache.use_external = True
    cache.name, cache.filepath = "cache", str(folder)
    if not was_external:
        cache.use_disk_cache = False
        cache.use_external = False


def _move_fluid_cache(domain: Any, owner: Any, home: Path, read: list[Path]) -> None:
    source, folder = _whole_path(domain.cache_directory, owner), Path(tempfile.mkdtemp(dir=home))
    # A whole bake can be gigabytes, and an export sees only these moments.
    moments = (0, bpy.context.scene.frame_current)
    frames = {*moments, *(moment - domain.cache_frame_offset for moment in moments)}
    for part in FLUID_PARTS:
        (folder / part).mkdir()
        for found in _matching_files(source / part, r"\w+_(-?\d+)\.[a-z.]+"):
            if int(found[1]) in frames:
                shutil.copyfile(source / part / found[0], folder / part / found[0])
                read.append(source / part / found[0])
    domain.cache_directory = str(folder)


def _move_caches(home: Path, read: list[Path]) -> None:
    for scene in bpy.data.scenes:
        if scene.rigidbody_world:
            _move_point_cache(scene.rigidbody_world.point_cache, scene, home, read)
        for view in scene.render.views:  # it becomes part of a saved image's path
            view.file_suffix = bpy.path.clean_name(view.file_suffix)
    for obj in bpy.data.objects:
        for cache in _point_caches(obj):
            _move_point_cache(cache, obj, home, read)
        for modifier in obj.modifiers:
            if modifier.type == "FLUID" and modifier.domain_settings:
                _move_fluid_cache(modifier.domain_settings, obj, home, read)


@contextmanager
def caches_moved_on_opening(home: Path) -> Iterator[list[Path]]:
    """Blender evaluates a file as it opens it, so only a handler comes in time.

    Gives a list, which the opening fills with the files that were copied.
    """
    read: list[Path] = []
    failures: list[Exception] = []

    def move(*_: Any) -> None:
        try:
            _move_caches(home, read)
        except Exception as failure:
            # Blender would print this and go on to evaluate, so leave it nothing.
            failures.append(failure)
            bpy.data.batch_remove(list(bpy.data.objects))

    bpy.app.handlers.load_post.append(bpy.app.handlers.persistent(move))
    try:
        yield read
    finally:
        bpy.app.handlers.load_post.remove(move)
    if failures:
        raise failures[0]
