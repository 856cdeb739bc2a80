"""Every thing's model, and each weapon again in the player's hand."""

from functools import partial
from typing import Callable

from kit.mesh import Mesh

from . import furniture, hand, keys, supplies, weapons
from .shapes import finish

Part = Callable[[Mesh], None]

BLADES: list[Part] = [weapons.sword, weapons.fine_sword, weapons.knife]
THINGS: list[Part] = [
    *BLADES, weapons.crossbow, weapons.bolt, weapons.bolts, weapons.mail, weapons.shield,
    supplies.red_herb, supplies.pale_herb, supplies.draught, supplies.moon_water,
    supplies.antidote, supplies.coins,
    keys.iron_key, keys.gate_key, keys.cistern_key, keys.crest_sun, keys.crest_moon,
    keys.ember_tome, keys.diary, keys.note,
    furniture.chest, furniture.strongbox, furniture.candle,
]


def _model(*parts: Part) -> None:
    mesh = Mesh(parts[0].__name__)
    for part in parts:
        part(mesh)
    finish(mesh)


ASSETS = {
    **{f"models/{part.__name__}.glb": partial(_model, part) for part in THINGS},
    **{f"models/{part.__name__}_held.glb": partial(_model, part, hand.fist) for part in BLADES},
    "models/crossbow_held.glb": partial(_model, weapons.crossbow, weapons.nocked_bolt, hand.fist),
    "models/crossbow_held_empty.glb": partial(_model, weapons.crossbow, hand.fist),
}
