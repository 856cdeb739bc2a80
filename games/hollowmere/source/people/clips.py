"""The villagers' clips. They gesture with the left hand, so that the right can carry a lantern."""

import math
from typing import Sequence

from mathutils import Vector

from .motion import added, smooth, walking_feet, wave_of
from .rig import ZERO, Build, Clip, Pose, Triple

WALK_SPEED = 1.0  # m/s: moved at this speed, a walker's planted foot stays still
# Seconds by which a part trails the body, which gives every move its follow-through.
LAG = {"chest": 0.04, "head": 0.1, "forearm": 0.07, "wrist": 0.15, "cloak": 0.2, "plumb": 0.2}

AT_EASE: Pose = {
    "shift": (0, 0, -0.012),
    "step.L": (0.015, -0.03, 0),
    "step.R": (-0.015, 0.02, 0),
    "foot.L": (0, 0, 12),
    "foot.R": (0, 0, -14),
    "arm.L": (4, 1, 0),
    "forearm.L": (-18, 0, -15),
    "arm.R": (2, 3, -12),
    "forearm.R": (-42, 0, 0),
    "wrist.R": (12, 0, 0),
    "plumb.hand.R": ZERO,
}


def _keyed(seconds: float, keys: Sequence[tuple[float, Pose]]) -> Clip:
    """Ease from AT_EASE through timed offsets from it, and back."""
    timeline: list[tuple[float, Pose]] = [(0, {}), *keys, (seconds - max(LAG.values()), {})]

    def channel(name: str, time: float) -> Triple:
        time -= LAG.get(name.split(".")[0], 0)
        for (start, before), (end, after) in zip(timeline, timeline[1:]):
            if start <= time < end:
                eased = smooth((time - start) / (end - start))
                return Vector(before.get(name, ZERO)).lerp(after.get(name, ZERO), eased)
        return ZERO

    names = {name for _, pose in keys for name in pose}
    return Clip(seconds, lambda time: added(AT_EASE, {n: channel(n, time) for n in names}))


def _idle(time: float) -> Pose:
    """Two breaths while the weight goes from foot to foot."""
    phase = time / 6
    lean, breath = math.tanh(1.8 * wave_of(phase)), wave_of(2 * phase)
    glance = math.tanh(3 * wave_of(phase)) * (1 - math.cos(math.tau * phase)) / 2
    sway = {
        "shift": (0.03 * lean, 0, 0.004 * breath - 0.004 * lean**2),
        "hips": (0, -3 * lean, 2 * lean),
        "chest": (-2 * breath, 4 * lean, 0),
        "head": (2 * wave_of(2 * phase, 0.1), -2 * lean, 14 * glance),
        "arm.L": (2 * breath, -2 * breath - 2 * lean, 0),
        "arm.R": (2 * breath, 2 * breath - 2 * lean, 0),
        "cloak": (2 * wave_of(2 * phase, 0.2), 2 * wave_of(phase, 0.15), 0),
        "plumb.hand.R": (4 * wave_of(4 * phase), 3 * wave_of(3 * phase), 0),
    }
    return added(AT_EASE, sway)


def _arm(upper: Triple, elbow: float, twist: float = 0, wrist: Triple = ZERO) -> Pose:
    return {"arm.L": upper, "forearm.L": (-elbow, 0, twist), "wrist.L": wrist}


def _lean(sideways: float, bow: float, twist: float, head: Triple) -> Pose:
    """The hips move against the chest, so that the weight stays over the feet."""
    return {
        "shift": (sideways, bow * 0.0022, -abs(sideways) * 0.3 - abs(bow) * 0.0006),
        "hips": (bow * 0.55, -sideways * 90, twist * 0.3),
        "chest": (bow * 0.45, sideways * 130, twist * 0.7),
        "head": head,
        "cloak": (max(-bow, 0) - max(bow, 0) * 0.1, 0, -twist * 0.3),
        "plumb.hand.R": (bow * 0.2, sideways * 200, 0),
    }


def _talk() -> Clip:
    return _keyed(
        4,
        [
            (0.45, {**_arm((-14, -8, 0), 78, 50), **_lean(0.01, -3, -4, (-6, 3, 4))}),
            (0.8, {**_arm((-22, -10, 28), 48, 85), **_lean(0.02, 5, -8, (7, 0, 6))}),
            (1.2, {**_arm((-16, -8, 15), 68, 70), **_lean(0.02, 1, -5, (-4, -4, 3))}),
            (1.5, {**_arm((-20, -16, 42), 50, 90), **_lean(0.02, 4, 2, (6, -5, -3))}),
            (2.2, {**_arm((-20, -14, -48), 100, 10), **_lean(-0.02, -3, 4, (-5, 5, -9))}),
            (2.6, {**_arm((-18, -14, -50), 96, 10), **_lean(-0.02, 2, 4, (8, 4, 2))}),
            (3.1, {**_arm((-20, -8, 20), 52, 80), **_lean(0, 4, -5, (-2, 0, 4))}),
        ],
    )


def _wave() -> Clip:
    body = _lean(-0.025, -4, 6, (-4, 8, -4))
    inwards = {**_arm((-28, -68, 70), 88, 15, (-16, 0, 0)), **body}
    outwards = {**_arm((-28, -62, 70), 42, 15, (16, 0, 0)), **body}
    wind_up = {**_arm((8, 0, 0), 12), **_lean(0.01, 4, -3, (4, 0, 0))}
    swings = [(0.6 + 0.24 * i, outwards if i % 2 else inwards) for i in range(5)]
    return _keyed(2.6, [(0.18, wind_up), *swings, (2.1, _arm((7, 2, 0), -4))])


def _point() -> Clip:
    gather = {**_arm((-22, -16, -25), 108, 0, (-20, 0, 0)), **_lean(-0.02, -5, 14, (0, 0, -6))}
    thrust = {**_arm((-102, 0, 0), -16, -50), **_lean(0.03, 8, -20, (-7, 0, 18))}
    hold = {**_arm((-94, 0, 0), -10, -50), **_lean(0.025, 5, -15, (-4, 0, 14))}
    drop = _arm((9, 0, 0), 4)
    return _keyed(2.8, [(0.42, gather), (0.72, thrust), (0.95, hold), (1.7, hold), (2.3, drop)])


def _bow() -> Clip:
    def bent(degrees: float) -> Pose:
        heart = _arm((-26, -14, -62), 88, 10)
        return {**heart, **_lean(0, degrees, 0, (degrees * 0.4, 0, 0)), "arm.R": (-6, 14, 0)}

    rise = _lean(0, -4, 0, (-3, 0, 0))
    dips = [(0.4, bent(-6)), (1, bent(50)), (1.25, bent(45)), (1.6, bent(46))]
    return _keyed(3, [*dips, (2.4, rise)])


def _walk(build: Build, seconds: float) -> Clip:
    """Two steps on the spot."""

    def pose(time: float) -> Pose:
        phase = time / seconds
        swing, bob = wave_of(phase, -0.25), wave_of(2 * phase, 0.3)
        channels = {
            "shift": (0.022 * wave_of(phase, 0.05), 0, -0.02 + 0.017 * bob),
            "hips": (2, -2 * wave_of(phase), -7 * swing),
            "chest": (2 - bob, 3 * wave_of(phase), 12 * swing),
            "head": (-3 + 1.5 * wave_of(2 * phase, 0.2), 0, -5 * swing),
            "arm.L": (22 * swing, 0, 0),
            "forearm.L": (-24 + 14 * wave_of(phase, -0.15), 0, -15),
            "arm.R": (-9 * swing, 4, -12),
            "forearm.R": (-42 - 5 * wave_of(phase, -0.15), 0, 0),
            "cloak": (14 + 5 * wave_of(2 * phase, 0.1), 3 * wave_of(phase, 0.2), -6 * swing),
            "plumb.hand.R": (11 * wave_of(phase, 0.45), 0, 0),
        }
        return {**channels, **walking_feet(build, phase, WALK_SPEED * seconds)}

    return Clip(seconds, pose, True, {"step": (0, seconds / 2)})


def _expressive(clip: Clip, speaks: bool) -> Clip:
    """Blinks, and a mouth that moves in syllables. See `Body.shutter`."""

    def pose(time: float) -> Pose:
        blinking = 1.02 < time % 3.4 < 1.17
        voiced = speaks and 0.2 < time < clip.seconds - 0.5
        syllable = voiced * max(wave_of(time * 3.6) + 0.5 * wave_of(time * 1.3), 0)
        face = {
            "swell.lids": (0, 0, 23 * blinking),
            "swell.mouth": (0, 0, 7 * syllable),
            "move.beard": (0, 0, -0.008 * syllable),
        }
        return {**clip.pose(time), **face}

    return clip._replace(pose=pose)


def villager_clips(build: Build, stride_seconds: float) -> dict[str, Clip]:
    gestures = {"talk": _talk(), "wave": _wave(), "point": _point(), "bow": _bow()}
    return {
        "idle": _expressive(Clip(6, _idle, True), speaks=False),
        **{name: _expressive(clip, speaks=name != "bow") for name, clip in gestures.items()},
        "walk": _walk(build, stride_seconds),
    }
