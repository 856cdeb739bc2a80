"""The elf who keeps the well: pale hair under a circlet, a green tunic and a long cloak."""

import numpy as np

from kit.materials import Material
from kit.paint import Array, grid

from . import atlas
from .armature import animate
from .atlas import folds, stamp, tones
from .body import CHEST, HEAD, HIPS, Body, Ring, between
from .clips import villager_clips
from .rig import Build

BUILD = Build(
    hips=1.0,
    chest=1.14,
    neck=1.5,
    shoulder=(0.175, 0.01, 1.41),
    elbow=(0.225, 0.02, 1.15),
    wrist=(0.265, 0.01, 0.91),
    hip=(0.085, 0, 0.92),
    knee=(0.09, -0.015, 0.51),
    ankle=(0.09, 0.01, 0.1),
)
INKS = {
    "#": "#1a1618",
    "1": "#84503e",
    "2": "#bc8464",
    "3": "#e0b08c",
    "4": "#f4d2b0",
    "h": "#a08c64",
    "i": "#d4c494",
    "w": "#f4f0dc",
    "a": "#1e3a30",
    "b": "#34603e",
    "c": "#5c8c50",
    "l": "#3e2a1e",
    "m": "#6c4a2e",
    "g": "#d0a440",
    "r": "#b45450",
    "t": "#3c8c94",
}
SKIN, HAIR, GREEN, LEATHER = "1234", "mhiw", "#abc", "#lm1"
# From the nose outwards.
FEATURES = (
    "           mm   ",
    "      mmmmmh    ",
    "   hmmh         ",
    "   33333333     ",
    "  32 2#######   ",
    "  32##t#ww#2    ",
    "  32wt##tw2     ",
    "  3 2wttw2      ",
    "  3  3333       ",
    "  3             ",
    "  3             ",
    "  3        33   ",
    "  3       332   ",
    "4 2      332    ",
    "321      32     ",
    "22       3      ",
    "                ",
    "2rr2            ",
    "11111           ",
    "rrr2            ",
    "33              ",
)


def _face() -> Array:
    x, y = grid(atlas.FACE.shape)
    face = atlas.bare_face(SKIN)
    stamp(face, 18, 19, FEATURES)
    parting = y - np.interp(x - 18, (0, 6, 12, 15, 17), (7, 11, 17, 26, 44))
    face[parting < 1.5] = "2"
    face = np.where(parting < 0, tones(HAIR, 0.62 + 0.3 * np.sin((y - x * 0.9) * 1.4)), face)
    face[np.abs(y - 14 + (x - 18) * 0.2) < 0.9] = "g"
    stamp(face, 18, 12, ("g ", "tg", "tg", "tg", "g "))
    return atlas.mirrored(face)


def _hair() -> Array:
    _, y = grid(atlas.HAIR.shape)
    sheen = 0.3 * np.exp(-(((y - 5) / 3) ** 2))
    hair = tones(HAIR, 0.66 - y / 220 + sheen + folds(atlas.HAIR, 1, 0.26, 50))
    hair[8] = "g"
    return hair


def _torso() -> Array:
    shape = atlas.TORSO.shape
    x, y = grid(shape)
    bosom = 0.3 * np.exp(-(((x - 8) / 7) ** 2) - ((y - 19) / 3) ** 2)
    torso = tones(GREEN, 0.74 + bosom - 0.25 * (abs(x - 24) < 4) + folds(atlas.TORSO, 2, 0.14))
    bodice = y > 24 + x * 0.06
    torso = np.where(bodice, tones(LEATHER, 0.62 - 0.3 * (x % 8 == 4)), torso)
    torso[bodice & ~np.roll(bodice, 1, 0)] = "g"
    torso[bodice & (x < 4) & (y % 3 == x // 2)] = "i"
    torso[y < 18 - x * 1.2] = "g"
    torso[y < 16 - x * 1.2] = "3"
    torso[:7] = tones(SKIN, 0.25 + y / 14 - x / 90)[:7]
    torso[36:] = "l"
    stamp(torso, 0, 35, ("gggg", "lllg", "gglg", "lllg", "gggg"))
    return torso


def _hemmed(region: atlas.Region, seed: int, tone: float, depth: int) -> Array:
    """Green cloth with a running gold border along its foot and front."""
    x, y = grid(region.shape)
    cloth = tones(GREEN, tone + folds(region, seed, 0.26) - 0.25 * (y < 2))
    up = region.height - 1 - y
    cloth[up < depth] = "a"
    vine = np.abs(up - depth / 2 - np.sin(x * 0.8) * (depth / 2 - 2)) < 0.6
    cloth[(up == depth) | (up == 0) | (x == 1) | (vine & (depth > 4))] = "g"
    return cloth


def _sleeve() -> Array:
    x, y = grid(atlas.SLEEVE.shape)
    linen = tones(HAIR, 0.7 + folds(atlas.SLEEVE, 3, 0.25, 12))
    sleeve = np.where(y < 17, tones(GREEN, 0.72 + folds(atlas.SLEEVE, 4)), linen)
    sleeve = np.where(y > 32, tones(LEATHER, 0.62 - 0.3 * ((x + y) % 7 == 0)), sleeve)
    sleeve[[17, 33, 45]] = "g"
    return sleeve


def _leg() -> Array:
    x, y = grid(atlas.LEG.shape)
    boot = tones(LEATHER, 0.66 - x / 110 + folds(atlas.LEG, 5, 0.15, 4) + 0.3 * (y < 25))
    boot[(y == 25) | ((x < 3) & (y > 26) & (y % 4 == 0))] = "#"
    return np.where(y < 20, tones("#al", 0.5 + folds(atlas.LEG, 6, 0.15)), boot)


def paint() -> Array:
    x, y = grid(atlas.BOOT.shape)
    parts = {
        atlas.FACE: _face(),
        atlas.HAIR: _hair(),
        atlas.TORSO: _torso(),
        atlas.SKIRT: _hemmed(atlas.SKIRT, 7, 0.74, 7),
        atlas.CLOAK: _hemmed(atlas.CLOAK, 8, 0.45, 6),
        atlas.MANTLE: _hemmed(atlas.MANTLE, 9, 0.5, 1),
        atlas.SLEEVE: _sleeve(),
        atlas.LEG: _leg(),
        atlas.BOOT: tones(LEATHER, 0.7 - x / 90 - 0.6 * (y > 12)),
        atlas.HAND: atlas.hand(SKIN),
        atlas.EAR: atlas.ear(SKIN),
        atlas.TRINKET: tones(HAIR, 0.7 + folds(atlas.TRINKET, 10, 0.3)),
    }
    return atlas.compose(parts, INKS)


def _head(body: Body) -> None:
    face = [
        Ring(1.51, 0.026, 0.034, HEAD, -0.052),
        Ring(1.55, 0.071, 0.08, HEAD, -0.016),
        Ring(1.61, 0.088, 0.098, HEAD),
        Ring(1.7, 0.092, 0.102, HEAD),
        Ring(1.755, 0.066, 0.076, HEAD),
        Ring(1.78, 0, 0, HEAD),
    ]
    nose = [(0, -0.1, 1.65), (0, -0.12, 1.597), (0.016, -0.094, 1.588), (0, -0.097, 1.582)]
    body.head(face, nose)
    hair = [
        Ring(1.2, 0.05, 0.03, between("chest", "cloak", 0.6), 0.15, gap=80),
        Ring(1.42, 0.115, 0.085, between("head", "chest", 0.8), 0.07, gap=85),
        Ring(1.55, 0.1, 0.115, HEAD, 0.012, gap=66),
        Ring(1.69, 0.106, 0.118, HEAD, 0.004, gap=52),
        Ring(1.765, 0.078, 0.09, HEAD, 0.004, gap=8),
        Ring(1.797, 0, 0, HEAD, 0.01),
    ]
    body.cloth(hair, atlas.HAIR, 4)
    ear = [(0.095, -0.025, 1.665), (0.088, -0.02, 1.595), (0.09, 0.02, 1.63)]
    body.spike(ear, (0.2, 0.035, 1.715), atlas.EAR, HEAD)
    lock = [
        Ring(1.33, 0, 0, CHEST, -0.125, 0.085),
        Ring(1.48, 0.024, 0.018, between("head", "chest"), -0.07, 0.085),
        Ring(1.66, 0.012, 0.02, HEAD, -0.055, 0.086),
    ]
    body.limb(lock, atlas.TRINKET, 2)


def _clothes(body: Body) -> None:
    torso = [
        Ring(1.02, 0.135, 0.1, HIPS),
        Ring(1.14, 0.115, 0.088, between("hips", "chest")),
        Ring(1.3, 0.155, 0.12, CHEST, -0.008),
        Ring(1.43, 0.16, 0.075, CHEST, 0.008),
        Ring(1.47, 0.043, 0.045, CHEST, 0.005),
        Ring(1.57, 0.04, 0.045, HEAD),
    ]
    body.shell(torso, atlas.TORSO, 4)
    skirt = [
        Ring(0.58, 0.225, 0.175, between("hips", "thigh.", 0.8), gap=7),
        Ring(0.88, 0.185, 0.135, between("hips", "thigh.", 0.3)),
        torso[0],
    ]
    body.cloth(skirt, atlas.SKIRT, 4)
    mantle = [
        Ring(1.3, 0.262, 0.145, between("chest", "arm.", 0.3), 0.01, gap=38),
        Ring(1.43, 0.215, 0.11, between("chest", "arm.", 0.15), 0.01, gap=24),
        Ring(1.505, 0.06, 0.06, CHEST, 0.01, gap=35),
    ]
    body.cloth(mantle, atlas.MANTLE, 4)
    cloak = [
        Ring(0.36, 0.29, 0.2, between("thigh.", "cloak", 0.45), 0.1, gap=85),
        Ring(0.95, 0.23, 0.14, between("hips", "cloak", 0.25), 0.06, gap=95),
        Ring(1.4, 0.17, 0.085, CHEST, 0.025, gap=95),
    ]
    body.cloth(cloak, atlas.CLOAK, 3)


def figure(material: Material) -> Body:
    body = Body("elf", material, BUILD)
    _head(body)
    _clothes(body)
    body.arms(shoulder=0.055, elbow=0.048, cuff=0.036)
    body.legs(thigh=0.075, calf=0.06)
    return body


def living() -> Body:
    body = figure(Material("elf", paint))
    body.shutter("lids", (3.5, 9, 13), 23.2, ink=(1.5, 27))
    body.shutter("mouth", (0.01, 3.5), 36.6, ink=(8.5, 23))
    return body


def model() -> None:
    body = living()
    animate(body.finish(), body.rig, villager_clips(BUILD, stride_seconds=1.1))
