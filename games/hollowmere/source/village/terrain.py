"""The ground mesh: triangles that follow the land's contours, and unseen walls round it."""

from functools import cache
from typing import Any, Iterator

import numpy as np
from mathutils import Vector, geometry
from mathutils.bvhtree import BVHTree

from kit.materials import COBBLES, DIRT, GRASS, Material
from kit.mesh import Mesh, Point, Uv
from kit.paint import Array
from kit.palette import Colour

from . import landform, looks, plan
from .looks import CLIFF, STRATA

STEP = 0.4  # metres between the samples in which contours are found
EXTENT = landform.CLIFF[0][-1]


def spread(candidates: Array, spacing: float, taken: Array = (), clearance: float = 0) -> Array:
    """Those candidates, in order, that keep `spacing` apart and `clearance` from `taken`."""
    for point in taken:
        candidates = candidates[np.hypot(*(candidates - point).T) >= clearance]
    kept = []
    while len(candidates):
        kept.append(candidates[0])
        candidates = candidates[np.hypot(*(candidates - candidates[0]).T) >= spacing]
    return np.array(kept).reshape(-1, 2)


def _contour(x: Array, y: Array, field: Array, where: Array) -> Array:
    """Points at which a sampled field crosses zero."""
    found = []
    for axis in (0, 1):
        following = np.roll(field, -1, axis)
        crossing = where & ((field < 0) != (following < 0))
        step = STEP * field[crossing] / (field - following)[crossing]
        found.append(np.stack([x[crossing] + step * axis, y[crossing] + step * (1 - axis)], 1))
    points = np.vstack(found)
    return points[np.argsort(points @ (0.6, 0.8), kind="stable")]


def _ground_points() -> Array:
    """Vertices on every break of slope and road edge first, then enough to fill between."""
    x, y = np.meshgrid(np.arange(-48.03, 55, STEP), np.arange(-51.03, 45, STEP))
    beyond, river = landform.beyond_valley(x, y), landform.from_river(x, y)
    road, land = landform.off_road(x, y), beyond < EXTENT + 0.5
    dry = river > landform.BANK[0][-1] + 0.4
    layers = [(_contour(x, y, river - r, land), 2.3, 0.5) for r in landform.BANK[0][::-1]]
    for distance in landform.CLIFF[0]:
        spacing = 2.0 if distance == 0 else 2.7 if distance < 4 else 4.5
        layers.append((_contour(x, y, beyond - distance, dry), spacing, 0.6))
    floor = dry & (beyond < -0.5)
    layers.append((_contour(x, y, road, floor), 1.5, 0.6))
    layers.append((_contour(x, y, landform.off_cobbles(x, y), floor), 1.5, 0.7))
    layers.append((plan.TRACK[:72:3, :2], 1.2, 0.7))
    layers.append((np.random.RandomState(1).permutation(np.stack([x, y], -1)[floor]), 2.0, 1.4))
    points = plan.VALLEY[:-1][landform.from_river(*plan.VALLEY[:-1].T) > 6.5]
    for candidates, spacing, clearance in layers:
        points = np.vstack([points, spread(candidates, spacing, points, clearance)])
    return points


@cache
def _surface() -> tuple[Array, Array]:
    """The ground's vertices and triangles."""
    flat, _, faces, *_ = geometry.delaunay_2d_cdt(
        [Vector(point) for point in _ground_points()], [], [], 0, 1e-4
    )
    points, triangles = np.array(flat), np.array(faces)
    triangles = triangles[landform.beyond_valley(*points[triangles].mean(1).T) < EXTENT - 0.5]
    return np.column_stack([points, landform.height(*points.T)]), triangles


@cache
def _tree() -> Any:
    vertices, triangles = _surface()
    return BVHTree.FromPolygons(vertices.tolist(), triangles.tolist())


def ground(x: float, y: float, above: float = 0) -> Point:
    """The point on the ground mesh at x, y, raised by `above`."""
    return _tree().ray_cast((x, y, 99), (0, 0, -1))[0] + Vector((0, 0, above))


def steepness(x: float, y: float) -> float:
    """The ground's slope in degrees."""
    return float(np.degrees(np.arccos(_tree().ray_cast((x, y, 99), (0, 0, -1))[1].z)))


def _covers(corners: Array) -> list[Material]:
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    x, y, z = corners.mean(1).T
    rules = [
        (z < plan.WATER_LEVEL - 0.1, looks.RIVER_BED),
        (landform.from_river(x, y) < landform.BANK[0][-1] - 0.1, STRATA),
        (normals[:, 2] / np.linalg.norm(normals, axis=1) < 0.72, CLIFF),
        (landform.beyond_valley(x, y) > 0, GRASS),
        (landform.off_cobbles(x, y) < 0, COBBLES),
        (landform.off_road(x, y) < 0, DIRT),
    ]
    return [next((cover for holds, cover in rules if holds[i]), GRASS) for i in range(len(x))]


def _tint(point: Point) -> Colour:
    """Broad patches that hide the textures' repeats, and damp low in the ravine."""
    light = 0.88 + 0.12 * landform.swell(point.x + point.z, point.y - point.z, 3.7)
    warmth = 0.07 * landform.swell(point.y + 2 * point.z, point.x, 6.5) - 0.08 * (point.z < -3)
    light *= np.interp(point.z, (plan.WATER_LEVEL, -1.5), (0.7, 1))
    return min(1, light + warmth), light, min(1, light - warmth)


def rock_tint(point: Point) -> Colour:
    """Beds of paler and darker rock, warm at the top and cold at the foot."""
    red, green, blue = _tint(point)
    bed = 0.86 + 0.14 * np.sin(point.z * 1.1 + 2 * landform.swell(point.x, point.y, 7))
    warmth = np.interp(point.z, (-6, 2, 9), (0.85, 0.9, 1))
    return red * bed * warmth, green * bed * 0.95, blue * bed


def _uvs(points: list[Point], cover: Material) -> list[Uv]:
    """Projected along a world axis, so that neighbouring triangles agree."""
    normal, size = geometry.normal(points), cover.metres[0]
    if normal.z >= 0.72:
        return [(p.x / size, p.y / size) for p in points]
    across = 0 if abs(normal.y) > abs(normal.x) else 1
    return [(p[across] / size, p.z / size) for p in points]


def _clip(points: list[Point], axis: int, limit: float, side: int) -> list[Point]:
    kept = []
    for a, b in zip(points, points[1:] + points[:1]):
        from_a, from_b = (a[axis] - limit) * side, (b[axis] - limit) * side
        if from_a >= 0:
            kept.append(a)
        if from_a * from_b < 0:
            kept.append(a.lerp(b, from_a / (from_a - from_b)))
    return kept


def _outside_portal(points: list[Point]) -> Iterator[list[Point]]:
    """The pieces of a triangle that are left once the mine's mouth is cut from the cliff."""
    x, y, z = plan.PORTAL
    pieces, rest = [], points
    for axis, limit, side in ((0, x + 0.6, 1), (1, y - 2.2, 1), (1, y + 2.2, -1), (2, z + 3.9, -1)):
        pieces.append(_clip(rest, axis, limit, -side))
        rest = _clip(rest, axis, limit, side)
    yield from (piece for piece in pieces if len(piece) > 2) if rest else [points]


def _fringe(mesh: Mesh, a: Point, b: Point, opposite: Point, width: float) -> None:
    """Ragged turf along an edge of bare ground, lying on that ground's own triangle."""
    normal = geometry.normal([a, b, opposite])
    inward = normal.cross(b - a).normalized() * width + normal * 0.04
    a, b = a + normal * 0.01, b + normal * 0.01
    left, right = a.x + a.y, a.x + a.y + (b - a).length / 2
    uvs = [(left, 0.03), (right, 0.03), (right, 0.97), (left, 0.97)]
    mesh.face([a, b, b + inward, a + inward], looks.TURF_EDGE, uvs, smooth=True)


def build() -> None:
    vertices, triangles = _surface()
    covers = _covers(vertices[triangles])
    soft, cliffs = Mesh("ground", _tint), Mesh("cliffs", rock_tint)
    turf = Mesh("turf_edges", _tint, collide=False, shadow=False)
    grassy = {(t[i], t[i - 1]) for t, c in zip(triangles, covers) if c is GRASS for i in range(3)}
    for triangle, cover in zip(triangles, covers):
        points = [Vector(vertex) for vertex in vertices[triangle]]
        for piece in _outside_portal(points):
            mesh = cliffs if cover in (CLIFF, STRATA) else soft
            mesh.face(piece, cover, _uvs(piece, cover), smooth=mesh is soft)
        for i in range(3):
            if cover in (COBBLES, DIRT, STRATA) and (triangle[i - 1], triangle[i]) in grassy:
                width = 0.9 if cover is STRATA else 0.5
                _fringe(turf, points[i - 1], points[i], points[i - 2], width)
    for mesh in (soft, cliffs, turf):
        mesh.finish()
    _bounds()


def _bounds() -> None:
    """Unseen walls at the foot of the cliffs, open only at the mine."""
    walls = Mesh("bounds", visible=False)
    for a, b in zip(plan.VALLEY, plan.VALLEY[1:]):
        over_portal = a[0] == b[0] and a[1] < plan.PORTAL[1] < b[1] and a[0] > plan.PORTAL[0]
        low = plan.PORTAL[2] + 4.5 if over_portal else plan.RIVER_BED - 1
        walls.face([(*b, low), (*a, low), (*a, 16), (*b, 16)], CLIFF)
    walls.finish()
