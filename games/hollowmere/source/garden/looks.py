"""The garden's textures and materials. The fog has had the colour out of them."""

import numpy as np

from kit import palette, textures
from kit.materials import Material
from kit.paint import Array, cells, cut_out, emboss, grid, mix, noise, pick, shade, speckle


def _faded(picture: Array, amount: float) -> Array:
    return mix(picture, picture.mean(-1, keepdims=True), amount)


def _hedge() -> Array:
    """Yew, ragged along the top."""
    shape = (96, 64)
    _, y = grid(shape)
    ids, edge = cells(shape, 61, 14, 20)
    tone = 0.3 + 0.25 * pick(ids, 61) + 0.15 * emboss(edge) + 0.16 * noise(shape, 62, 12) - y / 700
    leaves = mix(shade(palette.PINE, tone + 0.1), shade(palette.EARTH, tone), noise(shape, 63, 14))
    return cut_out(leaves, y > 8 + 6 * noise((1, 64), 64, 9) + 12 * pick(ids, 65))


def _spears() -> Array:
    shape = (64, 32)
    x, y = grid(shape)
    across = np.abs(x % 8 - 4)
    iron = ((across < 1) & (y > 0)) | ((across < (y - 1) / 2.5) & (y < 8))
    iron |= np.isin(y, (14, 15, 54)) | (np.abs(np.hypot(x % 8 - 0.1, y - 20) - 3.6) < 0.5)
    return cut_out(shade(palette.IRON, 0.2 + 0.15 * speckle(shape, 66)), iron)


def _drapery() -> Array:
    shape = (64, 32)
    folds = noise(shape, 67, 3, 40)
    tone = 0.55 + 0.22 * folds + 0.12 * emboss(folds) + 0.08 * speckle(shape, 67)
    return mix(shade(palette.STONE, tone), shade(palette.MOSS, tone), noise(shape, 68, 5, 14) - 0.4)


def _gaping_face() -> Array:
    """Dried and split, with a spark deep in each socket."""
    shape = (32, 32)
    x, y = grid(shape)
    across = np.abs(x - 15.5)
    socket = np.hypot(across - 6, (y - 12 + across * 0.25) * 1.3)
    mouth = np.maximum(across / 6.5, np.abs(y - 23.5) / 4.5)
    tone = 0.72 - (across / 17) ** 2 - 0.5 * (y < 6) + 0.2 * noise(shape, 69, 2, 9)
    tone *= np.clip((socket - 2.5) / 2.5, 0, 1) * (cells(shape, 69, 3, 3)[1] > 0.25)
    tone -= 0.5 * ((across < 2) & (np.abs(y - 15.5) < 1))
    teeth = (x % 2 == 0) & (np.abs(y - 23.5) > 2 + 3 * speckle((1, 32), 69))
    tone = np.where(mouth < 1, 0.7 * teeth, tone) + (socket < 1)
    return shade(("#000000", "#585c54", "#d8dcc8"), tone)


def _leaves() -> Array:
    shape = (64, 64)
    x, y = grid(shape)
    ids, edge = cells(shape, 70, 16, 16)
    fallen = (edge > 0.4) & (pick(ids, 70) + 0.55 > np.hypot(x - 31.5, y - 31.5) / 28)
    return cut_out(shade(palette.CLAY, 0.35 + 0.4 * pick(ids, 71)), fallen)


LAWN = Material("lawn", lambda: _faded(textures.grass(), 0.55), {"surface": "grass"})
PAVING = Material("paving", lambda: textures.flagstones(moss=0.5), {"surface": "stone"})
HEDGE = Material("hedge", _hedge, two_sided=True)
SPEARS = Material("spears", _spears, two_sided=True)
DRAPERY = Material("drapery", _drapery)
GAPING_FACE = Material("gaping_face", _gaping_face, {"unlit": True})
LEAVES = Material("leaves", _leaves, {"decal": True})
