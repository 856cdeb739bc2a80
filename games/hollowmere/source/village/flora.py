"""Trees, bushes, grass and boulders: the models, and where they grow."""

import random

import numpy as np
from mathutils import Vector

from kit import trees
from kit.entities import scatter
from kit.materials import BARK
from kit.mesh import Mesh, circle
from kit.paint import Array

from . import landform, looks, plan
from .terrain import ground, spread, steepness

VALLEY_PINES = (
    [(-21.5, -15.5), (-14.6, -25.4), (4.6, -22.6), (-26.5, -1.5), (-21.6, 13), (-27.5, 9.5)]
    + [(5.4, 13.2), (-8.6, 17), (23.2, -16), (30, -15.5), (34, -1.8), (31.8, 0.4), (23.5, 15.6)]
    + [(30.5, 6), (35.5, -13)]
)
DEAD_TREES = [(-6.6, 11.4), (-3.8, -24), (6.2, 0.6), (22.4, 10.6), (-19.6, 7.6), (22.6, -11.6)]


def pine_model() -> None:
    mesh = Mesh("pine")
    trees.pine(mesh, 9.5, 5, seed=1)
    mesh.finish()


def far_pine_model() -> None:
    """Fewer, wider boughs, for the skyline."""
    mesh = Mesh("far_pine")
    trees.pine(mesh, 8, 4, seed=2, boughs=4)
    mesh.finish()


def dead_tree_model() -> None:
    mesh = Mesh("dead_tree")
    trees.dead_tree(mesh, 6, seed=4)
    mesh.finish()


def grass_model() -> None:
    mesh = Mesh("grass_tuft")
    trees.tuft(mesh, 0.48)
    mesh.finish()


def bush_model() -> None:
    mesh = Mesh("bush")
    for yaw in (0, 60, 120):
        with mesh.at(yaw=yaw):
            mesh.panel((0, 0, -0.15), 2, 1.5, looks.BUSH)
    mesh.finish()


def _plant(model: str, places: Array, shadow: bool = False) -> None:
    points = [ground(x, y) for x, y in places]
    scatter(f"{model}_scatter", model, points, scatter_scale=0.28, collide=False, shadow=shadow)


def _gentle(places: Array, degrees: float) -> Array:
    return np.array([place for place in places if steepness(*place) < degrees])


def _boulders(places: Array) -> None:
    rng, mesh = random.Random(12), Mesh("boulders")
    for x, y in places:
        size = rng.uniform(0.6, 1.3)
        rings = [
            [Vector((a * r, b * r, z + rng.uniform(-0.15, 0.15))) * size for a, b in circle(5)]
            for r, z in ((1.0, -0.6), (0.95, 0.4), (0.5, 0.9))
        ]
        with mesh.at(ground(x, y), rng.uniform(0, 360), rng.uniform(-12, 12)):
            mesh.loft(rings, looks.CLIFF)
            mesh.face(rings[-1], looks.CLIFF)
    mesh.finish()


def build() -> None:
    places = np.random.RandomState(13).uniform((-45, -48), (52, 42), (14000, 2))
    x, y = places.T
    beyond, road = landform.beyond_valley(x, y), landform.off_road(x, y)
    river = landform.from_river(x, y)
    built = np.min([np.hypot(x - p.x, y - p.y) - p.radius for p in plan.PLOTS_AND_FIXTURES], 0)
    open_ground = (beyond < 0) & (river > 6.4)
    by_manor = np.hypot(x - plan.MANOR.x, y - plan.MANOR.y + 5) < 13
    in_stream = (np.abs(x - plan.FALL_LIP[0]) < 3) & (y > 0)
    heights = (beyond > 3.8) & (beyond < 10) & (river > 6.6) & ~by_manor & ~in_stream
    _plant("far_pine", spread(_gentle(places[heights], 40), 3.9))
    # The gorge's far wall is the edge of the land; these stand behind it.
    behind_gorge = [(8 + 3.2 * i, -37.5 - 3 * min(i, 2) ** 0.5, 4.5 + i % 3) for i in range(7)]
    scatter("gorge_pines", "pine", behind_gorge, scatter_scale=0.2, collide=False, shadow=False)
    _plant("pine", VALLEY_PINES, shadow=True)
    _plant("dead_tree", DEAD_TREES, shadow=True)
    verges = open_ground & (road > 0.1) & (road < 1.6)
    meadow = open_ground & (road > 0.1) & (built > -1) & (landform.swell(x, y, 4) > 0.2)
    _plant("grass_tuft", spread(places[(verges & (built > -1.8)) | meadow], 0.9)[:260])
    ledges = (beyond > -1.2) & (beyond < 3.8) & (river > 6.4) & (road > 1) & (built > 0)
    _plant("bush", spread(_gentle(places[ledges & ~by_manor], 42), 4))
    scree = open_ground & (beyond > -0.7) & (road > 1.6) & (built > 0.5)
    rapids = [(16.6, 11), (12.4, 7), (16.8, -2), (11.9, -4), (16.4, -14), (12, 15.4)]
    _boulders([*spread(places[scree], 9), *rapids])
    trunks = Mesh("trunks", visible=False)
    for place in VALLEY_PINES + DEAD_TREES:
        trunks.lathe(ground(*place, -0.5), [(0.36, 0), (0.3, 4)], BARK, 4)
    trunks.finish()
