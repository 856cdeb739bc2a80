"""Clips made of key poses, and feet that stay where they are put."""

import math
from typing import Callable, Mapping, NamedTuple, Sequence

from mathutils import Vector

from .rig import SIDES, ZERO, Build, Clip, Pose, Triple, turn

STANCE = 0.6  # the fraction of a stride for which a foot is down
HEEL, TOE = 0.06, -0.15  # metres along Y from the ankle
# Seconds by which loose parts trail the body.
LAG = {"head": 0.04, "cloak": 0.12, "tail": 0.1, "fin": 0.2, "rope": 0.15}


def added(*poses: Pose) -> Pose:
    names = {name for pose in poses for name in pose}
    return {n: sum((Vector(pose.get(n, ZERO)) for pose in poses), Vector()) for n in names}


def wave_of(phase: float, lag: float = 0) -> float:
    return math.sin(math.tau * (phase - lag))


def smooth(t: float) -> float:
    return 0.5 - 0.5 * math.cos(math.pi * t)


def gathering(t: float) -> float:
    """A blow or a fall: fastest as it lands."""
    return t * t


def sudden(t: float) -> float:
    """A flinch or a rebound: fastest as it starts."""
    return 1 - (1 - t) ** 2


class Key(NamedTuple):
    time: float
    pose: Pose  # the channels that differ from the stance
    ease: Callable[[float], float] = smooth  # on the way to this key


def _blend(name: str, before: Vector, after: Vector, share: float) -> Vector:
    value = before.lerp(after, share)
    if name.startswith("reach."):  # a hand swings round the shoulder, not through it
        return value.normalized() * (before.length + (after.length - before.length) * share)
    if name.startswith(("step.", "paw.")):  # a foot is lifted to a new place
        value.z += min((after - before).xy.length * 0.25, 0.15) * math.sin(math.pi * share)
    return value


def act(stance: Pose, keys: Sequence[Key], **events: float) -> Clip:
    """From `stance` through the keys. It lasts until the last of them."""
    timeline, seconds = [Key(0, {}), *keys], keys[-1].time
    names = {*stance, *(name for key in keys for name in key.pose)}

    def channel(name: str, time: float) -> Vector:
        time = max(time - min(LAG.get(name, 0), (seconds - time) / 2), 0)
        first, second = next(
            (pair for pair in zip(timeline, keys) if time <= pair[1].time), timeline[-2:]
        )
        share = second.ease(min((time - first.time) / (second.time - first.time), 1))
        before, after = (Vector(k.pose.get(name, stance.get(name, ZERO))) for k in (first, second))
        return _blend(name, before, after, share)

    timed = {name: (time,) for name, time in events.items()}
    return Clip(seconds, lambda time: {name: channel(name, time) for name in names}, False, timed)


def cycle(seconds: float, pose: Callable[[float], Pose], steps: Sequence[float] = ()) -> Clip:
    """A loop. `pose` takes a phase from 0 to 1, and `steps` are the phases at which feet land."""
    events: Mapping[str, Sequence[float]] = {"step": [s * seconds for s in steps]} if steps else {}
    return Clip(seconds, lambda time: pose(time / seconds % 1), True, events)


def both(channel: str, left: Triple) -> Pose:
    """An offset for the left side, and its mirror image."""
    return {f"{channel}.L": left, f"{channel}.R": (-left[0], left[1], left[2])}


def both_turned(channel: str, left: Triple) -> Pose:
    """Angles for the left side, and their mirror image."""
    return {f"{channel}.L": left, f"{channel}.R": (left[0], -left[1], -left[2])}


def swollen(bone: str, fraction: float) -> Pose:
    return {f"swell.{bone}": (fraction, fraction, fraction)}


def tread(phase: float, stride: float, stance: float, lift: float) -> tuple[Vector, float]:
    """A foot's offset, and how high in its swing it is, from 0 to 1.

    It lands at phase 0 and is down until `stance`, while the body goes `stride` metres a cycle.
    """
    phase, travel = phase % 1, stride * stance
    if phase <= stance:
        return Vector((0, travel * (phase / stance - 0.5), 0)), 0
    swing = (phase - stance) / (1 - stance)
    height = math.sin(math.pi * swing)
    return Vector((0, travel * (0.5 - smooth(swing)), lift * height)), height


def on_toe(pitch: float, toe: Triple) -> Vector:
    """The ankle's offset when the foot tips about its toe, which is at `toe` from the ankle."""
    return Vector(toe) - turn((pitch, 0, 0)) @ Vector(toe)


def _footfall(phase: float, travel: float, ankle_height: float) -> tuple[Triple, float]:
    """The ankle's offset and the foot's pitch: it lands on the heel and rolls off the toe."""
    pitch_keys = ((0, -16), (0.12, 0), (0.38, 0), (STANCE, 34), (0.7, 38), (1, -16))
    (start, low), (end, high) = next(k for k in zip(pitch_keys, pitch_keys[1:]) if phase < k[1][0])
    pitch = low + (high - low) * (phase - start) / (end - start)
    along, lift = travel * (phase / STANCE - 0.45), 0.0
    if phase > STANCE:
        swing = (phase - STANCE) / (1 - STANCE)
        along = travel * (0.05 + 0.5 * math.cos(math.pi * swing))
        lift = 0.05 * math.sin(math.pi * swing)
    lever = Vector((0, -(TOE if pitch > 0 else HEEL), ankle_height))
    return turn((pitch, 0, 0)) @ lever - lever + Vector((0, along, lift)), pitch


def walking_feet(build: Build, phase: float, stride: float) -> Pose:
    """Heel and toe, left foot first, going `stride` metres in two steps."""
    pose = {}
    for side, sign in SIDES:
        step, pitch = _footfall((phase + (sign < 0) / 2) % 1, stride * STANCE, build.ankle[2])
        pose.update({f"step.{side}": step, f"foot.{side}": (pitch, 0, 0)})
    return pose


def limping_feet(build: Build, phase: float, stride: float) -> Pose:
    """The left foot walks; the right is turned out, takes weight briefly, and is trailed."""
    step, height = tread(phase - 0.55, stride, 0.55, 0.015)
    trailed = step + on_toe(28 * height, (0, -0.16, -build.ankle[2])) + Vector((-0.04, 0.06, 0))
    return {
        **walking_feet(build, phase, stride),
        "step.R": trailed,
        "foot.R": (28 * height, 0, -30),
    }
