"""Gives objects the `when` and `unless` of their collections, which a GLB has no place for."""

from collections import defaultdict
from typing import Any, Iterable, NamedTuple

import bpy

from .markup import Markup, lineage, markup_of, merge, plain

FLAG_KEYS = ("when", "unless")
CONDITION_KEYS = {*FLAG_KEYS, "blink"}


class Flags(NamedTuple):
    """The names in a `when` and an `unless`, in order."""

    when: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()

    def as_markup(self) -> Markup:
        return {key: ",".join(names) for key, names in zip(FLAG_KEYS, self) if names}


def flags_of(markups: Iterable[Markup]) -> Flags:
    """Joins those of an object and its parents."""
    merged = [merge(each) for each in markups]
    lists = (",".join(str(each.get(key, "")) for each in merged).split(",") for key in FLAG_KEYS)
    return Flags(*(tuple(sorted({name.strip() for name in names} - {""})) for names in lists))


class CollectionConditions:
    def __init__(self) -> None:
        self._flags: defaultdict[tuple[Any, str], list[str]] = defaultdict(list)
        for collection in bpy.data.collections:
            markup = merge(collection)
            for key in (each for each in FLAG_KEYS if each in markup):
                for obj in collection.all_objects:
                    self._flags[obj, key].append(str(markup[key]))

    def flags_on(self, obj: Any) -> Flags:
        """With those of its parents, and of the collections that hold any of them."""
        markups = [markup_of(each) for each in lineage(obj)]
        for markup, each in zip(markups, lineage(obj)):
            self.add_to(markup, each)
        return flags_of(markups)

    def add_to(self, markup: Markup, obj: Any) -> None:
        """Joins the flags of each collection that holds the object to its own."""
        for key in FLAG_KEYS:
            if flags := self._flags.get((obj, key)):
                own = [str(markup.pop(typed)) for typed in list(markup) if plain(typed) == key]
                markup[key] = ",".join([*own, *sorted(flags)])
