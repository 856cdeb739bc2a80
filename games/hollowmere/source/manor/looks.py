"""Materials for Cycles: the kit's, with polish, metal and glow."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from kit import palette, sprites, textures
from kit.materials import Material

from . import pictures, portraits
from .pictures import MADDER, MAHOGANY, VERDIGRIS, mottled


@dataclass(eq=False)
class Finish(Material):
    """Smoothly filtered, and multiplied by the mesh's tint."""

    density: float = 56
    colours: int = 32
    roughness: float = 1
    metallic: float = 0
    glow: float = 0

    def _create(self) -> Any:
        material = super()._create()
        # Glowing faces are too many to sample well, so lamps give all the light.
        material.cycles.sample_as_light = False
        nodes, links = material.node_tree.nodes, material.node_tree.links
        shader, texture = nodes["Principled BSDF"], nodes["Image Texture"]
        texture.interpolation = "Linear"
        tinted = nodes.new("ShaderNodeVectorMath")
        tinted.operation = "MULTIPLY"
        links.new(texture.outputs["Color"], tinted.inputs[0])
        links.new(nodes.new("ShaderNodeVertexColor").outputs["Color"], tinted.inputs[1])
        links.new(tinted.outputs[0], shader.inputs["Base Color"])
        shader.inputs["Roughness"].default_value = self.roughness
        shader.inputs["Metallic"].default_value = self.metallic
        shader.inputs["Specular"].default_value = 0.35 * (self.roughness < 1)
        if self.glow:
            links.new(texture.outputs["Color"], shader.inputs["Emission"])
            shader.inputs["Emission Strength"].default_value = self.glow
        return material


@dataclass(eq=False)
class Haze(Material):
    """Adds the mesh's tint to what lies behind, fading out towards a round shape's edge."""

    strength: float = 1
    softness: float = 3

    def _create(self) -> Any:
        material = super()._create()
        material.cycles.sample_as_light = False
        nodes, links = material.node_tree.nodes, material.node_tree.links

        def node(kind: str, *inputs: Any, operation: str = "") -> Any:
            made = nodes.new(f"ShaderNode{kind}")
            if operation:
                made.operation = operation
            for socket, value in zip(made.inputs, inputs):
                if isinstance(value, (int, float)):
                    socket.default_value = value
                else:
                    links.new(value, socket)
            return made.outputs

        squareness = node("Math", 1, node("LayerWeight")["Facing"], operation="SUBTRACT")[0]
        faded = node("Math", squareness, self.softness, operation="POWER")[0]
        strength = node("Math", faded, self.strength, operation="MULTIPLY")[0]
        emission = node("Emission", node("VertexColor")[0], strength)[0]
        # Murk takes the unlinked value as the light that this sheds on actors.
        emission.node.inputs["Strength"].default_value = 0
        added = node("AddShader", emission, node("BsdfTransparent")[0])[0]
        links.new(added, nodes["Material Output"].inputs["Surface"])
        return material


@dataclass(eq=False)
class Pane(Material):
    """Thin glass, which tints what is behind it and shows a little of the room."""

    def _create(self) -> Any:
        material = super()._create()
        nodes, links = material.node_tree.nodes, material.node_tree.links
        kinds = ("BsdfTransparent", "BsdfGlossy", "MixShader")
        clear, shine, both = (nodes.new(f"ShaderNode{kind}") for kind in kinds)
        clear.inputs["Color"].default_value = (0.75, 0.88, 1, 1)
        shine.inputs["Roughness"].default_value = 0.05
        both.inputs["Fac"].default_value = 0.08
        links.new(clear.outputs[0], both.inputs[1])
        links.new(shine.outputs[0], both.inputs[2])
        links.new(both.outputs[0], nodes["Material Output"].inputs["Surface"])
        return material


def _plain(name: str, ramp: palette.Ramp, tone: float, **finish: Any) -> Finish:
    return Finish(name, partial(mottled, ramp, tone), **finish)


_STONE, _WOOD = {"surface": "stone"}, {"surface": "wood"}

OAK = Finish("oak", partial(textures.timber, MAHOGANY), _WOOD, density=80, roughness=0.42)
STAVES = Finish("staves", textures.planks, _WOOD, roughness=0.7)
CELLAR_DOOR = Finish("cellar_door", sprites.door)
BOARDS = Finish(
    "boards", partial(textures.planks, palette.OLD_WOOD), _WOOD, density=36, roughness=0.34
)
PARQUET = Finish("parquet", pictures.parquet, _WOOD, density=64, roughness=0.3)
CHEQUER = Finish("marble_floor", pictures.chequer, _STONE, density=44, roughness=0.16)
MARBLE = Finish("marble", partial(pictures.marble, tone=0.66), _STONE, roughness=0.4)
LIMESTONE = Finish("limestone", partial(textures.ashlar, palette.STONE, 130, 0), density=28)
CARVED = _plain("carved", palette.SANDSTONE, 0.66, density=24)
DAMP_STONE = Finish("damp_stone", partial(textures.rubble, palette.STONE, 131, 0.3), density=40)
WET_FLAGS = Finish("wet_flags", textures.flagstones, _STONE, density=34, roughness=0.28)
CEILING = Finish("ceiling", partial(textures.plaster, palette.OLD_WOOD), density=24)
RED_DAMASK = Finish("red_damask", partial(pictures.damask, palette.CRIMSON), density=64)
GREEN_DAMASK = Finish("green_damask", partial(pictures.damask, VERDIGRIS), density=64)

RED_RUG = Finish("red_rug", partial(pictures.rug, MADDER, palette.SLATE))
BLUE_RUG = Finish("blue_rug", partial(pictures.rug, palette.SLATE, MADDER))
RUNNER = Finish("runner", pictures.runner)
VELVET = _plain("velvet", MADDER, 0.46)
LINEN = _plain("linen", palette.PLASTER, 0.85, density=14)
LEATHER = _plain("leather", palette.CLAY, 0.36, roughness=0.42)

GILT = _plain("gilt", palette.BRASS, 0.78, roughness=0.38, metallic=0.7)
STEEL = _plain("steel", palette.IRON, 0.9, roughness=0.3, metallic=0.8)
BLACK_IRON = _plain("black_iron", palette.IRON, 0.2, roughness=0.7)
SOOT = _plain("soot", palette.IRON, 0.1)
CHINA = _plain("china", palette.BONE, 0.95, roughness=0.25)
BOTTLE = _plain("bottle", palette.PINE, 0.35, roughness=0.15)
WINE = _plain("wine", palette.CRIMSON, 0.22, roughness=0.1)
TALLOW = _plain("tallow", palette.BONE, 0.8, glow=0.25)

PORTRAITS = [Finish(f"portrait_{sitter.__name__}", sitter) for sitter in portraits.FAMILY]
LANDSCAPE = Finish("landscape", pictures.landscape)
SPINE = Finish("spine", pictures.spine, roughness=0.55)
PAGE = Finish("page", pictures.page)
DIAL = Finish("dial", pictures.dial)
GLOBE = Finish("globe", pictures.globe, density=40, roughness=0.35)

LEADING = Finish("leading", pictures.leading, density=130)
SKY = _plain("sky", pictures.NIGHT, 0.7, density=12, glow=0.9)
SHARD = _plain("shard", pictures.NIGHT, 0.62, roughness=0.15, glow=0.3)
SPLINTER = _plain("splinter", pictures.NIGHT, 0.3, roughness=0.15, glow=0.5)  # against the sky
MIRROR = Finish("mirror", partial(mottled, ("#c8ccc8", "#d0d4d0"), 0.5), {"mirror": True})
NIGHT = Finish("night", pictures.night, density=36, glow=0.9)
STAINED_GLASS = Finish("stained_glass", pictures.stained_glass, density=44, glow=1.05)
EMBERS = Finish("embers", pictures.embers, glow=4)

_BLANK = partial(mottled, palette.IRON, 0)
CLEAR_GLASS = Pane("clear_glass", _BLANK)
FIRE = Haze("fire", _BLANK, strength=7, softness=1.5)
AURA = Haze("aura", _BLANK, strength=0.13, softness=7)
MOONBEAM = Haze("moonbeam", _BLANK, strength=0.011, softness=2)
