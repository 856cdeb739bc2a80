"""What comes and goes in a room's plates, and how to show the room as some flags leave it."""

from contextlib import ExitStack, contextmanager
from typing import Any, Iterable, Iterator, NamedTuple

from .conditions import CollectionConditions
from .evaluation import changed
from .markup import lineage, markup_of, plain

FlagSet = frozenset[str]


class Condition(NamedTuple):
    """A blinking pattern counts as a flag, which is set while the pattern is on."""

    when: FlagSet
    unless: FlagSet

    @property
    def flags(self) -> FlagSet:
        return self.when | self.unless

    def holds(self, flags: FlagSet) -> bool:
        return self.when <= flags and self.unless.isdisjoint(flags)


def _blinking(obj: Any) -> list[str]:
    """The flag for its own pattern, or else for its nearest parent's."""
    for each in lineage(obj):
        markup = markup_of(each)
        if markup.get("blink") and plain(markup.get("entity", "light")) == "light":
            pattern = plain(markup["blink"])
            return [f"blink:{pattern}" + f":{each.name}" * (pattern == "faulty")]
    return []


class Switches:
    """The objects that have a condition, in a group for each."""

    def __init__(self, objects: Iterable[Any]) -> None:
        collections = CollectionConditions()
        self.groups: dict[Condition, list[Any]] = {}
        for obj in sorted(objects, key=lambda each: each.name):
            when, unless = collections.flags_on(obj)
            condition = Condition(frozenset([*when, *_blinking(obj)]), frozenset(unless))
            if condition.flags:
                self.groups.setdefault(condition, []).append(obj)

    @property
    def description(self) -> list[Any]:
        return [
            (sorted(condition.when), sorted(condition.unless), [obj.name for obj in objects])
            for condition, objects in self.groups.items()
        ]

    def has_lamp(self, condition: Condition) -> bool:
        return any(obj.type == "LIGHT" for obj in self.groups[condition])

    def hidden_by(self, flags: FlagSet) -> frozenset[Condition]:
        return frozenset(each for each in self.groups if not each.holds(flags))

    @contextmanager
    def hiding(self, conditions: Iterable[Condition]) -> Iterator[None]:
        with ExitStack() as undo:
            for obj in (each for condition in conditions for each in self.groups[condition]):
                undo.enter_context(changed(obj, hide_render=True))
            yield
