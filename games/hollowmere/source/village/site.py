"""The meshes of one structure, built together in one frame."""

from contextlib import contextmanager
from typing import Iterator

from kit.mesh import Mesh, Point
from kit.palette import Colour

from .plan import Plot


class Site:
    def __init__(self, name: str) -> None:
        self.solid = Mesh(name)
        # Timbers, ropes and the like would snag the player and blot the walls behind them.
        self.trim = Mesh(f"{name}_trim", collide=False, shadow=False)
        self.unseen = Mesh(f"{name}_collision", visible=False)

    @contextmanager
    def at(self, origin: Point = (0, 0, 0), yaw: float = 0, roll: float = 0) -> Iterator[None]:
        with self.solid.at(origin, yaw, roll=roll):
            self.trim.frame = self.unseen.frame = self.solid.frame
            yield
        self.trim.frame = self.unseen.frame = self.solid.frame


@contextmanager
def site(name: str, plot: Plot = Plot(0, 0, 0, 0, 0)) -> Iterator[Site]:
    """Build on a plot, and add the result to the scene."""
    parts = Site(name)
    with parts.at(plot.origin, plot.yaw):
        yield parts
    for mesh in (parts.solid, parts.trim, parts.unseen):
        if mesh.faces:
            mesh.finish()


def weathered(floor: float, point: Point) -> Colour:
    """Walls are damp and green at the foot."""
    damp = max(0.0, min(1.0, 1 - (point.z - floor) / 1.5))
    return 1 - 0.3 * damp, 1 - 0.22 * damp, 1 - 0.3 * damp
