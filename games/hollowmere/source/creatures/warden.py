"""One of the cistern's guards, in a great helm, behind a shield and a long spear."""

from functools import partial

import numpy as np

from kit.paint import Array, cut_out, shade
from kit.palette import BONE, BRASS, CRIMSON, IRON, WOOD
from people import rig
from people.body import Figure
from people.motion import Key, act, cycle, gathering, sudden
from people.rig import Clip, Pose

from . import skeleton
from .anatomy import claws, shoes
from .bones import BUILD, HOLLOW, SKULL_JOINTS, bare_bones, rusty
from .sculpt import Sculpt
from .sculpt import Section as S
from .surface import Surface, ink, over, plain

WALK_SPEED, RUN_SPEED = 0.8, 1.5  # m/s
PALLOR = 0.26
RIG = rig.skeleton(BUILD, SKULL_JOINTS)
COLD = ("#1040a0", "#50b0ff")


def _plate(s: Surface) -> Array:
    edge = (s.v < 0.1) | (s.x < 0.012)
    steel = shade(IRON, 0.62 + 0.25 * np.cos(s.u * 7) + 0.3 * edge + 0.08 * s.noise(0.03))
    return over(steel, s.noise(0.06, seed=5) > 0.5, rusty(s, 0.6 + 0 * s.v))


def _helm(s: Surface) -> Array:
    front = s.y < -0.04
    cross = front & ((s.x < 0.014) | (abs(s.z - 1.668) < 0.012))
    steel = over(_plate(s), cross, shade(BRASS, 0.75 + 0 * s.v))
    return ink(steel, front & (abs(s.z - 1.63) < 0.022) & (s.x > 0.012), HOLLOW)


def _surcoat(s: Surface) -> Array:
    cloth = shade(CRIMSON, 0.5 + 0.22 * s.noise(0.03, 0.4))
    return cut_out(ink(cloth, s.z > 0.95, WOOD[1]), s.v > 0.14 + 0.2 * s.noise(0.03, 0.6, 3))


def _shield(s: Surface) -> Array:
    """A drop of water on a red field."""
    across, up = abs(s.u - 0.5), s.v - 0.55
    drop = np.where(up < 0, np.hypot(across, up * 1.5) < 0.2, across < 0.2 - up * 0.65)
    field = ink(shade(CRIMSON, 0.5 + 0.15 * s.noise(0.02, 0.3)), drop, BONE[3])
    return over(field, (across > 0.42) | (s.v > 0.94), shade(IRON, 0.8 + 0.2 * s.noise(0.03)))


def _arms(sculpt: Sculpt) -> None:
    x, y, z = BUILD.wrist
    rows = [
        [((x + side * half, y - 0.15 + 0.07 * abs(side), z + up), "wrist.L") for side in (-1, 0, 1)]
        for up, half in ((-0.52, 0.02), (-0.25, 0.2), (0.05, 0.26), (0.3, 0.26))
    ]
    sculpt.sheet(rows, _shield, "cloth", 1.2, mirror=False)
    grip = (-x + 0.015, z - 0.11)
    for profile, paint in (
        (((0.6, 0.022, 0.022), (-1.15, 0.022, 0.022)), plain(WOOD, 0.7)),
        (((-1.1, 0.02, 0.02), (-1.22, 0.02, 0.075), (-1.6, 0, 0)), plain(IRON, 0.8, 1.1)),
    ):
        sections = [S((grip[0], along, grip[1]), w, d, "wrist.R") for along, w, d in profile]
        sculpt.tube(sections, paint, mirror=False, detail=0.6)


def figure() -> Figure:
    sculpt = Sculpt("warden", RIG)
    bare_bones(sculpt, BUILD, BONE, COLD)
    helm = ((1.55, 0.118), (1.7, 0.122), (1.78, 0.085), (1.86, 0))
    sculpt.tube([S((0, 0, z), r, r * 1.12, "head") for z, r in helm], _helm, 4, detail=2.2)
    sculpt.bead((0.045, -0.122, 1.63), (0.013, 0.012, 0.008), "eyes", plain(COLD, 1), finish="glow")
    cuirass = ((1.06, 0.15, 0.11), (1.27, 0.2, 0.165), (1.42, 0.2, 0.12), (1.49, 0.07, 0.07))
    sculpt.tube([S((0, -0.01, z), w, d, "chest") for z, w, d in cuirass], _plate)
    pauldron = ((0.26, 1.3, 0.1), (0.24, 1.43, 0.115), (0.21, 1.51, 0))
    sculpt.tube([S((x, 0.01, z), r, r, "arm.") for x, z, r in pauldron], _plate, 5, finish="cloth")
    skirt = [
        S((0, 0, 0.42), 0.24, 0.17, "hips thigh. thigh. thigh."),
        S((0, 0, 0.84), 0.2, 0.14, "hips hips thigh."),
        S((0, 0, 1.08), 0.15, 0.11, "hips"),
    ]
    sculpt.tube(skirt, _surcoat, finish="cloth")
    claws(sculpt, BUILD, plain(IRON, 0.7))
    shoes(sculpt, BUILD, plain(IRON, 0.5, 0.8), 0.07, 0.3)
    _arms(sculpt)
    return sculpt.figure()


STANCE: Pose = {
    **skeleton.STANCE,
    "chest": (4, 0, -6),
    "head": (-6, 0, 12),
    "reach.L": (-0.08, -0.33, -0.26),
    "plumb.wrist.L": (0, 0, 8),
    "reach.R": (-0.14, -0.14, -0.3),
    "plumb.wrist.R": (-68, 0, 0),
}
# The shield swings wide in either attack, which is the time to strike.
OPEN: Pose = {"reach.L": (0.36, -0.08, -0.3), "plumb.wrist.L": (0, 0, 75)}


def _thrust() -> Clip:
    drawn = {
        **OPEN,
        "shift": (0, 0.14, -0.1),
        "hips": (0, 0, -30),
        "chest": (-6, 0, -22),
        "head": (0, 0, 50),
        "reach.R": (-0.2, 0.26, 0.08),
        "plumb.wrist.R": (0, 0, 10),
    }
    struck = {
        **OPEN,
        "shift": (0, -0.28, -0.17),
        "hips": (10, 0, 16),
        "chest": (14, 0, 18),
        "head": (-24, 0, -32),
        "step.L": (0.04, -0.58, 0),
        "reach.R": (0.04, -0.52, 0.04),
        "plumb.wrist.R": (-3, 0, 4),
    }
    keys = [Key(0.45, drawn), Key(0.75, {**drawn, "reach.R": (-0.2, 0.36, 0.1)})]
    keys += [Key(0.9, struck, gathering), Key(1.4, {**struck, "plumb.wrist.R": (14, 0, 4)})]
    return act(STANCE, [*keys, Key(1.9, {})], strike=0.9)


def _bash() -> Clip:
    coiled = {"shift": (0, 0.14, -0.14), "chest": (6, 0, 32), "reach.L": (-0.1, -0.2, -0.1)}
    shoved = {
        "shift": (0, -0.3, -0.1),
        "chest": (16, 0, -30),
        "step.L": (0.04, -0.5, 0),
        "reach.L": (-0.08, -0.52, 0),
    }
    keys = [Key(0.45, coiled), Key(0.6, shoved, gathering), Key(0.85, {**shoved, **OPEN}, sudden)]
    return act(STANCE, [*keys, Key(1.3, {})], strike=0.6)


def clips() -> dict[str, Clip]:
    dropped = {**STANCE, "plumb.wrist.L": (-80, 0, 20)}
    return {
        "idle": cycle(3, partial(skeleton.idle, STANCE)),
        "walk": skeleton.gait(STANCE, 1.3, WALK_SPEED, 0),
        "run": skeleton.gait(STANCE, 0.85, RUN_SPEED, 0.2),
        "attack": _thrust(),
        "bash": _bash(),
        "hurt": act(STANCE, [Key(0.1, {**skeleton.FLINCH, **OPEN}, sudden), Key(0.5, {})]),
        "die": skeleton.die(dropped),
    }
