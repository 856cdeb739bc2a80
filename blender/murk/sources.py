"""The files that the open .blend draws on."""

import glob
import os
import re
from pathlib import Path
from typing import Any, Iterator, NamedTuple

import bpy


class Source(NamedTuple):
    path: Path
    is_relative: bool  # as the .blend names it
    is_library: bool


def files_of(block: Any) -> list[Path]:
    """Where an image, font, volume or library is kept, unless that is inside the .blend."""
    name = getattr(block, "filepath", "")
    built_in = name == "<builtin>" or getattr(block, "source", "") in ("GENERATED", "VIEWER")
    if not name or built_in or getattr(block, "packed_file", None):
        return []
    whole = os.path.normpath(bpy.path.abspath(name.replace("\\", "/"), library=block.library))
    tiles = re.sub("<UDIM>|<UVTILE>", "*", glob.escape(whole))
    return [Path(file) for file in sorted(glob.glob(tiles)) or [whole]]


def sources() -> Iterator[Source]:
    data = bpy.data
    for block in (*data.libraries, *data.images, *data.fonts, *data.volumes, *data.cache_files):
        is_library = isinstance(block, bpy.types.Library)
        if is_library or block.users > block.use_fake_user:
            for path in files_of(block):
                yield Source(path, block.filepath.startswith("//"), is_library)
