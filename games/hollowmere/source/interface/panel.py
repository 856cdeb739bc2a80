"""A slab of dark slate in a frame of dressed stone, with iron at the corners."""

import numpy as np

from kit.paint import Array, emboss, grid, mix, noise, pick, shade, speckle
from kit.palette import BRASS, IRON, SANDSTONE, SLATE

THIRD = 32  # pixels; every pattern repeats at this, so that the edges and the middle tile
FRAME = 4  # pixels; text may stand this near to the edge


def paint() -> Array:
    tile, size = (THIRD, THIRD), 3 * THIRD
    x, y = grid((size, size))
    across, down = np.minimum(x, size - 1 - x), np.minimum(y, size - 1 - y)
    inset, along = np.minimum(across, down), np.maximum(across, down)

    veins = 0.04 * noise(tile, 160, 9, 4) + 0.04 * emboss(noise(tile, 161, 5))
    slate = shade(SLATE, 0.08 + np.tile(veins, (3, 3))) * np.clip(inset / 9, 0.4, 1)[..., None]

    run = np.where(across < down, y, x) % THIRD
    height = (inset > 0) * (inset < FRAME) * np.where(run % 16 == 8, 0.3, 1)
    tone = 0.1 + height * (0.5 + 0.2 * pick((run + 8) // 16 % 2, 162)) + 0.2 * emboss(height)
    stone = shade(SANDSTONE, tone + 0.14 * np.tile(speckle(tile, 163), (3, 3)))
    picture = mix(slate, stone, inset <= FRAME)

    bracket = ((inset <= FRAME) & (along < 10)) | (across + down < 12)
    raised = bracket & (inset > 0)
    picture = mix(picture, picture * 0.3, (inset <= FRAME) & (along == 10))
    picture = mix(picture, shade(IRON, 0.12 + 0.42 * raised + 0.26 * emboss(raised * 1.0)), bracket)
    rivet = np.hypot(across - 3.5, down - 3.5) < 2
    picture = mix(picture, shade(BRASS, 0.7 + 0.25 * emboss(rivet * 1.0)), rivet)
    return np.dstack([picture, across + down > 1])
