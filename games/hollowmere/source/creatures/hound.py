"""The master's deerhound, starved to the bone and still in its collar."""

import numpy as np

from kit.paint import Array, mix, shade
from kit.palette import BONE, BRASS, CRIMSON
from people.body import Figure
from people.motion import (
    Key,
    act,
    added,
    both,
    both_turned,
    cycle,
    gathering,
    on_toe,
    sudden,
    tread,
    wave_of,
)
from people.rig import FORELEG, LEG, Clip, Pose, make_rig

from .anatomy import TOOTH
from .sculpt import Sculpt
from .sculpt import Section as S
from .surface import Surface, ink, over, plain, soft

WALK_SPEED, RUN_SPEED = 0.9, 4.2  # m/s
HIDE = ("#161418", "#403c40", "#787068", "#b0a894", "#dcd4bc")
SHOULDER, ELBOW, WRIST = (0.1, -0.27, 0.62), (0.115, -0.17, 0.39), (0.095, -0.26, 0.11)
HIP, KNEE, HOCK = (0.08, 0.36, 0.64), (0.115, 0.23, 0.41), (0.1, 0.45, 0.21)
RIG = make_rig(
    [
        ("hips", None, (0, 0.25, 0.66)),
        ("chest", "hips", (0, 0.05, 0.66)),
        ("neck", "chest", (0, -0.3, 0.68)),
        ("head", "neck", (0, -0.52, 0.8)),
        ("jaw", "head", (0, -0.57, 0.75)),
        ("tail", "hips", (0, 0.45, 0.68)),
        ("arm.", "chest", SHOULDER),
        ("forearm.", "arm.", ELBOW),
        ("wrist.", "forearm.", WRIST),
        ("thigh.", "hips", HIP),
        ("shin.", "thigh.", KNEE),
        ("foot.", "shin.", HOCK),
    ],
    (FORELEG, LEG),
)


def _coat(s: Surface, tone: Array) -> Array:
    """Dark along the back, mangy, and raw in places."""
    saddle = 0.3 * np.clip((s.z - 0.6) * 7 + s.noise(0.08, seed=2), 0, 1) * (s.y > -0.38)
    hide = shade(HIDE, tone - saddle + 0.07 * s.noise(0.015) + 0.08 * s.noise(0.08))
    return mix(hide, shade(CRIMSON, tone * 0.5), (s.noise(0.07, seed=7) - 0.7) * 4)


def _trunk(s: Surface) -> Array:
    cage = np.clip(1.7 * soft(s.near((0.14, -0.07, 0.55), (0.2, 0.17, 0.16))), 0, 1)
    rib = np.sin((s.y + 0.3 * s.z) * 105)
    spine = (s.u > 0.93) * 0.3 * np.sin(s.y * 120)
    tone = (
        0.72
        + cage * (0.36 * rib - 0.04)
        + spine
        - 0.4 * soft(s.near((0.07, 0.2, 0.64), (0.1, 0.07, 0.07)))
    )
    flayed = (s.near((0.15, -0.05, 0.55), (0.1, 0.11, 0.09)) + 0.2 * s.noise(0.04) < 1) & (
        rib < 0.1
    )
    return ink(_coat(s, tone), flayed, CRIMSON[1])


def _limb(s: Surface) -> Array:
    return _coat(s, 0.76 + 0.14 * s.noise(0.02, 0.2) - 0.3 * (s.z < 0.04) * (s.x % 0.025 < 0.008))


def _skull(s: Surface) -> Array:
    socket = s.near((0.062, -0.645, 0.835), (0.04, 0.045, 0.026))
    head = shade(
        HIDE,
        0.88
        - 0.9 * soft(socket)
        + 0.16 * np.sin(s.y * 170) * (abs(s.y + 0.72) < 0.05) * (s.u > 0.6),
    )
    head = over(head, (s.u < 0.36) & (s.y < -0.6), shade(CRIMSON, 0.2 + s.u))
    return ink(head, (s.y < -0.822) & (s.z > 0.772), HIDE[0])


def _collar(s: Surface) -> Array:
    return ink(
        shade(CRIMSON, 0.7 + 0 * s.u), (s.u * 5 % 1 < 0.4) & (abs(s.v - 0.5) < 0.3), BRASS[4]
    )


def _head(sculpt: Sculpt) -> None:
    skull = (
        (-0.47, 0.81, 0, 0),
        (-0.52, 0.81, 0.078, 0.078),
        (-0.62, 0.81, 0.088, 0.072),
        (-0.69, 0.79, 0.048, 0.045),
        (-0.83, 0.775, 0.034, 0.032),
        (-0.85, 0.78, 0, 0),
    )
    sculpt.tube(
        [S((0, y, z), w, d, "head") for y, z, w, d in skull], _skull, 4, axis=(0, -1, 0), detail=1.8
    )
    jaw = (
        (-0.54, 0.74, 0.06, 0.04),
        (-0.68, 0.725, 0.042, 0.024),
        (-0.8, 0.725, 0.028, 0.016),
        (-0.815, 0.73, 0, 0),
    )
    sculpt.tube(
        [S((0, y, z), w, d, "jaw") for y, z, w, d in jaw],
        lambda s: ink(_limb(s), s.u > 0.55, CRIMSON[2]),
        2,
        axis=(0, -1, 0),
    )
    for x, y, length in ((0.026, -0.805, 0.06), (0.033, -0.75, 0.04), (0.038, -0.7, 0.04)):
        sculpt.spike([(x, y, 0.765), (x, y, 0.765 - length)], 0.012, "head", TOOTH)
    for x, y, length in ((0.02, -0.78, 0.045), (0.028, -0.725, 0.03)):
        sculpt.spike([(x, y, 0.728), (x, y, 0.728 + length)], 0.01, "jaw", TOOTH)
    sculpt.bead(
        (0.058, -0.652, 0.835), (0.017, 0.022, 0.013), "head", plain(("#ffd040", "#fff0a0"), 0.5)
    )
    sculpt.spike(
        [(0.055, -0.55, 0.85), (0.085, -0.51, 0.92), (0.1, -0.43, 0.99)],
        0.036,
        "head",
        plain(HIDE, 0.6, 0.35),
    )
    sculpt.tube(
        [S((0, -0.4, 0.735), 0.088, 0.105, "neck"), S((0, -0.45, 0.765), 0.082, 0.096, "neck")],
        _collar,
        4,
        detail=1.4,
    )


def figure() -> Figure:
    sculpt = Sculpt("hound", RIG)
    trunk = [
        S((0, 0.48, 0.65), 0, 0, "hips"),
        S((0, 0.38, 0.655), 0.105, 0.095, "hips"),
        S((0, 0.2, 0.69), 0.058, 0.068, "hips"),
        S((0, 0.04, 0.62), 0.125, 0.15, "hips chest chest"),
        S((0, -0.14, 0.575), 0.15, 0.2, "chest"),
        S((0, -0.3, 0.63), 0.115, 0.16, "chest"),
        S((0, -0.41, 0.735), 0.068, 0.09, "neck"),
        S((0, -0.55, 0.8), 0.06, 0.07, "head"),
    ]
    sculpt.tube(trunk, _trunk, 4, detail=1.3)
    _head(sculpt)
    foreleg = [
        S((0.095, -0.3, 0), 0.042, 0.07, "wrist."),
        S((0.095, -0.275, 0.045), 0.03, 0.036, "wrist."),
        S(WRIST, 0.024, 0.027, "forearm. wrist."),
        S(ELBOW, 0.034, 0.048, "arm. forearm."),
        S((0.115, -0.26, 0.58), 0.048, 0.085, "arm."),
        S((0.06, -0.22, 0.78), 0, 0, "chest"),
    ]
    hind_leg = [
        S((0.1, 0.39, 0), 0.04, 0.068, "foot."),
        S((0.1, 0.42, 0.045), 0.026, 0.03, "foot."),
        S(HOCK, 0.024, 0.036, "shin. foot."),
        S(KNEE, 0.036, 0.062, "thigh. shin."),
        S((0.095, 0.35, 0.61), 0.052, 0.11, "thigh."),
        S((0.06, 0.34, 0.77), 0, 0, "hips"),
    ]
    for leg in (foreleg, hind_leg):
        sculpt.tube(leg, _limb, 5, axis=(0, 0, 1))
    sculpt.spike(
        [(0, 0.43, 0.69), (0, 0.58, 0.62), (0, 0.68, 0.46), (0, 0.82, 0.42)],
        0.025,
        "tail",
        plain(HIDE, 0.7),
    )
    for y, z, bones in (
        (-0.16, 0.76, "chest"),
        (-0.07, 0.755, "chest"),
        (0.02, 0.755, "chest"),
        (0.12, 0.745, "hips"),
        (0.22, 0.745, "hips"),
    ):
        sculpt.spike(
            [(0, y, z), (0, y + 0.025, z + 0.055)],
            0.026,
            bones,
            plain(BONE, 0.7, 0.95),
            mirror=False,
        )
    return sculpt.figure()


STANCE: Pose = {
    "shift": (0, 0, -0.04),
    "chest": (4, 0, 0),
    "neck": (24, 0, 0),
    "head": (-24, 0, 0),
    "jaw": (16, 0, 0),
    "paw.L": (0.03, -0.06, 0),
    "paw.R": (-0.03, 0.04, 0),
    "step.L": (0.02, 0.08, 0),
    "step.R": (-0.02, -0.04, 0),
}


def _idle(phase: float) -> Pose:
    pant = wave_of(3 * phase)
    moves = {
        "shift": (0, 0.012 * wave_of(phase), 0.005 * pant),
        "neck": (2 * pant, 0, 12 * wave_of(phase)),
        "jaw": (6 * pant, 0, 0),
        "tail": (0, 0, 12 * wave_of(phase, 0.2)),
    }
    return added(STANCE, moves)


def _paws(phase: float, stride: float, stance: float, lift: float, lags: tuple[float, ...]) -> Pose:
    pose = {}
    for limb, lag in zip(RIG.limbs, lags):
        offset, height = tread(phase - lag, stride, stance, lift)
        pitch = 70 * height + 60 * max(offset.y, 0)
        toe = (0, -0.1, -RIG.bones[limb.end].rest.z)
        pose[limb.channel], pose[limb.end] = offset + on_toe(pitch, toe), (pitch, 0, 0)
    return pose


def _walk(phase: float) -> Pose:
    moves = {
        "shift": (0, 0, -0.015 + 0.01 * wave_of(2 * phase)),
        "hips": (0, 3 * wave_of(phase), 5 * wave_of(phase, 0.1)),
        "chest": (0, -6 * wave_of(phase), -9 * wave_of(phase, 0.1)),
        "neck": (6 + 3 * wave_of(2 * phase, 0.1), 0, 5 * wave_of(phase, 0.1)),
        "head": (-6, 0, 0),
        "tail": (0, 0, 14 * wave_of(phase, 0.3)),
    }
    return {
        **added(STANCE, moves),
        **_paws(phase, WALK_SPEED * 0.75, 0.62, 0.03, (0, 0.5, 0.65, 0.15)),
    }


def _run(phase: float) -> Pose:
    """A gallop: the back bunches as the hind legs come under it."""
    bunch = wave_of(phase, 0.12)
    moves = {
        "shift": (0, -0.04 * bunch, -0.04 + 0.03 * wave_of(phase, 0.6)),
        "hips": (-14 * bunch, 0, 0),
        "chest": (18 * bunch + 8 * wave_of(phase, -0.2), 0, 0),
        "neck": (-8 * wave_of(phase, -0.1), 0, 0),
        "jaw": (12 + 8 * bunch, 0, 0),
        "tail": (40 + 20 * wave_of(phase, 0.3), 0, 0),
    }
    return {
        **added(STANCE, moves),
        **_paws(phase, RUN_SPEED * 0.5, 0.25, 0.1, (0, 1 / 12, 0.5, 7 / 12)),
    }


def _attack() -> Clip:
    crouched = {
        "shift": (0, 0.14, -0.2),
        "chest": (12, 0, 0),
        "neck": (14, 0, 0),
        "head": (-34, 0, 0),
        "jaw": (26, 0, 0),
        "tail": (50, 0, 0),
    }
    rising = {
        "shift": (0, -0.14, 0.02),
        "hips": (-30, 0, 0),
        "chest": (-4, 0, 0),
        "head": (-6, 0, 0),
        "jaw": (44, 0, 0),
        **both("paw", (0, -0.2, 0.42)),
        **both_turned("wrist", (50, 0, 0)),
        "tail": (40, 0, 0),
    }
    flying = {
        **rising,
        "shift": (0, -0.4, 0.3),
        "hips": (-22, 0, 0),
        "head": (-14, 0, 0),
        "jaw": (54, 0, 0),
        **both("paw", (0.03, -0.75, 0.8)),
        **both("step", (0.02, -0.08, 0.32)),
        **both_turned("wrist", (-50, 0, 0)),
        **both_turned("foot", (70, 0, 0)),
    }
    biting = {
        **flying,
        "shift": (0, -0.46, 0.32),
        "hips": (-12, 0, 0),
        "head": (0, 20, 0),
        "jaw": (0, 0, 0),
        **both("paw", (0.03, -0.75, 0.6)),
    }
    landed = {
        "shift": (0, -0.34, -0.1),
        "hips": (6, 0, 0),
        "chest": (6, 0, 0),
        **both("paw", (0.03, -0.42, 0)),
        **both("step", (0.02, -0.3, 0)),
    }
    keys = [
        Key(0.35, crouched),
        Key(0.5, rising, gathering),
        Key(0.625, flying, sudden),
        Key(0.69, biting),
    ]
    return act(STANCE, [*keys, Key(0.94, landed, gathering), Key(1.25, {})], strike=0.69)


FLINCH: Pose = {
    "shift": (0.05, 0.1, -0.08),
    "hips": (0, 10, -10),
    "chest": (-6, 0, 24),
    "neck": (-16, 0, 20),
    "head": (-20, 20, 0),
    "jaw": (40, 0, 0),
    "tail": (-30, 0, 0),
}


def _die() -> Clip:
    buckled = {
        "shift": (0.04, 0, -0.16),
        "hips": (14, 20, 0),
        "chest": (10, 10, 0),
        "neck": (-10, 0, 0),
        "jaw": (34, 0, 0),
    }
    lying = {
        "shift": (0.25, 0, -0.54),
        "hips": (0, 86, 0),
        "chest": (0, 0, 0),
        "neck": (14, 0, 8),
        "head": (-10, 0, 0),
        "jaw": (26, 0, 0),
        "tail": (10, 0, -14),
        "paw.L": (-0.36, -0.12, -0.07),
        "paw.R": (-0.12, 0.1, -0.02),
        "step.L": (-0.28, 0.06, -0.17),
        "step.R": (-0.05, -0.12, -0.1),
        **{end: (25, 84, 0) for end in ("wrist.L", "wrist.R", "foot.L", "foot.R")},
    }
    kicking = {
        **lying,
        "neck": (-6, 0, -16),
        "paw.R": (-0.12, -0.14, 0.16),
        "step.R": (-0.08, 0.18, 0.06),
    }
    keys = [Key(0.12, FLINCH, sudden), Key(0.38, buckled), Key(0.62, lying, gathering)]
    return act(STANCE, [*keys, Key(0.85, kicking, sudden), Key(1.25, lying)], fall=0.62)


def clips() -> dict[str, Clip]:
    return {
        "idle": cycle(1.5, _idle),
        "walk": cycle(0.75, _walk, (0, 0.5)),
        "run": cycle(0.5, _run, (0, 0.5)),
        "attack": _attack(),
        "hurt": act(STANCE, [Key(0.08, FLINCH, sudden), Key(0.375, {})]),
        "die": _die(),
    }
