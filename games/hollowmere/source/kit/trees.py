"""Trees and grass, standing at the frame's origin."""

import random

from mathutils import Vector

from .materials import BARK, BOUGH, TUFT
from .mesh import FIT, Mesh, Point
from .palette import grey

BOUGHS = 5  # in a whorl


def pine(mesh: Mesh, height: float, tiers: int, seed: int) -> None:
    """Whorls of drooping cut-out boughs, clear of a walker's head."""
    rng = random.Random(seed)
    mesh.lathe((0, 0, -1), [(height * 0.04, 0), (0, height * 0.95)], BARK, 5)
    for tier in range(tiers):
        up = tier / (tiers - 1)
        top, reach = height * (0.52 + 0.5 * up), height * (0.27 - 0.19 * up)
        for index in range(BOUGHS):
            out, half = reach * rng.uniform(0.85, 1.15), reach * 4 / BOUGHS
            low = top - height * (0.3 - 0.08 * up) * rng.uniform(0.9, 1.1)
            tip = [(-half, -out, low), (half, -out, low)]
            root = [(half * 0.45, 0, top), (-half * 0.45, 0, top)]
            yaw = (index + tier * 0.45) * 360 / BOUGHS + rng.uniform(-12, 12)
            with mesh.at(yaw=yaw), mesh.tinted(grey(rng.uniform(0.72, 0.85) + 0.15 * up)):
                mesh.face(tip + root, BOUGH, FIT)


def dead_tree(mesh: Mesh, height: float, seed: int) -> None:
    """A crooked trunk that forks, and forks again."""
    rng = random.Random(seed)

    def wander(amount: float) -> Point:
        return Vector([rng.uniform(-amount, amount) for _ in range(3)])

    def limb(start: Point, heading: Point, length: float, radius: float, depth: int) -> None:
        knee = start + (heading + wander(0.3)) * length / 2
        end = knee + (heading + wander(0.3)) * length / 2
        radii = [radius, radius * 0.62, radius * 0.48 if depth else 0]
        mesh.tube([start, knee, end], radii, BARK, 3 + depth)
        for root, spread in ((end, 0.3), (end, 1.0), (knee, 1.3)) if depth else ():
            aside = heading.cross(wander(1)).normalized()
            onward = (heading + aside * spread + Vector((0, 0, 0.15))).normalized()
            sunk = root - heading * radius * 0.6  # or the sky would show through the fork
            limb(sunk, onward, length * rng.uniform(0.6, 0.8), radius * 0.46, depth - 1)

    limb(Vector((0, 0, -0.4)), Vector((0, 0, 1)), height * 0.52, height * 0.06, depth=2)


def tuft(mesh: Mesh, height: float) -> None:
    for yaw in (0, 90):
        with mesh.at(yaw=yaw):
            mesh.panel((0, 0, -0.05), height * 1.4, height, TUFT)
