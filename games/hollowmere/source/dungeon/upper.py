"""The upper floor: a ribbed corridor, the pillared hall, the guardroom and the stair down."""

from kit import lamps
from kit.materials import DIRT, FLAGSTONES, OLD_PLANKS, PLANKS, RUBBLE, TIMBER
from kit.palette import FLAME_LIGHT

from . import fittings, furniture, looks, statues
from .fittings import rib, surround, torch
from .looks import BLOCKS, DRESSED
from .mechanisms import DOORWAY, door, portcullis
from .mine import FLOOR
from .site import EAST, LOWER, NORTH, PALE, SOUTH, WEST, Site, Style, barrel, flat, pointed

PLAIN = Style(FLAGSTONES, BLOCKS, looks.GREY_BRICK)
HALL = Style(looks.CHEQUER, BLOCKS, looks.GREY_BRICK)
ARCHWAY = pointed(2.4, 3.8)


def _niche(site: Site) -> None:
    section = pointed(1.1, 1.7, 2)
    site.dig((0, -0.1, 0.8), (0, 0.6, 0.8), section, Style(DRESSED, looks.RED_BRICK, DRESSED))
    urn = [(0.14, 0), (0.27, 0.4), (0.11, 0.62), (0.18, 0.72), (0, 0.68)]
    site.trim.lathe((0, 0.3, 0.8), urn, looks.GOLD, 6)


def _cave_in(site: Site) -> None:
    """It closes a passage that leads off along +Y."""
    site.solid.face([(-2, 0, 0), (2, 0, 0), (2, 2.6, 3.8), (-2, 2.6, 3.8)], DIRT)
    fittings.rubble(site, 1.3, 8)
    for up in (0.5, 1.3, 2.1):
        with site.at((0, up * 0.68, up), pitch=55):
            fittings.rubble(site, 1.4, 7)
    site.trim.beam((-1.2, -0.2, 0), (0.9, 1.4, 3.2), 0.26, TIMBER)
    site.put(fittings.roots, (0.3, 0.2, 4.2), size=2.4)
    site.light((0, -0.8, 2), 110, PALE)


def _corridor(site: Site) -> None:
    section = pointed(3.2, 4.4)
    with site.at((0, 34, FLOOR)):
        site.dig((-1, 0, 0), (19, 0, 0), section, Style(FLAGSTONES, BLOCKS, looks.RED_BRICK))
        site.put(_cave_in, (1.6, 0, 0), WEST)
        for x in (3.6, 8.4, 11.4, 14.4, 17.4):
            site.put(rib, (x, 0, 0), EAST, section=section)
        with site.at((6, 1.6, 0), NORTH):
            alcove = pointed(1.8, 3.2)
            site.dig((0, -1, 0), (0, 1.1, 0), alcove, PLAIN)
            surround(site, alcove)
            site.solid.box((0, 0.55, 0), (1.8, 1.1, 0.4), DRESSED)
            site.put(statues.sentinel, (0, 0.65, 0.4), scale=1.25)
            site.light((0.4, -1.3, 2.2), 70, PALE)
            site.put(fittings.candles, (-0.55, 0.15, 0.4), watts=25)
        for x, side in ((9.9, 1), (12.9, -1), (15.9, 1), (9.9, -1)):
            site.put(_niche, (x, 1.6 * side, 0), NORTH if side > 0 else SOUTH)
        site.put(torch, (12.9, 1.6, 1.7), NORTH, watts=120)
        site.put(torch, (19, -1.3, 1.9), EAST, watts=100)
        site.put(fittings.roots, (10, 0.3, 4.2), size=1.8)
        site.put(fittings.web, (14.4, 1.35, 2.9), -90, size=1.1)
        site.dig((18, 0, 0), (22, 0, 0), DOORWAY, PLAIN)
        site.put(door, (19, 0, 0), EAST, name="hall_door")


def _arcades(site: Site) -> None:
    """A tall nave and two aisles along X, crossed by five bays."""
    nave, spring = pointed(5.2, 10), 3.8
    site.dig((-9.6, 0, 0), (9.6, 0, 0), nave, HALL)
    for x in range(-8, 9, 4):
        site.dig((x, -6.4, 0), (x, 6.4, 0), pointed(3.2, 5.95), HALL)
    for side, wall in ((1, NORTH), (-1, SOUTH)):
        site.dig((-9.6, 4.7 * side, 0), (9.6, 4.7 * side, 0), pointed(2.6, 5.55), HALL)
        site.put(fittings.cornice, (0, 2.6 * side, 6.1), wall, length=19.2, depth=0.2)
        for x in range(-6, 7, 4):
            site.dig((x - 1, 3 * side, 0), (x + 1, 3 * side, 0), flat(1.4, spring), HALL)
            site.put(fittings.column, (x, 3 * side, 0), height=spring)
            site.put(fittings.banner, (x, 2.45 * side, 6), wall, length=2.5)
    for x in range(-6, 7, 4):
        site.put(rib, (x, 0, 6.4), EAST, section=pointed(5.2, 3.6), band=0.3, depth=0.5)


def _hall(site: Site) -> None:
    _arcades(site)
    for step in range(5):
        reach = 1.2 + 0.35 * step
        site.solid.box((reach / 2 - 9.6, 0, 0), (reach, reach * 2, FLOOR - 0.2 * step), DRESSED)
    site.put(surround, (-9.6, 0, FLOOR), WEST, section=DOORWAY)
    site.put(torch, (-9.6, 1.7, FLOOR + 1.8), WEST, watts=110)
    site.put(fittings.carpet, (-6.8, 0, 0), EAST, width=2, length=15)
    with site.at((9.6, 0, 0), EAST):
        apse = pointed(4, 8.4)
        site.dig((0, -1, 0), (0, 1.8, 0), apse, Style(DRESSED, looks.BLUE_BRICK, DRESSED))
        surround(site, apse)
        site.solid.box((0, 0.5, 0), (4, 2.6, 1), looks.TOMB)
        site.put(statues.sentinel, (0, 0.7, 1), scale=3.3)
        site.light((0.6, -2.4, 4.6), 430, PALE)
    for side in (-1, 1):
        site.put(fittings.brazier, (7.2, 1.7 * side, 0), watts=300)
        site.light((-7, 4.8 * side, 3), 130)
        site.light((7.5, 4.8 * side, 3), 50)
        site.put(fittings.rubble, (-8 * side, 5.4 * side, 0))
        site.put(fittings.slime, (4, 6.4 * side, 4.2), NORTH if side > 0 else SOUTH, size=3)
    site.put(furniture.chandelier, (-3, 0, 10), drop=4.6, watts=300)
    with site.at((0, 6.4, 0), NORTH):
        surround(site, ARCHWAY, band=0.3)
        for x in (-2, 2):
            site.put(torch, (x, -0.4, 2), watts=110)
    site.dig((0, -6, 0), (0, -9, 0), DOORWAY, PLAIN)
    site.put(door, (0, -6.4, 0), SOUTH, name="guardroom_door")
    site.put(torch, (2, -6, 2), SOUTH, watts=110)


def _hearth(site: Site) -> None:
    site.dig((0, -0.5, 0), (0, 0.9, 0), barrel(1.8, 1.5, 0.5, 4), Style(*[looks.RED_BRICK] * 3))
    surround(site, barrel(1.8, 1.5, 0.5, 4))
    site.trim.box((0, 0, 1.9), (2.7, 1, 1.6), looks.RED_BRICK, taper=0.6, base=True)
    site.trim.beam((-1.45, -0.45, 1.9), (1.45, -0.45, 1.9), 0.2, TIMBER)
    for x in (-0.3, 0.3):
        site.trim.beam((x * 2, 0.2, 0.08), (-x, 0.6, 0.22), 0.16, TIMBER)
        lamps.flame(site.world((x * 0.7, 0.35, 0.1)), 0.9)
    site.emitter("flame", (0, 0.4, 0.3), (0.4, 0.1, 0.1))
    site.light((0, -0.5, 0.9), 260, FLAME_LIGHT, flicker=0.4)
    site.sound("fire", (0, 0, 0.5), range=9)


def _guardroom(site: Site) -> None:
    site.dig((0, -3.6, 0), (0, 3.6, 0), flat(9, 3.5), Style(PLANKS, RUBBLE, OLD_PLANKS))
    for y in (-2.4, 0, 2.4):
        site.trim.beam((-4.5, y, 3.33), (4.5, y, 3.33), 0.32, TIMBER, ends=False)
        for side in (-1, 1) if y else (-1,):
            site.trim.beam((side * 4.4, y, 0), (side * 4.4, y, 3.2), 0.28, TIMBER, ends=False)
            site.trim.beam((side * 4.4, y, 2.2), (side * 3.3, y, 3.2), 0.2, TIMBER, ends=False)
    site.put(_hearth, (4.5, 0, 0), EAST)
    site.put(surround, (0, 3.6, 0), NORTH, section=DOORWAY)
    site.put(furniture.table, (-2.2, -0.3, 0), 84)
    site.put(fittings.candles, (-2.2, -0.6, 0.81), watts=70)
    site.put(furniture.spear_rack, (3.2, -3.6, 0), SOUTH)
    site.put(fittings.banner, (-2.6, -3.6, 3), SOUTH, length=2)
    site.put(torch, (1.9, -3.6, 1.9), SOUTH, watts=60)
    site.put(fittings.carpet, (0.6, -2, 0), 8, width=2.2, length=3.6)
    site.light((-1, 1.5, 2.2), 70)
    site.put(fittings.banner, (-4.5, 1.2, 3), WEST, length=2.2)
    site.put(furniture.cot, (-3.4, 3.1, 0))
    site.put(torch, (-1.8, 3.6, 1.9), NORTH, watts=80)
    for x, y in ((-4.1, -3.2), (-3.35, -3.2), (4.1, 3.2)):
        site.put(furniture.barrel, (x, y, 0))


def _flight(site: Site) -> None:
    """Half of the way to the lower floor, climbing along +Y from a landing."""
    section, run, rise = barrel(2.4, 3.3), 6.4, -LOWER / 2
    site.dig((0, 0, 0), (0, run, rise), section, Style(DRESSED, BLOCKS, looks.RED_BRICK))
    fittings.steps(site, 2.4, run, rise)
    for along in (0.25, 0.75):
        # Oversized and sunk, so that the sloping vault and steps leave no gap round it.
        site.put(rib, (0, run * along, rise * along - 0.2), section=barrel(2.8, 3.75), band=0.36)
    site.put(torch, (1.2, run / 2, rise / 2 + 1.8), EAST, watts=80)


def _stair(site: Site) -> None:
    section, half_way = barrel(2.4, 3.3), LOWER / 2
    site.dig((31, 16.9, 0), (31, 19, 0), section, PLAIN)
    site.put(surround, (31, 18, 0), SOUTH, section=section, band=0.25)
    gate = {"name": "stair_gate", "refusal": "It is worked from somewhere below."}
    site.put(portcullis, (31, 17.6, 0), 0, width=2.4, height=3.3, **gate)
    site.put(_flight, (31, 10.5, half_way))
    site.dig((31, 7.5, half_way), (31, 10.5, half_way), flat(3, 4.2), PLAIN)
    site.put(_niche, (31, 7.5, half_way), SOUTH)
    site.put(_niche, (29.5, 9, half_way), WEST)
    site.light((31, 9, half_way + 2.4), 110)
    site.put(torch, (40.2, 10.2, LOWER + 1.5), NORTH, watts=60)
    site.put(_flight, (38.9, 9, LOWER), 90)
    site.dig((38.9, 9, LOWER), (43, 9, LOWER), section, PLAIN)
    site.put(surround, (42, 9, LOWER), WEST, section=section, band=0.25)


def build(site: Site) -> None:
    _corridor(site)
    site.put(_hall, (31, 34, 0))
    site.put(_guardroom, (31, 21.6, 0))
    _stair(site)
    site.sound("drips", (4, 30, 3), range=16, volume=0.7)
