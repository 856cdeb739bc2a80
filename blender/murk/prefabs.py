"""Makes each instance of a collection a prefab, with its own names, properties and references."""

from typing import Any, Iterator, Optional

from .animation_rigs import collection_space
from .conditions import CONDITION_KEYS
from .markup import INHERITED, MATERIAL_KEYS, merge, plain
from .report import warn
from .scene import Node

NAMES_OBJECTS = {"track", "to", "scatter", "zone", "screen", "patrol", "watch"}
# Any other property of an entity may be a script's way to name a second entity.
NAMES_OTHER_THINGS = {
    *MATERIAL_KEYS,
    *"actor clip code drop effect entity item key level model place say script sells sound".split(),
    *"blink title transition unless when".split(),
}


def _kind(node: Node) -> str:
    return plain(merge(node.markup).get("entity", ""))


def _instances_above(node: Node) -> Iterator[Node]:
    """From the nearest outwards."""
    while node.instancer:
        node = node.instancer
        if collection_space(node) is not None:
            yield node


def _set(node: Node, key: str, value: Any) -> None:
    node.markup = {k: v for k, v in node.markup.items() if plain(k) != plain(key)} | {key: value}


class _Reference(list[Any]):
    """Nodes, whose names are yet to be settled, and words that name none."""


class _Prefabs:
    def __init__(self, nodes: list[Node]) -> None:
        self._members: dict[Node, list[Node]] = {}  # with those of the instances inside it
        self._named: dict[tuple[Optional[Node], str], list[Node]] = {}
        self._referred: set[Node] = set()
        self._renamed: set[Node] = set()
        self._heirs: dict[Node, Node] = {}  # the entity that has taken each instance's name
        for node in nodes:
            for instance in _instances_above(node):
                self._members.setdefault(instance, []).append(node)
            for scope in (*_instances_above(node), None) if node.source else ():
                self._named.setdefault((scope, plain(node.name)), []).append(node)

    def _find(self, name: str, user: Node) -> Optional[Node]:
        """In the user's own copy first, and then in each that holds it."""
        for scope in (*_instances_above(user), None):
            found = self._named.get((scope, plain(name)), [])
            own = [node for node in found if next(_instances_above(node), None) is scope]
            exact = [node for node in own if node.name == name.strip()]
            if own or len(found) == 1:
                return (exact or own or found)[0]
        return None

    def link(self, node: Node) -> None:
        markup = merge(node.markup)
        for key, value in node.markup.items():
            word = plain(key).rpartition(".")[2]
            is_sure = word in NAMES_OBJECTS or (word == "spawn" and "level" not in markup)
            is_free = word not in NAMES_OTHER_THINGS | {"spawn"}
            if not isinstance(value, str) or not (is_sure or is_free):
                continue
            reference = _Reference()
            for name in value.split(",") if word in ("patrol", "watch") else [value]:
                found = self._find(name, node)
                # A scatter names a model before it names an object of another copy.
                is_other = found and word == "scatter" and found.instancer is not node.instancer
                is_entity = found and (_kind(found) or found in self._members)
                if found and not is_sure and not (is_entity and found.name == name != node.name):
                    found = None
                reference.append(found if found and found.instancer and not is_other else name)
            if targets := [each for each in reference if isinstance(each, Node)]:
                node.markup[key] = reference
                self._referred.update(targets)

    def apply(self, instance: Node) -> None:
        members = self._members.get(instance, [])
        entities = [node for node in members if _kind(node)]
        chief = [node for node in entities if _kind(node) != "marker"] or entities
        if _kind(instance) and [_kind(node) for node in chief] != [_kind(instance)]:
            chief = []  # the instance is an entity in its own right
        for key, value in list(instance.markup.items()):
            if self._override(instance, key, value, members, chief):
                del instance.markup[key]
        name = instance.name
        for node in members:
            is_start = _kind(node) == "spawn" and node.name == "start"
            if [node] == chief:
                node.name, instance.name = name, f"{name} (instance)"
                self._heirs[instance] = node
            elif (_kind(node) or node in self._referred) and not is_start:
                node.name = f"{name}/{node.name}"
            else:
                continue
            self._renamed.add(node)

    @staticmethod
    def _override(
        instance: Node, key: str, value: Any, members: list[Node], chief: list[Node]
    ) -> bool:
        """True if the property has moved off the instance."""
        owner, _, own_key = key.rpartition(".")
        if owner:
            takers = [node for node in members if plain(node.name) == plain(owner)]
            if not takers and chief:
                names = ", ".join(f"'{node.name}'" for node in members if _kind(node))
                warn(
                    f"'{key}' names no object of its collection; choose from {names}", instance.name
                )
        elif plain(key) in CONDITION_KEYS:
            return False  # the baker adds a parent's to its children's
        elif plain(key) in INHERITED | MATERIAL_KEYS:
            for node in (each for each in members if plain(key) in merge(each.markup)):
                _set(node, key, value)
            return False
        else:
            takers = [node for node in chief if plain(key) in merge(node.markup)] or chief
        for node in takers:
            _set(node, own_key, value)
        return bool(takers)

    def settle(self, nodes: list[Node]) -> None:
        """Particles and geometry nodes may copy one instance many times, under one name."""
        taken = {node.name for node in nodes if not node.instancer}
        copies: dict[str, int] = {}
        for node in (each for each in nodes if each in self._renamed):
            name = node.name
            while node.name in taken:
                copies[name] = copies.get(name, 0) + 1
                node.name = f"{name}.{copies[name]:03}"
            taken.add(node.name)
        for node in nodes:
            node.kept |= node in self._referred
            for key, value in node.markup.items():
                if isinstance(value, _Reference):
                    targets: list[Any] = [self._heirs.get(each, each) for each in value]
                    names = (each if isinstance(each, str) else each.name for each in targets)
                    node.markup[key] = ",".join(names)


def resolve_prefabs(nodes: list[Node]) -> None:
    """`nodes` have their parents first."""
    instances = [node for node in nodes if collection_space(node) is not None]
    if not instances:
        return
    prefabs = _Prefabs(nodes)
    for node in nodes:
        prefabs.link(node)
    for instance in reversed(instances):
        prefabs.apply(instance)
    prefabs.settle(nodes)
