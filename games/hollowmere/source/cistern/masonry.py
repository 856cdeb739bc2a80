"""Walls with openings and the vaults behind them. Each stands at the origin and faces -Y."""

import math
from typing import Sequence

from dungeon.site import Site, Style, barrel
from kit.architecture import Outline
from kit.materials import Material
from kit.mesh import Mesh, Point

BAYS = 12


def bay_width(apothem: float) -> float:
    """The length of a side of the rotunda, at this distance from its middle."""
    return 2 * apothem * math.tan(math.pi / BAYS)


def arc(width: float) -> Outline:
    """A half circle, from its right foot to its left."""
    return barrel(width, width / 2)[1:-1]


def pierced(mesh: Mesh, width: float, height: float, opening: Outline, look: Material) -> None:
    """One face of a wall, with an opening that reaches its foot, or with none."""
    outline = [(-width / 2, 0.0), *opening[::-1], (width / 2, 0), (width / 2, height)]
    mesh.face([(x, 0, z) for x, z in (*outline, (-width / 2, height))], look)


def vault(mesh: Mesh, section: Outline, depth: float, style: Style, floor: bool = True) -> None:
    """The inside of a passage that runs along +Y."""
    for i in range(0 if floor else 1, len(section)):
        (x, z), (u, v) = section[i - 1], section[i]
        look = style.floor if i == 0 else style.wall if abs(x - u) < 1e-6 else style.ceiling
        mesh.face([(x, 0, z), (u, 0, v), (u, depth, v), (x, depth, z)], look)


def recess(site: Site, section: Outline, depth: float, style: Style) -> None:
    vault(site.solid, section, depth, style)
    site.solid.face([(x, depth, z) for x, z in section], style.wall)


def ring(mesh: Mesh, profile: Sequence[tuple[float, float]], look: Material, rows: int = 1) -> None:
    """One bay of a moulding or floor, from (apothem, height) pairs. The picture follows it round,
    and is repeated `rows` times across each strip, or at its own density if `rows` is 0."""
    width, height = look.metres
    for (r, z), (s, w) in zip(profile, profile[1:]):
        near, far = bay_width(r) / 2, bay_width(s) / 2
        top = rows or math.hypot(s - r, w - z) / height
        corners: list[Point] = [(-near, r, z), (near, r, z), (far, s, w), (-far, s, w)]
        uvs = [(x / width, v) for (x, _, _), v in zip(corners, (0, 0, top, top))]
        mesh.face(corners, look, uvs)
