"""A mesh builder: add faces and solids in nested local frames, then make one Blender object."""

import math
from contextlib import contextmanager
from typing import Any, Callable, Iterator, NamedTuple, Optional, Sequence, Union

import bpy
from mathutils import Euler, Matrix, Vector, geometry

from .entities import place
from .materials import Material
from .palette import WHITE, Colour, to_linear

Point = Any  # three numbers, or a mathutils.Vector
Uv = tuple[float, float]
Tint = Union[Colour, Callable[[Any], Colour]]  # a function is given each corner's world position

FIT: tuple[Uv, ...] = ((0.01, 0.01), (0.99, 0.01), (0.99, 0.99), (0.01, 0.99))


class Face(NamedTuple):
    points: list[Point]
    uvs: Sequence[Uv]
    colours: list[Colour]
    material: Material
    smooth: bool


def project(points: Sequence[Point], material: Material) -> list[Uv]:
    """UVs at the material's density, with courses level on walls and roofs."""
    normal = geometry.normal(points)
    level = abs(normal.z) > 0.95
    across = Vector((1, 0, 0)) if level else Vector((0, 0, 1)).cross(normal).normalized()
    up = Vector((0, 1, 0)) if level else normal.cross(across)
    width, height = material.metres
    return [(point.dot(across) / width, point.dot(up) / height) for point in points]


class Mesh:
    """Faces are wound anticlockwise as seen from the front. `markup` goes on the object."""

    def __init__(self, name: str, tint: Tint = WHITE, **markup: Any) -> None:
        self.name, self.tint, self.markup = name, tint, markup
        self.frame = Matrix.Identity(4)
        self.faces: list[Face] = []

    @contextmanager
    def at(
        self, origin: Point = (0, 0, 0), yaw: float = 0, pitch: float = 0, roll: float = 0
    ) -> Iterator[None]:
        """Build in a frame moved to `origin` and turned about Z (yaw), X (pitch) and Y (roll)."""
        outer = self.frame
        turn = Euler([math.radians(angle) for angle in (pitch, roll, yaw)]).to_matrix().to_4x4()
        self.frame = outer @ Matrix.Translation(origin) @ turn
        yield
        self.frame = outer

    @contextmanager
    def tinted(self, tint: Tint) -> Iterator[None]:
        outer, self.tint = self.tint, tint
        yield
        self.tint = outer

    def world(self, point: Point) -> Point:
        return self.frame @ Vector(point)

    def face(
        self,
        points: Sequence[Point],
        material: Material,
        uvs: Optional[Sequence[Uv]] = None,
        smooth: bool = False,
    ) -> None:
        """One polygon. Pass `uvs=FIT` to stretch the picture over a quad, from its bottom left."""
        local = [Vector(point) for point in points]
        placed = [self.frame @ point for point in local]
        colours = [self.tint(point) if callable(self.tint) else self.tint for point in placed]
        self.faces.append(Face(placed, uvs or project(local, material), colours, material, smooth))

    def panel(self, foot: Point, width: float, height: float, material: Material) -> None:
        """An upright picture facing -Y, with the middle of its lower edge at `foot`."""
        x, y, z = foot
        left, right, top = x - width / 2, x + width / 2, z + height
        self.face([(left, y, z), (right, y, z), (right, y, top), (left, y, top)], material, FIT)

    def loft(self, rings: Sequence[Sequence[Point]], material: Material) -> None:
        """Flat sides between rings that run anticlockwise as seen from the next ring."""
        for low, high in zip(rings, rings[1:]):
            for i in range(len(low)):
                self.face([low[i - 1], low[i], high[i], high[i - 1]], material)

    def box(
        self, foot: Point, size: Point, material: Material, taper: float = 1, base: bool = False
    ) -> None:
        """A box with the middle of its base at `foot`. `taper` scales its top."""
        corners = [(x * size[0] / 2, y * size[1] / 2) for x, y in _SQUARE]
        low = [Vector(foot) + Vector((x, y, 0)) for x, y in corners]
        high = [Vector(foot) + Vector((x * taper, y * taper, size[2])) for x, y in corners]
        self.loft([low, high], material)
        self.face(high, material)
        if base:
            self.face(low[::-1], material)

    def slab(
        self, outline: Sequence[tuple[float, float]], front: float, back: float, material: Material
    ) -> None:
        """An (x, z) outline, anticlockwise as seen from -Y, made solid from y = front to back."""
        near, far = ([(x, y, z) for x, z in outline] for y in (front, back))
        self.loft([far, near], material)
        self.face(near, material)
        self.face(far[::-1], material)

    def beam(
        self,
        start: Point,
        end: Point,
        width: float,
        material: Material,
        depth: float = 0,
        ends: bool = True,
    ) -> None:
        """A bar with the grain along it; `width` is level and `depth` is at right angles to it."""
        a, b = Vector(start), Vector(end)
        side, up = _cross_axes(b - a)
        ring = [side * x * width / 2 + up * y * (depth or width) / 2 for x, y in _SQUARE]
        self._sleeve([[a + r for r in ring], [b + r for r in ring]], material, smooth=False)
        if ends:
            self.face([a + r for r in ring[::-1]], material)
            self.face([b + r for r in ring], material)

    def tube(
        self, path: Sequence[Point], radii: Sequence[float], material: Material, sides: int = 5
    ) -> None:
        """A smooth, open-ended limb or rope, with a radius at each point of its path."""
        points = [Vector(point) for point in path]
        side = _cross_axes(points[1] - points[0])[0]
        rings = []
        for i, (point, radius) in enumerate(zip(points, radii)):
            along = (points[min(i + 1, len(points) - 1)] - points[max(i - 1, 0)]).normalized()
            side = (side - along * side.dot(along)).normalized()
            up = along.cross(side)
            rings.append([point + (side * x + up * y) * radius for x, y in circle(sides)])
        self._sleeve(rings, material, smooth=True)

    def lathe(
        self,
        foot: Point,
        profile: Sequence[tuple[float, float]],
        material: Material,
        sides: int = 8,
        smooth: bool = True,
    ) -> None:
        """A (radius, height) profile, listed upwards, turned about Z. Radius 0 closes an end."""
        centre = Vector(foot)
        rings = [[centre + Vector((x * r, y * r, z)) for x, y in circle(sides)] for r, z in profile]
        self._sleeve(rings, material, smooth)

    def _sleeve(self, rings: list[list[Point]], material: Material, smooth: bool) -> None:
        """Wrap the texture round a run of rings and along it."""
        width, height = material.metres
        step = max((ring[i] - ring[i - 1]).length for ring in rings for i in (0, 1)) / width
        # Starting each sleeve elsewhere in the texture keeps neighbouring beams unlike.
        u, v = round(len(self.faces) * 0.37 % 1 * 8) / 8, 0.0
        for low, high in zip(rings, rings[1:]):
            top = v + (high[0] - low[0]).length / height
            for i in range(len(low)):
                left, right = u + i * step, u + (i + 1) * step
                points = [low[i - 1], low[i], high[i], high[i - 1]]
                uvs = [(left, v), (right, v), (right, top), (left, top)]
                kept = [k for k in range(4) if (points[k] - points[k - 1]).length > 1e-6]
                self.face([points[k] for k in kept], material, [uvs[k] for k in kept], smooth)
            v = top

    def finish(self, origin: Point = (0, 0, 0), yaw: float = 0) -> Any:
        """Make the object, standing the mesh's own origin at `origin`."""
        vertices: dict[tuple[float, ...], int] = {}
        polygons = [
            [vertices.setdefault((*p.to_tuple(4), f.smooth), len(vertices)) for p in f.points]
            for f in self.faces
        ]
        data = bpy.data.meshes.new(self.name)
        data.from_pydata([vertex[:3] for vertex in vertices], [], polygons)
        used = list(dict.fromkeys(face.material for face in self.faces))
        for material in used:
            data.materials.append(material.in_blender())
        data.polygons.foreach_set("material_index", [used.index(f.material) for f in self.faces])
        data.polygons.foreach_set("use_smooth", [face.smooth for face in self.faces])
        uvs = [value for face in self.faces for uv in face.uvs for value in uv]
        data.uv_layers.new().data.foreach_set("uv", uvs)
        colours = [v for face in self.faces for c in face.colours for v in (*to_linear(c), 1)]
        data.color_attributes.new("Colour", "BYTE_COLOR", "CORNER").data.foreach_set(
            "color", colours
        )
        data.color_attributes.render_color_index = data.color_attributes.active_color_index = 0
        return place(self.name, data, origin, yaw, **self.markup)


_SQUARE = ((-1, -1), (1, -1), (1, 1), (-1, 1))


def circle(sides: int) -> list[tuple[float, float]]:
    """Points on the unit circle, turned so that four of them make a square on the axes."""
    angles = [(i + 0.5) * math.tau / sides for i in range(sides)]
    return [(math.cos(angle), math.sin(angle)) for angle in angles]


def _cross_axes(direction: Point) -> tuple[Point, Point]:
    along = direction.normalized()
    side = Vector((1, 0, 0)) if abs(along.z) > 0.99 else Vector((0, 0, 1)).cross(along)
    side = (side - along * side.dot(along)).normalized()
    return side, along.cross(side)
