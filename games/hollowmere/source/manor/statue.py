"""The hall's puzzle: a statue in a channel, and the niche that opens when it reaches the plate."""

from dungeon import statues
from dungeon.site import Site
from kit.mesh import Mesh, circle
from kit.palette import WHITE

from . import fires, joinery, looks
from .looks import CARVED, GILT, MARBLE
from .room import Area, Room, block

OPENED = "niche_open"
WIDTH, LENGTH, PLINTH = 0.7, 0.86, 0.3  # of the statue's base
# Too high for the statue to ride over, and low enough for the hero to stand on.
KERB = 0.13
SHELF = 0.95
WATER = (0.36, 0.6, 0.76)  # the enamel on the plate and the door


def _statue(room: Room) -> None:
    carving = Site()
    carving.trim = Mesh("water_bearer", WHITE, entity="prop", push=True, push_speed=0.6)
    carving.trim.markup["say"] = "An elf, holding out a bowl. She rocks a little on her runners."
    carving.trim.box((0, 0, 0), (WIDTH, LENGTH, PLINTH), CARVED, taper=0.92)
    carving.put(statues.water_bearer, (0, 0.15, PLINTH), scale=0.9)
    carving.trim.finish(room.world((0, 0, 0.02)), room.yaw)


def channel(room: Room, travel: float) -> None:
    """The statue starts at the origin, and the plate is `travel` along +Y.

    The kerb lets it move only between the two, and the hero can always get behind it.
    """
    x, south, north = WIDTH / 2 + 0.04, -LENGTH / 2 - 0.04, travel + LENGTH / 2 + 0.04
    for area in (
        Area(-x - 0.1, -x, south, north),
        Area(x, x + 0.1, south, north),
        Area(-x - 0.1, x + 0.1, south - 0.1, south),
        Area(-x - 0.1, x + 0.1, north, north + 0.1),
    ):
        block(room.solid, area._replace(top=KERB), CARVED)
    with room.trim.tinted((0.45, 0.45, 0.5)):
        block(room.trim, Area(-x, x, south, north, 0, 0.006), CARVED)
    for rail in (-0.22, 0.22):
        block(room.trim, Area(rail - 0.025, rail + 0.025, south, travel - 0.4, 0, 0.014), GILT)
    block(room.trim, Area(-0.35, 0.35, travel - 0.35, travel + 0.35, 0, 0.012), GILT)
    with room.trim.tinted(WATER):
        room.trim.face([(u * 0.25, travel + v * 0.25, 0.014) for u, v in circle(14)], looks.CHINA)
    _statue(room)
    weighing = {"watch": "water_bearer", "sets": OPENED, "script": "floor_plate"}
    middle = (0, travel + 0.1, 0.1)
    room.thing("floor_plate", "trigger", middle, 0, reach=(0.3, 0.2, 0.2), **weighing)


def niche(room: Room) -> None:
    """A stone cupboard, with its back at the origin."""
    half, depth, top = 0.42, 0.42, 2.05
    block(room.trim, Area(-half - 0.2, half + 0.2, -depth - 0.06, 0, 0, SHELF), MARBLE)
    joinery.frame(room.trim, (0, -depth - 0.06, 0.5), 0.8, 0.5, 0.06, CARVED)
    block(room.trim, Area(-half, half, -0.06, 0, SHELF, top), looks.VELVET)
    for side in (-1, 1):
        room.trim.box((side * (half + 0.07), -depth / 2, SHELF), (0.14, depth, top - SHELF), CARVED)
    block(room.trim, Area(-half - 0.22, half + 0.22, -depth - 0.08, 0, top, top + 0.1), CARVED)
    gable = [(-half - 0.2, top + 0.1), (half + 0.2, top + 0.1), (0, top + 0.45)]
    room.trim.slab(gable, -depth, 0, MARBLE)
    room.obstacle((0, -depth / 2, 0), 2 * half + 0.4, depth + 0.1, SHELF)

    with room.only(unless=OPENED):
        block(room.trim, Area(-half, half, -depth + 0.03, -depth + 0.1, SHELF, top), MARBLE)
        with room.trim.at((0, -depth + 0.02, (SHELF + top) / 2), pitch=90):
            room.trim.lathe((0, 0, 0), [(0.33, 0), (0.31, 0.03), (0.25, 0.01)], GILT, 14)
            with room.trim.tinted(WATER):
                room.trim.face([(u * 0.26, v * 0.26, 0.01) for u, v in circle(14)], looks.CHINA)
        words = "A stone door with no handle. Cut in it: BRING HER TO THE WATER."
        room.remark("statue", (0, -depth - 0.15, 1.3), words)
    with room.only(when=OPENED):
        for x in (-0.33, 0.33):
            fires.candle(room, (x, -0.2, SHELF + 0.04))
        fires.aura(room, (0, -0.25, SHELF + 0.4), 0.55)
    room.pickup("niche", "draught", (-0.14, -0.3, SHELF), when=OPENED)
    room.pickup("niche", "bolts", (0.14, -0.3, SHELF), 70, count=3, flat=True, when=OPENED)
