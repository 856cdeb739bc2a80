"""Reads halos and shafts of light: see-through glows that Layer Weight's Facing fades."""

from typing import Any, NamedTuple, Optional

import numpy as np

from .expressions import ONE, ZERO, Constant, Value, multiply
from .pictures import to_srgb
from .shaders import Groups, Shader, ShaderReader
from .textures import Textures

FADE_KEY = "murk_fade"
COSINES = np.linspace(0, 1, 17)  # of the angle between the normal and the way to the eye


class Fade(NamedTuple):
    brightest: Shader
    shares: list[float]  # of that, as on screen, for each of COSINES
    losses: set[str]


class _AngleReader(ShaderReader):
    """Reads a surface as it looks from one angle."""

    def __init__(self, material: Any, cosine: float) -> None:
        super().__init__(material)
        self._cosine, self.reads_angle = cosine, False

    def _source(self, node: Any, socket: Any, groups: Groups) -> Optional[Value]:
        if (node.type, socket.name) == ("LAYER_WEIGHT", "Facing"):
            blend = self._value(node.inputs["Blend"], groups)
            if isinstance(blend, Constant) and not node.inputs["Normal"].is_linked:
                self.reads_angle = True
                bias = min(max(float(blend.value[0]), 0), 0.99999)
                return Constant(1 - self._cosine ** (2 * bias if bias < 0.5 else 0.5 / (1 - bias)))
        return super()._source(node, socket, groups)


def fades_by_angle(material: Any) -> bool:
    """Whether it only glows, lets light pass, and changes with the angle."""
    reader = _AngleReader(material, 0.5)
    shader = reader.read() if material else None
    if shader is None or not reader.reads_angle:
        return False
    return shader.colour == ZERO and (shader.adds or shader.alpha != ONE)


def fade_of(material: Any, textures: Textures) -> Optional[Fade]:
    if not fades_by_angle(material):
        return None
    readers = [_AngleReader(material, float(cosine)) for cosine in COSINES]
    shaders = [reader.read() or Shader() for reader in readers]
    glows = [multiply(shader.glow, shader.alpha) for shader in shaders]
    light = np.array([textures.average(glow).max() for glow in glows])
    shown, peak = to_srgb(light.clip(0, 1)), int(light.argmax())
    shares = [round(float(each), 4) for each in shown / max(shown[peak], 1e-6)]
    return Fade(Shader(glow=glows[peak], adds=True), shares, readers[peak].losses)
