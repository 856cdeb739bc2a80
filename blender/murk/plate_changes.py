"""Finds from quick sketches which flags a camera can see, and where its pictures differ."""

from itertools import product

import numpy as np

from .denoise import neighbours
from .pictures import Array, to_srgb
from .plate_loops import PlateLoops
from .plate_render import Canvas, Passes, distances, glow_in, planes
from .switches import Condition, Switches

BLOCK = 8  # a sketch's pixels
FAINTEST = 1.5 / 255  # a change on screen that counts
CERTAINTY = 4.5  # standard errors
FEATHER = 8  # a plate's pixels, over which a part fades into what it is laid on

Hidden = frozenset[Condition]


def _means(plane: Array, side: int) -> Array:
    """Gives each pixel the mean of the block that it is in."""
    for axis in (-1, -2):
        starts = np.arange(0, plane.shape[axis], side)
        counts = np.diff([*starts, plane.shape[axis]])
        shape = (-1, 1) if axis == -2 else (-1,)
        plane = (np.add.reduceat(plane, starts, axis) / counts.reshape(shape)).repeat(counts, axis)
    return plane


def _small_changes(before: Array, after: Array) -> Array:
    """Finds what is too small to sway a block, such as a thin shadow, but is not noise."""
    change, side = (after - before).sum(axis=0), 2 * BLOCK
    height, width = change.shape
    padded = np.pad(abs(change), [(0, -height % side), (0, -width % side)], mode="symmetric")
    usual = np.median(padded.reshape(-1, side, padded.shape[1] // side, side), axis=(1, 3))
    noise = usual.repeat(side, 0).repeat(side, 1)[:height, :width]
    least = np.maximum(15 * noise, 0.15 * np.maximum(before, after).sum(axis=0) + 0.005)
    signs = np.sign(change) * (abs(change) > least)
    return signs * sum(neighbours(signs)) >= 2


def differences(one: Passes, other: Passes, exposure: float) -> Array:
    """Is true where what is seen has changed, or its light by more than noise can explain."""
    near, far = (np.minimum(distances(each), 1e9) for each in (one, other))
    found = abs(near - far) > 1e-3 * near
    found |= (abs(glow_in(one) - glow_in(other)) * exposure > 0.004).any(axis=0)
    paints = (planes(each, "Denoising Albedo") for each in (one, other))
    found |= (abs(np.subtract(*paints)) > 0.02).any(axis=0)
    before, after = ((planes(each, "Combined") * exposure).clip(0, 2) for each in (one, other))
    found |= _small_changes(before, after)
    for side in (BLOCK, 4 * BLOCK, 64 * BLOCK):
        change = _means(after - before, side)
        count = min(side, found.shape[0]) * min(side, found.shape[1])
        error = np.sqrt(_means((after - before - change) ** 2, side) / count)
        level = _means(before, side) / 2
        shown = abs(to_srgb(level + change / 2) - to_srgb(level))
        # A large block adds nothing where a small one in it accounts for its change.
        is_new = abs(_means(np.where(found, 0, after - before), side)) > CERTAINTY * error
        found |= ((shown > FAINTEST) & is_new).any(axis=0)
    return found


def coverage(found: Array, moved: Array) -> Array:
    """From 0 to 1 over a plate: how much to take of a new picture.

    `found` is of a sketch, and `moved` marks the plate's pixels whose depth has changed.
    """
    height, width = moved.shape
    rows, columns = (np.arange(n) * own // n for n, own in zip(moved.shape, found.shape))
    cover = (found[rows][:, columns] | moved).astype(np.float32)
    if cover.mean() > 0.6:
        return np.ones((height, width), np.float32)
    for step in range(FEATHER * 3 // 2):
        fade = 1 / FEATHER if step >= FEATHER // 2 else 0
        cover = np.maximum(cover, np.maximum.reduce(neighbours(cover)) - fade)
    return cover


class Sketches:
    """One camera's, by what is hidden and the picture of the loop."""

    def __init__(self, canvas: Canvas, switches: Switches, loops: PlateLoops, exposure: float):
        self._canvas, self._switches, self._loops = canvas, switches, loops
        self._exposure = exposure
        self._stills: dict[Hidden, Passes] = {}

    def _in_loop(self, hidden: Hidden, loops: PlateLoops, picture: int) -> Passes:
        with loops.posed(picture), self._switches.hiding(hidden):
            return self._canvas.sketch()

    def _of(self, hidden: Hidden) -> Passes:
        if hidden not in self._stills:
            self._stills[hidden] = self._in_loop(hidden, self._loops, 0)
        return self._stills[hidden]

    def between(self, one: Hidden, other: Hidden) -> Array:
        return differences(self._of(one), self._of(other), self._exposure)

    def over_loop(self, hidden: Hidden, loops: PlateLoops) -> Array:
        pictures = (self._in_loop(hidden, loops, number) for number in range(1, loops.count))
        still = self._of(hidden)
        found = [differences(still, each, self._exposure) for each in pictures]
        return np.any(found, axis=0) if found else np.zeros((1, 1), bool)

    def loops_seen(self, hidden: Hidden) -> PlateLoops:
        """Leaves out each length of motion without which no picture of the loop would differ."""
        loops = self._loops
        if len(loops.lengths) < 2:
            return loops
        unseen, still, moves = set(loops.lengths), self._of(hidden), False
        for picture in range(1, loops.count):
            whole = self._in_loop(hidden, loops, picture)
            if not differences(still, whole, self._exposure).any():
                continue
            moves = True
            for length in sorted(unseen):
                held = self._in_loop(hidden, loops.without(length), picture)
                if differences(whole, held, self._exposure).any():
                    unseen.remove(length)
            if not unseen:
                break
        # Faint motions may show only together.
        return loops if moves and unseen == loops.lengths else loops.only(loops.lengths - unseen)

    def flags_seen(self) -> list[str]:
        """Each group is tried with no other, with all the lamps, and with all the others."""
        groups = frozenset(self._switches.groups)
        unlit = frozenset(each for each in groups if not self._switches.has_lamp(each))
        seen: set[str] = set()
        for hidden, group in product((unlit, groups, frozenset()), self._switches.groups):
            if not group.flags <= seen and self.between(hidden - {group}, hidden | {group}).any():
                seen |= group.flags
        return sorted(seen)
