"""What hangs, lies and shines in the rotunda, and the water that comes back to it."""

import math
from typing import Any

import bpy

from dungeon import fittings
from dungeon import looks as old
from dungeon.site import PALE, Site
from kit.entities import place
from kit.materials import IRON, PLANKS
from kit.mesh import FIT, Mesh, circle
from kit.palette import to_linear

from . import looks, passage
from .masonry import BAYS
from .rotunda import CEILING, CROWN, DARK, DRUM, WALL, WELL, WELL_TOP

SPOUT_BAYS = range(1, BAYS, 2)
SPOUT = (0, DRUM - 1.1, CEILING + 0.1)
FLOOD_START, FLOOD_RISE = -0.4, 1.35
TORRENTS_HIDDEN = 30  # metres above their place, inside the rock


def _dusk_light(site: Site) -> None:
    """It fails while the Drinker is awake."""
    shaft = Mesh("shaft", collide=False, shadow=False, unless=DARK)
    shaft.face([(x * 1.5, y * 1.5, WELL_TOP) for x, y in circle(8)[::-1]], old.SKYLIGHT)
    for top, foot, sides in ((WELL - 0.1, 1.9, 8), (0.5, 1.0, 5)):
        high = [(x * top, y * top, CROWN) for x, y in circle(sides)]
        low = [(x * foot, y * foot, 0) for x, y in circle(sides)]
        for i in range(sides):
            shaft.face([low[i - 1], low[i], high[i], high[i - 1]], looks.BEAM, FIT)
    shaft.face([(x * 3.7, y * 3.7, 0.02) for x, y in circle(4)], looks.GLARE, FIT)
    shaft.finish()
    spot = bpy.data.lights.new("dusk", "SPOT")
    spot.energy, spot.color = 26000, to_linear(PALE)
    spot.spot_size, spot.spot_blend = math.radians(26), 0.5
    place("dusk", spot, (0, 0, CROWN - 1), unless=DARK)
    site.light((0, 0, CROWN + 2.5), 260, PALE, unless=DARK)


def _bell_rope(site: Site) -> None:
    """It has been bitten through, above the Drinker's head."""
    with site.at((0.5, -0.3, 0)):
        site.film.tube([(0, 0, z) for z in (3.9, 10, WELL_TOP)], [0.06] * 3, looks.ROPE, 4)
        sally = [(0.06, 0), (0.15, 0.15), (0.15, 1.3), (0.06, 1.45)]
        site.film.lathe((0, 0, 4.5), sally, looks.SALLY, 5)
        for x, y in circle(4):
            strand = [(0, 0, 4), (x * 0.16, y * 0.16, 3.6 + 0.1 * x)]
            site.film.tube(strand, [0.04, 0.01], looks.ROPE, 3)


def _bucket(site: Site) -> None:
    """One of those that the village has lost down its well."""
    with site.at((0, 0, 0.1), pitch=72):
        site.trim.lathe((0, 0, 0), [(0, 0), (0.17, 0), (0.23, 0.38), (0, 0.06)], PLANKS, 6)
        site.trim.lathe((0, 0, 0), [(0.225, 0.28), (0.24, 0.34)], IRON, 6)


def _ribcage(site: Site) -> None:
    """An ox's, picked clean."""
    site.trim.tube([(-0.9, 0, 0.05), (0.9, 0, 0.1)], [0.05, 0.08], looks.BONE, 3)
    for x, size in ((-0.5, 0.6), (-0.15, 0.85), (0.2, 1), (0.55, 0.8)):
        for side in (-1, 1):
            rib = [(x, side * y * size, z * size) for y, z in ((0, 0), (0.5, 0.35), (0.3, 0.9))]
            site.trim.tube(rib, [0.05, 0.045, 0.01], looks.BONE, 3)


def _litter(site: Site) -> None:
    between = site.random.uniform
    for yaw, distance in ((20, 4.6), (140, 3.9), (215, 5.2)):
        with site.at(yaw=yaw):
            site.put(_bucket, (0, distance, -0.1), between(0, 360))
    for yaw in (42, 158, 262):
        with site.at(yaw=yaw):
            site.put(_ribcage, (0, 6.6, 0), between(-30, 30))
    for yaw in range(7, 360, 33):
        with site.at(yaw=yaw):
            site.put(fittings.bones, (0, between(6.8, 11.5), 0), between(0, 360))
    for yaw in (37, 97, 217, 322):
        with site.at(yaw=yaw):
            site.put(fittings.heap, (0, WALL - 0.3, 0), radius=1.1, height=0.7, material=old.SKULLS)


def _spouts(site: Site) -> None:
    for bay in SPOUT_BAYS:
        with site.at(yaw=bay * 360 / BAYS):
            site.trim.beam((0, DRUM, CEILING + 0.3), SPOUT, 0.55, old.DRESSED, 0.4)
            site.film.panel((0, SPOUT[1] + 0.1, SPOUT[2] - 2.1), 0.9, 2, looks.WEED)


def _flood() -> None:
    """Two doors for a script to open: the rising water, and the falls that feed it."""
    markup: dict[str, Any] = {"entity": "door", "collide": False, "locked": True}
    sheet = Mesh("flood", rise=FLOOD_RISE, seconds=14, sound="flood", **markup)
    south = WALL + passage.TUNNEL + passage.PORCH
    for x in range(-16, 16, 4):
        for y in range(-int(south), 16, 4):
            if math.hypot(x + 2, y + 2) < WALL + 3.5 or abs(x + 2) < 3:
                corners = [(x, y, 0), (x + 4, y, 0), (x + 4, y + 4, 0), (x, y + 4, 0)]
                sheet.face(corners, looks.FLOOD)
    sheet.finish((0, 0, FLOOD_START))

    falls = Mesh("torrents", rise=-TORRENTS_HIDDEN, seconds=0.1, sound="stone_slide", **markup)
    times = [i / 4 for i in range(5)]
    stops = [(-2 * t, -(SPOUT[2] + 0.2) * t * t, 0.28 + 0.4 * t) for t in times]
    for bay in SPOUT_BAYS:
        with falls.at(yaw=bay * 360 / BAYS), falls.at(SPOUT):
            rings = [[(x * r, y + v * r * 0.6, z) for x, v in circle(4)] for y, z, r in stops]
            falls.loft(rings[::-1], looks.TORRENT)
    falls.finish((0, 0, TORRENTS_HIDDEN))


def build(site: Site) -> None:
    for part in (_dusk_light, _bell_rope, _litter, _spouts):
        part(site)
    _flood()
    site.emitter("mist", (0, 0, 0.2), (4.5, 4.5, 0.1), rate=0.25)
