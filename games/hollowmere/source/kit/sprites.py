"""Pictures that are fitted to a face rather than tiled."""

import numpy as np

from . import palette, textures
from .paint import Array, cut_out, emboss, grid, mix, noise, shade, speckle, stroke

FLAME_FRAMES = 4


def flame() -> Array:
    """A looping flip-book: one field of turbulence climbs a quarter of its height each frame."""
    shape = (32, 32)
    x, y = grid(shape)
    up = 1 - y / 31
    frames = []
    for frame in range(FLAME_FRAMES):
        sway, lick = (np.roll(noise(shape, s, 7, 13), -8 * frame, 0) for s in (21, 22))
        width = 11 * np.sqrt(np.clip(up * 5, 0.01, 1)) * (1.08 - up) ** 0.7
        heat = (1 - np.abs(x - 15.5 + 5 * sway * up) / width) * (1.35 - up) + 0.35 * lick * up
        frames.append(cut_out(shade(palette.FIRE, heat + 0.14), (heat > 0.14) & (y > 0)))
    return np.hstack(frames)


def halo() -> Array:
    """The glow of damp air round a lamp, for additive blending."""
    x, y = grid((32, 32))
    glow = np.clip(1 - np.hypot(x - 15.5, y - 15.5) / 16, 0, 1) ** 1.7
    return cut_out(glow[..., None] * np.array([0.5, 0.28, 0.1]), glow > 0.05)


def lantern_glass() -> Array:
    x, y = grid((16, 16))
    glass = shade(palette.FIRE, 1.05 - np.hypot(x - 7.5, (y - 9) * 0.8) / 15)
    frame = (np.abs(x - 7.5) > 6) | (np.abs(y - 7.5) > 7)
    return mix(glass, shade(palette.IRON, 0.15 + 0 * x), frame)


def door() -> Array:
    """Boards with strap hinges on the left and a ring on the right."""
    shape = (64, 32)
    x, y = grid(shape)
    metal = np.abs(np.hypot(x - 25, y - 36) - 2.6) < 0.8
    for row in (12.5, 51.5):
        metal |= stroke(shape, (0, row), (22, row), 1.6) | stroke(shape, (24, row), (24, row), 3)
    studs = metal & (x % 5 == 2) & np.isin(y, (12, 51))
    tone = 0.25 + 0.25 * emboss(metal * 1.0) + 0.5 * studs + 0.1 * speckle(shape, 23)
    boards = textures.planks(seed=24)[:, :32] * (1 - 0.4 * np.roll(metal, 1, 0))[..., None]
    return mix(boards, shade(palette.IRON, tone), metal)


def bough() -> Array:
    """A pine branch that hangs from the top of the image, with a saw-toothed outline."""
    shape = (64, 64)
    x, y = grid(shape)
    tone, mask = np.zeros(shape), stroke(shape, (32, 0), (32, 40), 7)
    random = np.random.RandomState(25)
    for row in range(46, -8, -6):
        reach = 12 + 19 * np.sin(np.clip((row + 12) / 60, 0, 1) * 2.5)
        for lean in (-1, 1, -0.6, 0.6, -0.25, 0.25, 0):
            start = np.array([32 + lean * reach * 0.3, row])
            end = np.array([32 + lean * reach, row + 16 - 5 * abs(lean)]) + random.randn(2)
            twig = stroke(shape, start, end, 1) | stroke(shape, start, (start + 2 * end) / 3, 2.4)
            tone[twig] = (0.2 + 0.55 * np.hypot(x - start[0], y - row) / 20)[twig]
            mask |= twig
    tone = np.minimum(tone, 0.75) + 0.12 * noise(shape, 26, 1.5, 3) + 0.1 * y / 64
    return cut_out(shade(palette.PINE, tone), mask)


def tuft() -> Array:
    """A clump of long grass."""
    shape = (32, 32)
    _, y = grid(shape)
    random = np.random.RandomState(27)
    picture, mask = np.zeros((*shape, 3)), np.zeros(shape, bool)
    for index in range(15):
        lean, top = random.uniform(-1, 1), random.uniform(2, 16)
        knee = (16 + lean * 9, (top + 26) / 2)
        blade = stroke(shape, (16 + lean * 7, 31), knee, 0.8)
        blade |= stroke(shape, knee, (16 + lean * 14, top), 0.55)
        ramp = palette.MOSS if index % 3 else palette.STRAW
        picture = mix(picture, shade(ramp, 0.66 - y / 80 + random.uniform(-0.1, 0.1)), blade)
        mask |= blade
    return cut_out(picture, mask)
