"""The wine cellar. A mask puts a thing always before the hero, so nothing stands in mid-floor."""

from dungeon import fittings
from dungeon.site import EAST, NORTH, SOUTH, WEST
from kit import architecture, props
from kit.architecture import Opening
from kit.mesh import Mesh, circle

from . import fires, furniture, joinery, looks
from .looks import BLACK_IRON, CARVED, DAMP_STONE, STAVES
from .room import Area, Room

FLOOR = Area(-2.2, 2.2, -5.85, 5.6)  # where the hero can walk
CORNER = Area(-2.2, -1.25, -5.85, -3.7)  # but for this stack of stores
PIERS_X, PIERS_Y, SPRING = 2.7, (-3, 0, 3), 1.9
DEEP_WATER = (0.4, 0.95, 0.85)


def cask(mesh: Mesh, radius: float, length: float) -> None:
    """It stands on one head."""
    staves = [(0, 0.04), (0.8, 0.04), (0.84, 0), (0.96, 0.25), (1, 0.5)]
    staves += [(r, 1 - z) for r, z in staves[-2::-1]]
    mesh.lathe((0, 0, 0), [(r * radius, z * length) for r, z in staves[1:-1]], STAVES, 16, False)
    for z in (0.04, 0.96):
        mesh.face(
            [(x * radius * 0.82, y * radius * 0.82, z * length) for x, y in circle(16)], STAVES
        )
    for r, z in ((0.89, 0.06), (0.985, 0.28), (0.985, 0.72), (0.89, 0.94)):
        hoop = [(r * radius + 0.012, z * length + up) for up in (-0.035, 0.035)]
        mesh.lathe((0, 0, 0), hoop, BLACK_IRON, 16)


def tun(mesh: Mesh, radius: float) -> None:
    """A cask on its side in a cradle, with its tap over the origin."""
    length = radius * 2
    with mesh.at((0, 0, radius + 0.15), pitch=-90):
        cask(mesh, radius, length)
    for y in (length * 0.2, length * 0.8):
        mesh.box((0, y, 0), (radius * 1.7, 0.18, 0.15 + radius * 0.4), STAVES)
    z = 0.15 + radius * 0.5
    mesh.tube([(0, 0.1, z), (0, -0.1, z), (0, -0.13, z - 0.1)], [0.03] * 3, looks.GILT)


def rack(mesh: Mesh) -> None:
    for i in range(9):
        mesh.box((i * 0.25 - 1, 0.2, 0), (0.04, 0.4, 2), STAVES)
        mesh.box((0, 0.2, i * 0.25), (2, 0.4, 0.03), STAVES, base=True)
    for i in range(64):
        if i * i % 7 < 3:
            with mesh.at((i % 8 * 0.25 - 0.875, 0.22, i // 8 * 0.25 + 0.09), pitch=90):
                furniture.bottle(mesh)


def _hook(room: Room) -> None:
    fittings.chain(room, (0, 0, 0), (0, 0, 1.6), 0.07)
    bends = [(0, 0.02), (0, -0.12), (-0.08, -0.2), (-0.06, -0.29), (0.04, -0.3), (0.1, -0.18)]
    room.trim.tube([(x, 0, z) for x, z in bends], [0.016] * 5 + [0.003], BLACK_IRON)


def _vault(room: Room) -> None:
    for y in PIERS_Y:
        with room.at((0, y, SPRING)):
            joinery.span(room.trim, 2 * PIERS_X - 0.5, 1.55, room.height - SPRING, 0.6, DAMP_STONE)
        for side in (-1, 1):
            room.copy(joinery.pillar, (side * PIERS_X, y, 0), 0, SPRING, looks.LIMESTONE)
            room.trim.box(
                (side * 3.66, y, SPRING), (2.1, 0.58, room.height - SPRING), DAMP_STONE, base=True
            )
        room.put(fittings.web, (0.3 - PIERS_X, y - 0.4, 3.0), size=1.3)


def _stores(room: Room) -> None:
    for y in (-1.5, 1.5):
        room.copy(tun, (-2.45, y, 0), WEST, 0.95)
    room.copy(rack, (2.75, 1.5, 0), EAST)
    room.copy(rack, (-3.0, -4.6, 0), WEST)
    for y, z in ((-2.0, 0), (-1.0, 0), (-1.5, 0.8)):
        room.copy(tun, (2.45, y, z), EAST, 0.47)
    for x, y in ((2.7, -4.0), (2.75, -5.2), (3.5, -4.6), (-2.7, 4.1), (2.7, 5.2)):
        room.copy(cask, (x, y, 0), y * 50, 0.42, 1.0)
    for x, y, z, yaw in ((2.8, 4.1, 0, 8), (2.9, 4.1, 0.8, -14), (-2.9, 5.2, 0, 20)):
        room.copy(props.crate, (x, y, z), yaw)
    room.put(fires.candelabrum, (-2.6, 4.1, 0.96))
    with room.at((PIERS_X - 0.3, 0, 1.45), EAST):
        fires.sconce(room, 70)
    room.copy(furniture.bottle, (2.7, -5.2, 0.96))
    room.copy(furniture.stain, (-1.7, 1.3, 0), 10, 0.7)
    room.put(fittings.bones, (1.0, 4.3, 0), 30)
    room.copy(cask, (-1.75, -4.2, 0), 0, 0.46, 1.1)
    room.copy(props.crate, (-1.7, -5.3, 0), 5)
    for x, y in ((-1.5, -4.1), (-1.72, -4.3), (-1.85, -4.0)):
        room.copy(furniture.bottle, (x, y, 1.06))
    room.put(_hook, (1.35, 0.9, 2.25))
    room.put(_hook, (0.5, 1.0, 2.55), 190)
    with room.at((FLOOR.west, 1.5, 1), WEST):
        room.remark("tun", (0, -0.05, 0), "Something has bitten through the staves and drained it.")
    with room.at((FLOOR.east, 1.5, 1), EAST):
        room.remark("rack", (0, -0.05, 0), "Every bottle is corked, and every bottle is empty.")


def _grate(room: Room) -> None:
    """The way down to the cistern, lit from below."""
    architecture.wall(room.trim, room.width, room.height, 0.4, DAMP_STONE, [Opening(0, 2.2, 2.9)])
    architecture.arch(room.trim, 2.15, 2.87, 0.28, 0.56, CARVED)
    for i in range(-5, 6):
        room.trim.beam((i * 0.2, 0, 0), (i * 0.2, 0, 2.9), 0.045, BLACK_IRON)
    for z in (0.3, 1.15, 2):
        room.trim.beam((-1.1, 0, z), (1.1, 0, z), 0.06, BLACK_IRON, 0.08)
    room.trim.box((0, -0.05, 1.02), (0.24, 0.1, 0.28), looks.GILT, base=True)
    passage = [[(x, y, z) for x, z in architecture.arch_outline(2.6, 3.2)] for y in (0.2, 3)]
    room.trim.loft(passage, DAMP_STONE)
    room.trim.face(passage[1], DAMP_STONE)
    room.lamp((0.2, 1.4, 1.7), 300, DEEP_WATER)
    room.remark("grate", (0, -0.45, 1.2), "Locked. Far below, something is swallowing.", width=2)
    room.emitter("mist", (0, -0.5, 0.15), (1.1, 0.5, 0.1), rate=0.5, size=0.7)
    room.sound("drips", (0, 0, 1), range=18)


def _contents(room: Room) -> None:
    room.pickup("cellar", "cellar_note", (1.1, -2.9, 0), 25, flat=True)
    room.pickup("cellar", "red_herb", (-1.5, -2.4, 0))
    room.pickup("cellar", "bolts", (1.6, -0.3, 0), 60, count=3, flat=True)
    room.enemy("cellar_servant", "servant", (1.5, 1.5, 0), WEST)
    room.enemy("cellar_hound", "hound", (0.9, 3.6, 0), -60, dormant=True, wake_within=0)
    room.pickup("cellar", "crest_moon", (0, 4.7, 0), script="ambush", wakes="cellar_hound")


def build() -> None:
    room = Room("cellar", 9.4, 12, 3.8)
    joinery.floor_and_ceiling(room, looks.WET_FLAGS, beams=1.5)
    for side in (WEST, SOUTH, EAST):
        with room.side(side) as length:
            joinery.wall(room, length, DAMP_STONE, 0)
    with room.side(NORTH):
        _grate(room)
    with room.side(SOUTH):
        room.trim.panel((0, -0.03, 0), 1.3, 2.5, looks.CELLAR_DOOR)
        architecture.arch(room.trim, 1.25, 2.4, 0.36, 0.24, CARVED)
        room.way_to("dining_room", arrival="start")
        room.put(fires.sconce, (-1.3, 0, 1.9), watts=70)
    _vault(room)
    _stores(room)
    _contents(room)
    room.lamp((-2.4, 4.1, 1.9), 45, flicker=0.2)

    room.camera(
        "cellar_door", (1.2, 2.3, 2.7), (-0.1, -4, 0.9), 64, FLOOR._replace(north=-1.2), roll=4
    )
    room.camera("cellar_grate", (-1.55, -5.8, 1.6), (0.0, 2, 1.15), 62, FLOOR._replace(south=-1.2))
    room.finish()
