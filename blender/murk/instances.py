"""What shaders read from an object as a whole, which may differ between copies of one mesh."""

from contextlib import ExitStack
from typing import Any, Iterable, Optional

import bpy
import numpy as np
from mathutils import Vector
from mathutils.kdtree import KDTree

from .evaluation import in_render, temporary
from .expressions import Source
from .markup import lineage
from .meshes import ATTRIBUTES, column, rgba_of
from .randoms import WORD, random_of_name


def _property(name: str, *holders: Any) -> Optional[Any]:
    for holder in (each for each in holders if each is not None):
        value = holder.get(name, getattr(holder, name, None))
        if isinstance(value, (int, float)):
            return value
        if hasattr(value, "__len__") and all(isinstance(each, (int, float)) for each in value):
            return (*value, 0, 0, 0)[:3]
    return None


def _object_info(instance: Any, output: str) -> Any:
    obj = instance.object
    if output == "Random":
        return instance.random_id / WORD % 1 if instance.is_instance else random_of_name(obj.name)
    if output == "Location":
        return instance.matrix_world.translation[:]
    colour = (instance.parent or obj).color  # a copy has that of what makes it
    return {"Color": colour[:3], "Alpha": colour[3]}.get(output, obj.pass_index)


def object_values(instance: Any, sources: Iterable[Source]) -> dict[Source, Any]:
    """Three numbers for each, or for coordinates in another object's axes, a matrix."""
    values = {}
    for source in sources:
        kind, name = source
        if kind == "relative":
            values[source] = np.array(bpy.data.objects[name].matrix_world.inverted_safe())
        elif kind == "object":
            values[source] = np.ones(3) * _object_info(instance, name)
        elif source.is_per_object:
            scene, obj = bpy.context.scene, instance.object.original
            maker = instance.parent if kind == "instancer" else None
            layer = bpy.context.view_layer
            found = _property(name, maker, obj, obj.data, layer, scene, scene.world)
            values[source] = np.ones(3) * (0 if found is None else found)
    return values


def _instances_as_vertices(undo: ExitStack) -> Any:
    tree = temporary(bpy.data.node_groups, undo, "GeometryNodeTree")
    if hasattr(tree, "interface"):
        for side in ("INPUT", "OUTPUT"):
            tree.interface.new_socket("Geometry", in_out=side, socket_type="NodeSocketGeometry")
    else:
        for sockets in (tree.inputs, tree.outputs):
            sockets.new("NodeSocketGeometry", "Geometry")
    kinds = "NodeGroupInput GeometryNodeInstancesToPoints GeometryNodePointsToVertices"
    chain = [tree.nodes.new(kind) for kind in (*kinds.split(), "NodeGroupOutput")]
    for before, after in zip(chain, chain[1:]):
        tree.links.new(before.outputs[0], after.inputs[0])
    return tree


def add_instance_attributes(nodes: list[Any]) -> None:
    """Scripts cannot read the attributes of instances, but can once those are made vertices."""
    copies: dict[Any, list[Any]] = {}
    for node in nodes:
        if node.instancer and any(source.kind == "instancer" for source in node.values):
            for maker in lineage(node.instancer):
                if maker.source and any(each.type == "NODES" for each in maker.source.modifiers):
                    copies.setdefault(maker.source, []).append((node, maker))
                    break
    if not copies:
        return

    def read(depsgraph: Any) -> None:
        for instance in depsgraph.object_instances:
            obj = instance.object
            if obj.type == "MESH" and obj.original in copies and obj.data.vertices:
                _take_attributes(obj.data, copies.pop(obj.original))

    with ExitStack() as undo:
        tree = _instances_as_vertices(undo)
        for obj in copies:
            temporary(obj.modifiers, undo, "NODES").node_group = tree
        in_render(read)


def _take_attributes(vertices: Any, copies: list[Any]) -> None:
    places = KDTree(len(vertices.vertices))
    for number, point in enumerate(column(vertices.vertices, "co", 3, "f")):
        places.insert(Vector(point), number)
    places.balance()
    layers = {
        Source("instancer", layer.name): rgba_of(layer)
        for layer in vertices.attributes
        if layer.data_type in ATTRIBUTES
    }
    for node, maker in copies:
        _, number, _ = places.find(maker.world.inverted_safe() @ node.world.translation)
        for source in node.values.keys() & layers.keys():
            node.values[source] = layers[source][number, :3]
