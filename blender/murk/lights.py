"""How bright each lamp is, and lamps that stand in for area lights and glowing surfaces."""

import math
from typing import Any, Callable, Iterator

import bpy
import numpy as np
from mathutils import Matrix

from .conditions import flags_of
from .glb import Json
from .looks import Look
from .markup import lineage
from .meshes import Faces, areas_of, placed
from .scene import Node
from .shaders import ShaderReader
from .space import metres_a_unit
from .textures import Textures

LUMENS_A_WATT = 683  # as Blender's glTF exporter has it
CELL = 2.0  # metres; a larger glowing surface becomes several lamps
MOST_GLOWS = 32
FAINTEST_GLOW = 0.03  # watts a steradian: a hundredth of full brightness at a metre


def _light(kind: str, intensity: Any, least: float = 0) -> Json:
    """`intensity` is red, green and blue, in watts a steradian, or a square metre for a sun.

    It is split into a colour and one number, which is no lower than `least`.
    """
    peak = max(float(max(intensity)), least, 0)
    colour = [max(float(part), 0) / peak if peak else 1 for part in intensity]
    return {"type": kind, "color": colour, "intensity": peak * LUMENS_A_WATT}


def _gain(light: Any, world: Matrix, textures: Textures) -> Any:
    """Red, green and blue: all that scales the lamp's Power or Strength in Cycles."""
    gain = np.array(light.color[:]) * 2 ** getattr(light, "exposure", 0)
    if getattr(light, "use_temperature", False):
        gain *= np.array(light.temperature_color)
    if not getattr(light, "normalize", True):
        gain *= light.area(matrix_world=world if light.type == "AREA" else Matrix.Identity(4))
    shader = ShaderReader(light).read()
    return gain * textures.average(shader.glow) if shader else gain


def light_of(light: Any, world: Matrix, textures: Textures) -> Json:
    gain = _gain(light, world, textures)
    if light.type == "SUN":
        return _light("directional", gain * light.energy, light.energy)
    # Blender lights by its own units, whatever length they stand for.
    power = light.energy * metres_a_unit() ** 2
    if light.type == "AREA":
        # It becomes a spot as wide as its spread, and as bright straight ahead.
        outer, blend = min(max(light.spread / 2, 0.05), math.pi / 2), 1
        power *= _gain_from_spread(outer) / (4 if bpy.app.version < (4, 0) else math.pi)
        entry = _light("spot", gain * power)
    else:
        outer, blend = getattr(light, "spot_size", 0) / 2, getattr(light, "spot_blend", 0)
        entry = _light(light.type.lower(), gain * power / (4 * math.pi), power / (4 * math.pi))
    if light.type != "POINT":
        entry["spot"] = {"innerConeAngle": outer * (1 - blend), "outerConeAngle": outer}
    if light.use_custom_distance:
        entry["range"] = light.cutoff_distance * metres_a_unit()
    return entry


def _gain_from_spread(half: float) -> float:
    """A narrow spread gathers the same power into a beam that fades as 1 - tan a / tan half."""
    half = min(half, math.pi / 2 - 1e-4)
    return math.tan(half) / (math.tan(half) - half)


def _patches(triangles: Any) -> Iterator[tuple[Any, float]]:
    """The middle of each cell's triangles, and the area they show to an average direction."""
    sides = areas_of(triangles)
    areas, middles = np.linalg.norm(sides, axis=1), triangles.mean(axis=1)
    cells = np.floor((middles - middles.min(axis=0)) / CELL)
    for cell in np.unique(cells, axis=0):
        inside = (cells == cell).all(axis=1)
        area = areas[inside].sum()
        if area > 0:
            # A sheet shows half its area on average, and a closed shape a quarter.
            shown = (area + np.linalg.norm(sides[inside].sum(axis=0))) / 4
            yield np.average(middles[inside], axis=0, weights=areas[inside]), shown


def glows_of(nodes: list[Node], look_of: Callable[[Any], Look], textures: Textures) -> list[Node]:
    """Point lights for the brightest patches of these nodes' glowing surfaces."""
    lamps: list[tuple[float, Node]] = []
    metres = metres_a_unit()
    for node, mesh in ((node, node.mesh) for node in nodes if node.mesh):
        for slot, material in enumerate(mesh.materials):
            shader = look_of(material).shader
            # One that adds to what is behind it is a halo or a shaft, whose lamp is elsewhere.
            if shader.adds or (radiance := textures.average(shader.glow)).max() <= 0:
                continue
            faces = Faces(mesh, np.flatnonzero(mesh.slots == slot))
            if not len(faces.triangles):
                continue
            for middle, area in _patches(placed(node.world, faces.points) * metres):
                if radiance.max() * area >= FAINTEST_GLOW:
                    lamp = Node(f"{node.name} (glow)", None, Matrix.Translation(middle / metres))
                    lamp.light = _light("point", radiance * area)
                    lamp.markup = flags_of(each.markup for each in lineage(node)).as_markup()
                    lamps.append((-lamp.light["intensity"], lamp))
    return [lamp for _, lamp in sorted(lamps, key=lambda pair: pair[0])[:MOST_GLOWS]]
