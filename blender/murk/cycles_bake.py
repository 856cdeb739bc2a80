"""Has Cycles compute expressions for the texels of some triangles.

It bakes one stand-in mesh in a scene of its own. All that an expression reads is put on that mesh
as attributes, so any number of objects and copies are baked at once.
"""

from contextlib import ExitStack
from typing import Any, NamedTuple, Optional

import bpy
import numpy as np
from mathutils import Matrix

from .evaluation import temporary
from .expressions import Clamped, Computed, Constant, Input, Linear, Source, Sum, Texture, Value
from .expressions import add, multiply
from .shaders import SHAPE

Array = Any

WIDTH = 1024  # of the image that holds the sheets
TRACE = 1e-12


class Sheet(NamedTuple):
    """Triangles to bake into one picture. Each array has a row for each of their corners."""

    size: tuple[int, int]
    texels: Array
    inputs: dict[Source, Array]
    points: Optional[Array] = None  # for nodes that look at the shape itself
    normals: Optional[Array] = None
    world: Optional[Array] = None  # the matrix that places `points`, if they need one


def _copy_settings(source: Any, target: Any, inherited: Any = ()) -> None:
    for setting in source.bl_rna.properties:
        name = setting.identifier
        if name in inherited or name == "rna_type":
            continue
        value = getattr(source, name)
        if setting.type == "COLLECTION":
            _copy_items(value, getattr(target, name))
        elif not setting.is_readonly:
            if getattr(target, name) != value:
                setattr(target, name, value)
        elif setting.type == "POINTER" and value and not isinstance(value, bpy.types.ID):
            _copy_settings(value, getattr(target, name))
    if isinstance(target, bpy.types.CurveMapping):
        target.update()


def _copy_items(source: Any, target: Any) -> None:
    """A ramp's stops and a curve's points sort themselves, so they are added in their places."""
    if len(source) and isinstance(source[0], bpy.types.ColorRampElement):
        target.remove(target[1])
        target[0].position = source[0].position
        for stop in source[1:]:
            target.new(stop.position)
    elif len(source) and isinstance(source[0], bpy.types.CurveMapPoint):
        for point in source[2:]:
            target.new(*point.location)
    for theirs, ours in zip(source, target):
        _copy_settings(theirs, ours)


class _Tree:
    """Builds the nodes of expressions."""

    def __init__(self, tree: Any) -> None:
        self.tree = tree
        self.attributes: dict[Source, str] = {}
        self._sockets: dict[Value, Any] = {}

    def node(self, kind: str, *inputs: Any, **settings: Any) -> Any:
        node = self.tree.nodes.new(f"ShaderNode{kind}")
        for name, value in settings.items():
            setattr(node, name, value)
        for socket, source in zip(node.inputs, inputs):
            if isinstance(source, bpy.types.NodeSocket):
                self.tree.links.new(source, socket)
            else:
                socket.default_value = source
        return node

    def socket(self, value: Value) -> Any:
        if value not in self._sockets:
            self._sockets[value] = self._build(value, [*map(self.socket, value.operands)])
        return self._sockets[value]

    def _math(self, operation: str, *inputs: Any) -> Any:
        node = self.node("VectorMath", *inputs, operation=operation)
        return node.outputs["Value" if operation == "DOT_PRODUCT" else "Vector"]

    def _build(self, value: Value, operands: list[Any]) -> Any:
        if isinstance(value, Constant):
            return self.node("CombineXYZ", *value.value).outputs[0]
        if isinstance(value, Input):
            name = self.attributes.setdefault(value.source, f"murk{len(self.attributes)}")
            return self.node("Attribute", attribute_name=name).outputs["Vector"]
        if isinstance(value, Linear):
            rows = (self._math("DOT_PRODUCT", operands[0], row) for row in value.matrix)
            return self.node("CombineXYZ", *rows).outputs[0]
        if isinstance(value, Clamped):
            return self.node("Clamp", operands[0]).outputs[0]
        if isinstance(value, Texture):
            node = self._copy(value.node, {0: operands[0]})
            node.projection = value.projection
            return node.outputs[int(value.is_alpha)]
        if isinstance(value, Computed):
            return self._copy(value.node, dict(zip(value.sockets, operands))).outputs[value.output]
        result = operands[0]
        for operand in operands[1:]:
            result = self._math("ADD" if isinstance(value, Sum) else "MULTIPLY", result, operand)
        return result

    def _copy(self, original: Any, inputs: dict[int, Any]) -> Any:
        """Once for all its outputs: an image's colour depends on whether its alpha is used."""
        key: Any = (original, *inputs.items())
        if key in self._sockets:
            return self._sockets[key]
        node = self._sockets[key] = self.tree.nodes.new(original.bl_idname)
        _copy_settings(original, node, bpy.types.Node.bl_rna.properties.keys())
        for number, (theirs, ours) in enumerate(zip(original.inputs, node.inputs)):
            if number in inputs:
                self.tree.links.new(inputs[number], ours)
            elif hasattr(theirs, "default_value"):
                ours.default_value = theirs.default_value
        return node


def _shelved(sheets: list[Sheet]) -> tuple[list[tuple[int, int]], tuple[int, int]]:
    """Where each sheet goes in one image, and that image's size."""
    corners, x, y, shelf, width = [], 0, 0, 0, 0
    for across, up in (sheet.size for sheet in sheets):
        if x + across > WIDTH:
            x, y, shelf = 0, y + shelf, 0
        corners.append((x, y))
        x, shelf = x + across, max(shelf, up)
        width = max(width, x)
    return corners, (width, y + shelf)


def _add_object(scene: Any, triangles: Array, undo: ExitStack, welds: bool = False) -> Any:
    points = triangles.reshape(-1, 3).astype(np.float32)
    corners = np.arange(len(points))
    if welds:
        points, corners = np.unique(points, axis=0, return_inverse=True)
    mesh = temporary(bpy.data.meshes, undo)
    mesh.from_pydata(points.tolist(), [], corners.reshape(-1, 3).tolist())
    obj = temporary(bpy.data.objects, undo, mesh)
    scene.collection.objects.link(obj)
    return obj


def _add_stand_in(scene: Any, sheets: list[Sheet], uvs: Array, undo: ExitStack, welds: bool) -> Any:
    if sheets[0].points is None:
        triangles = np.pad(uvs, ((0, 0), (0, 0), (0, 1))) * 100
    else:
        triangles = np.concatenate([each.points for each in sheets])
    obj = _add_object(scene, triangles, undo, welds)
    if sheets[0].world is not None:
        obj.matrix_world = Matrix(sheets[0].world)
    # Custom normals on joined faces can bake black in Blender 4.3, so those stay flat.
    if sheets[0].normals is not None and not welds:
        obj.data.polygons.foreach_set("use_smooth", np.ones(len(uvs), bool))
        if hasattr(obj.data, "use_auto_smooth"):
            obj.data.use_auto_smooth = True
        normals = np.concatenate([each.normals for each in sheets])
        obj.data.normals_split_custom_set(normals.reshape(-1, 3).tolist())
    obj.data.uv_layers.new().data.foreach_set("uv", uvs.astype(np.float32).ravel())
    return obj


def bake(
    values: list[Value], sheets: list[Sheet], surroundings: Optional[Array] = None
) -> list[list[Array]]:
    """For each sheet, a picture of each value, as it is at the centres of the texels.

    Pictures are RGBA with the bottom row first, and alpha is 0 where no triangle lies.
    `surroundings` are triangles for an Ambient Occlusion node to see. The sheets share one `world`.
    """
    corners, (width, height) = _shelved(sheets)
    uvs = np.concatenate([each.texels + at for each, at in zip(sheets, corners)]) / (width, height)
    pictures: list[list[Array]] = [[] for _ in sheets]
    with ExitStack() as undo:
        scene = temporary(bpy.data.scenes, undo)
        scene.render.engine, scene.cycles.use_denoising = "CYCLES", False
        # Cycles reflects further samples back into their triangle, which puts some texels away.
        scene.cycles.samples = 1
        scene.frame_current = bpy.context.scene.frame_current
        if hasattr(scene.render, "use_auto_generate_texture_cache"):
            scene.render.use_auto_generate_texture_cache = False  # it writes beside each texture
        if surroundings is not None:
            _add_object(scene, surroundings, undo)
        # Only nodes such as Pointiness need the faces joined.
        obj = _add_stand_in(scene, sheets, uvs, undo, any(SHAPE in each.sources for each in values))
        material = temporary(bpy.data.materials, undo)
        obj.data.materials.append(material)
        if bpy.app.version < (5, 0):
            material.use_nodes = True
        for setting, off in (("sample_as_light", False), ("emission_sampling", "NONE")):
            if hasattr(material.cycles, setting):
                setattr(material.cycles, setting, off)
        material.node_tree.nodes.clear()
        tree = _Tree(material.node_tree)
        # A trace of every value keeps all the nodes in use, as they are in the real material.
        trace = multiply(add(*values), TRACE)
        shaders = [tree.node("Emission", tree.socket(add(value, trace))) for value in values]
        for source, name in tree.attributes.items():
            rows = np.concatenate([each.inputs[source] for each in sheets]).astype(np.float32)
            layer = obj.data.attributes.new(name, "FLOAT_VECTOR", "CORNER")
            layer.data.foreach_set("vector", rows.ravel())
        output, target = tree.node("OutputMaterial"), tree.node("TexImage")
        tree.tree.nodes.active = target
        layer = scene.view_layers[0]
        layer.update()
        obj.select_set(True, view_layer=layer)
        layer.objects.active = obj

        pixels = np.zeros((height, width, 4), np.float32)
        image = temporary(bpy.data.images, undo, width, height, alpha=True, float_buffer=True)
        target.image = image
        for shader in shaders:
            tree.tree.links.new(shader.outputs[0], output.inputs["Surface"])
            image.pixels.foreach_set(np.zeros(pixels.size, np.float32))
            chosen = {"active_object": obj, "object": obj, "selected_objects": [obj]}
            with bpy.context.temp_override(scene=scene, view_layer=layer, **chosen):
                bpy.ops.object.bake(type="EMIT", margin=0, use_clear=False)
            image.pixels.foreach_get(pixels.reshape(-1))
            for own, sheet, (x, y) in zip(pictures, sheets, corners):
                own.append(np.nan_to_num(pixels[y : y + sheet.size[1], x : x + sheet.size[0]]))
    return pictures
