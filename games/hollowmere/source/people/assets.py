"""The villagers, and what they carry."""

from kit.materials import IRON, LANTERN_GLASS
from kit.mesh import Mesh, circle

from . import elf, trader


def lantern() -> None:
    """It hangs from its origin, which is where a hand grips it."""
    mesh = Mesh("lantern")
    bail = [(0, -0.05, -0.13), (0, -0.05, -0.03), (0, 0, 0.01), (0, 0.05, -0.03), (0, 0.05, -0.13)]
    mesh.tube(bail, [0.009] * len(bail), IRON, 3)
    mesh.lathe((0, 0, -0.16), [(0, 0), (0.125, 0), (0, 0.09)], IRON, 4, smooth=False)
    mesh.face([(x * 0.1, y * 0.1, -0.34) for x, y in circle(4)[::-1]], IRON)
    for yaw in range(0, 360, 90):
        with mesh.at(yaw=yaw):
            mesh.panel((0, -0.07, -0.34), 0.14, 0.18, LANTERN_GLASS)
    mesh.finish()


ASSETS = {
    "models/elf.glb": elf.model,
    "models/trader.glb": trader.model,
    "models/lantern.glb": lantern,
}
