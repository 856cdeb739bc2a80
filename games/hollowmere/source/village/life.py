"""What moves by itself: smoke, fireflies, crows and mist."""

import random
from typing import Any

from kit.animation import spin
from kit.entities import entity
from kit.mesh import Mesh, Point
from kit.palette import grey

from . import plan
from .looks import CROW, FIREFLIES, SMOKE
from .terrain import ground

SWARMS = ((-4.2, -23.2), (-7, 8), (4.5, 11.5), (4.4, -11.5), (28, 1.5), (25, 14.5), (-20, 0))


def smoke(position: Point, height: float = 5) -> None:
    """A plume that widens, leans and thins as it climbs from a world position."""
    mesh = Mesh("smoke", lambda p: grey(1 - p.z / height), billboard=True, shadow=False)
    rows = [(t * t * height * 0.25, 0.35 + t * height * 0.3, t * height) for t in (0, 0.4, 1)]
    for low, high in zip(rows, rows[1:]):
        corners = ((low, -1), (low, 1), (high, 1), (high, -1))
        points = [(x + side * half, 0, z) for (x, half, z), side in corners]
        uvs = [(0.5 + side * 0.49, row[2] / 4 + position[0]) for row, side in corners]
        mesh.face(points, SMOKE, uvs)
    mesh.finish(position)


def crows_model() -> None:
    rng, mesh = random.Random(14), Mesh("crows")
    for index in range(9):
        with mesh.at(yaw=index * 40 + rng.uniform(-18, 18)):
            with mesh.at((0, rng.uniform(6, 13), rng.uniform(0, 5)), yaw=35, roll=12):
                mesh.panel((0, 0, 0), 1.7, 1.5, CROW)
    spin(mesh.finish(), 2, 22)


def build() -> None:
    for index, place in enumerate(SWARMS):
        swarm = Mesh("fireflies", billboard=True, shadow=False)
        swarm.panel((0, 0, 0), 2.8 + 0.2 * (index % 3), 2.3, FIREFLIES)
        swarm.finish(ground(*place, 0.1))
    roost = (plan.MANOR.x + 2, plan.MANOR.y - 12, plan.MANOR.z + 6)
    entity("crows", "prop", roost, model="crows", clip="turn")
    mist: dict[str, Any] = {"effect": "mist", "rate": 0.25, "size": 0.8}
    entity("grave_mist", "emitter", ground(-7, 10, 0.3), reach=(1.2, 3.5, 0.1), **mist)
