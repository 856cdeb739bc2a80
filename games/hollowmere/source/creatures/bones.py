"""The bare skeleton that the mine's dead share, each in its own colour of bone."""

import math
from functools import partial

import numpy as np

from kit.paint import Array, cut_out, mix, shade
from kit.palette import BONE, CLAY, IRON, Ramp
from people.rig import Build, Joint

from .sculpt import Sculpt
from .sculpt import Section as S
from .surface import Surface, ink, plain, soft

BUILD = Build(
    hips=0.96,
    chest=1.12,
    neck=1.5,
    shoulder=(0.21, 0.01, 1.41),
    elbow=(0.26, 0.04, 1.13),
    wrist=(0.29, 0.01, 0.87),
    hip=(0.1, 0, 0.92),
    knee=(0.12, -0.03, 0.51),
    ankle=(0.12, 0.01, 0.1),
)
SKULL_JOINTS: list[Joint] = [("jaw", "head", (0, 0, 1.56)), ("eyes", "head", (0, -0.05, 1.63))]
HOLLOW = "#140e0c"


def _bone(ramp: Ramp, s: Surface) -> Array:
    return shade(ramp, 0.8 + 0.15 * np.cos(s.v * math.tau) + 0.12 * s.noise(0.025, 0.09))


def _teeth(s: Surface, picture: Array, row: Array) -> Array:
    row = row & (s.y < -0.05)
    return ink(ink(picture, row, BONE[4]), row & ((s.x + 0.003) % 0.019 < 0.006), BONE[0])


def _skull(ramp: Ramp, s: Surface) -> Array:
    socket, cheek = s.oval(0.043, 1.632, 0.031, 0.027, 0.3), s.oval(0.075, 1.565, 0.03, 0.022)
    tone = 1.05 + 0.08 * s.noise(0.03) - 0.4 * soft(socket / 1.15) - 0.6 * soft(cheek)
    tone -= 0.35 * soft(s.near((0.1, -0.02, 1.64), (0.04, 0.035, 0.035)))
    nose = (s.x < (1.612 - s.z) * 0.5) & (s.z > 1.574) & (s.y < 0)
    return _teeth(s, ink(shade(ramp, tone), (socket < 1) | nose, HOLLOW), s.z < 1.553)


def _jaw(ramp: Ramp, s: Surface) -> Array:
    return _teeth(s, shade(ramp, 0.88 + 0.1 * s.noise(0.03)), s.z > 1.507)


def _ribs(ramp: Ramp, s: Surface) -> Array:
    rib = (s.z + 0.07 * np.sin(s.u * math.pi) ** 2 - 0.05 * s.u) % 0.062 / 0.062
    joined = (s.x < 0.02) | (s.z > 1.405) | (s.near((0.1, 0.1, 1.35), (0.06, 0.08, 0.07)) < 1)
    arch = (s.y < 0) & (s.z < 1.24 - s.x * 1.1)
    tone = np.where(joined, 0.9, 0.65 + 0.7 * rib) + 0.08 * s.noise(0.03)
    return cut_out(shade(ramp, tone), (joined | (rib < 0.56)) & ~arch)


def _spine(ramp: Ramp, s: Surface) -> Array:
    return shade(ramp, 0.9 - 0.6 * (s.z % 0.04 < 0.013))


def rusty(s: Surface, tone: Array) -> Array:
    return mix(shade(IRON, tone), shade(CLAY, tone * 0.85), 0.15 + 1.2 * s.noise(0.05, seed=2))


def _long_bones(sculpt: Sculpt, build: Build, ramp: Ramp) -> None:
    for low, high, bone, radius in (
        (build.elbow, build.shoulder, "arm.", 0.029),
        (build.wrist, build.elbow, "forearm.", 0.027),
        (build.knee, build.hip, "thigh.", 0.035),
        (build.ankle, build.knee, "shin.", 0.032),
    ):
        profile = ((0.02, 1.7), (0.25, 0.9), (0.78, 1), (0.98, 1.9), (1.1, 0))
        path = [(np.add(low, np.subtract(high, low) * t), r * radius) for t, r in profile]
        sculpt.tube([S(at, r, r, bone) for at, r in path], partial(_bone, ramp))


def _head(sculpt: Sculpt, ramp: Ramp, eyes: Ramp) -> None:
    skull = [
        S((0, -0.05, 1.53), 0.054, 0.062, "head"),
        S((0, -0.02, 1.565), 0.07, 0.092, "head"),
        S((0, 0, 1.595), 0.1, 0.112, "head"),
        S((0, 0.005, 1.64), 0.096, 0.112, "head"),
        S((0, 0, 1.7), 0.1, 0.122, "head"),
    ]
    sculpt.tube(skull, partial(_skull, ramp), 5, axis=(0, 0, 1), detail=2.6)
    jaw = [
        [((0, -0.112, 1.482), "jaw"), ((0.036, -0.092, 1.484), "jaw"), ((0.072, 0, 1.5), "jaw")],
        [((0, -0.108, 1.524), "jaw"), ((0.044, -0.088, 1.524), "jaw"), ((0.08, 0, 1.57), "jaw")],
    ]
    sculpt.sheet(jaw, partial(_jaw, ramp), "cloth", 2.6)
    sculpt.bead(
        (0.042, -0.102, 1.63), (0.014, 0.012, 0.014), "eyes", plain(eyes, 0.72), finish="glow"
    )


def bare_bones(sculpt: Sculpt, build: Build, ramp: Ramp, eyes: Ramp) -> None:
    """All but the feet. `build` may differ from BUILD only in its limbs."""
    _head(sculpt, ramp, eyes)
    cage = [
        S((0, -0.01, 1.12), 0.135, 0.095, "chest"),
        S((0, -0.015, 1.25), 0.165, 0.125, "chest"),
        S((0, 0, 1.38), 0.15, 0.1, "chest"),
        S((0, 0.01, 1.425), 0.21, 0.06, "chest"),
        S((0, 0.02, 1.46), 0.03, 0.03, "chest"),
    ]
    sculpt.tube(cage, partial(_ribs, ramp), 4, axis=(0, 0, 1), finish="cloth", detail=1.7)
    spine = (
        (0.04, 0.95, "hips"),
        (0.04, 1.12, "hips chest"),
        (0.06, 1.36, "chest"),
        (0, 1.58, "head"),
    )
    column = [S((0, y, z), 0.03, 0.03, bones) for y, z, bones in spine]
    sculpt.tube(column, partial(_spine, ramp), 2, detail=1.3)
    pelvis = [S((0, 0, 0.93), 0.1, 0.07, "hips", 20), S((0, 0.01, 1.04), 0.15, 0.085, "hips", 75)]
    sculpt.tube(pelvis, partial(_bone, ramp), 3, finish="cloth")
    _long_bones(sculpt, build, ramp)
