"""Stonework, lights and dressing. Each stands at its frame's origin and faces -Y."""

import math

from mathutils import Vector

from kit import lamps
from kit.architecture import Outline, stairs
from kit.materials import IRON, TIMBER, Material
from kit.mesh import FIT, Point, circle
from kit.palette import FLAME_LIGHT, Colour, grey

from . import looks
from .looks import DRESSED
from .site import Site


def torch(site: Site, watts: float = 170) -> None:
    lamps.torch(site.film, watts)
    lamps.halo(site.world((0, -0.35, 0.45)), 0.9)


def brazier(site: Site, watts: float = 420) -> None:
    lamps.brazier(site.film, watts)
    site.unseen.lathe((0, 0, 0), [(0.4, 0), (0.4, 1.1), (0, 1.8)], IRON, 6)
    site.emitter("embers", (0, 0, 1.3), (0.2, 0.2, 0.1))
    site.sound("fire", (0, 0, 1), range=7, volume=0.6)


def candle(site: Site, foot: Point, height: float, flame: float = 0.15) -> None:
    site.film.lathe(foot, [(0.035, 0), (0.028, height)], looks.WAX, 3)
    lamps.flame(site.world(Vector(foot) + Vector((0, 0, height - 0.01))), flame)


def candles(site: Site, watts: float = 30) -> None:
    for x, y, height in ((0, 0.05, 0.3), (0.15, -0.04, 0.19), (-0.13, -0.06, 0.13)):
        candle(site, (x, y, 0), height)
    site.light((0, -0.25, 0.6), watts, FLAME_LIGHT, flicker=0.2)


def crystals(site: Site, size: float = 1, watts: float = 70) -> None:
    for index in range(6):
        length = size * (site.random.uniform(0.4, 0.8) if index else 1.1)
        with site.at(yaw=index * 72, pitch=site.random.uniform(22, 50) if index else 6):
            rings = ((0.07, -0.1), (0.13, 0.75), (0, 1))
            low, high, tip = (
                [(x * r * length, y * r * length, z * length) for x, y in circle(4)]
                for r, z in rings
            )
            for i in range(4):
                site.film.face([low[i - 1], low[i], high[i], high[i - 1]], looks.CRYSTAL, FIT)
                site.film.face([high[i - 1], high[i], tip[i]], looks.CRYSTAL, FIT[1:])
    site.light((0, -0.4, size), watts)


def rib(site: Site, section: Outline, band: float = 0.22, depth: float = 0.4) -> None:
    """An arch that stands out by `band` from a vault of the given section."""
    half, top = section[0][0], max(z for _, z in section)
    inner = [(x * (1 - band / half), z * (1 - band / top)) for x, z in section]
    _arch_faces(site, inner, section, depth)


def surround(site: Site, section: Outline, band: float = 0.35) -> None:
    """Dressed stone round an opening in a wall, with a keystone."""
    half, top = section[0][0], max(z for _, z in section)
    inner = [(x * (1 - 0.03 / half), z * (1 - 0.03 / top)) for x, z in section]
    outer = [(x * (1 + band / half), z * (1 + band / top)) for x, z in section]
    _arch_faces(site, inner, outer, 0.24)
    for (x, z), (u, v) in zip(outer, outer[1:]):
        site.trim.face([(x, -0.12, z), (x, 0, z), (u, 0, v), (u, -0.12, v)], DRESSED)
    site.trim.box((0, -0.05, top - 0.1), (0.22, 0.26, band + 0.25), DRESSED, 1.5, base=True)


def _arch_faces(site: Site, inner: Outline, outer: Outline, depth: float) -> None:
    """The joints of the stones run across the arch, as a mason would lay them."""
    rows = ((outer, -depth / 2), (inner, -depth / 2), (inner, depth / 2), (outer, depth / 2))
    along = 0.0
    for i in range(len(inner) - 1):
        further = along + math.dist(inner[i], inner[i + 1]) / DRESSED.metres[1]
        for (left, y), (right, v) in zip(rows, rows[1:]):
            corners = ((right[i], v), (left[i], y), (left[i + 1], y), (right[i + 1], v))
            uvs = [(0.3, along), (0.12, along), (0.12, further), (0.3, further)]
            site.trim.face([(x, side, z) for (x, z), side in corners], DRESSED, uvs)
        along = further


def steps(site: Site, width: float, run: float, rise: float) -> None:
    """The kit's stairs, dirty in the corners, so that each step's edge stands out."""
    to_local = site.solid.frame.inverted()

    def grime(point: Point) -> Colour:
        _, y, z = to_local @ point
        return grey(1 if z > y * rise / run + 0.1 else 0.3)

    with site.solid.tinted(grime):
        stairs(site.solid, width, run, rise, DRESSED)


def column(site: Site, height: float, radius: float = 0.36) -> None:
    width = radius * 2 + 0.3
    site.solid.lathe((0, 0, 0), [(radius + 0.08, 0), (radius, height)], looks.FLUTED, 8)
    foot = [(radius + 0.22, 0), (radius + 0.22, 0.3), (radius + 0.04, 0.5)]
    site.trim.lathe((0, 0, 0), foot, DRESSED, 8, smooth=False)
    with site.at((0, 0, height - 0.25), pitch=180):
        site.trim.box((0, 0, 0), (width, width, 0.4), DRESSED, taper=0.55)
    site.trim.box((0, 0, height - 0.25), (width, width, 0.27), DRESSED)


def altar(site: Site, width: float, height: float) -> None:
    site.solid.box((0, 0, 0), (width, 0.7, height - 0.12), looks.TOMB, taper=0.8)
    site.solid.box((0, 0, height - 0.12), (width + 0.1, 0.75, 0.12), DRESSED, base=True)


def cornice(site: Site, length: float, depth: float = 0.12) -> None:
    """A carved band half a metre high, along X."""
    left, right, repeats = -length / 2, length / 2, length / looks.FRIEZE.metres[0]
    profile = ((0, -0.15), (-depth, 0), (-depth, 0.5), (0, 0.55))
    for index, ((y, z), (v, w)) in enumerate(zip(profile, profile[1:])):
        quad = [(left, y, z), (right, y, z), (right, v, w), (left, v, w)]
        top = 1 if index == 1 else 0.1
        site.trim.face(quad, looks.FRIEZE, [(0, 0), (repeats, 0), (repeats, top), (0, top)])


def carpet(site: Site, width: float, length: float) -> None:
    """It runs along +Y."""
    corners = [((u - 0.5) * width, v * length, 0.02) for u, v in FIT]
    site.film.face(corners, looks.CARPET, [(u, v * length / width) for u, v in FIT])


def banner(site: Site, length: float = 3) -> None:
    """It hangs from the origin."""
    half = length * 0.22
    site.trim.beam((-half - 0.15, -0.12, 0), (half + 0.15, -0.12, 0), 0.07, TIMBER)
    for i in range(3):
        top, foot = ((-0.12 - 0.07 * (j % 2), -length * j / 3, 1 - j / 3) for j in (i, i + 1))
        corners = ((-half, foot), (half, foot), (half, top), (-half, top))
        uvs = [(0.01 if x < 0 else 0.99, min(max(v, 0.01), 0.99)) for x, (_, _, v) in corners]
        site.trim.face([(x, y, z) for x, (y, z, _) in corners], looks.BANNER, uvs)


def chain(site: Site, start: Point, end: Point, width: float = 0.15) -> None:
    a, b = Vector(start), Vector(end)
    side, links = (b - a).orthogonal().normalized() * width / 2, (b - a).length / width / 2
    for across in (side, side.cross((b - a).normalized())):
        uvs = [(0, 0), (1, 0), (1, links), (0, links)]
        site.film.face([a - across, a + across, b + across, b - across], looks.CHAIN, uvs)


def roots(site: Site, size: float = 1.6) -> None:
    """They hang from the origin."""
    for yaw in (20, 110):
        with site.at(yaw=yaw):
            site.film.panel((0, 0, -size), size, size, looks.ROOTS)


def web(site: Site, size: float = 1.2) -> None:
    """It spans a corner that opens downwards and towards +X."""
    site.film.face([(0, 0, 0), (0, 0, -size), (size, 0, 0)], looks.WEB, [FIT[3], FIT[0], FIT[2]])


def slime(site: Site, size: float = 2) -> None:
    """It runs down a wall from the origin."""
    site.film.panel((0, -0.02, -size), size * 0.8, size, looks.SLIME)


def bones(site: Site) -> None:
    site.film.face([(x * 0.7, y * 0.7, 0.02) for x, y in circle(4)], looks.BONES, FIT)


def heap(site: Site, radius: float, height: float, material: Material) -> None:
    rings = [
        [(x * r, y * r, z * site.random.uniform(0.8, 1.1)) for x, y in circle(7)]
        for r, z in ((radius, 0), (radius * 0.5, height * 0.7))
    ]
    site.trim.loft(rings, material)
    for i in range(7):
        site.trim.face([rings[1][i - 1], rings[1][i], (0, 0, height)], material)


def rubble(site: Site, spread: float = 1, count: int = 6, material: Material = DRESSED) -> None:
    """Fallen blocks, low enough to walk through."""
    between = site.random.uniform
    for _ in range(count):
        size = between(0.22, 0.5)
        foot = (between(-spread, spread), between(-spread, spread) / 2, -0.08)
        with site.at(foot, between(0, 180), pitch=between(-18, 18)):
            site.trim.box((0, 0, 0), (size * 1.4, size, size * 0.75), material, taper=0.8)


def dripstone(site: Site, length: float) -> None:
    """A stalagmite, or with a negative length a stalactite."""
    size = abs(length)
    profile = [(size * 0.3, -1.2), (size * 0.12, size * 0.4), (0, size)]
    with site.at(pitch=180 * (length < 0)):
        (site.trim if length < 0 else site.solid).lathe((0, 0, 0), profile, looks.CAVE, 5, False)


def outcrop(site: Site, size: float) -> None:
    """A ledge of rock, for a wall that is out of reach."""
    between = site.random.uniform
    rings = [
        [(x * r * size * between(0.8, 1.2), y * r * size * 0.7, z * size) for x, y in circle(5)]
        for r, z in ((0.1, -1.7), (0.8, -0.5), (1, 0))
    ]
    site.trim.loft(rings, looks.CAVE)
    site.trim.face(rings[-1], looks.CAVE)


def water(site: Site, length: float, width: float) -> None:
    """A level sheet centred on the origin, in squares small enough to take the light."""
    columns, rows = math.ceil(length / 3), math.ceil(width / 3)
    for i in range(columns):
        for j in range(rows):
            square = ((i, j), (i + 1, j), (i + 1, j + 1), (i, j + 1))
            places = [(u / columns - 0.5, v / rows - 0.5) for u, v in square]
            site.film.face([(u * length, v * width, 0) for u, v in places], looks.POOL)


def cascade(site: Site, width: float, drop: float, throw: float = 0.8) -> None:
    """Water that leaves the origin and lands `throw` in front of it."""
    times = [i / 4 for i in range(5)]
    stops = [(-throw * t, -drop * t * t, width * (0.35 + 0.15 * t)) for t in times]
    for (y, z, half), (v, w, wider) in zip(stops, stops[1:]):
        quad = [(-wider, v, w), (wider, v, w), (half, y, z), (-half, y, z)]
        uvs = [(0, w / 3), (width / 2, w / 3), (width / 2, z / 3), (0, z / 3)]
        site.film.face(quad, looks.CASCADE, uvs)
    site.emitter("splash", (0, -throw, -drop), (width / 2, 0.2, 0.1), rate=min(width, 1))


def daylight(site: Site, radius: float, drop: float) -> None:
    """A shaft of light that falls from a bright opening at the origin."""
    top = [(x * radius, y * radius, 0) for x, y in circle(8)]
    foot = [(x * 1.7, y * 1.7, -drop) for x, y, _ in top]
    site.film.face(top[::-1], looks.SKYLIGHT)
    for i in range(8):
        site.film.face([foot[i - 1], foot[i], top[i], top[i - 1]], looks.DAYLIGHT, FIT)
