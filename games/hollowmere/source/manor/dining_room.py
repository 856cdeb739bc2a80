"""The dining room: a table laid for twelve, and nothing on it to drink."""

import math

import bpy

from dungeon.site import EAST, NORTH, SOUTH, WEST
from kit.mesh import Mesh

from . import fires, furniture, joinery, looks
from .furniture import painting
from .joinery import Windows, ball, door, wall
from .looks import CHINA, GILT, PORTRAITS, RED_DAMASK, STEEL
from .room import Area, Room

HALF_WIDTH, HALF_LENGTH, TOP = 0.75, 3.0, 0.81  # of the table


def setting(mesh: Mesh) -> None:
    """For a diner who sits towards -Y."""
    mesh.lathe((0, 0, 0), [(0.12, 0), (0.19, 0.025), (0.15, 0.022)], GILT, 12)
    mesh.lathe((0, 0, 0), [(0.15, 0.026), (0.1, 0.012), (0, 0.012)], CHINA, 12)
    for x in (-0.24, 0.24):
        mesh.beam((x, -0.12, 0.008), (x, 0.12, 0.008), 0.022, STEEL, 0.008)
    goblet = [(0.045, 0), (0.01, 0.02), (0.01, 0.09), (0.045, 0.12), (0.052, 0.2), (0, 0.12)]
    mesh.lathe((0.22, 0.24, 0), goblet, STEEL)


def fruit(mesh: Mesh) -> None:
    mesh.lathe(
        (0, 0, 0), [(0.11, 0), (0.03, 0.04), (0.03, 0.1), (0.24, 0.18), (0, 0.14)], STEEL, 10
    )
    for i in range(9):
        reach, z = (0.13, 0.2) if i < 6 else (0.05, 0.28)
        with mesh.tinted(furniture.BINDINGS[i % 3]):
            ball(
                mesh,
                (
                    reach * math.cos(i * 1.05 * (1 + i // 6)),
                    reach * math.sin(i * 1.05 * (1 + i // 6)),
                    z,
                ),
                0.06,
                CHINA,
            )


def _cloth(mesh: Mesh) -> None:
    x, y = HALF_WIDTH + 0.01, HALF_LENGTH + 0.01
    mesh.face([(-x, -y, TOP), (x, -y, TOP), (x, y, TOP), (-x, y, TOP)], looks.LINEN)
    for yaw in range(0, 360, 90):
        along, out = (y, x) if yaw % 180 else (x, y)
        count = round(along * 24)
        rows = [
            [
                (
                    along * (2 * i / count - 1),
                    -out - swing * (1 + math.sin(i * 1.3 + math.sin(i * 0.4))),
                    z,
                )
                for i in range(count + 1)
            ]
            for swing, z in ((0, TOP), (0.03, 0.5))
        ]
        with mesh.at(yaw=yaw):
            joinery.sheet(mesh, rows, looks.LINEN)
    furniture.runner(
        mesh, 0.5, [(-y - 0.07, 0.45), (-y, TOP + 0.004), (y, TOP + 0.004), (y + 0.07, 0.45)]
    )


def _table(room: Room) -> None:
    for y in (-HALF_LENGTH / 2, HALF_LENGTH / 2):
        room.copy(furniture.table, (0, y, 0), 0, 2 * HALF_WIDTH, HALF_LENGTH)
    _cloth(room.trim)
    seats = [((side * HALF_WIDTH, y * 1.1, 0), side * 90) for side in (-1, 1) for y in range(-2, 3)]
    for edge, yaw in [*seats, ((0, -HALF_LENGTH, 0), 0), ((0, HALF_LENGTH, 0), 180)]:
        with room.at(edge, yaw):
            room.copy(setting, (0, 0.24, TOP + 0.004))
            room.copy(furniture.chair, (0, -0.24, 0), 180 + room.random.uniform(-10, 10))
    for y in (-1.7, 1.7):
        room.put(fires.candelabrum, (0, y, TOP), 20, watts=38)
    room.copy(fruit, (0, 0, TOP))
    for x, y in ((0.1, -0.65), (-0.1, 0.7), (0.08, 2.35)):
        room.copy(furniture.bottle, (x, y, TOP))
    room.copy(furniture.stain, (0.42, -1.6, TOP), 80, 0.22)
    room.obstacle((0, 0, 0), 2 * HALF_WIDTH + 0.95, 2 * HALF_LENGTH + 0.95)
    for name, yaw in (("east", 90), ("west", -90)):
        with room.at(yaw=yaw):
            words = "Laid for twelve. Every cup has been licked dry."
            room.remark(f"table_{name}", (0, -HALF_WIDTH - 0.5, 1), words, width=5)


def _jar(room: Room) -> None:
    holding = {"health": 1, "debris": "shards", "break_sound": "glass", "drop": "red_herb"}
    jar = Mesh("dining_jar", (0.6, 0.74, 0.9), entity="prop", **holding)
    jar.markup["say"] = "Something green lies at the bottom. The neck is too narrow for your hand."
    belly = [(0.2, 0), (0.14, 0.1), (0.3, 0.5), (0.32, 0.75)]
    jar.lathe((0, 0, 0), [*belly, (0.08, 1.05), (0.14, 1.2), (0, 1.15)], CHINA, 8)
    jar.finish(room.world((0, 0, 0)))


def _walls(room: Room) -> None:
    with room.side(WEST) as length:
        wall(room, length, RED_DAMASK, windows=Windows((-3.8, 0, 3.8), 1.6, 2.7, 1.25))
        room.stand(furniture.armour, (1.9, -0.42, 0), 0, (0.7, 0.7))
        room.copy(painting, (-1.9, 0, 2.6), 0, PORTRAITS[2], 0.7, 1.0)
    with room.side(NORTH) as length:
        wall(room, length, RED_DAMASK, gaps=[(0, 2.5), (2.7, 1.4)])
        fires.hearth(room, 150)
        room.copy(painting, (0, -0.5, 3.0), 0, looks.LANDSCAPE, 1.9, 1.25)
        room.remark("painting", (0, -1.05, 1.5), "The mere, before it was hollow.")
        for x in (-1.1, 1.1):
            room.copy(furniture.urn, (x, -0.66, 1.85), 0, 0.36)
        room.stand(furniture.clock, (-2.7, 0, 0), 0, (0.8, 0.9))
        with room.at((2.7, 0, 0)):
            room.copy(door, (0, 0, 0), 0, 1.0, 2.15)
            room.way_to("cellar", "start")
            room.copy(furniture.stain, (0, -0.45, 0), 20, 0.55)
    with room.side(EAST) as length:
        wall(room, length, RED_DAMASK, gaps=[(4.6, 1.6)])
        with room.at((4.6, 0, 0)):
            room.copy(door, (0, 0, 0))
            room.way_to("hall")
        room.stand(furniture.cabinet, (0, 0, 0), 0, (2.5, 1.1), 2.4, 1.0)
        room.copy(fruit, (0.1, -0.3, 1))
        for x in (-0.9, -0.7, 0.8):
            room.copy(furniture.bottle, (x, -0.25, 1))
        for x, portrait in ((-1.9, 1), (0, 0), (1.9, 3)):
            room.copy(painting, (x, 0, 2.6), 0, PORTRAITS[portrait], 1.05, 1.5)
        for x in (-4.4, 3.2):
            room.put(fires.sconce, (x, 0, 2.3), watts=60)
    with room.side(SOUTH) as length:
        wall(room, length, RED_DAMASK)
        room.stand(furniture.cabinet, (0, 0, 0), 0, (2.5, 1.1, 1), 2.4, 1.0)
        lock = {"script": "strongbox", "digits": "352", "holds": "crest_sun"}
        room.thing("strongbox", "prop", (0, -0.34, 1), 0, model="strongbox", clip="closed", **lock)
        room.put(fires.candelabrum, (0.7, -0.35, 1), watts=40)
        room.copy(painting, (0, -0.1, 2.05), 0, looks.MIRROR, 2.2, 1.5)
        room.copy(painting, (-2.5, 0, 2.6), 0, PORTRAITS[1], 1.05, 1.5)
        room.stand(furniture.shroud, (2.8, -0.65, 0), 0, (1.2, 1.1), 1.2, 1.0, 1.35)


def build() -> None:
    room = Room("dining_room", 7.6, 13, 4.8)
    room.moon(72, 40, 13)
    joinery.floor_and_ceiling(room, looks.PARQUET, beams=1.9)
    _walls(room)
    _table(room)
    room.copy(furniture.rug, (0, 0, 0), 0, looks.RED_RUG, 4.2, 8.2)
    room.put(fires.chandelier, (0, -2.0, 4.8), drop=1.25, radius=0.65)
    room.lamp((0, 0, 3.2), 30, (0.5, 0.7, 1), shadow=False)
    room.put(_jar, (-3.2, -1.9, 0))

    room.enemy("dining_servant", "servant", (2.3, 1, 0), 10, dormant=True, wake_within=2.2)
    room.pickup("dining", "red_herb", (-2.6, 0.3, 0))
    room.pickup("dining", "pale_herb", (1.75, 5.3, 0))

    by_door, by_box = Area(1.2, 3.8, -6.5, -1.6), Area(-3.8, 1.2, -6.5, -3.9)
    east, west = Area(1.2, 3.8, -1.6, 3.6), Area(-3.8, -1.2, -3.9, 3.3)
    room.camera("dining_door", (-1.2, -0.9, 2.4), (2.5, -4.2, 1.1), 64, by_door)
    room.camera("dining_strongbox", (2.1, -3.1, 2.1), (-0.5, -5.3, 1.35), 72, by_box, roll=3)
    room.camera("dining_windows", (-2.2, 6.0, 2.0), (-2.35, 0, 1.15), 44, west, roll=-3)
    north = Area(-3.8, 3.8, 3.6, 6.5)
    room.camera("dining_hearth", (2.6, 0.3, 2.0), (0.1, 5.4, 1.2), 72, north, roll=-4)
    room.camera("dining_table", (2.9, -4.1, 1.8), (1.5, 2, 1.1), 56, east)
    # A lamp would show in the mirror as a white ball. The hearth's has the table in the way.
    for lamp in bpy.data.objects:
        if lamp.type == "LIGHT" and lamp.data.type == "POINT" and lamp.location.z > 1:
            lamp.visible_glossy = False
    room.finish()
