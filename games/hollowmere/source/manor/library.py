"""The library: books to the ceiling, a fire to light, and a desk in the moonlight."""

from dungeon.site import EAST, NORTH, SOUTH, WEST
from kit.mesh import FIT

from . import fires, furniture, joinery, looks
from .furniture import CASE_WIDTH, painting
from .joinery import Windows, door, wall
from .looks import GREEN_DAMASK, OAK
from .room import MOON, Area, Room


def _shelves(room: Room, left: float, count: int) -> None:
    for i in range(count):
        room.copy(furniture.bookcase, (left + (i + 0.5) * CASE_WIDTH, 0, 0), 0, (i + count) % 3)
    room.obstacle((left + count * CASE_WIDTH / 2, -0.28, 0), count * CASE_WIDTH, 0.56)


def _ladder(room: Room) -> None:
    for x in (-0.25, 0.25):
        room.trim.beam((x, -1.15, 0), (x, -0.42, 3.7), 0.06, looks.STAVES, 0.09)
    for rung in range(1, 12):
        y, z = -1.15 + 0.73 * rung / 12, 3.7 * rung / 12
        room.trim.beam((-0.25, y, z), (0.25, y, z), 0.1, looks.STAVES, 0.035)
    room.obstacle((0, -0.8, 0), 0.56, 0.7)


def _walls(room: Room) -> None:
    with room.side(WEST) as length:
        wall(room, length, GREEN_DAMASK, 0)
        _shelves(room, -4.375, 7)
        room.put(_ladder, (1.4, 0, 0))
        room.remark(
            "shelves", (0, -0.6, 1.2), "Forty ledgers of rainfall. The last is all noughts."
        )
    with room.side(NORTH) as length:
        wall(room, length, GREEN_DAMASK, gaps=[(-0.6, 7.8)])
        _shelves(room, -4.45, 2)
        _shelves(room, 0.75, 3)
        with room.at((-0.6, 0, 0)):
            fires.hearth(room, 210)
            with room.only(unless=room.lit_by):
                room.lamp((0, -0.7, 0.4), 22, (1, 0.4, 0.2), flicker=0.4)
            cold = {"script": "hearth", "unless": room.lit_by, "reach": (1, 0.05, 0.6)}
            room.thing("library_embers", "trigger", (0, -1.05, 0.8), 0, **cold)
            room.copy(painting, (0, -0.5, 3.15), 0, looks.PORTRAITS[0], 1.25, 1.7)
            room.put(fires.candelabrum, (-1.05, -0.66, 1.85), watts=16)
            room.copy(furniture.urn, (1.05, -0.66, 1.85), 0, 0.4)
    with room.side(EAST) as length:
        wall(room, length, GREEN_DAMASK, windows=Windows((-1.9, 1.9), 1.7, 3.1, 1.25))
        room.stand(furniture.clock, (0, 0, 0), 0, (0.8, 0.9))
        room.sound("clock", (0, -0.3, 1.5), range=12)
    with room.side(SOUTH) as length:
        wall(room, length, GREEN_DAMASK, 2.2, [(-2.1, 5.8), (2.6, 1.6)])
        _shelves(room, -4.2, 4)
        with room.at((2.6, 0, 0)):
            room.copy(door, (0, 0, 0))
            room.way_to("corridor")
            room.copy(painting, (0, 0, 4.0), 0, looks.LANDSCAPE, 1.5, 0.9)
        room.put(fires.sconce, (1.3, -0.03, 2.4), watts=70)
        room.put(fires.sconce, (3.9, -0.03, 2.4), watts=35)


def _desk(room: Room) -> None:
    room.stand(furniture.table, (0, 0, 0), 0, (2.2, 1.05, 0.8), 2.2, 1.05)
    room.stand(furniture.chair, (0.2, 0.85, 0), 20, (0.5, 0.5))
    room.copy(furniture.pile, (0.8, 0.2, 0.8), 0, 5)
    room.copy(furniture.bottle, (-0.45, 0.35, 0.8))
    room.put(fires.candelabrum, (-0.8, 0, 0.8), watts=60)
    room.pickup("library", "crossbow", (-0.15, -0.15, 0.9), 70)
    room.pickup("library", "bolts", (0.75, -0.3, 0.8), 80, count=6, flat=True)
    between = room.random.uniform
    for index in range(9):
        with room.at((between(-1.6, 1.4), between(-1.7, -0.4), 0.012 + index / 1000), index * 47):
            corners = [(0, 0, 0), (0.22, 0, 0), (0.22, 0.3, 0.02), (0, 0.3, 0)]
            room.trim.face(corners, looks.PAGE, FIT)


def build() -> None:
    room = Room("library", 10, 9, 5.2)
    room.lit_by = "library_lit"
    room.moon(-72, 38, 16)
    joinery.floor_and_ceiling(room, looks.PARQUET, beams=1.8)
    _walls(room)
    room.put(_desk, (2.9, -0.9, 0), EAST + 8)
    room.copy(furniture.rug, (-0.8, 0.2, 0), 0, looks.BLUE_RUG, 3.9, 5.4)
    room.stand(furniture.armchair, (-2.2, 2.0, 0), 135, (0.85, 0.85))
    room.stand(furniture.armchair, (1.0, 2.1, 0), -125, (0.85, 0.85))
    room.stand(furniture.globe, (3.8, 3.0, 0), 30, (0.8, 0.8))
    room.stand(furniture.table, (0.9, -3.0, 0), 20, (1.1, 0.6, 0.8), 1.1, 0.6)
    room.pickup("library", "ladys_diary", (0.62, -3.08, 0.8), 100, flat=True, script="small_hand")
    room.copy(furniture.pile, (1.2, -2.85, 0.8), 30, 2)
    room.copy(furniture.open_book, (1.2, -2.85, 0.94), 35)
    room.put(fires.candelabrum, (-4.1, -0.9, 0), height=1.45, watts=55)
    room.obstacle((-4.2, -0.9, 0), 0.5, 0.4)
    for x, y, count in (
        (-4.1, -1.6, 8),
        (-4.15, -2.0, 5),
        (1.7, 3.6, 5),
        (0.2, -3.7, 8),
        (4.4, -3.4, 5),
    ):
        room.copy(furniture.pile, (x, y, 0), x * 40, count)
    room.put(fires.chandelier, (-0.3, 0.4, 5.2), drop=1.5, radius=0.7)
    room.lamp((0, -1, 3), 14, (0.5, 0.7, 1), shadow=False)
    with room.only(unless=room.lit_by):
        room.lamp((-1.6, -1.2, 2.6), 110, MOON, shadow=False)
    room.trim.beam((-5, 0, 5), (5, 0, 5), 0.36, OAK, 0.4)

    room.enemy("library_servant", "servant", (-0.1, 2.6, 0), SOUTH)

    room.camera("library_door", (-3.2, 2.9, 3.0), (-1.8, -2.4, 1.1), 64, Area(-5, 0.8, -4.5, -0.4))
    room.camera(
        "library_desk", (-3.3, -0.3, 2.4), (3.4, 0, 1.3), 78, Area(0.8, 5, -4.5, 4.5), roll=3
    )
    room.camera("library_hearth", (0.2, -3.5, 1.5), (-2.2, 3, 1.4), 70, Area(-5, 0.8, -0.4, 4.5))
    room.finish()
