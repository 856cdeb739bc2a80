"""What stands in the stockroom, in the plant room and on the roof."""

import random

from kit.materials import OLD_PLANKS
from kit.mesh import Mesh, Point

from . import goods, signs, surfaces
from .canvas import INK, PAPER, YELLOW
from .scene import DETAIL, EAST, NORTH, SOUTH, WEST, block, copy, emergency_light, halo, lamp, mark
from .scene import picture, piece, strip_light, thing
from .surfaces import DARK, METAL, RUST


def carton(mesh: Mesh, size: float, art: signs.Material) -> None:
    half = size / 2
    for yaw in range(0, 360, 90):
        with mesh.at(yaw=yaw):
            mesh.panel((0, -half, 0), size, size * 0.85, art)
    lid = [(x * half, y * half, size * 0.85) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    mesh.face(lid, signs.carton_top, [(0, 0), (1, 0), (1, 1), (0, 1)])
    mesh.face([(x, y, 0) for x, y, _ in lid[::-1]], signs.carton_top)


def _rack(name: str, place: Point, yaw: float, seed: int) -> None:
    rng = random.Random(seed)
    with piece(name, place, yaw, collide=False) as mesh:
        for x in (-1.1, 1.1):
            for y in (-0.3, 0.3):
                mesh.beam((x, y, 0), (x, y, 2.3), 0.05, surfaces.GREEN)
        for z in (0.15, 0.85, 1.55):
            block(mesh, (-1.1, -0.3, z - 0.06), (1.1, 0.3, z), RUST, top=surfaces.BEIGE)
            for x in (-0.8, -0.27, 0.27, 0.8):
                if rng.random() > 0.2:
                    with mesh.at((x, 0, z), rng.uniform(-10, 10)):
                        carton(mesh, rng.uniform(0.38, 0.5), rng.choice(signs.CARTONS))
    with piece(f"{name} collision", place, yaw, visible=False) as mesh:
        block(mesh, (-1.13, -0.33, 0), (1.13, 0.33, 2.95), DARK)


def _locker(name: str, place: Point, yaw: float) -> None:
    with piece(f"{name} body", place, yaw) as mesh:
        block(mesh, (-0.36, -0.36, 0), (0.36, 0.36, 2.05), STEEL_BLUE, front=signs.locker)
    with piece(f"{name} inside", place, yaw, **DETAIL) as mesh:
        for turn in range(0, 360, 90):
            with mesh.at(yaw=turn):
                mesh.panel((0, 0.33, 0), 0.66, 2.05, signs.locker_inside if turn == 180 else DARK)
    thing(name, "locker", place, yaw + 180, reach=(0.37, 0.4, 1.5))


STEEL_BLUE = surfaces.plain("steel blue", "#486078")


def _stockroom() -> None:
    _rack("North rack", (-4.6, 12.6, 0), SOUTH, 1)
    _rack("West rack", (-5.6, 10.2, 0), EAST, 2)
    _locker("Locker", (0.1, 11.2, 0), WEST)
    _locker("Second locker", (0.1, 11.95, 0), WEST)
    with piece("Pallet", (-3.4, 8.85, 0), 4) as mesh:
        block(mesh, (-0.65, -0.55, 0), (0.65, 0.55, 0.14), OLD_PLANKS)
        for index, (x, y, tier) in enumerate(
            (
                (-0.3, -0.25, 0),
                (0.3, -0.25, 0),
                (-0.3, 0.28, 0),
                (0.3, 0.28, 0),
                (-0.25, -0.2, 1),
                (0.3, -0.22, 1),
            )
        ):
            with mesh.at((x, y, 0.14 + tier * 0.44), index * 7 % 12 - 5):
                carton(mesh, 0.52, signs.CARTONS[index % 3])
    with piece(
        "Box",
        (-2.9, 11.6, 0),
        20,
        entity="prop",
        carry=True,
        throw_speed=3,
        bounce=0.1,
        sound="thump",
    ) as mesh:
        carton(mesh, 0.42, signs.CRISPS_CARTON)
    with piece(
        "Can", (-1.9, 8.6, 0), entity="prop", carry=True, throw_speed=9, noise=22, sound="tin"
    ) as mesh:
        goods.add_product(mesh, goods.NAMED["SOUP"], whole=True)
    for place in ((-2.15, 8.75, 0), (-2.2, 8.45, 0), (4, 12.6, 0)):
        copy("Can", place, 180)
    with piece("Clock case", (-2.3, 13, 1.2), **DETAIL) as mesh:
        block(mesh, (-0.2, -0.16, 0.001), (0.2, 0, 0.48), surfaces.BEIGE, front=signs.time_clock)
    thing("Clock", "save_point", (-2.3, 12.85, 1.4), reach=(0.2, 0.1, 0.25), script="time_clock")
    with piece("Mop bucket", (0.1, 12.65, 0), collide=False) as mesh:
        mesh.lathe((0, 0, 0), [(0.17, 0), (0.22, 0.34), (0.19, 0.33), (0, 0.22)], surfaces.AMBER, 6)
        mesh.beam((0, 0, 0.2), (0.25, 0.3, 1.5), 0.03, OLD_PLANKS)
    with piece("Pipes", **DETAIL) as mesh:
        for y, z, radius, finish in ((12.8, 2.75, 0.07, RUST), (12.85, 2.55, 0.04, METAL)):
            mesh.tube(
                [(-6, y, z), (-2, y, z), (0.5, y, z), (3.2, y, z), (6, y, z)], [radius] * 5, finish
            )
        mesh.tube([(5.5, 12.4, 2), (5.5, 12.4, 3)], [0.06] * 2, RUST)
    picture("Vent sign", (0.5, 9.6, 2.1), WEST, 0.2, signs.notice("PLANT ROOM", YELLOW, INK))
    picture("Rota", (-3.4, 8.2, 1.4), NORTH, 0.8, signs.pinboard)
    picture("Missing again", (-3.1, 13, 1.3), SOUTH, 0.5, signs.missing)
    mark("Puddle", (-1.2, 12.4, 0), 20, (1.8, 1.4), surfaces.stain)
    strip_light((-1.8, 10.8, 3), SOUTH, 130)
    strip_light((-4.2, 10.6, 3), EAST, 60, blink="faulty")
    emergency_light((-1.2, 13, 2.25), SOUTH, 60)
    emergency_light((-2.3, 8.2, 2.3), NORTH, 40)
    lamp("Stockroom gloom", (-0.8, 9.8, 1.8), 9, "#7090d0", when="blackout")


def _plant_room() -> None:
    with piece("Fuse board", (6, 10.8, 0.9), WEST) as mesh:
        block(mesh, (-0.45, -0.2, 0.001), (0.45, 0, 1.15), METAL, front=signs.fuse_board)
        for x in (-0.3, -0.1, 0.25):
            mesh.beam((x, -0.08, 1.15), (x, -0.08, 2.1), 0.05, DARK, ends=False)
    thing(
        "Fuses",
        "trigger",
        (5.8, 10.8, 1.4),
        reach=(0.1, 0.4, 0.5),
        say="Nothing has tripped. It was cut outside.",
    )
    with piece("Boiler", (5.5, 12.4, 0)) as mesh:
        mesh.lathe((0, 0, 0), [(0.42, 0), (0.42, 1.8), (0.25, 2), (0, 2.05)], surfaces.duct, 8)
    picture("Graffiti", (3.2, 10, 1.25), EAST, 0.85, signs.graffiti)
    picture("Roof sign", (5.2, 8.2, 2.2), NORTH, 0.26, signs.notice("ROOF", PAPER, INK))
    with piece("Bedding", (3.65, 9.9, 0), 5, collide=False) as mesh:
        mesh.box((0, 0, 0), (0.7, 1.7, 0.1), surfaces.GREEN, 0.85)
        for index, name in enumerate(("KRUNK", "COLA", "SALTY", "FIZZ")):
            with mesh.at((0.6 + index % 2 * 0.3, index * 0.4 - 0.6, 0.06), index * 100, pitch=-88):
                goods.add_product(mesh, goods.NAMED[name], whole=True)
    thing(
        "Nest",
        "trigger",
        (3.65, 9.9, 0.3),
        reach=(0.3, 0.7, 0.3),
        say="A staff fleece, and a week of wrappers. The last night clerk never walked off.",
    )
    mark("Rain puddle", (5.1, 8.9, 0), 0, (2, 2), surfaces.stain)
    emergency_light((4.4, 13, 2.2), SOUTH, 30)
    lamp("Vent glimmer", (1.9, 11.9, 0.6), 1.5, "#7898d0")


def _roof() -> None:
    with piece("Generator body", (1.6, 2.2, 3.4), NORTH) as mesh:
        block(mesh, (-0.95, -0.45, 0.001), (0.95, 0.45, 0.14), DARK)
        block(mesh, (-0.9, -0.42, 0.14), (0.9, 0.42, 1.3), surfaces.AMBER, front=signs.generator)
        mesh.tube([(-0.6, 0.1, 1.3), (-0.6, 0.1, 1.8), (-0.75, 0.1, 1.9)], [0.06] * 3, RUST)
        mesh.lathe((0.6, 0, 1.3), [(0.07, 0), (0.06, 0.16), (0, 0.18)], surfaces.SCARLET, 5)
    thing("Generator", "generator", (1.6, 2.6, 4.3), reach=(0.8, 0.1, 0.4))
    thing("Engine", "sound", (1.6, 2.2, 4.4), sound="engine", range=22, when="generator")
    halo((1, 2.2, 4.82), 1, "#ff9020", blink="xxxxxxx....")
    lamp("Beacon", (1.1, 3.1, 5.2), 40, "#ffa040", blink="xxxxxxx....")
    with piece("Cooler", (-3.5, 7.5, 3.4), EAST) as mesh:
        block(
            mesh,
            (-0.75, -0.35, 0.001),
            (0.75, 0.35, 1.1),
            METAL,
            signs.fan_unit,
            back=signs.fan_unit,
        )
    copy("Cooler", (-3.5, 9.6, 3.4), EAST)
    copy("Cooler", (4.9, 2.2, 3.4), NORTH)
    with piece("Ducting", (0, 0, 3.4)) as mesh:
        block(mesh, (-3.1, 9.3, 0.001), (2.3, 9.9, 0.6), surfaces.duct)
        mesh.lathe((1.9, 9.6, 0.6), [(0.2, 0), (0.2, 0.5), (0.38, 0.5), (0, 0.75)], METAL, 6)
    with piece("Aerial", (-5.6, 0.6, 3.4), **DETAIL) as mesh:
        mesh.beam((0, 0, 0), (0, 0, 3.4), 0.05, DARK)
        for z in (2.6, 2.9, 3.2):
            mesh.beam((-0.5, 0, z), (0.5, 0, z), 0.03, DARK)


def build() -> None:
    _stockroom()
    _plant_room()
    _roof()
