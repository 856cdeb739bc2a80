"""The engine's keys and kinds, which the build writes to markup.json with `murk describe`."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from .hints import KIND_TIPS, Hint, hint_for


class Key(NamedTuple):
    group: str  # a kind of entity, or `object`, `material`, `light` or `camera`
    name: str
    type: str  # flag, number, whole_number, pair, text or choice
    low: float = 0
    high: float = 0
    choices: tuple[str, ...] = ()
    refers: str = ""
    many: bool = False

    @property
    def hint(self) -> Hint:
        return hint_for(self.group, self.name)

    @property
    def names(self) -> str:
        """The sort of thing that its text names, if any."""
        return self.hint.names or ("" if self.refers == "words" else self.refers)

    @property
    def field(self) -> str:
        """The Blender property that edits it."""
        return f"murk_{self.group}_{self.name.replace('.', '_')}"

    @property
    def label(self) -> str:
        return title_of(self.name) + (f" ({self.hint.unit})" if self.hint.unit else "")


def title_of(name: str) -> str:
    if name in ("npc", "fps"):
        return name.upper()
    return name.replace("_", " ").replace(".", ": ").title()


def tip_of_kind(kind: str) -> str:
    return KIND_TIPS.get(kind, "" if kind in KINDS else f"The kind that scripts/{kind}.lua defines")


def _keys(group: str, described: list[Any]) -> dict[str, Key]:
    return {key["name"]: Key(group, **key) for key in described}


_described = json.loads(Path(__file__).with_name("markup.json").read_text("utf-8"))

KINDS = {kind["name"]: _keys(kind["name"], kind["keys"]) for kind in _described["kinds"]}
MOVERS = {kind["name"] for kind in _described["kinds"] if kind["moves"]}
OBJECT = _keys("object", _described["object"])
MATERIAL = _keys("material", _described["material"])
LIGHT = _keys("light", _described["light"])
# The exporter reads this one, and the engine never sees it.
CAMERA = {"plate": Key("camera", "plate", "flag")}

GROUPS = {**KINDS, "object": OBJECT, "material": MATERIAL, "light": LIGHT, "camera": CAMERA}
