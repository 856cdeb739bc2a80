"""Turns matrices into what glTF can key: a translation, a rotation and a scale."""

from typing import NamedTuple

import numpy as np

from .meshes import Array, unit

FLAT = 1e-15  # the volume under which a transform is taken to have collapsed


class Transforms(NamedTuple):
    """A row of each for every frame."""

    translation: Array
    rotation: Array  # matrices
    scale: Array

    @property
    def matrices(self) -> Array:
        result = np.tile(np.eye(4), (len(self.scale), 1, 1))
        result[:, :3, :3] = self.rotation * self.scale[:, None, :]
        result[:, :3, 3] = self.translation
        return result

    @property
    def channels(self) -> dict[str, Array]:
        return {**self._asdict(), "rotation": _quaternions(self.rotation)}


def _nearest_sound(matrices: Array) -> Array:
    """For each frame, the last one before it that has not collapsed, or else the first."""
    is_sound = abs(np.linalg.det(matrices[:, :3, :3])) > FLAT
    numbers = np.where(is_sound, np.arange(len(matrices)), is_sound.argmax())
    return np.maximum.accumulate(numbers)


def within(parents: Array, worlds: Array) -> Array:
    """Nothing can be told of a child whose parent has collapsed, so there it holds still."""
    parents, worlds = np.broadcast_arrays(parents, worlds)
    sound = _nearest_sound(parents)
    if abs(np.linalg.det(parents[sound[0]])) > FLAT:
        return np.linalg.inv(parents[sound]) @ worlds[sound]
    return np.linalg.pinv(parents) @ worlds


def shear_of(matrices: Array) -> float:
    """The largest cosine between two axes."""
    axes = unit(matrices[:, :3, :3].transpose(0, 2, 1))
    return float(abs((axes * np.roll(axes, 1, axis=1)).sum(axis=2)).max())


def decompose(matrices: Array) -> Transforms:
    """Shear is lost. A mirror becomes a negative scale on every axis."""
    axes = matrices[:, :3, :3]
    sound = unit(axes[_nearest_sound(matrices)].transpose(0, 2, 1)).transpose(0, 2, 1)
    left, _, right = np.linalg.svd(sound)
    rotation = left @ right
    rotation *= np.sign(np.linalg.det(rotation))[:, None, None]
    return Transforms(matrices[:, :3, 3], rotation, (rotation * axes).sum(axis=1))


def _quaternions(rotations: Array) -> Array:
    """As x, y, z, w, each on the same side as the one before."""
    (xx, xy, xz), (yx, yy, yz), (zx, zy, zz) = rotations.transpose(1, 2, 0)
    # Each row is the answer times one of its own parts, and the longest is the most exact.
    rows = np.array(
        [
            (1 + xx - yy - zz, xy + yx, xz + zx, zy - yz),
            (xy + yx, 1 - xx + yy - zz, yz + zy, xz - zx),
            (xz + zx, yz + zy, 1 - xx - yy + zz, yx - xy),
            (zy - yz, xz - zx, yx - xy, 1 + xx + yy + zz),
        ]
    ).transpose(2, 0, 1)
    found = unit(rows[np.arange(len(rows)), rows.diagonal(axis1=1, axis2=2).argmax(axis=1)])
    flips = np.where((found[1:] * found[:-1]).sum(axis=1) < 0, -1, 1)
    return found * np.cumprod([1, *flips])[:, None]
