"""Splits a material's colour, alpha and glow into the factors that the game multiplies."""

from typing import Any, NamedTuple, Optional

import bpy
import numpy as np

from .expressions import ONE, ZERO, Constant, Input, Source, Texture, Value
from .expressions import factors_of, is_linear, multiply, walk
from .fades import FADE_KEY, Fade
from .markup import extras_of, merge
from .shaders import BACKFACING, Shader, ShaderReader, threshold_in
from .textures import Channels

BARE = 0.8  # the grey of a mesh with no material
SHINING = 0.5  # as in the baker: a glow this strong makes a surface unlit


class Factors(NamedTuple):
    constant: Any
    tint: Value  # one value for a whole object
    paint: Value  # held in the vertices
    texture: Value  # all the rest


def _split(value: Value, may_paint: bool) -> Factors:
    constant, rest = factors_of(value)
    groups: list[list[Value]] = [[], [], []]
    for factor in rest:
        is_paint = all(source.is_attribute for source in factor.sources) and is_linear(factor)
        is_tint = all(source.is_per_object for source in factor.sources)
        groups[0 if is_tint else 1 if is_paint and may_paint else 2].append(factor)
    if groups[1]:
        # A material's colour stops at 1, so paint that is doubled must hold the doubling itself.
        groups[1].append(Constant(np.maximum(constant, 1)))
        constant = np.minimum(constant, 1)
    return Factors(constant, *(multiply(*group) for group in groups))


def _shine_of(shader: Shader) -> float:
    """0 for a lit surface. For an unlit one, what its glow is divided by, which keeps its hue.

    It is unlit if it only glows, or glows strongly and has no other pattern to show.
    """
    strength, pattern = factors_of(shader.glow)
    others = (shader.colour, _split(shader.colour, True).texture)
    is_same = any(set(pattern) == set(factors_of(each)[1]) for each in others)
    is_strong = strength.max() >= SHINING and is_same
    is_unlit = shader.glow != ZERO and (shader.colour == ZERO or is_strong)
    return float(max(strength.max(), 1)) if is_unlit else 0


def _is_clear(shader: Optional[Shader]) -> bool:
    return shader is not None and shader.alpha == ZERO


def _casts_shadow(material: Any, reads_ray: bool) -> bool:
    if reads_ray and _is_clear(ShaderReader(material, ray="Shadow").read()):
        return False
    return not (material and bpy.app.version < (4, 2) and material.shadow_method == "NONE")


class Look:
    """A material, or None for a mesh that has none, as the game will draw it."""

    def __init__(self, material: Any, honours_opaque: bool, fade: Optional[Fade] = None) -> None:
        self.name = material.name if material else "default"
        self.markup = extras_of(material)
        self.double_sided = not (material and material.use_backface_culling)
        self.is_bare = material is None
        reader = ShaderReader(material)
        shader = reader.read() if material else None
        if reader.reads_side and self.double_sided:
            behind = ShaderReader(material, ONE).read()
            # Cycles has no Backface Culling, so makers mix in a Transparent shader instead.
            self.double_sided = not _is_clear(behind)
            if self.double_sided:
                reader = ShaderReader(material, BACKFACING)
                shader = reader.read()
        if fade:
            shader, self.markup[FADE_KEY] = fade.brightest, fade.shares
        self.losses = sorted((fade or reader).losses)
        self.casts_shadow = _casts_shadow(material, reader.reads_ray)
        plain = Constant(material.diffuse_color[:3] if material else BARE)
        self.shader = shader = shader or Shader(plain)
        if shader.adds and "blend" not in merge(self.markup):
            self.markup["blend"] = "add"

        self.mode = material.blend_method if material else "OPAQUE"
        self.cutoff: float = material.alpha_threshold if material else 0.5
        self.has_alpha, self.is_glass = shader.alpha not in (ZERO, ONE), reader.has_glass
        is_opaque = honours_opaque and self.mode == "OPAQUE" and self.has_alpha
        alpha = ONE if is_opaque else shader.alpha
        if clipped := threshold_in(alpha):
            self.mode, (alpha, self.cutoff) = "CLIP", clipped
        self.shine = _shine_of(shader)
        self.unlit = unlit = self.shine > 0
        colour = multiply(shader.glow, 1 / self.shine) if unlit else shader.colour
        self.colour = _split(colour, True)
        self.alpha = _split(alpha, self.mode != "CLIP")
        self.glow = _split(ZERO if unlit else shader.glow, False)
        self.sources: frozenset[Source] = shader.colour.sources | alpha.sources
        self.sources |= shader.glow.sources
        # Paint that no node reads still shows, since that is how makers light a level by hand.
        # It dims a glow only where there is no other colour that it could be for.
        self.takes_paint = not reads_attributes(material) and not (unlit and shader.colour != ZERO)

    @property
    def takes_alpha(self) -> bool:
        """From a constant, or from paint that no node reads."""
        return bool(self.alpha.constant[0] < 1 or (self.takes_paint and self.mode == "BLEND"))

    @property
    def factors(self) -> tuple[Factors, Factors, Factors]:
        return self.colour, self.alpha, self.glow

    @property
    def textured(self) -> Channels:
        return Channels(*(each.texture for each in self.factors))

    def shared_layout(self) -> Optional[Texture]:
        """One of its images, if all that varies is images which lie on the surface alike."""
        parts = list(walk(*self.textured, enters=lambda part: not isinstance(part, Texture)))
        images = [part for part in parts if isinstance(part, Texture)]
        reads_more = any(
            isinstance(part, Input) or not part.sources <= sources_in(part.operands)
            for part in parts
        )
        if reads_more or len({image.layout for image in images}) != 1:
            return None
        return images[0] if is_linear(images[0].operands[0]) else None

    def baked_constants(self) -> list[Any]:
        """The part of each constant that a bake must hold, or bright texels would be clipped."""
        return [np.ones(3) if each.texture == ONE else each.constant for each in self.factors]


def sources_in(values: Any) -> frozenset[Source]:
    return frozenset().union(*(value.sources for value in values))


def reads_attributes(owner: Any) -> bool:
    """For any purpose, so that a mask for roughness is not taken for paint."""
    tree = getattr(owner, "node_tree", None)
    for node in tree.nodes if tree else ():
        is_attribute = node.type == "ATTRIBUTE" and node.attribute_type == "GEOMETRY"
        if is_attribute or node.type == "VERTEX_COLOR":
            if any(output.is_linked for output in node.outputs):
                return True
        elif reads_attributes(node):
            return True
    return False


def eevee_ignores_alpha() -> bool:
    """Until 4.2, EEVEE shows a material whose Blend Mode is Opaque as that, whatever its alpha."""
    return bool(bpy.app.version < (4, 2) and bpy.context.scene.render.engine != "CYCLES")
