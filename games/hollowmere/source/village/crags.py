"""Rock that stands out from the cliffs: buttresses, boulders, and an old arch over the gorge."""

import random

import numpy as np
from mathutils import Vector

from kit import architecture
from kit.architecture import Opening
from kit.entities import point_light
from kit.materials import ASHLAR, FLAGSTONES, GRASS, Material
from kit.mesh import Mesh, Point, circle

from . import landform, looks, plan
from .site import site
from .terrain import ground, rock_tint, spread

# Each buttress in the ravine: x, y, and the height of its top.
RAVINE = (
    ((10.0, -1.5, -1.6), (10.4, 4.2, -2.8), (9.9, 9.5, -0.4), (19.4, -2.6, -2.6), (9.3, -10, -2.9))
    + ((18.7, -11.5, -1.3), (18.5, -17.5, -3.0), (19.2, -22, 0.6), (10.2, 16.6, 4.8))
    + ((18.6, 17, 3.4), (10.6, 21.4, 10.4), (17.6, 21.6, 9.6))
)
RAPIDS = ((12.6, 9), (16.4, -1), (12.2, -3), (16.2, -14))


def _buttress(mesh: Mesh, foot: Point, radius: float, height: float, rock: Material) -> None:
    """A column with an overhanging, turfed head."""
    rng = random.Random(foot[0])
    outline = [Vector((x, y, 0)) * radius * rng.uniform(0.8, 1.2) for x, y in circle(5)]
    rings = [
        [p * size + Vector((0, 0, height * up + p.x * 0.15)) for p in outline]
        for size, up in ((1.15, 0), (0.82, 0.62), (0.95, 0.9), (0.78, 1))
    ]
    with mesh.at(foot, rng.uniform(0, 360)):
        mesh.loft(rings, rock)
        mesh.face(rings[-1], GRASS)


def boulder(mesh: Mesh, foot: Point, size: float, rock: Material = looks.CLIFF) -> None:
    rng = random.Random(foot[0])
    rings = [
        [Vector((a * r, b * r, z + rng.uniform(-0.15, 0.15))) * size for a, b in circle(5)]
        for r, z in ((1.1, -0.5), (0.9, 0.4), (0.45, 0.8))
    ]
    with mesh.at(foot, rng.uniform(0, 360), rng.uniform(-12, 12)):
        mesh.loft(rings, rock)
        mesh.face(rings[-1], rock)


def _gorge_arch() -> None:
    with site("gorge_arch", plan.Plot(15.6, -27.4, plan.RIVER_BED, 185, 0)) as parts:
        architecture.wall(parts.trim, 15, 11.5, 1.4, ASHLAR, [Opening(0, 6, 9)])
        architecture.arch(parts.trim, 5.9, 8.95, 0.6, 1.8, FLAGSTONES)
        for x, height in ((-4.2, 1.6), (-2.2, 0.8), (1.4, 1.1), (3.6, 2.1)):
            parts.trim.box((x, 0, 11.5), (1.3, 1.2, height), ASHLAR, taper=0.85)
        for x in (-4.3, 4.4):
            parts.trim.panel((x, -0.76, 4.5), 3.4, 6.5, looks.IVY)
        point_light(parts.trim.world((0, 3, 3)), 700, (0.4, 0.95, 0.9), shadow=False)
        point_light(parts.trim.world((0, -4, 8)), 420, (0.7, 0.8, 1), shadow=False)


def build() -> None:
    rng, mesh = random.Random(12), Mesh("crags", rock_tint)
    places = np.random.RandomState(15).uniform((-35, -36), (42, 26), (6000, 2))
    x, y = places.T
    beyond = landform.beyond_valley(x, y)
    clear = (landform.from_river(x, y) > 7.5) & (landform.off_road(x, y) > 3)
    clear &= landform.off_plots(x, y) > 1.6
    for x, y in spread(places[clear & (np.abs(beyond - 1.1) < 0.3)], 5.5):
        foot = (x, y, float(landform.valley_floor(x, y)) - 0.8)
        rock = rng.choice((looks.CLIFF, looks.STRATA, looks.STRATA))
        _buttress(mesh, foot, rng.uniform(1.4, 2.1), rng.uniform(5, 11.5), rock)
    for x, y, top in RAVINE:
        foot = (x, y, plan.RIVER_BED - 0.3)
        _buttress(mesh, foot, 1.35 + 0.04 * top, top - foot[2], looks.STRATA)
    # This hides the end of the river.
    _buttress(mesh, (27, -33.5, plan.RIVER_BED - 1), 6, 16, looks.STRATA)
    for place in RAPIDS:
        boulder(mesh, ground(*place), rng.uniform(0.7, 1.1), looks.STRATA)
    mesh.finish()
    _gorge_arch()
