"""A Blender property for each key, so that it gets its own widget, range and tooltip.

They hold nothing. Each reads and writes the custom property, so a file needs no add-on.
"""

import math
from functools import lru_cache
from typing import Any, Iterator

import bpy
from bpy import props

from . import picks, store
from .vocabulary import CAMERA, GROUPS, KINDS, OBJECT, Key, tip_of_kind, title_of

NOT_SET = "NOT_SET"
OWNERS = {"material": bpy.types.Material, "collection": bpy.types.Collection}


def _number(value: Any, otherwise: float) -> float:
    try:
        number = float(value)
    except (TypeError, ValueError):
        return otherwise
    return number if math.isfinite(number) else otherwise


def _tidy(number: float, key: Key) -> float:
    """Blender's widgets have single precision, in which 0.3 is 0.30000001."""
    return float(min(max(float(f"{number:.6g}"), key.low), key.high))


def first_value(key: Key) -> Any:
    """What a key holds when it is first set."""
    if key.type in ("number", "whole_number"):
        value = _tidy(1 if key.default is None else key.default, key)
        return value if key.type == "number" else int(value)
    if key.type == "choice":
        return key.choices[0]
    return True if key.type == "flag" else ""


def _flag_field(key: Key, **common: Any) -> Any:
    def put(owner: Any, value: bool) -> None:
        if not (value and key is CAMERA["plate"] and store.painting(owner)):
            store.write(owner, key.name, bool(value))

    return props.BoolProperty(get=lambda owner: store.flag(owner, key), set=put, **common)


def _number_field(key: Key, **common: Any) -> Any:
    def get(owner: Any) -> float:
        return _number(store.read(owner, key.name), first_value(key))

    if key.type == "whole_number":
        return props.IntProperty(
            min=int(key.low),
            max=int(key.high),
            get=lambda owner: int(min(max(get(owner), -1e9), 1e9)),
            set=lambda owner, value: store.write(owner, key.name, int(_tidy(value, key))),
            **common,
        )
    return props.FloatProperty(
        min=key.low,
        max=key.high,
        step=100 if key.unit == "°" else 10,
        subtype="FACTOR" if key.low == 0 and key.high <= 1 else "NONE",
        get=get,
        set=lambda owner, value: store.write(owner, key.name, _tidy(value, key)),
        **common,
    )


def _pair_field(key: Key, **common: Any) -> Any:
    def get(owner: Any) -> list[float]:
        value = store.read(owner, key.name)
        if isinstance(value, str):
            value = value.strip("[]() ").replace(",", " ").split()
        pair = value if hasattr(value, "__len__") and len(value) == 2 else (0, 0)
        return [_number(each, 0.0) for each in pair]

    return props.FloatVectorProperty(
        size=2,
        min=key.low,
        max=key.high,
        get=get,
        set=lambda owner, pair: store.write(owner, key.name, [_tidy(n, key) for n in pair]),
        **common,
    )


def _choice_field(key: Key, **common: Any) -> Any:
    def get(owner: Any) -> int:
        chosen = store.text(owner, key.name).lower()
        return key.choices.index(chosen) + 1 if chosen in key.choices else 0

    def choose(owner: Any, number: int) -> None:
        if number == 0:
            store.clear(owner, key.name)
        else:
            store.write(owner, key.name, key.choices[number - 1])

    items = [(NOT_SET, "Default", ""), *((each, title_of(each), "") for each in key.choices)]
    return props.EnumProperty(items=items, get=get, set=choose, **common)


def _count_as_edit(owner: Any, context: Any) -> None:
    """Blender makes no undo step for a pick-list, so it would not know that the file is unsaved."""
    if bpy.ops.ed.undo_push.poll():
        bpy.ops.ed.undo_push(message="Set Property")


def _text_field(key: Key, **common: Any) -> Any:
    def put(owner: Any, value: str) -> None:
        # Without its key, a zone or a scatter would turn into scenery as it was being edited.
        if value.strip() or key.name in ("zone", "scatter"):
            store.write(owner, key.name, value.strip())
        else:
            store.clear(owner, key.name)

    if key.names in picks.SOURCES:
        common["search"] = lambda owner, context, typed: picks.entries(owner, key, typed)
        common["update"] = _count_as_edit
    return props.StringProperty(get=lambda owner: store.text(owner, key.name), set=put, **common)


def _painting_field() -> Any:
    def put(camera: Any, value: str) -> None:
        if value.strip():
            store.write(camera, "plate", value.strip())
        elif store.painting(camera):
            store.clear(camera, "plate")

    def images(camera: Any, context: Any, typed: str) -> list[str]:
        names = [image.name for image in bpy.data.images if image.source != "VIEWER"]
        return [name for name in dict.fromkeys([typed, *names]) if name]

    return props.StringProperty(
        name="Painting",
        description="A picture to use as the plate: an image of this file, or a file beside it",
        options=set(),
        get=store.painting,
        set=put,
        search=images,
        update=_count_as_edit,
    )


@lru_cache(maxsize=None)  # Blender needs the texts of a menu's items to stay alive
def _kind_item(kind: str, number: int) -> tuple[str, str, str, str, int]:
    built_in = kind in KINDS
    label = title_of(kind) if built_in else kind
    return kind, label, tip_of_kind(kind), "NONE" if built_in else "SCRIPT", number


def _kind_field(key: Key, **common: Any) -> Any:
    def kinds(obj: Any) -> list[str]:
        return list(dict.fromkeys([*KINDS, *picks.lua_kinds(), store.kind_of(obj) or "marker"]))

    return props.EnumProperty(
        items=lambda obj, context: [_kind_item(kind, n) for n, kind in enumerate(kinds(obj))],
        get=lambda obj: kinds(obj).index(store.kind_of(obj) or "marker"),
        set=lambda obj, number: store.set_kind(obj, kinds(obj)[number]),
        **common,
    )


MAKERS = {
    "flag": _flag_field,
    "number": _number_field,
    "whole_number": _number_field,
    "pair": _pair_field,
    "choice": _choice_field,
    "text": _text_field,
    "colour": _text_field,
}


def _all_fields() -> Iterator[tuple[Any, Key]]:
    for group, keys in GROUPS.items():
        for key in keys.values():
            yield OWNERS.get(group, bpy.types.Object), key


def register() -> None:
    for owner, key in _all_fields():
        make = _kind_field if key is OBJECT["entity"] else MAKERS[key.type]
        field = make(key, name=key.label, description=key.tip, options=set())
        setattr(owner, key.field, field)
    bpy.types.Object.murk_painting = _painting_field()


def unregister() -> None:
    del bpy.types.Object.murk_painting
    for owner, key in _all_fields():
        delattr(owner, key.field)
