"""The things that people leave about: a wagon, firewood, washing, a signpost."""

from mathutils import Vector

from kit.materials import BARK, OLD_PLANKS, THATCH, TIMBER
from kit.mesh import FIT, circle

from . import looks
from .site import Site, site
from .terrain import ground


def _wagon(parts: Site) -> None:
    """A two-wheeled hay wagon that rests on its shafts."""
    solid, trim = parts.solid, parts.trim
    with solid.at((0, 0, 0.72), pitch=13):
        solid.box((0, 0, 0), (1.3, 2.1, 0.5), OLD_PLANKS, taper=1.15, base=True)
        for y, size in ((0.35, 1.0), (-0.45, 0.8)):
            heap = [(0.75, 0), (0.6 * size, 0.45 * size), (0, 0.7 * size)]
            solid.lathe((0, y, 0.48), heap, THATCH, 6)
    for side in (-1, 1):
        trim.beam((side * 0.5, 0, 0.68), (side * 0.4, -2.9, 0.05), 0.09, TIMBER)
        with parts.at((side * 0.85, 0, 0), yaw=90):
            trim.panel((0, 0, -0.04), 1.3, 1.3, looks.WHEEL)
    parts.unseen.box((0, 0, 0), (1.7, 2.1, 2), TIMBER)


def _woodpile(parts: Site) -> None:
    for row in range(3):
        for index in range(4 - row):
            x, z = (index + row / 2 - 1.5) * 0.38, 0.15 + row * 0.31
            with parts.trim.at((x, 0.07 * (index % 2), z), pitch=90):
                parts.trim.lathe((0, 0, -0.5), [(0.21, 0), (0.21, 1)], BARK, 5)
                for end, order in ((0.5, 1), (-0.5, -1)):
                    rim = circle(5)[::order]
                    uvs = [(0.5 + a / 2, 0.5 + b / 2) for a, b in rim]
                    parts.trim.face([(a * 0.21, b * 0.21, end) for a, b in rim], looks.LOG_END, uvs)
    parts.unseen.box((0, 0, 0), (1.5, 1, 0.95), TIMBER)


def _washing(parts: Site) -> None:
    line = [Vector((x, 0, 2.0 + 0.07 * x * x)) for x in (-2, -1.5, -0.5, -0.2, 0.5, 0.8, 1.6, 2)]
    parts.trim.tube(line, [0.02] * len(line), looks.ROPE, 3)
    for end in (line[0], line[-1]):
        parts.solid.beam((end.x * 1.05, 0, -0.5), end + Vector((0, 0, 0.2)), 0.1, TIMBER)
    for index, drop in ((1, 1.3), (3, 0.8), (5, 1.1)):
        left, right, fall = line[index], line[index + 1], Vector((0.08, -0.2, -drop))
        parts.trim.face([left + fall, right + fall, right, left], looks.SHEET, FIT)


def _signpost(parts: Site) -> None:
    parts.solid.beam((0, 0, -0.3), (0.06, 0, 2.4), 0.14, TIMBER)
    arrow = [(-0.25, 0.0), (0.75, 0), (0.95, 0.13), (0.75, 0.26), (-0.25, 0.26)]
    for z, yaw, roll in ((2.0, 0, 5), (1.62, 80, -8)):
        with parts.at((0.04, 0, z), yaw, roll):
            parts.trim.slab(arrow, -0.11, -0.07, looks.DECK_BOARD)


def _pumpkins(parts: Site) -> None:
    for x, y, size in ((0, 0, 0.36), (0.65, 0.3, 0.25), (-0.3, 0.75, 0.28)):
        shape = [(0.6, -0.1), (1, 0.45), (0.8, 1.15), (0, 1.2)]
        parts.trim.lathe((x, y, 0), [(r * size, z * size) for r, z in shape], looks.PUMPKIN, 6)
        parts.trim.lathe((x, y, size * 1.15), [(0.05, 0), (0, 0.18)], BARK, 3)


def build() -> None:
    with site("yards") as parts:
        for make, x, y, yaw in (
            (_wagon, -12.6, -15.8, 28),
            (_woodpile, -4.1, -13.4, -75),
            (_woodpile, 30.6, -3.2, -100),
            (_washing, -22.6, -0.4, 10),
            (_pumpkins, -5.2, -18.4, 0),
            (_pumpkins, -20.4, 5.2, 70),
            (_signpost, 2.6, -5.2, -5),
        ):
            with parts.at(ground(x, y), yaw):
                make(parts)
