"""The mine's powder-man, burnt black, with a keg on his back and a lit charge in his hand."""

from functools import partial

import numpy as np

from kit.paint import Array, cut_out, shade
from kit.palette import FIRE, IRON, SLATE, STRAW, WOOD
from people import rig
from people.body import Figure
from people.motion import Key, act, cycle, sudden, swollen
from people.rig import Clip, Pose

from . import skeleton
from .anatomy import claws, shoes
from .bones import BUILD, SKULL_JOINTS, bare_bones
from .sculpt import Sculpt
from .sculpt import Section as S
from .surface import Surface, ink, plain

WALK_SPEED, RUN_SPEED = 0.9, 1.7  # m/s
PALLOR = 0.45
CHARGE = (-BUILD.wrist[0] + 0.04, -0.02, BUILD.wrist[2] - 0.15)
FUSE = (0.1, 0.27, 1.98)
RIG = rig.skeleton(BUILD, [*SKULL_JOINTS, ("flame", "chest", FUSE), ("charge", "wrist.R", CHARGE)])
CHARRED = ("#0c0808", "#201816", "#382c28", "#584a42", "#8a7868")


def _sacking(s: Surface) -> Array:
    cloth = shade(SLATE, 0.45 + 0.2 * s.noise(0.03, 0.2) - 0.5 * (s.noise(0.07, seed=2) > 0.55))
    return cut_out(cloth, s.v > 0.1 + 0.15 * s.noise(0.03, 0.5))


def _keg(s: Surface) -> Array:
    staves = shade(WOOD, 0.7 + 0.1 * s.noise(0.02, 0.3) - 0.35 * (s.u * 7 % 1 < 0.15))
    return ink(staves, np.abs(np.abs(s.z - 1.5) - 0.2) < 0.025, IRON[1])


def figure() -> Figure:
    sculpt = Sculpt("blaster", RIG)
    bare_bones(sculpt, BUILD, CHARRED, FIRE)
    hood = [
        S((0, 0.01, 1.26), 0.28, 0.17, "chest", 25),
        S((0, 0.01, 1.46), 0.22, 0.13, "chest", 15),
        S((0, 0, 1.52), 0.125, 0.14, "head", 42),
        S((0, -0.01, 1.68), 0.135, 0.16, "head", 40),
        S((0, -0.01, 1.76), 0.09, 0.15, "head"),
        S((0, 0.07, 1.87), 0, 0, "head"),
    ]
    sculpt.tube(hood, _sacking, axis=(0, 0, 1), finish="cloth")
    apron = ((0.48, 0.19, -0.16, "thigh."), (0.92, 0.17, -0.12, "hips"), (1.1, 0.1, -0.11, "hips"))
    rows = [[((0, y, z), bones), ((x, y + 0.07, z), bones)] for z, x, y, bones in apron]
    sculpt.sheet(rows, _sacking, "cloth")
    keg = ((1.16, 0), (1.16, 0.2), (1.5, 0.27), (1.84, 0.2), (1.82, 0))
    sculpt.tube([S((0, 0.37, z), r, r, "chest") for z, r in keg], _keg, axis=(0, 0, 1))
    sculpt.spike([(0.05, 0.33, 1.8), FUSE], 0.02, "chest", plain(STRAW, 0.4), mirror=False)
    fires = ((FUSE, (0.04, 0.04, 0.07), "flame"), (CHARGE, (0.08, 0.08, 0.08), "charge"))
    for centre, radii, bone in fires:
        sculpt.bead(centre, radii, bone, plain(FIRE, 0.5, 1), finish="glow", mirror=False)
    claws(sculpt, BUILD, plain(CHARRED, 0.8))
    shoes(sculpt, BUILD, plain(WOOD, 0.2, 0.45), 0.066, 0.17)
    return sculpt.figure()


STANCE: Pose = {
    **skeleton.STANCE,
    "shift": (0, 0.06, -0.13),
    "chest": (28, 0, 2),
    "head": (-34, -8, 5),
    "reach.R": (-0.16, -0.3, -0.14),
}


def _empty_handed(clip: Clip, start: float, end: float) -> Clip:
    def pose(time: float) -> Pose:
        return {**clip.pose(time), **swollen("charge", -0.99 * (start < time < end))}

    return clip._replace(pose=pose)


def clips() -> dict[str, Clip]:
    return {
        "idle": cycle(3, partial(skeleton.idle, STANCE)),
        "walk": skeleton.gait(STANCE, 1.1, WALK_SPEED, 0),
        "run": skeleton.gait(STANCE, 0.7, RUN_SPEED, 0.5),
        "attack": _empty_handed(skeleton.swing(STANCE), 0.8, 1.45),
        "hurt": act(STANCE, [Key(0.1, skeleton.FLINCH, sudden), Key(0.5, {})]),
        "die": _empty_handed(skeleton.die(STANCE), 0.5, 9),
    }
