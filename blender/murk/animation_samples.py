"""Steps through frames, and takes down where Blender puts each object, bone and vertex."""

import math
from collections import defaultdict
from contextlib import ExitStack
from typing import Any, Iterable

import bpy
import numpy as np

from .animation_rigs import bone_matrices
from .animation_takes import Span
from .evaluation import changed
from .meshes import Array, column
from .report import ExportError

MOST_FRAMES = 20_000
MOST_POINTS = 50_000_000  # of one mesh in one clip, counting every frame
SIMULATIONS = {"CLOTH", "SOFT_BODY", "FLUID", "DYNAMIC_PAINT", "PARTICLE_SYSTEM"}
AS_RENDERED = {"show_viewport": "show_render", "levels": "render_levels", "steps": "render_steps"}


def show_as_rendered(objects: set[Any], undo: ExitStack) -> None:
    """Frames are read in the viewport, which evaluates only what changes, and so is quick."""
    render = bpy.context.scene.render
    undo.enter_context(changed(render, simplify_subdivision=render.simplify_subdivision_render))
    for block in (*objects, *bpy.data.collections):
        undo.enter_context(changed(block, hide_viewport=False))
    for obj in bpy.data.objects:
        for each in obj.modifiers:
            if obj in objects:
                names = [(a, b) for a, b in AS_RENDERED.items() if hasattr(each, b)]
                undo.enter_context(changed(each, **{a: getattr(each, b) for a, b in names}))
            elif each.type in SIMULATIONS:
                undo.enter_context(changed(each, show_viewport=False))


def _points_of(obj: Any) -> Array:
    data = obj.data if obj.type == "MESH" else obj.to_mesh()
    return column(data.vertices, "co", 3, "f") if data else np.zeros((0, 3))


class Samples:
    """One clip. Each list has an item for every frame, and they are kept by original object."""

    def __init__(self, objects: set[Any], shapes: set[Any], span: Span) -> None:
        """Of `objects`, those among `shapes` have their vertices read too."""
        first, last = span
        if last - first > MOST_FRAMES:
            raise ExportError(
                f"its animation runs from frame {first:.0f} to {last:.0f}, which is over "
                f"{MOST_FRAMES} frames; delete the stray keys, or shorten the scene's range",
                min(obj.name for obj in objects),
            )
        whole = range(math.floor(first + 0.01) + 1, math.ceil(last - 0.01))
        self.frames = sorted({first, *whole, last})
        self.objects, self._shapes = objects, objects & shapes
        self.worlds: dict[Any, list[Array]] = defaultdict(list)
        self.bones: dict[Any, list[Array]] = defaultdict(list)
        self.points: dict[Any, list[Array]] = defaultdict(list)
        self.too_large: set[Any] = set()

    def read(self, depsgraph: Any) -> None:
        for obj in self.objects:
            evaluated = obj.evaluated_get(depsgraph)
            self.worlds[obj].append(np.array(evaluated.matrix_world))
            if evaluated.pose:
                self.bones[obj].append(bone_matrices(evaluated))
            if obj in self._shapes and obj not in self.too_large:
                self.points[obj].append(_points_of(evaluated))
                if len(self.points[obj][-1]) * len(self.frames) > MOST_POINTS:
                    self.too_large.add(obj)
                    del self.points[obj]

    def bends(self, rig: Any) -> bool:
        return bool(np.ptp(self.bones[rig], axis=0).max(initial=0) > 1e-5)

    def grows(self, obj: Any) -> bool:
        """Whether it has more vertices on some frames than on others."""
        return len({len(points) for points in self.points.get(obj, ())}) > 1

    @property
    def is_seamless(self) -> bool:
        """Whether it ends as it began."""
        series = [each for kind in (self.worlds, self.bones, self.points) for each in kind.values()]
        ends = [(each[0], each[-1]) for each in series]
        return all(a.shape == b.shape and np.allclose(a, b, atol=1e-3) for a, b in ends)


def read_frames(clips: Iterable[Samples]) -> None:
    """Each frame is evaluated once, however many of the clips have it."""
    readers = defaultdict(list)
    for clip in clips:
        for frame in clip.frames:
            readers[frame].append(clip)
    for frame in sorted(readers):
        bpy.context.scene.frame_set(math.floor(frame), subframe=frame - math.floor(frame))
        depsgraph = bpy.context.evaluated_depsgraph_get()
        for clip in readers[frame]:
            clip.read(depsgraph)
