"""Walls, panelling, windows, doors and ceilings. Each stands on y = 0 and faces -Y."""

import math
from typing import NamedTuple, Sequence

from mathutils import Vector

from kit import architecture
from kit.architecture import Opening, Outline
from kit.materials import Material
from kit.mesh import FIT, Mesh, Point

from . import looks
from .looks import CARVED, GILT, OAK
from .room import MOON, Area, Room, block

THICKNESS = 0.3
RAIL: Outline = [(0, 0), (0.05, 0), (0.07, 0.04), (0.11, 0.07), (0.11, 0.1), (0, 0.1)]
CORNICE: Outline = [
    (0, -0.45),
    (0.06, -0.45),
    (0.08, -0.3),
    (0.2, -0.2),
    (0.3, -0.06),
    (0.3, 0),
    (0, 0),
]


class Windows(NamedTuple):
    centres: Sequence[float] = ()
    width: float = 1.4
    height: float = 2.6
    sill: float = 1.2
    glass: Material = looks.NIGHT
    curtains: bool = True
    unglazed: Sequence[float] = ()  # those of the centres that get only a surround and curtains


def moulding(
    mesh: Mesh, left: float, right: float, z: float, profile: Outline, material: Material = OAK
) -> None:
    """`profile` is (distance from the wall, height) pairs."""
    with mesh.at((0, 0, z), yaw=90):
        mesh.slab([(-out, up) for out, up in profile], -right, -left, material)


def frame(
    mesh: Mesh, centre: Point, width: float, height: float, band: float, material: Material
) -> None:
    """A mitred moulding round a rectangle."""
    x, y, z = centre
    rings = [
        [
            (
                x + u * (width / 2 + grown * band),
                y - out * band,
                z + v * (height / 2 + grown * band),
            )
            for u, v in ((-1, -1), (1, -1), (1, 1), (-1, 1))
        ]
        for grown, out in ((1, 0), (1, 0.55), (0.75, 0.7), (0.5, 0.35), (0.2, 0.45), (0, 0))
    ]
    mesh.loft(rings, material)


def raised_panel(mesh: Mesh, centre: Point, width: float, height: float) -> None:
    frame(mesh, centre, width, height, 0.05, OAK)
    with mesh.at(centre, pitch=90), mesh.tinted((0.86, 0.82, 0.8)):
        mesh.box((0, 0, 0), (width - 0.06, height - 0.06, 0.03), OAK, taper=0.8)


def panelling(room: Room, left: float, right: float, height: float) -> None:
    mesh = room.trim
    block(mesh, Area(left, right, -0.03, 0, 0, height), OAK)
    moulding(mesh, left, right, 0, [(0, 0), (0.08, 0), (0.08, 0.15), (0.03, 0.2), (0, 0.2)])
    moulding(mesh, left, right, height - 0.08, RAIL)
    bays = round((right - left) / 0.72)
    splits = [0.2, height - 0.08] if height < 1.6 else [0.2, 0.95, height - 0.08]
    for bay in range(bays):
        width = (right - left) / bays
        for low, high in zip(splits, splits[1:]):
            centre = (left + (bay + 0.5) * width, -0.03, (low + high) / 2)
            raised_panel(mesh, centre, width - 0.22, high - low - 0.22)


def wall(
    room: Room,
    length: float,
    material: Material,
    dado: float = 1.2,
    gaps: Sequence[tuple[float, float]] = (),
    windows: Windows = Windows(),
) -> None:
    """`gaps` are the middles and widths of the breaks in its panelling, from left to right."""
    half = length / 2 + THICKNESS
    block(room.solid, Area(-half, half, 0, THICKNESS, 0, windows.sill), material)
    openings = [Opening(x, windows.width, windows.height) for x in windows.centres]
    with room.at((0, THICKNESS / 2, windows.sill)):
        rest = room.height - windows.sill
        architecture.wall(room.solid, 2 * half, rest, THICKNESS, material, openings)
    block(room.unseen, Area(-half, half, -0.15, THICKNESS, 0, room.height), OAK)
    for x in windows.centres:
        room.put(_window, (x, 0, windows.sill), windows=windows, glazed=x not in windows.unglazed)
    if dado:
        ends = [-length / 2, *(x + s * width / 2 for x, width in gaps for s in (-1, 1)), length / 2]
        for left, right in zip(ends[::2], ends[1::2]):
            panelling(room, left, right, dado)
        moulding(room.trim, -half, half, room.height, CORNICE)


def _glazing(room: Room, windows: Windows) -> None:
    width, height = windows.width, windows.height
    outline = architecture.arch_outline(width, height)
    room.film.face([(x, 0.26, z) for x, z in outline], windows.glass)
    room.trim.face([(x, 0.2, z) for x, z in outline], looks.LEADING)
    room.trim.beam((-width / 2, 0.17, height * 0.4), (width / 2, 0.17, height * 0.4), 0.07, CARVED)
    for side in (-1, 1):
        with room.at((side * width / 4, 0.17, 0)):
            architecture.arch(
                room.trim, width / 2 - 0.09, height - width * 0.42, 0.044, 0.08, CARVED
            )


def _window(room: Room, windows: Windows, glazed: bool) -> None:
    width, height = windows.width, windows.height
    if glazed:
        _glazing(room, windows)
    with room.at((0, 0.1, 0)):
        architecture.arch(room.trim, width - 0.04, height - 0.03, 0.16, 0.32, CARVED)
    block(room.trim, Area(-width / 2 - 0.22, width / 2 + 0.22, -0.16, 0.25, -0.1, 0.03), CARVED)
    for side in (-1, 1):
        for rise in (0.2, 0.6):
            moonbeam(room, (side * width / 4, 0.2, height * rise), width * 0.27)
        if windows.curtains:
            top = (side * (width / 2 + 0.45), -0.24, height + 0.25)
            drawn = 0.75 if glazed else 0.4
            _curtain(room.trim, top, -side * drawn, top[2] + windows.sill - 0.03)
    if windows.curtains:
        pole = [(side * (width / 2 + 0.55), -0.24, height + 0.27) for side in (-1, 1)]
        room.trim.tube(pole, [0.035] * 2, GILT)


def moonbeam(room: Room, start: Point, radius: float) -> None:
    """Dust in the light, from `start` down to the floor."""
    top = room.world(start)
    foot = top + room.moonlight * (top.z / -room.moonlight.z)
    inverse = room.haze.frame.inverted()

    def fading(point: Point) -> tuple[float, float, float]:
        red, green, blue = Vector(MOON) * min(1, max(0.0, point.z / top.z)) ** 0.4
        return red, green, blue

    with room.haze.tinted(fading):
        path = [inverse @ top.lerp(foot, share) for share in (0, 0.6, 1)]
        room.haze.tube(path, [radius] * 3, looks.MOONBEAM, 8)


def _curtain(mesh: Mesh, top: Point, width: float, drop: float) -> None:
    """It hangs from `top` to `width` along X, and is tied back towards `top`."""
    rows = [
        [
            (
                top[0] + width * gather * i / 20,
                top[1] + 0.06 * math.sin(i * 1.5),
                top[2] - drop * down,
            )
            for i in range(21)
        ]
        for down, gather in (
            (0, 1),
            (0.25, 0.94),
            (0.48, 0.72),
            (0.65, 0.34),
            (0.74, 0.46),
            (1, 0.52),
        )
    ]
    sheet(mesh, rows, looks.VELVET)


def sheet(mesh: Mesh, rows: Sequence[Sequence[Point]], material: Material) -> None:
    """Smooth cloth over a grid of points."""
    for high, low in zip(rows, rows[1:]):
        for i in range(len(high) - 1):
            mesh.face([low[i], low[i + 1], high[i + 1], high[i]], material, FIT, smooth=True)


def door(mesh: Mesh, width: float = 1.2, height: float = 2.4, leaves: int = 1) -> None:
    """A shut door under a pediment. With its case it is 0.4 m wider."""
    half, leaf = width / 2, width / leaves
    with mesh.tinted((1, 0.9, 0.8)):
        for index in range(leaves):
            left = index * leaf - half
            block(
                mesh, Area(left + 0.012, left + leaf - 0.012, -0.05, 0, 0.02, height), looks.STAVES
            )
            for x in (left + leaf * 0.28, left + leaf * 0.72):
                for middle, tall in ((0.2, 0.24), (0.57, 0.34), (0.87, 0.12)):
                    raised_panel(mesh, (x, -0.05, height * middle), leaf * 0.26, height * tall)
    for x in (-0.08, 0.08) if leaves == 2 else (half - 0.09,):
        block(mesh, Area(x - 0.035, x + 0.035, -0.07, 0, 0.9, 1.2), GILT)
        ball(mesh, (x, -0.12, 1.08), 0.045, GILT)
    frame(mesh, (0, 0, height / 2 - 0.1), width, height + 0.2, 0.2, OAK)
    block(mesh, Area(-half - 0.32, half + 0.32, -0.22, 0, height + 0.2, height + 0.28), OAK)
    peak = (0, height + 0.36 + width * 0.2)
    mesh.slab([(-half - 0.25, height + 0.28), (half + 0.25, height + 0.28), peak], -0.08, 0, OAK)
    for side in (-1, 1):
        mesh.beam((side * (half + 0.3), -0.1, height + 0.3), (0, -0.1, peak[1]), 0.24, OAK, 0.07)


def ball(mesh: Mesh, centre: Point, radius: float, material: Material, rings: int = 4) -> None:
    angles = [math.pi * i / rings for i in range(rings + 1)]
    profile = [(round(radius * math.sin(a), 5), -radius * math.cos(a)) for a in angles]
    mesh.lathe(centre, profile, material, rings + 3)


def floor_and_ceiling(room: Room, floor: Material, beams: float) -> None:
    """`beams` is their spacing."""
    x, y, top = room.width / 2 + THICKNESS, room.depth / 2 + THICKNESS, room.height
    block(room.solid, Area(-x, x, -y, y, -0.3, 0), floor)
    block(room.solid, Area(-x, x, -y, y, top, top + 0.3), looks.CEILING)
    for i in range(-int(y / beams), int(y / beams) + 1):
        room.trim.beam((-x, i * beams, top - 0.15), (x, i * beams, top - 0.15), 0.26, OAK, 0.3)
    for i in range(-int(x / 0.8), int(x / 0.8) + 1):
        room.trim.beam((i * 0.8, -y, top - 0.06), (i * 0.8, y, top - 0.06), 0.12, OAK)


def baluster(mesh: Mesh) -> None:
    profile = [(0.05, -0.1), (0.05, 0.1), (0.025, 0.15), (0.065, 0.3), (0.025, 0.62), (0.045, 0.7)]
    mesh.lathe((0, 0, 0), [*profile, (0.03, 0.9)], OAK, 6)


def balustrade(room: Room, start: Point, end: Point) -> None:
    a, b, up = Vector(start), Vector(end), Vector((0, 0, 1))
    count = round((b - a).xy.length / 0.24)
    for i in range(count):
        room.copy(baluster, a.lerp(b, (i + 0.5) / count))
    room.trim.beam(a + up * 0.92, b + up * 0.92, 0.15, OAK, 0.09)
    room.trim.beam(a - up * 0.08, b - up * 0.08, 0.2, OAK, 0.3)


def newel(mesh: Mesh) -> None:
    for z, width, height in ((0, 0.38, 0.25), (0, 0.28, 1.2), (1.2, 0.38, 0.08)):
        mesh.box((0, 0, z), (width, width, height), OAK, base=True)
    for yaw in range(0, 360, 90):
        with mesh.at(yaw=yaw):
            frame(mesh, (0, -0.14, 0.72), 0.12, 0.7, 0.04, OAK)


def pillar(mesh: Mesh, height: float, material: Material) -> None:
    mesh.box((0, 0, 0), (0.86, 0.86, 0.35), CARVED)
    foot = [(0.42, 0.35), (0.43, 0.43), (0.35, 0.48), (0.38, 0.55), (0.31, 0.62)]
    head = [(0.27, -0.6), (0.33, -0.55), (0.28, -0.5), (0.32, -0.3), (0.46, -0.14)]
    mesh.lathe((0, 0, 0), foot, CARVED, 14)
    mesh.lathe((0, 0, 0), [foot[-1], (0.27, height - 0.6)], material, 14)
    mesh.lathe((0, 0, height), head, CARVED, 14)
    mesh.box((0, 0, height - 0.14), (0.92, 0.92, 0.14), CARVED, base=True)


def span(
    mesh: Mesh,
    width: float,
    rise: float,
    top: float,
    depth: float,
    material: Material,
    rib: Material = CARVED,
) -> None:
    """A pointed arch that springs from z = 0, with the wall over it up to `top`."""
    curve = architecture.arch_outline(width, width, 8)[1:-1]
    spring = curve[0][1]
    inner = [(x, (z - spring) / (width - spring) * rise) for x, z in curve]
    outer = [(x * (1 + 0.4 / width), z * (1 + 0.24 / rise)) for x, z in inner]
    edge = outer[0][0]
    mesh.slab(outer + inner[::-1], -depth / 2 - 0.05, depth / 2 + 0.05, rib)
    mesh.slab([(edge, top), (-edge, top), *outer[::-1]], -depth / 2, depth / 2, material)
