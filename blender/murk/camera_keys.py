"""Records the cameras that the timeline moves or zooms, and the markers that cut between them."""

import math
from contextlib import ExitStack
from typing import Any, Iterator

import bpy
import numpy as np

from .animation_samples import MOST_FRAMES, show_as_rendered
from .animation_takes import Span, Takes, follows_the_frame, joined, keys_of
from .cameras import view_of
from .glb import Json
from .meshes import Array
from .report import ExportError
from .space import Space

STILL = 1e-5  # the most by which a number of a camera that stands still may vary
LEAST_JUMP = 0.1  # metres, or about as many radians or shares of the focal length, in one frame


def _seconds(frame: float) -> float:
    render = bpy.context.scene.render
    return float(frame * render.fps_base / render.fps)


def _lens_spans(camera: Any, whole: Span) -> Iterator[Span]:
    data = camera.data.animation_data
    if not data:
        return
    curves = keys_of(data).curves if data.action else []
    if curves:
        yield keys_of(data).span
    yield from ((s.frame_start, s.frame_end) for track in data.nla_tracks for s in track.strips)
    if any(curve.modifiers for curve in curves) or any(
        follows_the_frame(each.driver) or each.driver.variables for each in data.drivers
    ):
        yield whole


def _frames(cameras: list[Any]) -> dict[Any, range]:
    """The frames over which each camera may change. Keys that run on last as long as the scene."""
    scene = bpy.context.scene
    whole = (scene.frame_start, scene.frame_end)
    loops, found = Takes().loops(), {}
    for camera in cameras:
        spans = list(_lens_spans(camera, whole))
        for loop in (each for each in loops if camera in each.objects):
            spans += [loop.span or whole, *([whole] if loop.runs_on else [])]
        if not spans:
            continue
        first, last = joined(spans)
        if last - first > MOST_FRAMES:
            raise ExportError(
                f"its keys run from frame {first:.0f} to {last:.0f}, which is over "
                f"{MOST_FRAMES} frames; delete the stray keys, or shorten the scene's range",
                camera.name,
            )
        found[camera] = range(math.floor(first), math.ceil(last) + 1)
    return found


def _row(camera: Any, frame: int) -> list[float]:
    """The time, the position, the rotation as x, y, z and w, and the projection."""
    evaluated = camera.evaluated_get(bpy.context.evaluated_depsgraph_get())
    view = view_of(evaluated, evaluated.matrix_world, quiet=True)
    position, (w, x, y, z), _ = Space().aimed(view.pose).decompose()
    return [_seconds(frame), *position, x, y, z, w, *view.stated_projection]


def _with_cuts(rows: Array) -> Array:
    """A step far longer than its neighbours is a cut, so the view before it is held until then."""
    moves = np.linalg.norm(np.diff(rows[:, 1:4], axis=0), axis=1)
    turns = 2 * np.linalg.norm(np.diff(rows[:, 4:8], axis=0), axis=1)
    steps = moves + turns + abs(np.diff(np.log(abs(rows[:, 8]))))
    padded = np.pad(steps, 1)
    cuts = np.flatnonzero((steps > LEAST_JUMP) & (steps > 8 * np.maximum(padded[:-2], padded[2:])))
    held = rows[cuts]
    held[:, 0] = rows[cuts + 1, 0]
    return np.insert(rows, cuts + 1, held, axis=0)


def _keys(rows: Array) -> list[float]:
    """Nothing if the camera stands still."""
    for i in range(1, len(rows)):
        if rows[i, 4:8] @ rows[i - 1, 4:8] < 0:
            rows[i, 4:8] *= -1
    if np.ptp(rows[:, 1:], axis=0).max() <= STILL:
        return []
    rows = _with_cuts(rows)
    changes = np.diff(rows[:, 1:], axis=0).any(axis=1)
    is_needed = np.ones(len(rows), bool)
    is_needed[1:-1] = changes[1:] | changes[:-1]
    return [float(f"{value:.8g}") for value in rows[is_needed].ravel()]


def _marker_spans() -> dict[Any, list[float]]:
    """As in Blender, the first marker's camera also has the frames before it."""
    scene = bpy.context.scene
    first, end = scene.frame_start, scene.frame_end + 1
    markers = sorted((m for m in scene.timeline_markers if m.camera), key=lambda m: m.frame)
    edges = [first, *(min(max(each.frame, first), end) for each in markers[1:]), end]
    spans: dict[Any, list[float]] = {}
    for marker, start, stop in zip(markers, edges, edges[1:]):
        if start < stop:
            spans.setdefault(marker.camera, []).extend(map(_seconds, (start, stop)))
    return spans


def record_cameras(cameras: list[Any]) -> dict[Any, Json]:
    """The extras of each camera that has keys or markers. The scene is left as it was."""
    extras: dict[Any, Json] = {
        camera: {"timeline_spans": spans} for camera, spans in _marker_spans().items()
    }
    usable = [each for each in cameras if each.data.type in ("PERSP", "ORTHO")]
    frames = _frames(usable) if usable else {}
    if not frames:
        return extras
    scene = bpy.context.scene
    rows: dict[Any, list[list[float]]] = {camera: [] for camera in frames}
    with ExitStack() as undo:
        undo.callback(setattr, scene, "camera", scene.camera)  # Markers change it.
        undo.callback(scene.frame_set, scene.frame_current, subframe=scene.frame_subframe)
        show_as_rendered(set(frames), undo)
        for frame in sorted(set().union(*frames.values())):
            scene.frame_set(frame)
            for camera in (each for each in frames if frame in frames[each]):
                rows[camera].append(_row(camera, frame))
    for camera, own in rows.items():
        if not np.isfinite(own).all():
            raise ExportError("on some frame its view is not a number; mend its keys", camera.name)
        if keys := _keys(np.array(own)):
            extras.setdefault(camera, {})["keyed_views"] = keys
    return extras
