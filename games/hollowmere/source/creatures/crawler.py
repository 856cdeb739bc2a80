"""Something put together wrongly in the ossuary, which runs on all fours and springs."""

import math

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
    sudden,
    swollen,
    tread,
    wave_of,
)
from people.rig import FORELEG, LEG, Clip, Pose, make_rig

from . import bones
from .anatomy import claws, shoes
from .sculpt import Sculpt
from .sculpt import Section as S
from .surface import plain

WALK_SPEED, RUN_SPEED = 1.0, 2.8  # m/s
PALLOR = 0.28
BUILD = bones.BUILD._replace(elbow=(0.42, 0.12, 1.02), wrist=(0.3, 0, 0.55))
RIG = rig.skeleton(BUILD, bones.SKULL_JOINTS)._replace(limbs=make_rig([], (LEG, FORELEG)).limbs)
MOULDY = ("#101210", "#2a3026", "#4a5440", "#707c60", "#a0a888")
SICKLY = ("#308010", "#e0ff70")


def figure() -> Figure:
    sculpt = Sculpt("crawler", RIG)
    bones.bare_bones(sculpt, BUILD, MOULDY, SICKLY)
    for z, length, bone in ((1, 0.16, "hips"), (1.14, 0.24, "chest"), (1.27, 0.32, "chest"),
                            (1.39, 0.24, "chest")):
        spur = [(0.03, 0.06, z), (0.09, 0.1 + length, z - 0.08)]
        sculpt.spike(spur, 0.03, bone, plain(MOULDY, 0.6, 1.1))
    dome = ((1.7, 0.1), (1.75, 0.07), (1.77, 0))
    sculpt.tube([S((0, 0, z), r, r * 1.22, "head") for z, r in dome], plain(MOULDY, 0.95), 5)
    for x, drop in ((0.02, 0.05), (0.045, 0.08)):
        fang = [(x, -0.108 + x * 0.3, 1.545), (x, -0.115, 1.545 - drop)]
        sculpt.spike(fang, 0.011, "head", plain(MOULDY, 1.1))
    claws(sculpt, BUILD, plain(MOULDY, 0.9), 1.7)
    shoes(sculpt, BUILD, plain(MOULDY, 0.7), 0.04, 0.1)
    return sculpt.figure()


STANCE: Pose = {
    "shift": (0, 0.25, -0.33),
    "hips": (68, 0, 0),
    "chest": (6, 0, 0),
    "plumb.head": (-10, 20, 0),
    "jaw": (24, 0, 0),
    **swollen("head", 0.3),
    **both("step", (0.26, 0.5, 0)),
    **both_turned("foot", (0, 0, 35)),
    **both("paw", (0.14, -0.42, -0.47)),
    **both_turned("wrist", (-78, 0, 0)),
}


def _idle(phase: float) -> Pose:
    moves = {
        "shift": (0.04 * wave_of(phase), 0, 0.02 * wave_of(2 * phase)),
        "plumb.head": (0, 45 * math.tanh(9 * wave_of(phase)) - 20, 0),
        "jaw": (10 * wave_of(8 * phase), 0, 0),
    }
    return added(STANCE, moves)


def _gait(seconds: float, speed: float) -> Clip:
    def pose(phase: float) -> Pose:
        moves = {
            "shift": (0.04 * wave_of(phase), 0, 0.03 * wave_of(2 * phase)),
            "chest": (0, 12 * wave_of(phase, 0.25), 0),
            "plumb.head": (0, 14 * wave_of(phase), 0),
        }
        for channel, lag in (("paw.L", 0), ("paw.R", 0.5), ("step.R", 0.1), ("step.L", 0.6)):
            moves[channel], _ = tread(phase - lag, speed * seconds, 0.5, 0.18)
        return added(STANCE, moves)

    return cycle(seconds, pose, (0, 0.5))


REARED: Pose = {
    "shift": (0, 0.3, -0.26),
    "hips": (30, 0, 0),
    "chest": (-6, 0, 0),
    "plumb.head": (-8, 0, 0),
    "jaw": (42, 0, 0),
    "paw.L": (0.2, -0.55, 0.75),
    "paw.R": (-0.25, -0.6, 0.4),
    **both_turned("wrist", (-70, -60, 0)),
}


def _spring() -> Clip:
    flying = {
        **REARED,
        "shift": (0, -0.15, 0.1),
        "hips": (48, 0, 0),
        **both("step", (0.15, 0.45, 0.3)),
        **both("paw", (-0.08, -1.2, 0.75)),
        **both_turned("wrist", (-90, 0, 0)),
    }
    sprawled = {"shift": (0, 0.1, -0.52), "hips": (80, 0, 0), **both("paw", (0.2, -0.7, -0.47))}
    keys = [Key(0.35, REARED, sudden), Key(0.55, {**REARED, "shift": (0, 0.38, -0.42)})]
    keys += [Key(0.75, flying, gathering), Key(0.95, sprawled, gathering), Key(1.35, sprawled)]
    return act(STANCE, [*keys, Key(1.7, {})], strike=0.75)


def _die() -> Clip:
    flat = {
        "shift": (0, 0.2, -0.85),
        "hips": (88, 0, 0),
        "plumb.head": (0, 80, 20),
        **both("step", (0.4, 0.8, 0)),
        **both("paw", (0.55, -0.5, -0.5)),
        **swollen("eyes", -0.6),
    }
    keys = [Key(0.25, REARED, sudden), Key(0.7, flat, gathering)]
    keys += [Key(0.8, {**flat, "shift": (0, 0.2, -0.8)}, sudden), Key(1, flat, gathering)]
    return act(STANCE, keys, fall=0.7)


def clips() -> dict[str, Clip]:
    flinch = {"shift": (0, 0.42, -0.28), "hips": (45, 10, 0), "plumb.head": (-40, -30, 0)}
    return {
        "idle": cycle(2, _idle),
        "walk": _gait(0.9, WALK_SPEED),
        "run": _gait(0.45, RUN_SPEED),
        "attack": _spring(),
        "hurt": act(STANCE, [Key(0.1, flinch, sudden), Key(0.5, {})]),
        "die": _die(),
    }
