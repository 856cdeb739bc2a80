"""The way in: a timbered gallery, and the stope where the miners struck a wall."""

import math

from mathutils import Vector

from kit import lamps, props
from kit.entities import entity
from kit.materials import DIRT, IRON, OLD_PLANKS, TIMBER
from kit.mesh import Point

from . import fittings, looks
from .site import NORTH, Site, Style

FLOOR = 1.0  # the stope's, and that of the corridor beyond


def _centre(y: float) -> Point:
    """The gallery's floor, which bends and dips."""
    eased = 0.5 - 0.5 * math.cos(math.pi * min(max((y - 3) / 15, 0), 1))
    return Vector((6 * eased - 0.14 * max(0, -y - 3) ** 2, y, FLOOR + 2 * (1 - eased)))


def _heading(y: float) -> float:
    along = _centre(y + 0.5) - _centre(y - 0.5)
    return math.degrees(math.atan2(-along.x, along.y))


def _timber_set(site: Site) -> None:
    sag = site.random.uniform(-0.08, 0.08)
    for side in (-1, 1):
        site.solid.beam((side * 1.55, 0, -0.2), (side * 1.35, 0, 2.6), 0.28, TIMBER, ends=False)
        site.trim.beam((side * 1.38, 0, 1.95), (side * 0.75, 0, 2.6), 0.16, TIMBER, ends=False)
    site.trim.beam((-1.9, 0, 2.68 + sag), (1.9, 0, 2.68 - sag), 0.32, TIMBER, ends=False)
    for x in (-0.8, -0.1, 0.7):
        site.trim.beam((x, -1, 2.9), (x + sag, 1, 2.88), 0.4, OLD_PLANKS, 0.06)


def _rails(site: Site) -> None:
    for y in range(-8, 27):
        with site.at(_centre(y), _heading(y) + site.random.uniform(-5, 5)):
            site.trim.box((0, 0, -0.05), (1.4, 0.22, 0.12), TIMBER)
    for side in (-0.45, 0.45):
        line = [_centre(y * 1.5) + Vector((side, 0, 0.11)) for y in range(-6, 18)]
        site.trim.tube(line, [0.05] * len(line), IRON, 3)


def _gallery(site: Site) -> None:
    site.tunnel([_centre(y * 1.5) for y in range(-6, 15)], 3.5, 3.3, DIRT)
    _rails(site)
    for index, y in enumerate((-4, -1, 2.5, 5.5, 8.5, 11.5, 14.5, 17.5)):
        with site.at(_centre(y), _heading(y)):
            _timber_set(site)
            if index in (2, 4, 6):
                lamps.lantern(site.solid, (0.85 if index == 4 else -0.85, -0.25, 2.65), 130)
            elif index % 2:
                site.put(fittings.web, (-1.25, 0.05, 2.5), size=0.9)
                site.put(fittings.rubble, (1.3, 1.2, 0), 90, count=4, material=looks.CAVE)
    site.put(fittings.roots, _centre(4) + Vector((0.6, 0, 3.3)), size=1.3)
    site.put(fittings.crystals, _centre(12.6) + Vector((1.5, 0, 0)), -90, size=0.6, watts=50)
    site.light(_centre(-6) + Vector((0, 0, 1.8)), 150)
    entity("start", "spawn", _centre(0) + Vector((0, 0, 0.02)))
    mouth = _centre(-2.8) + Vector((0, 0, 1.5))
    entity("to_village", "exit", mouth, 0, (2.2, 0.6, 1.6), level="village", spawn="from_dungeon")


def _scaffold(site: Site) -> None:
    for x in (-1.4, 1.4):
        for y in (-0.6, 0.6):
            site.solid.beam((x, y, 0), (x, y, 3.3), 0.18, TIMBER)
        site.trim.beam((x, -0.6, 0.4), (x, 0.6, 2.3), 0.1, TIMBER, ends=False)
    site.trim.box((0, 0, 2.4), (3.3, 1.5, 0.1), OLD_PLANKS, base=True)
    site.trim.beam((-1.6, -0.6, 3.2), (1.6, -0.6, 3.15), 0.1, TIMBER)
    for x in (0.4, 0.9):
        site.trim.beam((x, -1.4, 0), (x, -0.75, 2.9), 0.07, TIMBER)
    for rung in range(1, 7):
        y, z = -1.4 + rung * 0.09, rung * 0.4
        site.trim.beam((0.4, y, z), (0.9, y, z), 0.05, TIMBER, ends=False)
    lamps.lantern(site.solid, (-0.8, -0.8, 2.4), 150)


def _tub(site: Site) -> None:
    """An ore tub, left full."""
    site.solid.box((0, 0, 0.25), (0.85, 1.3, 0.75), OLD_PLANKS, taper=1.25, base=True)
    site.trim.box((0, 0, 0.9), (1.1, 1.66, 0.12), IRON, base=True)
    site.put(fittings.rubble, (0, 0, 1), 90, spread=0.5, count=7, material=looks.CAVE)
    site.put(fittings.crystals, (0, 0.1, 1.15), size=0.45, watts=25)
    for x, y in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
        with site.at((x * 0.44, y * 0.42, 0.24), roll=90 * x):
            site.trim.lathe((0, 0, 0), [(0.25, 0), (0.25, 0.08), (0, 0.1)], IRON, 6, False)


def _breach(site: Site) -> None:
    """The old wall, and the hole that was broken through it."""
    site.masonry((6, 34, -1), (18, 6, 11), looks.BLOCKS)
    right = [(1.0, 0), (1.0, 0.7), (1.35, 0.7), (1.35, 1.7), (1.0, 1.7), (1.0, 2.35), (0.5, 2.35)]
    left = [(0.5, 3), (-0.4, 3), (-0.4, 2.65), (-0.9, 2.65), (-0.9, 2), (-1.3, 2), (-1.3, 0.35)]
    hole = [*right, *left, (-0.95, 0.35), (-0.95, 0)]
    site.dig((6, 30, FLOOR), (6, 33, FLOOR), hole, Style(DIRT, looks.SANDY, looks.SANDY))
    site.put(fittings.cornice, (6, 31, FLOOR + 3.5), length=12)
    site.put(fittings.torch, (8.2, 31, FLOOR + 2), NORTH)
    site.put(fittings.slime, (3.4, 31, FLOOR + 3.4), size=2.8)
    for x in (4, 8):
        site.put(fittings.rubble, (x, 30.2, FLOOR), count=7)


def _stope(site: Site) -> None:
    profile = ((0.92, 0), (1, 1.6), (0.97, 3.2), (0.8, 4.8), (0.45, 6))
    site.cavern((6, 26.5, FLOOR), (7.5, 7.5), profile, DIRT)
    _breach(site)
    with site.at((6, 26.5, FLOOR)):
        site.put(_scaffold, (-4, 1.8, 0), 50)
        site.put(_tub, (2.5, 1.2, 0), -35)
        site.put(fittings.crystals, (5.6, 1.6, 0), -70, size=1.5, watts=200)
        site.put(fittings.crystals, (-5.4, -1.4, 0), 100, watts=120)
        site.put(fittings.crystals, (4.6, -3.6, 0), -120, size=0.7)
        site.put(fittings.rubble, (4.8, 0.6, 0), 80, material=looks.CAVE)
        for x, y, length in ((2, 2, -2), (-2, 0.5, -1.6), (3, -1, -1.4), (-0.5, 2.6, -1.2)):
            site.put(fittings.dripstone, (x, y, 5.9), length=length)
        site.put(fittings.dripstone, (-2.8, -2.6, 0), length=2)
        site.put(fittings.dripstone, (-2.8, -2.6, 5.2), length=-2.2)
        with site.at((2.9, -2.6, 0), 20):
            props.crate(site.solid)
            with site.at((0.1, 0.78, 0)):
                props.barrel(site.solid)


def build(site: Site) -> None:
    _gallery(site)
    _stope(site)
