"""North of the hall: the chasm and its bridge, the shrine beyond, and the lift's well."""

import math

from kit.materials import DIRT, FLAGSTONES, IRON, TIMBER
from kit.mesh import circle
from kit.palette import FLAME_LIGHT

from . import fittings, furniture, looks, mechanisms, statues
from .fittings import chain, surround, torch
from .looks import BLOCKS, DRESSED
from .site import EAST, LOWER, NORTH, PALE, SOUTH, WEST, Site, Style, barrel, pointed
from .upper import ARCHWAY, PLAIN

SPAN = 12


def _bridge(site: Site) -> None:
    """A humped arch along Y. Its parapets are low, for the view; unseen walls carry them up."""
    stations = [SPAN * (i / 8 - 0.5) for i in range(9)]
    deck = [(y, 0.55 * math.cos(math.pi * y / SPAN)) for y in stations]
    soffit = [(y, -4.4 + 4.2 * math.sqrt(1 - (2 * y / SPAN) ** 2)) for y in stations]
    with site.at(yaw=90):
        for i in range(8):
            (y, z), (v, w) = deck[i : i + 2]
            site.solid.slab([soffit[i], soffit[i + 1], (v, w), (y, z)], -1.45, 1.45, BLOCKS)
    for side in (-1.33, 1.33):
        for (y, z), (v, w) in zip(deck, deck[1:]):
            site.trim.beam((side, y, z + 0.1), (side, v, w + 0.1), 0.3, DRESSED, ends=False)
        site.unseen.box((side, 0, 0), (0.25, SPAN, 3), BLOCKS)
        for y, z in deck[::2]:
            site.trim.box((side, y, z), (0.3, 0.3, 1.05), DRESSED, taper=0.75)
        for (y, z), (v, w), (far, top) in zip(deck[::2], deck[1::2], deck[2::2]):
            chain(site, (side, y, z + 0.92), (side, v, w + 0.6), 0.11)
            chain(site, (side, v, w + 0.6), (side, far, top + 0.92), 0.11)


def _gatehouse(site: Site) -> None:
    """A tower set in the chasm's side, with its face at the origin."""
    site.masonry((0, 2.5, LOWER - 1), (6, 5, 20), looks.MOSSY)
    site.dig((0, -0.5, 0), (0, 5, 0), ARCHWAY, PLAIN)
    surround(site, ARCHWAY, band=0.45)
    site.light((0, 2, 2.6), 45)
    site.put(fittings.cornice, (0, 0, 4.7), length=6, depth=0.3)
    for x in (-2.2, 2.2):
        site.put(torch, (x, 0, 2), watts=260)
        site.trim.box((x * 1.3, 0, LOWER - 0.4), (0.9, 1, 13), DRESSED, taper=0.6)


def _culvert(site: Site) -> None:
    """A broken aqueduct, which pours into the chasm from the origin."""
    mouth = barrel(2.4, 2)
    site.masonry((0, 2, -2.5), (4.4, 4, 10), looks.MOSSY)
    site.dig((0, -0.5, 0), (0, 3, 0), mouth, PLAIN)
    surround(site, mouth)
    with site.at((0, 0, -0.05), pitch=180):
        site.trim.box((0, 0, 0), (3.2, 1, 0.7), DRESSED, taper=0.6, base=True)
    site.put(fittings.cascade, (0, -0.2, 0.1), width=2.6, drop=3.2 - LOWER, throw=2.8)


def _ledge(site: Site, size: float) -> None:
    fittings.outcrop(site, size)
    site.put(fittings.crystals, (0, -size * 0.3, 0), size=size * 0.55, watts=size * 55)


def _chasm(site: Site) -> None:
    bed = LOWER - 0.3
    walls = [(0.74, 0), (0.78, 2), (0.8, 4), (0.9, 6), (0.96, 8), (1, 10), (0.95, 12)]
    site.cavern((0, 0, bed), (10.5, 7.6), [*walls, (0.8, 14), (0.5, 16)], looks.BED)
    site.put(fittings.water, (0, 0, LOWER - 0.1), length=19, width=13)
    _bridge(site)
    site.put(_gatehouse, (0, SPAN / 2, 0), NORTH)
    site.put(_gatehouse, (0, -SPAN / 2, 0), SOUTH)
    site.put(_culvert, (-8.6, 0.5, 3), WEST)
    site.sound("river", (-6, 1, -3), range=22)
    site.emitter("mist", (0, 0, LOWER + 1), (7, 4, 0.8), rate=2, size=2)
    site.light((-6, -1, 1.5), 330)
    site.light((0, 0, -4.5), 260)
    ledges = ((9.2, 1, -0.5, 2.6), (6.2, 5.6, 1.5, 2), (-5.8, 5.4, -1, 2.2), (6.6, -4.6, -2, 2.2))
    for x, y, z, size in ledges:
        site.put(_ledge, (x, y, z), math.degrees(math.atan2(-x, y)), size=size)
    site.put(fittings.crystals, (-4.6, -3.2, bed), 150, size=1.8, watts=420)
    site.put(fittings.crystals, (5, 3, bed), -40, size=2.2, watts=420)
    for x, y, length in ((-4, 2, -4), (4, 1.5, -4.6), (5.5, -1.5, -3), (-3, -2, -3), (2, 3, -2.4)):
        site.put(fittings.dripstone, (x, y, 7.4), length=length)
    site.put(fittings.dripstone, (3.6, -2, bed), length=4)
    site.put(furniture.cage, (4.2, 3, 7.5), drop=5)
    site.put(fittings.crystals, (11.2, -0.35, LOWER), size=0.5, watts=40)
    crack = [(6, 0, bed), (8, 0, bed), (9.6, -0.4, bed), (11.2, -1, LOWER), (13, -1, LOWER)]
    site.tunnel([*crack, (14.4, -1, LOWER)], 1.9, 2.7, DIRT)


def _shrine(site: Site) -> None:
    dome = [(5, 0), (5, 4.6), (4.4, 6.2), (3, 7.5), (0.9, 8.2), (0.9, 9.5)]
    site.dome((0, 0, 0), dome, Style(looks.CHEQUER, looks.SANDY, looks.BLUE_BRICK))
    for side in range(8):
        with site.at(yaw=45 * side):
            site.put(fittings.cornice, (0, 5, 4.3), length=4.15, depth=0.25)
            if side % 2:
                lining = Style(DRESSED, looks.RED_BRICK, looks.RED_BRICK)
                site.dig((0, 4.5, 0.9), (0, 5.6, 0.9), pointed(1.7, 2.6, 2), lining)
                site.put(fittings.candles, (0, 5.15, 0.9), watts=55)
                site.film.panel((0, 5.57, 1.3), 0.8, 1.8, looks.BANNER)
            elif side < 4:
                site.put(fittings.banner, (0, 5, 4), length=3)
            else:
                site.put(surround, (0, 5, 0), section=ARCHWAY, band=0.3)
        with site.at(yaw=45 * side + 22.5):
            site.trim.lathe((0, 5.3, 0), [(0.36, 0), (0.3, 4.3)], looks.FLUTED, 6)
            groin = [(0, r * 1.07, z) for r, z in dome[1:5]]
            site.trim.tube(groin, [0.24] * 4, DRESSED, 4)
    basin = [(1.9, 0), (1.9, 0.3), (1.65, 0.3), (1.6, 0.1), (0.75, 0.1), (0.6, 0.9), (0, 0.9)]
    site.solid.lathe((0, 0, 0), basin, DRESSED, 8, smooth=False)
    site.put(statues.water_bearer, (0, 0.05, 0.9), scale=1.7)
    site.put(fittings.daylight, (0, 0, 9), radius=0.95, drop=8.8)
    site.light((0.5, -2.4, 4.4), 400, PALE)
    site.emitter("mist", (0, 0, 0.4), (1.5, 1.5, 0.2), rate=0.5)


def _stopped_drain(site: Site) -> None:
    """An arch that roots and crystals have choked, which closes the view from the ossuary."""
    mouth = pointed(2.4, 4, 3)
    lining = Style(DRESSED, looks.GREY_BRICK, looks.GREY_BRICK)
    site.dig((0, -0.5, 0.9), (0, 1.6, 0.9), mouth, lining)
    site.put(surround, (0, 0, 0.9), section=mouth, band=0.3)
    site.unseen.panel((0, 0, 0.9), 2.4, 4, IRON)
    site.film.panel((0, 0.5, 2.6), 2.2, 2.2, looks.ROOTS)
    site.put(fittings.crystals, (0, 0.7, 0.9), size=1.7, watts=200)
    site.put(torch, (1.85, 0, 2.1), watts=170)


def _lift_well(site: Site) -> None:
    """The origin is on the lower floor; the shrine's passage comes in high on the west wall."""
    top, section = -LOWER, pointed(10, 16.5, 4)
    site.dig((-5, 0, 0), (5, 0, 0), section, Style(FLAGSTONES, looks.MOSSY, looks.GREY_BRICK))
    site.dig((-12, 0, top), (-4, 0, top), ARCHWAY, PLAIN)
    site.put(torch, (-7, 1.2, top + 1.8), NORTH, watts=90)
    site.put(surround, (-5, 0, top), WEST, section=ARCHWAY)
    site.put(mechanisms.lift, (-3.46, 0, top + 0.02), width=3, drop=top)
    gate = {"name": "lift_gate", "script": "lift_gate", "seconds": 0.4, "sound": "lever"}
    site.put(mechanisms.portcullis, (-5.25, 0, top), EAST, width=2.4, height=3.8, **gate)
    for x in (-2, 3):
        site.put(fittings.rib, (x, 0, 0), EAST, section=section, band=0.35, depth=0.7)
        site.trim.beam((x, -5, top + 3.6), (x, 5, top + 3.6), 0.45, TIMBER, ends=False)
    site.put(furniture.wheel, (4.5, 0.8, top + 1), EAST, radius=2.6)
    site.put(furniture.wheel, (4.5, -3, top - 0.9), EAST, radius=1.4)
    site.put(furniture.wheel, (4.5, 1.2, 2.4), EAST, radius=1.7)
    for y in (-0.9, 3):
        chain(site, (4.2, y, 2.4), (4.2, y, top + 1), 0.25)
    for y, length in ((-2.8, 6), (2.8, 8)):
        chain(site, (-2, y, top + 3.5), (-2, y, top + 3.5 - length), 0.22)
        site.trim.box((-2, y, top + 2.5 - length), (0.7, 0.7, 1), IRON, taper=0.6, base=True)
    for wall, y in ((NORTH, 5), (SOUTH, -5)):
        site.put(fittings.cornice, (0, y, top - 1), wall, length=10)
        site.put(fittings.slime, (1, y, top - 1.1), wall, size=3.4)
    site.put(fittings.daylight, (1, 0.6, 15.9), radius=0.8, drop=15.8)
    site.light((1, 0.6, 2.2), 170, PALE)
    site.light((2.2, 0, top + 1.5), 330, PALE)
    with site.at((5, -3, top + 2.4), EAST):
        site.trim.box((0, -0.3, -0.25), (1.1, 0.8, 0.25), DRESSED, base=True)
        site.put(fittings.cascade, (0, -0.6, 0), width=1, drop=top + 2.4, throw=0.7)
    with site.at((3.6, -3, 0)):
        sump = [(1.3, 0), (1.25, 0.3), (1.05, 0.3), (1.05, 0.05)]
        site.solid.lathe((0, 0, 0), sump, DRESSED, 8, smooth=False)
        site.film.face([(x * 1.06, y * 1.06, 0.2) for x, y in circle(8)], looks.POOL)
    site.put(_stopped_drain, (0.5, 5, 0), NORTH)
    site.light((-0.2, -1.6, 3), 240, FLAME_LIGHT)  # the braziers' glow on the lift's tower
    site.sound("river", (4, -3, 2), range=16, volume=0.6)
    site.put(torch, (-5, 1.9, top + 1.8), WEST, watts=130)
    for side in (-1, 1):
        site.put(fittings.brazier, (side * 1.9, -4.1, 0), watts=210)
    site.light((3.4, 2.4, 1.6), 70)


def build(site: Site) -> None:
    site.put(_chasm, (31, 50, 0))
    site.put(_shrine, (31, 65, 0))
    site.put(_lift_well, (47, 65, LOWER))
