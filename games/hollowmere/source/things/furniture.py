"""The chest, the strongbox and the candlestand."""

import math

from kit import palette, sprites
from kit.animation import hinge
from kit.materials import FLAME, Material
from kit.mesh import FIT, Mesh, Point, circle

from . import pictures
from .looks import GOLD, IRON, STEEL, UNLIT
from .shapes import finish, fitted, hoop, turned

BOARDS = Material("boards", lambda: pictures.chest_boards(lock=False))
LOCK_BOARDS = Material("lock_boards", lambda: pictures.chest_boards(lock=True))
LINING = Material("lining", lambda: pictures.grain(palette.CRIMSON, 0.3), density=60)
PLATE = Material("plate", pictures.riveted_plate)
DIAL = Material("dial", lambda: pictures.dial("### #.# #.# #.# ###"))
WAX = Material("wax", pictures.wax, UNLIT)
CANDLE_FLAME = Material("candle_flame", sprites.flame, FLAME.markup, two_sided=True)

SHUT = ((0, 0), (2, 0))


def _corners(width: float, depth: float, z: float) -> list[Point]:
    return [(x * width / 2, y * depth / 2, z) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def _case(mesh: Mesh, size: Point, wall: float, front: Material, sides: Material) -> None:
    """A lined box that is open at the top."""
    width, depth, height = size
    foot, top = _corners(width, depth, 0), _corners(width, depth, height)
    lip, floor = (_corners(width - 2 * wall, depth - 2 * wall, z) for z in (height, wall))
    for i in range(4):
        mesh.face([foot[i - 1], foot[i], top[i], top[i - 1]], front if i == 1 else sides, FIT)
    mesh.face(foot[::-1], sides, FIT)
    mesh.loft([top, lip], IRON)
    mesh.loft([lip, floor], LINING)
    mesh.face(floor, LINING)


def chest(mesh: Mesh) -> None:
    width, depth, height = 1.0, 0.58, 0.42
    with mesh.at((0, 0, 0.04)):
        _case(mesh, (width, depth, height), 0.045, LOCK_BOARDS, BOARDS)
    for x, y, _ in _corners(width - 0.08, depth - 0.08, 0):
        mesh.box((x, y, 0), (0.13, 0.13, 0.09), IRON, taper=0.8)
    for side in (-1, 1):
        with mesh.at((side * (width / 2 + 0.01), 0, 0.28), yaw=90):
            hoop(mesh, 0.06, 0.013, GOLD, 5)
    lid = Mesh("lid")
    angles = [math.pi * i / 5 for i in range(6)]
    curve = [(-depth / 2 * (1 + math.cos(a)), 0.22 * math.sin(a)) for a in angles]
    left, right = ([(x, y, z) for y, z in curve] for x in (-width / 2, width / 2))
    for i in range(5):
        uvs = [(u, (i + v) / 5) for u, v in FIT]
        lid.face([left[i], right[i], right[i + 1], left[i + 1]], BOARDS, uvs, smooth=True)
    with fitted(lid, across=1):
        lid.face(left, BOARDS)
        lid.face(right[::-1], BOARDS)
    lid.face([left[0], left[-1], right[-1], right[0]], BOARDS, FIT)
    lid.box((0, -depth, -0.04), (0.08, 0.03, 0.11), GOLD, base=True)
    swing = ((0, 0), (3, -9), (5, -10), (13, -104), (15, -96), (17, -100))
    hinge(finish(lid, (0, depth / 2, height + 0.04)), 0, {"closed": SHUT, "open": swing})


def strongbox(mesh: Mesh) -> None:
    width, depth, height = 0.5, 0.38, 0.44
    with mesh.at((0, depth / 2, height / 2 + 0.04), pitch=90):
        _case(mesh, (width, height, depth), 0.04, PLATE, PLATE)
    for x, y, _ in _corners(width - 0.08, depth - 0.08, 0):
        mesh.box((x, y, 0), (0.09, 0.09, 0.04), GOLD, taper=0.7)
    door, middle = Mesh("hatch"), width / 2 - 0.02
    with fitted(door):
        door.box((middle, -0.012, 0), (width - 0.04, 0.024, height - 0.04), PLATE, base=True)
    door.box((middle, -0.028, 0.185), (0.26, 0.012, 0.14), GOLD, base=True)
    for x in (-0.075, 0, 0.075):
        drum = [(-0.03, 0.2), (-0.052, 0.228), (-0.052, 0.282), (-0.03, 0.31)]
        sides = [[(middle + x + half, y, z) for y, z in drum] for half in (0.028, -0.028)]
        with fitted(door):
            door.loft(sides, DIAL)
        door.face(sides[0][::-1], IRON)
        door.face(sides[1], IRON)
    with door.at((middle, -0.036, 0.115)):
        hoop(door, 0.036, 0.009, STEEL, 6)
    swing = ((0, 0), (3, -6), (6, -7), (15, -112), (18, -106))
    hinge(finish(door, (-middle, -depth / 2, 0.06)), 2, {"closed": SHUT, "open": swing})


def _taper(mesh: Mesh, foot: Point, height: float) -> None:
    with mesh.at(foot):
        turned(mesh, [(0.03, 0), (0.026, height), (0, height - 0.008)], WAX, 4)
        for yaw in (0, 90):
            with mesh.at(yaw=yaw):
                mesh.panel((0, 0, height - 0.01), 0.15, 0.17, CANDLE_FLAME)


def candle(mesh: Mesh) -> None:
    for x, y in circle(3):
        leg = [(x * r, y * r, z) for r, z in ((0.3, 0), (0.2, 0.17), (0.02, 0.3))]
        mesh.tube(leg, [0.03, 0.022, 0.028], GOLD, 3)
    stem = [(0, 0.2), (0.055, 0.3), (0.022, 0.38), (0.022, 0.62), (0.055, 0.68), (0.022, 0.74),
            (0.03, 0.92)]
    turned(mesh, stem, GOLD, 5)
    turned(mesh, [(0.03, 0.92), (0.26, 1), (0.27, 1.04), (0, 1.01)], GOLD, 8)
    _taper(mesh, (0, 0, 1.01), 0.36)
    for (x, y), height in zip(circle(5), (0.2, 0.12, 0.23, 0.1, 0.16)):
        _taper(mesh, (x * 0.18, y * 0.18, 1.02), height)
