"""What nine dry days have left in the square. It keeps clear of the roads that cross it."""

import math
import random

from mathutils import Vector

from kit import architecture, lamps, props, trees
from kit.entities import entity, point_light
from kit.materials import ASHLAR, IRON, OLD_PLANKS, PLANKS, RUBBLE, THATCH, TIMBER
from kit.mesh import FIT, Mesh, Point
from kit.palette import FLAME_LIGHT, grey
from people import elf
from people.motion import both
from people.rig import Pose

from . import looks, plan
from .site import Site, site
from .terrain import ground

# Each one's material and outline, which ends inside it.
VESSELS = {
    "pail": (PLANKS, ((0.15, 0), (0.21, 0.36), (0, 0.1))),
    "jug": (looks.POTTERY, ((0.1, 0), (0.2, 0.22), (0.07, 0.42), (0.11, 0.5))),
    "churn": (looks.STEEL, ((0.19, 0), (0.19, 0.4), (0.1, 0.55), (0.13, 0.66))),
    "pan": (looks.BRONZE, ((0.16, 0), (0.27, 0.17), (0, 0.05))),
}
QUEUE = plan.curve([(-5.3, -9.1), (-5.4, -11), (-5.7, -13), (-5.6, -15), (-6.2, -17)], 0.62)
# x, y and radius.
DUST = (
    (-9.6, -5.6, 1.7), (-7.8, -12.2, 1.5), (-2.2, -7, 1.9), (-5.4, -3.2, 1.4), (-1.8, -10.6, 1.6),
)
HUDDLED: Pose = {
    "shift": (0, 0.1, -0.86), "hips": (-4, 0, 0), "chest": (38, 0, 0), "head": (48, 14, 0),
    **both("step", (0.04, -0.42, 0)), **both("reach", (-0.13, -0.36, -0.12)),
}
SLUMPED: Pose = {
    "shift": (0, 0, -0.42), "hips": (20, 0, 0), "chest": (30, 0, 0), "head": (40, 0, 20),
    **both("step", (0.04, -0.35, 0)), **both("reach", (-0.06, -0.42, -0.08)),
}


def vessel(mesh: Mesh, foot: Point, kind: str, size: float = 1) -> None:
    material, outline = VESSELS[kind]
    mesh.lathe(foot, [(radius * size, z * size) for radius, z in outline], material, 5)


def _queue(mesh: Mesh, rng: random.Random) -> None:
    """Each house has left something to keep its place."""
    kinds = ("pail", "jug", "churn", "pail", "pan", "jug", "pail")
    for index, (x, y) in enumerate(QUEUE):
        fallen = index % 6 == 3
        foot = ground(x + rng.uniform(-0.15, 0.15), y, 0.17 * fallen)
        with mesh.at(foot, rng.uniform(0, 360), 84 * fallen):
            vessel(mesh, (0, 0, 0), kinds[index % len(kinds)], rng.uniform(0.95, 1.25))


def _vigil(parts: Site, rng: random.Random) -> None:
    """Candles and cups on the well's step."""
    for index, yaw in enumerate((-95, -72, -58, -30, -16, 12, 40, 150, 175, 200)):
        with parts.at(yaw=yaw):
            foot, height = (0, -rng.uniform(1.4, 1.65), 0.14), rng.uniform(0.12, 0.3)
            if index % 3 == 1:
                vessel(parts.trim, foot, "jug", 0.6)
            else:
                parts.trim.lathe(foot, [(0.045, 0), (0.04, height)], looks.LINEN, 3)
                lamps.flame(parts.trim.world((0, foot[1], 0.14 + height)), 0.17)


def _water_cart(parts: Site) -> None:
    """It lost a wheel, and its one load."""
    solid, trim = parts.solid, parts.trim
    with solid.at((0, 0, 0.5), pitch=6, roll=19):
        solid.box((0, 0, 0), (1.3, 2.1, 0.12), OLD_PLANKS, base=True)
        with solid.at((0, 0.9, 0.8), pitch=90):
            props.barrel(solid, 1.8)
            solid.lathe((0, 0, 0), [(0, 0), (0.6, 0)], PLANKS, 7)
    for x, z in ((-0.5, 0.62), (0.5, 0.3)):
        trim.beam((x, -0.9, z), (x * 0.8, -2.6, 0.05), 0.09, TIMBER)
    with trim.at((-0.8, 0, 0), 90, -10):
        trim.panel((0, 0, -0.04), 1.3, 1.3, looks.WHEEL)
    with trim.at((1.1, -1.7, 0.05), 20, -84):
        trim.panel((0, 0, 0), 1.3, 1.3, looks.WHEEL)
    parts.unseen.box((0.1, 0, 0), (1.9, 2.2, 2.6), TIMBER)


def _trough(parts: Site) -> None:
    """The ox that waited at it is still tied there."""
    trim = parts.trim
    for y in (-0.32, 0.32):
        trim.box((0, y, 0), (2, 0.14, 0.6), ASHLAR)
    for x in (-0.95, 0.95):
        trim.box((x, 0, 0), (0.14, 0.52, 0.6), ASHLAR)
    trim.box((0, 0, 0), (1.8, 0.5, 0.25), looks.DRY_MUD)
    trim.beam((1.15, -0.2, 0), (1.2, -0.2, 1.3), 0.13, TIMBER)
    trim.tube([(1.2, -0.25, 1.1), (1, -0.6, 0.35), (0.6, -1, 0.15)], [0.025] * 3, looks.ROPE, 3)
    parts.unseen.box((0.1, 0, 0), (2.3, 0.8, 2.4), TIMBER)
    bone = looks.BLEACHED
    trim.tube([(-1, -1.05, 0.1), (-0.2, -1, 0.62), (0.6, -1, 0.2)], [0.04, 0.06, 0.05], bone, 3)
    for x, z in ((-0.62, 0.36), (-0.4, 0.5), (-0.18, 0.62), (0.06, 0.5)):
        for side in (-1, 1):
            rib = [(x, -1 + side * y * z, z * up) for y, up in ((0, 1), (0.65, 0.65), (0.5, 0))]
            trim.tube(rib, [0.035, 0.035, 0.015], bone, 3)
    trim.tube([(0.55, -0.95, 0.2), (0.7, -1.1, 0.2), (0.95, -1.45, 0.05)], [0, 0.18, 0.07], bone, 4)
    for side in (-1, 1):
        horn = [(0.68 + side * out, -1.08 + side * out * 0.7, z)
                for out, z in ((0.05, 0.28), (0.28, 0.34), (0.3, 0.6))]
        trim.tube(horn, [0.05, 0.04, 0], bone, 3)


def _rag_tree(parts: Site, rng: random.Random) -> None:
    """Each rag is a prayer for rain."""
    trim = parts.trim
    trim.lathe((0, 0, -0.1), [(1.15, 0), (1.1, 0.55), (0.85, 0.55)], RUBBLE, smooth=False)
    trim.lathe((0, 0, 0.4), [(0.9, 0), (0, 0.1)], looks.DRY_MUD)
    parts.unseen.lathe((0, 0, 0), [(1.1, 0), (1.1, 3)], RUBBLE)
    first = len(trim.faces)
    for yaw, height, seed in ((150, 6.2, 7), (0, 5, 4), (70, 5.6, 9)):
        with parts.at(yaw=yaw):
            trees.dead_tree(trim, height, seed)
    twigs = [face.points[0] for face in trim.faces[first:] if 2.3 < face.points[0].z < 6]
    rags = Mesh("rags", collide=False, shadow=False)
    for twig in rng.sample(twigs, 44):
        drop = rng.uniform(0.6, 1.1)
        tint = rng.choice([grey(1), (1, 0.35, 0.3), (0.5, 0.7, 1)])
        with rags.at(twig, rng.uniform(-50, 50)), rags.tinted(tint):
            rags.panel((0, 0, -drop), 0.2, drop, looks.SHEET)
    rags.finish()
    lamps.lantern(trim, (0.6, -0.75, 1.11), 70)
    point_light(trim.world((0, -1.8, 3.2)), 110, FLAME_LIGHT, shadow=False)


def _notice_board(parts: Site) -> None:
    for x in (-0.85, 0.85):
        parts.trim.beam((x, 0, -0.2), (x, 0, 2.3), 0.13, TIMBER, ends=False)
    parts.trim.box((0, 0.03, 0.95), (1.6, 0.06, 1.15), OLD_PLANKS, base=True)
    parts.trim.panel((0, -0.04, 0.98), 1.55, 1.1, looks.NOTICES)
    with parts.at((0, 0, 2.25)):
        architecture.roof(parts.trim, 1.7, 0.4, 0.3, looks.SHAKES, 0.22, 0.05, 0.04)
    parts.unseen.box((0, 0, 0), (1.85, 0.25, 2.6), TIMBER)
    point_light(parts.trim.world((0, -1.2, 1.9)), 35, FLAME_LIGHT, shadow=False)


def _inn_table(parts: Site) -> None:
    """The mugs are upside down."""
    trim = parts.trim
    trim.box((0, 0, 0.72), (2.1, 0.85, 0.08), PLANKS, base=True)
    for y in (-0.75, 0.75):
        trim.box((0, y, 0.4), (2, 0.28, 0.07), PLANKS)
    for x in (-0.75, 0.75):
        trim.beam((x, -0.85, 0.36), (x, 0.85, 0.36), 0.09, TIMBER, ends=False)
        for side in (-1, 1):
            trim.beam((x, side * 0.7, -0.1), (x, side * 0.2, 0.72), 0.09, TIMBER, ends=False)
    for x, y in ((-0.85, -0.2), (-0.75, 0.2), (0.35, -0.25), (0.9, -0.28)):
        trim.lathe((x, y, 0.8), [(0.09, 0), (0.07, 0.18), (0, 0.18)], looks.STEEL, 4)
    lamps.lantern(trim, (0.75, 0.1, 1.46), 45)
    with parts.at((-0.2, 0.75, 0)):
        _sleeper(parts, SLUMPED)
    parts.unseen.box((0, 0, 0), (2.1, 1.7, 2.4), TIMBER)


def _sleeper(parts: Site, pose: Pose) -> None:
    """One of those who drank from the river."""
    for points, uvs in elf.figure(looks.HOMESPUN).posed(pose):
        parts.trim.face(points, looks.HOMESPUN, uvs, smooth=True)


def _head_of_the_queue(parts: Site) -> None:
    _sleeper(parts, HUDDLED)
    parts.unseen.lathe((0, -0.15, 0), [(0.45, 0), (0.45, 2.4)], TIMBER, 6)


def _bundles(parts: Site) -> None:
    """One family has packed to leave."""
    props.crate(parts.trim, 0.85)
    with parts.at((0.05, 0, 0.88), 25):
        props.crate(parts.trim, 0.55)
    with parts.at((0.1, 0.95, 0)):
        props.barrel(parts.trim)
    sack = [(0.26, 0), (0.35, 0.3), (0.08, 0.64), (0.15, 0.76)]
    for x, y, material in ((0.8, -0.1, looks.LINEN), (0.75, 0.5, looks.RED_CLOTH)):
        parts.trim.lathe((x, y, 0), sack, material, 5)
    parts.trim.tube([(-0.3, -0.65, 0.15), (0.7, -0.75, 0.15)], [0.17, 0.17], THATCH)
    parts.trim.beam((-0.5, 0.3, 0), (-0.35, 0.3, 1.7), 0.04, IRON)
    parts.unseen.box((0.3, 0.4, 0), (1.5, 1.8, 2.4), TIMBER)


def _dust(rng: random.Random) -> None:
    mesh = Mesh("dust", grey(0.85), collide=False, shadow=False)
    for x, y, radius in DUST:
        start = rng.uniform(0, math.tau)
        angles = [start + i * math.pi / 2 for i in range(4)]
        corners = [Vector((math.cos(a), math.sin(a))) * radius * 1.41 for a in angles]
        mesh.face([ground(x + c.x, y + c.y, 0.025) for c in corners], looks.DUST, FIT)
    mesh.finish()


def build() -> None:
    rng = random.Random(31)
    with site("drought") as parts:
        _queue(parts.trim, rng)
        with parts.at(plan.WELL.origin):
            _vigil(parts, rng)
        with parts.at(ground(-8.2, -1.6)):
            _rag_tree(parts, rng)
        for make, x, y, yaw in (
            (_water_cart, -1.7, -10.9, -20),
            (_trough, -1.7, -6.3, -50),
            (_notice_board, -12.7, -2.6, 50),
            (_inn_table, -12.9, -8.6, 80),
            (_head_of_the_queue, -4.75, -7.7, 20),
            (_bundles, -4.9, 0.4, 200),
        ):
            with parts.at(ground(x, y), yaw):
                make(parts)
    _dust(rng)
    for name, (x, y), words in (
        ("notices", (-12.7, -2.6),
         "ONE CUP A HEAD. Struck out, and under it: HALF. Then nine strokes."),
        ("sleeper", (-12.9, -8.6),
         "She drank from the river on the sixth day. She is still breathing."),
        ("rag_tree", (-8.2, -1.6),
         "A rag for each prayer for rain. Some are cut from wedding clothes."),
        ("water_cart", (-1.7, -10.9), "Sent to the next valley for water. It got this far back."),
    ):  # fmt: skip
        entity(f"{name}_sight", "trigger", ground(x, y, 1.3), 0, (1.15, 1.15, 0.8), say=words)
