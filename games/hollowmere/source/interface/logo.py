"""The title in chiselled gold, before the cistern's seal, which rises out of the mere."""

import numpy as np

from dungeon.pictures import GLOW, VERDIGRIS
from font import title
from font.title_art import STROKES
from kit.paint import Array, emboss, grid, mix, noise, pick, shade
from kit.palette import BRASS, Ramp

SHAPE = (90, 260)
FINE = 3  # samples along each side of a pixel
SCALE = 1.58  # against the title font
BASELINE, WATERLINE = 60, 64
GOLD: Ramp = ("#301010", "#743414", "#c07c24", "#f0c858", "#fffce0")
INK = np.array([0.05, 0.03, 0.06])
HALF_CLEAR = 0.5  # an alpha that is drawn half and half


def _grown(mask: Array, diagonals: bool = True) -> Array:
    steps = [(0, 1), (1, 0), (0, -1), (-1, 0)] + [(1, 1), (1, -1), (-1, 1), (-1, -1)] * diagonals
    return mask | np.any([np.roll(mask, step, (0, 1)) for step in steps], 0)


def _coarse(fine: Array) -> Array:
    return fine.reshape(SHAPE[0], FINE, SHAPE[1], FINE).mean((1, 3))


def _lettering(word: str) -> Array:
    """A fine mask of the word, centred."""
    pen, letters = 0.0, []
    for letter, following in zip(word, word[1:] + " "):
        points = np.vstack([title.touched_by(s.strip()) for s in STROKES[letter].split(";")])
        letters.append(points + (pen, 0))
        pen += points[:, 0].max() + 1.7 + title.KERNING.get(letter + following, 0)
    x, y = np.vstack(letters).T * SCALE
    x += SHAPE[1] / 2 - (x.min() + x.max()) / 2
    mask = np.zeros((SHAPE[0] * FINE, SHAPE[1] * FINE), bool)
    mask[((BASELINE - y) * FINE).astype(int), (x * FINE).astype(int)] = True
    return _grown(_grown(_grown(mask), False), False)


def _gilded(mask: Array) -> Array:
    """Each stroke rises to a ridge, and is lit from the upper left."""
    height, outside = np.zeros(mask.shape), ~mask
    for step in range(8):
        height += ~outside
        outside = _grown(outside, step % 2 == 1)
    down, across = np.gradient(height)
    _, y = grid(SHAPE)
    tone = np.interp(y, [14, 34, 46, 50, 60, 70], [0.84, 0.8, 0.68, 0.56, 0.62, 0.55])
    tone = tone + _coarse(0.3 * across + 0.26 * down) + 0.04 * noise(SHAPE, 150, 3)
    tarnish = np.clip((y - 53) / 9 + 0.45 * noise(SHAPE, 151, 3, 9), 0, 0.8)
    return mix(shade(GOLD, tone), shade(VERDIGRIS, tone + 0.2), tarnish)


def _seal(dusk_at: list[int], drop_row: int, drop_size: float) -> tuple[Array, Array]:
    """The picture and its mask. It darkens over the rows `dusk_at`."""
    column, row = grid(SHAPE)
    x, y = column - 141.5, row - 43.5
    radius, bearing = np.hypot(x, y), (np.arctan2(y, x) / np.pi + 1) * 13
    u, v, rune = (bearing % 1 - 0.5) * 8, radius - 33, bearing.astype(int)
    marks = np.abs(u + 1) < 0.7
    marks |= np.abs(v - u * np.round(pick(rune, 84) * 3) - 4 * pick(rune, 86)) < 0.8
    marks &= (np.abs(u) < 2.4) & (np.abs(v) < 2.8)
    spikes = radius < 43.5 - 7 * np.abs(bearing % 2 - 1) * 2
    rims = (np.abs(radius - 28) < 1) | (radius > 37.5)
    dusk = np.interp(row, dusk_at, [1, 0.9, 0.4])
    picture = shade(VERDIGRIS, (0.3 + 0.06 * noise(SHAPE, 152, 4)) * dusk)
    picture = mix(picture, shade(BRASS, (0.58 + 0.22 * emboss(rims * 1.0)) * dusk), rims)
    picture = mix(picture, shade(GLOW, 0.8 * dusk), marks)
    x, y = x / drop_size, (row - drop_row) / drop_size
    drop = (np.hypot(x, y) < 3.6) | ((y < 0) & (np.abs(x) < (y + 8.5) * 0.45))
    picture = mix(picture, shade(GLOW, 0.45 + 0 * x), 1 - np.hypot(x, y + 1) / 13)
    picture = mix(picture, shade(GLOW, 0.88 - x / 20), drop)
    return picture, (radius < 40) | spikes


def _mere(ink: Array) -> tuple[Array, Array]:
    """Ripples, and the letters upside down among them: the picture and its alpha."""
    x, y = grid(SHAPE)
    depth = y - WATERLINE
    sway = np.round(np.sin(depth * 1.1) * (1 + depth / 9)).astype(int)
    mirrored = ink[np.clip(BASELINE - 1 - depth * 3 // 2, 0, SHAPE[0] - 1), (x + sway) % SHAPE[1]]
    reach = 1 - ((x - 130) / 129) ** 2 - np.maximum(depth, 0) / 25
    water = (depth >= 0) & (reach + 0.16 * noise(SHAPE, 153, 16, 1) > 0.04)
    crests = (noise(SHAPE, 154, 14, 1) > 0.72) | (depth == 0)
    lit = water & ((mirrored & (depth % 3 != 2)) | crests)
    tone = np.where(lit, 0.3 + 0.42 * reach + 0.2 * (depth == 0), 0.02)
    return shade(GLOW, tone), np.where(lit, 1, HALF_CLEAR * water)


def paint() -> Array:
    fine = _lettering("Hollowmere")
    cover = _coarse(fine)
    ink = cover > 0.3
    picture, alpha = _mere(ink)
    seal, disc = _seal([0, 28, 42], 25, 1)
    disc &= grid(SHAPE)[1] < WATERLINE
    edge = _grown(ink)
    edge |= np.roll(edge, (1, 1), (0, 1)) | np.roll(edge, (2, 1), (0, 1))
    rim = _grown(disc, False) & (grid(SHAPE)[1] < WATERLINE)
    letters = _gilded(fine) * np.minimum(1, 0.3 + cover)[..., None]
    for layer, mask in ((INK, rim), (seal, disc), (INK, edge), (letters, ink)):
        picture, alpha = mix(picture, layer, mask), np.maximum(alpha, mask)
    return np.dstack([picture, alpha])


def paint_icon() -> Array:
    """The whole seal, by itself."""
    seal, disc = _seal([0, 60, 160], 49, 2.6)
    return np.dstack([seal, disc])[:88, 98:186]
