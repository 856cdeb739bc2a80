"""Renders a plate and a depth image for each camera that has none from an earlier export."""

import re
from pathlib import Path
from typing import Any

import bpy
import numpy as np

from . import stage
from .cameras import HEIGHT, WIDTH, View, add_plate_camera
from .contents import Contents
from .denoise import denoise
from .fingerprint import Fingerprints, digest, numbers
from .glb import Json
from .pictures import Array, as_displayed, render_result, write_png
from .report import samples_reported, send, warn
from .space import metres_a_unit

RECIPE = 2  # raise this when a change here should render every plate again
NOTHING = 65535  # in a depth image
DEPTH_STEP = 0.002  # metres, doubled until the farthest scenery is in range
COARSEST_STEP = 0.016  # what lies beyond its 1 km is as good as the sky
EDGE = 1.05  # a sample this many times farther than its pixel is of something behind
GLOW_PASSES = ("Emit", "Env") if bpy.app.version < (5, 0) else ("Emission", "Environment")
RENDER_SETTINGS = ("use_simplify", "simplify_subdivision_render", "simplify_child_particles_render")


def _scene_fingerprint(contents: Contents, prints: Fingerprints) -> str:
    scene, layer = bpy.context.scene, bpy.context.view_layer
    placed = sorted(prints.of_placed(*each) for each in stage.rendered_instances(contents))
    look = prints.fields(scene, ("cycles", "view_settings", "display_settings", "world"))
    overrides = prints.fields(layer, ("material_override", "use_sky", "use_volumes", "use_strand"))
    placed += sorted(obj.name for obj in contents.unseen)
    return digest(RECIPE, placed, look, overrides, prints.fields(scene.render, RENDER_SETTINGS))


def _depth_step(contents: Contents, view: View) -> float:
    reach = 0.0
    for obj, world in stage.rendered_instances(contents):
        to_eye = np.array(view.pose.inverted() @ world)[2]
        reach = max(reach, -(np.array(obj.bound_box) @ to_eye[:3] + to_eye[3]).min())
    step, reach = DEPTH_STEP, min(reach, view.data.clip_end) * metres_a_unit()
    while step < COARSEST_STEP and step * (NOTHING - 1) < reach:
        step *= 2
    return step


class Plate:
    """Its files are named after all that went into them, so any that exist are up to date."""

    def __init__(self, view: View, key: str, step: float, folder: Path) -> None:
        self.view, self.step = view, step
        stem = f"{re.sub('[^a-z0-9]+', '_', view.name.lower()).strip('_')[:40] or 'camera'}"
        self.colour = folder / f"{stem}-{key[:12]}.png"
        self.depth = folder / f"{stem}-{key[:12]}-depth.png"

    @property
    def extras(self) -> Json:
        return {"plate": self.colour.name, "depth": self.depth.name, "depth_scale": self.step}

    @property
    def is_rendered(self) -> bool:
        return self.colour.is_file() and self.depth.is_file()


def plan_plates(contents: Contents, views: list[View], folder: Path) -> list[Plate]:
    prints = Fingerprints()
    scene = _scene_fingerprint(contents, prints)
    plates = []
    for view in views:
        focus = [prints.of(view.data.dof), view.data.lens] if view.data.dof.use_dof else None
        key = digest(scene, numbers(view.frame), numbers(view.lens), focus)
        if metres_a_unit() != 1:
            key = digest(key, metres_a_unit())
        plates.append(Plate(view, key, _depth_step(contents, view), folder))
    return plates


def _render(camera: Any, scratch: Path) -> dict[str, Array]:
    bpy.context.scene.camera = camera
    if "FINISHED" not in bpy.ops.render.render():
        raise RuntimeError("the render was stopped")
    return render_result(scratch / "passes.exr")


def _distances(passes: dict[str, Array]) -> Array:
    """Infinite where there is nothing."""
    depth = passes["Depth.Z"]
    return np.where((depth > 0) & (depth < 1e9), depth, np.inf)


def _render_depth(camera: Any, scratch: Path) -> Array:
    blurs, camera.data.dof.use_dof = camera.data.dof.use_dof, False
    passes = _render(camera, scratch)
    camera.data.dof.use_dof = blurs
    return _distances(passes)


def _planes(passes: dict[str, Array], name: str, channels: str = "RGB") -> Array:
    return np.stack([passes[f"{name}.{channel}"] for channel in channels])


def _clean_light(passes: dict[str, Array]) -> Array:
    colour = _planes(passes, "Combined")
    if stage.has_denoiser():
        return colour
    glow = sum(_planes(passes, name) for name in GLOW_PASSES)
    albedo, normal = _planes(passes, "Denoising Albedo"), _planes(passes, "Denoising Normal", "XYZ")
    return denoise(colour, glow, albedo, normal, np.minimum(_distances(passes), 1e4))


def _shrink(colour: Array, sample_depth: Array, depth: Array) -> Array:
    """A pixel takes no colour from behind itself, which would be a fringe on an actor there."""
    blocks = (HEIGHT, stage.SUPERSAMPLE, WIDTH, stage.SUPERSAMPLE)
    behind = sample_depth.reshape(blocks) > depth[:, None, :, None] * EDGE
    weights = np.where(behind, 1e-4, 1)
    total = (colour.reshape(3, *blocks) * weights).sum(axis=(2, 4))
    return np.rint(total / weights.sum(axis=(1, 3))).transpose(1, 2, 0)


def render_plates(plates: list[Plate], scratch: Path) -> None:
    wanted = [plate for plate in plates if not plate.is_rendered]
    if not wanted:
        return
    cameras = [add_plate_camera(plate.view) for plate in wanted]
    with stage.set_for_depth():
        depths = [_render_depth(camera, scratch) for camera in cameras]
    for done, (plate, camera, depth) in enumerate(zip(wanted, cameras, depths)):
        names = [plate.colour.name, plate.depth.name]
        send("render", camera=plate.view.name, done=done, total=len(wanted), pictures=names)
        with samples_reported():
            passes = _render(camera, scratch)
        # An edge that is out of focus has no one depth to keep to.
        limit = depth + np.inf if camera.data.dof.use_dof else depth
        colour = _shrink(as_displayed(_clean_light(passes), scratch), _distances(passes), limit)
        if colour.max() < 4:
            warn("its plate is black; add a light, or move it out of the wall", plate.view.name)
        steps = np.rint(depth * plate.view.depth_factor * metres_a_unit() / plate.step)
        write_png(plate.depth, np.minimum(steps, NOTHING))
        write_png(plate.colour, colour)
