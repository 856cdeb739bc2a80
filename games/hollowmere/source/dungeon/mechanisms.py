"""The things that move: doors, the gate, the lift and the lever."""

from typing import Any

from kit import animation
from kit.materials import DOOR, IRON, OLD_PLANKS, TIMBER, Material
from kit.mesh import Mesh, circle

from . import looks
from .fittings import surround
from .site import Site, pointed

DOOR_WIDTH, DOOR_HEIGHT = 1.6, 2.8
DOORWAY = pointed(DOOR_WIDTH, DOOR_HEIGHT)


def door(site: Site, name: str, **lock: Any) -> None:
    """A leaf and its surround, for a DOORWAY that leads off along +Y."""
    surround(site, DOORWAY)
    leaf = Mesh(name, entity="door", sound="door", **lock)
    hinge = DOOR_WIDTH / 2 - 0.08
    uvs = [(0.5 + x / DOOR_WIDTH * 0.98, z / DOOR_HEIGHT) for x, z in DOORWAY]
    front, back = ([(x + hinge, y, z) for x, z in DOORWAY] for y in (-0.04, 0.04))
    leaf.face(front, DOOR, uvs)
    leaf.face(back[::-1], DOOR, uvs[::-1])
    leaf.loft([back, front], TIMBER)
    leaf.finish(site.world((-hinge, 0.2, 0)), site.yaw)


def bars(mesh: Mesh, width: float, height: float, gauge: float = 0.05) -> None:
    count = round(width / 0.27)
    for i in range(count):
        x = ((i + 0.5) / count - 0.5) * width
        mesh.beam((x, 0, 0), (x, 0, height), gauge, IRON, ends=False)
    for z in (0.15, 0.45, 0.75):
        ends = [(side * width / 2, 0, z * height) for side in (-1, 1)]
        mesh.beam(ends[0], ends[1], gauge * 1.5, IRON, gauge * 1.8, ends=False)


def portcullis(site: Site, name: str, width: float, height: float, **markup: Any) -> None:
    markup = {"seconds": 3, "locked": True, "sound": "gate", **markup}
    gate = Mesh(name, entity="door", rise=height - 0.7, **markup)
    bars(gate, width, height, gauge=0.08)
    gate.finish(site.world((0, 0, 0)), site.yaw)


def secret_wall(site: Site, width: float, height: float, material: Material) -> None:
    """It sits a little proud of its opening's edges, inside the wall, and slides into the rock."""
    motion: dict[str, Any] = {"slide": width, "seconds": 2.5, "sound": "stone_slide"}
    slab = Mesh("secret_wall", entity="door", secret=True, **motion)
    slab.box((0, 0.15, -0.02), (width + 0.04, 0.3, height + 0.04), material)
    slab.finish(site.world((0, 0.05, 0)), site.yaw)


def lift(site: Site, width: float, drop: float) -> None:
    """A deck on a solid tower that sinks into the floor, so that nobody can get beneath it."""
    tower = Mesh("lift", entity="lift", rise=-drop, speed=3.2, wait=2.5)
    tower.box((0, 0, -drop - 0.3), (width, width, drop + 0.3), OLD_PLANKS)
    half = width / 2 - 0.1
    for yaw in range(0, 360, 90):
        with tower.at(yaw=yaw):
            tower.beam((half, -half, -drop), (half, -half, -0.02), 0.24, TIMBER, ends=False)
            for stage in range(4):
                top, foot = (-0.12 - drop * i / 4 for i in (stage, stage + 1))
                lean = half * (-1) ** stage
                tower.beam((-half, -half, top), (half, -half, top), 0.23, IRON, 0.2, ends=False)
                tower.beam((-lean, -half, foot), (lean, -half, top), 0.22, TIMBER, ends=False)
    for y in (-half, half):
        tower.beam((-half, y, 1), (half, y, 1), 0.12, TIMBER)
        for x in (-half, half):
            tower.beam((x, y, 0), (x, y, 1.15), 0.16, TIMBER)
    tower.finish(site.world((0, 0, 0)), site.yaw)


def lever_model() -> None:
    """It stands on a block, and is pulled towards -Y."""
    base = Mesh("lever")
    base.box((0, 0, 0), (0.42, 0.7, 0.06), IRON)
    quadrant = [(0.3 * x, 0.3 * z) for x, z in circle(12)[:6]]
    with base.at((0, 0, -0.02), yaw=90):
        for side in (-0.12, 0.06):
            base.slab(quadrant, side, side + 0.06, looks.GOLD)
    base.finish()
    bar = Mesh("handle")
    bar.beam((0, 0, 0), (0, 0, 0.7), 0.07, IRON)
    bar.lathe((0, 0, 0.65), [(0, 0), (0.06, 0.02), (0.075, 0.26), (0, 0.32)], looks.GOLD, 6)
    pull = ((0, -35), (5, -28), (7, -29), (13, 46), (15, 38), (18, 42))
    animation.hinge(bar.finish((0, 0, 0.1)), 0, {"idle": ((0, -35), (20, -35)), "pull": pull})
