"""Texture painting on numpy arrays. Row 0 is the top, and every pattern tiles.

A field is one number a texel; a picture is RGB or RGBA, as displayed, from 0 to 1. The usual
recipe: model a height field, `emboss` it into a tone, `shade` the tone with a ramp, `mix` in moss.
"""

from typing import Any, Sequence, Union

import numpy as np

from .palette import Ramp, from_hex

Array = Any
Shape = tuple[int, int]  # rows, columns


def grid(shape: Shape) -> tuple[Array, Array]:
    """Each texel's x and y."""
    y, x = np.indices(shape)
    return x, y


def speckle(shape: Shape, seed: int) -> Array:
    """Unrelated values from -0.5 to 0.5."""
    return np.random.RandomState(seed).rand(*shape) - 0.5


def noise(shape: Shape, seed: int, across: float, down: float = 0) -> Array:
    """Smooth blotches about `across` by `down` texels in size, mostly within -1 to 1."""
    fy = np.fft.fftfreq(shape[0], 1)[:, None] * (down or across)
    fx = np.fft.fftfreq(shape[1], 1)[None, :] * across
    field = np.fft.ifft2(np.fft.fft2(speckle(shape, seed)) * np.exp(-3 * (fx**2 + fy**2))).real
    return (field - field.mean()) / (2 * field.std())


def pick(ids: Array, seed: int) -> Array:
    """One value from -0.5 to 0.5 for each stone, plank or tile."""
    return speckle((1, 4096), seed)[0][ids.astype(int) % 4096]


def cells(shape: Shape, seed: int, columns: int, rows: int, squash: float = 1) -> Array:
    """Crazy paving: each texel's cell id and its distance to the cell's edge."""
    x, y = grid(shape)
    i, j = (index.ravel() for index in grid((rows, columns)))
    jitter = speckle((2, rows * columns), seed) * 0.8
    dx = x[..., None] - (i + j % 2 / 2 + jitter[0]) * shape[1] / columns
    dy = y[..., None] - (j + jitter[1]) * shape[0] / rows
    dx = (dx + shape[1] / 2) % shape[1] - shape[1] / 2
    dy = (dy + shape[0] / 2) % shape[0] - shape[0] / 2
    distance = np.hypot(dx, dy * squash)
    nearest = np.sort(distance)
    return distance.argmin(-1), (nearest[..., 1] - nearest[..., 0]) / 2


def courses(shape: Shape, seed: int, heights: Sequence[int], width: int) -> Array:
    """Rows of blocks: each texel's block id, distance from a side joint, and from top and foot."""
    random = np.random.RandomState(seed)
    ids, side, top, foot = (np.zeros(shape) for _ in range(4))
    x, start = np.arange(shape[1]), 0
    count = max(1, round(shape[1] / width))
    for row, height in enumerate(heights):
        places = np.arange(count) + row % 2 / 2 + random.uniform(-0.22, 0.22, count)
        joints = np.round(places * shape[1] / count)
        after = (x[:, None] - joints) % shape[1]
        band = slice(start, start + height)
        ids[band] = row * count + after.argmin(1)
        side[band] = np.minimum(after, shape[1] - after).min(1)
        top[band] = np.arange(height)[:, None]
        foot[band] = height - top[band]
        start += height
    return ids, side, top, foot


def emboss(height: Array) -> Array:
    """The light that a height field catches from above and a little to the left."""
    return (height - np.roll(height, 1, 0)) + 0.5 * (height - np.roll(height, 1, 1))


def stroke(shape: Shape, start: Array, end: Array, radius: float) -> Array:
    """A mask of the texels within `radius` of a line between two (x, y) points. Does not tile."""
    x, y = grid(shape)
    dx, dy = end[0] - start[0], end[1] - start[1]
    t = np.clip(((x - start[0]) * dx + (y - start[1]) * dy) / (dx * dx + dy * dy + 1e-9), 0, 1)
    return np.hypot(x - start[0] - t * dx, y - start[1] - t * dy) <= radius


def shade(ramp: Ramp, tone: Array) -> Array:
    """A picture from a field: 0 is the ramp's darkest colour and 1 its lightest."""
    stops, colours = np.linspace(0, 1, len(ramp)), np.array([from_hex(code) for code in ramp])
    return np.stack([np.interp(tone, stops, colours[:, c]) for c in range(3)], -1)


def mix(under: Array, over: Array, amount: Union[Array, float]) -> Array:
    weight = np.clip(np.asarray(amount, float), 0, 1)[..., None]
    return under * (1 - weight) + over * weight


def cut_out(picture: Array, mask: Array) -> Array:
    """Keep only the texels of `mask`."""
    return np.dstack([picture, mask.astype(float)])


def quantise(picture: Array, colours: int = 16) -> Array:
    """RGBA of at most `colours` 15-bit colours (0: any), by k-means. Clear texels count as one."""
    solid = picture[..., 3] > 0.5 if picture.shape[2] == 4 else np.ones(picture.shape[:2], bool)
    texels = np.clip(picture[..., :3][solid], 0, 1)
    result = np.zeros((*solid.shape, 4))
    result[solid, 3] = 1
    if not colours:
        result[solid, :3] = np.round(texels * 31) / 31
        return result
    centres = texels[:1].copy()
    for _ in range(colours - 1 - int(not solid.all())):
        gap = ((texels[:, None] - centres) ** 2).sum(-1).min(1)
        centres = np.vstack([centres, texels[gap.argmax()]])
    for _ in range(8):
        nearest = ((texels[:, None] - centres) ** 2).sum(-1).argmin(1)
        for index in np.unique(nearest):
            centres[index] = texels[nearest == index].mean(0)
    result[solid, :3] = np.round(centres * 31)[nearest] / 31
    return result
