"""The fixed-camera level: a study under two cameras, and through its locked door a porch."""

from contextlib import contextmanager
from pathlib import Path
from typing import Iterator

import bpy

from dungeon import mechanisms
from dungeon.fittings import surround
from dungeon.site import EAST, SOUTH, WEST
from hero import body, weapons
from hero.clips import clips as hero_clips
from kit import architecture
from kit.materials import Material
from manor import fires, furniture, joinery, looks
from manor.furniture import CASE_WIDTH, painting
from manor.joinery import Windows, wall
from manor.looks import GREEN_DAMASK as PAPER
from manor.room import Area, Room, block, set_up_render
from people.md2 import write_md2
from people.options import write_md2_options

from .pieces import Pieces

LEVEL = "study.blend"
MODELS = "hound knife iron_key red_herb"
SOUNDS = """door locked pick_up swing hit hurt hound_alert hound_attack hound_hurt hound_die
    step_wood_1 step_wood_2 clock"""
CLIPS = ("idle", "walk", "run", "ready", "slash", "hurt", "die")  # the rest would double his size

HEIGHT = 4.3
SHROUD = (1.2, 0.9, 1.05)
STUDY, PORCH = Area(-3.5, 3.5, -4, 4), Area(-1.8, 1.8, 4.4, 10.9)
STUDY_SLAB, PORCH_SLAB = Area(-3.8, 3.8, -4.3, 4.3), Area(-2.1, 2.1, 4.3, 11.2)  # walls included


class House:
    def __init__(self) -> None:
        self.room = Room("study", 7, 8, HEIGHT)
        self.pieces = Pieces(self.room)

    @contextmanager
    def wall(self, name: str, area: Area, side: float) -> Iterator[float]:
        """As `Room.side`, for one of several rooms."""
        self.room.width, self.room.depth = area.east - area.west, area.north - area.south
        with self.room.at((0, (area.south + area.north) / 2, 0)), self.room.side(side) as length:
            with self.pieces.piece(name):
                yield length

    def floor(self, name: str, area: Area, material: Material) -> None:
        with self.pieces.piece(name):
            block(self.room.solid, area._replace(floor=-0.3, top=0), material)

    def ceiling(self) -> None:
        """Hidden in the viewport, so that the rooms can be seen from above."""
        with self.pieces.piece("Ceiling"):
            for area, half in ((STUDY_SLAB, STUDY.east), (PORCH_SLAB, PORCH.east)):
                block(self.room.solid, area._replace(floor=HEIGHT, top=HEIGHT + 0.3), looks.CEILING)
                for y in range(round(area.south) + 1, round(area.north), 2):
                    ends = [(x, y, HEIGHT - 0.15) for x in (-half, half)]
                    self.room.solid.beam(ends[0], ends[1], 0.26, looks.OAK, 0.3)


def _partition(room: Room) -> None:
    doorway = architecture.Opening(0, mechanisms.DOOR_WIDTH, mechanisms.DOOR_HEIGHT)
    architecture.wall(room.solid, 7.6, HEIGHT, 0.4, PAPER, [doorway])
    for yaw, half in ((0, STUDY.east), (180, PORCH.east)):
        with room.at(yaw=yaw), room.at((0, -0.2, 0)):
            joinery.panelling(room, -half, -1.15, 1.2)
            joinery.panelling(room, 1.15, half, 1.2)
            joinery.moulding(room.trim, -half, half, HEIGHT, joinery.CORNICE)
    room.put(surround, (0, 0.2, 0), SOUTH, section=mechanisms.DOORWAY)
    room.put(mechanisms.door, (0, -0.2, 0), name="study_door", key="iron_key")


def _shell(house: House) -> None:
    room = house.room
    house.floor("Study floor", STUDY_SLAB, looks.PARQUET)
    house.floor("Porch floor", PORCH_SLAB, looks.PARQUET)
    house.ceiling()
    with house.wall("Study west wall", STUDY, WEST) as length:
        wall(room, length, PAPER, windows=Windows((-1.6, 1.8), 1.3, 2.2, 1.25))
    with house.wall("Study east wall", STUDY, EAST) as length:
        wall(room, length, PAPER, gaps=[(2, 2.5)])
    with house.wall("Study south wall", STUDY, SOUTH) as length:
        wall(room, length, PAPER, gaps=[(-0.9, 3 * CASE_WIDTH)])
    house.pieces.put("Partition", _partition, (0, 4.2, 0))
    with house.wall("Porch west wall", PORCH, WEST) as length:
        wall(room, length, PAPER, windows=Windows((-0.2,), 1.3, 2.2, 1.25, curtains=False))
    with house.wall("Porch east wall", PORCH, EAST) as length:
        wall(room, length, PAPER, gaps=[(1.2, 2.1)])
    with house.wall("Porch north wall", PORCH, 0) as length:
        wall(room, length, PAPER, dado=0)
    with house.pieces.piece("Front door", (1.8, 6.45, 0), EAST):
        joinery.door(room.trim, 1.7, 2.5, leaves=2)


def _table(room: Room) -> None:
    room.stand(furniture.table, (0, 0, 0), 0, (1.5, 0.8, 0.8), 1.5, 0.8)


def _furnish(room: Room, pieces: Pieces) -> None:
    pieces.collection = "Furniture"
    with pieces.piece("Rug", (0, -0.2, 0)):
        furniture.rug(room.trim, looks.RED_RUG, 3.2, 4.8)
    for index in range(3):
        with pieces.piece("Bookcase", (0.9 + (index - 1) * CASE_WIDTH, -4, 0), SOUTH):
            room.copy(furniture.bookcase, (0, 0, 0), 0, 1)
            room.obstacle((0, -0.28, 0), CASE_WIDTH, 0.56)
    with pieces.piece("Desk", (-2.9, 1.8, 0), WEST):
        _table(room)
        room.put(fires.candelabrum, (0.5, 0.1, 0.8), watts=38)
    with pieces.piece("Side table", (-2.9, -1.2, 0), WEST):
        _table(room)
    with pieces.piece("Writing table", (-1.85, -3.45, 0), SOUTH):
        _table(room)
        room.copy(furniture.open_book, (-0.15, -0.05, 0.8), 8)
        room.put(fires.candelabrum, (0.4, 0.1, 0.8), watts=30)
    with pieces.piece("Dust sheet", (3, 0.05, 0), EAST):
        room.stand(furniture.shroud, (0, 0, 0), 0, (1.2, 1), *SHROUD)
    with pieces.piece("Clock", (-2.1, 4, 0)):
        room.stand(furniture.clock, (0, 0, 0), 0, (0.8, 0.9))
        room.sound("clock", (0, -0.3, 1.5), range=12)
    with pieces.piece("Portrait", (2.3, 4, 2.4)):
        painting(room.trim, looks.PORTRAITS[0], 0.95, 1.35)
    with pieces.piece("Lumber", (0, 9, 0)):
        room.copy(furniture.shroud, (0.9, 0, 0), 0, *SHROUD)
        room.copy(furniture.table, (-0.85, -0.1, 0), 0, 1.5, 0.8)
        room.obstacle((0, 0.7, 0), 3.6, 2.4)


def _still_hearth(room: Room) -> None:
    """Particles move its fire, since a loop would make each change slow to render."""
    fires.hearth(room, watts=140)
    for made in list(bpy.data.objects):
        if made.animation_data:
            made.animation_data_clear()
            made.name = made.name.replace("flame", "tongue")
    room.emitter("flame", (0, -0.5, 0.35), (0.3, 0.06, 0.03), size=0.8)


def _light(room: Room, pieces: Pieces) -> None:
    """Eight lamps with the moon and the two on tables, among which Cycles deals samples evenly."""
    pieces.collection = "Lights"
    pieces.put("Hearth", _still_hearth, (3.5, -2, 0), EAST)
    bpy.data.objects.remove(bpy.data.objects["Hearth sound"])  # too long a loop to carry
    pieces.put("Sconce", fires.sconce, (1.35, 4, 2.2), watts=50)
    pieces.put("Sconce", fires.sconce, (1.8, 8, 2.2), EAST, watts=45)
    pieces.put("Sconce", fires.sconce, (-1.45, 4.4, 2.2), SOUTH, watts=22)
    with pieces.piece("Fill light"):
        room.lamp((0, 0, 3), 12, (0.5, 0.7, 1), shadow=False)


def _populate(room: Room) -> None:
    room.thing("start", "spawn", (0.2, -1.4, 0), 70)
    room.thing("knife", "pickup", (-2.8, -1.2, 0.8), 30, item="knife", flat=True)
    room.thing("key", "pickup", (-2.65, 1.6, 0.8), 40, item="iron_key", flat=True)
    room.thing("herb", "pickup", (1, -2.9, 0), item="herb")
    room.thing("save", "save_point", (-1.7, -3.35, 1), reach=(0.3, 0.25, 0.15))
    room.enemy("guard", "hound", (-0.7, 2.5, 0), 60, dormant=True)
    room.thing("way_out", "trigger", (1.55, 6.45, 1.1), reach=(0.1, 0.8, 1.1), script="way_out")


def _cameras(room: Room) -> None:
    north, south = STUDY._replace(south=0, north=4.2), STUDY._replace(north=0)
    porch = PORCH._replace(north=8.6)
    room.camera("porch", (-1.25, 10.5, 2.6), (0.55, 5.4, 1.2), 68, porch, roll=4)
    room.camera("desk", (1.5, -3.2, 3.3), (-0.3, 2.2, 0.9), 82, north)
    room.camera("hearth", (-2.4, 3.2, 2.3), (0.3, -2.4, 1.1), 78, south, roll=-3)


def build() -> None:
    house = House()
    room, pieces = house.room, house.pieces
    room.moon(72, 40, 15)
    bpy.data.objects["sun"].name = "Moon"
    _shell(house)
    _furnish(room, pieces)
    _light(room, pieces)
    _populate(room)
    _cameras(room)
    # Cycles shows both sides of every face, and a camera that draws the room live should too.
    for material in bpy.data.materials:
        material.use_backface_culling = False
    pieces.finish((0, 3, 0.5), 22)
    bpy.data.objects["Ceiling"].hide_set(True)
    set_up_render()


def write_models(folder: Path) -> None:
    clips = {name: clip for name, clip in hero_clips().items() if name in CLIPS}
    for name, figure in (("hero", body.figure()), ("hero_knife", weapons.knife(body.BUILD))):
        write_md2(folder / f"{name}.md2", figure, clips)
        write_md2_options(folder / f"{name}.toml", clips, events=name == "hero")
