"""Materials as plain values; each becomes a Blender material when a mesh first uses it."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Callable

import bpy
import numpy as np

from . import palette, sprites, textures
from .paint import Array, quantise

TEXELS_PER_METRE = 32


@dataclass(eq=False)
class Material:
    name: str
    paint: Callable[[], Array]  # an RGBA picture gives an alpha-clipped material
    markup: dict[str, Any] = field(default_factory=dict)
    two_sided: bool = False
    density: float = TEXELS_PER_METRE
    colours: int = 16  # 0 leaves the choice of palette to the baker

    @cached_property
    def texels(self) -> Array:
        return quantise(self.paint(), self.colours)

    @property
    def metres(self) -> tuple[float, float]:
        """The width and height of one repeat."""
        return self.texels.shape[1] / self.density, self.texels.shape[0] / self.density

    def in_blender(self) -> Any:
        return bpy.data.materials.get(self.name) or self._create()

    def _create(self) -> Any:
        material = bpy.data.materials.new(self.name)
        material.use_nodes = True
        material.use_backface_culling = not self.two_sided
        tree = material.node_tree
        shader = tree.nodes["Principled BSDF"]
        shader.inputs["Roughness"].default_value = 1
        texture = tree.nodes.new("ShaderNodeTexImage")
        texture.image, texture.interpolation = self._image(), "Closest"
        tree.links.new(texture.outputs["Color"], shader.inputs["Base Color"])
        if self.texels[..., 3].min() == 0:
            tree.links.new(texture.outputs["Alpha"], shader.inputs["Alpha"])
            material.blend_method = "CLIP"
        for key, value in self.markup.items():
            material[key] = value
        return material

    def _image(self) -> Any:
        height, width = self.texels.shape[:2]
        image = bpy.data.images.new(self.name, width, height, alpha=True)
        image.pixels.foreach_set(self.texels[::-1].astype(np.float32).ravel())
        image.pack()
        return image


ASHLAR = Material("ashlar", textures.ashlar, {"surface": "stone"})
RUBBLE = Material("rubble", textures.rubble, {"surface": "stone"})
COBBLES = Material("cobbles", textures.cobbles, {"surface": "stone"})
FLAGSTONES = Material("flagstones", textures.flagstones, {"surface": "stone"})
PLASTER = Material("plaster", textures.plaster)
TIMBER = Material("timber", textures.timber, {"surface": "wood"})
PLANKS = Material("planks", textures.planks, {"surface": "wood"})
OLD_PLANKS = Material("old_planks", lambda: textures.planks(palette.OLD_WOOD), {"surface": "wood"})
SLATES = Material("slates", textures.shingles, {"surface": "stone"})
CLAY_TILES = Material("clay_tiles", lambda: textures.shingles(palette.CLAY, 16))
THATCH = Material("thatch", textures.thatch)
GRASS = Material("grass", textures.grass, {"surface": "grass"})
DIRT = Material("dirt", textures.dirt, {"surface": "dirt"})
IRON = Material("iron", textures.iron, {"surface": "stone"})
BARK = Material("bark", textures.bark)
DOOR = Material("door", sprites.door)
BOUGH = Material("bough", sprites.bough, two_sided=True)
TUFT = Material("tuft", sprites.tuft, two_sided=True)
LANTERN_GLASS = Material("lantern_glass", sprites.lantern_glass, {"unlit": True})
HALO = Material("halo", sprites.halo, {"unlit": True, "blend": "add"})
FLAME = Material(
    "flame",
    sprites.flame,
    {"unlit": True, "blend": "add", "frames": sprites.FLAME_FRAMES, "fps": 10},
)
