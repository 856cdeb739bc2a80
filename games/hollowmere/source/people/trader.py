"""The trader: stout and bearded, in a red hood and a leather apron, under his pack."""

import numpy as np
from mathutils import Vector

from kit.materials import Material
from kit.mesh import circle
from kit.paint import Array, grid, stroke

from . import atlas
from .armature import animate
from .atlas import folds, stamp, tones
from .body import CHEST, HEAD, HIPS, Body, Ring, Vertex, between
from .clips import villager_clips
from .rig import Bone, Build

BUILD = Build(
    hips=0.8,
    chest=1.0,
    neck=1.38,
    shoulder=(0.26, 0.01, 1.29),
    elbow=(0.35, 0.02, 1.05),
    wrist=(0.4, 0, 0.83),
    hip=(0.13, 0, 0.74),
    knee=(0.14, -0.015, 0.42),
    ankle=(0.14, 0.01, 0.1),
)
INKS = {
    "#": "#1a1416",
    "1": "#7a4434",
    "2": "#b47454",
    "3": "#d8a07c",
    "4": "#f0c8a0",
    "h": "#6c665e",
    "i": "#aaa498",
    "w": "#ece6d4",
    "a": "#48161c",
    "b": "#7c282a",
    "c": "#a8483a",
    "l": "#3e2a1e",
    "m": "#6c4c30",
    "n": "#98744a",
    "g": "#d8b048",
    "r": "#d07860",
}
# His pack needs little of the cloak's place on the atlas.
PACK, BEARD = atlas.Region(80, 0, 48, 40), atlas.Region(80, 40, 48, 24)
POT = atlas.Region(80, 108, 16, 4)
SKIN, GREY, RED, LEATHER = "1234", "lhiw", "#abc", "#lmn"
# From the nose outwards.
FEATURES = (
    "3333333         ",
    "                ",
    "      wwwwi     ",
    "  iwwwwiiwwwi   ",
    "3 hiiih222hiii  ",
    "3 2211111122 h  ",
    "  21#######1    ",
    "  21wm##ww1 2   ",
    "  32wm##w22     ",
    "  3 222222 2    ",
    "  32 3333       ",
    "  32    rr3     ",
    "4 r2   rrrr3    ",
    "4rrr2  3rr3     ",
    "rrrr1           ",
    "2211iiwwi       ",
    "hiwwwwwwwwi     ",
    "iwwiwwiwwwwi    ",
    "hiihiiihiiwwi   ",
    "####1hh hhiiw   ",
    "rrr2       hi   ",
)


def _face() -> Array:
    x, y = grid(atlas.FACE.shape)
    face = atlas.bare_face(SKIN)
    beard = y > np.interp(x - 18, (0, 10, 14, 17), (35, 33, 27, 14))
    face = np.where(beard, tones(GREY, 0.55 + folds(atlas.FACE, 1)), face)
    stamp(face, 18, 15, FEATURES)
    shadow = y - ((x - 18) / 6) ** 2
    face[shadow < 12] = "2"
    face[shadow < 9] = "1"
    face[shadow < 6] = "#"
    return atlas.mirrored(face)


def _hood() -> Array:
    x, y = grid(atlas.HAIR.shape)
    hood = tones(RED, 0.85 - y / 160 + folds(atlas.HAIR, 2, 0.2, 14))
    hood[(x < 3) | ((x == 42) & (y % 3 > 0))] = "n"
    hood[x == 3] = "a"
    return hood


def _mantle() -> Array:
    x, y = grid(atlas.MANTLE.shape)
    mantle = tones(RED, 0.55 + y / 50 + folds(atlas.MANTLE, 3, 0.22))
    mantle[y > 11 + np.abs(x % 6 - 3) * 0.7] = "n"
    return mantle


def _torso() -> Array:
    x, y = grid(atlas.TORSO.shape)
    shirt = tones(GREY, 0.4 + folds(atlas.TORSO, 4, 0.2))
    apron = tones(LEATHER, 0.6 + y / 80 - x / 70 + folds(atlas.TORSO, 5, 0.1, 8))
    torso = np.where(x < 9 + y * 0.2, apron, shirt)
    torso[stroke(atlas.TORSO.shape, (11, 0), (24, 24), 1.5)] = "l"
    torso[33:] = "l"
    torso[[33, 39]] = "#"
    torso[(y == 36) & (x % 4 == 0)] = "g"
    stamp(torso, 0, 32, ("ggggg", "ggggg", "###gg", "gg#gg", "gg#gg", "###gg", "ggggg", "ggggg"))
    return torso


def _skirt() -> Array:
    x, y = grid(atlas.SKIRT.shape)
    coat = tones(RED, 0.52 + folds(atlas.SKIRT, 6, 0.25) - 0.3 * (y < 3))
    coat[y > 36] = "n"
    apron = tones(LEATHER, 0.8 + folds(atlas.SKIRT, 7, 0.2) - 0.4 * (y < 3))
    pocket = (x < 8) & np.isin(y, (12, 24)) | (x == 8) & (abs(y - 18) < 7)
    apron[pocket | (x == 14) & (y % 3 > 0)] = "l"
    return np.where((x < 16) & (y < 35), apron, coat)


def _sleeve() -> Array:
    _, y = grid(atlas.SLEEVE.shape)
    sleeve = tones(GREY, 0.55 + folds(atlas.SLEEVE, 8, 0.25, 10) - 0.3 * (abs(y - 25) < 2))
    return np.where(y > 37, tones(LEATHER, 0.7 - 0.4 * (y % 5 == 3)), sleeve)


def _bag(region: atlas.Region, straps: int) -> Array:
    """Leather with a flap, buckled down at the back."""
    x, y = grid(region.shape)
    flap = y - region.height * 0.45
    tone = 0.62 + 0.3 * (flap < 0) - 0.6 * (abs(flap) < 1)
    bag = tones(LEATHER, tone + folds(region, 9, 0.16, 8))
    strap = np.abs(x - straps) < 1.5
    bag[strap] = "l"
    bag[strap & (abs(flap - 2) < 2)] = "g"
    return bag


def _beard() -> Array:
    x, y = grid(BEARD.shape)
    return tones(GREY, 0.74 + y / 150 + 0.2 * np.sin(x * 1.7 + np.sin(y * 0.45) * 1.5))


def _blanket() -> Array:
    _, y = grid(atlas.TRINKET.shape)
    blanket = tones(GREY, 0.62 - 0.3 * (y > 16) * (y % 2))
    blanket[[11, 13]], blanket[6:8] = "b", "l"
    return blanket


def paint() -> Array:
    x, y = grid(atlas.LEG.shape)
    boot_x, boot_y = grid(atlas.BOOT.shape)
    parts = {
        atlas.FACE: _face(),
        atlas.HAIR: _hood(),
        atlas.MANTLE: _mantle(),
        atlas.TORSO: _torso(),
        atlas.SKIRT: _skirt(),
        atlas.SLEEVE: _sleeve(),
        PACK: _bag(PACK, 39),
        BEARD: _beard(),
        atlas.POUCH: _bag(atlas.POUCH, 3),
        atlas.LEG: tones("#lhi", 0.68 - 0.35 * (((x + 2 * y) % 12 < 3) | ((x - 2 * y) % 12 < 3))),
        atlas.BOOT: tones(LEATHER, 0.7 - boot_x / 90 - 0.6 * (boot_y > 12)),
        atlas.HAND: atlas.hand(SKIN),
        atlas.EAR: atlas.ear(SKIN),
        atlas.TRINKET: _blanket(),
        POT: tones("lmg", 0.55 + grid(POT.shape)[1] / 5),
    }
    return atlas.compose(parts, INKS)


def _head(body: Body) -> None:
    face = [
        Ring(1.38, 0.07, 0.08, HEAD, -0.06),
        Ring(1.45, 0.11, 0.115, HEAD, -0.035),
        Ring(1.52, 0.112, 0.115, HEAD, -0.03),
        Ring(1.6, 0.104, 0.112, HEAD, -0.03),
        Ring(1.68, 0.05, 0.06, HEAD, -0.03),
    ]
    body.head(face, [(0, -0.143, 1.55), (0, -0.19, 1.5), (0.032, -0.138, 1.49), (0, -0.146, 1.48)])
    hood = [
        Ring(1.37, 0.13, 0.14, between("chest", "head"), -0.01, gap=35),
        Ring(1.5, 0.155, 0.175, HEAD, -0.015, gap=48),
        Ring(1.62, 0.135, 0.18, HEAD, -0.02, gap=36),
        Ring(1.69, 0.09, 0.17, HEAD, -0.01),
        Ring(1.75, 0.045, 0.11, HEAD, 0.05),
        Ring(1.79, 0, 0, HEAD, 0.2),
    ]
    body.cloth(hood, atlas.HAIR, 4)
    beard = [
        Ring(1.17, 0, 0, between("chest", "beard"), -0.27),
        Ring(1.25, 0.085, 0.05, between("chest", "beard", 0.6), -0.215),
        Ring(1.35, 0.125, 0.085, between("chest", "beard", 0.8), -0.135),
        Ring(1.435, 0.108, 0.085, HEAD, -0.072),
    ]
    body.rig.bones["beard"] = Bone("head", Vector((0, -0.1, 1.42)))
    body.shell(beard, BEARD, 4)
    ear = [(0.115, -0.09, 1.56), (0.115, -0.09, 1.495), (0.12, -0.05, 1.53)]
    body.spike(ear, (0.225, -0.07, 1.585), atlas.EAR, HEAD)


def _clothes(body: Body) -> None:
    torso = [
        Ring(0.8, 0.285, 0.255, HIPS, -0.035),
        Ring(0.97, 0.3, 0.28, between("hips", "chest", 0.4), -0.05),
        Ring(1.15, 0.265, 0.215, CHEST, -0.02),
        Ring(1.32, 0.22, 0.13, CHEST),
    ]
    body.shell(torso, atlas.TORSO, 5)
    skirt = [
        Ring(0.38, 0.31, 0.25, between("hips", "thigh.", 0.7), -0.02),
        Ring(0.64, 0.305, 0.255, between("hips", "thigh.", 0.3), -0.03),
        torso[0],
    ]
    body.shell(skirt, atlas.SKIRT, 5)
    mantle = [
        Ring(1.19, 0.385, 0.235, between("chest", "arm.", 0.3), -0.01, gap=8),
        Ring(1.33, 0.32, 0.17, between("chest", "arm.", 0.15)),
        Ring(1.41, 0.11, 0.11, CHEST),
    ]
    body.cloth(mantle, atlas.MANTLE, 5)


def _baggage(body: Body) -> None:
    sway = between("chest", "cloak", 0.4)
    profile = ((0.8, 0), (0.85, 0.85), (1.1, 1), (1.38, 0.8), (1.44, 0))
    body.shell([Ring(z, 0.25 * r, 0.16 * r, sway, 0.3) for z, r in profile], PACK, 4)
    # A bedroll lies across the pack, and a copper pot hangs on each side.
    for i in range(6):
        ends = [(0.3 + 0.1 * y, 1.49 + 0.1 * z) for y, z in (circle(6)[i - 1], circle(6)[i])]
        corners = [(0, *ends[0]), (0, *ends[1]), (0.36, *ends[1]), (0.36, *ends[0])]
        uvs = [atlas.TRINKET.uv(*at) for at in ((0, 0), (1, 0), (1, 0.7), (0, 0.7))]
        side = [Vertex(Vector(point), uv, sway) for point, uv in zip(corners, uvs)]
        body.polygon(side)
        body.polygon(
            [side[3], side[2], Vertex(Vector((0.38, 0.3, 1.49)), atlas.TRINKET.uv(0.5, 0.85), sway)]
        )
    pot = ((0.86, 0), (0.89, 0.09), (1, 0.09), (1.03, 0.02), (1.16, 0.01))
    body.limb([Ring(z, r, r, sway, 0.33, 0.32) for z, r in pot], POT, 2)
    bulge = ((0.6, 0), (0.64, 1), (0.76, 0.7), (0.83, 0))
    purse = [Ring(z, 0.07 * r, 0.06 * r, HIPS, -0.235, 0.21) for z, r in bulge]
    body.limb(purse, atlas.POUCH, 2)


def living() -> Body:
    body = Body("trader", Material("trader", paint), BUILD)
    _head(body)
    _clothes(body)
    _baggage(body)
    body.arms(shoulder=0.085, elbow=0.082, cuff=0.052)
    body.legs(thigh=0.11, calf=0.085)
    body.shutter("lids", (3.5, 9, 12), 21.2, ink=(3.5, 25))
    body.shutter("mouth", (0.01, 4), 33.8, ink=(1.5, 34))
    return body


def model() -> None:
    body = living()
    animate(body.finish(), body.rig, villager_clips(BUILD, stride_seconds=0.9))
