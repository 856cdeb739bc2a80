"""Leaves out of a fixed-camera room what only its plates need."""

from .conditions import CONDITION_KEYS
from .contents import Contents
from .markup import INHERITED, lineage, merge, plain
from .scene import Node


def scenery_in_plates(nodes: list[Node], contents: Contents) -> list[Node]:
    return [
        node
        for node in nodes
        if node.mesh and node.role.in_plates
        if not any(each.source in contents.patterns for each in lineage(node))
    ]


def leave_out_detail(nodes: list[Node], contents: Contents, panes: set[Node]) -> None:
    """Plates show the scenery, so only its solid shapes are needed. What moves is drawn live."""
    for node in nodes:
        role = node.role
        if not node.mesh or role.moves:
            continue
        node.textured = False
        # The baker must see what comes and goes, since a plate cannot show that.
        if any(CONDITION_KEYS & merge(each.markup).keys() for each in lineage(node)):
            continue
        if not (role.collide or role.stand_in or node in panes or node.source in contents.referred):
            node.mesh = None
            node.markup = {key: node.markup[key] for key in node.markup if plain(key) in INHERITED}


def without_empty_nodes(nodes: list[Node], contents: Contents) -> list[Node]:
    needed: set[Node] = set()
    for node in nodes:
        holds = node.mesh or node.camera or node.light or node.kept
        if holds or merge(node.markup).keys() - INHERITED or node.source in contents.referred:
            needed.update(lineage(node))
    return [node for node in nodes if node in needed]
