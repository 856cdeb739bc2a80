"""Beyond the gate: the flooded crypt, the cistern's door and the stair home."""

from kit.entities import entity
from kit.materials import FLAGSTONES, Material
from kit.mesh import circle

from . import fittings, furniture, looks, statues
from .fittings import chain, rib, surround, torch
from .looks import DRESSED, MOSSY
from .lower import GATEWAY, LOW_ARCH
from .mechanisms import portcullis
from .site import EAST, LOWER, NORTH, SOUTH, WEST, Site, Style, barrel, flat, pointed
from .upper import PLAIN

DEPTH = 0.9  # of the crypt's floor below the rest
CRYPT, ANTECHAMBER = (66, 36, LOWER - DEPTH), (80, 36, LOWER)  # their origins
SUNKEN = Style(looks.BED, MOSSY, looks.GREY_BRICK)
SEAL_RADIUS = 3.5


def _groins(site: Site) -> None:
    """Five bays by three of low vaults on squat columns."""
    bay, spring = barrel(3.3, 4.2), 2.55
    for y in (-4, 0, 4):
        site.dig((-10, y, 0), (10, y, 0), bay, SUNKEN)
    for x in range(-8, 9, 4):
        site.dig((x, -6.5, 0), (x, 6.5, 0), bay, SUNKEN)
    for x in range(-6, 7, 4):
        for y in (-2, 2):
            site.dig((x - 1, y, 0), (x + 1, y, 0), flat(1.4, spring), SUNKEN)
            site.put(fittings.column, (x, y, 0), height=spring, radius=0.33)


def _crypt(site: Site) -> None:
    """The origin is on the drowned floor."""
    _groins(site)
    for side, wall in ((-1, WEST), (1, EAST)):
        with site.at((10 * side, 0, 0), wall):
            site.dig((0, 0, 0), (0, 3, DEPTH), GATEWAY, Style(looks.BED, MOSSY, MOSSY))
            surround(site, GATEWAY, band=0.14)
    site.put(fittings.water, (0, 0, 0.45), length=24, width=13.2)
    tombs = ((-8, 1, 0), (-4, -1, 18), (0, 1, -22), (4, 1, 0), (4, -1, 0), (8, -1, 14))
    for x, side, ajar in tombs:
        site.put(furniture.tomb, (x, side * 5.45, 0), 90, ajar=ajar)
    for x, side in ((-4, 1), (0, -1), (8, 1), (-8, -1)):
        with site.at((x, side * 6.5, 0), NORTH if side > 0 else SOUTH):
            site.put(fittings.slime, (0, 0, 3.8), size=3.2)
            site.put(fittings.cascade, (0, 0, 2.8), width=0.4, drop=2.35)
            site.trim.box((0, 0, 2.62), (0.5, 0.5, 0.16), DRESSED, base=True)
            site.put(fittings.crystals, (1, -0.6, 0.3), watts=130)
    for x in (-10, 10):
        site.put(torch, (x, -2, 2), WEST if x < 0 else EAST, watts=90)
    for x, side in ((-8, 1), (4, 1), (4, -1)):
        site.put(fittings.candles, (x, side * 4.7, 1.4), NORTH if side > 0 else SOUTH, watts=70)
    for x in (-7, 0, 6):
        site.light((x, 0, 2.4), 130 if x else 50)
        site.put(fittings.roots, (x + 1.6, 0.7 * (-1) ** x, 4.2), size=1.7)
    site.put(torch, (2, 1.65, 1.8), NORTH, watts=110)
    site.emitter("mist", (0, 0, 0.7), (9, 5, 0.2), rate=0.7)
    site.sound("drips", (0, 0, 2), range=20)


def _disc(site: Site, material: Material, y: float) -> None:
    """A shallow cone on the seal's axis, with the whole picture on it."""
    rim = circle(16)
    for (x, z), (u, v) in zip(rim, rim[1:] + rim[:1]):
        rings = [(0, 0), (x, z), (u, v)]
        points = [(a * SEAL_RADIUS, y - 0.3 * (a == b == 0), b * SEAL_RADIUS) for a, b in rings]
        mesh = site.solid if material is looks.SEAL else site.film
        mesh.face(points, material, [(0.5 + a / 2, 0.5 + b / 2) for a, b in rings])


def _seal(site: Site) -> None:
    """The cistern's door, centred on the origin, clamped and chained in its stone ring."""
    _disc(site, looks.SEAL, -0.1)
    _disc(site, looks.SEAL_GLOW, -0.13)
    with site.at(pitch=90):
        ring = [(0.9, 0), (0.75, 0.5), (0.15, 0.5), (-0.05, 0.05)]
        profile = [(SEAL_RADIUS + out, z) for out, z in ring]
        site.solid.lathe((0, 0, 0), profile, DRESSED, 16, smooth=False)
        for x, y in circle(8):
            clamp = [(x * r, y * r, 0.5) for r in (SEAL_RADIUS - 0.35, SEAL_RADIUS + 0.95)]
            site.trim.beam(clamp[0], clamp[1], 0.42, looks.GOLD, 0.3)
    for side in (-1, 1):
        chain(site, (side * 1.6, -0.7, 3.9), (side * 4.6, -5, 4.6), 0.4)
    site.light((0, -3.2, 0.4), 430)


def _west_front(site: Site) -> None:
    """The wall that faces the seal, with three blind lancets over its gateway."""
    surround(site, GATEWAY)
    site.put(fittings.cornice, (0, 0, 4.9), length=12, depth=0.25)
    for x, height in ((-2.4, 3), (0, 4.4), (2.4, 3)):
        with site.at((x, 0, 6)):
            lancet = pointed(1.4, height, 2)
            site.dig((0, -0.5, 0), (0, 0.6, 0), lancet, Style(DRESSED, looks.BLUE_BRICK, DRESSED))
            surround(site, lancet, band=0.25)
    site.light((0, -2, 7), 200)


def _antechamber(site: Site) -> None:
    """It runs along +Y from the origin to the seal."""
    section, length = pointed(12, 13, 4), 16
    site.dig((0, -1, 0), (0, 1, 0), GATEWAY, PLAIN)
    site.dig((0, 0, 0), (0, length, 0), section, Style(FLAGSTONES, looks.BLOCKS, looks.GREY_BRICK))
    site.put(_west_front, (0, 0, 0), SOUTH)
    for y in (3, 7, 12):
        site.put(rib, (0, y, 0), section=section, band=0.45, depth=0.8)
    for step in range(4):
        reach = 3 + 0.5 * step
        site.solid.box((0, length - reach / 2, 0), (12, reach, 0.8 - 0.2 * step), DRESSED)
    site.put(_seal, (0, length, 0.8 + SEAL_RADIUS + 0.2))
    site.put(fittings.carpet, (0, 0.5, 0), width=2.4, length=11)
    for side, wall in ((-1, WEST), (1, EAST)):
        site.put(fittings.cornice, (side * 6, length / 2, 4.4), wall, length=length, depth=0.25)
        site.solid.box((side * 5.1, length - 1, 0.8), (1.8, 2, 1), looks.TOMB)
        site.put(statues.sentinel, (side * 5, length - 1.1, 1.8), -22 * side, scale=2.7)
        site.light((side * 4, length - 3.2, 5.5), 110)
        site.put(fittings.brazier, (side * 3.2, 10.6, 0), watts=400)
        site.put(fittings.banner, (side * 5.9, 5, 4.2), wall, length=3.2)
        site.put(torch, (side * 5.55, 3, 2), wall, watts=90)
        site.put(fittings.rubble, (side * 4.6, 1.2, 0))
    site.emitter("mist", (0, length - 1, 1), (3, 0.6, 0.2), rate=0.3)
    site.put(_way_home, (-6, 9.4, 0), WEST)


def _way_home(site: Site) -> None:
    """A stair that climbs along +Y towards daylight."""
    style = Style(DRESSED, MOSSY, looks.GREY_BRICK)
    surround(site, LOW_ARCH)
    site.dig((0, -1, 0), (0, 1, 0), LOW_ARCH, style)
    site.dig((0, 1, 0), (0, 7.4, 4), LOW_ARCH, style)
    site.put(fittings.steps, (0, 1, 0), width=2.2, run=6.4, rise=4)
    refusal = "The lock is on the cistern's side. It wants a key."
    lock = {"seconds": 1.5, "key": "gate_key", "refusal": refusal}
    site.put(portcullis, (0, 0.45, 0), 0, name="home_gate", width=2.2, height=3, **lock)
    site.thing("from_shortcut", "spawn", (0, 2.2, 1), 180)
    site.film.panel((0, 7.3, 4), 2.2, 3, looks.SKYLIGHT)
    site.put(fittings.roots, (0.2, 4, 4.8), size=1.3)
    site.put(fittings.roots, (-0.2, 6.6, 6.6), size=2.2)
    site.light((0, 5.5, 4.6), 200)
    site.light((0, 1.6, 2.4), 190)
    way_out, reach = site.world((0, 4.5, 3.4)), (1.3, 0.8, 1.6)
    entity("to_shortcut", "exit", way_out, site.yaw, reach, level="village", spawn="shortcut")


def build(site: Site) -> None:
    site.put(_crypt, CRYPT)
    site.put(_antechamber, ANTECHAMBER, EAST)
