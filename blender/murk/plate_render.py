"""Has Cycles render one plate's colour and depth, whole or in part."""

from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Optional

import bpy
import numpy as np

from . import stage
from .cameras import WIDTH, View, add_plate_camera
from .denoise import denoise
from .evaluation import changed
from .paintings import Painting, cut_outs_filled, standing_in
from .pan import WideView
from .pictures import Array, as_displayed, render_result, to_linear, to_srgb
from .report import samples_reported

EDGE = 1.05  # a sample this many times farther than its pixel is of something behind
GLOW_PASSES = ("Emit", "Env") if bpy.app.version < (5, 0) else ("Emission", "Environment")
SKETCH_WIDTH, SKETCH_SAMPLES = 160, 8

Passes = dict[str, Array]
Area = tuple[slice, slice]  # rows, then columns


def planes(passes: Passes, name: str, channels: str = "RGB") -> Array:
    return np.stack([passes[f"{name}.{channel}"] for channel in channels])


def distances(passes: Passes) -> Array:
    """Infinite where there is nothing."""
    depth = passes["Depth.Z"]
    return np.where((depth > 0) & (depth < 1e9), depth, np.inf)


def glow_in(passes: Passes) -> Array:
    return sum(planes(passes, name) for name in GLOW_PASSES)


def _cleaned(passes: Passes, light: Array, glow: Array, albedo: Array) -> Array:
    if stage.has_denoiser():
        return light
    normal = planes(passes, "Denoising Normal", "XYZ")
    return denoise(light, glow, albedo, normal, np.minimum(distances(passes), 1e4))


def _shrunk(colour: Array, sample_depth: Array, depth: Array) -> Array:
    """A pixel takes no colour from behind itself, which would be a fringe on an actor there."""
    height, width = depth.shape
    blocks = (height, len(sample_depth) // height, width, len(sample_depth) // height)
    behind = sample_depth.reshape(blocks) > depth[:, None, :, None] * EDGE
    weights = np.where(behind, 1e-4, 1)
    total = (colour.reshape(-1, *blocks) * weights).sum(axis=(2, 4))
    return total / weights.sum(axis=(1, 3))


def _softened(colour: Array, depth: Array, widths: Array, axis: int) -> Array:
    """Averages over `widths` pixels along an axis, so that a camera which skips some is steady."""
    places = np.arange(depth.shape[axis])
    total, weights = colour.copy(), np.ones_like(depth)
    for away in (step for step in range(-6, 7) if 0 < abs(step) < widths.max() / 2 + 0.5):
        taken = (places + away).clip(0, places[-1])
        weight = (widths / 2 + 0.5 - abs(away)).clip(0, 1)
        weight = weight * (depth.take(taken, axis) <= depth * EDGE)
        total += colour.take(taken, axis + 1) * weight
        weights += weight
    return total / weights


@dataclass(eq=False)
class Canvas:
    """What one camera's plates have in common."""

    view: View
    size: tuple[int, int]
    scratch: Path
    wide: Optional[WideView] = None
    painting: Optional[Painting] = None
    stand_ins: list[Any] = field(default_factory=list)
    only_stand_ins: bool = False

    @cached_property
    def _camera(self) -> Any:
        return add_plate_camera(self.view)

    @cached_property
    def _painted(self) -> Array:
        return self.painting.fitted(self.size) if self.painting else None

    def _render(self, size: tuple[int, int], area: Optional[Area] = None) -> Passes:
        """`area` is in the plate's pixels."""
        scene, (width, height) = bpy.context.scene, self.size
        scene.camera = self._camera
        settings: dict[str, Any] = dict(resolution_x=size[0], resolution_y=size[1])
        if area and (area[0].stop - area[0].start, area[1].stop - area[1].start) != (height, width):
            # Blender rounds down, and counts rows from the bottom.
            (rows, columns), nudge = area, 0.1
            settings.update(
                use_border=True,
                use_crop_to_border=True,
                border_min_x=(columns.start + nudge) / width,
                border_max_x=min((columns.stop + nudge) / width, 1),
                border_min_y=(height - rows.stop + nudge) / height,
                border_max_y=min((height - rows.start + nudge) / height, 1),
            )
        with changed(scene.render, **settings):
            if "FINISHED" not in bpy.ops.render.render():
                raise RuntimeError("the render was stopped")
            return render_result(self.scratch / "passes.exr")

    def depth(self) -> Array:
        """Call within `stage.set_for_depth`."""
        with ExitStack() as undo:
            undo.enter_context(changed(self._camera.data.dof, use_dof=False))
            if self.painting:
                undo.enter_context(cut_outs_filled())
            return distances(self._render(self.size))

    def sketch(self) -> Passes:
        """A small, noisy render, which is enough to tell where two differ."""
        width = SKETCH_WIDTH * (2 if self.wide else 1)
        sampling = dict(samples=SKETCH_SAMPLES, use_adaptive_sampling=False, use_denoising=False)
        with changed(bpy.context.scene.cycles, time_limit=0, **sampling):
            return self._render((width, max(round(width * self.size[1] / self.size[0]), 4)))

    def colour(self, depth: Array, area: Area) -> Array:
        """Rows of RGB from 0 to 255, with alpha if a painting has that."""
        if self.painting and self.only_stand_ins:
            return np.rint(self._painted[area])
        # A wide plate has more pixels than the game shows, which serves as well.
        fineness = 1 if self.size[0] > WIDTH else stage.SUPERSAMPLE
        with ExitStack() as undo:
            undo.enter_context(samples_reported())
            if self.painting:
                undo.enter_context(standing_in(self.stand_ins))
            passes = self._render((self.size[0] * fineness, self.size[1] * fineness), area)
        albedo = planes(passes, "Denoising Albedo")
        light = _cleaned(passes, planes(passes, "Combined"), glow_in(passes), albedo)
        # An edge that is out of focus has no one depth to keep to.
        limit = depth[area] + (np.inf if self.view.data.dof.use_dof else 0)
        if self.painting:
            return self._over_painting(passes, light, limit, area)
        colour = _shrunk(as_displayed(light, self.scratch), distances(passes), limit)
        for axis, widths in zip((1, 0), self.wide.footprints() if self.wide else ()):
            colour = _softened(colour, limit, 0.85 * widths[area], axis)
        return np.rint(colour).transpose(1, 2, 0)

    def _over_painting(self, passes: Passes, light: Array, depth: Array, area: Area) -> Array:
        """The view transform is for what Cycles drew, as the painting is finished already."""
        cover = planes(passes, "Combined", "AAA")
        cover = np.where(cover < 1, _cleaned(passes, cover, cover * 0, cover * 0 + 1), 1).clip(0, 1)
        drawn = to_linear(as_displayed(light / np.maximum(cover, 1e-3), self.scratch) / 255) * cover
        layers = _shrunk(np.concatenate([drawn, cover[:1]]), np.zeros_like(cover[0]), depth)
        painted = to_linear(self._painted[area][..., :3].transpose(2, 0, 1) / 255)
        colour = to_srgb(layers[:3] + painted * (1 - layers[3])) * 255
        return np.rint(np.dstack([colour.transpose(1, 2, 0), self._painted[area][..., 3:]]))
