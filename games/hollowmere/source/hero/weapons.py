"""The hero's weapons, each alone in his space and in his right hand."""

import numpy as np

from creatures.sculpt import Sculpt
from creatures.sculpt import Section as S
from creatures.surface import plain
from kit.palette import BONE, BRASS, IRON, WOOD
from people.body import Figure
from people.rig import Build, Triple, skeleton

HAND = "wrist.R"


def _grip(build: Build, x: float, y: float, z: float) -> Triple:
    return x - build.wrist[0], y + build.wrist[1], z + build.wrist[2] - 0.09


def crossbow(build: Build) -> Figure:
    """At rest it points at the floor, along the arm, with its top forwards."""
    sculpt = Sculpt("hero_crossbow", skeleton(build), 32)
    stock = (
        (-0.44, -0.05, 0, 0),
        (-0.43, -0.05, 0.028, 0.03),
        (0, -0.05, 0.03, 0.04),
        (0.22, -0.03, 0.028, 0.06),
        (0.23, -0.03, 0, 0),
    )
    sculpt.tube(
        [S(_grip(build, 0, y, z), w, d, HAND) for z, y, w, d in stock],
        plain(WOOD, 0.9, 0.7),
        mirror=False,
    )
    bow = [
        S(
            _grip(build, x, -0.06, -0.39 + 1.3 * x * x),
            0.028 - abs(x) * 0.045,
            0.026 - abs(x) * 0.04,
            HAND,
        )
        for x in np.linspace(-0.27, 0.27, 5)
    ]
    sculpt.tube(bow, plain(IRON, 0.95), mirror=False)
    for x in (-0.27, 0.27):
        string = [_grip(build, x, -0.06, -0.295), _grip(build, 0, -0.09, -0.06)]
        sculpt.tube([S(at, 0.007, 0.007, HAND) for at in string], plain(BONE, 0.9), 3, mirror=False)
    sculpt.bead(
        _grip(build, 0, -0.085, -0.05), (0.025, 0.025, 0.04), HAND, plain(BRASS, 0.8), mirror=False
    )
    return sculpt.figure()


def knife(build: Build) -> Figure:
    sculpt = Sculpt("hero_knife", skeleton(build), 32)

    def along(*profile: Triple) -> list[S]:
        return [S(_grip(build, 0, -0.8 * t, -0.6 * t), w, d, HAND) for t, w, d in profile]

    sculpt.tube(
        along((-0.08, 0, 0), (-0.07, 0.02, 0.02), (0.06, 0.016, 0.016)),
        plain(WOOD, 0.5),
        mirror=False,
    )
    sculpt.tube(
        along((0.05, 0, 0), (0.065, 0.02, 0.06), (0.08, 0, 0)), plain(BRASS, 0.8), mirror=False
    )
    blade = along((0.07, 0.01, 0.028), (0.25, 0.009, 0.03), (0.36, 0, 0))
    sculpt.tube(blade, plain(("#8c949c", "#f0f4f4"), 0.7, 1), mirror=False)
    return sculpt.figure()
