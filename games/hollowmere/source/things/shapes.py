"""Small solids that wear one whole picture, where the kit's would repeat a tile."""

from contextlib import contextmanager
from typing import Any, Iterator, Sequence

from mathutils import Vector

from kit.architecture import Outline
from kit.materials import Material
from kit.mesh import Mesh, Point, circle

Profile = Sequence[tuple[float, float]]


def _inset(fraction: float) -> float:
    return 0.01 + 0.98 * fraction


@contextmanager
def fitted(mesh: Mesh, across: int = 0, up: int = 2) -> Iterator[None]:
    """Project the picture flat over whatever is built inside, along two of the frame's axes."""
    first, to_local = len(mesh.faces), mesh.frame.inverted()
    yield
    faces = [[to_local @ point for point in face.points] for face in mesh.faces[first:]]
    axes = list(zip(*(point for face in faces for point in face)))
    low, high = [min(values) for values in axes], [max(values) for values in axes]

    def share(point: Point, axis: int) -> float:
        return _inset((point[axis] - low[axis]) / (high[axis] - low[axis]))

    for index, points in enumerate(faces, first):
        uvs = [(share(point, across), share(point, up)) for point in points]
        mesh.faces[index] = mesh.faces[index]._replace(uvs=uvs)


def wrap(mesh: Mesh, rings: Sequence[Any], material: Material, smooth: bool = True) -> None:
    """The picture goes once round the rings and once along them. A ring may shrink to a point."""
    sides, reach = len(rings[0]), [0.0]
    for low, high in zip(rings, rings[1:]):
        reach.append(reach[-1] + (Vector(high[0]) - Vector(low[0])).length)
    for j in range(len(rings) - 1):
        for i in range(sides):
            corners = [(i, j), (i + 1, j), (i + 1, j + 1), (i, j + 1)]
            points = [Vector(rings[b][a % sides]) for a, b in corners]
            uvs = [(_inset(a / sides), _inset(reach[b] / reach[-1])) for a, b in corners]
            kept = [k for k in range(4) if (points[k] - points[k - 1]).length > 1e-6]
            if len(kept) > 2:
                mesh.face([points[k] for k in kept], material, [uvs[k] for k in kept], smooth)


def turned(
    mesh: Mesh, profile: Profile, material: Material, sides: int = 8, smooth: bool = True
) -> None:
    """A (radius, height) profile, listed upwards, turned about Z."""
    rings = [[(x * r, y * r, z) for x, y in circle(sides)] for r, z in profile]
    wrap(mesh, rings, material, smooth)


def limb(
    mesh: Mesh,
    path: Sequence[Point],
    radii: Profile,
    material: Material,
    sides: int = 6,
    up: Point = (0, 0, 1),
) -> None:
    """An oval tube. Each pair of radii is towards `up`, then across."""
    points, rings = [Vector(point) for point in path], []
    for i, (point, (tall, wide)) in enumerate(zip(points, radii)):
        along = (points[min(i + 1, len(points) - 1)] - points[max(i - 1, 0)]).normalized()
        across = along.cross(Vector(up)).normalized()
        upright = across.cross(along)
        rings.append([point - upright * x * tall - across * y * wide for x, y in circle(sides)])
    wrap(mesh, rings, material)


def cushion(mesh: Mesh, outline: Outline, depth: float, material: Material, flat: float) -> None:
    """An anticlockwise (x, z) outline that swells to a face `flat` times its size on each side."""
    x0, z0 = (sum(values) / len(outline) for values in zip(*outline))
    face = [(x0 + (x - x0) * flat, z0 + (z - z0) * flat) for x, z in outline]
    layers = ((face, depth / 2), (outline, 0), (face, -depth / 2))
    back, rim, front = ([(x, y, z) for x, z in shape] for shape, y in layers)
    with fitted(mesh):
        for rings in ([back, rim], [rim, front]):
            wrap(mesh, rings, material)
        mesh.face(front, material, smooth=True)
        mesh.face(back[::-1], material, smooth=True)


def hoop(mesh: Mesh, radius: float, gauge: float, material: Material, sides: int = 8) -> None:
    """A ring about the frame's Y axis."""
    with mesh.at(pitch=90):
        section = [(radius - gauge, 0), (radius, -gauge), (radius + gauge, 0), (radius, gauge)]
        turned(mesh, section + section[:1], material, sides)


def mirrored(right: Outline) -> Outline:
    """A whole outline from its right half, listed upwards."""
    return right + [(-x, z) for x, z in right[::-1] if x]


def finish(mesh: Mesh, origin: Point = (0, 0, 0)) -> Any:
    """Make the object without vertex colours, which would be a fifth of its file."""
    made = mesh.finish(origin)
    made.data.color_attributes.remove(made.data.color_attributes[0])
    return made
