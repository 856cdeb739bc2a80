"""The lawn, the path, what fences them in, and what grows there."""

import math
import random

import numpy as np
from mathutils import Vector

from kit.entities import scatter
from kit.materials import ASHLAR, BARK, RUBBLE
from kit.mesh import FIT, Mesh, Point
from kit.palette import Colour, grey
from village.landform import nearest, swell
from village.site import Site

from . import looks, plan

CELL = 4  # metres
UNSEEN_BEYOND = 20  # metres from the path, past which the fog hides the lawn's edge
TREES = ((-2.9, 7), (2.9, 15.5), (-6, 28.5), (5.5, 40.5), (15.5, 29.5), (22.4, 36.5), (14, 75))
OUTER_TREES = (
    (6, 4), (-6.5, 13), (7, 19), (-11, 33), (-4, 44), (10, 47.5), (21, 26), (27, 42), (13.5, 54),
    (26.5, 58), (13.5, 65), (27, 68),
)


def _patchy(point: Point) -> Colour:
    return grey(0.8 + 0.2 * float(swell(point.x, point.y, 4.3)))


def _lawn() -> None:
    mesh = Mesh("lawn", _patchy)
    for x in range(-24, 44, CELL):
        for y in range(-12, 92, CELL):
            if nearest(plan.PATH, x + CELL / 2, y + CELL / 2)[0] < UNSEEN_BEYOND:
                corners = [(x, y), (x + CELL, y), (x + CELL, y + CELL), (x, y + CELL)]
                mesh.face([(*corner, 0) for corner in corners], looks.LAWN, smooth=True)
    mesh.finish()


def _path(rng: random.Random) -> None:
    mesh, leaves = Mesh("path", _patchy), Mesh("leaves", collide=False, shadow=False)
    ribs = []
    for (x, y), (dx, dy) in zip(plan.PATH, np.gradient(plan.PATH, axis=0)):
        right, middle = Vector((dy, -dx, 0)).normalized(), Vector((x, y, 0))
        a, b, up = -rng.uniform(1.15, 1.4), rng.uniform(1.15, 1.4), Vector((0, 0, 0.07))
        ribs.append([middle + right * (a - 0.1), middle + right * a + up,
                     middle + right * b + up, middle + right * (b + 0.1)])
        if rng.random() < 0.5:
            with leaves.at(middle + right * rng.uniform(-1, 1) + up * 1.15, rng.uniform(0, 360)):
                square = [(-0.9, -0.9, 0), (0.9, -0.9, 0), (0.9, 0.9, 0), (-0.9, 0.9, 0)]
                leaves.face(square, looks.LEAVES, FIT)
    for near, far in zip(ribs, ribs[1:]):
        for i in range(3):
            mesh.face([near[i], near[i + 1], far[i + 1], far[i]], looks.PAVING)
    mesh.finish()
    leaves.finish()


def _strip(mesh: Mesh, length: float, foot: Point, top: Point, hedge: bool) -> None:
    """A picture that repeats along X, from one (y, z) to another."""
    corners = [(0, *foot), (length, *foot), (length, *top), (0, *top)]
    material = looks.HEDGE if hedge else looks.SPEARS
    repeats = max(1, round(length / material.metres[0]))
    mesh.face(corners, material, [(0, 0.01), (repeats, 0.01), (repeats, 0.99), (0, 0.99)])


def _bay(parts: Site, length: float, kind: str, rng: random.Random) -> None:
    """One length of the boundary, along X, with the garden towards +Y."""
    if kind == "hedge":
        _strip(parts.trim, length, (0, 0), (-0.3, 2.7), True)
        _strip(parts.trim, length, (-0.5, 0), (-0.9, 3.3), True)
    elif kind == "railings":
        parts.trim.box((length / 2, -0.2, 0), (length, 0.4, 0.45), RUBBLE)
        _strip(parts.trim, length, (-0.2, 0.45), (rng.uniform(-0.45, 0), 2.4), False)
        parts.trim.box((0, -0.25, 0), (0.55, 0.55, 2.3), ASHLAR)
        parts.trim.lathe((0, -0.25, 2.3), [(0, 0), (0.5, 0), (0, 0.55)], ASHLAR, 4, smooth=False)


def _bounds(parts: Site, rng: random.Random) -> None:
    for (ax, ay, kind), (bx, by, _) in zip(plan.BOUNDS, plan.BOUNDS[1:] + plan.BOUNDS[:1]):
        length = math.hypot(bx - ax, by - ay)
        bays = max(1, round(length / 4))
        with parts.at((ax, ay, 0), math.degrees(math.atan2(by - ay, bx - ax))):
            parts.unseen.box((length / 2, -0.15, -0.5), (length + 0.3, 0.4, 7), ASHLAR)
            for bay in range(bays):
                with parts.at((bay * length / bays, 0, 0)):
                    _bay(parts, length / bays, kind, rng)


def _plants(parts: Site, rng: random.Random) -> None:
    trees = [(x, y, 0) for x, y in TREES + OUTER_TREES]
    scatter("trees", "dead_tree", trees, scatter_scale=0.2, collide=False)
    for x, y in TREES:
        parts.unseen.lathe((x, y, 0), [(0.36, 0), (0.3, 4)], BARK, 4)
    weeds = [(x + rng.uniform(-4, 4), y + rng.uniform(-1, 1), 0) for x, y in [*plan.PATH[1:]] * 4]
    weeds = [weed for weed in weeds if nearest(plan.PATH, *weed[:2])[0] > 1.45]
    scatter("weeds", "grass_tuft", weeds, scatter_scale=0.4, collide=False, shadow=False)


def build(parts: Site) -> None:
    rng = random.Random(21)
    _lawn()
    _path(rng)
    _bounds(parts, rng)
    _plants(parts, rng)
