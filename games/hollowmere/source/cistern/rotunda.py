"""The great room: twelve bays of arcade, gallery and dome about a shallow pool at the origin."""

import math

from dungeon import fittings, statues
from dungeon import looks as old
from dungeon.looks import DRESSED
from dungeon.site import PALE, Site, Style, barrel, pointed
from kit.materials import FLAGSTONES, IRON, RUBBLE
from kit.mesh import FIT, Mesh, circle
from kit.palette import FLAME_LIGHT, grey

from . import looks
from .masonry import BAYS, arc, bay_width, pierced, recess, ring, vault

# Distances from the middle to the centre of a bay.
POOL, DRUM, AISLE, WALL = 6.0, 7.9, 8.9, 13.0
WELL = 1.3
# Heights.
SPRING, CEILING, GALLERY, DOME, CROWN, WELL_TOP = 5.0, 7.6, 8.2, 10.8, 16.0, 23.0
POOL_DEPTH = 0.14

CORNER = 1 / math.cos(math.pi / BAYS)
MOUTH = barrel(3, 3.3)  # too low for the Drinker
CULVERT = barrel(2.6, 2.5)
APSE = pointed(4.6, 7.3)
ENTRANCE_BAY = BAYS // 2
TRIMMED = Style(DRESSED, DRESSED, DRESSED)
DARK = "cistern_dark"  # the flag that is set while the Drinker is awake
BLOOD = (1.0, 0.2, 0.14)


def _floor(site: Site) -> None:
    bed = [(3.4, -POOL_DEPTH), (4.4, -POOL_DEPTH), (POOL - 0.7, -POOL_DEPTH), (POOL, 0)]
    ring(site.solid, bed, old.BED, rows=0)
    ring(site.solid, [(POOL, 0), (POOL + 0.6, 0)], old.FRIEZE)
    ring(site.solid, [(POOL + 0.6, 0), (DRUM, 0), (AISLE + 0.6, 0)], FLAGSTONES, rows=0)
    ring(site.solid, [(AISLE + 0.6, 0), (11.2, 0), (WALL, 0)], looks.SILT, rows=0)


def _pool(site: Site) -> None:
    radius, rim = 3.4 * CORNER, circle(BAYS)
    for i, (x, y) in enumerate(rim):
        u, v = rim[i - 1]
        inner = [(u * 0.55, v * 0.55), (x * 0.55, y * 0.55)]
        for plan in ([(0, 0), *inner], [inner[0], (u, v), (x, y), inner[1]]):
            bed = [(a * radius, b * radius, -POOL_DEPTH) for a, b in plan]
            site.solid.face(bed, looks.MOSAIC, [(0.5 + a / 2, 0.5 + b / 2) for a, b in plan])
            shore = (POOL - 0.1) * CORNER
            site.film.face([(a * shore, b * shore, -0.03) for a, b in plan], looks.POOL)


def _pillar(site: Site, radius: float) -> None:
    site.trim.lathe((0, 0, 0), [(radius + 0.05, 0), (radius - 0.04, SPRING - 0.5)], looks.SHAFT, 8)
    foot = [(radius + 0.2, 0), (radius + 0.2, 0.45), (radius + 0.03, 0.7)]
    site.trim.lathe((0, 0, 0), foot, old.MOSSY, 8, smooth=False)
    with site.at((0, 0, SPRING), pitch=180):
        site.trim.box((0, 0, 0), (1.5, 1.5, 0.75), DRESSED, taper=0.55)
    site.unseen.lathe((0, 0, 0), [(radius + 0.15, 0), (radius + 0.15, SPRING)], IRON, 8)


def _arch(site: Site, span: float, depth: float, front: float, back: float) -> None:
    """A round arch on the capitals, in a wall whose two faces have the given widths."""
    opening = arc(span)
    vault(site.trim, opening, depth, TRIMMED, floor=False)
    pierced(site.trim, front, CEILING - SPRING, opening, old.GREY_BRICK)
    with site.at((0, depth, 0), 180):
        pierced(site.trim, back, CEILING - SPRING, opening, old.GREY_BRICK)


def _archivolt(mesh: Mesh, span: float, band: float) -> None:
    inner, outer = arc(span - 0.02), arc(span + 2 * band)
    for i in range(len(inner) - 1):
        corners = (inner[i + 1], inner[i], outer[i], outer[i + 1])
        uvs = [(u / 2, v) for u, v in FIT]
        mesh.face([(x, -0.06, z) for x, z in corners], old.FRIEZE, uvs)


def _arcade(site: Site) -> None:
    span = bay_width(DRUM) - 0.9
    with site.at((0, DRUM, SPRING)):
        _arch(site, span, AISLE - DRUM, bay_width(DRUM), bay_width(AISLE))
        _archivolt(site.trim, span, 0.42)
    ring(site.solid, [(WALL, CEILING), (AISLE, CEILING)], old.GREY_BRICK, rows=0)
    with site.at(yaw=180 / BAYS):
        site.put(_pillar, (0, (DRUM + AISLE) / 2 * CORNER, 0), radius=0.58)
        site.put(_pillar, (0, WALL * CORNER - 0.15, 0), radius=0.5)
        reach = (WALL - AISLE) * CORNER
        with site.at((0.3, (WALL + AISLE) / 2 * CORNER, SPRING), 90):
            _arch(site, reach - 0.9, 0.6, reach + 0.2, reach + 0.2)


def _gallery(site: Site) -> None:
    for foot in (CEILING, DOME):
        ledge = DRUM - 0.25
        ring(site.trim, [(DRUM, foot - 0.12), (ledge, foot)], DRESSED, rows=0)
        ring(site.trim, [(ledge, foot), (ledge, foot + 0.6)], old.FRIEZE)
        ring(site.trim, [(ledge, foot + 0.6), (DRUM, foot + 0.6)], DRESSED, rows=0)
    width, window = bay_width(DRUM) / 2, pointed(1.4, 2.2, 2)
    for side in (-1, 1):
        with site.at((side * width / 2, DRUM, GALLERY)):
            pierced(site.solid, width, DOME - GALLERY, window, old.SANDY)
            with site.solid.tinted(lambda point: grey(1 if point.xy.length < DRUM + 0.6 else 0.3)):
                recess(site, window, 1, Style(DRESSED, old.BLUE_BRICK, old.BLUE_BRICK))


def _dome(site: Site) -> None:
    sweep, foot = math.acos(WELL / DRUM), DOME + 0.6
    angles = [sweep * share for share in (0, 0.26, 0.52, 0.77, 1)]
    curve = [(DRUM * math.cos(a), foot + (CROWN - foot) * math.sin(a)) for a in angles]
    for (r, z), (s, w) in zip(curve, curve[1:]):
        near, far = bay_width(r) / 2, bay_width(s) / 2
        for left, right in ((-1, 0), (0, 1)) if r > 6 else ((-1, 1),):
            quad = [(left * near, r, z), (right * near, r, z), (right * far, s, w)]
            site.solid.face(quad + [(left * far, s, w)], looks.COFFER, FIT)
    with site.at(yaw=180 / BAYS):
        site.trim.tube([(0, r * CORNER, z) for r, z in curve], [0.34] * len(curve), DRESSED, 3)
    top = curve[-1][1]
    ring(site.trim, [(WELL + 0.7, top - 0.2), (WELL, top - 0.55)], old.FRIEZE)
    ring(site.solid, [(WELL, top - 0.55), (WELL, top + 2), (WELL, WELL_TOP)], RUBBLE, rows=0)


def _culvert(site: Site) -> None:
    fittings.surround(site, CULVERT, band=0.4)
    with site.solid.tinted(lambda point: grey(1 if point.xy.length < WALL + 0.5 else 0.1)):
        recess(site, CULVERT, 3, Style(looks.SILT, old.MOSSY, old.MOSSY))
    for x, bend in ((-0.95, 0), (-0.5, -0.4), (0.5, 0.35), (0.95, 0.1)):
        bar = [(x, 0.2, 2.5), (x + bend, 0.1, 0.9), (x + bend * 0.4, 0.2, 0)]
        site.film.tube(bar, [0.05] * 3, IRON, 3)
    site.film.panel((0, 0.05, 1.2), 2.4, 1.3, looks.WEED)
    site.put(fittings.bones, (0.4, -1, 0), site.random.uniform(0, 360))
    site.put(fittings.crystals, (-2.1, -0.35, 0), size=1.1, watts=110)


def _apse(site: Site) -> None:
    """The elves' water bearer, whose bowl is dry."""
    fittings.surround(site, APSE, band=0.25)
    recess(site, APSE, 2.8, Style(DRESSED, old.BLUE_BRICK, old.BLUE_BRICK))
    site.trim.box((0, 1.4, 0), (4.6, 2.8, 1), old.TOMB)
    site.put(statues.water_bearer, (0, 1.7, 1), scale=3.3)
    for side in (-1, 1):
        site.put(fittings.candles, (side * 1.7, 0.4, 1), watts=60)
    site.light((0, -2.2, 4.2), 950, (1, 0.82, 0.58), flicker=0.15)


def _hearth(site: Site) -> None:
    site.put(fittings.brazier, (0, -0.6, 0), watts=420)
    site.light((0, -2, 3.4), 150, FLAME_LIGHT, flicker=0.3)


def _outer_wall(site: Site, bay: int) -> None:
    opening = {0: APSE, ENTRANCE_BAY: MOUTH}.get(bay, [] if bay % 2 else CULVERT)
    pierced(site.solid, bay_width(WALL), CEILING, opening, looks.WALL)
    if bay == ENTRANCE_BAY:
        fittings.surround(site, MOUTH, band=0.45)
        site.put(fittings.banner, (0, -0.05, 7.2), length=3)
        site.light((0, -2.4, 4), 60, FLAME_LIGHT)
    elif not opening:
        _hearth(site)
    else:
        (_culvert if bay else _apse)(site)
        site.unseen.panel((0, -0.02, 0), bay_width(WALL), CEILING, IRON)


def build(site: Site) -> None:
    _pool(site)
    for bay in range(BAYS):
        with site.at(yaw=bay * 360 / BAYS):
            for part in (_floor, _arcade, _gallery, _dome):
                part(site)
            site.put(_outer_wall, (0, WALL, 0), bay=bay)
    site.light((0, 0, 13.2), 1150, PALE, shadow=False, unless=DARK)
    # What the pool throws back. It stands clear of the middle, so that it lights the Drinker too.
    for x, y in circle(4):
        site.light((x * 4.2, y * 4.2, 3), 230, unless=DARK)
        site.light((x * 4.2, y * 4.2, 0.8), 150, BLOOD, when=DARK)
