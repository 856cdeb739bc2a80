"""Reads and writes markup as the custom properties that docs/markup.md describes."""

from typing import Any, Iterator

import bpy

from ..markup import WORDS, lineage, plain
from .vocabulary import KINDS, Key

INHERITED = ("collide", "visible", "shadow", "sky")


def key_name(typed: str) -> str:
    return plain(typed).replace(" ", "_")


def _places(owner: Any, name: str) -> Iterator[tuple[Any, str]]:
    """Each data-block that holds the key, the winner first, and how it is spelt there."""
    for holder in (owner, getattr(owner, "data", None)):
        for typed in [] if holder is None else list(holder.keys()):
            if key_name(typed) == name:
                yield holder, typed


def has(owner: Any, name: str) -> bool:
    return any(_places(owner, name))


def read(owner: Any, name: str) -> Any:
    return next((holder[typed] for holder, typed in _places(owner, name)), None)


def text(owner: Any, name: str) -> str:
    value = read(owner, name)
    if isinstance(value, bpy.types.ID):
        return str(value.name)
    if isinstance(value, list):
        return ", ".join(map(str, value))
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value).strip()


def write(owner: Any, name: str, value: Any) -> None:
    """Where the key is already held, so that objects which share a mesh stay alike."""
    holder, typed = next(_places(owner, name), (owner, name))
    if holder.library is not None:
        holder, typed = owner, name
    holder.pop(typed, None)  # or Blender would keep its old type and limits
    holder[typed] = value
    holder.update_tag()


def clear(owner: Any, name: str) -> None:
    for holder, typed in list(_places(owner, name)):
        if holder.library is None:
            del holder[typed]
            holder.update_tag()


def flag(owner: Any, key: Key) -> bool:
    """What the engine will take it to be, set or not."""
    for each in lineage(owner) if key.name in INHERITED else [owner]:
        if (word := plain(read(each, key.name))) in WORDS:
            return WORDS[word]
    if key.name == "locked":
        return has(owner, "key") or has(owner, "code")
    if (key.group, key.name) == ("prop", "solid"):
        is_crate = any(flag(owner, KINDS["prop"][name]) for name in ("push", "climb"))
        return is_crate or text(owner, "health") not in ("", "0")
    return bool(key.default)


def painting(camera: Any) -> str:
    """The picture that `plate` names. The same key may instead say whether to render one."""
    typed = text(camera, "plate")
    return "" if plain(typed) in WORDS else typed


def kind_of(obj: Any) -> str:
    typed = text(obj, "entity")
    return typed.lower() if typed.lower() in KINDS else typed


def of_kind(kind: str) -> list[Any]:
    return [obj for obj in bpy.context.scene.objects if kind_of(obj) == kind]


def set_kind(obj: Any, kind: str) -> None:
    """Drops the parameters that a built-in kind would warn of. An empty `kind` is no entity."""
    if not kind or kind in KINDS:
        for name in KINDS.get(kind_of(obj), {}).keys() - KINDS.get(kind, {}).keys():
            clear(obj, name)
    if kind:
        write(obj, "entity", kind)
    else:
        clear(obj, "entity")
        clear(obj, "script")
