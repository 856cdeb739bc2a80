"""Leaves out of a fixed-camera room what only its plates need."""

from .conditions import CONDITION_KEYS
from .contents import Contents
from .markup import INHERITED, lineage, merge, plain
from .scene import Node

HANDED_ON = INHERITED | CONDITION_KEYS  # to children


def mark_looped(nodes: list[Node], contents: Contents) -> None:
    """Tells the game which keyed scenery to leave undrawn over a plate."""
    for node in (each for each in nodes if each.keyed and (each.mesh or each.light)):
        sources = {each.source for each in lineage(node)}
        node.markup = {key: node.markup[key] for key in node.markup if plain(key) != "plate"}
        node.markup["plate"] = sources.isdisjoint(contents.keyed)


def scenery_in_plates(nodes: list[Node], contents: Contents) -> list[Node]:
    return [
        node
        for node in nodes
        if node.mesh and (node.role.in_plates or node.markup.get("plate") is True)
        if not any(each.source in contents.patterns for each in lineage(node))
    ]


def leave_out_detail(nodes: list[Node], contents: Contents, panes: set[Node]) -> None:
    """Plates show the scenery, so only its solid shapes are needed. What moves is drawn live."""
    for node in nodes:
        role = node.role
        if not node.mesh or (role.moves and node.markup.get("plate") is not True):
            continue
        node.textured = False
        if not (role.collide or role.stand_in or node in panes or node.source in contents.referred):
            node.mesh = None
            node.markup = {key: node.markup[key] for key in node.markup if plain(key) in HANDED_ON}


def without_empty_nodes(nodes: list[Node], contents: Contents) -> list[Node]:
    needed: set[Node] = set()
    for node in nodes:
        holds = node.mesh or node.camera or node.light or node.kept
        if holds or merge(node.markup).keys() - HANDED_ON or node.source in contents.referred:
            needed.update(lineage(node))
    return [node for node in nodes if node in needed]
