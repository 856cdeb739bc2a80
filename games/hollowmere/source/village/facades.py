"""What is fixed to walls. Each piece is built on a wall in the plane y = 0 that faces -Y."""

from mathutils import Vector

from kit import lamps
from kit.entities import point_light
from kit.materials import ASHLAR, DOOR, IRON, OLD_PLANKS, TIMBER
from kit.mesh import Mesh
from kit.palette import FLAME_LIGHT

from . import looks
from .site import Site


def window(mesh: Mesh, sill: float, lit: bool = True, shutters: bool = False) -> None:
    mesh.panel((0, -0.05, sill), 0.9, 1.0, looks.WINDOW if lit else looks.DARK_WINDOW)
    mesh.beam((-0.58, -0.06, sill - 0.04), (0.58, -0.06, sill - 0.04), 0.24, TIMBER, 0.1, False)
    for side in (-1, 1) if shutters else ():
        with mesh.at((side * 0.46, -0.05, sill), yaw=side * -16):
            mesh.slab([(min(0, side * 0.42) + x, z) for x, z in _SHUTTER], -0.05, 0, OLD_PLANKS)


def door(parts: Site) -> None:
    parts.trim.panel((0, -0.16, 0.12), 1.1, 2.0, DOOR)
    for x in (-0.62, 0.62):
        parts.trim.beam((x, -0.1, 0), (x, -0.1, 2.15), 0.18, TIMBER, 0.26, ends=False)
    parts.trim.beam((-0.85, -0.1, 2.2), (0.85, -0.1, 2.2), 0.34, TIMBER, 0.2)
    parts.solid.box((0, -0.4, -0.4), (1.6, 0.8, 0.54), ASHLAR)


def wall_lantern(mesh: Mesh, x: float, z: float, watts: float = 240) -> None:
    mesh.beam((x, 0, z), (x, -0.95, z), 0.05, IRON, ends=False)
    mesh.beam((x, 0, z - 0.5), (x, -0.6, z), 0.04, IRON, ends=False)
    lamps.lantern(mesh, (x, -0.88, z), watts)


def facade(parts: Site, length: float, height: float, bays: str, framed: bool) -> None:
    """One storey's wall, a letter to a bay.

    `w` is a lit window, `W` one with shutters that lights the ground, `o` a dark one, `d` a door,
    `i` ivy, and `<`, `>` and `x` are braces. A framed wall has posts between its bays.
    """
    trim, bay = parts.trim, length / len(bays)
    for index, letter in enumerate(bays):
        with parts.at((-length / 2 + bay * (index + 0.5), 0, 0)):
            if letter in "wWo":
                window(trim, height - 1.45, letter != "o", letter == "W")
            if letter == "W":
                point_light(trim.world((0, -0.9, height - 1.1)), 60, FLAME_LIGHT)
            if letter == "d":
                door(parts)
            if letter == "i":
                trim.panel((0, -0.17, 0), bay * 1.2, height, looks.IVY)
            for lean in {"<": [-1], ">": [1], "x": [-1, 1]}.get(letter, []):
                _stud(trim, (-lean * bay / 2, 0), (lean * bay / 2, height), 0.15, 0.05 + lean / 99)
            if framed and index:
                _stud(trim, (-bay / 2, 0), (-bay / 2 + 0.04 * (index % 3 - 1), height), 0.18, 0.08)
    if framed:
        trim.beam((-length / 2, 0, -0.1), (-length / 2, 0, height), 0.28, TIMBER, ends=False)
        for z in (height - 0.08,) if "d" in bays else (0.04, height - 0.08):
            end = length / 2 + 0.13
            trim.beam((-end, 0, z), (end, 0, z), 0.2, TIMBER, 0.22, ends=False)


def gable_timbers(mesh: Mesh, span: float, rise: float) -> None:
    collar = min(rise * 0.45, 1.5)
    half = span / 2 * (1 - collar / rise)
    _stud(mesh, (-half, collar), (half, collar), 0.18, 0.08)
    _stud(mesh, (0, collar), (0, rise), 0.18, 0.07)
    for side in (-1, 1):
        _stud(mesh, (side * 0.62, 0), (side * 0.62, collar), 0.16, 0.07)


def _stud(
    mesh: Mesh, start: tuple[float, float], end: tuple[float, float], width: float, proud: float
) -> None:
    """A flat strip: its sides would double the triangles of a house, and hardly show."""
    a, b = (Vector((x, -proud, z)) for x, z in (start, end))
    side = (b - a).cross(Vector((0, -1, 0))).normalized() * width / 2
    across, along = width / TIMBER.metres[0], (b - a).length / TIMBER.metres[1]
    uvs = [(a.x + u, v) for u, v in ((0, 0), (across, 0), (across, along), (0, along))]
    mesh.face([a - side, a + side, b + side, b - side], TIMBER, uvs)


_SHUTTER = ((0, 0), (0.42, 0), (0.42, 1), (0, 1))
