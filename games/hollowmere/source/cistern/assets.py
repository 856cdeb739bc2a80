"""The cistern level."""

import math
from typing import Any

from dungeon.site import SOUTH, Site
from kit.entities import entity

from . import dressing, passage, rotunda

# Each faces the middle of the pool.
MARKERS = {
    "brood_1": (-10.2, 5.9, 0),
    "brood_2": (10.2, 5.9, 0),
    "brood_3": (10.2, -5.9, 0),
    "view_1": (0, -9.5, 1.2),  # low, from the entrance, with the statue behind the beam
    "view_2": (3.4, -4.6, 0.8),  # close, looking up at the Drinker
    "view_3": (-3.2, -5.6, 8.6),  # from the gallery's height, over the whole floor
}


def cistern() -> None:
    site = Site()
    rotunda.build(site)
    dressing.build(site)
    site.put(passage.build, (0, -rotunda.WALL, 0), SOUTH)
    entity("drinker_home", "marker", (0, 0, -rotunda.POOL_DEPTH), SOUTH)
    asleep: dict[str, Any] = {"dormant": True, "wake_within": 0, "script": "drinker"}
    site.enemy("drinker", "drinker", (0, 0, -rotunda.POOL_DEPTH), **asleep)
    for name, (x, y, z) in MARKERS.items():
        entity(name, "marker", (x, y, z), math.degrees(math.atan2(x, -y)))
    # Nothing here is dug, so the site has no shell to join.
    for mesh in site.meshes:
        mesh.finish()


ASSETS = {"levels/cistern.glb": cistern}
