"""Objects that carry markup rather than looks: entities, lights, tracks and scatters."""

import math
from typing import Any, Sequence

import bpy

from .palette import Colour, to_linear


def place(name: str, data: Any, position: Any, yaw: float = 0, **markup: Any) -> Any:
    """Add an object to the scene. Yaw 0 faces +Y and positive turns left."""
    added = bpy.data.objects.new(name, data)
    added.location = position
    added.rotation_euler.z = math.radians(yaw)
    for key, value in markup.items():
        added[key] = value
    bpy.context.scene.collection.objects.link(added)
    return added


def entity(
    name: str, kind: str, position: Any, yaw: float = 0, reach: Any = (1, 1, 1), **parameters: Any
) -> Any:
    """An empty whose volume extends `reach` metres each way along each axis."""
    empty = place(name, None, position, yaw, entity=kind, **parameters)
    empty.scale = reach
    return empty


def point_light(position: Any, watts: float, colour: Colour, **markup: Any) -> Any:
    light = bpy.data.lights.new("light", "POINT")
    light.energy, light.color = watts, to_linear(colour)
    return place(light.name, light, position, **markup)


def sun(yaw: float, height: float, strength: float, colour: Colour, **markup: Any) -> Any:
    """A sun that is seen by facing `yaw` and looking up by `height` degrees."""
    light = bpy.data.lights.new("sun", "SUN")
    light.energy, light.color = strength, to_linear(colour)
    added = place(light.name, light, (0, 0, 30), yaw, **markup)
    added.rotation_euler.x = math.radians(height - 90)
    return added


def track(name: str, points: Sequence[Any]) -> Any:
    """A chain of loose edges."""
    data = bpy.data.meshes.new(name)
    data.from_pydata(points, [(i, i + 1) for i in range(len(points) - 1)], [])
    data.update(calc_edges_loose=True)
    return place(name, data, (0, 0, 0))


def scatter(name: str, model: str, points: Sequence[Any], **markup: Any) -> Any:
    """One copy of `model` on each point."""
    data = bpy.data.meshes.new(name)
    data.from_pydata(points, [], [])
    return place(name, data, (0, 0, 0), scatter=model, **markup)
