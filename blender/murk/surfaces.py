"""Rewires shaders for a depth render, in which a ray must either stop or go on, with no chance."""

from contextlib import ExitStack, contextmanager
from typing import Any, Iterator

import bpy


def tree_of(owner: Any) -> Any:
    """The nodes of a material, world or lamp, if it uses them. Since 5.0 they always do."""
    return owner.node_tree if bpy.app.version >= (5, 0) or owner.use_nodes else None


def _new_node(tree: Any, kind: str, undo: ExitStack) -> Any:
    node = tree.nodes.new(kind)
    undo.callback(tree.nodes.remove, node)
    return node


def _unplug(tree: Any, socket: Any, undo: ExitStack) -> Any:
    """Returns the output that fed `socket`."""
    source = socket.links[0].from_socket
    tree.links.remove(socket.links[0])
    undo.callback(tree.links.new, source, socket)
    return source


def _clear_fog(tree: Any, output: Any, undo: ExitStack) -> None:
    _unplug(tree, output.inputs["Volume"], undo)
    if output.type == "OUTPUT_MATERIAL" and not output.inputs["Surface"].is_linked:
        clear = _new_node(tree, "ShaderNodeBsdfTransparent", undo)
        tree.links.new(clear.outputs[0], output.inputs["Surface"])


def _round_off(tree: Any, socket: Any, undo: ExitStack) -> None:
    if not socket.is_linked:
        undo.callback(setattr, socket, "default_value", socket.default_value)
        socket.default_value = float(socket.default_value >= 0.5)
        return
    source = _unplug(tree, socket, undo)
    rounding = _new_node(tree, "ShaderNodeMath", undo)
    rounding.operation = "ROUND"
    tree.links.new(source, rounding.inputs[0])
    tree.links.new(rounding.outputs[0], socket)


@contextmanager
def surfaces_made_definite() -> Iterator[None]:
    """Fog and what is less than half opaque become clear, and the rest solid."""
    owners = (*bpy.data.materials, *bpy.data.worlds)
    trees = [tree for tree in map(tree_of, owners) if tree]
    with ExitStack() as undo:
        for tree in (*trees, *bpy.data.node_groups):
            for node in list(tree.nodes):
                if node.type == "BSDF_PRINCIPLED":
                    _round_off(tree, node.inputs["Alpha"], undo)
                elif node.type == "MIX_SHADER":
                    _round_off(tree, node.inputs[0], undo)
                elif node.type in ("OUTPUT_MATERIAL", "OUTPUT_WORLD"):
                    if node.inputs["Volume"].is_linked:
                        _clear_fog(tree, node, undo)
        yield
