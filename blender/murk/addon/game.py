"""The game folder that the open file is in, and the names of what it holds."""

import json
import os
import re
import struct
from pathlib import Path
from typing import Any, Optional

import bpy

from ..markup import merge, plain

SCENES = {".glb", ".gltf", ".blend", ".room", ".md2", ".ma"}
SUFFIXES = {"levels": SCENES, "models": SCENES, "sounds": {".wav", ".ogg"}, "scripts": {".lua"}}


def _child(parent: Path, name: str) -> Optional[Path]:
    """In any letter case, as the engine finds it."""
    try:
        return next((parent / each for each in os.listdir(parent) if each.lower() == name), None)
    except OSError:
        return None


def _home() -> Optional[Path]:
    """The `levels` or `models` folder of a game, if the open file is under one."""
    for parent in Path(bpy.data.filepath).parents:
        if parent.name.lower() in ("levels", "models") and _child(parent.parent, "game.toml"):
            return parent
    return None


def folder() -> Optional[Path]:
    home = _home()
    return home.parent if home else None


def level() -> str:
    """The open file's name as a level of its game. Empty for a model or a bare file."""
    home = _home()
    return Path(bpy.data.filepath).stem if home and home.name.lower() == "levels" else ""


def _part(name: str) -> Optional[Path]:
    game = folder()
    return _child(game, name) if game else None


def files(sort: str) -> dict[str, Path]:
    found = {}
    root = _part(sort)
    for file in sorted(root.rglob("*")) if root else []:
        hidden = any(part.startswith(".") for part in file.relative_to(root or "").parts)
        if file.suffix.lower() in SUFFIXES[sort] and not hidden:
            found[file.stem] = file
    return found


def scripts() -> list[str]:
    return [name for name in files("scripts") if name != "game"]


def tables(sheet: str) -> list[str]:
    """The top-level names of a TOML file. Blender before 4.1 has no TOML reader."""
    path = _part(sheet)
    try:
        source = path.read_text("utf-8-sig", "replace") if path else ""
    except OSError:
        return []
    source = re.sub(r"(\"\"\"|''').*?\1", "''", source, flags=re.DOTALL)
    name = r"""[ \t]*(?:"([^"\n]+)"|'([^'\n]+)'|([\w-]+))[ \t]*"""
    before_headers = re.split(r"^[ \t]*\[", source, maxsplit=1, flags=re.MULTILINE)[0]
    found = re.findall(rf"^{name}[.=]", before_headers, re.MULTILINE)
    found += re.findall(rf"^[ \t]*\[{name}[.\]]", source, re.MULTILINE)
    return sorted({"".join(spellings) for spellings in found})


def _gltf(sort: str, name: str) -> Any:
    """A level's or a model's glTF JSON, as last exported. Empty if it cannot be had."""
    path, exported = files(sort).get(name), _part("exported")
    if path is None:
        return {}
    if exported and path.suffix.lower() == ".blend":
        path = exported / sort / name / f"{name}.glb"
    try:
        with path.open("rb") as file:
            if path.suffix.lower() == ".gltf":
                return json.load(file)
            magic, length = struct.unpack("<4s8xI4x", file.read(20))
            return json.loads(file.read(length)) if magic == b"glTF" else {}
    except (OSError, ValueError, struct.error):
        return {}


def clips(model: str) -> list[str]:
    return [clip["name"] for clip in _gltf("models", model).get("animations", []) if "name" in clip]


def spawns(level_name: str) -> list[str]:
    return [
        node.get("name", "")
        for node in _gltf("levels", level_name).get("nodes", [])
        if plain(merge(node.get("extras")).get("entity")) == "spawn"
    ]
