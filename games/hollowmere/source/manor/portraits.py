"""The family in oils, each lit from the left. Rows count down from the top of the canvas."""

import numpy as np

from kit import palette
from kit.paint import Array, grid, mix, noise, shade
from kit.palette import Ramp

SHAPE = (64, 48)
X, Y = grid(SHAPE)

# A ramp, a tone, and a distance that is under 1 where the paint goes.
Layer = tuple[Ramp, float, Array]


def _oval(x: float, row: float, across: float, down: float) -> Array:
    return np.hypot((X - x) / across, (Y - row) / down)


def _pair(x: float, gap: float, row: float, across: float, down: float) -> Array:
    return np.minimum(_oval(x - gap, row, across, down), _oval(x + gap, row, across, down))


def _painted(ground: Ramp, seed: int, layers: list[Layer]) -> Array:
    picture = shade(ground, 0.6 - 0.2 * _oval(18, 20, 18, 24) + 0.07 * noise(SHAPE, seed, 9))
    light = (24 - X) / 55 + 0.05 * noise(SHAPE, seed, 3, 20)
    for ramp, tone, distance in layers:
        picture = mix(picture, shade(ramp, tone + light), (1.1 - distance) * 6)
    return picture


def lady() -> Array:
    """In crimson and a ruff, with her hair piled high."""
    layers = [
        (palette.CRIMSON, 0.5, _oval(24, 62, 19, 29)),
        (palette.BRASS, 0.75, np.abs(_oval(24, 34, 9, 13) - 1) * 14 + (Y < 38)),
        (palette.CLAY, 0.4, np.minimum(_oval(24, 19, 9, 9), _oval(25, 9, 5, 4.5))),
        (palette.BONE, 0.8, _oval(24, 33, 11, 3.6)),
        (palette.SKIN, 0.9, _oval(23.5, 22, 6, 8.5)),
        (palette.SKIN, 0.75, _oval(21, 56, 5, 2.2)),
        (palette.WOOD, 0.15, _pair(23.5, 2.7, 21, 1.5, 0.9)),
        (palette.CRIMSON, 0.5, _oval(23.5, 27, 2, 0.8)),
    ]
    return _painted(palette.EARTH, 140, layers)


def child() -> Array:
    """Small in her frame, with fair plaits and a cup."""
    layers = [
        (palette.PLASTER, 0.8, _oval(23, 66, 14, 25)),
        (palette.WATER, 0.55, _oval(23, 57, 12, 2)),
        (palette.STRAW, 0.8, np.minimum(_oval(23, 31, 8.5, 9), _pair(23, 7.5, 43, 2, 9))),
        (palette.SKIN, 0.9, _oval(23, 34, 6, 6.5)),
        (palette.WATER, 0.15, _pair(23, 2.8, 33.5, 1.5, 1.5)),
        (palette.CRIMSON, 0.6, _oval(23, 38, 1.2, 0.7)),
        (palette.BRASS, 0.7, _oval(23, 50, 3.2, 3.5) + (Y < 48)),
        (palette.SKIN, 0.8, _pair(23, 4, 52, 2, 1.6)),
    ]
    return _painted(palette.PINE, 141, layers)


def lord() -> Array:
    """Broad and bearded, in furs and a plumed hat."""
    layers = [
        (palette.IRON, 0.2, _oval(24, 58, 25, 26)),
        (palette.EARTH, 0.6, _pair(24, 13, 48, 5.5, 15)),
        (palette.BRASS, 0.8, np.abs(_oval(24, 38, 9, 15) - 1) * 11 + (Y < 43)),
        (palette.SKIN, 0.7, _oval(25, 23, 7.5, 9)),
        (palette.WOOD, 0.2, _oval(25, 32, 7.5, 9) + (Y < 26)),
        (palette.BONE, 0.6, _oval(25.5, 29, 2.6, 0.8)),
        (palette.WOOD, 0.08, _pair(25.5, 3.2, 20.5, 2.3, 1)),
        (palette.IRON, 0.12, np.minimum(_oval(25, 14.5, 15, 3), _oval(25, 10, 8, 6))),
        (palette.PLASTER, 0.85, _oval(15, 8, 6, 2.4)),
    ]
    return _painted(palette.CLAY, 142, layers)


def dowager() -> Array:
    """Gaunt, in a widow's hood and wimple, with a stick."""
    layers = [
        (palette.IRON, 0.14, np.minimum(_oval(25, 62, 19, 30), _oval(24, 27, 12, 19))),
        (palette.PLASTER, 0.85, np.minimum(_oval(23, 23, 7.5, 11), _oval(23, 35, 7, 8))),
        (palette.SKIN, 0.6, _oval(22.5, 24, 4.8, 7.5)),
        (palette.SKIN, 0.35, _pair(22.5, 3.2, 27, 1, 2.4)),
        (palette.WOOD, 0.05, _pair(22.5, 2.3, 22, 1.6, 1.3)),
        (palette.WOOD, 0.2, _oval(22.5, 29, 1.8, 0.6)),
        (palette.WOOD, 0.6, _oval(14, 61, 1, 10)),
        (palette.SKIN, 0.55, _oval(15, 51, 3.5, 2.2)),
    ]
    return _painted(palette.WATER, 143, layers)


FAMILY = (lady, child, lord, dowager)
