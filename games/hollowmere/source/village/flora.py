"""Trees, bushes, grass and flowers: the models, and where they grow."""

import numpy as np

from kit import trees
from kit.entities import point_light, scatter
from kit.materials import BARK, Material
from kit.mesh import Mesh
from kit.paint import Array

from . import landform, looks, plan
from .terrain import ground, spread, steepness

VALLEY_PINES = (
    [(-21.5, -15.5), (-14.6, -25.4), (4.6, -22.6), (-26.5, -1.5), (-21.6, 13), (-27.5, 9.5)]
    + [(5.4, 13.2), (-8.6, 17), (23.2, -16), (30, -15.5), (34, -1.8), (31.8, 0.4)]
    + [(31.2, 5), (35.5, -13)]
)
DEAD_TREES = [(-6.6, 11.4), (-3.8, -24), (6.2, 0.6), (-19.6, 7.6), (22.6, -11.6)]
# They light the corners that no lamp reaches.
TOADSTOOLS = (
    [(-25, -3), (-23, -14.2), (-20.4, 14.4), (4.2, -21), (6.4, 12.4), (33, -14.4), (-20, -23)]
    + [(32.6, 1.2), (-8.8, 15.4), (36.2, -6.4)]
)


def _crossed(name: str, width: float, height: float, picture: Material, sunk: float) -> None:
    mesh = Mesh(name)
    for yaw in (0, 90):
        with mesh.at(yaw=yaw):
            mesh.panel((0, 0, -sunk), width, height, picture)
    mesh.finish()


def pine_model() -> None:
    mesh = Mesh("pine")
    trees.pine(mesh, 9.5, 5, seed=1)
    mesh.finish()


def far_pine_model() -> None:
    """Two crossed cards, for the skyline."""
    _crossed("far_pine", 3.9, 7.4, looks.FAR_PINE, 0.5)


def flowers_model() -> None:
    _crossed("flowers", 0.8, 0.85, looks.FLOWERS, 0.05)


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
            mesh.panel((0, 0, -0.4), 2.1, 1.7, looks.BUSH)
    mesh.finish()


def _plant(model: str, places: Array, shadow: bool = False) -> None:
    points = [ground(x, y) for x, y in places]
    scatter(f"{model}_scatter", model, points, scatter_scale=0.28, collide=False, shadow=shadow)


def _gentle(places: Array, degrees: float) -> Array:
    return np.array([place for place in places if steepness(*place) < degrees])


def _toadstools() -> None:
    mesh = Mesh("toadstools", collide=False, shadow=False)
    for x, y in TOADSTOOLS:
        for offset, size, yaw in ((0, 0.7, 20), (0, 0.7, 110), (0.6, 0.45, 65)):
            with mesh.at(ground(x + offset, y - offset, -0.04), yaw):
                mesh.panel((0, 0, 0), size, size, looks.TOADSTOOLS)
        point_light(ground(x, y, 1.3), 110, (0.4, 0.9, 1), shadow=False)
    mesh.finish()


def build() -> None:
    places = np.random.RandomState(13).uniform((-45, -48), (52, 42), (14000, 2))
    x, y = places.T
    beyond, road = landform.beyond_valley(x, y), landform.off_road(x, y)
    river = landform.from_river(x, y)
    built = landform.off_plots(x, y)
    open_ground = (beyond < 0) & (river > 6.4)
    by_manor = np.hypot(x - plan.MANOR.x, y - plan.MANOR.y + 5) < 13
    in_stream = (np.abs(x - plan.FALL_LIP[0]) < 3) & (y > 0)
    heights = (beyond > 3.8) & (beyond < 10) & (river > 6.6) & ~by_manor & ~in_stream
    # In stands, with gaps through which the sunset shows.
    heights &= (landform.swell(x, y, 6) > -0.3) & (np.hypot(x - 36, y - 12) > 6)
    _plant("far_pine", spread(_gentle(places[heights], 40), 2.5))
    # The gorge's far wall is the edge of the land; these stand behind it.
    behind_gorge = [(8 + 3.2 * i, -37.5 - 3 * min(i, 2) ** 0.5, 4.5 + i % 3) for i in range(7)]
    scatter("gorge_pines", "far_pine", behind_gorge, scatter_scale=0.2, collide=False, shadow=False)
    _plant("pine", VALLEY_PINES, shadow=True)
    _plant("dead_tree", DEAD_TREES, shadow=True)
    verges = open_ground & (road > 0.1) & (road < 1.6)
    meadow = open_ground & (road > 0.1) & (built > -1) & (landform.swell(x, y, 4) > 0.2)
    _plant("grass_tuft", spread(places[(verges & (built > -1.8)) | meadow], 0.9)[:200])
    beds = open_ground & (road > 0.3) & (road < 2.4) & (built > -1.2) & (y < 15)
    _plant("flowers", spread(places[beds & (landform.swell(y, x, 3) > 0.35)], 0.8)[:60])
    ledges = (beyond > -1.2) & (beyond < 3.8) & (river > 6.4) & (road > 1) & (built > 0)
    _plant("bush", spread(_gentle(places[ledges & ~by_manor], 42), 4))
    _toadstools()
    trunks = Mesh("trunks", visible=False)
    for place in VALLEY_PINES + DEAD_TREES:
        trunks.lathe(ground(*place, -0.5), [(0.36, 0), (0.3, 4)], BARK, 4)
    trunks.finish()
