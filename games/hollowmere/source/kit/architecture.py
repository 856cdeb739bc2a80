"""Walls, arches, roofs and stairs. Each runs along X, centred on its frame, and faces -Y."""

import math
from typing import NamedTuple, Sequence

from .materials import TIMBER, Material
from .mesh import Mesh

Outline = list[tuple[float, float]]  # (x, z)


class Opening(NamedTuple):
    """A pointed doorway."""

    centre: float
    width: float
    height: float


def arch_outline(width: float, height: float, steps: int = 3) -> Outline:
    """A pointed arch, from its right foot over the apex to its left foot."""
    radius = width * 0.7
    sweep = math.acos(1 - width / 2 / radius)
    spring = height - radius * math.sin(sweep)
    angles = [sweep * i / steps for i in range(steps + 1)]
    centre = width / 2 - radius
    right = [(width / 2, 0.0)]
    right += [(centre + radius * math.cos(a), spring + radius * math.sin(a)) for a in angles]
    return right + [(-x, z) for x, z in right[-2::-1]]


def wall(
    mesh: Mesh,
    length: float,
    height: float,
    thickness: float,
    material: Material,
    openings: Sequence[Opening] = (),
    gable: float = 0,
) -> None:
    """A solid wall with doorways cut through it, rising by `gable` to a point in the middle."""
    outline = [(-length / 2, 0.0)]
    for opening in sorted(openings):
        curve = arch_outline(opening.width, opening.height)
        outline += [(opening.centre + x, z) for x, z in curve[::-1]]
    outline += [(length / 2, 0), (length / 2, height)]
    outline += [(0, height + gable)] if gable else []
    mesh.slab(outline + [(-length / 2, height)], -thickness / 2, thickness / 2, material)


def arch(
    mesh: Mesh, width: float, height: float, band: float, depth: float, material: Material
) -> None:
    """A surround `band` wide about an opening of the given size."""
    inner, outer = arch_outline(width, height), arch_outline(width + 2 * band, height + band * 1.2)
    mesh.slab(outer + inner[::-1], -depth / 2, depth / 2, material)


def roof(
    mesh: Mesh,
    length: float,
    span: float,
    rise: float,
    material: Material,
    overhang: float = 0.6,
    thickness: float = 0.18,
    sag: float = 0.2,
) -> None:
    """A gabled roof on walls that end at z = 0. Its ridge sags and its eaves kick outwards."""
    eave = (span / 2 + overhang, -overhang * rise / span * 1.3)
    profile = [eave, (span * 0.42, rise * 0.16), (0.0, rise)]
    stations = [((length / 2 + overhang) * t, sag * t * t) for t in (-1, -0.4, 0.4, 1)]
    width, height = material.metres
    slope = [0, math.dist(*profile[:2])]
    slope.append(slope[1] + math.dist(*profile[1:]))
    for yaw in (0, 180):
        with mesh.at(yaw=yaw):
            under = [[(x, -y, z + lift * (y == 0)) for y, z in profile] for x, lift in stations]
            over = [[(x, y, z + thickness * 1.6) for x, y, z in rib] for rib in under]
            for i in range(len(stations) - 1):
                for j in range(2):
                    corners = [(i, j), (i + 1, j), (i + 1, j + 1), (i, j + 1)]
                    uvs = [(stations[a][0] / width, slope[b] / height) for a, b in corners]
                    mesh.face([over[a][b] for a, b in corners], material, uvs)
                    mesh.face([under[a][b] for a, b in corners[::-1]], TIMBER)
                mesh.face([under[i][0], under[i + 1][0], over[i + 1][0], over[i][0]], material)
            for j in range(2):
                mesh.face([under[0][j], over[0][j], over[0][j + 1], under[0][j + 1]], TIMBER)
                mesh.face([under[-1][j + 1], over[-1][j + 1], over[-1][j], under[-1][j]], TIMBER)


def stairs(mesh: Mesh, width: float, run: float, rise: float, material: Material) -> None:
    """A flight that climbs along +Y from the origin, in steps of about 0.2 m."""
    count = max(1, round(rise / 0.2))
    outline = [(0.0, 0.0), (run, 0.0)]
    for step in range(count, 0, -1):
        outline += [(run * (step - back) / count, rise * step / count) for back in (0, 1)]
    with mesh.at(yaw=90):
        mesh.slab(outline, -width / 2, width / 2, material)
