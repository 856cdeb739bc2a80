"""The mourners: as they were carved, and as they are once they have got down."""

from kit.materials import ASHLAR
from kit.mesh import Mesh, Point, circle
from kit.palette import grey
from village.looks import BRONZE

from .looks import DRAPERY, GAPING_FACE


def mourner(mesh: Mesh, size: float = 1, risen: bool = False) -> None:
    """It is 2 m tall and holds out a bowl. Risen, it has lifted its head and its arms."""

    def at(*points: Point) -> list[Point]:
        return [tuple(value * size for value in point) for point in points]

    robe = at((0.44, 0), (0.3, 0.5), (0.22, 1.15), (0.31, 1.55), (0.1, 1.72))
    mesh.lathe((0, 0, 0), robe, DRAPERY, 7)
    with mesh.at((0, -0.04 * size, 1.6 * size), pitch=4 if risen else 32, roll=14 * risen):
        cowl = at((0.17, 0), (0.21, 0.22), (0.15, 0.4), (0, 0.52))
        mesh.lathe((0, 0, 0), cowl, DRAPERY, 8)
        rim = circle(8)
        outline = at(*((x * 0.135, -0.205, 0.19 + z * 0.2) for x, z in rim))
        with mesh.tinted(grey(1 if risen else 0.1)):
            uvs = [(0.5 + x / 2, 0.5 + z / 2) for x, z in rim]
            mesh.face(outline, GAPING_FACE if risen else DRAPERY, uvs)
    reach, lift = (0.72, 1.38) if risen else (0.46, 1.12)
    for side in (-1, 1):
        elbow, wrist = (side * 0.33, -reach * 0.4, lift), (side * 0.12, -reach, lift)
        arm = at((side * 0.22, 0, 1.55), elbow, wrist)
        mesh.tube(arm, [radius * size for radius in (0.1, 0.11, 0.05)], DRAPERY, 4)
        sleeve = at((side * 0.32, -reach * 0.3, lift - 0.6))
        mesh.tube([arm[1], *sleeve], [0.13 * size, 0], DRAPERY, 3)
    bowl = at((0, 0), (0.2, 0.12), (0, 0.06))
    mesh.lathe(at((0, -reach - 0.05, lift))[0], bowl, BRONZE, 6)


def plinth(mesh: Mesh, width: float, height: float) -> None:
    mesh.box((0, 0, 0), (width * 1.15, width * 1.15, height * 0.2), ASHLAR)
    mesh.box((0, 0, 0), (width, width, height * 0.86), ASHLAR, taper=0.9)
    mesh.box((0, 0, height * 0.86), (width * 1.1, width * 1.1, height * 0.14), ASHLAR, base=True)


def risen_model() -> None:
    mesh = Mesh("mourner")
    mourner(mesh, risen=True)
    mesh.finish()
