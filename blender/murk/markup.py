"""Reads the custom properties that decide what is exported and rendered, as the baker does."""

import math
from typing import Any, Iterable, Iterator, NamedTuple, Optional

import bpy

Markup = dict[str, Any]

MOVERS = {"door", "lift", "cart"}
OWN_MESH_UNSEEN = {"zone", "scatter", "entity"}
INHERITED = {"collide", "visible", "shadow", "sky"}
MATERIAL_KEYS = {"unlit", "blend", "scroll", "frames", "fps", "decal", "palette", "surface"}
MATERIAL_KEYS |= {"screen", "mirror"}
WORDS = dict.fromkeys(("true", "yes", "on", "1", "1.0"), True)
WORDS.update(dict.fromkeys(("false", "no", "off", "0", "0.0"), False))


def plain(name: Any) -> str:
    return str(name).strip().lower()


def merge(*sources: Any) -> Markup:
    """The properties of Blender data-blocks or glTF extras. The first to set a key wins."""
    return {
        plain(key): source[key]
        for source in reversed(sources)
        if source is not None
        for key in source.keys()
    }


def _as_json(value: Any) -> Any:
    """Nothing for what cannot be markup, such as the groups of settings that add-ons leave."""
    if isinstance(value, bpy.types.ID):
        return value.name
    if hasattr(value, "to_list"):
        return [_as_json(each) for each in value.to_list()]
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)
    return value if isinstance(value, (str, int, float)) else None


def extras_of(*blocks: Any) -> Markup:
    """As `merge`, but ready for a GLB, and with each key as it was typed."""
    found: dict[str, tuple[str, Any]] = {}
    for block in (each for each in blocks if each is not None):
        for key in block.keys():
            if (value := _as_json(block[key])) is not None:
                found.setdefault(plain(key), (key, value))
    return dict(found.values())


def markup_of(obj: Any) -> Markup:
    return merge(obj, obj.data)


def flag(markup: Markup, key: str, default: bool) -> bool:
    return WORDS.get(plain(markup.get(key)), default)


def _is_loose_mesh(markup: Markup) -> bool:
    """A prop to carry, push, climb or break that has no model is drawn as it was modelled."""
    if plain(markup.get("entity")) != "prop" or markup.get("model"):
        return False
    is_breakable = markup.get("health", 0) not in (0, "0")
    return is_breakable or any(flag(markup, key, False) for key in ("carry", "push", "climb"))


class Role(NamedTuple):
    """What an object is to the game, given its parents."""

    collide: bool = True
    visible: bool = True
    shadow: bool = True
    moves: bool = False
    stand_in: bool = False

    def of_child(self, markup: Markup) -> "Role":
        mover = plain(markup.get("entity")) in MOVERS or _is_loose_mesh(markup)
        return Role(
            flag(markup, "collide", self.collide),
            flag(markup, "visible", self.visible),
            flag(markup, "shadow", self.shadow),
            self.moves or mover,
            not mover and not OWN_MESH_UNSEEN.isdisjoint(markup),
        )

    @property
    def in_plates(self) -> bool:
        return self.visible and not self.moves and not self.stand_in


def lineage(obj: Any) -> Iterator[Any]:
    """The object, its parent, and so on."""
    while obj is not None:
        yield obj
        obj = obj.parent


def role_of(obj: Any) -> Role:
    role = Role()
    for ancestor in reversed(list(lineage(obj))):
        role = role.of_child(markup_of(ancestor))
    return role


def find_object(name: Any, objects: Iterable[Any]) -> Optional[Any]:
    """By exact name, or else in any case."""
    name = name.name if isinstance(name, bpy.types.ID) else str(name)
    matches = [obj for obj in objects if plain(obj.name) == plain(name)]
    return next((obj for obj in matches if obj.name == name), matches[0] if matches else None)


def named_by(key: str, objects: Iterable[Any], candidates: Iterable[Any]) -> set[Any]:
    """The candidates that the `key` property of any of `objects` names."""
    pool = list(candidates)
    names = [markup[key] for markup in map(markup_of, objects) if key in markup]
    return {find_object(name, pool) for name in names} - {None}
