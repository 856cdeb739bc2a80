"""Tiling textures for buildings and ground, at 32 texels a metre."""

import numpy as np

from . import palette
from .paint import Array, cells, courses, emboss, grid, mix, noise, pick, shade, speckle
from .palette import Ramp

TILE = (64, 64)


def _stones(ids: Array, edge: Array, ramp: Ramp, seed: int, moss: float, bevel: float) -> Array:
    """Shade stones from their ids and each texel's distance to the mortar."""
    shape = ids.shape
    chipped = edge - np.clip(noise(shape, seed, 4) - 0.25, 0, 1) * 1.8
    height = np.clip(chipped / bevel, 0, 1)
    tone = 0.27 + height * (0.28 + 0.22 * pick(ids, seed)) + 0.2 * emboss(height)
    tone += 0.09 * emboss(noise(shape, seed + 1, 5)) + 0.05 * noise(shape, seed + 2, 12)
    tone += 0.05 * speckle(shape, seed)
    picture = mix(shade(ramp, tone), shade(palette.SANDSTONE, tone), pick(ids, seed + 3) * 1.6)
    damp = noise(shape, seed + 4, 18) + 0.5 * (1 - height) + 0.6 * speckle(shape, seed + 5)
    return mix(picture, shade(palette.MOSS, tone), 0.75 * (damp > 1.5 - 1.5 * moss) * (moss > 0))


def ashlar(ramp: Ramp = palette.STONE, seed: int = 1, moss: float = 0.4) -> Array:
    """Dressed blocks in courses."""
    ids, side, top, foot = courses(TILE, seed, (12, 9, 11, 12, 9, 11), 21)
    return _stones(ids, np.minimum(side, np.minimum(top, foot)), ramp, seed, moss, 1.5)


def rubble(ramp: Ramp = palette.STONE, seed: int = 2, moss: float = 0.45) -> Array:
    """Field stones in thick mortar."""
    ids, edge = cells(TILE, seed, 4, 6, 1.4)
    return _stones(ids, edge - 0.2, ramp, seed, moss, 2.4)


def cobbles(ramp: Ramp = palette.STONE, seed: int = 3, moss: float = 0.4) -> Array:
    ids, edge = cells(TILE, seed, 6, 6)
    return _stones(ids, edge, ramp, seed, moss, 2.2)


def flagstones(ramp: Ramp = palette.STONE, seed: int = 4, moss: float = 0.2) -> Array:
    ids, side, top, foot = courses(TILE, seed, (22, 19, 23), 30)
    return _stones(ids, np.minimum(side, np.minimum(top, foot)), ramp, seed, moss, 1.4)


def rock(ramp: Ramp = palette.STONE, seed: int = 5, moss: float = 0.4) -> Array:
    """A cliff: slabs that jut and shade those below, split by cracks."""
    shape = (128, 128)
    x, y = grid(shape)
    warp = (y + 3 * noise(shape, seed, 14)).astype(int) % 128, x
    slabs, edge = (field[warp] for field in cells(shape, seed, 4, 6, 1.3))
    flakes = cells(shape, seed + 1, 9, 20, 2)[0][warp]
    height = np.clip(edge / 7, 0, 1) * (1 + pick(slabs, seed)) + 0.45 * pick(flakes, seed)
    light = emboss(height)
    tone = 0.4 + 0.13 * height + 0.36 * light + 0.2 * np.roll(light, 1, 0) - 0.1 * (edge < 0.7)
    tone += 0.05 * noise(shape, seed + 2, 4, 24) + 0.06 * speckle(shape, seed)
    picture = mix(shade(ramp, tone), shade(palette.SANDSTONE, tone), noise(shape, seed, 50, 12))
    damp = noise(shape, seed + 3, 22) + 2 * light + 0.6 * speckle(shape, seed + 4)
    return mix(picture, shade(palette.MOSS, tone), 0.8 * (damp > 1.4 - 1.5 * moss) * (moss > 0))


def _grain(seed: int) -> Array:
    return 0.09 * noise(TILE, seed, 1.5, 22) + 0.05 * noise(TILE, seed + 1, 6, 30)


def timber(ramp: Ramp = palette.WOOD, seed: int = 6) -> Array:
    """A hewn beam, its grain running down."""
    splits = np.clip(noise(TILE, seed + 2, 1.5, 26) - 0.6, 0, 0.3)
    return shade(ramp, 0.42 + _grain(seed) - 0.6 * splits - 0.3 * emboss(splits))


def planks(ramp: Ramp = palette.WOOD, seed: int = 7) -> Array:
    """Upright boards with butt joints and nails."""
    x, y = grid(TILE)
    board, across = x // 8, x % 8
    along = (y + (pick(board, seed) * 64).astype(int)) % 64
    tone = 0.52 + 0.2 * pick(board, seed + 1) + _grain(seed)[along, x]
    tone += 0.1 * (across == 1) - 0.32 * (across == 0) - 0.06 * (across == 7) - 0.25 * (along == 0)
    nails = np.isin(along, (3, 32, 60)) & np.isin(across, (2, 6))
    tone += 0.16 * np.roll(nails, -1, 0)
    return mix(shade(ramp, tone), shade(palette.IRON, tone * 0.3), nails)


def plaster(ramp: Ramp = palette.PLASTER, seed: int = 8) -> Array:
    """Stained daub, cracked and flaking."""
    flaked = 1.0 * (noise(TILE, seed, 12, 9) + 0.3 * noise(TILE, seed + 1, 3) > 0.5)
    cracks = (cells(TILE, seed, 2, 2)[1] + 0.6 * noise(TILE, seed, 5)) ** 2 < 0.08
    tone = 0.62 + 0.07 * noise(TILE, seed + 2, 5, 30) + 0.08 * noise(TILE, seed + 3, 16)
    tone += 0.06 * speckle(TILE, seed) - 0.14 * cracks - 0.12 * flaked - 0.1 * emboss(flaked)
    return shade(ramp, tone)


def shingles(ramp: Ramp = palette.SLATE, seed: int = 9, moss: float = 0.3) -> Array:
    """Overlapping tiles, each shaded by the row above."""
    ids, side, top, foot = courses(TILE, seed, (11, 10, 11, 11, 10, 11), 9)
    ragged = foot + np.minimum(side, 2) + 2.5 * pick(ids, seed + 1)
    tone = 0.3 + 0.035 * np.minimum(top, 8) + 0.22 * pick(ids, seed) - 0.14 * (top < 2)
    tone += 0.12 * (ragged < 4.5) - 0.45 * (ragged < 2.5) - 0.2 * (side == 0)
    tone += 0.05 * noise(TILE, seed, 2, 6)
    damp = noise(TILE, seed + 2, 16) + 0.7 * speckle(TILE, seed)
    return mix(shade(ramp, tone), shade(palette.MOSS, tone), 0.7 * (damp > 1.2 - 1.5 * moss))


def thatch(seed: int = 10) -> Array:
    _, y = grid(TILE)
    layer = (y + 3 * noise(TILE, seed, 2, 40)) % 16 / 16
    tone = 0.3 + 0.34 * layer**0.6 + 0.15 * noise(TILE, seed + 1, 1.3, 12)
    damp = 0.8 * noise(TILE, seed + 2, 14, 24)
    return mix(shade(palette.STRAW, tone), shade(palette.MOSS, tone), damp)


def grass(seed: int = 11) -> Array:
    """Tufts, each a few lit blades over its own shadow."""
    tone = 0.42 + 0.07 * noise(TILE, seed, 14) + 0.07 * noise(TILE, seed + 1, 2, 4)
    roots = speckle(TILE, seed + 2) > 0.455
    tone -= 0.13 * (roots | np.roll(roots, 1, 1))
    for up, aside, light in ((1, 0, 0.08), (2, 0, 0.12), (3, 0, 0.16), (1, 1, 0.06), (2, 2, 0.12)):
        tone += light * np.roll(roots, (-up, aside), (0, 1))
    dry = 0.15 + 0.6 * noise(TILE, seed + 3, 18)
    return mix(shade(palette.MOSS, tone), shade(palette.STRAW, tone), dry)


def dirt(ramp: Ramp = palette.EARTH, seed: int = 12) -> Array:
    """Trodden earth with pebbles."""
    ids, edge = cells(TILE, seed, 10, 10)
    pebbles = np.clip(edge - 1, 0, 1) * (pick(ids, seed) > 0.3)
    tone = 0.52 + 0.07 * noise(TILE, seed, 14) + 0.08 * emboss(noise(TILE, seed + 1, 5))
    tone += 0.08 * speckle(TILE, seed) + 0.17 * emboss(pebbles)
    return mix(shade(ramp, tone), shade(palette.STONE, tone + 0.06), pebbles)


def water(seed: int = 13) -> Array:
    """Ripples drawn out along the image's height, the way that it flows."""
    ripples = np.clip(1 - 5 * np.abs(noise(TILE, seed, 9, 20)), 0, 1)
    crests = ripples * np.clip(0.5 + noise(TILE, seed + 1, 14), 0, 1)
    return shade(palette.WATER, 0.38 + 0.12 * noise(TILE, seed + 2, 8, 20) + 0.42 * crests)


def iron(ramp: Ramp = palette.IRON, seed: int = 14) -> Array:
    """Hammered metal with rust."""
    shape = (32, 32)
    tone = 0.42 + 0.16 * emboss(noise(shape, seed, 5)) + 0.08 * speckle(shape, seed)
    return mix(shade(ramp, tone), shade(palette.CLAY, tone), noise(shape, seed + 1, 8) - 0.1)


def bark(seed: int = 15) -> Array:
    ridges = np.clip(np.abs(noise(TILE, seed, 2.5, 13)) * 2.5, 0, 1)
    tone = 0.22 + 0.26 * ridges + 0.16 * emboss(ridges) + 0.08 * speckle(TILE, seed)
    return mix(shade(palette.OLD_WOOD, tone), shade(palette.MOSS, tone), 0.6 * noise(TILE, seed, 9))
