"""Everything out of doors: the pumps under their canopy, the road, the yard and the woods."""

import math
import random

from kit import trees
from kit.mesh import Mesh, Point

from . import cars, goods, signs, surfaces
from .back_rooms import carton
from .canvas import INK, PAPER, RED, YELLOW
from .scene import DETAIL, EAST, NORTH, SOUTH, WEST, block, copy, flat, glowing, halo, hang, lamp
from .scene import mark, piece, thing, wall, walls
from .surfaces import DARK, METAL, WHITE

EDGE, KERB = 13, -15  # the player stays within this X, and north of this Y
CANOPY = 4.3


def _ground() -> None:
    with piece("Forecourt") as mesh:
        flat(mesh, (-EDGE, KERB), (EDGE, -2), 0, surfaces.apron)
        flat(mesh, (-EDGE, -2), (EDGE, -0.2), 0, surfaces.paving)
    with piece("Road", collide=False) as mesh:
        flat(mesh, (-44, -23), (44, KERB), 0, surfaces.asphalt)
        for west, east in ((-44, -EDGE), (EDGE, 44)):
            flat(mesh, (west, -9), (east, -4), 0, surfaces.asphalt)
            flat(mesh, (west, KERB), (east, -9), 0, surfaces.verge)
            flat(mesh, (west, -4), (east, -0.2), 0, surfaces.verge)
        flat(mesh, (-44, -36), (44, -23), 0, surfaces.verge)
        flat(mesh, (-44, -0.2), (-6.2, 28), 0, surfaces.verge)
        flat(mesh, (6.2, -0.2), (44, 28), 0, surfaces.verge)
        flat(mesh, (-6.2, 18), (6.2, 28), 0, surfaces.verge)
    x: float
    with piece("Road markings", **DETAIL) as mesh:
        for x in range(-36, 36, 6):
            flat(mesh, (x, -19.1), (x + 3, -18.9), 0.01, surfaces.road_paint)
        for x in (-12.2, -9.6, -7):
            flat(mesh, (x, -6.4), (x + 0.12, -2.1), 0.01, surfaces.road_paint)
    with piece("Boundary", visible=False) as mesh:
        walls(
            mesh,
            [(6.2, -0.2), (EDGE, -0.2), (EDGE, KERB), (-EDGE, KERB), (-EDGE, -0.2), (-6.2, -0.2)],
            DARK,
            0,
            9,
        )
        walls(
            mesh, [(-6.1, -0.1), (-6.1, 13.1), (6.1, 13.1), (6.1, -0.1), (-6.1, -0.1)], DARK, 4.2, 9
        )
    with piece("Fences", **DETAIL) as mesh:
        for start, end in (
            ((-EDGE, -0.2), (-6.2, -0.2)),
            ((6.2, -0.2), (EDGE, -0.2)),
            ((-6.2, 18), (6.2, 18)),
            ((-6.2, 13.2), (-6.2, 18)),
        ):
            wall(mesh, start, end, surfaces.chain_link, (), 0, 2.1)
            for share in (0, 1 / 3, 2 / 3, 1):
                x, y = (a + (b - a) * share for a, b in zip(start, end))
                mesh.beam((x, y, 0), (x, y, 2.2), 0.07, METAL)
    with piece("Barrier", collide=False) as mesh:
        for start, end in (
            ((-EDGE, KERB), (EDGE, KERB)),
            *(((x, KERB), (x, -9)) for x in (-EDGE, EDGE)),
        ):
            mesh.beam((*start, 0.55), (*end, 0.55), 0.08, METAL, 0.28)
        for x in range(-EDGE, EDGE + 1, 2):
            mesh.beam((x, KERB - 0.08, 0), (x, KERB - 0.08, 0.7), 0.1, surfaces.hazard)
    for x, tint in ((-4.6, "#787860"), (-2.9, "#a04030"), (1, "#40a898"), (3.6, "#687870")):
        mark("Gleam", (x, -2.2, 0), -20, (1.7, 4), surfaces.gleam, tint, unless="mains_off")
    thing("Rain", "sound", (0, -7, 2), sound="rain", range=45)
    thing("Rain above", "sound", (2, 7, 5.5), sound="rain", range=16)
    for x, y, yaw in ((-2, -6, 0), (3, -6.6, 70), (2, -10.8, 140), (-8.3, -4, 30)):
        mark("Oil", (x, y, 0), yaw, (1.8, 1.3), surfaces.stain)


def _gleam(place: Point, length: float, tint: str, **keys: str) -> None:
    """Drawn out towards the shop's door, as that is where it is seen from."""
    yaw = math.degrees(math.atan2(place[0] - 1, -place[1] + 2))
    mark("Gleam", place, yaw, (length * 0.3, length), surfaces.gleam, tint, **keys)


def _pumps() -> None:
    with piece("Canopy", (0, -8.5, CANOPY)) as mesh:
        flat(mesh, (-6.4, -3.6), (6.4, 3.6), 0.05, surfaces.cladding, down=True)
        flat(mesh, (-6.4, -3.6), (6.4, 3.6), 0.75, surfaces.roof_felt)
        for x in (-4.6, 4.6):
            mesh.box((x, 0, 1.2 - CANOPY), (0.4, 0.4, CANOPY - 1.15), WHITE)
            mesh.box((x, 0, -CANOPY), (0.46, 0.46, 1.2), surfaces.hazard)
    with glowing("Canopy edge", (0, -8.5, CANOPY), SOUTH, "mains_off") as mesh:
        walls(
            mesh,
            [(-6.4, -3.6), (6.4, -3.6), (6.4, 3.6), (-6.4, 3.6), (-6.4, -3.6)],
            signs.fascia,
            0,
            0.8,
        )
        for yaw, out in ((SOUTH, 3.6), (NORTH, 3.6), (EAST, 6.4), (WEST, 6.4)):
            with mesh.at(yaw=yaw):
                hang(mesh, (0, -out - 0.06, 0), 0.8, signs.name_board)
    for x in (-3.6, 0, 3.6):
        for y in (-10.4, -6.6):
            off = "blackout" if (x, y) == (0, -6.6) else "mains_off"
            with glowing("Canopy light", (x, y, CANOPY - 0.04), SOUTH, off) as mesh:
                block(mesh, (-0.55, -0.25, 0.001), (0.55, 0.25, 0.09), signs.bright)
            halo((x, y, CANOPY - 0.2), 2, "#587068", unless=off)
            lamp("Canopy lamp", (x, y, CANOPY - 0.2), 330, "#e0fff4", 150, unless=off)
            lamp("Canopy bounce", (x, y, 2.6), 28, "#b8e8e0", unless=off)
            _gleam((x * 0.9, y + 2.2 + 0.4 * (y < -8), 0), 4.4, "#a0c0b8", unless=off)
    with piece("Island", (0, -8.5, 0)) as mesh:
        block(mesh, (-5.2, -0.6, 0), (5.2, 0.6, 0.16), surfaces.hazard)
        flat(mesh, (-5.1, -0.5), (5.1, 0.5), 0.18, surfaces.paving)
    with piece("Pump", (-2.2, -8.5, 0.16)) as mesh:
        block(mesh, (-0.5, -0.28, 0.001), (0.5, 0.28, 2), WHITE, signs.pump, back=signs.pump)
        for yaw in (0, 180):
            with mesh.at(yaw=yaw):
                for x, colour in ((-1, surfaces.GREEN), (1, DARK)):
                    hose = [
                        (x * 0.5, -0.1, 1.9),
                        (x * 0.7, -0.2, 1.3),
                        (x * 0.62, -0.3, 0.4),
                        (x * 0.35, -0.36, 0.35),
                        (x * 0.22, -0.34, 0.7),
                    ]
                    mesh.tube(hose, [0.025] * 5, DARK, 3)
                    mesh.beam((x * 0.22, -0.36, 0.66), (x * 0.22, -0.3, 0.92), 0.07, colour)
    copy("Pump", (2.2, -8.5, 0.16))
    with piece("Bin", (0, -8.5, 0.16)) as mesh:
        mesh.lathe((0, 0, 0), [(0.24, 0), (0.28, 0.75), (0.2, 0.9), (0, 0.92)], surfaces.GREEN, 6)
    copy("Bin", (5.4, -0.6, 0))


def _street_lamp(mesh: Mesh) -> None:
    mesh.tube(
        [(0, 0, 0), (0, 0, 5.6), (0, -0.5, 6.2), (0, -1.4, 6.3)], [0.1, 0.07, 0.05, 0.05], METAL, 4
    )
    block(mesh, (-0.14, -1.9, 6.2), (0.14, -1.3, 6.36), METAL)


def _roadside() -> None:
    with piece("Price sign post", (9.5, -13.6, 0), 20) as mesh:
        for x in (-0.8, 0.8):
            mesh.beam((x, 0, 0), (x, 0, 1.6), 0.2, METAL)
    with glowing("Price sign", (9.5, -13.6, 1.6), 20, "mains_off") as mesh:
        block(
            mesh,
            (-1.1, -0.15, 0.001),
            (1.1, 0.15, 4.4),
            surfaces.GREEN,
            signs.prices,
            back=signs.prices,
        )
    lamp("Price lamp", (9.2, -12.2, 2.6), 120, "#70e0c8", unless="mains_off")
    _gleam((8, -10.8, 0), 6, "#30b098", unless="mains_off")
    for x, y, yaw in (
        (-11, -0.6, SOUTH),
        (1, -23.6, NORTH),
        (-22, -23.6, NORTH),
        (24, -23.6, NORTH),
    ):
        with piece("Street lamp", (x, y, 0), yaw, shadow=False) as mesh:
            _street_lamp(mesh)
        y += 1.6 if yaw else -1.6
        halo((x, y, 6.15), 3, "#e88828")
        halo((x, y, 6.15), 0.9, "#fff0c0")
        lamp("Sodium lamp", (x, y, 6), 1100, "#ffa850", 135)
        _gleam((x * 0.9, y + (3 if yaw else -1.5), 0), 7, "#d08028")
    with piece("Your car", (-10.85, -4.1, 0), NORTH) as mesh:
        cars.add_car(mesh, cars.YOURS)
    thing("Car", "car", (-10.85, -4.1, 0.9), reach=(0.9, 2.05, 0.5))
    with piece("Gas cage", (-4.9, -0.65, 0)) as mesh:
        for x in (-0.5, 0, 0.5):
            mesh.lathe(
                (x, 0, 0),
                [(0.19, 0), (0.19, 0.45), (0.07, 0.58), (0.1, 0.68), (0, 0.68)],
                surfaces.SCARLET,
                6,
            )
    with piece("Screenwash", (-1.4, -0.55, 0)) as mesh:
        block(
            mesh,
            (-0.7, -0.25, 0),
            (0.7, 0.25, 0.3),
            surfaces.GREEN,
            front=signs.notice("SCREENWASH", YELLOW, INK),
        )
        with mesh.at((0, -0.08, 0.3)):
            goods.fill_shelf(mesh, 1.4, ["WASH"], random.Random(1))
    with piece("Air line", (10, -1, 0)) as mesh:
        block(mesh, (-0.3, -0.2, 0), (0.3, 0.2, 1.3), surfaces.SCARLET)
        hang(mesh, (0, -0.22, 0.95), 0.26, signs.notice("AIR", PAPER, RED))


def _yard() -> None:
    with piece("Yard ground", collide=False) as mesh:
        flat(mesh, (-6.2, 13.2), (6.2, 18), 0, surfaces.paving)
    with piece("Meter box", (1.4, 13.2, 0.9), NORTH, collide=False) as mesh:
        block(mesh, (-0.4, -0.25, 0.001), (0.4, 0, 1), METAL, front=signs.fuse_board)
    with piece("Skip", (-2.6, 16.6, 0), 8, collide=False) as mesh:
        mesh.box((0, 0, 0), (1.7, 1, 1.2), surfaces.GREEN, 1.12)
        block(mesh, (-0.98, -0.6, 1.2), (0.98, 0.6, 1.28), DARK)
        for x in (1.4, 2):
            with mesh.at((x, 0, 0), x * 50):
                carton(mesh, 0.55, signs.CARTONS[0])
    lamp("Yard lamp", (3, 14.8, 2.7), 240, "#f0ffe8", unless="mains_off")


def _woods() -> None:
    rng = random.Random(3)
    with piece("Pine", (-16, 3, 0), **DETAIL) as mesh:
        trees.pine(mesh, 11, 5, 1)
    places = [(x, -26.5 - 4 * (x % 2)) for x in range(-33, 34, 3)]
    places += [
        (side * x, y)
        for side in (-1, 1)
        for x, y in ((10, 5), (11, 12), (17, 9), (21, 0), (19, -12), (27, -1.5), (28, -12))
    ]
    for x, y in [*places, *((x, 21 + x % 3) for x in range(-12, 13, 5))]:
        pine = copy(
            "Pine", (x + rng.uniform(-1, 1), y + rng.uniform(-1, 1), 0), rng.uniform(0, 360)
        )
        pine.scale = [rng.uniform(0.8, 1.3)] * 3


def _sky() -> None:
    """Distant lamps bake several times faster than suns, whose shadows are soft."""
    lamp("Night sky", (4, -8, 30), 3600, "#8098d0")
    lamp("Lightning", (6, -30, 16), 60000, "#c8d8ff", when="lightning")


def build() -> None:
    for part in (_ground, _pumps, _roadside, _yard, _woods, _sky):
        part()
