"""How bright each lamp is, and lamps that stand in for area lights and glowing surfaces."""

import math
from typing import Any, Iterator, NamedTuple

import bpy
import numpy as np
from mathutils import Matrix

from .glb import Json
from .markup import markup_of
from .surfaces import tree_of

LUMENS_A_WATT = 683  # as Blender's exporter has it
CELL = 2.0  # metres; a larger glowing surface becomes several lamps
MOST_GLOWS = 32
FAINTEST_GLOW = 0.03  # watts a steradian: a hundredth of full brightness at a metre


class Lamp(NamedTuple):
    name: str
    world: Matrix
    gltf: Json
    markup: Json


def _brightness(intensity: Any, least: float = 0) -> Json:
    """`intensity` is red, green and blue, in watts a steradian, or a square metre for a sun.

    It is split into a colour and one number, which is no lower than `least`.
    """
    peak = max(float(max(intensity)), least, 0)
    colour = [max(float(part), 0) / peak if peak else 1 for part in intensity]
    return {"color": colour, "intensity": peak * LUMENS_A_WATT}


def _light(kind: str, intensity: Any) -> Json:
    return {"type": kind, **_brightness(intensity)}


def _power(light: Any, world: Matrix) -> Any:
    """Red, green and blue, with all that scales the lamp's Power or Strength in Cycles."""
    power = np.array(light.color[:]) * light.energy * 2 ** getattr(light, "exposure", 0)
    if getattr(light, "use_temperature", False):
        power *= np.array(light.temperature_color)
    if not getattr(light, "normalize", True):
        power *= light.area(matrix_world=world)
    output = _output_of(light)
    return power * _emitted_by(output) if output else power


def brightness_of(light: Any) -> Json:
    """For a point, spot or sun. Each version of the exporter leaves out some of its settings."""
    steradians = 1 if light.type == "SUN" else 4 * math.pi
    return _brightness(_power(light, Matrix.Identity(4)) / steradians, light.energy / steradians)


def area_lamp(obj: Any, world: Matrix) -> Iterator[Lamp]:
    """A spot as wide as the light's spread, and as bright straight ahead."""
    light = obj.data
    half_spread = max(light.spread / 2, 0.05)
    flat = _power(light, world) / (4 if bpy.app.version < (4, 0) else math.pi)
    intensity = flat * _gain_from_spread(half_spread)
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


def _strength_in(socket: Any) -> float:
    source = socket.links[0].from_node if socket.is_linked else None
    is_falloff = source and source.type == "LIGHT_FALLOFF"
    return float((source.inputs["Strength"] if is_falloff else socket).default_value)


def _emitted_by(node: Any) -> Any:
    inputs = node.inputs
    if node.type == "EMISSION":
        return _colour_in(inputs["Color"]) * _strength_in(inputs["Strength"])
    if node.type == "BSDF_PRINCIPLED":
        colour = inputs.get("Emission Color") or inputs["Emission"]
        return _colour_in(colour) * inputs["Emission Strength"].default_value
    shaders = [socket for socket in inputs if socket.type == "SHADER" and socket.name != "Volume"]
    weights = [1.0] * len(shaders)
    if node.type == "MIX_SHADER":
        weights = [1 - inputs[0].default_value, inputs[0].default_value]
    linked = [(w, s.links[0].from_node) for w, s in zip(weights, shaders) if s.is_linked]
    return sum((weight * _emitted_by(source) for weight, source in linked), np.zeros(3))


def _output_of(owner: Any) -> Any:
    tree = tree_of(owner)
    return tree.get_output_node("CYCLES") if tree else None


def _radiance(material: Any) -> Any:
    output = _output_of(material) if material else None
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
