"""The manor's rooms."""

from pathlib import Path

from . import cellar, corridor, dining_room, hall, library
from .room_file import write_room


def write_cellar(path: Path) -> None:
    cellar.build()
    write_room(path, cellar.FLOOR, [cellar.CORNER])


ASSETS = {
    "levels/hall.blend": hall.build,
    "levels/corridor.blend": corridor.build,
    "levels/library.blend": library.build,
    "levels/dining_room.blend": dining_room.build,
    "levels/cellar.room": write_cellar,
}
