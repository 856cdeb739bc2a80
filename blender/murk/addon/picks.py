"""What a text could name, for pick-lists."""

from typing import Any, Callable

import bpy

from . import game, store
from .vocabulary import KINDS, Key


def _objects(*types: str) -> list[str]:
    return [obj.name for obj in bpy.context.scene.objects if not types or obj.type in types]


def _entities(kind: str) -> list[str]:
    return [obj.name for obj in store.of_kind(kind)]


def _spawns(exit_: Any) -> list[str]:
    level = store.text(exit_, "level")
    return _entities("spawn") if level in ("", game.level()) else game.spawns(level)


def _others(names: list[str], owner: Any) -> list[str]:
    return [name for name in names if name != owner.name]


SOURCES: dict[str, Callable[[Any], list[str]]] = {
    "level": lambda _: list(game.files("levels")),
    "model": lambda _: list(game.files("models")),
    "sound": lambda _: list(game.files("sounds")),
    "script": lambda _: game.scripts(),
    "item": lambda _: game.tables("items.toml"),
    "actor": lambda _: [name for name in game.tables("actors.toml") if name != "player"],
    "effect": lambda _: game.tables("particles.toml"),
    "clip": lambda owner: game.clips(store.text(owner, "model")),
    "spawn": _spawns,
    "marker": lambda _: _entities("marker"),
    "camera": lambda _: _objects("CAMERA"),
    "object": lambda owner: _others(_objects(), owner),
    "mesh": lambda owner: _others(_objects("MESH", "CURVE"), owner),
    "pattern": lambda owner: [*game.files("models"), *_others(_objects("MESH", "EMPTY"), owner)],
}


def offers(owner: Any, key: Key, typed: str = "") -> list[str]:
    """Whole values for the field. In a list, each is what has been typed and one more name."""
    names = sorted({*SOURCES[key.names](owner), *key.choices}, key=str.lower)
    if not key.many:
        return names
    chosen = [part.strip() for part in typed.split(",") if part.strip()]
    if chosen and chosen[-1] not in names:
        chosen.pop()
    return [", ".join([*chosen, name]) for name in names if name not in chosen]


def entries(owner: Any, key: Key, typed: str) -> list[str]:
    """A pick-list. It holds what has been typed, or Enter would take the most alike name."""
    return list(dict.fromkeys(filter(None, [typed, *offers(owner, key, typed)])))


def lua_kinds() -> list[str]:
    return [name for name in game.scripts() if name not in KINDS]
