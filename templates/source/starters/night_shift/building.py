"""The shell. The shop faces south; behind it are the stockroom and the plant room, with a vent
between them and a ladder from the plant room to the roof."""

from kit.mesh import Mesh

from . import signs, surfaces
from .canvas import PAPER, RED
from .scene import DETAIL, NORTH, SOUTH, WEST, block, flat, glowing, hang, lamp, picture, piece
from .scene import thing, wall, walls
from .surfaces import DARK, METAL

CEILING, ROOF, PARAPET = 3, 3.4, 4.2
FRONT = ((-5.6, -0.2, 0.7, 2.4), (0.1, 1.9, 0, 2.4), (2.2, 5.6, 0.7, 2.4))
DOORWAY = (-1.5, 0.1, 0, 2.2)
VENT_IN, VENT_OUT = (9.1, 10.1, 0, 1), (11.5, 12.5, 0, 1)
HATCH = (4.6, 5.8, 8.2, 9.4)  # west, east, south and north
EXIT = signs.notice("EXIT", "#18a048", "#f0fff0")


def _lining(mesh: Mesh, hole: tuple[float, ...], south: float, north: float) -> None:
    """A frame round an opening in a wall that runs along X."""
    west, east, foot, top = hole
    south, north = south - 0.03, north + 0.03
    for x in (west, east):
        block(mesh, (x - 0.04, south, foot), (x + 0.04, north, top - 0.04), METAL)
    for z in (foot, top) if foot else (top,):
        block(mesh, (west - 0.04, south, z - 0.04), (east + 0.04, north, z + 0.04), METAL)


def _round_the_hatch(
    mesh: Mesh, low: tuple[float, float], high: tuple[float, float], z: float
) -> None:
    west, east, south, north = HATCH
    down = z == CEILING
    for start, end in (
        (low, (high[0], south)),
        ((low[0], north), high),
        ((low[0], south), (west, north)),
        ((east, south), (high[0], north)),
    ):
        if end[1] > start[1]:
            flat(mesh, start, end, z, surfaces.screed if down else surfaces.roof_felt, down)


def _shop() -> None:
    with piece("Shop") as mesh:
        flat(mesh, (-6, 0), (6, 8), 0, surfaces.lino)
        flat(mesh, (-6, 0), (6, 8), CEILING, surfaces.ceiling, down=True)
        wall(mesh, (-6, 8), (6, 8), surfaces.shop_wall, [DOORWAY])
        wall(mesh, (6, 0), (-6, 0), surfaces.shop_wall, FRONT)
        wall(mesh, (-6, 0), (-6, 8), surfaces.shop_wall)
        wall(mesh, (6, 8), (6, 0), surfaces.shop_wall)
    with piece("Frames") as mesh:
        for hole in FRONT:
            _lining(mesh, hole, -0.2, 0)
        _lining(mesh, DOORWAY, 8, 8.2)
        flat(mesh, (0.1, -0.2), (1.9, 0), 0, METAL)
        flat(mesh, (-1.5, 8), (0.1, 8.2), 0, METAL)
        for x in (-3.8, -2, 4.5):
            block(mesh, (x - 0.03, -0.15, 0.74), (x + 0.03, -0.05, 2.36), METAL)
    with piece("Windows") as mesh:
        for west, east, foot, top in FRONT[::2]:
            wall(mesh, (west, -0.13), (east, -0.13), surfaces.wet_glass, (), foot, top)
    for name, yaw, sound in (("Left door", NORTH, "chime"), ("Right door", SOUTH, "slide")):
        with piece(
            name,
            (1, -0.06, 0),
            yaw,
            entity="door",
            slide=0.8,
            seconds=0.6,
            locked=True,
            refusal="It has no power.",
            sound=sound,
            script="sliding_door",
        ) as mesh:
            for x in (0, 0.82):
                block(mesh, (x, -0.02, 0), (x + 0.05, 0.02, 2.36), METAL)
            for foot, top, finish in (
                (0, 0.22, METAL),
                (1, 1.1, surfaces.GREEN),
                (2.28, 2.36, METAL),
            ):
                block(mesh, (0.05, -0.02, foot), (0.82, 0.02, top), finish)
            wall(mesh, (0.05, 0), (0.82, 0), surfaces.wet_glass, (), 0.22, 2.28)


def _back_rooms() -> None:
    finish = surfaces.blockwork
    with piece("Stockroom") as mesh:
        flat(mesh, (-6, 8.2), (0.5, 13), 0, surfaces.screed)
        flat(mesh, (-6, 8.2), (0.5, 13), CEILING, surfaces.screed, down=True)
        walls(mesh, [(-6, 8.2), (-6, 13), (0.5, 13)], finish, 0, CEILING)
        wall(mesh, (0.5, 13), (0.5, 8.2), finish, [VENT_IN])
        wall(mesh, (0.5, 8.2), (-6, 8.2), finish, [DOORWAY])
    with piece("Plant room") as mesh:
        flat(mesh, (3.2, 8.2), (6, 13), 0, surfaces.screed)
        _round_the_hatch(mesh, (3.2, 8.2), (6, 13), CEILING)
        walls(mesh, [(3.2, 13), (6, 13), (6, 8.2), (3.2, 8.2)], finish, 0, CEILING)
        wall(mesh, (3.2, 8.2), (3.2, 13), finish, [VENT_OUT])
    with piece("Vent") as mesh:
        for low, high in (
            ((0.5, 9.1), (2.4, 10.1)),
            ((1.4, 10.1), (2.4, 11.5)),
            ((1.4, 11.5), (3.2, 12.5)),
        ):
            flat(mesh, low, high, 0, surfaces.duct)
            flat(mesh, low, high, 1, surfaces.duct, down=True)
        walls(mesh, [(0.5, 10.1), (1.4, 10.1), (1.4, 12.5), (3.2, 12.5)], surfaces.duct, 0, 1)
        walls(mesh, [(3.2, 11.5), (2.4, 11.5), (2.4, 9.1), (0.5, 9.1)], surfaces.duct, 0, 1)
    with piece(
        "Grille",
        (0.48, 9.1, 0),
        WEST,
        entity="door",
        rise=1,
        seconds=0.8,
        locked=True,
        refusal="It leads to the plant room. You have no reason to crawl.",
        sound="clank",
    ) as mesh:
        mesh.panel((-0.5, 0, 0), 1.06, 1.04, signs.grille)
    thing("Vent cover", "cover", (1.8, 10.8, 0.5), reach=(1.2, 1.7, 0.5))
    thing("Vent bend", "trigger", (1.9, 10.9, 0.5), reach=(0.5, 0.2, 0.5), script="vent")

    west, east, south, north = HATCH
    with piece("Hatch") as mesh:
        walls(
            mesh,
            [(west, south), (west, north), (east, north), (east, south), (west, south)],
            surfaces.duct,
            CEILING,
            ROOF,
        )
        block(mesh, (west, north, ROOF), (east, north + 0.06, ROOF + 1.2), surfaces.duct)
    with piece("Ladder", (5.2, south + 0.1, 0), NORTH, entity="ladder") as mesh:
        for x in (-0.28, 0.28):
            mesh.beam((x, 0, 0), (x, 0, ROOF), 0.06, surfaces.AMBER)
        for rung in range(1, 12):
            mesh.beam((-0.28, 0, rung * 0.3), (0.28, 0, rung * 0.3), 0.04, METAL, ends=False)
    lamp("Hatch sky", (5.2, 8.9, 4.6), 420, "#7898d0", 70)


def _outside() -> None:
    outer = [(-6.2, -0.2), (6.2, -0.2), (6.2, 13.2), (-6.2, 13.2), (-6.2, -0.2)]
    inner: list[tuple[float, float]] = [(-6, 0), (-6, 13), (6, 13), (6, 0), (-6, 0)]
    with piece("Outer walls") as mesh:
        wall(mesh, outer[0], outer[1], surfaces.brick, FRONT, 0, PARAPET)
        walls(mesh, outer[1:], surfaces.brick, 0, PARAPET)
    with piece("Roof") as mesh:
        _round_the_hatch(mesh, (-6, 0), (6, 13), ROOF)
        walls(mesh, inner, surfaces.brick, ROOF, PARAPET)
        mesh.loft(
            [[(*corner, PARAPET) for corner in ring] for ring in (outer[:4], inner[:0:-1])], METAL
        )
    with glowing("Shop sign", (0, -0.2, 2.7), SOUTH, "mains_off") as mesh:
        mesh.loft(
            [
                [(x * 6.25, y, z) for x, y in ((-1, -0.25), (1, -0.25), (1, 0.05), (-1, 0.05))]
                for z in (0, 0.8)
            ],
            signs.fascia,
        )
        flat(mesh, (-6.25, -0.25), (6.25, 0), 0, DARK, down=True)
        flat(mesh, (-6.25, -0.25), (6.25, 0), 0.8, DARK)
        block(
            mesh, (-1.6, -0.36, -0.05), (3.6, -0.25, 1.05), surfaces.GREEN, front=signs.name_board
        )
    for x in (-3.5, 1, 4.5):
        lamp("Sign lamp", (x, -1.3, 2.6), 60, "#c8fff0", unless="mains_off")
    picture("Meal deal", (-4.7, -0.06, 1.1), SOUTH, 1, signs.DEAL)
    picture("Lotto", (5.05, -0.06, 1.2), SOUTH, 0.9, signs.LOTTO)
    picture("Missing", (-0.65, -0.06, 1.2), SOUTH, 0.6, signs.missing)
    with glowing("Open sign", (-2.9, -0.16, 1.8), SOUTH, "mains_off") as mesh:
        hang(mesh, (0, 0, 0), 0.36, signs.notice("OPEN", "#180c0c", "#ff5840"))
    for place, yaw in (((1, 0.02, 2.5), NORTH), ((-0.7, 8.22, 2.35), NORTH)):
        with piece("Exit sign", place, yaw, unlit=True, **DETAIL) as mesh:
            block(mesh, (-0.25, -0.08, 0), (0.25, 0, 0.2), DARK, front=EXIT)
        lamp("Exit lamp", (place[0], place[1] + 0.7, 2.2), 7, "#50f080")
    picture("Staff only", (-0.7, 8, 2.3), SOUTH, 0.26, signs.notice("STAFF", RED, PAPER))
    for name, place, yaw in (
        ("Plant door", (3.8, 8, 0), SOUTH),
        ("Plant door back", (3.8, 8.2, 0), NORTH),
    ):
        picture(name, place, yaw, 2.1, signs.PLANT_DOOR)
    thing(
        "Plant lock",
        "trigger",
        (3.8, 8.1, 1),
        reach=(0.3, 0.15, 0.5),
        say="Locked. Denise takes the key home.",
    )
    picture("Back door", (-1.2, 13, 0), SOUTH, 2.1, signs.BACK_DOOR)
    picture("Back door outside", (-1.2, 13.2, 0), NORTH, 2.1, signs.BACK_DOOR)
    thing(
        "Back lock",
        "trigger",
        (-1.2, 13, 1),
        reach=(0.4, 0.1, 0.5),
        say="Padlocked from the outside. There are scratches round the handle.",
    )


def build() -> None:
    _shop()
    _back_rooms()
    _outside()
