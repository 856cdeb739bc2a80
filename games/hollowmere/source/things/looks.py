"""Materials that several things share."""

from dungeon.pictures import GLOW, VERDIGRIS
from kit import palette
from kit.materials import Material

from . import pictures

UNLIT = {"unlit": True}

GOLD = Material("gold", lambda: pictures.metal(palette.BRASS, 0.7), density=200)
STEEL = Material("steel", lambda: pictures.metal(pictures.STEEL), density=160)
IRON = Material("black_iron", lambda: pictures.metal(palette.IRON, 0.58), density=120)
BRONZE = Material("bronze", lambda: pictures.metal(VERDIGRIS, 0.68), density=200)
GEM = Material("gem", lambda: pictures.metal(GLOW, 0.7), UNLIT, density=400)
WOOD = Material("walnut", lambda: pictures.grain(palette.WOOD, 0.6), density=200)
ASH = Material("ash", lambda: pictures.grain(palette.STRAW, 0.75), density=200)
HIDE = Material("hide", lambda: pictures.grain(pictures.LEATHER, 0.48), density=200)
THONG = Material("thong", lambda: pictures.binding(palette.CRIMSON))
CORD = Material("cord", lambda: pictures.binding(palette.BONE), density=300)
