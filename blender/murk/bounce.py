"""Has Cycles measure a room's bounced light at a grid of probes, to light what moves in it.

Lamps and glowing surfaces light actors directly in the game, so their direct light is left out.
The world's is not.
"""

from contextlib import ExitStack
from functools import partial
from typing import Any, Iterable, NamedTuple, Optional

import bpy
import numpy as np

from . import stage
from .conditions import CollectionConditions, Flags
from .contents import Contents
from .evaluation import changed, temporary
from .fingerprint import Fingerprints, digest, numbers
from .glb import Glb, Json
from .markup import markup_of
from .meshes import placed, unit
from .space import metres_a_unit, y_up
from .surfaces import glows_put_out
from .textures import Textures

Array = Any

RECIPE = 3  # raise this when a change here should measure every room again
SPACING = 1.0  # metres, widened until there are few enough probes
MOST_PROBES = 1200
MOST_CONDITIONS = 8  # each costs as much again as the room's own light
REACH = (6, 6, 3)  # metres from the zones, beyond which the nearest probes serve
PROBE_SIZE = 0.005  # metres from the middle to a side
SAMPLES = 192  # at each of the three corners of a side
LIGHT_PATHS = ("bounces", "caustics", "clamp", "fast_gi")  # in the names of Cycles' settings
# The ways that a probe's sides face, in the game's axes: along each axis, and to each corner.
AXES = np.identity(3).repeat(2, axis=0) * np.tile((1, -1), 3)[:, None]
CORNERS = np.indices((2, 2, 2)).reshape(3, -1).T * 2.0 - 1
NORMALS = np.concatenate([AXES, CORNERS / 3**0.5])


def _z_up(vectors: Array) -> Array:
    return vectors[..., (0, 2, 1)] * (1, -1, 1)


class Grid(NamedTuple):
    """In the game's axes and metres."""

    origin: Array
    spacing: Array
    counts: Array

    def points(self) -> Array:
        """In Blender's axes and units, with the game's X changing fastest."""
        cells = np.indices(self.counts[::-1]).reshape(3, -1).T[:, ::-1]
        return _z_up(self.origin + cells * self.spacing) / metres_a_unit()


def _corners(obj: Any, world: Any) -> Array:
    if obj.type == "EMPTY":
        return placed(world, CORNERS)
    return placed(world, np.array(obj.bound_box))


def _plan_grid(contents: Contents) -> Optional[Grid]:
    """It fills the scenery's bounds, as far as those are near the zones."""
    instances = stage.rendered_instances(contents)
    shown = [_corners(obj, world) for obj, world in instances if obj.type != "LIGHT"]
    zones = [_corners(obj, obj.matrix_world) for obj in contents.used if "zone" in markup_of(obj)]
    if not shown or not zones:
        return None
    scenery, walked = (np.concatenate(each) * metres_a_unit() for each in (shown, zones))
    near = walked.min(axis=0) - REACH, walked.max(axis=0) + REACH
    low, high = (np.clip(end, *near) for end in (scenery.min(axis=0), scenery.max(axis=0)))
    high[2] = max(high[2], low[2] + 2 * SPACING)  # bare ground has no height
    ends = y_up(np.array([low, high]))
    size = np.maximum(np.ptp(ends, axis=0), SPACING)
    if not np.isfinite(size).all():
        return None
    step = SPACING
    while np.ceil(size / step).prod() > MOST_PROBES or size.max() / step > MOST_PROBES / 2:
        step *= 1.1
    counts = np.ceil(size / step).astype(int)
    return Grid(ends.mean(axis=0) - (size - size / counts) / 2, size / counts, counts)


def _switched_objects(contents: Contents) -> dict[Flags, list[Any]]:
    """What plates show only under each condition. Conditions of lamps come first."""
    collections = CollectionConditions()
    groups: dict[Flags, list[Any]] = {}
    for obj in contents.used:
        is_shown = obj in contents.rendered and not obj.hide_render
        if is_shown and (obj.instance_collection or obj.type not in ("CAMERA", "EMPTY")):
            if any(flags := collections.flags_on(obj)):
                groups.setdefault(flags, []).append(obj)

    def rank(flags: Flags) -> Any:
        return all(obj.type != "LIGHT" for obj in groups[flags]), flags

    return {flags: groups[flags] for flags in sorted(groups, key=rank)}


def _fingerprint(contents: Contents, grid: Grid) -> str:
    """Of the scene as it stands. The samples and the view transform play no part."""
    prints, scene = Fingerprints(), bpy.context.scene
    shown = sorted(prints.of_placed(*each) for each in stage.rendered_instances(contents))
    settings = scene.cycles.bl_rna.properties.keys()
    paths = [name for name in settings if any(word in name for word in LIGHT_PATHS)]
    layer = prints.fields(bpy.context.view_layer, ("material_override", "use_sky", "use_volumes"))
    look = prints.of(scene.world), prints.fields(scene.cycles, sorted(paths)), layer
    return digest("bounce", RECIPE, shown, look, numbers(grid.points()), metres_a_unit())


def _add_probes(grid: Grid, undo: ExitStack) -> Any:
    """One mesh, with a tiny triangle for each side of each probe."""
    across = unit(np.cross(NORMALS, (1, 2, 4)))
    frames = _z_up(np.stack([NORMALS, across, np.cross(NORMALS, across)], axis=1))
    corners = np.array([(1, -0.2, -0.2), (1, 0.2, -0.2), (1, 0, 0.2)]) @ frames
    points = grid.points()[:, None, None] + corners * PROBE_SIZE / metres_a_unit()
    mesh = temporary(bpy.data.meshes, undo)
    faces = np.arange(points.size // 3).reshape(-1, 3)
    mesh.from_pydata(points.reshape(-1, 3).tolist(), [], faces.tolist())
    mesh.color_attributes.active_color = mesh.color_attributes.new("Light", "FLOAT_COLOR", "POINT")
    white = temporary(bpy.data.materials, undo)
    if bpy.app.version < (5, 0):
        white.use_nodes = True
    tree = white.node_tree
    tree.nodes.clear()
    matt, output = (tree.nodes.new(f"ShaderNode{n}") for n in ("BsdfDiffuse", "OutputMaterial"))
    tree.links.new(matt.outputs[0], output.inputs["Surface"])
    mesh.materials.append(white)
    probes = temporary(bpy.data.objects, undo, mesh)
    bpy.context.scene.collection.objects.link(probes)
    bpy.context.view_layer.update()
    probes.select_set(True)
    return probes


def _bake(probes: Any, *passes: str) -> Array:
    """How bright those passes make white at each side, as a row of red, green and blue."""
    chosen = {"active_object": probes, "object": probes, "selected_objects": [probes]}
    with bpy.context.temp_override(**chosen):
        options = {"target": "VERTEX_COLORS", "use_selected_to_active": False, "use_cage": False}
        if "FINISHED" not in bpy.ops.object.bake(type="DIFFUSE", pass_filter={*passes}, **options):
            raise RuntimeError("the bake was stopped")
    colours = np.zeros(len(probes.data.vertices) * 4, np.float32)
    probes.data.color_attributes["Light"].data.foreach_get("color", colours)
    return np.nan_to_num(colours, posinf=0).reshape(-1, 3, 4)[..., :3].mean(axis=1)


def _irradiance(sides: Array) -> Array:
    """From a row for each side of each probe to the nine of `Irradiance`, in bounced_light.hpp."""
    axial, diagonal = np.split(sides.reshape(-1, len(NORMALS), 3), [len(AXES)], axis=1)
    products = CORNERS * np.roll(CORNERS, -1, axis=1)
    return np.concatenate([axial, products.T @ diagonal * (3 / len(CORNERS))], axis=1)


def _hide(objects: Any, undo: ExitStack) -> None:
    for obj in objects:
        undo.enter_context(changed(obj, hide_render=True))


def _measure(probes: Any, hidden: list[Any]) -> Array:
    with ExitStack() as undo:
        _hide(hidden, undo)
        # Blender 3.4 loses the lamps if it bakes indirect light alone. Both bakes take the same
        # samples, so their difference has no more noise.
        light = (_bake(probes, "DIRECT", "INDIRECT") - _bake(probes, "DIRECT")).clip(0, None)
        if bpy.context.scene.world:
            _hide((obj for obj in bpy.data.objects if obj.type == "LIGHT"), undo)
            with glows_put_out():
                light += _bake(probes, "DIRECT")
    return _irradiance(light)


def _measure_each(grid: Grid, states: Iterable[list[Any]]) -> list[Array]:
    """Each state lists the objects to hide."""
    scene = bpy.context.scene
    quick = {"use_denoising": False, "use_adaptive_sampling": False, "time_limit": 0}
    with ExitStack() as undo:
        probes = _add_probes(grid, undo)
        undo.enter_context(changed(scene.cycles, samples=SAMPLES, **quick))
        undo.enter_context(changed(scene.render, use_persistent_data=False))
        lights = [_measure(probes, hidden) for hidden in states]
    return lights


def _packed(light: Array) -> list[bytes]:
    """Sixteen bits for each number, with 32768 for nothing, and then the worth of one step."""
    step = np.float32(max(abs(light).max(), 1e-9) / 32767)
    return [np.rint(light / step + 32768).astype("<u2").tobytes(), step.astype("<f4").tobytes()]


def _unpacked(steps: bytes, step: bytes) -> Array:
    return (np.frombuffer(steps, "<u2") - 32768.0) * np.frombuffer(step, "<f4")[0]


def _term(flags: Flags, light: Array, glb: Glb) -> Json:
    steps, step = _packed(light)
    return {
        "extras": flags.as_markup(),
        "probes": glb.add_accessor(np.frombuffer(steps, "<u2").reshape(-1, 3)),
        "step": float(np.frombuffer(step, "<f4")[0]) * stage.exposure(),
    }


def add_bounced_light(contents: Contents, glb: Glb, textures: Textures) -> None:
    """The scene must be set up for plates, with all that comes and goes still shown.

    The first term is the light with none of that. Each other is what one condition changes.
    """
    grid = _plan_grid(contents)
    if grid is None:
        return
    groups = _switched_objects(contents)
    conditions = list(groups)[:MOST_CONDITIONS]
    # The rest are taken as they are before any flag is set.
    switched = [obj for key in groups if key in conditions or key.when for obj in groups[key]]
    states = [switched, *([obj for obj in switched if obj not in groups[c]] for c in conditions)]
    scene = _fingerprint(contents, grid)
    measure = partial(_measure_each, grid)
    keys = [digest(scene, [obj.name for obj in hidden])[:20] for hidden in states]

    def make(wanted: list[int]) -> list[list[bytes]]:
        return [_packed(light) for light in measure(states[n] for n in wanted)]

    base, *others = (_unpacked(*data) for data in textures.cached(keys, make))
    terms = [(Flags(), base), *zip(conditions, (light - base for light in others))]
    glb.json.setdefault("extras", {})["bounced_light"] = {
        **{name: values.tolist() for name, values in grid._asdict().items()},
        "terms": [_term(flags, light, glb) for flags, light in terms],
    }
