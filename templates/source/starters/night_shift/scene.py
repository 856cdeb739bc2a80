"""Puts named pieces into named collections, and has the shapes that every room uses.

A piece is built facing -Y about its own origin, and then turned to face one of these ways.
"""

import math
from contextlib import contextmanager
from typing import Any, Iterator, Optional, Sequence

import bpy
from mathutils import Vector

from kit import entities
from kit.materials import Material
from kit.mesh import FIT, Mesh, Point
from kit.palette import from_hex, to_linear

from . import signs, surfaces

SOUTH, EAST, NORTH, WEST = 0, 90, 180, -90
Hole = tuple[float, float, float, float]  # from, to, foot and top
DETAIL: dict[str, Any] = {"collide": False, "shadow": False}


@contextmanager
def collection(name: str) -> Iterator[None]:
    """Takes whatever is made inside, unless an inner one has taken it."""
    root = bpy.context.scene.collection
    earlier = set(root.objects)
    yield
    if name not in bpy.data.collections:
        root.children.link(bpy.data.collections.new(name))
    for made in [made for made in root.objects if made not in earlier]:
        root.objects.unlink(made)
        bpy.data.collections[name].objects.link(made)


@contextmanager
def piece(name: str, origin: Point = (0, 0, 0), yaw: float = 0, **markup: Any) -> Iterator[Mesh]:
    mesh = Mesh(name, **markup)
    yield mesh
    mesh.finish(origin, yaw)


def copy(name: str, origin: Point, yaw: float = 0) -> Any:
    """A linked duplicate, with the same markup."""
    original = bpy.data.objects[name]
    return entities.place(name, original.data, origin, yaw, **dict(original.items()))


def adopt(parent: Any, child: Any) -> None:
    child.parent, child.matrix_parent_inverse = parent, parent.matrix_basis.inverted()


@contextmanager
def glowing(name: str, origin: Point, yaw: float, off: str, **markup: Any) -> Iterator[Mesh]:
    """A piece that shines until the flag `off` is set, and a dead twin for after that."""
    mesh = Mesh(name, unlit=True, unless=off, **DETAIL, **markup)
    yield mesh
    lit = mesh.finish(origin, yaw)
    entities.place(f"{name} off", lit.data, origin, yaw, when=off, **DETAIL).hide_set(True)


def thing(
    name: str, kind: str, place: Point, yaw: float = 0, reach: Any = None, **keys: Any
) -> Any:
    """An entity with no mesh. With `reach` it is a box."""
    with collection("Story" if kind != "sound" else "Sounds"):
        made = entities.entity(name, kind, place, yaw, reach or (1, 1, 1), **keys)
    made.empty_display_type, made.empty_display_size = ("CUBE", 1) if reach else ("ARROWS", 0.4)
    made.show_name = True
    return made


def lamp(name: str, place: Point, watts: float, colour: str, cone: float = 0, **keys: Any) -> Any:
    """With `cone` it shines downwards."""
    light = bpy.data.lights.new(name, "SPOT" if cone else "POINT")
    light.energy, light.color = watts, to_linear(from_hex(colour))
    if cone:
        light.spot_size, light.spot_blend = math.radians(cone), 0.5
    with collection("Lights"):
        return entities.place(name, light, place, **keys)


def aim(made: Any, target: Point) -> None:
    made.rotation_euler = (Vector(target) - made.location).to_track_quat("-Z", "Y").to_euler()


def camera(name: str, place: Point, target: Point, lens: float) -> None:
    data = bpy.data.cameras.new(name)
    data.lens = lens
    with collection("Cameras"):
        aim(entities.place(name, data, place), target)


def halo(place: Point, size: float, colour: str, **markup: Any) -> None:
    with piece("Halo", place, billboard=True, shadow=False, **markup) as mesh:
        with mesh.tinted(from_hex(colour)):
            mesh.panel((0, -0.2, -size / 2), size, size, surfaces.glow)


def block(
    mesh: Mesh,
    low: Point,
    high: Point,
    material: Material,
    front: Optional[Material] = None,
    top: Optional[Material] = None,
    back: Optional[Material] = None,
) -> None:
    """A box between two corners. A picture may be fitted to its front, top or back."""
    (a, b, c), (x, y, z) = low, high
    faces = (
        ([(a, b, c), (x, b, c), (x, b, z), (a, b, z)], front),
        ([(x, y, c), (a, y, c), (a, y, z), (x, y, z)], back),
        ([(a, b, z), (x, b, z), (x, y, z), (a, y, z)], top),
        ([(x, b, c), (x, y, c), (x, y, z), (x, b, z)], None),
        ([(a, y, c), (a, b, c), (a, b, z), (a, y, z)], None),
        ([(a, y, c), (x, y, c), (x, b, c), (a, b, c)], None),
    )
    for points, picture in faces[: 6 if c > 0 else 5]:
        mesh.face(points, picture or material, FIT if picture else None)


def flat(
    mesh: Mesh,
    low: Point,
    high: Point,
    z: float,
    material: Material,
    down: bool = False,
    fit: bool = False,
) -> None:
    points = [
        (low[0], low[1], z),
        (high[0], low[1], z),
        (high[0], high[1], z),
        (low[0], high[1], z),
    ]
    mesh.face(points[::-1] if down else points, material, FIT if fit else None)


def wall(
    mesh: Mesh,
    start: Point,
    end: Point,
    material: Material,
    holes: Sequence[Hole] = (),
    foot: float = 0,
    top: float = 3,
) -> None:
    """Seen with `start` on the left. It runs along X or Y, and holes are placed on that axis."""
    axis = int(start[0] == end[0])
    stops = sorted({start[axis], end[axis], *(edge for hole in holes for edge in hole[:2])})
    for near, far in zip(stops, stops[1:]):
        hole = next((hole for hole in holes if hole[0] <= near and far <= hole[1]), None)
        ends = (near, far) if start[axis] < end[axis] else (far, near)
        left, right = ((start[0], at) if axis else (at, start[1]) for at in ends)
        for low, high in ((foot, hole[2]), (hole[3], top)) if hole else ((foot, top),):
            if high > low:
                mesh.face([(*left, low), (*right, low), (*right, high), (*left, high)], material)


def walls(
    mesh: Mesh, corners: Sequence[Point], material: Material, foot: float, top: float
) -> None:
    """They face inwards if the corners run clockwise."""
    for start, end in zip(corners, corners[1:]):
        wall(mesh, start, end, material, (), foot, top)


def picture(name: str, place: Point, yaw: float, height: float, art: Material, **keys: Any) -> None:
    """It hangs just clear of a wall, with the middle of its foot at `place`."""
    with piece(name, place, yaw, **DETAIL, **keys) as mesh:
        hang(mesh, (0, -0.02, 0), height, art)


def hang(mesh: Mesh, foot: Point, height: float, art: Material) -> None:
    mesh.panel(foot, height * art.metres[0] / art.metres[1], height, art)


def mark(
    name: str,
    place: Point,
    yaw: float,
    size: Point,
    art: Material,
    tint: str = "#ffffff",
    **markup: Any,
) -> None:
    """A decal on the ground."""
    with piece(name, place, yaw, **DETAIL, **markup) as mesh, mesh.tinted(from_hex(tint)):
        half = Vector(size) / 2
        flat(mesh, -half, half, 0.01, art, fit=True)


def strip_light(
    place: Point, yaw: float, watts: float, off: str = "mains_off", **keys: Any
) -> None:
    """A ceiling fitting. A second, weak lamp stands in for the light that the floor gives back."""
    x, y, z = place
    with glowing("Tube", place, yaw, off, **keys) as mesh:
        mesh.loft(
            [
                [(a * 0.62, b * 0.17, h) for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
                for h in (-0.07, 0)
            ],
            surfaces.WHITE,
        )
        mesh.face(
            [
                (-0.62, 0.17, -0.07),
                (0.62, 0.17, -0.07),
                (0.62, -0.17, -0.07),
                (-0.62, -0.17, -0.07),
            ],
            signs.tube,
            FIT,
        )
    lamp("Tube lamp", (x, y, z - 0.12), watts, "#ecfff0", 175, unless=off, **keys)
    lamp("Tube bounce", (x, y, z - 1.15), watts * 0.27, "#e4f4dc", unless=off, **keys)


def emergency_light(place: Point, yaw: float, watts: float) -> None:
    with piece("Emergency light", place, yaw, **DETAIL) as mesh:
        block(mesh, (-0.14, -0.1, 0.01), (0.14, 0, 0.15), surfaces.SCARLET)
    out = (
        Vector(place)
        + Vector((math.sin(math.radians(yaw)), -math.cos(math.radians(yaw)), 0)) * 0.15
    )
    halo(out + Vector((0, 0, 0.08)), 0.8, "#ff5030", when="generator")
    lamp(
        "Emergency lamp",
        out * 5 - Vector(place) * 4 - Vector((0, 0, 0.2)),
        watts,
        "#ff4830",
        when="generator",
    )
