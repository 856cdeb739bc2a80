"""Clutter for any place, standing at the frame's origin."""

from .materials import IRON, OLD_PLANKS, PLANKS, TIMBER
from .mesh import Mesh


def barrel(mesh: Mesh, height: float = 0.95) -> None:
    def turn(*profile: tuple[float, float]) -> list[tuple[float, float]]:
        return [(radius * height, z * height) for radius, z in profile]

    mesh.lathe((0, 0, 0), turn((0.33, 0), (0.41, 0.28)), PLANKS, 7)
    mesh.lathe((0, 0, 0), turn((0.41, 0.35), (0.41, 0.65)), PLANKS, 7)
    mesh.lathe((0, 0, 0), turn((0.41, 0.72), (0.33, 1), (0, 0.96)), PLANKS, 7)
    for z in (0.28, 0.65):
        mesh.lathe((0, 0, 0), turn((0.41, z), (0.41, z + 0.07)), IRON, 7)


def crate(mesh: Mesh, size: float = 0.8) -> None:
    mesh.box((0, 0, 0), (size, size, size), OLD_PLANKS)
    half, batten = size / 2, size * 0.15
    for yaw in range(0, 360, 90):
        with mesh.at(yaw=yaw):
            ends = (-half + batten, -half, batten), (half - batten, -half, size - batten)
            mesh.beam(*ends, 0.06, TIMBER, batten, ends=False)
    for z in (0, size - batten + 0.03):
        mesh.box((0, 0, z), (size + 0.08, size + 0.08, batten), TIMBER)
