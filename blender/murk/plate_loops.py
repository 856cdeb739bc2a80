"""What the timeline changes in a room's plates, and how to pose it for each picture of a loop."""

import copy
import math
from contextlib import ExitStack, contextmanager
from typing import Any, Iterable, Iterator, NamedTuple

import bpy

from .animation_samples import Samples, read_frames
from .animation_takes import SHAPE_LISTS, Loop, Span, Takes, stop_playing
from .markup import flag, lineage, markup_of, role_of
from .stage import UNDRAWN

LONGEST = 4.0  # seconds
PICTURES_A_SECOND = 12
SPEED_TOLERANCE = 0.1  # Loops of unlike lengths are sped or slowed this much to end together.


class _SceneTakes(Takes):
    """Materials, lamps and the world count too, and the world stands among the objects."""

    def __init__(self) -> None:
        super().__init__([*SHAPE_LISTS, "materials", "lights", "worlds"])

    def objects_moved_by(self, blocks: Iterable[Any]) -> set[Any]:
        moved = (each for block in blocks for each in self.moved_by(block))
        return {each for each in moved if isinstance(each, (bpy.types.Object, bpy.types.World))}


class Motion(NamedTuple):
    objects: set[Any]
    keyed: list[Any]  # the data-blocks whose keys drive it
    span: Span
    is_timed: bool  # It follows the frame itself, and so cannot be held.

    @property
    def length(self) -> float:
        return self.span[1] - self.span[0]


def _frames_a_second() -> float:
    render = bpy.context.scene.render
    return float(render.fps / render.fps_base)


@contextmanager
def _frame_kept() -> Iterator[float]:
    now = bpy.context.scene.frame_current_final
    try:
        yield now
    finally:
        _go_to(now)


def _go_to(frame: float) -> None:
    bpy.context.scene.frame_set(math.floor(frame), subframe=frame - math.floor(frame))


def _span_of(loop: Loop) -> Span:
    """Keys loop by themselves. What runs on past them loops with the scene, unless they join up."""
    scene = bpy.context.scene
    if loop.span and loop.runs_on:
        ends = Samples({obj for obj in loop.objects if hasattr(obj, "pose")}, set(), (0, 0))
        ends.frames = list(loop.span)
        with _frame_kept():
            read_frames([ends])
        if loop.span[0] < loop.span[1] and ends.is_seamless:
            return loop.span
    elif loop.span:
        return loop.span
    return scene.frame_start, scene.frame_end + 1


def _is_drawn(obj: Any) -> bool:
    if isinstance(obj, bpy.types.World):
        return bool(obj == bpy.context.scene.world)
    is_shape = obj.type not in UNDRAWN or obj.instance_type == "COLLECTION"
    return obj.type == "LIGHT" or (is_shape and role_of(obj).in_plates)


def _stays_live(obj: Any) -> bool:
    markups = [markup_of(each) for each in lineage(obj)] if hasattr(obj, "parent") else []
    return any("script" in each or not flag(each, "plate", True) for each in markups)


def common_length(lengths: list[float], longest: float) -> float:
    """The shortest time that holds each of these a whole number of times, or nearly."""

    def error(whole: float) -> float:
        return max(abs(round(whole / each) * each / whole - 1) for each in lengths)

    wholes = [each * n for each in set(lengths) for n in range(1, int(longest / each + 1e-6) + 1)]
    return min(wholes, key=lambda whole: (max(error(whole), SPEED_TOLERANCE), whole))


class PlateLoops:
    """All that loops in a plate does so in one common time."""

    def __init__(self, shown: set[Any]) -> None:
        takes, longest = _SceneTakes(), LONGEST * _frames_a_second()
        self._keyed = takes.keyed
        self._motions: list[Motion] = []
        for loop in takes.loops():
            drawn = [obj for obj in loop.objects if _is_drawn(obj)]
            if not any(obj in shown or not hasattr(obj, "parent") for obj in drawn):
                continue
            if any(map(_stays_live, drawn)):
                continue
            first, last = _span_of(loop)
            if 1 <= last - first <= longest + 1e-6:
                drives = [b for b in takes.keyed if takes.objects_moved_by([b]) & loop.objects]
                is_timed = bool(takes.objects_moved_by(takes.timed) & loop.objects)
                self._motions.append(Motion(loop.objects, drives, (first, last), is_timed))
        self.objects = {obj for motion in self._motions for obj in motion.objects}
        self._set_lengths({motion.length for motion in self._motions})

    def _set_lengths(self, lengths: set[float]) -> None:
        self.lengths = lengths  # in frames; a motion of any other length stays at its start
        longest = LONGEST * _frames_a_second()
        self._frames = common_length(sorted(lengths), longest) if lengths else 1.0
        self.seconds = self._frames / _frames_a_second()
        # A quick motion needs every frame, or it would seem to stand still or run backwards.
        rate = max(PICTURES_A_SECOND, 6 * _frames_a_second() / min(lengths, default=math.inf))
        most = round(LONGEST * PICTURES_A_SECOND)
        self.count = min(round(self._frames), math.ceil(self.seconds * rate - 1e-6), most)

    def only(self, lengths: set[float]) -> "PlateLoops":
        """The motions of those lengths, in a common time of their own."""
        fewer = copy.copy(self)
        fewer._set_lengths(lengths)
        return fewer

    def without(self, length: float) -> "PlateLoops":
        """The same pictures, but for the motions of that length."""
        fewer = copy.copy(self)
        fewer.lengths = self.lengths - {length}
        return fewer

    @contextmanager
    def posed(self, picture: int) -> Iterator[None]:
        """Holds each motion at its own moment, and all other keys as on the current frame."""
        if not self._motions:
            yield
            return
        with _frame_kept() as frame, ExitStack() as undo:
            driven = {block for motion in self._motions for block in motion.keyed}
            for block in (each for each in self._keyed if each not in driven):
                stop_playing(block, undo)
            for motion in self._motions:
                cycles = round(self._frames / motion.length) if motion.length in self.lengths else 0
                moment = motion.span[0] + picture * cycles % self.count / self.count * motion.length
                _go_to(moment)
                for block in motion.keyed:
                    stop_playing(block, undo)
                frame = moment if motion.is_timed else frame
            _go_to(frame)
            yield
