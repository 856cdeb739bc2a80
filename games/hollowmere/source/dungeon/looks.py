"""The materials of the waterworks, which the cistern shares."""

from kit import palette, textures
from kit.materials import Material

from . import pictures

_STONE = {"surface": "stone"}
_POOL = {"blend": "average", "unlit": True, "scroll": [0.03, 0.05]}
_ADDED = {"unlit": True, "blend": "add"}

CAVE = Material("cave", lambda: textures.rock(palette.STONE, 51, 0.25), _STONE, density=19)
BLOCKS = Material("blocks", lambda: textures.ashlar(palette.STONE, 52, 0.15), _STONE)
MOSSY = Material("mossy", lambda: textures.ashlar(palette.SLATE, 53, 0.55), _STONE)
SANDY = Material("sandy", lambda: textures.ashlar(palette.SANDSTONE, 54, 0), _STONE)
RED_BRICK = Material("red_brick", lambda: pictures.bricks(palette.CLAY, 55), _STONE)
GREY_BRICK = Material("grey_brick", lambda: pictures.bricks(palette.STONE, 56), _STONE)
BLUE_BRICK = Material("blue_brick", lambda: pictures.bricks(pictures.INDIGO, 57), _STONE)
DRESSED = Material("dressed", pictures.dressed, _STONE)
FLUTED = Material("fluted", pictures.fluted, _STONE)
FRIEZE = Material("frieze", pictures.frieze, _STONE)
CHEQUER = Material("chequer", pictures.chequer, _STONE)
SKULLS = Material("skulls", pictures.skulls, _STONE, density=36)
TOMB = Material("tomb", pictures.tomb_side, _STONE)
SEAL = Material("seal", pictures.seal, _STONE)
SEAL_GLOW = Material("seal_glow", pictures.seal_glow, {"unlit": True, "decal": True})
BED = Material("bed", lambda: textures.cobbles(palette.STONE, 58, 0.5), {"surface": "water"})
POOL = Material("pool", textures.water, _POOL)
CASCADE = Material(
    "cascade", pictures.cascade, {"blend": "add", "unlit": True, "scroll": [0, -1.2]}, True
)
DAYLIGHT = Material("daylight", pictures.daylight, _ADDED, two_sided=True)
SKYLIGHT = Material("skylight", lambda: pictures.plain(pictures.GLOW, 0.85), {"unlit": True})
CRYSTAL = Material("crystal", pictures.crystal, {"unlit": True})
BANNER = Material("banner", pictures.banner, two_sided=True)
CARPET = Material("carpet", pictures.carpet, {"decal": True})
BONES = Material("bones", pictures.bones, {"decal": True})
SLIME = Material("slime", pictures.slime, {"decal": True})
CHAIN = Material("chain", pictures.chain, two_sided=True, density=52)
ROOTS = Material("roots", pictures.roots, two_sided=True)
WEB = Material("web", pictures.web, {"blend": "average"}, two_sided=True)
WAX = Material("wax", lambda: pictures.plain(palette.BONE, 0.8), {"unlit": True})
COINS = Material("coins", pictures.coins, _STONE, density=48)
GOLD = Material("gold", lambda: pictures.plain(palette.BRASS, 0.8), _STONE)
STRAW = Material("straw", textures.thatch, {"surface": "dirt"})
