"""Builds a figure from painted parts, packs them into one texture, and bakes their shadows in."""

import math
from collections import Counter
from itertools import product
from typing import Any, NamedTuple, Optional, Sequence

import numpy as np
from mathutils import Vector
from mathutils.bvhtree import BVHTree

from kit.materials import Material
from kit.mesh import Point
from kit.paint import Array, grid, speckle
from people.atlas import Region
from people.body import Figure, Vertex
from people.rig import Rig

from .surface import Painter, Surface

# A part's finish, and what that changes in its material.
FINISHES: dict[str, dict[str, Any]] = {
    "solid": {},
    "cloth": {"two_sided": True},
    "glow": {"markup": {"unlit": True}},
    "halo": {"markup": {"unlit": True, "blend": "add"}, "two_sided": True},
}
SKY = [Vector(d).normalized() for d in product((-1, 0, 1), (-1, 0, 1), (-0.6, 0.3, 1.5))]
BEAD = ((-1, 0), (0, 1), (1, 0))  # heights and radii
GLOW_SIZE = 32  # texels
SHADOW_REACH = 0.12  # of the figure's greatest extent

# Bones are named in one string, and share a vertex equally: "hips hips thigh." is 2 to 1.
Corner = tuple[Point, str]


class Section(NamedTuple):
    """An ellipse across a tube. `gap` is the degrees left open on each side of the front."""

    centre: Point
    width: float  # radii
    depth: float
    bones: str
    gap: float = 0


class Part(NamedTuple):
    rows: Sequence[Sequence[Corner]]
    paint: Painter
    finish: str
    detail: float  # texels a metre, relative to the other parts
    mirror: bool

    @property
    def points(self) -> Array:
        return np.array([[point for point, _ in row] for row in self.rows])

    def spans(self) -> tuple[Array, Array]:
        """The metres to each column and to each row."""
        across, along = (np.linalg.norm(np.diff(self.points, axis=a), axis=2) for a in (1, 0))
        return np.cumsum([0, *across.max(0)]), np.cumsum([0, *along.mean(1)])

    def lines(self, region: Region) -> tuple[Array, Array]:
        """The texel on which each column and each row lies."""
        across, along = self.spans()
        return across / across[-1] * (region.width - 1), along / along[-1] * (region.height - 1)


def _pack(parts: Sequence[Part], size: int, density: float) -> Optional[list[Region]]:
    """Tallest first, each in the highest place that it fits; None if they do not all fit."""
    shapes = [[max(round(s[-1] * density * p.detail), 2) for s in p.spans()] for p in parts]
    skyline, regions = np.zeros(size, int), {}
    for index in sorted(range(len(parts)), key=lambda i: -shapes[i][1]):
        width, height = shapes[index]
        if width > size:
            return None
        tops = np.lib.stride_tricks.sliding_window_view(skyline, width).max(1)
        left, top = int(tops.argmin()), int(tops.min())
        skyline[left : left + width] = top + height
        regions[index] = Region(left, top, width, height)
    return [regions[i] for i in range(len(parts))] if skyline.max() <= size else None


def _spread(values: Array, part: Part, region: Region) -> Array:
    """From a value at each corner to one at each texel, across the triangles as they are drawn."""
    columns, rows = part.lines(region)
    x, y = grid(region.shape)
    across, along = np.interp(x, columns, range(len(columns))), np.interp(y, rows, range(len(rows)))
    i, j = (
        np.minimum(across.astype(int), len(columns) - 2),
        np.minimum(along.astype(int), len(rows) - 2),
    )
    a, b = (across - i)[..., None], (along - j)[..., None]
    side = np.where(a > b, values[j, i + 1], values[j + 1, i])
    most, least = np.maximum(a, b), np.minimum(a, b)
    return values[j, i] * (1 - most) + side * (most - least) + values[j + 1, i + 1] * least


def _light(points: Array, normals: Array, tree: Any, reach: float) -> Array:
    """How much of the sky each texel sees, eased so that undersides can still be read."""
    seen = []
    for point, normal in zip(
        map(Vector, points.reshape(-1, 3)), map(Vector, normals.reshape(-1, 3))
    ):
        start = point + normal * reach * 0.08
        rays = [ray for ray in SKY if ray.dot(normal) > 0.3] or [normal]
        seen.append(sum(tree.ray_cast(start, ray, reach)[0] is None for ray in rays) / len(rays))
    return (0.66 + 0.38 * np.reshape(seen, points.shape[:2])) * (1 + 0.12 * normals[..., 2])


class Sculpt:
    """Parts are given for the left side and mirrored, unless they say otherwise."""

    def __init__(self, name: str, rig: Rig, texture_size: int = 128) -> None:
        self.name, self.rig, self.size = name, rig, texture_size
        self.parts: list[Part] = []

    def sheet(
        self,
        rows: Sequence[Sequence[Corner]],
        paint: Painter,
        finish: str = "solid",
        detail: float = 1,
        mirror: bool = True,
    ) -> None:
        """A grid of corners. From the front, its rows run to the right and are listed upwards."""
        self.parts.append(Part(rows, paint, finish, detail, mirror))

    def tube(
        self,
        sections: Sequence[Section],
        paint: Painter,
        sides: int = 4,
        axis: Optional[Point] = None,
        **options: Any,
    ) -> None:
        """Sections lie across the path, or across `axis`, which lets a tube fold into itself.

        A mirrored tube down the middle is built as a half, of `sides` sides.
        """
        centres = [Vector(section.centre) for section in sections]
        half = options.get("mirror", True) and not any(centre.x for centre in centres)
        side, rows = Vector((1, 0, 0)), []
        for i, (_, width, depth, bones, gap) in enumerate(sections):
            path = centres[min(i + 1, len(centres) - 1)] - centres[max(i - 1, 0)]
            along = Vector(axis or path).normalized()
            side = Vector((0, 1, 0)) if abs(side.dot(along)) > 0.99 else side
            side = (side - along * side.dot(along)).normalized()
            angles = np.radians(np.linspace(gap, 180 if half else 360 - gap, sides + 1))
            wide, deep = side * width, side.cross(along) * depth
            rows.append(
                [(centres[i] + wide * math.sin(a) + deep * math.cos(a), bones) for a in angles]
            )
        self.sheet(rows, paint, **options)

    def spike(
        self, path: Sequence[Point], radius: float, bones: str, paint: Painter, **options: Any
    ) -> None:
        """A tooth, claw or finger, which comes to a point."""
        radii = [radius * (1 - 0.15 * i) for i in range(len(path) - 1)] + [0]
        sections = [Section(point, r, r, bones) for point, r in zip(path, radii)]
        self.tube(sections, paint, 3, **options)

    def bead(self, centre: Point, radii: Point, bones: str, paint: Painter, **options: Any) -> None:
        """An eye or a drop, of eight faces."""
        (x, y, z), (width, depth, height) = centre, radii
        sections = [Section((x, y, z + height * k), width * r, depth * r, bones) for k, r in BEAD]
        self.tube(sections, paint, 4 if x or not options.get("mirror", True) else 2, **options)

    def figure(self) -> Figure:
        """Lit parts share one texture. Each kind of glow has its own, with its own colours."""
        figure = Figure(self.name, Material(self.name, lambda: lit), self.rig)
        lit = self._add_parts(figure, ("solid", "cloth"), self.size)
        self._add_parts(figure, ("glow",), GLOW_SIZE)
        self._add_parts(figure, ("halo",), GLOW_SIZE)
        return figure

    def _add_parts(self, figure: Figure, finishes: Sequence[str], size: int) -> Array:
        """Returns their texture."""
        parts, own = [part for part in self.parts if part.finish in finishes], figure.material
        picture = np.zeros((size, size, 4)) + (0.08, 0.07, 0.07, 1)
        if not parts:
            return picture
        regions = next(filter(None, (_pack(parts, size, 400 * 0.97**i) for i in range(200))))
        materials = {
            f: Material(f"{self.name}_{f}", lambda: picture, **FINISHES[f]) for f in finishes
        }
        for part, region in zip(parts, regions):
            figure.material = materials[part.finish]
            _add_faces(figure, part, region, size)
        figure.material = own
        corners = [vertex.point for vertex in figure.vertices]
        tree = BVHTree.FromPolygons(corners, np.arange(len(corners)).reshape(-1, 3).tolist())
        for part, region in zip(parts, regions):
            left, top, width, height = region
            painted = _paint(part, region, tree, np.ptp(corners, axis=0).max() * SHADOW_REACH)
            picture[top : top + height, left : left + width, : painted.shape[2]] = painted
        return picture


def _add_faces(figure: Figure, part: Part, region: Region, size: int) -> None:
    columns, rows = part.lines(region)

    def vertex(i: int, j: int) -> Vertex:
        point, bones = part.rows[j][i]
        x, y = region.left + 0.5 + columns[i], region.top + 0.5 + rows[j]
        weights = {name: n / len(bones.split()) for name, n in Counter(bones.split()).items()}
        return Vertex(Vector(point), (x / size, 1 - y / size), weights)

    for j, i in product(range(len(rows) - 1), range(len(columns) - 1)):
        a, b, c, d = vertex(i, j), vertex(i + 1, j), vertex(i + 1, j + 1), vertex(i, j + 1)
        figure.polygon([a, b, c], part.mirror)
        figure.polygon([a, c, d], part.mirror)


def _paint(part: Part, region: Region, tree: Any, reach: float) -> Array:
    points, (x, y) = _spread(part.points, part, region), grid(region.shape)
    painted = np.array(part.paint(Surface(points, x / x.max(), y / y.max())), float)
    if part.finish in ("solid", "cloth"):
        along, across = np.gradient(part.points, axis=(0, 1))
        normals = _spread(np.cross(across, along), part, region)
        normals /= np.linalg.norm(normals, axis=2, keepdims=True) + 1e-12
        grain = 1 + 0.06 * speckle(region.shape, 1)
        painted[..., :3] *= (_light(points, normals, tree, reach) * grain)[..., None]
    return painted
