"""What a painter is told about each texel of a part: where on the resting body it lies."""

from typing import Callable, NamedTuple

import numpy as np

from kit.paint import Array, shade
from kit.palette import Ramp, from_hex
from people.rig import Triple


class Surface(NamedTuple):
    points: Array  # metres
    u: Array  # round the part from its front or belly; a half ends at its back
    v: Array  # along it, from its first section

    @property
    def x(self) -> Array:
        return self.points[..., 0]

    @property
    def y(self) -> Array:
        return self.points[..., 1]

    @property
    def z(self) -> Array:
        return self.points[..., 2]

    def noise(self, size: float, tall: float = 0, seed: int = 0) -> Array:
        """Blotches about `size` metres across and `tall` high, mostly within -1 to 1."""
        random = np.random.RandomState(seed)
        waves = random.normal(size=(3, 14)) * 2.2 / np.array([[size], [size], [tall or size]])
        return np.sin(self.points @ waves + random.uniform(0, 7, 14)).sum(-1) / 4.5

    def cells(self, size: float) -> tuple[Array, Array]:
        """Warts and cracks: how far to the middle of a cell and to its edge, in cells."""
        scaled = self.points[..., None, :] / size
        corners = np.floor(scaled) + np.indices((3, 3, 3)).reshape(3, -1).T - 1
        jitter = np.sin(corners @ np.array([[127, 269, 113], [311, 183, 271], [74, 246, 124]]))
        distances = np.sort(np.linalg.norm(corners + jitter * 4375.85 % 1 - scaled, axis=-1))
        return distances[..., 0], distances[..., 1] - distances[..., 0]

    def near(self, centre: Triple, radii: Triple) -> Array:
        """The distance from a point, which is 1 on an ellipsoid with these radii."""
        return np.linalg.norm((self.points - centre) / radii, axis=-1)

    def oval(self, x: float, z: float, width: float, height: float, slant: float = 0) -> Array:
        """The same for an ellipse drawn on the front. `slant` raises its outer end."""
        distance = np.hypot((self.x - x) / width, (self.z - z - slant * (self.x - x)) / height)
        return np.where(self.y < 0, distance, 9)


Painter = Callable[[Surface], Array]  # gives RGB, or RGBA to cut holes


def soft(distance: Array) -> Array:
    """An airbrush: 1 at a distance of 0, and all but gone by 1.5."""
    return np.exp(-(distance**2))


def ink(picture: Array, mask: Array, colour: str) -> Array:
    return np.where(mask[..., None], from_hex(colour), picture)


def over(picture: Array, mask: Array, top: Array) -> Array:
    return np.where(mask[..., None], top, picture)


def plain(ramp: Ramp, tone: float, to: float = 0, grain: float = 0.04) -> Painter:
    """One stuff, mottled, whose tone runs along the part from `tone` to `to`."""
    return lambda s: shade(ramp, tone + ((to or tone) - tone) * s.v + 0.1 * s.noise(grain))
