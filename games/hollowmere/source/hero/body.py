"""The traveller: a pale cloak that shows in a dark room, a red scarf, and a pack on his hip."""

import numpy as np

from kit.materials import Material
from kit.paint import Array, grid, speckle
from people import atlas
from people.atlas import folds, stamp, tones
from people.body import CHEST, HEAD, HIPS, Body, Ring, between
from people.rig import Build

BUILD = Build(
    hips=1.0,
    chest=1.15,
    neck=1.52,
    shoulder=(0.205, 0.01, 1.43),
    elbow=(0.26, 0.02, 1.16),
    wrist=(0.295, 0.01, 0.91),
    hip=(0.095, 0, 0.94),
    knee=(0.1, -0.02, 0.52),
    ankle=(0.1, 0.01, 0.1),
)

INKS = {
    "#": "#1a1618",
    "1": "#7c4c3a",
    "2": "#b47c5c",
    "3": "#dca884",
    "4": "#f0cca8",
    "h": "#4a2c1c",
    "i": "#7c5028",
    "a": "#546878",
    "b": "#7c94a0",
    "c": "#a8bcc0",
    "l": "#644428",
    "m": "#a07040",
    "n": "#b4a47c",
    "w": "#e8e0c8",
    "g": "#d8b050",
    "q": "#701c20",
    "r": "#b83c30",
}
SKIN, HAIR, WOOL, LEATHER, LINEN = "1234", "#hi", "#abc", "#lm", "mnw"
# From the nose outwards.
FEATURES = (
    "       hhhhhh   ",
    "   hhhhhhhhhhh  ",
    "  2hh22222222   ",
    "  2211######2   ",
    "  32#w#a#ww12   ",
    "  322wa#aw22    ",
    "  32 222222     ",
    "  3   3333      ",
    "  3             ",
    "  3        32   ",
    "  2       322   ",
    "4 22     322    ",
    "3211     22     ",
    "112      2      ",
    "hhhii           ",
    "hhhhhh          ",
    "11111hh         ",
    "2222 ih         ",
    "ii3  ih         ",
)


def _face() -> Array:
    x, y = grid(atlas.FACE.shape)
    face = atlas.bare_face(SKIN)
    beard = y > np.interp(x - 18, (0, 7, 12, 17), (39, 38, 33, 22))
    face = np.where(beard, tones("hi1", 0.35 + 0.7 * speckle(x.shape, 150)), face)
    stamp(face, 18, 19, FEATURES)
    face = atlas.mirrored(face)
    fringe = y < np.interp(x, (0, 3, 10, 24, 32, 35), (30, 16, 10, 14, 17, 30)) - x % 4
    return np.where(fringe, tones(HAIR, 0.62 + folds(atlas.FACE, 151, 0.35)), face)


def _jerkin() -> Array:
    x, y = grid(atlas.TORSO.shape)
    jerkin = tones("lmn", 0.6 - x / 200 + folds(atlas.TORSO, 152, 0.08))
    jerkin[x < 2] = "#"
    jerkin[(x < 4) & (y % 5 == 0)] = "g"
    jerkin[34:] = "#"
    stamp(jerkin, 0, 34, ("ggggg", "l###g", "ggg#g", "l###g", "ggggg"))
    return jerkin


def _wool(region: atlas.Region, seed: int, tone: float, mud: int) -> Array:
    """With a stitched hem, and `mud` texels of the road on it."""
    x, y = grid(region.shape)
    up = region.height - 1 - y
    pleats = 0.4 * np.cos(x * 0.4) * (y / region.height) ** 0.4
    wool = tones(WOOL, tone + pleats + folds(region, seed, 0.08) - 0.3 * (y < 3))
    wool[up < mud * (0.6 + folds(region, seed + 1, 0.6))] = "l"
    wool[(up == 1) | (x == 1)] = "n"
    return wool


def paint() -> Array:
    x, y = grid(atlas.SLEEVE.shape)
    leather = tones(LEATHER, 0.7 - x / 160 + folds(atlas.SLEEVE, 153, 0.06, 4))
    sleeve = np.where(y > 31, leather, tones(LINEN, 0.7 + folds(atlas.SLEEVE, 154, 0.3, 12)))
    leg = np.where(y > 21, leather, tones(LINEN, 0.5 + folds(atlas.LEG, 155, 0.12)))
    leg[22:26], leg[26] = "m", "#"
    pouch = tones(LEATHER, 0.85 + folds(atlas.POUCH, 156, 0.15))
    pouch[10] = "#"
    parts = {
        atlas.FACE: _face(),
        atlas.HAIR: tones(HAIR, 0.68 + folds(atlas.HAIR, 157, 0.35, 14)),
        atlas.TORSO: _jerkin(),
        atlas.SKIRT: tones(
            LEATHER, 0.8 + folds(atlas.SKIRT, 158) - 0.5 * (grid(atlas.SKIRT.shape)[0] % 12 == 0)
        ),
        atlas.CLOAK: _wool(atlas.CLOAK, 159, 0.64, 9),
        atlas.MANTLE: _wool(atlas.MANTLE, 161, 0.88, 0),
        atlas.SLEEVE: sleeve,
        atlas.LEG: leg,
        atlas.BOOT: tones(LEATHER, 0.62 - 0.6 * (grid(atlas.BOOT.shape)[1] > 12)),
        atlas.HAND: atlas.hand(SKIN),
        atlas.EAR: atlas.ear(SKIN),
        atlas.POUCH: pouch,
        atlas.TRINKET: tones("qr", 0.75 + 0.4 * np.sin(grid(atlas.TRINKET.shape)[1] * 0.7)),
    }
    return atlas.compose(parts, INKS)


def _head(body: Body) -> None:
    face = [
        Ring(1.53, 0.032, 0.035, HEAD, -0.06),
        Ring(1.57, 0.078, 0.088, HEAD, -0.016),
        Ring(1.63, 0.09, 0.1, HEAD),
        Ring(1.72, 0.094, 0.104, HEAD),
        Ring(1.775, 0.068, 0.078, HEAD),
        Ring(1.8, 0, 0, HEAD),
    ]
    nose = [(0, -0.102, 1.675), (0, -0.128, 1.622), (0.019, -0.096, 1.612), (0, -0.1, 1.607)]
    body.head(face, nose)
    hair = [
        Ring(1.55, 0.108, 0.112, HEAD, 0.02, gap=84),
        Ring(1.7, 0.11, 0.122, HEAD, 0.004, gap=56),
        Ring(1.785, 0.084, 0.098, HEAD, gap=8),
        Ring(1.82, 0, 0, HEAD, 0.01),
    ]
    body.shell(hair, atlas.HAIR, 4)


def _clothes(body: Body) -> None:
    waist = Ring(1.0, 0.16, 0.118, HIPS)
    torso = [
        waist,
        Ring(1.15, 0.155, 0.115, between("hips", "chest")),
        Ring(1.33, 0.185, 0.13, CHEST, -0.008),
        Ring(1.46, 0.17, 0.085, CHEST, 0.008),
    ]
    body.shell(torso, atlas.TORSO, 4)
    skirt = Ring(0.72, 0.215, 0.155, between("hips", "thigh.", 0.7), gap=6)
    body.shell([skirt, waist], atlas.SKIRT, 4)
    scarf = [
        Ring(1.44, 0.09, 0.115, CHEST, -0.01),
        Ring(1.51, 0.11, 0.112, CHEST),
        Ring(1.57, 0.06, 0.07, HEAD),
    ]
    body.shell(scarf, atlas.TRINKET, 3)
    mantle = [
        Ring(1.25, 0.315, 0.19, between("chest", "arm.", 0.35), 0.015, gap=34),
        Ring(1.45, 0.265, 0.135, between("chest", "arm.", 0.15), 0.01, gap=16),
        Ring(1.52, 0.08, 0.08, CHEST, 0.01, gap=20),
    ]
    body.shell(mantle, atlas.MANTLE, 4)
    hood = [
        Ring(1.27, 0, 0, CHEST, 0.22),
        Ring(1.45, 0.13, 0.09, CHEST, 0.14, gap=70),
        Ring(1.57, 0.125, 0.11, CHEST, 0.075, gap=70),
    ]
    body.shell(hood, atlas.CLOAK, 2)
    cloak = [
        Ring(0.45, 0.34, 0.24, {"cloak": 0.85, "thigh.": 0.15}, 0.08, gap=80),
        Ring(0.95, 0.27, 0.18, between("hips", "cloak", 0.7), 0.05, gap=90),
        Ring(1.38, 0.2, 0.12, CHEST, 0.02, gap=90),
    ]
    body.shell(cloak, atlas.CLOAK, 4)
    pouch = [
        Ring(z, r, r * 0.8, HIPS, -0.11, 0.13) for z, r in ((0.86, 0), (0.88, 0.055), (1.0, 0.05))
    ]
    body.limb(pouch, atlas.POUCH, 2)


def figure() -> Body:
    body = Body("hero", Material("hero", paint, colours=len(INKS)), BUILD)
    _head(body)
    _clothes(body)
    body.arms(shoulder=0.066, elbow=0.056, cuff=0.042)
    body.legs(thigh=0.088, calf=0.068)
    return body
