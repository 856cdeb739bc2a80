"""The village level and the plants scattered over it."""

import math

from kit.entities import entity
from kit.mesh import Mesh

from . import chapel, flora, houses, manor, mine, plan, ravine, sky, square, terrain, yards
from .terrain import ground

# The title camera's positions, each with its yaw and pitch.
TITLE_PATH = (
    ((-9.3, -28, 5.2), -4, 3),
    ((-8, -16, 3.2), 4, 6),
    ((-1.6, -10, 2.8), 12, 8),
    ((8.5, -10.8, 5.2), -6, 2),
    ((16, -16.5, 2.2), 9, 5),
)


def _people() -> None:
    """An npc faces its object's -Y, as its model does."""
    entity("elf", "npc", ground(-8.6, -9.2), 4, model="elf", script="elf")
    stall = Mesh("frame")
    with stall.at(plan.STALL.origin, plan.STALL.yaw):
        behind_counter = stall.world((0, 0.2, 0))
    place = ground(behind_counter.x, behind_counter.y)
    yaw = plan.STALL.yaw
    entity("trader", "npc", place, yaw, model="trader", script="trader", radius=0.45)


def _sounds() -> None:
    entity("fall_sound", "sound", (14, 15, -3), sound="river", range=30)
    entity("river_sound", "sound", (14, -12, -5), sound="river", range=17, volume=0.6)
    fires = (ground(*square.BRAZIER, 1), ground(plan.MANOR_GATE.x, plan.MANOR_GATE.y - 2.8, 1))
    for index, place in enumerate(fires):
        entity(f"fire_sound_{index + 1}", "sound", place, sound="fire", range=8, volume=0.7)


def village() -> None:
    for part in (terrain, sky, houses, chapel, manor, square, yards, ravine, mine, flora):
        part.build()
    entity("start", "spawn", ground(*plan.START, 0.02), -5)
    for index, (position, yaw, pitch) in enumerate(TITLE_PATH):
        marker = entity(f"title_{index + 1}", "marker", position, yaw)
        marker.rotation_euler.x = math.radians(pitch)
    _people()
    _sounds()


ASSETS = {
    "levels/village.glb": village,
    "models/pine.glb": flora.pine_model,
    "models/far_pine.glb": flora.far_pine_model,
    "models/dead_tree.glb": flora.dead_tree_model,
    "models/grass_tuft.glb": flora.grass_model,
    "models/bush.glb": flora.bush_model,
}
