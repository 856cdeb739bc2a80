"""The way in: the back of the seal, a shrine, and a low tunnel to the rotunda."""

from typing import Any

from dungeon import fittings, mechanisms
from dungeon import looks as old
from dungeon.looks import DRESSED
from dungeon.site import EAST, SOUTH, WEST, Site, Style, barrel, pointed
from kit.entities import entity
from kit.materials import FLAGSTONES
from kit.mesh import circle

from . import looks
from .masonry import pierced, recess, vault
from .rotunda import MOUTH

TUNNEL, PORCH = 5.0, 6.0  # lengths
PORCH_WIDTH, PORCH_HEIGHT, EAVES = 6.0, 6.4, 3.4
SEAL_RADIUS = 2.2
STYLE = Style(FLAGSTONES, looks.WALL, old.GREY_BRICK)


def _seal(site: Site) -> None:
    """It stands against a wall that faces -Y."""
    rim, middle = circle(16), SEAL_RADIUS + 0.3
    for look, y in ((old.SEAL, -0.08), (old.SEAL_GLOW, -0.1)):
        disc = [(x * SEAL_RADIUS, y, middle + z * SEAL_RADIUS) for x, z in rim]
        site.film.face(disc, look, [(0.5 + x / 2, 0.5 + z / 2) for x, z in rim])
    with site.at((0, 0, middle), pitch=90):
        frame = [(SEAL_RADIUS + out, z) for out, z in ((0.55, 0), (0.45, 0.3), (-0.05, 0.06))]
        site.trim.lathe((0, 0, 0), frame, DRESSED, 16, smooth=False)
    site.light((0, -2.4, 3.4), 150)
    way: dict[str, Any] = {"level": "dungeon", "spawn": "from_cistern", "use": True}
    seal = site.thing("to_dungeon", "exit", (0, -0.5, 1.2), sound="stone_slide", **way)
    seal.scale = (1.8, 0.5, 1.2)


def _side_wall(site: Site, shrine: bool) -> None:
    niche = pointed(2, 3)
    pierced(site.solid, PORCH, EAVES, niche if shrine else [], looks.WALL)
    if shrine:
        recess(site, niche, 0.8, Style(old.CHEQUER, old.BLUE_BRICK, DRESSED))
        fittings.surround(site, niche, band=0.25)
        site.put(fittings.candles, (0.65, 0.5, 0), watts=12)
        site.light((0, -0.5, 1.9), 90, (1, 0.8, 0.52), flicker=0.15)
        site.save_point("cistern_candle", (-0.1, 0.2, 0))
    else:
        for x in (-0.5, 0.4):
            fittings.chain(site, (x, -0.08, 3.2), (x, -0.1, 1.2 + x), 0.16)
        site.put(fittings.bones, (-1.2, -0.8, 0), 40)
        site.pickup("porch", "red_herb", (0.5, -0.7, 0))
        site.put(fittings.rubble, (1.6, -0.5, 0), spread=0.7, count=4)


def _porch(site: Site) -> None:
    """It runs along +Y from the tunnel to the seal."""
    section = barrel(PORCH_WIDTH, PORCH_HEIGHT)
    vault(site.solid, section[1:-1], PORCH, STYLE, floor=False)
    half = PORCH_WIDTH / 2
    site.solid.face([(-half, 0, 0), (half, 0, 0), (half, PORCH, 0), (-half, PORCH, 0)], FLAGSTONES)
    for side, wall in ((-1, WEST), (1, EAST)):
        site.put(_side_wall, (side * half, PORCH / 2, 0), wall, shrine=side < 0)
    with site.at(yaw=SOUTH):
        pierced(site.solid, PORCH_WIDTH, PORCH_HEIGHT, MOUTH, looks.WALL)
        fittings.surround(site, MOUTH)
        for x in (-2.4, 2.4):
            site.put(fittings.torch, (x, 0, 1.9), watts=70)
    with site.at((0, PORCH, 0)):
        pierced(site.solid, PORCH_WIDTH, PORCH_HEIGHT, [], looks.WALL)
        _seal(site)
    entity("start", "spawn", site.world((0, PORCH - 1.3, 0)), site.yaw + 180)


def build(site: Site) -> None:
    """The origin is in the rotunda's wall, and +Y leads away from it."""
    vault(site.solid, MOUTH, TUNNEL, STYLE)
    site.put(fittings.rib, (0, TUNNEL / 2, 0), section=MOUTH, band=0.14)
    site.put(fittings.bones, (0.7, 1.2, 0), 200)
    site.light((0, 1.2, 2), 25)
    trap: dict[str, Any] = {"open": True, "seconds": 0.7, "script": "trap_gate"}
    site.put(mechanisms.portcullis, (0, 0.4, 0), name="cistern_gate", width=3, height=3.4, **trap)
    site.put(_porch, (0, TUNNEL, 0))
