"""The manor on its crag, the barred gate below it, and the village's own gate."""

import random

from kit import architecture, lamps
from kit.architecture import Opening
from kit.entities import entity, point_light
from kit.materials import ASHLAR, BARK, DOOR, FLAGSTONES, SLATES, TIMBER
from kit.mesh import Mesh, Point
from kit.palette import FLAME_LIGHT, grey

from . import facades, looks, plan
from .site import Site, site
from .terrain import ground


def tower(mesh: Mesh, foot: Point, radius: float, height: float, spire: float) -> None:
    shaft = [(radius * 1.12, -4), (radius, height - 1.6), (radius * 1.2, height - 1)]
    mesh.lathe(foot, [*shaft, (radius * 1.2, height)], ASHLAR, 6, smooth=False)
    cone = [(0, 0), (radius * 1.55, -0.1), (radius * 0.7, spire * 0.3), (0, spire)]
    mesh.lathe(foot, [(r, z + height) for r, z in cone], SLATES, 6, smooth=False)


def _wing(parts: Site, length: float, span: float, height: float, rise: float) -> None:
    with parts.at((0, 0, -3), yaw=90):
        architecture.wall(parts.solid, span, height + 3, length, ASHLAR, gable=rise)
    with parts.at((0, 0, height)):
        architecture.roof(parts.solid, length, span, rise, SLATES)


def house(plot: plan.Plot) -> None:
    with site("manor", plot) as parts:
        solid = parts.solid
        solid.tint = grey(0.5)
        _wing(parts, 17, 6, 6, 4.2)
        with parts.at((0, -1.5, 0), yaw=90):
            _wing(parts, 6, 5.4, 7.5, 4.6)
        tower(solid, (6.4, -2.2, 0), 2.0, 12.5, 6.5)
        tower(solid, (-8.6, -2.4, 0), 1.5, 8.5, 5)
        for x in (-5, -3.8, 3.6):
            solid.box((x, 0.5, 8), (0.8, 0.9, 4.4), ASHLAR, taper=0.85)
        windows = [(-1.2, -4.56, 4.6), (1.2, -4.56, 4.6), (0, -4.56, 7.6), (-4.2, -3.06, 3.2)]
        for foot in windows + [(-6, -3.06, 3.2), (3.6, -3.06, 3.2)]:
            parts.trim.panel(foot, 1.0, 1.9, looks.WINDOW)
            lamps.halo(solid.world((foot[0], foot[1] - 0.3, foot[2] + 0.9)), 4.2)
        with parts.at((6.4, -2.2, 8.4), yaw=-30):
            parts.trim.panel((0, -1.85, 0), 1.0, 2.0, looks.WINDOW)
        parts.trim.panel((0, -4.56, 0), 1.9, 3.2, DOOR)
        point_light(solid.world((0, -7, 2)), 600, FLAME_LIGHT)


def _gatehouse() -> None:
    with site("manor_gate", plan.MANOR_GATE) as parts:
        solid = parts.solid
        with parts.at((0, 0, -0.3)):
            architecture.wall(solid, 8, 6, 1.2, ASHLAR, [Opening(0, 3.2, 4.5)])
            architecture.arch(solid, 3.1, 4.45, 0.4, 1.5, FLAGSTONES)
        for x in (-1.7, 0, 1.7):
            solid.box((x, -0.3, 5.7), (1, 0.6, 0.7), ASHLAR)
        parts.trim.face([(-1.6, 0, 0), (1.6, 0, 0), (1.6, 0, 4.2), (-1.6, 0, 4.2)], looks.RAILINGS)
        parts.unseen.box((0, 0.1, -0.5), (3.4, 0.2, 5), ASHLAR)
        for side in (-1, 1):
            tower(solid, (side * 3.7, -0.2, 0), 1.25, 6.8, 3.2)
            with parts.at((side * 3.7, -0.2, 2.2), yaw=side * -30):
                parts.trim.panel((0, -1.3, 0), 1.4, 2.6, looks.BANNER)
            with parts.at((side * 2.2, -2.8, 0)):
                lamps.brazier(solid, 340)
        rise = plan.MANOR.z - plan.MANOR_GATE.z
        flight = [(-2.8, 1.2, 0), (2.8, 1.2, 0), (2.8, 11.6, rise), (-2.8, 11.6, rise)]
        solid.face(flight, looks.STEPS)
        point_light(solid.world((0, 2.5, 4)), 260, (0.5, 0.9, 0.85))
        entity("from_manor", "spawn", solid.world((0, -2, 0.05)), plan.MANOR_GATE.yaw + 180)
        way_in = {"level": "garden", "spawn": "start", "transition": "door", "use": True}
        way_in |= {"key": "gate_key", "refusal": "The manor's gate is locked. Its key went below."}
        entity("to_manor", "exit", solid.world((0, -0.2, 1.6)), 0, (1.5, 0.3, 1.6), **way_in)


def _mourner(mesh: Mesh) -> None:
    """A bowed statue that holds out an empty bowl."""
    mesh.box((0, 0, -0.4), (0.95, 0.95, 1.3), ASHLAR, taper=0.85)
    robe = [(0.42, 0), (0.27, 0.9), (0.36, 1.4), (0.14, 1.62)]
    mesh.lathe((0, 0, 0.9), robe, looks.STATUE, 6)
    with mesh.at((0, -0.03, 2.4), pitch=25):
        cowl = [(0.19, 0), (0.22, 0.24), (0.14, 0.42), (0, 0.46)]
        mesh.lathe((0, 0, 0), cowl, looks.STATUE, 8)
        with mesh.tinted(grey(0.15)):
            hollow = [(0, -0.24, 0), (0.13, -0.21, 0.2), (0, -0.22, 0.38), (-0.13, -0.21, 0.2)]
            mesh.face(hollow, looks.STATUE)
    for side in (-1, 1):
        arm = [(side * 0.28, 0, 2.25), (side * 0.34, -0.2, 1.85), (side * 0.1, -0.5, 1.85)]
        mesh.tube(arm, [0.1, 0.13, 0.07], looks.STATUE, 3)
    mesh.lathe((0, -0.55, 1.85), [(0, 0), (0.22, 0.14), (0, 0.08)], looks.BRONZE, 5)


def _south_gate() -> None:
    rng = random.Random(5)
    with site("south_gate", plan.SOUTH_GATE) as parts:
        for side in (-1, 1):
            for x in (1.75, 2.3, 2.8, 3.3, 3.8, 4.3):
                top = 4.6 if x < 2 else rng.uniform(3, 3.7)
                stake = [(0.3, -0.5), (0.27, top), (0, top + 0.6)]
                parts.solid.lathe((side * x, 0, 0), stake, BARK, 5)
            with parts.solid.at((side * 0.77, 0, -0.2)):
                parts.solid.panel((0, 0, 0), 1.54, 3.5, DOOR)
        parts.unseen.box((0, 0.1, -0.5), (10, 0.3, 9), TIMBER)
        parts.trim.beam((-1.9, -0.15, 1.4), (1.9, -0.15, 1.45), 0.16, TIMBER, 0.24)
        with parts.at((0, 0, 4.1)):
            architecture.roof(parts.solid, 4, 1.2, 0.8, looks.SHAKES, 0.45)
        with parts.at((0, -0.25, 0)):
            for side in (-1, 1):
                facades.wall_lantern(parts.trim, side * 1.75, 3.0, 170)
                parts.trim.panel((side * 2.8, -0.12, 0.9), 1.1, 2.1, looks.BANNER)


def build() -> None:
    house(plan.MANOR)
    _gatehouse()
    with site("mourners") as parts:
        for x, yaw in ((-3.9, 30), (0.6, -30)):
            with parts.at(ground(x, 11.6), yaw):
                _mourner(parts.solid)
    point_light(ground(-1.7, 9.3, 2.6), 130, FLAME_LIGHT, shadow=False)
    _south_gate()
