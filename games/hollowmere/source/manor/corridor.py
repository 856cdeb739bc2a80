"""The long gallery from the hall to the library: windows on one hand, the family on the other."""

from dungeon.fittings import web
from dungeon.site import EAST, NORTH, SOUTH, WEST

from . import fires, furniture, joinery, looks, terrace
from .furniture import painting
from .joinery import Windows, door, wall
from .looks import GREEN_DAMASK, OAK, PORTRAITS
from .room import MOON, Area, Room

RIBS, SPRING = (-4.8, -1.6, 1.6, 4.8), 2.7
WINDOWS = (-6.4, -3.2, 0, 3.2, 6.4)


def _family(room: Room) -> None:
    for x, portrait in zip((-6.4, -3.2, 3.2, 6.4), PORTRAITS):
        with room.at((x, 0, 2.35), roll=9 * (x == 3.2)):
            room.copy(painting, (0, 0, 0), 0, portrait, 0.95, 1.35)
    room.remark(
        "portrait", (3.2, -0.2, 1.4), "The last lord of Hollowmere. His lips are painted cracked."
    )
    room.copy(painting, (0, 0, 2.4), 0, looks.LANDSCAPE, 1.6, 1.05)
    room.stand(furniture.table, (0, -0.32, 0), 0, (1.5, 0.5), 1.5, 0.5)
    room.copy(furniture.urn, (-0.45, -0.32, 0.8), 0, 0.42)
    room.put(fires.candelabrum, (0.35, -0.4, 0.8), watts=60)
    room.stand(furniture.armour, (-3.9, -0.42, 0), 0, (0.7, 0.7))
    room.stand(furniture.chair, (5.5, -0.4, 0), -12, (0.5, 0.5))
    room.stand(furniture.shroud, (-6.6, -0.45, 0), 0, (1.1, 0.7), 1.1, 0.7, 1.1)


def _ribs(room: Room) -> None:
    half = room.width / 2
    for y in RIBS:
        with room.at((0, y, SPRING)):
            joinery.span(room.trim, room.width - 0.4, 1.2, room.height - SPRING, 0.16, OAK, OAK)
        for x in (0.1 - half, half - 0.1):
            room.trim.box((x, y, 0), (0.2, 0.26, SPRING), OAK)
            for z in (0.1, 1.1, SPRING - 0.08):
                room.trim.box((x, y, z), (0.3, 0.36, 0.1), OAK, base=True)
        room.put(web, (0.2 - half, y - 0.15, 3.5), size=0.9)


def build() -> None:
    room = Room("corridor", 3.6, 16, 4.3)
    room.moon(68, 42, 16)
    joinery.floor_and_ceiling(room, looks.BOARDS, beams=1.6)
    furniture.runner(room.trim, 1.3, [(-7.4, 0.01), (7.4, 0.01)])
    with room.side(WEST) as length:
        windows = Windows(WINDOWS, 1.3, 2.2, 1.25, unglazed=(0,))
        wall(room, length, GREEN_DAMASK, windows=windows)
        room.put(terrace.window, (0, 0, windows.sill), windows=windows)
        for index, x in enumerate(WINDOWS):
            words = "Five windows, and wet prints on every one. Not all were made by hands."
            room.remark(f"window_{index + 1}", (x, -0.2, 1.4), words)
    with room.side(EAST) as length:
        wall(room, length, GREEN_DAMASK)
        _family(room)
    for side, level in ((SOUTH, "hall"), (NORTH, "library")):
        with room.side(side) as length:
            wall(room, length, GREEN_DAMASK, gaps=[(0, 1.6)])
            room.copy(door, (0, 0, 0))
            room.way_to(level)
            for x in (-1.2, 1.2):
                room.put(fires.sconce, (x, 0, 2.1), watts=35)
    _ribs(room)
    room.copy(furniture.stain, (-0.9, 3.0, 0), 70, 0.5)
    across = (1.8, 1.6, 1.2)
    room.thing("hound_window", "trigger", (0, 0.8, 1.2), reach=across, script="hound_window")
    room.sound("wind", (-1.8, 0, 2), range=14, volume=0.6)
    for y in (-3.2, 3.2):
        room.lamp((-0.6, y, 2.6), 22, MOON, shadow=False)

    south, near, middle, north = (
        Area(-1.8, 1.8, *ends) for ends in ((-8, -4.8), (-4.8, -1.3), (-1.3, 3.4), (3.4, 8))
    )
    room.camera("corridor_south", (-0.9, -2.0, 2.5), (0.1, -6.4, 1.1), 56, south)
    room.camera("corridor_north", (0.9, 0.7, 2.3), (-0.3, 6.4, 1.1), 54, north, roll=6)
    room.camera("corridor_window", (1.25, -2.6, 1.95), (-0.45, 0, 1.45), 72, middle)
    room.camera("corridor_length", (0.6, -7.6, 0.9), (-0.3, 0, 1.3), 54, near, roll=-3)
    room.finish()
