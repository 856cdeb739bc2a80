"""The village level and the models that only it uses."""

from kit.entities import entity

from . import (
    chapel,
    contents,
    crags,
    diggings,
    drought,
    flora,
    houses,
    life,
    manor,
    mill,
    mine,
    plan,
    ravine,
    sky,
    square,
    terrain,
    yards,
)
from .terrain import ground

# The title camera's positions, each with its yaw and pitch. It looks up, so the logo is on sky.
TITLE_PATH = (
    ((-9.2, -27, 4.4), -4, 16),
    ((-7.8, -17.5, 3.2), 0, 19),
    ((-2, -10.6, 5), 4, 19),
    ((8.5, -12.4, 5.6), -10, 13),
    ((15.4, -19.5, 3.4), 4, 13),
)


def _sounds() -> None:
    entity("fall_sound", "sound", (14, 15, -3), sound="river", range=30)
    entity("river_sound", "sound", (14, -12, -5), sound="river", range=17, volume=0.6)
    fires = (ground(*square.BRAZIER, 1), ground(plan.MANOR_GATE.x, plan.MANOR_GATE.y - 2.8, 1))
    for index, place in enumerate(fires):
        entity(f"fire_sound_{index + 1}", "sound", place, sound="fire", range=8, volume=0.7)


def village() -> None:
    land, buildings = (terrain, crags, ravine, sky, flora), (houses, mill, chapel, manor, mine)
    for part in (*land, *buildings, square, drought, yards, diggings, life, contents):
        part.build()
    entity("start", "spawn", ground(*plan.START, 0.02), -5)
    for index, (position, yaw, pitch) in enumerate(TITLE_PATH):
        contents.view_marker(f"title_{index + 1}", position, yaw, pitch)
    _sounds()


ASSETS = {
    "levels/village.glb": village,
    "models/pine.glb": flora.pine_model,
    "models/far_pine.glb": flora.far_pine_model,
    "models/dead_tree.glb": flora.dead_tree_model,
    "models/grass_tuft.glb": flora.grass_model,
    "models/flowers.glb": flora.flowers_model,
    "models/mill_wheel.glb": mill.wheel_model,
    "models/crows.glb": life.crows_model,
    "models/well_overflow.glb": square.overflow_model,
    "models/bush.glb": flora.bush_model,
}
