"""The well, the trader's stall, and the lamps and fences along the roads."""

import math
import random

from mathutils import Vector

from kit import architecture, lamps, props
from kit.entities import entity, point_light
from kit.materials import ASHLAR, CLAY_TILES, FLAGSTONES, IRON, OLD_PLANKS, PLANKS, RUBBLE, TIMBER
from kit.mesh import Mesh, Point
from kit.palette import FLAME_LIGHT, grey

from . import looks, plan
from .site import Site, site
from .terrain import ground

BRAZIER = (-11.2, -11.2)
LAMP_POSTS = ((-11.3, -22.6, 80), (-5.4, 3.2, 100), (28.3, -11, -110))
FESTOONS = (((-7.5, -7.45, 3.9), (-14.4, -5.6, 5.6)), ((-5.7, -6.55, 3.9), (1.4, 4.3, 5.3)))
FENCES = (
    ((7.1, -5.2), (7.3, -2.6), (7.6, 0), (7.9, 2.6)),
    ((7.0, -8.8), (7.0, -11.6)),
    ((-6.6, -27), (-6.3, -24.6), (-5.6, -22.2), (-3.4, -21.4)),
    ((21.2, -5), (21.6, -2.4), (21.8, 0.2), (22, 2.8)),
    ((21, -9), (21, -11.6), (21.1, -14.2)),
)
DRY_WALLS = (((-10, 3.6), (-7.6, 3.7), (-5.6, 4.6), (-4.6, 7.6), (-4.2, 10.6)),)


def well(parts: Site) -> None:
    solid, trim = parts.solid, parts.trim
    solid.lathe((0, 0, 0), [(1.95, -0.1), (1.9, 0.14), (1.1, 0.14)], FLAGSTONES, smooth=False)
    solid.lathe((0, 0, 0), [(1.2, 0.1), (1.12, 0.85)], RUBBLE)
    coping = [(1.12, 0.85), (1.24, 0.85), (1.24, 1.02), (0.85, 1.02)]
    solid.lathe((0, 0, 0), coping, FLAGSTONES, smooth=False)
    with solid.tinted(lambda point: grey(max(0.0, point.z - 0.2))):
        solid.lathe((0, 0, 0), [(0.85, 1.02), (0.8, 0.16), (0, 0.16)], RUBBLE)
    parts.unseen.lathe((0, 0, 0), [(1.2, 0), (1.2, 2.8)], RUBBLE)
    for x in (-1.05, 1.05):
        trim.beam((x, 0, 1), (x, 0, 3.5), 0.2, TIMBER, ends=False)
        trim.beam((x, -0.85, 2.75), (x, 0.85, 2.75), 0.14, TIMBER)
    trim.tube([(-1.05, 0, 1.85), (1.05, 0, 1.85)], [0.1, 0.1], TIMBER)
    trim.tube([(-0.35, 0, 1.85), (0.3, 0, 1.85)], [0.15, 0.15], looks.ROPE)
    trim.tube([(0, -0.14, 1.85), (0, -0.14, 0.2)], [0.025, 0.025], looks.ROPE, 3)
    crank = [(1.1, 0, 1.85), (1.35, 0, 1.85), (1.35, -0.2, 1.55), (1.6, -0.2, 1.55)]
    trim.tube(crank, [0.03] * 4, IRON, 3)
    trim.lathe((-0.5, -0.9, 1.02), [(0.14, 0), (0.19, 0.3), (0.16, 0.3), (0, 0.05)], PLANKS, 6)
    with parts.at((0, 0, 2.8)):
        architecture.roof(solid, 2.2, 1.6, 1.0, CLAY_TILES, 0.35, 0.08, 0.12)
    trim.beam((-1.05, 0, 2.6), (-1.05, -1.7, 2.75), 0.07, IRON, ends=False)
    lamps.lantern(trim, (-1.05, -1.62, 2.72), 420)


def overflow_model() -> None:
    """The water that the well holds at the end, and the glow that it throws."""
    mesh = Mesh("well_overflow")
    mesh.lathe((0, 0, 0), [(1.27, 1.03), (0.6, 1.1), (0, 1.25)], looks.SPRING)
    with mesh.tinted(lambda point: grey(min(1.0, (3.6 - point.xy.length) / 2.4))):
        spill = [(3.6, 0.05), (2.1, 0.07), (2.05, 0.2), (1.42, 0.2), (1.33, 1.03), (1.2, 1.05)]
        mesh.lathe((0, 0, 0), spill, looks.SPILL)
    for yaw in (0, 60, 120):
        with mesh.at((0, 0, 3), yaw, roll=180):
            mesh.panel((0, 0, 0), 2.2, 1.9, looks.LIGHT_BEAM)
    mesh.finish()


def _festoon(mesh: Mesh, start: Point, end: Point) -> None:
    """A sagging string of lamps and pennants, and the light that it sheds."""
    a, b, drop = Vector(start), Vector(end), Vector((0, 0, -0.6))
    repeats = round((b - a).length / 1.2)
    stops = [(a.lerp(b, i / 6) + drop * i * (6 - i) / 7, repeats * i / 6) for i in range(7)]
    for (near, left), (far, right) in zip(stops, stops[1:]):
        uvs = [(left, 0.01), (right, 0.01), (right, 0.99), (left, 0.99)]
        mesh.face([near + drop, far + drop, far, near], looks.FESTOON, uvs)
    point_light(stops[3][0] + drop, 70, FLAME_LIGHT, shadow=False)


def _stall(parts: Site) -> None:
    solid, trim = parts.solid, parts.trim
    solid.box((0, -0.55, -0.1), (2.5, 0.55, 0.85), OLD_PLANKS)
    solid.box((0, -0.55, 0.75), (2.8, 0.75, 0.08), PLANKS, base=True)
    for x in (-1.4, 1.4):
        solid.beam((x, -0.85, -0.1), (x, -0.9, 2.55), 0.11, TIMBER, ends=False)
        solid.beam((x, 1.1, -0.1), (x, 1.1, 3.05), 0.11, TIMBER, ends=False)
    # Each row: y, height, and how far up the cloth's picture it is.
    cloth = [(-1.2, 2.2, 0.01), (-1.15, 2.55, 0.4), (0, 2.7, 0.7), (1.2, 3.1, 0.9)]
    for (ya, za, va), (yb, zb, vb) in zip(cloth, cloth[1:]):
        corners = [(-1.55, ya, za), (1.55, ya, za), (1.55, yb, zb), (-1.55, yb, zb)]
        trim.face(corners, looks.AWNING, [(0, va), (2.75, va), (2.75, vb), (0, vb)])
    solid.box((0, 1.2, -0.1), (2.8, 0.08, 2.2), OLD_PLANKS)
    trim.box((0, 1.03, 1.45), (2.6, 0.26, 0.05), PLANKS, base=True)
    for x, material in ((-1.05, looks.BRONZE), (-0.75, looks.LINEN), (0.8, looks.POTTERY)):
        trim.lathe((x, 1.02, 1.5), [(0.1, 0), (0.1, 0.18), (0.03, 0.26), (0.03, 0.36)], material, 4)
    jar = [(0.07, 0), (0.15, 0.14), (0.05, 0.3), (0.08, 0.36)]
    for x, material in ((-1.1, looks.POTTERY), (-0.75, looks.BRONZE), (1.05, looks.POTTERY)):
        trim.lathe((x, -0.6, 0.83), jar, material, 5)
    trim.tube([(0.5, -0.85, 0.9), (0.65, -0.3, 0.9)], [0.08, 0.08], looks.RED_CLOTH)
    for x, y in ((-1.85, -0.6), (-2.0, 0)):
        solid.lathe((x, y, 0), [(0.26, 0), (0.33, 0.3), (0.08, 0.62), (0.14, 0.72)], looks.LINEN, 5)
    with parts.at((2.0, -0.1, 0), yaw=15):
        props.crate(solid)
    lamps.lantern(trim, (-1.0, -1.05, 2.5), 300)


def _lamp_post(parts: Site) -> None:
    parts.solid.box((0, 0, -0.3), (0.5, 0.5, 0.8), ASHLAR, taper=0.75)
    parts.trim.beam((0, 0, 0.4), (0, 0.06, 3.4), 0.17, TIMBER)
    parts.trim.beam((0, 0.25, 3.1), (0, -1.05, 3.15), 0.12, TIMBER)
    parts.trim.beam((0, 0.04, 2.4), (0, -0.6, 3.1), 0.08, TIMBER, ends=False)
    parts.unseen.box((0, 0, 0), (0.3, 0.3, 3), TIMBER)
    lamps.lantern(parts.trim, (0, -0.9, 3.1), 380)


def _fence(parts: Site, posts: tuple[tuple[float, float], ...], rng: random.Random) -> None:
    for x, y in posts:
        top = ground(x, y, 1.2) + Vector([rng.uniform(-0.1, 0.1) for _ in range(3)])
        parts.trim.beam(ground(x, y, -0.3), top, 0.14, looks.DECK_BOARD)
    for a, b in zip(posts, posts[1:]):
        for height in (0.5, 0.95):
            start, end = (ground(*post, height + rng.uniform(-0.1, 0.1)) for post in (a, b))
            parts.trim.beam(start, end, 0.05, looks.DECK_BOARD, 0.14, ends=False)
        parts.unseen.beam(ground(*a, 0.5), ground(*b, 0.5), 0.12, TIMBER, 1.1)


def _dry_wall(mesh: Mesh, corners: tuple[tuple[float, float], ...], rng: random.Random) -> None:
    for a, b in zip(corners, corners[1:]):
        middle = (ground(*a) + ground(*b)) / 2
        with mesh.at(middle, math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))):
            size = math.dist(a, b) + 0.4, 0.6, rng.uniform(1.1, 1.4)
            mesh.box((0, 0, -0.5), size, RUBBLE, taper=0.9)


def build() -> None:
    with site("well", plan.WELL) as parts:
        well(parts)
    with site("stall", plan.STALL) as parts:
        _stall(parts)
    rng = random.Random(11)
    with site("roadside") as parts:
        for x, y, yaw in LAMP_POSTS:
            with parts.at(ground(x, y), yaw):
                _lamp_post(parts)
        for ends in FESTOONS:
            _festoon(parts.trim, *ends)
        for posts in FENCES:
            _fence(parts, posts, rng)
        for corners in DRY_WALLS:
            _dry_wall(parts.solid, corners, rng)
        with parts.at(ground(*BRAZIER)):
            lamps.brazier(parts.solid, 520)
    entity("embers", "emitter", ground(*BRAZIER, 1.3), reach=(0.2, 0.2, 0.1), effect="embers")
