"""Renders Cycles' own colour passes of the open scene, for Murk to hold its unlit picture against.

Apart from the few rules of the game that are named here, the pictures owe nothing to the exporter.
This changes the open scene, so run it in a Blender that will not save.
"""

import json
import math
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple, Optional

import bpy
import numpy as np
from mathutils import Euler, Matrix, Vector

from . import stage
from .cameras import HEIGHT, WIDTH, View, add_plate_camera, view_of
from .contents import Contents, evaluate_everything
from .denoise import neighbours
from .evaluation import changed, in_render
from .export import export_scene
from .fades import fades_by_angle
from .looks import BARE, SHINING, Look, eevee_ignores_alpha
from .markup import markup_of, merge, plain, role_of
from .meshes import paint_layer, placed
from .pictures import Array, encode_png, render_result, to_srgb
from .space import Space, metres_a_unit
from .surfaces import tree_of

BACKGROUND = (0.03, 0.04, 0.06)
MOST_CAMERAS = 8
EYE_HEIGHT = 1.6  # metres
# In levels of 255. The console has one degree of transparency, and its own ways to blend.
TOLERANCE, HALF_CLEAR_TOLERANCE, UNCHECKED = 24, 96, 255
OWN_RULES = {"blend", "frames"}
PASSES = "DiffCol,GlossCol,TransCol,Emit,Env,IndexOB,IndexMA".split(",")
if bpy.app.version >= (5, 0):
    PASSES = [f"{kind} Color" for kind in ("Diffuse", "Glossy", "Transmission")]
    PASSES += ["Emission", "Environment", "Object Index", "Material Index"]
# The colour passes would count these as colour, or dim the base colour by them.
SHINE = ("Metallic", "Specular", "Transmission", "Clearcoat", "Coat", "Sheen", "Subsurface")
SHINE_INPUTS = {
    *(name + end for name in SHINE for end in ("", " Weight", " IOR Level")),
    *("Roughness", "Diffuse Roughness"),
}


class _Rules(NamedTuple):
    """Where the game departs from Blender on purpose."""

    # For each material's number:
    shine: Array  # what divides the glow of one that is unlit, and otherwise 0
    takes_paint: Array
    is_unchecked: Array
    # For each object's number:
    is_painted: Array
    has_own: Array


def _rules_of(materials: list[Any], objects: list[Any], painted: set[Any]) -> _Rules:
    looks = [Look(each, False) for each in (None, *materials)]
    is_opaque = [eevee_ignores_alpha() and look.mode == "OPAQUE" for look in looks]
    return _Rules(
        np.array([look.shine for look in looks]),
        np.array([look.takes_paint for look in looks]),
        np.array(
            [
                bool(OWN_RULES & merge(look.markup).keys() or look.is_glass)
                or (opaque and look.has_alpha)
                or fades_by_angle(material)
                for material, look, opaque in zip((None, *materials), looks, is_opaque)
            ]
        ),
        np.array([False, *(obj in painted for obj in objects)]),
        np.array([False, *(bool(OWN_RULES & markup_of(obj).keys()) for obj in objects)]),
    )


def _cull_back_faces(tree: Any) -> None:
    output = tree.get_output_node("CYCLES")
    if output and output.inputs["Surface"].is_linked:
        kinds = ("MixShader", "NewGeometry", "BsdfTransparent")
        mixer, geometry, clear = (tree.nodes.new(f"ShaderNode{kind}") for kind in kinds)
        front = output.inputs["Surface"].links[0].from_socket
        for each in zip((geometry.outputs["Backfacing"], front, clear.outputs[0]), mixer.inputs):
            tree.links.new(*each)
        tree.links.new(mixer.outputs[0], output.inputs["Surface"])


def _make_matte(materials: list[Any]) -> None:
    for material in materials:
        if tree_of(material) is None:
            material.use_nodes = True
            shader = material.node_tree.nodes.new("ShaderNodeBsdfDiffuse")
            shader.inputs[0].default_value = material.diffuse_color
            output = material.node_tree.get_output_node("CYCLES")
            material.node_tree.links.new(shader.outputs[0], output.inputs[0])
        if material.use_backface_culling:
            _cull_back_faces(material.node_tree)
    for tree in (*map(tree_of, materials), *bpy.data.node_groups):
        for node in (node for node in tree.nodes if node.type.startswith("BSDF")):
            for socket in (each for each in node.inputs if each.name in SHINE_INPUTS):
                for link in socket.links:
                    tree.links.remove(link)
                socket.default_value = 0


def _with_nodes(blocks: Any, kind: str) -> tuple[Any, Any]:
    """A new material or world whose output has one node of this kind."""
    block = blocks.new("Murk")
    if bpy.app.version < (5, 0):
        block.use_nodes = True
    tree = block.node_tree
    node = tree.nodes.new(kind)
    tree.links.new(node.outputs[0], tree.get_output_node("CYCLES").inputs[0])
    return block, node


def _set_up(size: tuple[int, int]) -> None:
    scene, layer = bpy.context.scene, bpy.context.view_layer
    stage.set_up_cycles()
    scene.render.resolution_x, scene.render.resolution_y = size
    cycles = scene.cycles
    cycles.samples, cycles.max_bounces, cycles.transparent_max_bounces = 8, 0, 64
    cycles.use_denoising = cycles.use_adaptive_sampling = False
    cycles.pixel_filter_type, cycles.filter_width = "BLACKMAN_HARRIS", 0.01
    cycles.film_exposure, cycles.time_limit = 1, 0
    layer.cycles.denoising_store_passes = layer.use_volumes = False
    for name in "diffuse_color glossy_color transmission_color object_index material_index".split():
        setattr(layer, f"use_pass_{name}", True)
    scene.world, background = _with_nodes(bpy.data.worlds, "ShaderNodeBackground")
    scene.world.cycles.sampling_method = "NONE"
    background.inputs[0].default_value = (*BACKGROUND, 1)


def _survey(depsgraph: Any) -> tuple[Array, set[Any]]:
    """The corners of what is seen, and the objects that have vertex paint."""
    corners, painted = [], set()
    for instance in depsgraph.object_instances:
        obj = instance.object
        if obj.type == "MESH" and instance.show_self and obj.visible_camera:
            if "sky" not in markup_of(obj.original):
                corners.append(placed(instance.matrix_world, np.array(obj.bound_box)))
            if paint_layer(obj.data):
                painted.add(obj.original)
    return np.concatenate(corners or [np.zeros((1, 3))]), painted


def _views(contents: Contents, corners: Array) -> list[View]:
    """The scene's cameras, four from the first spawn, and two from outside."""
    cameras = [obj for obj in contents.cameras if obj.data.type in ("PERSP", "ORTHO")]
    views = [view_of(obj, obj.matrix_world) for obj in cameras[:MOST_CAMERAS]]
    low, high = Vector(corners.min(axis=0)), Vector(corners.max(axis=0))
    radius = max((high - low).length / 2, 1e-3)
    lens = bpy.data.objects.new("Murk", bpy.data.cameras.new("Murk"))
    lens.data.sensor_fit, lens.data.angle_x = "HORIZONTAL", math.pi / 2
    lens.data.clip_start = min(radius / 100, 0.05 / metres_a_unit())

    def add_view(place: Vector, pitch: float, yaw: float, back: float) -> None:
        turn = Euler((math.radians(90 + pitch), 0, math.radians(yaw))).to_matrix().to_4x4()
        world = Matrix.Translation(place) @ turn @ Matrix.Translation((0, 0, back))
        views.append(view_of(lens, world))

    spawns = [obj for obj in contents.used if plain(markup_of(obj).get("entity")) == "spawn"]
    for spawn in spawns[: 0 if contents.plated else 1]:
        eye = spawn.matrix_world.translation + Vector((0, 0, EYE_HEIGHT / metres_a_unit()))
        for yaw in range(0, 360, 90):
            add_view(eye, -10, yaw, 0)
    for yaw in (25, 205):
        add_view((low + high) / 2, -25, yaw, radius * 1.5)
    return views


def _render(cameras: list[Any], folder: Path) -> list[dict[str, Array]]:
    results = []
    for bpy.context.scene.camera in cameras:
        bpy.ops.render.render()
        results.append(render_result(folder / "passes.exr"))
    return results


def _rgb(passes: dict[str, Array], name: str) -> Array:
    return np.dstack([passes[f"{name}.{channel}"] for channel in "RGB"])


def _render_paint(cameras: list[Any], folder: Path) -> list[dict[str, Array]]:
    material, emission = _with_nodes(bpy.data.materials, "ShaderNodeEmission")
    tree = material.node_tree
    paint, whitener = (tree.nodes.new(f"ShaderNode{kind}") for kind in ("VertexColor", "MixRGB"))
    is_painted = tree.nodes.new("ShaderNodeMath")
    is_painted.operation, is_painted.inputs[1].default_value = "GREATER_THAN", 0
    whitener.inputs[1].default_value = (1, 1, 1, 1)
    tree.links.new(paint.outputs["Alpha"], is_painted.inputs[0])
    tree.links.new(is_painted.outputs[0], whitener.inputs[0])
    tree.links.new(paint.outputs["Color"], whitener.inputs[2])
    tree.links.new(whitener.outputs[0], emission.inputs[0])
    with changed(bpy.context.view_layer, material_override=material):
        return _render(cameras, folder)


def _pictures(
    passes: dict[str, Array], label: dict[str, Array], paint: dict[str, Array], rules: _Rules
) -> dict[str, Array]:
    """From a view's three renders, what `Reference` in cli/compare holds."""
    owner, material = (np.rint(label[f"{name}.X"]).astype(int) for name in PASSES[5:])
    colour, glow = sum(_rgb(passes, name) for name in PASSES[:3]), _rgb(passes, PASSES[3])
    sky, shine = _rgb(passes, PASSES[4]), rules.shine[material, None]
    # Blender's stand-in for a missing material has a shine that cannot be turned off.
    colour[(material == 0) & (owner > 0)] = BARE
    shows_paint = (rules.is_painted[owner] & rules.takes_paint[material])[..., None]
    painting = _rgb(paint, PASSES[3]) / np.where(material == 0, BARE, 1)[..., None]
    tint = np.where(shows_paint, painting, 1)
    colour = np.where(shows_paint, colour.clip(0, 1), colour)  # such paint darkens what is shown
    both, peak = colour * tint + glow, glow.max(axis=2, keepdims=True)
    alone = glow * np.where(shine > 0, tint, 1) / np.maximum(np.maximum(shine, peak), 1)
    unlit = np.where((shine > 0) | (peak >= SHINING * 0.9), alone, both)

    is_soft = ~np.isclose(passes["Depth.Z"], label["Depth.Z"], rtol=0.002)
    # Cycles takes one of a half-transparent surface's two ways by chance.
    for _ in range(2):
        is_soft = np.any([is_soft, *neighbours(is_soft)], axis=0)
    tolerance = np.where(is_soft, HALF_CLEAR_TOLERANCE, TOLERANCE)
    tolerance[rules.has_own[owner] | rules.is_unchecked[material]] = UNCHECKED
    # The render of the paint has no holes to see through.
    is_behind = ~np.isclose(paint["Depth.Z"], label["Depth.Z"], rtol=0.002)
    tolerance[is_behind & shows_paint[..., 0]] = UNCHECKED
    return {
        "colour": np.rint(to_srgb(both + sky) * 255),
        "glow": np.rint(to_srgb(unlit + sky) * 255),
        "labels": np.dstack([owner >> 8, owner & 255, tolerance]),
    }


def write_views(
    folder: Path,
    earlier: Path,
    size: tuple[int, int] = (WIDTH, HEIGHT),
    camera: Optional[Any] = None,
) -> None:
    """Writes scene.glb, three pictures for each view, and views.json, which lists those.

    Bakes are taken from the GLB `earlier`. With a `camera`, that is the only view.
    """
    objects, materials = list(bpy.data.objects), list(bpy.data.materials)
    materials = [each for each in materials if not each.is_grease_pencil]
    for obj in objects:
        if (role := role_of(obj)).stand_in or not role.visible:
            obj.visible_camera = False
    export_scene(folder / "scene.glb", None, earlier, is_still=True)

    scene, layer = bpy.context.scene, bpy.context.view_layer
    evaluate_everything()
    contents = Contents()
    contents.enable_for_render(ExitStack())
    corners, painted = in_render(_survey)
    rules = _rules_of(materials, objects, painted)
    views = [view_of(camera, camera.matrix_world)] if camera else _views(contents, corners)
    cameras = [add_plate_camera(view) for view in views]
    for each in cameras:
        each.data.dof.use_dof, each.data.clip_end = False, each.data.clip_start * 1e7
    for light in (obj for obj in objects if obj.type == "LIGHT"):
        light.hide_render = True
    _make_matte(materials)
    _set_up(size)

    # Depth is of the first surface that is this opaque, so two thresholds find all between them.
    layer.pass_alpha_threshold = 0.95
    colours = _render(cameras, folder)
    layer.pass_alpha_threshold, scene.cycles.samples = 0.05, 1
    for blocks in (objects, materials):
        for number, block in enumerate(blocks):
            block.pass_index = number + 1
    labels = _render(cameras, folder)
    needs_paint = painted and rules.takes_paint.any()
    paints = _render_paint(cameras, folder) if needs_paint else labels

    listed = []
    for number, (view, passes, label, paint) in enumerate(zip(views, colours, labels, paints)):
        pictures = _pictures(passes, label, paint, rules)
        entry: dict[str, Any] = {name: f"{number}-{name}.png" for name in pictures}
        for name, picture in pictures.items():
            (folder / entry[name]).write_bytes(encode_png(picture, 1))
        for name, matrix in (("eye", Space().aimed(view.pose)), ("projection", view.projection)):
            entry[name] = [value for axis in matrix.col for value in axis]
        listed.append(entry)
    background = np.rint(to_srgb(np.array(BACKGROUND)) * 255).astype(int).tolist()
    names = ["", *(obj.name for obj in objects)]
    listing = {"background": background, "objects": names, "views": listed}
    (folder / "views.json").write_text(json.dumps(listing))
