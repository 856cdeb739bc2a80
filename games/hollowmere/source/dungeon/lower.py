"""The lower floor, north to south: the ossuary, the gate's lobby, the cells and the gaol."""

from kit import lamps
from kit.entities import entity
from kit.materials import COBBLES, DIRT, FLAGSTONES, IRON, RUBBLE
from kit.palette import FLAME_LIGHT

from . import fittings, furniture, looks, mechanisms
from .fittings import chain, rib, surround, torch
from .looks import DRESSED, SKULLS
from .mechanisms import DOORWAY, door
from .site import COLD, EAST, LOWER, NORTH, PALE, SOUTH, WEST, Site, Style, barrel, flat, pointed
from .upper import PLAIN

LOW_ARCH = barrel(2.2, 3)
GATEWAY = pointed(3, 4.2)
GAOL = Style(COBBLES, RUBBLE, looks.RED_BRICK)


def _bone_shelf(site: Site, lit: bool) -> None:
    site.dig((0, -0.2, 0.7), (0, 0.7, 0.7), barrel(1.7, 1.2, steps=4), Style(*[looks.SANDY] * 3))
    site.trim.box((0, 0, 0.58), (1.9, 0.2, 0.13), DRESSED, base=True)
    site.put(fittings.heap, (0.3, 0.45, 0.7), radius=0.5, height=0.5, material=SKULLS)
    if lit:
        site.put(fittings.candles, (-0.35, 0.15, 0.7), watts=60)


def _hoard(site: Site) -> None:
    """The room behind the secret wall, which stands at the origin."""
    gilded = Style(looks.CHEQUER, looks.BLUE_BRICK, looks.BLUE_BRICK)
    site.dig((0, -0.3, 0), (0, 3, 0), flat(1.6, 2.4), PLAIN)
    mechanisms.secret_wall(site, 1.6, 2.4, SKULLS)
    site.put(fittings.bones, (0.2, -0.4, 0), 30)
    site.put(fittings.candles, (-1.1, -0.3, 0), watts=25)
    site.dome((0, 4.6, 0), [(2.4, 0), (2.4, 2.7), (1.6, 3.7), (0.4, 4.1)], gilded)
    site.light((0, 4.8, 2.6), 60)
    site.put(furniture.chest, (0, 6.65, 0))
    site.put(fittings.banner, (0, 7, 2.6), length=1.8)
    for side in (-1, 1):
        site.put(fittings.heap, (side * 1.3, 5.8, 0), radius=0.8, height=0.4, material=looks.COINS)
        site.put(torch, (side * 2.4, 4.6, 1.6), -90 * side, watts=70)


def _pyre(site: Site) -> None:
    """A bowl of fire on a drum of skulls, low enough to show the way on."""
    site.solid.lathe((0, 0, 0), [(0.75, 0), (0.6, 0.75)], SKULLS, 8)
    site.film.lathe((0, 0, 0.75), [(0.6, 0), (0.72, 0.16), (0, 0.08)], IRON, 8, smooth=False)
    site.unseen.lathe((0, 0, 0.75), [(0.6, 0), (0, 1.6)], IRON, 8)
    lamps.flame(site.world((0, 0, 0.8)), 0.85)
    site.light((0, 0, 1.9), 260, FLAME_LIGHT, flicker=0.3)


def _ossuary(site: Site) -> None:
    section = barrel(6, 4.6, 2, 8)
    site.dig((0, -7, 0), (0, 7, 0), section, Style(DIRT, SKULLS, looks.SANDY))
    site.dig((0, -10, 0), (0, 12, 0), LOW_ARCH, Style(DIRT, looks.SANDY, looks.SANDY))
    for y, wall in ((7.0, NORTH), (11, SOUTH), (-7, SOUTH), (-9, NORTH)):
        site.put(surround, (0, y, 0), wall, section=LOW_ARCH)
    for y in (-4.5, -1.7, 1.7, 4.5):
        site.put(rib, (0, y, 0), section=section, band=0.3)
    for index, y in enumerate((-5.8, -3.1, 3.1, 5.8)):
        site.put(_bone_shelf, (3, y, 0), EAST, lit=index % 2 == 0)
        site.put(_bone_shelf, (-3, y, 0), WEST, lit=index % 2 == 1)
        site.put(fittings.bones, ((-1) ** index * 1.5, y, 0), index * 70)
    _pyre(site)
    for x, y in ((-2.3, 6.3), (2.3, -6.3)):
        site.put(fittings.heap, (x, y, 0), radius=1, height=0.6, material=SKULLS)
    for y in (-5, 5):
        site.light((0, y, 2.8), 90)
    site.put(fittings.web, (-2.7, 4.5, 3.2), size=1.5)
    for y in (-8, 9):
        site.put(torch, (1.1, y, 1.4), EAST, watts=110)
    site.put(_hoard, (3, 0, 0), EAST)


def _lobby(site: Site) -> None:
    style = Style(FLAGSTONES, looks.BLOCKS, looks.GREY_BRICK)
    site.dig((0, -4, 0), (0, 4, 0), barrel(6.4, 6.6), style)
    site.dig((-4, 0, 0), (4, 0, 0), barrel(6.4, 6.6), style)
    for x, y in ((-1.0, -1), (-1, 1), (1, -1), (1, 1)):
        site.put(fittings.column, (x * 3.25, y * 3.25, 0), height=3.4)
    with site.at((4, 0, 0), EAST):
        site.dig((0, -1, 0), (0, 2, 0), GATEWAY, style)
        surround(site, GATEWAY, band=0.45)
        gate = {"name": "crypt_gate", "refusal": "Its chain runs south, over the door."}
        site.put(mechanisms.portcullis, (0, 0.4, 0), 0, width=3, height=4.2, **gate)
        site.light((0, 2.6, 2.4), 330)
        for x in (-2.4, 2.4):
            site.put(fittings.slime, (x, 0, 4.4), size=2.6)
    # The gate's chain leads the eye to the cells, and so to the lever.
    chain(site, (3.9, 0, 4.9), (0, -4, 4), 0.22)
    with site.at((-4, 0, 0), WEST):
        site.put(fittings.cornice, (0, 0, 3.2), length=6.4)
        site.put(furniture.tomb, (0, -0.46, 0))
        site.put(fittings.banner, (0, -0.1, 5.6), length=3.6)
        site.put(fittings.candles, (0.7, -0.46, 1.4), watts=70)
    site.dig((0, -3, 0), (0, -7, 0), DOORWAY, PLAIN)
    site.put(door, (0, -4, 0), SOUTH, name="cells_door", key="iron_key", use_up_key=True)
    for x in (-1.7, 1.7):
        site.put(torch, (x, -4, 1.8), SOUTH, watts=95)
    site.put(fittings.carpet, (-2.9, 0, 0), EAST, width=2, length=6.6)
    site.put(fittings.roots, (-0.8, -1.2, 6.4), size=3)
    site.put(fittings.rubble, (-2.3, -2.4, 0), 40, count=5)
    site.put(fittings.bones, (2.7, 1.6, 0), 70)


def _cell(site: Site, barred: bool) -> None:
    mouth = barrel(2.4, 2.7, 0.6, 4)
    site.dig((0, -0.5, 0), (0, 3, 0), mouth, Style(DIRT, looks.MOSSY, looks.GREY_BRICK))
    site.put(fittings.heap, (-0.5, 2.2, 0), radius=0.9, height=0.22, material=looks.STRAW)
    site.put(fittings.bones, (0.4, 1.3, 0), site.random.uniform(0, 360))
    for x in (0.2, 0.8):
        chain(site, (x, 2.93, 2.1), (x, 2.9, 1.1), 0.11)
    site.light((0, 1.5, 1.3), 60, COLD if barred else FLAME_LIGHT)
    # An open cell keeps one panel of its bars.
    width = 2.4 if barred else 0.9
    with site.at((width / 2 - 1.2, 0.15, 0)):
        mechanisms.bars(site.trim, width, 2.7)
        site.unseen.box((0, 0, 0), (width, 0.1, 2.7), IRON)


def _cells(site: Site) -> None:
    section = barrel(3, 3.9, 1)
    site.dig((0, -6, 0), (0, 6, 0), section, GAOL)
    site.dig((0, -9, 0), (0, -5, 0), LOW_ARCH, GAOL)
    site.put(surround, (0, 6, 0), NORTH, section=DOORWAY)
    site.put(surround, (0, -6, 0), SOUTH, section=LOW_ARCH, band=0.25)
    for y in (-4, 0, 4):
        site.put(_cell, (1.5, y, 0), EAST, barred=y != 0)
        site.put(_cell, (-1.5, y, 0), WEST, barred=y != -4)
    for y, side in ((-2, 1), (2, -1)):
        site.put(rib, (0, y, 0), section=section, band=0.15, depth=0.7)
        site.put(torch, (side * 1.35, y, 1.8), -90 * side, watts=100)
    site.light((0, -7.4, 2), 35)
    site.light((0, 5, 2.4), 45)
    chain(site, (0, 6, 3.5), (0, -6, 3.5), 0.22)


def _gaol(site: Site) -> None:
    section = barrel(10, 5.6, 2, 8)
    site.dig((0, -4.5, 0), (0, 4.5, 0), section, GAOL)
    site.put(surround, (0, 4.5, 0), NORTH, section=LOW_ARCH)
    for y in (-3.4, 2):
        site.put(rib, (0, y, 0), section=section, band=0.3, depth=0.5)
    with site.at((0, -4.5, 0), SOUTH):
        recess = pointed(3, 4.7)
        site.dig((0, -0.5, 0), (0, 0.3, 0), recess, Style(COBBLES, looks.SANDY, DRESSED))
        surround(site, recess)
        site.solid.box((0, -0.35, 0), (1.1, 1.3, 0.7), DRESSED)
        site.light((0, -1.3, 1.9), 150, PALE)
        site.put(fittings.daylight, (0, -1.1, 5.45), radius=0.5, drop=5.4)
        lever = site.world((0, -0.55, 0.7))
        gates = "crypt_gate,stair_gate"
        entity("lever", "prop", lever, site.yaw, model="lever", script="lever", opens=gates)
        site.put(furniture.wheel, (0, 0, 2.8), radius=1)
        chain(site, (0, 0.05, 0.7), (0, 0.05, 2), 0.22)
        chain(site, (0, 0, 3.8), (0, -9, 3.7), 0.22)
        for side in (-1, 1):
            site.put(fittings.bones, (side * 3.7, -0.6, 0), side * 50)
            for x in (3.3, 4.1):
                chain(site, (side * x, -0.08, 2.9), (side * x, -0.1, 1.3), 0.14)
    site.put(furniture.cage, (2.6, -1, 5.3), drop=1.7)
    site.put(furniture.cage, (-2.4, -0.4, 5.3), drop=1.3)
    site.put(furniture.table, (4.5, -1, 0), 90)
    site.put(fittings.candles, (4.5, -1.4, 0.81), EAST, watts=90)
    site.put(furniture.spear_rack, (3.2, 4.5, 0), NORTH)
    site.put(fittings.bones, (2.4, 0.2, 0))
    site.light((2.6, -0.2, 3), 45, FLAME_LIGHT)  # these pick out the cages
    site.light((-2.4, 0.4, 3.3), 45, FLAME_LIGHT)
    site.put(furniture.barrel, (-4.6, 4.1, 0))
    site.put(fittings.slime, (-5, 3.2, 3.5), WEST)
    site.put(fittings.brazier, (-2.6, -3.6, 0), watts=260)
    site.put(furniture.pillory, (-3.6, 2.7, 0), 40)
    site.put(fittings.heap, (3.6, -3.3, 0), radius=1.1, height=0.3, material=looks.STRAW)
    site.put(torch, (1.9, 4.5, 1.8), NORTH, watts=80)


def build(site: Site) -> None:
    for room, y in ((_ossuary, 49), (_lobby, 36), (_cells, 23.5), (_gaol, 10.5)):
        site.put(room, (47, y, LOWER))
