"""The entrance hall: two rows of pillars, and a stair to a landing under stained glass."""

from dungeon.site import EAST, NORTH, SOUTH, WEST
from kit import architecture

from . import fires, furniture, joinery, looks, statue
from .furniture import painting
from .joinery import Windows, door, wall
from .looks import LIMESTONE, OAK, PORTRAITS
from .room import Area, Room, block

FOOT, HEAD, RISE, HALF_STAIR = 1.6, 5.8, 2.6, 1.6  # the stair, along Y
PILLARS_X, PILLARS_Y, SPRING = 3.3, (-4.6, -1.2, 2.2), 4.3


def _walls(room: Room) -> None:
    with room.side(NORTH) as length:
        glass = Windows((-2.2, 0, 2.2), 1.5, 3.7, RISE + 1, looks.STAINED_GLASS, False)
        wall(room, length, LIMESTONE, 0, windows=glass)
        with room.at((0, 0, RISE)):
            joinery.panelling(room, -6, 6, 0.9)
    with room.side(SOUTH) as length:
        wall(room, length, LIMESTONE, 2.2, [(0, 2.8)])
        room.copy(door, (0, 0, 0), 0, 2.4, 3.3, 2)
        room.way_to("garden", "from_hall", "start")
        for x in (-1, 1):
            room.put(fires.sconce, (x * 1.95, -0.03, 2.5), watts=55 * (x > 0))
            room.stand(furniture.armour, (x * 2.3, -0.55, 0), 0, (0.8, 0.7))
            room.copy(painting, (x * 4.3, 0, 3.5), 0, PORTRAITS[x + 1], 1.2, 1.7)
        room.stand(furniture.shroud, (4.9, -0.9, 0), 0, (1.9, 1.4), 1.9, 1.3, 1.2)
        room.stand(furniture.chair, (-5.4, -1.45, 0), 70, (0.7, 0.9))
        room.stand(furniture.urn, (-5.4, -0.55, 0), 0, (1, 1), 1.0)
        for x, which in ((-1, "east"), (1, "west")):
            words = "Two iron men guard the door. Their visors are wet, on the inside."
            room.remark(f"{which}_armour", (x * 2.3, -0.95, 1.2), words)
    for side, level, sign in ((WEST, "dining_room", 1), (EAST, "corridor", -1)):
        with room.side(side) as length:
            wall(room, length, LIMESTONE, 2.2, [(sign * 0.5, 1.6)])
            with room.at((sign * 0.5, 0, 0)):
                room.copy(door, (0, 0, 0))
                room.way_to(level)
            room.put(fires.sconce, (sign * -1.2, -0.03, 2.45), watts=60)
            for index, y in enumerate((-6.2, -2.9, 3.9)):
                room.copy(painting, (sign * y, 0, 3.4), 0, PORTRAITS[index + (sign > 0)], 1.2, 1.7)
            room.stand(furniture.table, (sign * -2.9, -0.42, 0), 0, (1.6, 0.6), 1.6, 0.6)
            room.copy(furniture.urn, (sign * -2.9, -0.42, 0.8), 0, 0.5)


def _pillars(room: Room) -> None:
    for y in PILLARS_Y:
        with room.at((0, y, SPRING)):
            above = room.height - SPRING
            joinery.span(room.trim, 2 * PILLARS_X - 0.6, 3.2, above, 0.5, LIMESTONE)
            for side in (-1, 1):
                with room.at((side * (PILLARS_X + 6.1) / 2, 0, 0)):
                    joinery.span(room.trim, 5.6 - PILLARS_X, 1.5, above, 0.4, LIMESTONE)
        for x in (-PILLARS_X, PILLARS_X):
            room.copy(joinery.pillar, (x, y, 0), 0, SPRING, looks.MARBLE)
            room.trim.box((x, y, SPRING), (0.5, 0.44, above), LIMESTONE)
            room.unseen.lathe((x, y, 0), [(0.46, 0), (0.46, SPRING)], LIMESTONE)


def _stair(room: Room) -> None:
    run, steps = HEAD - FOOT, round(RISE / 0.2)
    with room.at((0, FOOT, 0)):
        architecture.stairs(room.trim, 2 * HALF_STAIR, run, RISE, looks.MARBLE)
    room.copy(furniture.shroud, (-2.45, 3.6, 0), 90, 1.9, 1.2, 0.95)
    room.copy(furniture.table, (2.45, 3.6, 0), 90, 1.7, 1.1)
    room.copy(furniture.urn, (2.35, 3.1, 0.8), 0, 0.5)
    path = [(-6.9, 0.01)]
    for step in range(steps):
        y = FOOT + run * step / steps - 0.01
        path += [(y, RISE * (step + up) / steps + 0.01) for up in (0, 1)]
        nose = [(x, y, path[-1][1] - 0.01) for x in (-HALF_STAIR, HALF_STAIR)]
        room.trim.tube(nose, [0.022] * 2, looks.GILT)
    furniture.runner(room.trim, 2, [*path, (7.6, RISE + 0.01)])
    tread = run / steps
    with room.at(yaw=90):
        ramp = [(FOOT - tread, 0), (HEAD, 0), (HEAD, RISE), (HEAD - tread, RISE)]
        room.unseen.slab(ramp, -HALF_STAIR, HALF_STAIR, LIMESTONE)
    for side in (-1, 1):
        x = side * HALF_STAIR
        joinery.balustrade(room, (x, FOOT, 0.25), (x, HEAD, RISE + 0.15))
        joinery.balustrade(room, (x, HEAD, RISE + 0.05), (side * 6, HEAD, RISE + 0.05))
        room.copy(joinery.newel, (x, FOOT - 0.1, 0))
        room.copy(joinery.newel, (x, HEAD, RISE))
        room.put(fires.candelabrum, (x, FOOT - 0.1, 1.28), watts=55)
        block(room.unseen, Area(x - 0.16, x + 0.16, FOOT - 0.3, HEAD, 0, 6), OAK)
        room.copy(furniture.chair, (side * 2.7, 5.1, 0), side * 70)
        room.obstacle((side * 2.4, 3.85, 0), 1.5, 3.9)
        west, east = sorted((x, side * 6))
        block(room.unseen, Area(west, east, HEAD - 0.15, HEAD + 0.1, 0, 6), OAK)
        with room.at((0, HEAD, 0)):
            joinery.panelling(room, west, east, RISE - 0.15)


def _landing(room: Room) -> None:
    block(room.solid, Area(-6, 6, HEAD, 8, 0, RISE), looks.BOARDS)
    with room.at((0, HEAD - 0.03, 0)):
        room.stand(furniture.clock, (-4.7, 0, 0), 0, (0.8, 0.9))
        words = "The clock has stopped at three. Far overhead, the bell has not."
        room.remark("clock", (-4.7, -0.5, 1.2), words)
        room.put(statue.niche, (3.95, 0, 0))
    room.put(statue.channel, (5.2, 3.2, 0), travel=1.7)
    with room.at((6, 2.9, 0), EAST):
        room.put(fires.sconce, (0, -0.03, 2.45), watts=50)
    with room.at((6, 6.95, RISE), EAST):
        room.copy(door, (0, 0, 0))
        room.remark(
            "bell_door", (0, -0.2, 1.2), "The way to the bell tower. It has been nailed shut."
        )
    room.put(fires.candelabrum, (4.4, 7.6, RISE), height=1.4, watts=45)
    room.obstacle((4.4, 7.6, RISE), 0.4, 0.5)
    room.copy(furniture.armour, (-3.7, 7.4, RISE), 60)
    room.obstacle((-4.5, 6.9, RISE), 3, 2.2)


def _contents(room: Room) -> None:
    with room.at((-1.75, -3.7, 0), WEST):
        room.stand(furniture.table, (0, 0, 0), 0, (1.3, 0.65, 0.8), 1.3, 0.65)
        room.pickup("hall", "stewards_note", (-0.35, 0, 0.8), 15, flat=True)
        room.pickup("hall", "knife", (0.33, 0, 0.8), 50, flat=True)
    room.save_point("hall_candle", (-2.45, 1.5, 0))
    room.thing("hall_chest", "chest", (2.45, 1.55, 0), model="chest")
    room.pickup("landing", "bolts", (3.2, 7.3, RISE), 30, count=3, flat=True)
    room.pickup("landing", "pale_herb", (-2.4, 7.3, RISE))


def _cameras(room: Room) -> None:
    # The aisles' cameras take the floor that the pillars hide from the others.
    front = Area(-3.15, 3.2, -8, -3.4)
    corners = Area(-6, -3.1, -8, -6.6), Area(3.2, 3.95, -8, -6.75)
    room.camera("hall_door", (-0.2, 0.8, 3.0), (0.1, -5.8, 1.3), 72, front, *corners)
    west = Area(-6, -3.55, -6.0, -0.6, 0, 1.2)
    east = Area(3.65, 6, -5.8, -0.7, 0, 1.2), Area(4.1, 6, -6.9, -5.6, 0, 1.2)
    room.camera("hall_west", (-4.9, -7.7, 2.8), (-4.3, -2, 0.7), 60, west)
    by_clock = Area(-6, -3.55, -0.5, HEAD - 0.3, 0, 1.2)
    room.camera("hall_clock", (-4.2, -3.0, 1.5), (-4.9, 2, 1.3), 56, by_clock, roll=3)
    room.camera("hall_east", (4.4, -7.7, 0.8), (4.2, 0, 1.5), 66, *east, roll=-4)
    by_door, by_niche = Area(3.65, 6, -0.6, 1.9, 0, 1.2), Area(3.3, 6, 2.0, HEAD - 0.3, 0, 1.2)
    room.camera("hall_statue", (4.0, -3.2, 2.4), (5.0, 1.0, 1.1), 60, by_door)
    room.camera("hall_niche", (3.95, 0.2, 2.7), (4.7, 4.0, 0.95), 64, by_niche)
    landing, top_steps = Area(-3, 6, HEAD + 0.3, 8, 3, 5), Area(-1.3, 1.3, 3.8, HEAD + 0.3, 1.5, 5)
    room.camera("hall_landing", (-5.6, 6.3, 5.2), (1, 5.9, 3.2), 56, landing, top_steps)
    floor, steps = Area(-3.15, 3.2, -3.4, FOOT + 0.3), Area(-1.3, 1.3, FOOT, 3.8, 0, 3.5)
    room.camera("hall_stairs", (0.3, -7.65, 1.5), (0, 2, 1.2), 59, floor, steps)["pan"] = True


def build() -> None:
    room = Room("hall", 12, 16, 8)
    room.moon(-14, 33, 13)
    joinery.floor_and_ceiling(room, looks.CHEQUER, beams=1.7)
    _walls(room)
    _pillars(room)
    _stair(room)
    _landing(room)
    with room.at((0, 0.5, 0), 90):
        furniture.runner(room.trim, 1.2, [(-5.8, 0.005), (5.8, 0.005)])
    room.put(fires.chandelier, (0, -2.9, 8), drop=3.3, watts=105)
    room.sound("wind", (0, 7, 5), range=24, volume=0.35)

    _contents(room)
    _cameras(room)
    room.finish()
