"""What comes and goes in a room's plates, and how to show the room as some flags leave it."""

from contextlib import ExitStack, contextmanager
from typing import Any, Iterable, Iterator, NamedTuple

from .conditions import CollectionConditions
from .evaluation import changed
from .markup import extras_of, lineage, merge, plain

Flags = frozenset[str]


class Condition(NamedTuple):
    """A blinking pattern counts as a flag, which is set while the pattern is on."""

    when: Flags
    unless: Flags

    @property
    def flags(self) -> Flags:
        return self.when | self.unless

    def holds(self, flags: Flags) -> bool:
        return self.when <= flags and self.unless.isdisjoint(flags)


def _names(listed: Any) -> set[str]:
    return {name.strip() for name in str(listed).split(",")} - {""}


def _condition_of(obj: Any, collections: CollectionConditions) -> Condition:
    when, unless, blinks = set(), set(), []
    for each in lineage(obj):
        typed = extras_of(each, each.data)
        collections.add_to(typed, each)
        markup = merge(typed)
        when |= _names(markup.get("when", ""))
        unless |= _names(markup.get("unless", ""))
        if markup.get("blink") and plain(markup.get("entity", "light")) == "light":
            pattern = plain(markup["blink"])
            blinks.append(f"blink:{pattern}" + f":{each.name}" * (pattern == "faulty"))
    return Condition(frozenset([*when, *blinks[:1]]), frozenset(unless))


class Switches:
    """The objects that have a condition, in a group for each."""

    def __init__(self, objects: Iterable[Any]) -> None:
        collections = CollectionConditions()
        self.groups: dict[Condition, list[Any]] = {}
        for obj in sorted(objects, key=lambda each: each.name):
            if (condition := _condition_of(obj, collections)).flags:
                self.groups.setdefault(condition, []).append(obj)

    @property
    def description(self) -> list[Any]:
        return [
            (sorted(condition.when), sorted(condition.unless), [obj.name for obj in objects])
            for condition, objects in self.groups.items()
        ]

    def has_lamp(self, condition: Condition) -> bool:
        return any(obj.type == "LIGHT" for obj in self.groups[condition])

    def hidden_by(self, flags: Flags) -> frozenset[Condition]:
        return frozenset(each for each in self.groups if not each.holds(flags))

    @contextmanager
    def hiding(self, conditions: Iterable[Condition]) -> Iterator[None]:
        with ExitStack() as undo:
            for obj in (each for condition in conditions for each in self.groups[condition]):
                undo.enter_context(changed(obj, hide_render=True))
            yield
