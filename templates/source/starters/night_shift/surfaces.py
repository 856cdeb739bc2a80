"""Floors, walls and other textures that tile. A wall's picture is as high as the wall."""

import numpy as np

from kit.materials import Material
from kit.paint import Array, cells, emboss, noise, pick, speckle

from .canvas import INK, ORANGE, STEEL, TEAL, YELLOW, Canvas, material, painted


def plain(name: str, colour: str, wear: float = 0.12) -> Material:
    return material(name, lambda: Canvas(32, 32, colour).grain(wear))


METAL, DARK, WHITE = plain("metal", STEEL), plain("dark", "#26282c"), plain("white", "#d0d0c4")
GREEN, RUST = plain("teal", TEAL), plain("rust", "#74442c", 0.5)
AMBER, BEIGE, SCARLET = plain("amber", YELLOW), plain("beige", "#b8b098"), plain("red", "#b02820")
WORKTOP = plain("worktop", "#7c7868", 0.3)


def _tiled(canvas: Canvas, width: int, height: int, joint: float, stagger: int = 0) -> Array:
    """Cuts joints, and returns each texel's tile."""
    x = (canvas.x + canvas.y // height % 2 * stagger) % canvas.shape[1]
    tiles = x // width + canvas.y // height * 37
    face = 1.0 * ((x % width > 0) & (canvas.y % height > 0))
    canvas.lighten(0.12 * pick(tiles, 3) + 0.08 * emboss(face) - joint * (1 - face))
    return tiles


def _cracks(canvas: Canvas, seed: int) -> Array:
    wander = cells(canvas.shape, seed, 2, 2)[1] + 1.2 * noise(canvas.shape, seed, 7)
    return (np.abs(wander) < 0.4) & (noise(canvas.shape, seed + 1, 40) > 0)


@painted(surface="tile", density=80)
def lino() -> Canvas:
    canvas = Canvas(128, 128, "#b8b8a4")
    canvas.fill((canvas.x // 32 + canvas.y // 32) % 2, "#6c8c84")
    _tiled(canvas, 32, 32, 0.35)
    scuffs = (noise(canvas.shape, 4, 9, 1.6) > 1.15) | (noise(canvas.shape, 5, 2, 7) > 1.25)
    canvas.fill(0.25 * np.clip(noise(canvas.shape, 6, 30), 0, 1), "#4c4430")
    return canvas.lighten(-0.22 * scuffs).grain(0.12)


@painted(density=53.33)
def ceiling() -> Canvas:
    canvas = Canvas(128, 128, "#b4b4a8")
    _tiled(canvas, 32, 32, 0.45)
    damp = noise(canvas.shape, 12, 26)
    canvas.fill(0.25 * (damp > 0.8) + 0.25 * (np.abs(damp - 0.8) < 0.05), "#7c5c2c")
    return canvas.lighten(-0.2 * (speckle(canvas.shape, 2) > 0.42)).grain(0.06)


@painted()
def shop_wall() -> Canvas:
    tiles = Canvas(128, 72, "#b4c0b4")
    _tiled(tiles, 16, 12, 0.3, 8)
    canvas = Canvas(128, 192, "#ccc8b0").paste(tiles, 0, 120).rect(0, 184, 128, 8, "#2c3434")
    canvas.rect(0, 10, 128, 24, TEAL).rect(0, 36, 128, 4, ORANGE).rect(0, 118, 128, 3, TEAL)
    return canvas.grime(0.35)


@painted()
def blockwork() -> Canvas:
    canvas = Canvas(128, 192, "#b4ac90").rect(0, 112, 128, 80, "#4c6858")
    flaked = noise(canvas.shape, 3, 9, 6) + 0.4 * speckle(canvas.shape, 4) > 1.1
    canvas.rect(0, 110, 128, 3, "#283830").fill(flaked, "#84847c")
    _tiled(canvas, 32, 16, 0.3, 16)
    return canvas.grain(0.14).grime(0.65, 5)


@painted()
def brick() -> Canvas:
    canvas = Canvas(128, 128, "#84503c")
    tiles = _tiled(canvas, 16, 8, 0.5, 8)
    canvas.lighten(0.4 * pick(tiles, 9) - 0.2 * noise(canvas.shape, 3, 5, 60))
    return canvas.grain(0.25)


@painted(surface="tile", density=48)
def screed() -> Canvas:
    canvas = Canvas(128, 128, "#848078").grain(0.22, 7)
    canvas.fill(0.5 * np.clip(noise(canvas.shape, 8, 28), 0, 1), "#3c382c")
    return canvas.lighten(-0.45 * _cracks(canvas, 3))


def _wet(canvas: Canvas, seed: int) -> Canvas:
    """Standing water is dark, and its rim and the grit round it glint."""
    depth = noise(canvas.shape, seed, 34, 22) + 0.15 * noise(canvas.shape, seed, 4)
    glints = (speckle(canvas.shape, seed) > 0.46) & (depth < 0.3)
    canvas.fill(np.clip((depth - 0.1) * 1.1, 0, 0.6), "#28343c")
    return canvas.lighten(0.35 * glints)


@painted(surface="wet", density=40)
def apron() -> Canvas:
    canvas = Canvas(256, 256, "#54585c").grain(0.25, 9)
    _tiled(canvas, 128, 128, 0.55)
    return _wet(canvas.lighten(-0.45 * _cracks(canvas, 6)), 21)


@painted(surface="wet", density=32)
def asphalt() -> Canvas:
    return _wet(Canvas(128, 128, "#44484e").grain(0.45, 10), 22)


@painted(surface="wet")
def paving() -> Canvas:
    canvas = Canvas(128, 128, "#6c6c6c").grain(0.2, 11)
    _tiled(canvas, 32, 32, 0.5)
    return _wet(canvas, 23)


@painted(surface="wet", density=40)
def roof_felt() -> Canvas:
    canvas = Canvas(128, 128, "#5c6064").grain(0.35, 12)
    _tiled(canvas, 128, 32, 0.5, 50)
    return _wet(canvas, 24)


@painted(density=16)
def verge() -> Canvas:
    canvas = Canvas(64, 64, "#303c28")
    return canvas.lighten(0.3 * noise(canvas.shape, 2, 2, 4)).grain(0.5)


@painted(surface="duct")
def duct() -> Canvas:
    canvas = Canvas(64, 64, "#949ca0")
    canvas.lighten(0.2 * pick(cells(canvas.shape, 1, 10, 10)[0], 2)).plate(2, 2, 60, 60)
    canvas.fill(np.isin(canvas.x, (5, 58)) & (canvas.y % 8 == 4), INK)
    canvas.lighten(0.14 * emboss(1.0 * (np.abs(np.abs(canvas.x - 32) - np.abs(canvas.y - 32)) < 1)))
    return canvas.grime(0.7, 3, "#4c3018")


@painted(density=32)
def cladding() -> Canvas:
    canvas = Canvas(64, 64, "#b8bcb8")
    canvas.lighten(0.1 * (canvas.x % 8 == 1) - 0.35 * (canvas.x % 8 == 0))
    return canvas.fill(0.3 * np.clip(noise(canvas.shape, 5, 5, 30), 0, 1), "#483c28").grain(0.06)


@painted()
def pegboard() -> Canvas:
    canvas = Canvas(32, 32, "#a8a490")
    return canvas.lighten(-0.5 * ((canvas.x % 4 == 1) & (canvas.y % 4 == 1))).grain(0.1)


@painted()
def hazard() -> Canvas:
    canvas = Canvas(32, 32, YELLOW)
    canvas.fill((canvas.x + canvas.y) % 16 < 8, INK)
    return canvas.fill(0.7 * (noise(canvas.shape, 2, 3) > 0.7), "#605c50").grain(0.2)


@painted()
def counter_front() -> Canvas:
    canvas = Canvas(64, 64, TEAL).rect(0, 10, 64, 4, ORANGE).rect(0, 56, 64, 8, INK)
    return canvas.plate(1, 18, 61, 36).grime(0.5)


@painted(two_sided=True)
def chain_link() -> Canvas:
    canvas = Canvas(32, 32, "#687074").grain(0.4)
    return canvas.keep(((canvas.x + canvas.y) % 8 == 0) | ((canvas.x - canvas.y) % 8 == 0))


@painted(two_sided=True, unlit=True, blend="add", scroll=[0, -0.07])
def wet_glass() -> Canvas:
    canvas = Canvas(128, 128, "#060a0c")
    drops = 1.0 * (speckle(canvas.shape, 5) > 0.4955)
    runs = sum(np.roll(drops, (-up, up // 5 % 2), (0, 1)) * 0.5 * 0.88**up for up in range(1, 14))
    return canvas.fill(drops + runs, "#24323c")


@painted(unlit=True, blend="add")
def glow() -> Canvas:
    """White, to be tinted: the halo of a lamp, or stretched out, its gleam on wet ground."""
    canvas = Canvas(32, 32, "#000000")
    amount = np.clip(1 - np.hypot(canvas.x - 15.5, canvas.y - 15.5) / 16, 0, 1) ** 2
    return canvas.fill(amount, "#ffffff").keep(amount > 0.02)


@painted(unlit=True, blend="add", decal=True, frames=4, fps=8)
def gleam() -> Canvas:
    """A light's reflection in wet ground, which the rain breaks up."""
    canvas = Canvas(128, 64, "#000000")
    amount = np.clip(1 - np.hypot((canvas.x % 32 - 15.5) / 16, (canvas.y - 31.5) / 32), 0, 1)
    amount = amount**1.3 * np.clip(0.7 + 0.5 * noise(canvas.shape, 3, 7, 1.5), 0, 1)
    return canvas.fill(amount, "#ffffff").keep(amount > 0.03)


@painted(decal=True, blend="subtract", unlit=True)
def stain() -> Canvas:
    canvas = Canvas(32, 32, "#101418")
    reach = np.hypot(canvas.x - 15.5, canvas.y - 15.5) + 4 * noise(canvas.shape, 4, 5)
    return canvas.keep(reach < 11)


@painted(decal=True)
def road_paint() -> Canvas:
    canvas = Canvas(32, 32, "#c0bca4").grain(0.3)
    return canvas.keep(noise(canvas.shape, 2, 3) < 0.6)


@painted(decal=True)
def footprints() -> Canvas:
    canvas = Canvas(32, 64, "#302c20").grain(0.4)
    soles = [canvas.oval(x, y, 3.6, 7) | canvas.oval(x, y + 11, 3) for x, y in ((8, 9), (23, 41))]
    return canvas.keep((soles[0] | soles[1]) & (canvas.y % 3 > 0))
