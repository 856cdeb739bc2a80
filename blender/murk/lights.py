"""Point and spot lights that stand in for those glTF lacks: area lights and glowing surfaces."""

import math
from typing import Any, Iterator, NamedTuple

import bpy
import numpy as np
from mathutils import Matrix

from .glb import Json
from .markup import markup_of

LUMENS_A_WATT = 683  # as Blender's exporter has it
CELL = 2.0  # metres; a larger glowing surface becomes several lamps
MOST_GLOWS = 32
FAINTEST_GLOW = 0.03  # watts a steradian: a hundredth of full brightness at a metre


class Lamp(NamedTuple):
    name: str
    world: Matrix
    gltf: Json
    markup: Json


def _light(kind: str, intensity: Any) -> Json:
    """`intensity` is red, green and blue, in watts a steradian."""
    peak = float(max(intensity))
    colour = [max(float(part), 0) / peak for part in intensity]
    return {"type": kind, "color": colour, "intensity": peak * LUMENS_A_WATT}


def area_lamp(obj: Any, world: Matrix) -> Iterator[Lamp]:
    """A spot as wide as the light's spread, and as bright straight ahead."""
    light = obj.data
    half_spread = max(light.spread / 2, 0.05)
    flat = light.energy / (4 if bpy.app.version < (4, 0) else math.pi)
    intensity = np.array(light.color) * flat * _gain_from_spread(half_spread)
    if intensity.max() <= 0:
        return
    cone = {"innerConeAngle": 0, "outerConeAngle": min(half_spread, math.pi / 2)}
    markup = markup_of(obj)
    kept = {key: markup[key] for key in ("shadow", "flicker", "dynamic") if key in markup}
    yield Lamp(obj.name, world, {**_light("spot", intensity), "spot": cone}, kept)


def _gain_from_spread(half: float) -> float:
    """A narrow spread gathers the same power into a beam that fades as 1 - tan a / tan half."""
    half = min(half, math.pi / 2 - 1e-4)
    return math.tan(half) / (math.tan(half) - half)


def _colour_in(socket: Any) -> Any:
    """An image counts as its average, and any other link as the socket's own value."""
    image = getattr(socket.links[0].from_node, "image", None) if socket.is_linked else None
    if image is None or not len(image.pixels):
        own = np.array(socket.default_value[:3])
        return np.ones(3) if socket.is_linked and not own.any() else own
    pixels = np.empty(len(image.pixels), np.float32)
    image.pixels.foreach_get(pixels)
    colours = pixels.reshape(-1, image.channels)[:, :3]
    return (colours if image.is_float else colours**2.2).mean(axis=0) * np.ones(3)


def _emitted_by(node: Any) -> Any:
    inputs = node.inputs
    if node.type == "EMISSION":
        return _colour_in(inputs["Color"]) * inputs["Strength"].default_value
    if node.type == "BSDF_PRINCIPLED":
        colour = inputs.get("Emission Color") or inputs["Emission"]
        return _colour_in(colour) * inputs["Emission Strength"].default_value
    shaders = [socket for socket in inputs if socket.type == "SHADER" and socket.name != "Volume"]
    weights = [1.0] * len(shaders)
    if node.type == "MIX_SHADER":
        weights = [1 - inputs[0].default_value, inputs[0].default_value]
    linked = [(w, s.links[0].from_node) for w, s in zip(weights, shaders) if s.is_linked]
    return sum((weight * _emitted_by(source) for weight, source in linked), np.zeros(3))


def _radiance(material: Any) -> Any:
    tree = material.node_tree if material and material.use_nodes else None
    output = tree and tree.get_output_node("CYCLES")
    return _emitted_by(output) if output else np.zeros(3)


def _triangles(mesh: Any, world: Matrix) -> tuple[Any, Any]:
    """Their corners in the world, and their material slots."""
    mesh.calc_loop_triangles()
    points = np.empty(len(mesh.vertices) * 3, np.float32)
    corners = np.empty(len(mesh.loop_triangles) * 3, np.int32)
    slots = np.empty(len(mesh.loop_triangles), np.int32)
    mesh.vertices.foreach_get("co", points)
    mesh.loop_triangles.foreach_get("vertices", corners)
    mesh.loop_triangles.foreach_get("material_index", slots)
    matrix = np.array(world)
    return (points.reshape(-1, 3) @ matrix[:3, :3].T + matrix[:3, 3])[corners.reshape(-1, 3)], slots


def _patches(triangles: Any) -> Iterator[tuple[Any, float]]:
    """The middle of each cell's triangles, and the area they show to an average direction."""
    sides = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0]) / 2
    areas, middles = np.linalg.norm(sides, axis=1), triangles.mean(axis=1)
    cells = np.floor((middles - middles.min(axis=0)) / CELL)
    for cell in np.unique(cells, axis=0):
        inside = (cells == cell).all(axis=1)
        area = areas[inside].sum()
        if area > 0:
            # A sheet shows half its area on average, and a closed shape a quarter.
            shown = (area + np.linalg.norm(sides[inside].sum(axis=0))) / 4
            yield np.average(middles[inside], axis=0, weights=areas[inside]), shown


class Glows:
    """Gathers glowing surfaces, and gives the brightest as point lights."""

    def __init__(self) -> None:
        self._radiances: dict[Any, Any] = {}
        self._lamps: list[Lamp] = []

    def add(self, obj: Any, world: Matrix) -> None:
        """`obj` is an evaluated mesh object."""
        for index, slot in enumerate(obj.material_slots):
            material = slot.material and slot.material.original
            if material not in self._radiances:
                self._radiances[material] = _radiance(material)
            radiance = self._radiances[material]
            if radiance.max() <= 0:
                continue
            triangles, slots = _triangles(obj.data, world)
            if not (slots == index).any():
                continue
            for middle, area in _patches(triangles[slots == index]):
                if radiance.max() * area >= FAINTEST_GLOW:
                    place, light = Matrix.Translation(middle), _light("point", radiance * area)
                    self._lamps.append(Lamp(f"{obj.name} (glow)", place, light, {}))

    def brightest(self) -> list[Lamp]:
        return sorted(self._lamps, key=lambda lamp: -lamp.gltf["intensity"])[:MOST_GLOWS]
