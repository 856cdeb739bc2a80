"""Materials that only the cistern uses."""

from dungeon.pictures import fluted, plain, seal
from kit import palette, textures
from kit.materials import Material

from . import pictures

_STONE, _WET = {"surface": "stone"}, {"surface": "water"}

WALL = Material(
    "tide_wall", lambda: pictures.tide_marked(textures.ashlar(palette.STONE, 130, 0)), _STONE
)
SHAFT = Material("tide_pillar", lambda: pictures.tide_marked(fluted()), _STONE)
SILT = Material("silt", pictures.silt, {"surface": "dirt"})
COFFER = Material("coffer", pictures.coffer)
MOSAIC = Material("mosaic", seal, _WET)
BEAM = Material("beam", pictures.beam, {"unlit": True, "blend": "add"}, two_sided=True)
GLARE = Material("glare", pictures.glare, {"unlit": True, "blend": "add"})
ROPE = Material("rope", lambda: pictures.rope((palette.STRAW, palette.STRAW)), density=70)
SALLY = Material("sally", lambda: pictures.rope((palette.CRIMSON, palette.BONE)), density=30)
BONE = Material("bone", lambda: plain(palette.BONE, 0.72))
WEED = Material("weed", pictures.weed, two_sided=True)
POOL = Material(
    "dark_pool",
    pictures.dark_pool,
    {"blend": "average", "unlit": True, "scroll": [0.015, 0.025]},
    density=22,
)
FLOOD = Material("flood", pictures.flood, {"unlit": True, "scroll": [0.12, 0.2]}, True, density=30)
TORRENT = Material("torrent", pictures.torrent, {"unlit": True, "scroll": [0, -2]}, two_sided=True)
