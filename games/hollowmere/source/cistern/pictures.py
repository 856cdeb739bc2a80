"""The textures that only the cistern uses."""

import numpy as np

from dungeon.pictures import INDIGO, VERDIGRIS
from kit import palette, textures
from kit.paint import Array, cells, cut_out, emboss, grid, mix, noise, pick, shade, speckle

HIGH_WATER = 4.3  # metres above the floor


def tide_marked(tile: Array) -> Array:
    """Eight metres of wall: green where the water stood, with a line of salt wherever it paused."""
    picture = np.tile(tile, (4, 1, 1))
    shape = (len(picture), len(tile[0]))
    height = 8 - grid(shape)[1] / 32 + 0.03 * noise(shape, 131, 6)
    tone, runs = picture.mean(-1), noise(shape, 132, 2.5, 40)
    green = shade(VERDIGRIS, tone * 1.15) * 0.6 + shade(palette.MOSS, tone * 1.15) * 0.4
    picture = mix(picture, green, (height < HIGH_WATER) * (0.9 - 0.13 * height + 0.25 * runs))
    for level, strength in ((HIGH_WATER, 0.8), (3.75, 0.3), (2.5, 0.32), (0.9, 0.2)):
        below = level - height
        scum = (below > 0) & (below < 0.28 + 0.25 * runs)
        picture = mix(picture, picture * 0.5, scum * strength)
        salt = np.abs(below + 0.04) < 0.045 + 0.05 * speckle(shape, 133)
        picture = mix(picture, shade(palette.BONE, tone + 0.3), salt * strength)
    return picture


def silt() -> Array:
    """Mud that has dried and curled."""
    ids, edge = cells(textures.TILE, 134, 5, 5)
    height = np.clip(edge / 1.3 + 0.3 * noise(ids.shape, 134, 4), 0, 1)
    tone = 0.24 + height * (0.32 + 0.1 * pick(ids, 134)) + 0.13 * emboss(height)
    tone += 0.06 * speckle(ids.shape, 134)
    damp = 0.3 + 0.5 * noise(ids.shape, 135, 20)
    return mix(shade(palette.OLD_WOOD, tone), shade(palette.STONE, tone), damp)


def coffer() -> Array:
    """A sunken panel of blue tiles with a gilt star."""
    shape = textures.TILE
    column, row = grid(shape)
    x, y = np.abs(column - 31.5), np.abs(row - 31.5)
    edge = np.maximum(x * 1.1, y)
    height = np.clip((edge - 21) / 3, 0, 1) + (edge > 28)
    wear = 0.07 * noise(shape, 136, 9) + 0.08 * speckle(shape, 136)
    frame = shade(palette.SANDSTONE, 0.36 + 0.14 * height + 0.25 * emboss(height) + wear)
    tiles = shade(INDIGO, 0.66 - edge / 90 + 0.2 * pick(column // 2 + row // 2 * 37, 136))
    star = (np.sqrt(x) + np.sqrt(y) < 4.7) | (np.hypot(x, y) < 6)
    return mix(mix(tiles, frame, edge > 21), shade(palette.BRASS, 0.9 + wear), star)


def beam() -> Array:
    """Rays for additive blending, brightest at the top."""
    _, y = grid((64, 32))
    glow = (0.6 + 0.42 * noise((64, 32), 137, 4, 300)) * (1.15 - y / 80)
    # In whole 15-bit steps, since rounding each channel apart would stain the faintest rays.
    steps = np.round(np.clip(glow, 0, 1) * 7)
    return np.dstack([np.floor(steps * 0.7), steps, steps]) / 31


def glare() -> Array:
    """Where the beam strikes the water."""
    x, y = grid(textures.TILE)
    glow = np.clip((31 - np.hypot(x - 31.5, y - 31.5)) / 14, 0, 1)
    ripples = 0.8 + 0.35 * np.clip(1 - 4 * np.abs(noise(textures.TILE, 143, 7)), 0, 1)
    return cut_out((glow * ripples)[..., None] * np.array([0.3, 0.38, 0.38]), glow > 0)


def rope(ramps: tuple[palette.Ramp, palette.Ramp]) -> Array:
    x, y = grid((16, 16))
    tone = 0.45 + 0.3 * np.sin((x + y) % 8 * np.pi / 8) + 0.1 * speckle((16, 16), 138)
    return mix(shade(ramps[0], tone), shade(ramps[1], tone), (x + y) % 16 < 8)


def weed() -> Array:
    """Dead waterweed that hangs from the top of the picture."""
    shape = textures.TILE
    x, y = grid(shape)
    length = 26 + 30 * noise(shape, 139, 2.5, 900) - (np.abs(x - 31.5) / 6.5) ** 2
    tone = 0.42 + 0.16 * noise(shape, 140, 2, 12) + y / 300
    return cut_out(shade(palette.MOSS, tone), y < np.minimum(length, 62))


def torrent() -> Array:
    """Falling water. It has holes rather than a blend, so that it sorts against the pool."""
    ropes = noise(textures.TILE, 144, 3, 26) + 0.5 * noise(textures.TILE, 145, 2, 6)
    return cut_out(shade(palette.WATER, 0.72 + 0.26 * ropes), ropes > -0.25)


def flood() -> Array:
    return np.clip(textures.water(141) * 1.2, 0, 1)


def dark_pool() -> Array:
    return np.clip(textures.water(142) * 1.5 - 0.3, 0.02, 1)
