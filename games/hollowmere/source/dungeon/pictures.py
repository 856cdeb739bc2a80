"""The textures of the waterworks, whose ramps and emblem recur in the rest of the game."""

import numpy as np

from kit import palette, textures
from kit.paint import (
    Array,
    cells,
    courses,
    cut_out,
    emboss,
    grid,
    mix,
    noise,
    pick,
    shade,
    speckle,
    stroke,
)
from kit.palette import Ramp

TILE = textures.TILE
VERDIGRIS: Ramp = ("#0e1a1a", "#24423e", "#42726a", "#72a490", "#b8d8bc")
GLOW: Ramp = ("#06202a", "#125460", "#2c9ca4", "#7cdcd4", "#e0fff4")
INDIGO: Ramp = ("#0c1020", "#1c2a4c", "#30487c", "#5474a4", "#98b0cc")


def plain(ramp: Ramp, tone: float) -> Array:
    return shade(ramp, tone + 0.1 * noise((16, 16), 60, 3) + 0.1 * speckle((16, 16), 60))


def _carved(ramp: Ramp, height: Array, seed: int, tone: float = 0.42) -> Array:
    """Worn stone in relief."""
    wear = 0.07 * noise(height.shape, seed, 9) + 0.08 * speckle(height.shape, seed)
    return shade(ramp, tone + 0.24 * height + 0.22 * emboss(height) + wear)


def bricks(ramp: Ramp, seed: int) -> Array:
    ids, side, top, _ = courses(TILE, seed, (6, 7, 6, 7, 6, 6, 7, 6, 7, 6), 13)
    height = (np.minimum(side, top) > 0) * (0.8 + 0.9 * pick(ids, seed))
    limed = 0.35 + 0.3 * noise(TILE, seed + 1, 14, 26) + 0.3 * pick(ids, seed + 2)
    return mix(_carved(ramp, height, seed, 0.3), _carved(palette.STONE, height, seed), limed)


def dressed() -> Array:
    """Large pale blocks, for ribs and steps."""
    ids, side, top, _ = courses(TILE, 61, (16, 16, 16, 16), 32)
    height = (np.minimum(side, top) > 0) * (0.9 + 0.4 * pick(ids, 61))
    return _carved(palette.SANDSTONE, height - 0.5 * (noise(TILE, 62, 3) > 0.85), 61, 0.44)


def fluted() -> Array:
    x, y = grid(TILE)
    height = np.abs(np.sin(x * np.pi / 8)) * (y % 32 > 0) - 0.5 * (noise(TILE, 63, 4) > 0.85)
    return _carved(palette.STONE, height, 63, 0.48)


def frieze() -> Array:
    """A running wave between two fillets."""
    x, y = grid((16, 64))
    radius = np.hypot(x % 16 - 7.5, y - 7.5)
    wave = (np.abs(y - 7.5 - 3.5 * np.sin(x * np.pi / 8)) < 1.3) | (radius < 1)
    return _carved(palette.SANDSTONE, 1.4 * (wave | (np.abs(y - 7.5) > 5.6)), 64, 0.3)


def chequer() -> Array:
    x, y = grid(TILE)
    u, v = (x + y) % 64, (x - y) % 64
    cracks = np.abs(noise(TILE, 65, 22)) < 0.025
    height = ((u % 32 > 1) & (v % 32 > 1) & ~cracks) * 0.8
    pale, dark = _carved(palette.SANDSTONE, height, 65), _carved(palette.SLATE, height, 66, 0.33)
    return mix(pale, dark, (u // 32 + v // 32) % 2)


def _skull(x: Array, y: Array) -> Array:
    """The height of a skull 10 texels wide, centred on x = y = 0."""
    dome = np.sqrt(np.clip(1 - (x / 5.2) ** 2 - ((y + 1) / 4.8) ** 2, 0, 1))
    jaw = (np.abs(x) < 3) & (y > 2) & (y < 6)
    hollows = (np.hypot(np.abs(x) - 2.3, y - 0.2) < 1.5) | ((np.abs(x) < 0.8) & (abs(y - 2.5) < 1))
    return np.where(jaw, 0.7 - 0.4 * (y > 4) * (np.floor(x) % 2), dome) * ~hollows


def skulls() -> Array:
    """Rows of skulls between courses of stacked bone ends."""
    x, y = grid(TILE)
    pitch, shifted = 64 / 5, (x + y // 16 * 6) % 64
    ids = shifted // pitch + y // 16 * 7
    across, down = shifted % pitch - 6, y % 16 - 7.5 - np.round(pick(ids, 67) * 2)
    heads = _skull(across / 1.25, down / 1.25) ** 0.6 * (0.92 + 0.35 * pick(ids, 68))
    long_bones = np.sin(y % 4 * np.pi / 4) ** 0.5 * ((x + y // 4 * 11) % 32 > 0) * 0.7
    height = np.where(y < 48, heads, long_bones + 0.1 * noise(TILE, 67, 6, 2))
    return shade(palette.BONE, 0.14 + 0.66 * height + 0.08 * emboss(height))


def coins() -> Array:
    ids, edge = cells((32, 32), 89, 8, 10)
    return shade(palette.BRASS, 0.5 + 0.4 * np.minimum(edge, 1) + 0.5 * pick(ids, 89))


def bones() -> Array:
    """A few bones and a skull, to lie on a floor."""
    shape, random = (32, 32), np.random.RandomState(69)
    x, y = grid(shape)
    height = np.zeros(shape)
    for _ in range(7):
        start = random.uniform(8, 24, 2)
        end = np.clip(start + random.uniform(-10, 10, 2), 2, 29)
        knobs = stroke(shape, start, start, 1.4) | stroke(shape, end, end, 1.4)
        height[stroke(shape, start, end, 0.7) | knobs] = random.uniform(0.6, 0.9)
    head = np.hypot(x - 21.5, y - 9.5) < 5
    height = np.where(head, _skull(x - 21.5, y - 9.5), height)
    return cut_out(shade(palette.BONE, 0.1 + 0.7 * height), head | (height > 0))


def drop(x: Array, y: Array, size: float) -> Array:
    """The builders' emblem, a drop of water, centred on x = y = 0."""
    return (np.hypot(x, y) < size) | ((y < 0) & (np.abs(x) < (y + size * 2.3) * 0.48))


def banner() -> Array:
    shape = (64, 32)
    x, y = grid(shape)
    tone = 0.48 + 0.16 * noise(shape, 70, 4, 40) + 0.06 * speckle(shape, 70)
    waves = (np.abs((y + 1.4 * np.sin(x * 0.7)) % 5 - 2) < 0.8) & (np.abs(y - 41) < 6)
    gold = drop(x - 15.5, y - 25, 6.5) | waves | (np.abs(np.abs(x - 15.5) - 13) < 1) | (y == 4)
    cloth = mix(shade(palette.CRIMSON, tone), shade(palette.BRASS, tone + 0.1), gold)
    return cut_out(cloth, y < 57 + 8 * noise(shape, 71, 3, 30))


def carpet() -> Array:
    x, y = grid(TILE)
    tone = 0.48 + 0.08 * noise(TILE, 72, 10) + 0.1 * speckle(TILE, 72)
    edge = np.abs(x - 31.5)
    pattern = (np.abs(edge + np.abs(y % 32 - 15.5) - 14) < 1.2) | (np.abs(edge - 25) < 1.6)
    cloth = mix(shade(palette.CRIMSON, tone), shade(palette.BRASS, tone), pattern)
    return cut_out(cloth, (edge < 30 + 3 * noise(TILE, 73, 4)) & (noise(TILE, 74, 9) < 1.1))


def chain() -> Array:
    x, y = grid((16, 8))
    link = np.abs(np.hypot(x - 3.5, (y - 5) * 0.55) - 2.5) < 1
    edge_on = (np.abs(x - 3.5) < 1) & ((y > 8) | (y < 2))
    return cut_out(shade(palette.IRON, 0.75 - x / 22 - 0.1 * edge_on), link | edge_on)


def roots() -> Array:
    x, y = grid(TILE)
    mask, random = np.zeros(TILE, bool), np.random.RandomState(75)
    for seed in range(13):
        start, length = random.uniform(7, 57), random.uniform(22, 63)
        wander = 4 * noise(TILE, seed, 200, 11)[:, :1]
        mask |= (np.abs(x - start - wander) < 1.7 - 1.25 * y / length) & (y < length)
    tone = 0.5 + 0.2 * emboss(mask * 1.0) + 0.1 * speckle(TILE, 75)
    picture = mix(shade(palette.EARTH, tone), shade(palette.MOSS, tone), noise(TILE, 76, 9) + 0.3)
    return cut_out(picture, mask)


def web() -> Array:
    """Spun from the top left corner."""
    x, y = grid(TILE)
    radius, spoke = np.hypot(x, y), np.arctan2(y, x) * 10 / np.pi
    slack = radius * (1 + 0.1 * np.sin(spoke % 1 * np.pi))
    threads = (np.abs((spoke + 0.5) % 1 - 0.5) * radius < 1.7) | (slack % 8 < 1)
    whole = (x + y < 62) & (noise(TILE, 77, 12) < 0.8)
    return cut_out(shade(palette.STONE, 0.85 + 0.2 * speckle(TILE, 77)), threads & whole)


def slime() -> Array:
    """Damp that has run down a wall."""
    x, y = grid(TILE)
    reach = 1 - y / 64 - (np.abs(x - 31.5) / 30) ** 2 + 0.4 * noise(TILE, 78, 3, 30)
    tone = 0.36 + 0.14 * noise(TILE, 79, 2, 6) + 0.2 * speckle(TILE, 78)
    return cut_out(shade(palette.MOSS, tone), reach + 0.4 * speckle(TILE, 79) > 0.35)


def daylight() -> Array:
    """A shaft of light, for additive blending."""
    _, y = grid((64, 32))
    glow = (0.55 + 0.4 * noise((64, 32), 80, 5, 200)) * (1 - y / 66)
    return glow[..., None] * np.array([0.12, 0.22, 0.22])


def cascade() -> Array:
    streaks = 0.24 * noise(TILE, 81, 2, 16) + 0.16 * noise(TILE, 82, 5, 9)
    return shade(palette.WATER, 0.5 + streaks * 1.2)


def tomb_side() -> Array:
    """A blind arcade."""
    x, y = grid((32, 64))
    across = np.abs(x % 16 - 7.5)
    recess = (across < np.minimum(5.5, (y - 5) * 0.9)) & (y < 27)
    return _carved(palette.STONE, 1.2 * ~recess + 0.8 * drop(across, y - 20, 2.4), 83, 0.3)


def _seal_marks() -> Array:
    """A ring of runes about the emblem."""
    x, y = (axis - 63.5 for axis in grid((128, 128)))
    radius, bearing = np.hypot(x, y), (np.arctan2(y, x) / np.pi + 1) * 12
    u, v, rune = (bearing % 1 - 0.5) * 12, radius - 46, bearing.astype(int)
    marks = np.abs(u + 2) < 0.7
    for seed in (84, 85):
        marks |= np.abs(v - u * np.round(pick(rune, seed) * 3) - 7 * pick(rune, seed + 2)) < 0.8
    emblem = drop(x, y - 5, 10) & ~drop(x, y - 5, 7.5)
    return (marks & (np.abs(u) < 3) & (np.abs(v) < 4.5)) | emblem


def seal() -> Array:
    """The cistern's round bronze door."""
    shape = (128, 128)
    x, y = (axis - 63.5 for axis in grid(shape))
    radius, bearing = np.hypot(x, y), np.arctan2(y, x)
    rims = np.min([np.abs(radius - r) for r in (22, 38, 54, 62)], 0) < 1.7
    studs = np.hypot(radius - 58, (bearing * 16 / np.pi % 1 - 0.5) * 11) < 1.9
    rays = (np.abs(radius - 30) < 7) & (np.sin(bearing * 16 + 1.5 * np.sin(radius * 0.6)) > 0.2)
    raised = rims | studs | rays
    height = 1.1 * raised - 1.2 * ((np.abs(x) < 1) & (radius > 23))
    tarnish = ~raised + 0.7 * noise(shape, 86, 4, 26)
    return mix(_carved(palette.BRASS, height, 86), _carved(VERDIGRIS, height, 87, 0.4), tarnish)


def seal_glow() -> Array:
    return cut_out(shade(GLOW, 0.84 + 0.15 * noise((128, 128), 88, 12)), _seal_marks())


def crystal() -> Array:
    x, y = grid((16, 16))
    facets = 0.2 * (x % 8 == 0) - 0.2 * (x > 8) + 0.1 * ((x + y) % 7 == 0)
    return shade(GLOW, 0.85 - y / 34 + facets)
