"""A character's one 128x128 texture: where each part lies on it, and brushes to paint them.

A part that wraps round the body is mirrored: its left edge is the front and its right the back.
"""

from typing import Mapping, NamedTuple, Sequence

import numpy as np

from kit.paint import Array, grid, noise, speckle
from kit.palette import from_hex

SIZE = 128


class Region(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def shape(self) -> tuple[int, int]:
        return self.height, self.width

    def uv(self, across: float, down: float) -> tuple[float, float]:
        """Kept half a texel inside, so that no neighbour bleeds in."""
        x = self.left + 0.5 + min(max(across, 0), 1) * (self.width - 1)
        y = self.top + 0.5 + min(max(down, 0), 1) * (self.height - 1)
        return x / SIZE, 1 - y / SIZE


FACE = Region(0, 0, 36, 48)
HAIR = Region(36, 0, 44, 48)
CLOAK = Region(80, 0, 48, 64)
TORSO = Region(0, 48, 48, 40)
SKIRT = Region(0, 88, 48, 40)
SLEEVE = Region(48, 48, 32, 48)
HAND = Region(48, 96, 16, 16)
EAR = Region(64, 96, 16, 16)
MANTLE = Region(48, 112, 48, 16)
LEG = Region(96, 64, 32, 48)
BOOT = Region(96, 112, 32, 16)
POUCH = Region(80, 64, 16, 24)
TRINKET = Region(80, 88, 16, 24)


def tones(inks: str, tone: Array) -> Array:
    """Ink letters from a field: 0 is the first of `inks` and 1 the last."""
    steps = np.clip(np.round(tone * (len(inks) - 1)), 0, len(inks) - 1).astype(int)
    return np.array(list(inks))[steps]


def folds(region: Region, seed: int, depth: float = 0.3, length: float = 30) -> Array:
    """The tone of hanging cloth or hair, about zero."""
    return depth * noise(region.shape, seed, 3.5, length) + 0.1 * speckle(region.shape, seed)


def stamp(part: Array, left: int, top: int, rows: Sequence[str]) -> None:
    """Draw rows of ink letters; a space leaves the texel alone."""
    for y, row in enumerate(rows):
        for x, ink in enumerate(row):
            if ink != " ":
                part[top + y, left + x] = ink


def mirrored(part: Array) -> Array:
    """Copy the right half over the left."""
    half = part[:, part.shape[1] // 2 :]
    return np.hstack([half[:, ::-1], half])


def bare_face(inks: str) -> Array:
    """Skin that darkens towards the temples and under the jaw."""
    x, y = grid(FACE.shape)
    jaw = np.interp(y, (0, 28, 38, 45, 47), (17, 17, 14, 7, 4))
    return tones(inks, 1.05 - 0.6 * (np.abs(x - 17.5) / jaw) ** 2.5)


def hand(inks: str) -> Array:
    """Four fingers, hanging down."""
    x, y = grid(HAND.shape)
    return tones(inks, 0.7 + 0.3 * (y == 7) - 0.3 * (y < 2) - 0.45 * ((y > 8) & (x % 4 == 0)))


def ear(inks: str) -> Array:
    x, y = grid(EAR.shape)
    return tones(inks, 0.35 + np.hypot(x - 3, y - 8) / 16)


def compose(parts: Mapping[Region, Array], inks: Mapping[str, str]) -> Array:
    """The picture, from each part's letters and each letter's colour."""
    picture = np.zeros((SIZE, SIZE, 3)) + from_hex(next(iter(inks.values())))
    for (left, top, width, height), letters in parts.items():
        colours = [[from_hex(inks[letter]) for letter in row] for row in letters]
        picture[top : top + height, left : left + width] = colours
    return picture
