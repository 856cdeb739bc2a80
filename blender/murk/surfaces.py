"""Rewires shaders for a while, for renders that measure the scene and do not show it."""

from contextlib import ExitStack, contextmanager
from typing import Any, Iterator

import bpy

CLEAR_SHADERS = ("BSDF_TRANSPARENT", "BSDF_GLASS", "BSDF_REFRACTION")
SEE_THROUGH = 0.25  # Actors show through a surface that lets this share of all rays pass.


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


def _set_value(tree: Any, socket: Any, value: float, undo: ExitStack) -> None:
    if socket.is_linked:
        _unplug(tree, socket, undo)
    undo.callback(setattr, socket, "default_value", socket.default_value)
    socket.default_value = value


def _math(tree: Any, operation: str, undo: ExitStack, *operands: Any) -> Any:
    """Each operand is a number or an output, and so is the result."""
    node = _new_node(tree, "ShaderNodeMath", undo)
    node.operation = operation
    for socket, operand in zip(node.inputs, operands):
        if isinstance(operand, float):
            socket.default_value = operand
        else:
            tree.links.new(operand, socket)
    return node.outputs[0]


def _round_off(tree: Any, socket: Any, threshold: float, undo: ExitStack) -> None:
    """A mask is rounded at a half, and a plain number at `threshold`."""
    if socket.is_linked:
        tree.links.new(_math(tree, "ROUND", undo, _unplug(tree, socket, undo)), socket)
    else:
        _set_value(tree, socket, float(socket.default_value >= threshold), undo)


def input_named(node: Any, *names: str) -> Any:
    """The first that this version of Blender has."""
    return next(node.inputs[name] for name in names if name in node.inputs)


def _settle_principled(tree: Any, node: Any, undo: ExitStack) -> None:
    alpha, metal = node.inputs["Alpha"], node.inputs["Metallic"]
    glass = input_named(node, "Transmission Weight", "Transmission")
    _round_off(tree, alpha, 1 - SEE_THROUGH + 1e-6, undo)
    if not (glass.is_linked or glass.default_value > 0):
        return
    _round_off(tree, glass, SEE_THROUGH, undo)
    _round_off(tree, metal, 0.5, undo)
    cover, passed, metallic = (
        each.links[0].from_socket if each.is_linked else each.default_value
        for each in (alpha, glass, metal)
    )
    is_glass = _math(tree, "GREATER_THAN", undo, passed, metallic)
    tree.links.new(_math(tree, "GREATER_THAN", undo, cover, is_glass), alpha)


def _is_clear(socket: Any) -> bool:
    return bool(socket.is_linked and socket.links[0].from_node.type in CLEAR_SHADERS)


def _settle_mix(tree: Any, node: Any, undo: ExitStack) -> None:
    share, first, second = node.inputs
    lean = (0.5 - SEE_THROUGH) * (_is_clear(first) - _is_clear(second))
    _round_off(tree, share, 0.5 + lean + 1e-6 * (lean > 0), undo)


def _replace_glass(tree: Any, node: Any, undo: ExitStack) -> None:
    clear = _new_node(tree, "ShaderNodeBsdfTransparent", undo)
    for socket in [link.to_socket for link in node.outputs[0].links]:
        _unplug(tree, socket, undo)
        tree.links.new(clear.outputs[0], socket)


def _nodes_of(*owners: Any) -> list[tuple[Any, Any]]:
    """With those of every group. Each comes with its tree."""
    trees = (*filter(None, map(tree_of, owners)), *bpy.data.node_groups)
    return [(tree, node) for tree in trees for node in tree.nodes]


@contextmanager
def surfaces_made_definite() -> Iterator[None]:
    """For a depth render, in which a ray must either stop or go on, with no chance.

    Fog, glass and the clearer half of a mask let it go on.
    """
    with ExitStack() as undo:
        for tree, node in _nodes_of(*bpy.data.materials, *bpy.data.worlds):
            if node.type == "BSDF_PRINCIPLED":
                _settle_principled(tree, node, undo)
            elif node.type == "MIX_SHADER":
                _settle_mix(tree, node, undo)
            elif node.type in CLEAR_SHADERS and not node.mute:
                _replace_glass(tree, node, undo)
            elif node.type in ("OUTPUT_MATERIAL", "OUTPUT_WORLD"):
                if node.inputs["Volume"].is_linked:
                    _clear_fog(tree, node, undo)
        yield


@contextmanager
def glows_put_out() -> Iterator[None]:
    with ExitStack() as undo:
        for tree, node in _nodes_of(*bpy.data.materials):
            if node.type in ("EMISSION", "BSDF_PRINCIPLED"):
                _set_value(tree, input_named(node, "Emission Strength", "Strength"), 0, undo)
        yield
