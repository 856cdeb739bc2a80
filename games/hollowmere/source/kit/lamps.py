"""Fires and lamps: each adds its ironwork to a mesh, and its flame and light to the scene.

The mesh must be one that is finished at the world's origin.
"""

from .entities import point_light
from .materials import FLAME, HALO, IRON, LANTERN_GLASS, TIMBER
from .mesh import Mesh, Point, circle
from .palette import FLAME_LIGHT


def flame(position: Point, size: float) -> None:
    """A flame standing at a world position."""
    mesh = Mesh("flame", billboard=True, shadow=False)
    mesh.panel((0, 0, 0), size * 0.8, size, FLAME)
    mesh.finish(position)


def halo(position: Point, size: float) -> None:
    """A glow centred on a world position."""
    mesh = Mesh("halo", billboard=True, shadow=False)
    mesh.panel((0, -0.25, -size / 2), size, size, HALO)
    mesh.finish(position)


def torch(mesh: Mesh, watts: float = 160) -> None:
    """A torch bracketed at the frame's origin to a wall that faces -Y."""
    mesh.beam((0, 0, -0.1), (0, -0.22, -0.05), 0.05, IRON, ends=False)
    mesh.tube([(0, -0.08, -0.4), (0, -0.3, 0.15)], [0.025, 0.05], TIMBER, 4)
    mesh.lathe((0, -0.3, 0.1), [(0.04, 0), (0.1, 0.16), (0, 0.13)], IRON, 5)
    flame(mesh.world((0, -0.3, 0.2)), 0.55)
    point_light(mesh.world((0, -0.65, 0.5)), watts, FLAME_LIGHT, flicker=0.3)


def lantern(mesh: Mesh, hook: Point, watts: float = 220) -> None:
    """A lantern hanging from `hook`. It is an object of its own, so that it hides no light."""
    body = Mesh("lantern", shadow=False, collide=False)
    body.beam((0, 0, -0.16), (0, 0, 0), 0.03, IRON, ends=False)
    body.lathe((0, 0, -0.3), [(0, 0), (0.27, 0), (0, 0.18)], IRON, 4, smooth=False)
    body.face([(x * 0.19, y * 0.19, -0.66) for x, y in circle(4)[::-1]], IRON)
    for yaw in range(0, 360, 90):
        with body.at(yaw=yaw):
            body.panel((0, -0.135, -0.66), 0.27, 0.36, LANTERN_GLASS)
    body.finish(mesh.world(hook), yaw=20)
    centre = mesh.world((hook[0], hook[1], hook[2] - 0.48))
    halo(centre, 1.3)
    point_light(centre, watts, FLAME_LIGHT, flicker=0.15)


def brazier(mesh: Mesh, watts: float = 380) -> None:
    """A fire bowl on three legs, standing at the frame's origin."""
    for x, y in circle(3):
        legs = [(x * 0.42, y * 0.42, 0), (x * 0.2, y * 0.2, 0.5), (x * 0.44, y * 0.44, 1.15)]
        mesh.tube(legs, [0.04, 0.04, 0.03], IRON, 3)
    mesh.lathe((0, 0, 0.7), [(0, 0), (0.28, 0.06), (0.42, 0.3), (0, 0.22)], IRON, 6)
    flame(mesh.world((0, 0, 0.92)), 1.0)
    point_light(mesh.world((0, 0, 1.7)), watts, FLAME_LIGHT, flicker=0.35)
