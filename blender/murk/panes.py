"""Works out what the glass in a plate does to the actors behind it."""

from typing import Any, Callable, Optional

import numpy as np

from .expressions import ONE, ZERO, Constant, Value, add, complement, multiply
from .looks import Look
from .pictures import to_srgb
from .scene import Node
from .shaders import Groups, Shader, ShaderReader
from .surfaces import CLEAR_SHADERS, SEE_THROUGH, input_named
from .textures import Textures

PANE_KEY = "murk_pane"
UNNOTICED = 0.004  # linear


class _PaneReader(ShaderReader):
    """Gives what a surface lets through as `colour`, and its own matt colour as `glow`."""

    def __init__(self, material: Any, is_tinted: bool) -> None:
        super().__init__(material)
        self._is_tinted = is_tinted

    def _closure(self, node: Any, groups: Groups) -> Shader:
        def value(*names: str) -> Value:
            return self._value(input_named(node, *names), groups)

        if node.type in ("MIX_SHADER", "ADD_SHADER"):
            return super()._closure(node, groups)
        if node.type in CLEAR_SHADERS:
            self.has_glass |= node.type != "BSDF_TRANSPARENT"
            return Shader(value("Color") if self._is_tinted else ONE)
        if node.type != "BSDF_PRINCIPLED":
            is_matt = node.type in ("BSDF_DIFFUSE", "BSDF_TRANSLUCENT")
            return Shader(glow=value("Color") if is_matt else ZERO)
        alpha, paint = self._share(node.inputs["Alpha"], groups), value("Base Color")
        glass = value("Transmission Weight", "Transmission")
        glass = multiply(glass, complement(value("Metallic")))
        self.has_glass |= glass != ZERO
        passed = multiply(alpha, glass, paint if self._is_tinted else ONE)
        matt = multiply(alpha, complement(glass), paint)
        return Shader(add(complement(alpha), passed), glow=matt)


def _pane_of(material: Any, textures: Textures) -> Optional[list[float]]:
    """The tint and the haze of `Pane`, in src/asset/material.hpp."""
    reader = _PaneReader(material, False)
    plain = reader.read()
    if plain is None or not (isinstance(plain.colour, Constant) or reader.has_glass):
        return None  # A cut-out is either clear or hides what is behind it.
    share = float(textures.average(plain.colour).mean())
    is_even = isinstance(plain.colour, Constant)
    tinted = _PaneReader(material, True).read()
    if tinted is None or share < (SEE_THROUGH if is_even else UNNOTICED):
        return None
    # Where a mask chooses the glass, the plate's depth hides actors behind the rest.
    tint = textures.average(tinted.colour) / (1 if is_even else share) * np.ones(3)
    haze = textures.average(tinted.glow) * is_even * np.ones(3)
    # The game adds as on screen, so the two are exact for white that is lit as the pane is.
    whole = to_srgb(tint * 0.2 + haze * 0.2) / to_srgb(np.array(0.2))
    kept = np.where(haze > UNNOTICED, whole * tint / np.maximum(tint + haze, 1e-6), whole)
    return [round(float(each), 4) for each in (*kept, *(whole - kept))]


def mark_panes(nodes: list[Node], look_of: Callable[[Any], Look], textures: Textures) -> set[Node]:
    """Gives the materials of see-through scenery their `murk_pane`, and returns what wears them."""
    worn = dict.fromkeys(each for node in nodes if node.mesh for each in node.mesh.materials)
    panes = {each: pane for each in worn if each and (pane := _pane_of(each, textures))}
    for material, pane in panes.items():
        look_of(material).markup[PANE_KEY] = pane
    tinting = {each for each, pane in panes.items() if min(pane[:3]) < 1 or max(pane[3:]) > 0}
    return {node for node in nodes if node.mesh and not tinting.isdisjoint(node.mesh.materials)}
