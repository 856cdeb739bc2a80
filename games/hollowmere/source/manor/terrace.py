"""The gallery's one clear window, and the terrace from which a hound looks in by it."""

from dungeon.site import EAST
from kit import architecture, trees
from kit.mesh import Mesh

from . import joinery, looks
from .joinery import Windows
from .looks import CARVED
from .room import Area, Room, block

BROKEN = "window_broken"
TRANSOM = 1.05  # above the sill


def _wreckage(room: Room, windows: Windows) -> None:
    """What is left in the frame, and what lies on the floor."""
    between, half = room.random.uniform, windows.width / 2
    for side in (-1, 1):
        for low in (0, 0.3, 0.62, 0.95, 1.25):
            tip = (side * (half - between(0.22, 0.52)), 0.2, low + between(0, 0.4))
            edge = [(side * half, 0.2, low + up) for up in (0, 0.42)]
            room.film.face([*edge, tip], looks.SPLINTER)
    for left in (-0.6, -0.25, 0.2):
        tip = (left + between(0, 0.3), 0.2, between(0.25, 0.5))
        room.film.face([(left, 0.2, 0), (left + 0.36, 0.2, 0), tip], looks.SPLINTER)
    room.trim.beam((0, 0.17, windows.height), (0.1, 0.05, windows.height - 0.6), 0.08, CARVED)
    floor = 0.02 - windows.sill
    for index in range(46):
        out, size = between(0.3, 2.2), between(0.04, 0.13)
        with room.at((between(-0.55, 0.55) * (0.8 + out / 2), -out, floor), index * 67):
            corners = [(0, 0, 0), (size, 0, 0.01), (size * 0.3, size * 1.5, 0.02)]
            room.film.face(corners, looks.SHARD)
    for start, end in (((-0.7, -0.5), (-0.1, -0.9)), ((0.5, -1.2), (0.8, -0.7))):
        room.trim.beam((*start, floor + 0.02), (*end, floor + 0.02), 0.07, CARVED)


def _dead_tree(mesh: Mesh, seed: int) -> None:
    with mesh.tinted((0.3, 0.3, 0.35)):
        trees.dead_tree(mesh, 3.4, seed)


def window(room: Room, windows: Windows) -> None:
    """The origin is the middle of its sill, and outside is +Y. The terrace is level with it."""
    outline = architecture.arch_outline(windows.width, windows.height)
    with room.only(unless=BROKEN):
        room.film.face([(x, 0.26, z) for x, z in outline], looks.CLEAR_GLASS)
        # The lead starts above the hound's back, or it would be lost in the pattern.
        room.film.face([(x, 0.2, max(z, TRANSOM)) for x, z in outline], looks.LEADING)
        half = windows.width / 2
        room.trim.beam((-half, 0.18, TRANSOM), (half, 0.18, TRANSOM), 0.06, CARVED)
        room.trim.beam((0, 0.18, 0), (0, 0.18, TRANSOM), 0.03, looks.BLACK_IRON)
    with room.only(when=BROKEN):
        _wreckage(room, windows)

    block(room.trim, Area(-3, 6, joinery.THICKNESS, 2.6, -0.3, 0.02), looks.WET_FLAGS)
    room.film.face([(-6, 3.6, -1), (14, 3.6, -1), (14, 3.6, 6), (-6, 3.6, 6)], looks.SKY)
    room.copy(_dead_tree, (3.1, 3, -0.3), 0, 4)
    room.thing("hound_outside", "prop", (0.62, 0.9, 0.02), EAST + 75, model="hound", clip="idle")
    room.thing("hound_run_up", "marker", (0, 2.2, 0.02))
    room.thing("hound_lair", "marker", (-2.2, 1, 0.02))
    room.thing("hound_sill", "marker", (0, 0.2, 0.1), 180)
