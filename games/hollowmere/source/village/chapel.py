"""The chapel and its graveyard. The nave runs along Y, with the door at -Y."""

import random
from functools import partial

from kit import architecture, lamps
from kit.architecture import Opening, arch_outline
from kit.entities import point_light
from kit.materials import ASHLAR, DOOR, FLAGSTONES, IRON, PLANKS, SLATES, TIMBER, Material
from kit.mesh import FIT, Mesh, Point
from kit.palette import FLAME_LIGHT

from . import looks, plan
from .site import Site, site, weathered
from .terrain import ground

LENGTH, SPAN, EAVES, RISE, WALL, FLOOR = 11.0, 6.6, 4.4, 4.4, 0.6, 0.12
DOORWAY = Opening(0, 1.7, 2.9)


def _pointed(mesh: Mesh, foot: Point, width: float, height: float, material: Material) -> None:
    """A picture fitted to a pointed arch."""
    outline = arch_outline(width, height)
    uvs = [(0.5 + x / width * 0.98, 0.01 + z / height * 0.98) for x, z in outline]
    with mesh.at(foot):
        mesh.face([(x, 0, z) for x, z in outline], material, uvs)


def _lancet(parts: Site, x: float, sill: float, width: float, height: float) -> None:
    """A window on both faces of the wall whose middle is y = 0."""
    for yaw in (0, 180):
        with parts.at((x, 0, sill), yaw):
            _pointed(parts.trim, (0, -WALL / 2 - 0.04, 0), width, height, looks.STAINED_GLASS)
    with parts.at((x, 0, sill)):
        architecture.arch(parts.trim, width, height, 0.16, WALL + 0.24, FLAGSTONES)


def _buttress(mesh: Mesh, x: float) -> None:
    with mesh.at((x, -WALL / 2, 0), yaw=-90):
        steps = [(0, -1), (1.1, -1), (1.1, 1.5), (0.65, 2.1), (0.65, 3.0), (0, 3.9)]
        mesh.slab(steps, -0.3, 0.3, ASHLAR)


def _shell(parts: Site) -> None:
    solid = parts.solid
    solid.box((0, -0.3, -1), (SPAN + 0.9, LENGTH + 1.9, 1 + FLOOR), FLAGSTONES)
    for yaw in (90, -90):
        with parts.at(yaw=yaw), parts.at((0, -SPAN / 2, 0)):
            architecture.wall(solid, LENGTH - WALL, EAVES, WALL, ASHLAR)
            for x in (-5.1, -1.75, 1.75, 5.1):
                _buttress(solid, x)
            for x in (-3.45, 0, 3.45):
                _lancet(parts, x, 1.6, 0.9, 2.0)
    with parts.at((0, LENGTH / 2, 0), yaw=180):
        architecture.wall(solid, SPAN + WALL, EAVES, WALL, ASHLAR, gable=RISE)
        _lancet(parts, 0, 2.2, 1.9, 3.9)
    with parts.at((0, 0, EAVES), yaw=90):
        architecture.roof(solid, LENGTH, SPAN + WALL, RISE, SLATES, sag=0.1)


def _front(parts: Site) -> None:
    architecture.wall(parts.solid, SPAN + WALL, EAVES, WALL, ASHLAR, [DOORWAY], gable=RISE)
    with parts.at((0, -0.4, 0)):
        architecture.arch(parts.solid, DOORWAY.width + 0.1, DOORWAY.height, 0.4, 0.4, FLAGSTONES)
    _lancet(parts, 0, 4.2, 1.2, 2.4)
    for x in (-1.9, 1.9):
        with parts.at((x, -WALL / 2, 2.2)):
            lamps.torch(parts.trim, 240)
    point_light(parts.solid.world((0, -2.6, 3.4)), 220, FLAME_LIGHT, flicker=0.3)
    parts.trim.panel((-2.7, -WALL / 2 - 0.05, 0), 1.8, 3.8, looks.IVY)
    leaf = Mesh("chapel_door", entity="door", sound="door", swing=100)
    width, height = DOORWAY.width - 0.04, DOORWAY.height - FLOOR - 0.02
    with leaf.at((width / 2, 0, 0)):
        outline = arch_outline(width, height)
        leaf.loft([[(x, y, z) for x, z in outline] for y in (0.05, -0.05)], TIMBER)
        for yaw in (0, 180):
            with leaf.at(yaw=yaw):
                _pointed(leaf, (0, -0.05, 0), width, height, DOOR)
    leaf.finish(parts.solid.world((-width / 2, 0.2, FLOOR)), plan.CHAPEL.yaw)


def _belfry(parts: Site) -> None:
    solid = parts.solid
    solid.box((0, 0, -1.4), (2, 2, 2), ASHLAR, base=True)
    for yaw in range(0, 360, 90):
        with parts.at(yaw=yaw), parts.at((-0.01, -0.85, 0.6)):
            architecture.wall(solid, 1.96, 2.1, 0.28, ASHLAR, [Opening(0, 1.1, 1.7)])
    bell = [(0.42, 0), (0.28, 0.2), (0.22, 0.6), (0, 0.75), (0.04, 1.5)]
    parts.trim.lathe((0, 0, 1.15), bell, looks.BRONZE, 6)
    spire = [(0, 0), (2, -0.1), (1.05, 1), (0, 4.6)]
    solid.lathe((0, 0, 2.7), spire, SLATES, 4, smooth=False)
    parts.trim.beam((0, 0, 7), (0, 0, 8.4), 0.1, IRON)
    parts.trim.beam((-0.4, 0, 7.95), (0.4, 0, 7.95), 0.1, IRON)


def _candle(mesh: Mesh, foot: Point, height: float) -> None:
    mesh.lathe(foot, [(0.04, 0), (0.035, height), (0, height)], looks.LINEN, 4)
    lamps.flame(mesh.world((foot[0], foot[1], foot[2] + height)), 0.17)


def _pew(mesh: Mesh) -> None:
    mesh.box((0, 0, 0.4), (1.8, 0.42, 0.07), PLANKS)
    mesh.beam((-0.9, -0.24, 0.78), (0.9, -0.24, 0.78), 0.06, TIMBER, 0.3, ends=False)
    with mesh.at(yaw=90):
        for y in (-0.96, 0.9):
            end = [(-0.3, 0), (0.25, 0), (0.25, 0.6), (-0.15, 0.72), (-0.3, 1.1)]
            mesh.slab(end, y, y + 0.06, TIMBER)


def _interior(parts: Site) -> None:
    solid, trim = parts.solid, parts.trim
    solid.box((0, 4, 0), (SPAN - WALL, 2.4, 0.2), FLAGSTONES)
    solid.box((0, 4.2, 0.2), (1.9, 0.8, 0.85), ASHLAR)
    solid.box((0, 4.2, 1.05), (2.2, 1.0, 0.1), looks.LINEN, base=True)
    trim.panel((0, 3.68, 0.3), 0.6, 0.86, looks.HANGING)
    runner = [(-0.62, -4.7, 0.03), (0.62, -4.7, 0.03), (0.62, 2.8, 0.03), (-0.62, 2.8, 0.03)]
    trim.face(runner, looks.CARPET, [(0, 0), (1, 0), (1, 7), (0, 7)])
    for x, y, height in ((1.5, 3.3, 0.5), (1.75, 3.1, 0.3), (1.95, 3.45, 0.7), (2.3, 3.2, 0.4)):
        _candle(trim, (x, y, 0.2), height)
    for x in (-0.8, 0.8):
        lamps.halo(solid.world((x, 4.1, 1.5)), 1.2)
    lamps.halo(solid.world((1.85, 3.2, 0.8)), 1.6)
    for x, material in ((-0.3, looks.POTTERY), (0.05, looks.BRONZE), (0.35, looks.POTTERY)):
        trim.lathe((x, 4.0, 1.15), [(0.07, 0), (0.02, 0.08), (0.1, 0.22)], material, 4)
    for x, height in ((-0.9, 0.3), (-0.65, 0.2), (0.7, 0.34), (0.9, 0.18)):
        _candle(trim, (x, 4.2, 1.15), height)
    point_light(solid.world((0, 2.6, 1.7)), 260, FLAME_LIGHT, flicker=0.2)
    point_light(solid.world((0, 4.2, 1.9)), 60, FLAME_LIGHT, shadow=False)
    for side in (-1, 1):
        trim.panel((side * 2.1, LENGTH / 2 - 0.4, 1.7), 1.1, 2.4, looks.HANGING)
        for y in (-2.4, -0.7, 1.0):
            with parts.at((side * 1.9, y, 0), yaw=y * 2):
                _pew(solid)
    for y in (-1.75, 1.75):
        trim.beam((-SPAN / 2, y, EAVES - 0.2), (SPAN / 2, y, EAVES - 0.2), 0.25, TIMBER, ends=False)
        trim.beam((0, y, EAVES - 0.2), (0, y, EAVES + RISE - 0.2), 0.2, TIMBER, ends=False)
        for side in (-1, 1):
            trim.beam((side * 3, y, 2.9), (side * 1.7, y, EAVES - 0.2), 0.2, TIMBER, ends=False)
    for x in (-1.7, 1.7):
        lamps.lantern(trim, (x, -1.75, EAVES - 0.3), 90)
    for y in (-3.45, 0, 3.45):
        beam = [(0.2, y - 1.3, 0), (1.9, y - 0.3, 0), (2.95, y + 0.4, 2.2), (2.95, y - 0.4, 3.5)]
        trim.face(beam, looks.LIGHT_BEAM, FIT)
    point_light(solid.world((0.6, -1.6, 1.6)), 70, (0.6, 0.6, 1), shadow=False)


def _graveyard() -> None:
    rng = random.Random(3)
    places = [(-7.6, 5.4), (-6, 6.6), (-8, 8.6), (-6.1, 9.9), (-8.2, 12), (-6.2, 13.4)]
    point_light(ground(-6.4, 8.4, 1.6), 90, (0.5, 0.9, 0.9), shadow=False)
    with site("graves") as parts:
        for index, (x, y) in enumerate(places):
            with parts.at(ground(x, y, -0.1), rng.uniform(-10, 25), rng.uniform(-9, 9)):
                if index % 3 == 1:
                    parts.solid.box((0, 0, 0), (0.28, 0.2, 1.7), FLAGSTONES, taper=0.8)
                    parts.solid.box((0, 0, 1.1), (0.85, 0.22, 0.22), FLAGSTONES, base=True)
                else:
                    parts.solid.slab(arch_outline(0.75, 1.15, 2), -0.08, 0.08, FLAGSTONES)
                    parts.trim.panel((0, -0.1, 0.1), 0.6, 0.72, looks.HEADSTONE)


def build() -> None:
    with site("chapel", plan.CHAPEL) as parts:
        parts.solid.tint = partial(weathered, plan.CHAPEL.z - 0.5)
        _shell(parts)
        with parts.at((0, -LENGTH / 2, 0)):
            _front(parts)
        with parts.at((0, -LENGTH / 2 + 0.75, EAVES + RISE)):
            _belfry(parts)
        with parts.at((0, 0, FLOOR)):
            _interior(parts)
    _graveyard()
