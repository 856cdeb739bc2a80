"""What looms out of the fog, in the order that the player meets it."""

import random
from typing import Any

import bpy

from kit import architecture, lamps, trees
from kit.animation import hinge
from kit.architecture import Opening, arch_outline
from kit.entities import entity
from kit.materials import ASHLAR, BARK, DIRT, FLAGSTONES, IRON, OLD_PLANKS, RUBBLE
from kit.mesh import Mesh, circle
from village import looks as village_looks
from village import manor
from village.drought import vessel
from village.landform import nearest
from village.site import Site

from . import plan, statues

LAMPS = (
    (1.9, 10.5, -90), (-2.4, 23.5, 90), (18.6, 36.9, -140), (18.2, 55.5, 90), (21.8, 65.5, -90),
)
PLINTH_YS = (50, 53.5, 57.5, 61, 68)
SCARE_Y = 60
# Where the mourners stand afterwards. There is room to pass between any two.
GATHERED = ((20.6, 62.7), (18.7, 63.4), (22.3, 64.2), (19.4, 65.8), (21, 67.6), (18.4, 68.8),
            (19.9, 71), (22.4, 71.4))


def _remark(name: str, place: Any, reach: float, words: str) -> None:
    entity(f"{name}_sight", "trigger", place, 0, (reach, reach, 0.9), say=words)


def _gate(parts: Site) -> None:
    architecture.wall(parts.solid, 10, 5.5, 1.2, ASHLAR, [Opening(0, 3.2, 4.3)])
    architecture.arch(parts.trim, 3.1, 4.25, 0.4, 1.3, FLAGSTONES)
    bars = [(-1.6, 0.4, 0), (1.6, 0.4, 0), (1.6, 0.4, 4.3), (-1.6, 0.4, 4.3)]
    parts.trim.face(bars, village_looks.RAILINGS)
    for x in (-1.7, 0, 1.7):
        parts.trim.box((x, 0.3, 5.5), (1, 0.6, 0.7), ASHLAR)
    for x in (-4.2, 4.2):
        manor.tower(parts.trim, (x, -0.5, 0), 1.25, 6.8, 3.2)
    for x in (-2.5, 2.5):
        with parts.at((x, 0.6, 2.3), 180):
            lamps.torch(parts.trim, 130)


def _lamp_post(parts: Site) -> None:
    """Its lantern, halo and light go out together."""
    post = [(0.2, 0), (0.16, 0.5), (0.06, 0.7), (0.045, 3.1)]
    parts.trim.lathe((0, 0, 0), post, IRON, 5)
    crook = [(0, 0, 3.05), (0, -0.2, 3.45), (0, -0.6, 3.5), (0, -0.8, 3.15)]
    parts.trim.tube(crook, [0.045, 0.04, 0.035, 0.02], IRON, 3)
    parts.unseen.box((0, 0, 0), (0.3, 0.3, 3), IRON)
    before = set(bpy.context.scene.objects)
    lamps.lantern(parts.trim, (0, -0.8, 3.15), 330)
    lamps.halo(parts.trim.world((0, -0.8, 2.65)), 3.6)
    for added in set(bpy.context.scene.objects) - before:
        added["unless"] = plan.DARK


def _mere(parts: Site) -> None:
    """The pool that the place is named for, and a mourner three times the size of life."""
    radius = plan.MERE_RADIUS
    kerb = [(radius, 0), (radius, 0.5), (radius - 0.45, 0.5), (radius - 0.5, 0.08)]
    parts.trim.lathe((0, 0, 0), kerb, ASHLAR, 14, smooth=False)
    parts.trim.face([(x * radius, y * radius, 0.1) for x, y in circle(14)], village_looks.DRY_MUD)
    parts.unseen.lathe((0, 0, 0), [(radius, 0), (radius, 6)], RUBBLE, 14)
    statues.plinth(parts.solid, 2.4, 1.1)
    with parts.at((0, 0, 1.1), 10):
        statues.mourner(parts.solid, 2.6)
    lamps.lantern(parts.trim, (0.25, -1.4, 3.95), 260)
    lamps.halo(parts.trim.world((0.25, -1.5, 3.5)), 3.6)
    with parts.trim.at((2, -2, 0.3), 50, roll=24):
        hull = [[(x * w, y, z) for x, z in ((-1, 0.3), (0, -0.2), (1, 0.3), (0, -0.1))][::-1]
                for y, w in ((-1.2, 0.02), (-0.5, 0.5), (0.5, 0.55), (1.1, 0.35))]
        parts.trim.loft(hull, OLD_PLANKS)
    words = "The mere, dry to its bed. A child's boat lies on the mud."
    _remark("mere", parts.solid.world((0, 0, 1)), radius + 0.2, words)


def _graves(parts: Site, rng: random.Random) -> None:
    places = [(x + rng.uniform(-0.4, 0.4), y + rng.uniform(-0.4, 0.4))
              for x, y in ((6.5, 24.6), (8.6, 26.6), (9.4, 29.4), (11.6, 26.8), (12.6, 29.6),
                           (14.4, 33.4), (17, 32.4), (16.6, 35.6), (20, 34.4), (21.6, 38.6),
                           (5.6, 36.8), (7.4, 41.4), (13.6, 42), (2.4, 40), (-4.6, 25.6))]
    for index, (x, y) in enumerate(places):
        assert nearest(plan.PATH, x, y)[0] > 1.7, "a grave is on the path"
        with parts.at((x, y, -0.08), rng.uniform(-50, -10), rng.uniform(-10, 10)):
            if index % 3 == 0:
                parts.trim.box((0, 0, 0), (0.28, 0.2, 2), FLAGSTONES, taper=0.8)
                parts.trim.box((0, 0, 1.3), (0.95, 0.22, 0.22), FLAGSTONES, base=True)
            elif index % 5 == 2:
                parts.trim.box((0, 0, 0), (0.6, 0.6, 2.4), ASHLAR, taper=0.45)
                parts.trim.lathe((0, 0, 2.4), [(0.19, 0), (0, 0.3)], ASHLAR, 4, smooth=False)
            else:
                parts.trim.slab(arch_outline(0.8, 1.25, 2), -0.08, 0.08, FLAGSTONES)
                parts.trim.panel((0, -0.1, 0.2), 0.6, 0.72, village_looks.HEADSTONE)
            parts.trim.box((0, -0.9, 0), (0.8, 1.5, 0.24), DIRT, taper=0.6)
        parts.unseen.lathe((x, y, 0), [(0.35, 0), (0.3, 2.4)], RUBBLE, 5)


def _boys_grave(parts: Site, rng: random.Random) -> None:
    parts.trim.slab(arch_outline(0.55, 0.85, 2), -0.07, 0.07, FLAGSTONES)
    parts.trim.panel((0, -0.09, 0.1), 0.42, 0.5, village_looks.HEADSTONE)
    parts.unseen.lathe((0, 0, 0), [(0.3, 0), (0.3, 2.4)], RUBBLE, 5)
    for x, y in ((-0.5, -0.3), (-0.35, -0.75), (0.05, -0.95), (0.4, -0.7), (0.55, -0.2)):
        vessel(parts.trim, (x, y, 0), "jug", rng.uniform(0.4, 0.65))
    lamps.lantern(parts.trim, (0, -0.45, 0.66), 40)
    words = "EDWIN, AGED SIX. The mere kept him. There is nothing under this stone."
    _remark("boys_grave", parts.solid.world((0, 0, 0.8)), 0.6, words)


def swing_model() -> None:
    """It hangs from its origin, and nobody is on it."""
    mesh = Mesh("swing")
    for x in (-0.3, 0.3):
        mesh.tube([(x, 0, -2.75), (x, 0, 0)], [0.025, 0.025], village_looks.ROPE, 3)
    mesh.box((0, 0, -2.8), (0.8, 0.26, 0.06), village_looks.DECK_BOARD, base=True)
    hinge(mesh.finish(), 0, {"swing": ((0, -20), (32, 20), (64, -20))})


def _swing(parts: Site) -> None:
    with parts.at((-1.7, 0, 0)):
        trees.dead_tree(parts.trim, 8, seed=9)
        parts.unseen.lathe((0, 0, 0), [(0.5, 0), (0.4, 4)], RUBBLE, 5)
    bough = [(-1.7, 0, 2.5), (-0.8, 0, 3.3), (0.5, 0, 3.4), (1.7, 0.2, 4)]
    parts.trim.tube(bough, [0.2, 0.15, 0.11, 0], BARK, 4)
    entity("swing", "prop", parts.trim.world((0, 0, 3.35)), model="swing", clip="swing")
    entity("swing_sound", "sound", parts.trim.world((0, 0, 2)), sound="swing_creak", range=17)


def _mourners_walk(parts: Site) -> None:
    with parts.at((*plan.ARCH, 0)):
        architecture.wall(parts.solid, 8.4, 3.4, 0.7, RUBBLE, [Opening(0, 3, 3.9)], gable=1.9)
        architecture.arch(parts.trim, 2.9, 3.85, 0.35, 0.9, FLAGSTONES)
        for x in (-2.9, 2.7):
            parts.trim.panel((x, -0.4, 0), 2.2, 3.4, village_looks.IVY)
    carved = Mesh("mourners", collide=False, unless=plan.RISEN)
    for y in PLINTH_YS:
        for side in (-1, 1):
            with parts.at((20 + side * 3.3, y, 0), side * -70):
                statues.plinth(parts.trim, 0.9, 0.7)
            parts.unseen.box((20 + side * 3.4, y, 0), (1.3, 1.2, 4), RUBBLE)
            with carved.at((20 + side * 3.3, y, 0.7), side * -70):
                statues.mourner(carved)
    carved.finish()
    risen: dict[str, Any] = {"model": "mourner", "radius": 0.35, "when": plan.RISEN}
    for index, (x, y) in enumerate(GATHERED):
        entity(f"mourner_{index + 1}", "prop", (x, y, 0), script="watcher", **risen)
    entity("mourners_walk", "trigger", (20, SCARE_Y + 0.5, 1), 0, (4, 0.5, 2), script="mourners")


def _porch(parts: Site) -> None:
    """The origin is on the ground under the manor's door."""
    floor = plan.MANOR.z
    parts.solid.box((0, -1.2, 0), (17, 2.4, floor), ASHLAR)
    with parts.at((0, -4, 0)):
        architecture.stairs(parts.solid, 4, 1.6, floor, FLAGSTONES)
    with parts.at((0, -0.1, floor)):
        architecture.arch(parts.trim, 1.9, 3.2, 0.45, 0.4, FLAGSTONES)
        for x in (-1.9, 1.9):
            with parts.at((x, 0.1, 2)):
                lamps.torch(parts.trim, 150)
            lamps.halo(parts.trim.world((x, -0.4, 2.5)), 3)


def build(parts: Site) -> None:
    rng = random.Random(22)
    with parts.at((0, -0.6, 0)):
        _gate(parts)
    for x, y, yaw in LAMPS:
        with parts.at((x, y, 0), yaw):
            _lamp_post(parts)
    with parts.at((*plan.MERE, 0)):
        _mere(parts)
    _graves(parts, rng)
    with parts.at((*plan.BOYS_GRAVE, 0), -110):
        _boys_grave(parts, rng)
    with parts.at((*plan.SWING, 0)):
        _swing(parts)
    _mourners_walk(parts)
    with parts.at((plan.MANOR.x, plan.DOOR_Y, 0)):
        _porch(parts)
    manor.house(plan.MANOR)
