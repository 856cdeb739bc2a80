"""The engine's keys and kinds, which the build writes to markup.json with `murk describe`."""

import json
from pathlib import Path
from typing import Any, NamedTuple

# An enemy's other keys override its actor's, and the panel shows only those that are set.
ENEMY_OWN = ("actor", "patrol", "drop", "dormant")


class Key(NamedTuple):
    group: str  # a kind of entity, or `object`, `material`, `light`, `camera` or `collection`
    name: str
    type: str  # flag, number, whole_number, pair, text, choice or colour
    low: float = 0
    high: float = 0
    choices: tuple[str, ...] = ()
    refers: str = ""
    many: bool = False
    unit: str = ""
    help: str = ""
    default: Any = None

    @property
    def is_override(self) -> bool:
        return self.group == "enemy" and self.name not in ENEMY_OWN

    @property
    def tip(self) -> str:
        if self.is_override:
            return f"{self.help}. For this enemy only, in place of '{self.name}' in actors.toml"
        return self.help

    @property
    def names(self) -> str:
        """The sort of thing that its text names, if any."""
        return "" if self.refers == "words" else self.refers

    @property
    def field(self) -> str:
        """The Blender property that edits it."""
        return f"murk_{self.group}_{self.name.replace('.', '_')}"

    @property
    def label(self) -> str:
        return title_of(self.name) + (f" ({self.unit})" if self.unit else "")


def title_of(name: str) -> str:
    if name in ("npc", "fps"):
        return name.upper()
    return name.replace("_", " ").replace(".", ": ").title()


def tip_of_kind(kind: str) -> str:
    return KIND_TIPS.get(kind, f"The kind that scripts/{kind}.lua defines")


def _keys(group: str, described: list[Any]) -> dict[str, Key]:
    return {key["name"]: Key(group, **key) for key in described}


_described = json.loads(Path(__file__).with_name("markup.json").read_text("utf-8"))

KINDS = {kind["name"]: _keys(kind["name"], kind["keys"]) for kind in _described["kinds"]}
KIND_TIPS: dict[str, str] = {kind["name"]: kind["help"] for kind in _described["kinds"]}
OBJECT = _keys("object", _described["object"])
MATERIAL = _keys("material", _described["material"])
LIGHT = _keys("light", _described["light"])
CAMERA = _keys("camera", _described["camera"])
COLLECTION = {name: OBJECT[name]._replace(group="collection") for name in ("when", "unless")}

GROUPS = {**KINDS, "object": OBJECT, "material": MATERIAL, "light": LIGHT, "camera": CAMERA}
GROUPS["collection"] = COLLECTION
