"""The manor's footman, dried to parchment inside his livery."""

import numpy as np

from kit.paint import Array, mix, shade
from kit.palette import CRIMSON, IRON
from people import rig
from people.body import Figure
from people.motion import (
    Key,
    act,
    added,
    both,
    both_turned,
    cycle,
    gathering,
    limping_feet,
    sudden,
    wave_of,
)
from people.rig import Build, Clip, Pose

from .anatomy import claws, shoes
from .sculpt import Sculpt
from .sculpt import Section as S
from .surface import Surface, ink, over, plain, soft

WALK_SPEED, RUN_SPEED = 0.55, 1.1  # m/s
BUILD = Build(
    hips=1.0,
    chest=1.16,
    neck=1.53,
    shoulder=(0.2, 0.01, 1.44),
    elbow=(0.26, 0.04, 1.15),
    wrist=(0.3, 0.01, 0.87),
    hip=(0.09, 0, 0.94),
    knee=(0.1, -0.03, 0.52),
    ankle=(0.1, 0.01, 0.1),
)
RIG = rig.skeleton(BUILD, [("jaw", "head", (0, 0, 1.62))])
SKIN = ("#241c18", "#5c5038", "#9c9068", "#d0c8a0")
LIVERY = ("#101c14", "#284430", "#4c7450", "#8ca878")
LINEN = ("#443c34", "#98907c", "#e0d8c0")
DARK, BRAID = "#140e10", "#a88c48"


def _parched(s: Surface) -> Array:
    return shade(SKIN, 0.85 + 0.12 * s.noise(0.02) - 0.25 * (s.cells(0.035)[1] < 0.1))


def _face(s: Surface) -> Array:
    socket, mouth = s.oval(0.038, 1.672, 0.027, 0.021, -0.2), s.oval(0, 1.57, 0.034, 0.034)
    hollows = 0.5 * soft(socket / 1.3) + 0.55 * soft(s.oval(0.064, 1.6, 0.018, 0.035))
    face = _parched(s) * (1.12 - hollows)[..., None]
    face = ink(
        mix(face, shade(CRIMSON, 0.25 + 0 * mouth), soft(mouth / 1.4) * 1.4),
        (socket < 1) | (mouth < 1),
        DARK,
    )
    teeth = (mouth < 1) & (abs(s.z - 1.57) > 0.018) & (s.x % 0.013 > 0.003)
    return ink(face, teeth | (s.oval(0.038, 1.671, 0.012, 0.009) < 1), LINEN[2])


def _wig(s: Surface) -> Array:
    return shade(LINEN, 0.78 + 0.2 * np.sin(s.u * 45) + 0.1 * s.noise(0.03))


def _cloth(s: Surface) -> Array:
    cloth = shade(LIVERY, 0.62 + 0.24 * s.noise(0.04, 0.25))
    return mix(
        cloth,
        shade(SKIN, 0.6 + 0 * s.z),
        0.6 * s.noise(0.05, 0.2, 3) - 0.1 + np.maximum(0.8 - s.z, 0) * 2,
    )


def _coat(s: Surface) -> Array:
    """Cut away over a red waistcoat, and frogged with gold."""
    front, edge = s.y < 0, s.x - np.interp(s.z, (0.95, 1.25, 1.45), (0.1, 0.05, 0.07))
    waistcoat = shade(CRIMSON, 0.5 + 0.15 * s.noise(0.06, 0.02))
    waistcoat = ink(waistcoat, (s.x < 0.012) & (s.z % 0.05 < 0.022), BRAID)
    frogs = (edge < 0.07) & (s.z % 0.075 < 0.02) & (s.z > 1.1) & (s.z < 1.42)
    coat = ink(_cloth(s), front & ((edge < 0.016) | frogs), BRAID)
    coat = ink(coat, s.near((0.05, 0.1, 1.08), (0.016, 0.06, 0.016)) < 1, BRAID)
    ribs = shade(SKIN, 0.5 + 0.45 * np.sin((s.z + 0.3 * s.x) * 150))
    torn = s.near((0.12, 0.09, 1.27), (0.06, 0.08, 0.1)) + 0.25 * s.noise(0.025) < 1
    return over(over(coat, front & (edge < 0), waistcoat), torn, ribs)


def _tails(s: Surface) -> Array:
    return ink(ink(_cloth(s), (s.u < 0.07) | (s.v < 0.06) | (s.u > 0.92), BRAID), s.u > 0.97, DARK)


def _sleeve(s: Surface) -> Array:
    cuffed = over(_cloth(s), s.z < 1.04, shade(CRIMSON, 0.5 + 0.1 * s.noise(0.03)))
    return ink(cuffed, (abs(s.z - 1.04) < 0.012) | (s.z > 1.44), BRAID)


def _leg(s: Surface) -> Array:
    stocking = shade(LINEN, 0.85 + 0.2 * s.noise(0.1, 0.02))
    stocking = over(stocking, s.noise(0.05, 0.1, 2) > 0.6, shade(SKIN, 0.4 + 0 * s.z))
    leg = over(stocking, s.z > 0.48, shade(SKIN, 0.55 + 0.18 * s.noise(0.04, 0.15)))
    return ink(leg, abs(s.z - 0.48) < 0.012, BRAID)


def _shoe(s: Surface) -> Array:
    return ink(
        shade(IRON, 0.2 + 2 * s.z), s.near((0.1, -0.11, 0.08), (0.03, 0.03, 0.04)) < 1, BRAID
    )


def _head(sculpt: Sculpt) -> None:
    face = [
        S((0, -0.065, 1.505), 0.028, 0.035, "jaw"),
        S((0, -0.035, 1.54), 0.055, 0.072, "jaw"),
        S((0, -0.02, 1.6), 0.064, 0.092, "head"),
        S((0, -0.01, 1.645), 0.088, 0.1, "head"),
        S((0, -0.01, 1.71), 0.084, 0.108, "head"),
        S((0, 0, 1.78), 0.06, 0.08, "head"),
    ]
    sculpt.tube(face, _face, 4, axis=(0, 0, 1), detail=2.8)
    sculpt.spike([(0, -0.1, 1.66), (0, -0.145, 1.625)], 0.018, "head", _parched)
    wig = [
        S((0, 0.01, 1.6), 0.09, 0.1, "head", 90),
        S((0, 0, 1.72), 0.1, 0.12, "head", 55),
        S((0, -0.005, 1.765), 0.092, 0.12, "head"),
        S((0, 0, 1.815), 0.06, 0.085, "head"),
        S((0, 0, 1.825), 0, 0, "head"),
    ]
    sculpt.tube(wig, _wig, 4, axis=(0, 0, 1), detail=1.3)
    for x, z in ((0.108, 1.7), (0.105, 1.645)):
        curl = [
            S((x, y, z), r, r, "head")
            for y, r in ((0.08, 0), (0.06, 0.03), (-0.04, 0.03), (-0.05, 0))
        ]
        sculpt.tube(curl, _wig, 4)
    sculpt.spike([(0, 0.09, 1.66), (0, 0.14, 1.56), (0, 0.14, 1.38)], 0.035, "head", _wig)
    sculpt.tube(
        [S((0, 0.01, 1.47), 0.06, 0.06, "chest"), S((0, 0.01, 1.6), 0.04, 0.04, "head")],
        plain(LINEN, 0.9, 0.4),
        2,
    )
    sculpt.bead((0, -0.1, 1.42), (0.055, 0.045, 0.1), "chest", plain(LINEN, 0.95, grain=0.015))


def figure() -> Figure:
    sculpt = Sculpt("servant", RIG)
    _head(sculpt)
    coat = [
        S((0, 0, 0.9), 0.155, 0.11, "hips"),
        S((0, 0, 1.12), 0.125, 0.09, "hips chest"),
        S((0, 0, 1.32), 0.175, 0.125, "chest"),
        S((0, 0.015, 1.455), 0.215, 0.095, "chest"),
        S((0, 0.01, 1.51), 0.05, 0.05, "chest"),
    ]
    sculpt.tube(coat, _coat, 4, axis=(0, 0, 1), detail=1.4)
    tails = [
        S((0, 0.06, 0.5), 0.2, 0.17, "hips thigh.", 105),
        S((0, 0.01, 0.84), 0.205, 0.15, "hips hips thigh.", 62),
        S((0, 0, 1.08), 0.14, 0.1, "hips", 45),
    ]
    sculpt.tube(tails, _tails, 3, axis=(0, 0, 1))
    sleeve = [
        S((0.295, 0.015, 0.95), 0, 0, "forearm."),
        S((0.295, 0.015, 0.92), 0.06, 0.07, "forearm."),
        S((0.275, 0.03, 1.05), 0.045, 0.048, "forearm."),
        S(BUILD.elbow, 0.046, 0.05, "arm. forearm."),
        S((0.21, 0.01, 1.44), 0.058, 0.062, "arm."),
        S((0.15, 0.01, 1.485), 0, 0, "arm. chest"),
    ]
    sculpt.tube(sleeve, _sleeve, 5, axis=(0, 0, 1))
    sculpt.tube(
        [
            S(BUILD.wrist, 0.02, 0.024, "wrist. forearm."),
            S((0.295, 0.015, 0.96), 0.02, 0.024, "forearm."),
        ],
        _parched,
        3,
    )
    leg = [
        S(BUILD.ankle, 0.03, 0.036, "shin. foot."),
        S((0.1, 0, 0.38), 0.048, 0.055, "shin."),
        S(BUILD.knee, 0.052, 0.056, "thigh. shin."),
        S((0.085, 0, 0.93), 0.08, 0.09, "thigh."),
    ]
    sculpt.tube(leg, _leg, 5)
    claws(sculpt, BUILD, plain(SKIN, 0.95), 1.1)
    shoes(sculpt, BUILD, _shoe, 0.052, 0.115)
    return sculpt.figure()


STANCE: Pose = {
    "shift": (0.02, 0.02, -0.05),
    "hips": (2, -4, -8),
    "chest": (16, 12, 4),
    "head": (-10, 14, 6),
    "jaw": (6, 0, 0),
    "step.L": (0.02, -0.08, 0),
    "step.R": (-0.05, 0.1, 0),
    "foot.R": (0, 0, -30),
    "reach.L": (0.03, -0.06, -0.56),
    "reach.R": (-0.03, -0.26, -0.34),
    **both_turned("wrist", (20, 0, -60)),
}


def _idle(phase: float) -> Pose:
    moves = {
        "shift": (0.03 * wave_of(phase), 0.02 * wave_of(phase, 0.25), 0),
        "chest": (4 * wave_of(phase, 0.3), 4 * wave_of(phase, 0.1), 0),
        "head": (8 * wave_of(phase, 0.4), 10 * wave_of(phase, 0.2), 0),
        "jaw": (6 * wave_of(2 * phase), 0, 0),
        "reach.L": (0.04 * wave_of(phase, 0.25), 0, 0),
    }
    return added(STANCE, moves)


def _gait(seconds: float, speed: float, hunger: float) -> Clip:
    """He falls onto his good leg and hauls the other after it, with his hands out."""

    def pose(phase: float) -> Pose:
        lurch, swing = wave_of(phase, -0.1), wave_of(phase, -0.25)
        moves = {
            "shift": (
                0.045 * wave_of(phase, 0.05),
                -0.04 * lurch,
                0.018 * wave_of(2 * phase, 0.3) - 0.02 * hunger,
            ),
            "hips": (8 * hunger, 4 * wave_of(phase), -8 * swing),
            "chest": (8 * lurch, 7 * wave_of(phase, 0.1) - 6, 10 * swing),
            "head": (9 * wave_of(phase, 0.08) - 14 * hunger, 10 * wave_of(phase, 0.25), 0),
            "jaw": (10 * hunger + 5 * lurch, 0, 0),
            "reach.L": (0, 0.1 * swing - 0.44 * hunger, 0.46 * hunger),
            "reach.R": (0, -0.24, 0.26 + 0.06 * wave_of(phase, 0.45)),
        }
        return {**added(STANCE, moves), **limping_feet(BUILD, phase, speed * seconds)}

    return cycle(seconds, pose, (0, 0.55))


CLUTCHING: Pose = {
    **STANCE,
    "shift": (0, -0.06, -0.07),
    "hips": (6, 0, 0),
    "chest": (14, 0, 0),
    "head": (-4, 22, -10),
    "jaw": (10, 0, 0),
    "step.L": (0.02, -0.26, 0),
    **both("reach", (0.03, -0.36, 0.02)),
}


def _attack() -> Clip:
    reared = {
        "shift": (0, 0.1, -0.04),
        "hips": (-4, 0, 0),
        "chest": (-14, 0, 0),
        "head": (-8, -8, 0),
        "jaw": (26, 0, 0),
        "reach.L": (0.28, -0.24, 0.26),
        "reach.R": (-0.3, -0.2, 0.32),
    }
    lunged = {
        **CLUTCHING,
        "shift": (0, -0.2, -0.12),
        "hips": (14, 0, 0),
        "chest": (16, 0, 0),
        "head": (-30, 0, 0),
        "jaw": (28, 0, 0),
        **both("reach", (0.02, -0.54, 0.12)),
    }
    keys = [
        Key(0.45, reared),
        Key(0.6, {**reared, "chest": (-19, 0, 0)}),
        Key(0.8, lunged, gathering),
    ]
    return act(STANCE, [*keys, Key(1, CLUTCHING, sudden), Key(1.5, {})], strike=0.8)


def _hold(phase: float) -> Pose:
    tear = wave_of(phase)
    moves = {
        "chest": (7 * tear, 0, 4 * wave_of(phase, 0.2)),
        "head": (14 * wave_of(phase, 0.1), 0, 12 * wave_of(2 * phase)),
        "jaw": (14 * wave_of(phase, -0.2), 0, 0),
        **both("reach", (0, 0.04 * tear, 0.02 * tear)),
    }
    return added(CLUTCHING, moves)


FLINCH: Pose = {
    "shift": (0, 0.12, -0.05),
    "chest": (-16, -6, -18),
    "head": (-28, -10, -10),
    "jaw": (24, 0, 0),
    "reach.L": (0.16, -0.36, -0.26),
    "reach.R": (-0.28, -0.16, -0.2),
}


def _die() -> Clip:
    kneeling = {
        "shift": (0, -0.06, -0.46),
        "hips": (0, 4, 0),
        "chest": (-4, 8, 0),
        "head": (-28, 16, 0),
        "jaw": (26, 0, 0),
        **both("step", (0.04, 0.2, 0.06)),
        **both_turned("foot", (75, 0, 0)),
        **both("reach", (0.1, 0, -0.55)),
    }
    flat = {
        **kneeling,
        "shift": (0, -0.42, -0.86),
        "hips": (88, 0, 0),
        "chest": (0, 0, 0),
        "head": (-4, 0, 65),
        "step.L": (0.16, 0.47, 0.01),
        "step.R": (-0.04, 0.48, 0.01),
        **both_turned("foot", (150, 0, 30)),
        "reach.L": (0.24, -0.42, -0.06),
        "reach.R": (-0.22, 0.48, -0.06),
        **both_turned("wrist", (0, 0, 0)),
    }
    keys = [
        Key(0.15, FLINCH, sudden),
        Key(0.6, kneeling, gathering),
        Key(0.85, {**kneeling, "chest": (14, 4, 0), "head": (20, 10, 0)}),
    ]
    keys += [
        Key(1.25, flat, gathering),
        Key(1.37, {**flat, "chest": (-8, 0, 0)}, sudden),
        Key(1.5, flat, gathering),
    ]
    return act(STANCE, keys, fall=1.25)


def clips() -> dict[str, Clip]:
    return {
        "idle": cycle(3, _idle),
        "walk": _gait(1.5, WALK_SPEED, 0),
        "run": _gait(0.875, RUN_SPEED, 1),
        "attack": _attack(),
        "hold": cycle(0.75, _hold),
        "hurt": act(STANCE, [Key(0.12, FLINCH, sudden), Key(0.5, {})]),
        "die": _die(),
    }
