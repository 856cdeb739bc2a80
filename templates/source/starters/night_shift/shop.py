"""The shop's fittings, its stock and its lights."""

import random
from typing import Sequence

import bpy

from kit.mesh import FIT, Mesh, Point
from kit.palette import grey

from . import goods, signs, surfaces
from .canvas import PAPER, RED, TEAL, YELLOW
from .scene import DETAIL, EAST, NORTH, SOUTH, WEST, adopt, block, camera, copy, emergency_light
from .scene import flat, glowing, hang, lamp, mark, picture, piece, strip_light, thing
from .surfaces import BEIGE, DARK, METAL, WHITE

LEVELS = (0.16, 0.56, 0.96, 1.36, 1.76)
SNACKS = ("NUTS CHEWS CHOC", "PUFFS ONION SALTY", "KRUNK SALTY CHEWS", "CHOC WAKE NUTS")
GROCERIES = ("DOG BEANS SOUP", "OATS BRAN RICE", "SOUP TEA BEANS", "TEA RICE OATS")
MOTORING = ("WASH OIL", "SUDS WASH WIPES", "OIL WIPES SUDS", "WAKE WIPES DOG", "BRAN SUDS OATS")
DRINKS = ("MILK AQUA", "COLA LIME", "FIZZ VOLT", "ZEST COLA", "AQUA LIME")


def _shelves(mesh: Mesh, width: float, count: int, depth: float = 0.38) -> None:
    """Shelves that stand out towards -Y from a back on the frame's origin."""
    half, top = width / 2, LEVELS[count - 1] + 0.24
    mesh.face(
        [(-half, -0.02, 0), (half, -0.02, 0), (half, -0.02, top), (-half, -0.02, top)],
        surfaces.pegboard,
    )
    block(mesh, (-half, 0.03 - depth, 0), (half, -0.02, LEVELS[0] - 0.06), DARK)
    for z in LEVELS[:count]:
        flat(mesh, (-half, -depth), (half, -0.02), z, WHITE)
        flat(mesh, (-half, -depth), (half, -0.02), z - 0.06, METAL, down=True)
        mesh.face(
            [
                (-half, -depth, z - 0.06),
                (half, -depth, z - 0.06),
                (half, -depth, z),
                (-half, -depth, z),
            ],
            signs.shelf_edge,
            [(z, 0), (z + width, 0), (z + width, 1), (z, 1)],
        )
    for x in (-half - 0.04, half):
        block(mesh, (x, -depth, 0), (x + 0.04, 0, top), surfaces.GREEN)


def _stock(mesh: Mesh, width: float, rows: Sequence[str], seed: int, y: float = -0.29) -> None:
    rng = random.Random(seed)
    for z, names in zip(LEVELS, rows):
        with mesh.at((0, y, z)):
            goods.fill_shelf(mesh, width, names.split(), rng)


def _shelving(
    name: str, place: Point, yaw: float, width: float, rows: Sequence[str], **keys: str
) -> None:
    with piece(name, place, yaw, collide=False) as mesh:
        _shelves(mesh, width, len(rows))
    with piece(f"{name} goods", place, yaw, **DETAIL, **keys) as mesh:
        _stock(mesh, width, rows, len(name))
    with piece(f"{name} collision", place, yaw, visible=False, collide=True) as mesh:
        block(
            mesh,
            (-width / 2 - 0.04, -0.38, 0),
            (width / 2 + 0.04, 0, LEVELS[len(rows) - 1] + 0.24),
            DARK,
        )
    objects = bpy.data.objects
    objects[f"{name} collision"].display_type = "WIRE"
    for part in ("goods", "collision"):
        adopt(objects[name], objects[f"{name} {part}"])


def _aisles() -> None:
    _shelving("Snacks", (-0.9, 4, 0), EAST, 3, SNACKS)
    _shelving("Groceries", (-0.9, 4, 0), WEST, 3, GROCERIES)
    _shelving("Household", (-3.5, 3.9, 0), EAST, 3.2, MOTORING[3::-1])
    _shelving("More snacks", (-3.5, 3.9, 0), WEST, 3.2, SNACKS[::-1])
    _shelving("Motoring", (-6, 3.6, 0), EAST, 4.4, MOTORING)
    _shelving(
        "Crisp stand",
        (-0.9, 2.46, 0),
        SOUTH,
        0.8,
        ("SALTY", "ONION", "KRUNK", "PUFFS"),
        when="stocked",
    )
    _shelving("Offers", (-3.5, 2.26, 0), SOUTH, 0.8, ("WASH", "WASH", "OIL", "WIPES"))
    for x, y, words in ((-0.9, 2.43, "CRISPS"), (-3.5, 2.23, "OFFERS")):
        with piece(f"{words.title()} header", (x, y, 1.66), **DETAIL) as mesh:
            block(
                mesh,
                (-0.44, 0, 0),
                (0.44, 0.03, 0.26),
                surfaces.SCARLET,
                front=signs.notice(words, RED, YELLOW),
            )
    thing("Snack", "marker", (0.2, 3.6, 0))
    thing("Stand", "marker", (-0.9, 2, 0.8))
    with piece("Magazines", (-3, 0.02, 0), NORTH) as mesh:
        block(mesh, (-0.8, -0.35, 0), (0.8, 0, 0.3), surfaces.GREEN)
        for step in range(3):
            y, z = -0.34 + step * 0.11, 0.3 + step * 0.24
            with mesh.at((0, y, z), pitch=-10):
                block(mesh, (-0.8, 0, 0.001), (0.8, 0.03, 0.38), DARK, front=signs.magazines)
    with piece("Freezer", (4.6, 0.45, 0), NORTH) as mesh:
        block(mesh, (-0.9, -0.38, 0), (0.9, 0.38, 0.8), WHITE, signs.freezer, signs.freezer_lid)
    with piece("Wet floor sign", (-2.2, 1.3, 0), 35, collide=False) as mesh:
        for yaw in (0, 180):
            with mesh.at(yaw=yaw), mesh.at((0, -0.17, 0), pitch=-15):
                hang(mesh, (0, 0, 0), 0.66, signs.wet_floor)
    with piece("Cola stack", (3.7, 2.5, 0), 12) as mesh:
        for yaw in range(0, 360, 90):
            with mesh.at(yaw=yaw):
                mesh.panel((0, -0.42, 0), 0.84, 0.6, signs.notice("COLA", RED, PAPER))
        flat(mesh, (-0.42, -0.42), (0.42, 0.42), 0.6, signs.carton_top)
        for index in range(9):
            with mesh.at((index % 3 * 0.27 - 0.27, index // 3 * 0.27 - 0.27, 0.6), index * 70):
                goods.add_product(mesh, goods.NAMED["COLA"], whole=True)
    for x, y, yaw in ((0.6, 2.4, 0), (5.1, 3.3, 60), (-4.7, 6.6, 130)):
        mark("Spill", (x, y, 0), yaw, (1, 0.7), surfaces.stain)
    mark("Doormat", (1, 0.65, 0), SOUTH, (1.6, 1), signs.doormat)
    for step in range(5):
        mark(
            "Footprints",
            (0.9 - 0.2 * step**1.3, 2 + step * 1.25, 0),
            8,
            (0.55, 1.2),
            surfaces.footprints,
            when="generator",
        )


def _fridges() -> None:
    with piece("Fridges", (-3.9, 8, 0), shadow=False) as mesh:
        block(mesh, (-2.05, -0.7, 0), (2.05, 0, 0.14), DARK)
        block(mesh, (-2.05, -0.7, 2.12), (2.05, 0, 2.5), DARK)
        for x in (-2.05, 2.01):
            block(mesh, (x, -0.7, 0.14), (x + 0.04, 0, 2.12), DARK)
        for x in (-1, 0, 1):
            block(mesh, (x - 0.035, -0.7, 0.14), (x + 0.035, -0.66, 2.12), DARK)
        for x in range(-2, 2):
            mesh.panel((x + 0.5, -0.68, 0.14), 1, 1.98, signs.fridge_glass)
            mesh.beam((x + 0.1, -0.72, 0.9), (x + 0.1, -0.72, 1.4), 0.03, METAL, ends=False)
    with glowing("Drinks", (-3.9, 8, 0), SOUTH, "blackout") as mesh:
        for x in range(-2, 2):
            mesh.panel((x + 0.5, -0.3, 0.14), 1, 1.98, signs.fridge_back)
        with mesh.tinted((0.75, 0.88, 0.95)):
            for z in LEVELS:
                block(mesh, (-2, -0.62, z - 0.03), (2, -0.3, z), WHITE)
        _stock(mesh, 3.95, DRINKS, 4, -0.54)
        mesh.panel((0, -0.72, 2.15), 2.2, 0.32, signs.notice("COLD DRINKS", "#2870c0", PAPER))
    for x in (-5, -3):
        lamp("Fridge lamp", (x, 6.75, 1.1), 26, "#88c8ff", unless="blackout")
    thing("Fridge hum", "sound", (-3.9, 7, 1.2), sound="fridge", range=9, unless="blackout")


def _coffee() -> None:
    with piece("Coffee bar", (6, 2.8, 0), WEST) as mesh:
        for x in (-1.0, 0.0):
            block(mesh, (x, -0.6, 0), (x + 1, 0, 0.9), BEIGE, front=signs.cupboard)
        block(mesh, (-1.03, -0.64, 0.9), (1.03, 0, 0.94), surfaces.WORKTOP)
        for x, height in ((0.3, 0.3), (0.48, 0.2), (0.66, 0.36)):
            mesh.lathe((x, -0.3, 0.94), [(0.035, 0), (0.055, height), (0, height)], WHITE, 5)
    with glowing("Coffee machine", (6, 3.2, 0.94), WEST, "mains_off") as mesh, mesh.tinted(
        grey(0.85)
    ):
        block(mesh, (-0.32, -0.5, 0), (0.32, -0.02, 0.85), DARK, front=signs.coffee_machine)
    picture("Hot drinks", (6, 2.8, 2), WEST, 0.3, signs.notice("HOT DRINKS", "#74341c", PAPER))
    picture("Lunch poster", (6, 4.4, 1.3), WEST, 0.85, signs.DEAL)
    thing(
        "Coffee",
        "trigger",
        (5.6, 3.2, 1.3),
        reach=(0.2, 0.3, 0.3),
        say="It has tasted of pennies since March.",
    )


def _counter() -> None:
    with piece("Counter", (4.1, 5.35, 0)) as mesh:
        block(mesh, (-1.9, -0.33, 0), (1.9, 0.05, 0.96), surfaces.counter_front)
        for west, east, top in (
            (-1.9, -0.95, 0.96),
            (-0.95, -0.2, 0.96),
            (-0.2, 0.4, 0.74),
            (0.4, 1.15, 0.96),
            (1.15, 1.9, 0.96),
        ):
            block(mesh, (west, 0.05, 0), (east, 0.33, top), BEIGE, back=signs.cupboard)
        block(mesh, (-1.95, -0.38, 0.96), (1.9, 0.35, 1), surfaces.WORKTOP)
    with piece("Sweets", (4.7, 5.02, 0.2), **DETAIL) as mesh:
        for step in range(2):
            with mesh.at((0, -0.16 + step * 0.04, step * 0.34), pitch=-18):
                block(mesh, (-0.9, 0, 0.001), (0.9, 0.1, 0.34), DARK, front=signs.sweets)
    with piece("Register", (2.8, 5.4, 1), NORTH, **DETAIL) as mesh:
        block(mesh, (-0.24, -0.22, 0), (0.24, 0.22, 0.09), DARK)
        with mesh.at((0, -0.2, 0.09), pitch=16):
            block(mesh, (-0.22, 0, 0), (0.22, 0.3, 0.03), BEIGE, top=signs.till_keys)
        block(mesh, (-0.22, 0.08, 0.09), (0.22, 0.2, 0.2), BEIGE)
        block(mesh, (-0.52, -0.16, 0), (-0.3, 0.12, 0.03), DARK, top=surfaces.SCARLET)
    with glowing("Register display", (2.8, 5.28, 1.2), NORTH, "mains_off") as mesh:
        block(
            mesh,
            (-0.14, -0.03, 0),
            (0.14, 0.03, 0.13),
            DARK,
            signs.till_display,
            back=signs.till_display,
        )
    thing("Till", "till", (2.8, 5.65, 1.15), reach=(0.3, 0.12, 0.15))

    with piece(
        "Drawer", (4.2, 5.69, 0.76), EAST, entity="door", slide=0.36, seconds=0.4, sound="drawer"
    ) as mesh, mesh.at(yaw=90):
        block(mesh, (-0.29, -0.02, 0.001), (0.29, 0, 0.19), BEIGE, front=signs.drawer)
        flat(mesh, (-0.27, 0), (0.27, 0.42), 0.02, BEIGE)
        for x in (-0.28, 0.26):
            block(mesh, (x, 0, 0.001), (x + 0.02, 0.42, 0.12), BEIGE)
    torch = thing("Torch", "pickup", (4.2, 5.55, 0.82), 70, item="torch")
    adopt(bpy.data.objects["Drawer"], torch)

    with piece("Monitor case", (5.4, 5.33, 1), 155, **DETAIL) as mesh:
        block(mesh, (-0.16, -0.12, 0), (0.16, 0.16, 0.06), DARK)
        block(mesh, (-0.29, -0.2, 0.06), (0.29, 0, 0.54), BEIGE, front=signs.bezel)
        block(mesh, (-0.22, 0, 0.08), (0.22, 0.24, 0.46), BEIGE)
        mesh.panel((0, -0.21, 0.13), 0.5, 0.375, signs.monitor)
    thing("Monitor", "monitor", (5.49, 5.52, 1.31), 155, reach=(0.25, 0.05, 0.2))
    camera("Desk", (5.715, 6.005, 1.31), (5.49, 5.52, 1.31), 28)

    with piece("Tobacco", (1.9, 8, 0)) as mesh:
        for x in (-1.1, 0):
            block(mesh, (x, -0.4, 0), (x + 1.1, 0, 0.95), BEIGE, front=signs.cupboard)
            block(mesh, (x, -0.22, 0.95), (x + 1.1, 0, 2), DARK, front=signs.packets)
    with glowing("Pay here", (3.4, 5.2, 2.35), SOUTH, "mains_off") as mesh:
        sign = signs.notice("PAY HERE", TEAL, PAPER)
        block(mesh, (-0.7, -0.03, 0), (0.7, 0.03, 0.31), DARK, sign, back=sign)
        for x in (-0.6, 0.6):
            mesh.beam((x, 0, 0.31), (x, 0, 0.65), 0.02, DARK, ends=False)
    picture("Pinboard", (5.15, 8, 1.25), SOUTH, 0.8, signs.pinboard)
    picture("Wall clock", (5.15, 8, 2.15), SOUTH, 0.45, signs.clock_face)
    mark("Note", (3.55, 5.4, 1), 170, (0.2, 0.27), signs.note)
    thing(
        "Denise's note",
        "trigger",
        (3.55, 5.4, 1.05),
        reach=(0.05, 0.1, 0.05),
        say="NIGHTS: Fill the crisps. If the power goes, the generator is on the roof. "
        "Do NOT walk off and leave the shop open, as the last one did. Denise",
    )
    with piece("Key shelf", (6, 7.1, 1.1), WEST, collide=False) as mesh:
        block(mesh, (-0.35, -0.25, 0.001), (0.35, 0, 0.04), surfaces.WORKTOP)
        hang(mesh, (0, -0.02, 0.3), 0.2, signs.notice("KEYS", YELLOW, "#16181c"))
    thing(
        "Your keys",
        "prop",
        (5.86, 7.1, 1.15),
        60,
        model="car_keys",
        unless="generator",
        say="Your car keys. Not until six.",
    )
    thing("Keys", "pickup", (5.86, 7.1, 1.15), 60, item="car_keys", when="generator")


def _security_camera(name: str, place: Point, target: Point, lens: float) -> None:
    camera(name, place, target, lens)
    with piece(f"{name} camera", **DETAIL) as mesh:
        block(mesh, (-0.06, -0.06, 0.05), (0.06, 0.06, 0.35), WHITE)
        mesh.face(
            [
                (x, y, 0.045)
                for x, y in ((-0.04, 0.04), (0.04, 0.04), (0.04, -0.04), (-0.04, -0.04))
            ],
            DARK,
            FIT,
        )
    body = bpy.data.objects[f"{name} camera"]
    body.location, body.rotation_euler = place, bpy.data.objects[name].rotation_euler


def build() -> None:
    _aisles()
    _fridges()
    _coffee()
    _counter()
    for x in (-4.7, -2.2, 0.9, 4):
        for y in (1.9, 5.2) if x < 4 else (2.6, 6.4):
            strip_light(
                (x, y, 3), EAST, 120, **({"blink": "faulty"} if (x, y) == (-4.7, 1.9) else {})
            )
    thing("Tube hum", "sound", (1, 4, 2.6), sound="hum", range=13, unless="mains_off")
    emergency_light((0.45, 8, 2.3), SOUTH, 30)
    emergency_light((6, 5.2, 2.4), WEST, 45)
    emergency_light((-6, 0.8, 2.4), EAST, 30)
    for x in (-3, 3.6):
        lamp("Window light", (x, -1.4, 2.2), 150, "#7090d0", when="mains_off")
    lamp("Gloom", (4, 6.9, 1.7), 22, "#7090d0", when="blackout")
    lamp("Red spill", (1, 3, 2), 14, "#ff4830", when="generator")
    _security_camera("Pumps", (-5.6, -1.2, 3.3), (1, -8, 1), 24)
    _security_camera("Aisles", (-5.6, 0.4, 2.75), (-1, 5, 1), 20)
    _security_camera("Yard", (4.4, 13.7, 2.9), (1.6, 14.6, 1.4), 24)
    camera("Entrance", (0.6, 4.4, 0.6), (1, 0, 1.45), 34)
    for place in ((0.45, 7.75, 0), (-5.2, 0.5, 0), (2.35, 5.2, 1)):
        copy("Can", place)
