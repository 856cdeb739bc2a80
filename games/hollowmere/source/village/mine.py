"""The minecart, its track, and the tunnel into the hill."""

import math
import random

import numpy as np
from mathutils import Vector

from kit import architecture, lamps, props
from kit.architecture import Opening
from kit.entities import entity, point_light, track
from kit.materials import ASHLAR, DIRT, FLAGSTONES, IRON, PLANKS, TIMBER
from kit.mesh import FIT, Mesh, Point, circle
from kit.palette import FLAME_LIGHT, grey

from . import crags, looks, plan
from .site import Site, site

HALF_GAUGE = 0.45
RAIL = ((-0.04, 0.08), (-0.04, plan.RAIL_HEIGHT), (0.04, plan.RAIL_HEIGHT), (0.04, 0.08))
MOUTH = int(np.argmax(plan.TRACK[:, 0] > plan.PORTAL[0] + 0.2))  # the first station underground
LAST = len(plan.TRACK) - 1
CAVERN = tuple(MOUTH + along for along in (14, 22, 32, 40))  # stations: it opens, then closes
# The tunnel's section, clockwise from the floor's right edge when looking in.
SECTION = ((2.0, 0), (-2.0, 0), (-2.2, 1.7), (-1.4, 3.3), (0, 3.75), (1.4, 3.3), (2.2, 1.7))


def station(index: int) -> tuple[Point, float]:
    """The ground under a point of the track, and the yaw that faces onward."""
    ahead = plan.TRACK[min(index + 1, LAST)] - plan.TRACK[max(index - 1, 0)]
    position = Vector(plan.TRACK[index]) - Vector((0, 0, plan.RAIL_HEIGHT))
    return position, math.degrees(math.atan2(-ahead[0], ahead[1]))


def _ring(index: int, outline: list[Point]) -> list[Point]:
    frame = Mesh("frame")
    with frame.at(*station(index)):
        return [frame.world(point) for point in outline]


def beside_track(index: int, right: float) -> Point:
    return _ring(index, [(right, 0, 0)])[0]


def crystals(mesh: Mesh, foot: Point, size: float, watts: float) -> None:
    """A glowing cluster of the ore that the miners came for, standing at a world position."""
    rng = random.Random(foot[0])
    for index in range(5):
        length = size * (rng.uniform(0.5, 0.8) if index else 1.2)
        lean = rng.uniform(25, 55) if index else 10
        with mesh.at(foot, index * 90 + rng.uniform(0, 60), lean):
            girth = [(x * length * 0.16, y * length * 0.16, length * 0.7) for x, y in circle(4)]
            for i, (a, b) in enumerate(zip(girth, girth[1:] + girth[:1])):
                with mesh.tinted(grey(1 - 0.25 * (i % 2))):
                    for points, v in (([(0, 0, -length), b, a], 0), ([(0, 0, length), a, b], 1)):
                        mesh.face(points, looks.CRYSTAL, [(0.5, v), (0, 0.7), (1, 0.7)])
    mesh.lathe(foot, [(size * 0.6, -0.2), (size * 0.3, size * 0.15), (0, 0.1)], looks.SPOIL, 5)
    point_light(foot + Vector((0, 0, size + 0.3)), watts, (0.35, 0.9, 1), shadow=False)


def _cavern(index: int) -> float:
    """How far the tunnel has opened out, from 0 to 1."""
    return float(np.interp(index, CAVERN, (0, 1, 1, 0)))


def _rails(parts: Site) -> None:
    rng, trim = random.Random(9), parts.trim
    stops = sorted({*range(0, LAST, 2), LAST})
    for x in (-HALF_GAUGE, HALF_GAUGE):
        section = [(x + across, 0, z) for across, z in RAIL]
        rings = [_ring(index, section) for index in stops]
        for near, far in zip(rings, rings[1:]):
            for i, material in enumerate((IRON, looks.STEEL, IRON)):
                trim.face([near[i], near[i + 1], far[i + 1], far[i]], material)
    for index in stops:
        with parts.at(*station(index)), trim.tinted(grey(rng.uniform(0.45, 0.7))):
            left, right = ((x, rng.uniform(-0.06, 0.06), 0.03) for x in (-0.8, 0.8))
            trim.beam(left, right, 0.26, looks.DECK_BOARD, 0.18, ends=False)
    for index, y in ((0, -0.1), (LAST, 0.1)):
        with parts.at(*station(index)):
            trim.beam((-0.8, y, 0.1), (0.8, y, 0.1), 0.3, TIMBER)


def _cart() -> None:
    cart = Mesh("cart", entity="cart", track="rails_path", sound="cart", seat=0.36)

    def ring(x: float, y: float, z: float) -> list[Point]:
        return [(-x, -y, z), (x, -y, z), (x, y, z), (-x, y, z)]

    low, high, floor = ring(0.42, 0.68, 0.26), ring(0.58, 0.86, 0.98), ring(0.38, 0.64, 0.36)
    rim = [ring(0.6, 0.88, 0.88), ring(0.62, 0.9, 1), ring(0.52, 0.8, 1)]
    for i in range(4):
        cart.face([low[i - 1], low[i], high[i], high[i - 1]], looks.CART_SIDE, FIT)
    bands = (looks.CART_RIM, looks.CART_RIM, looks.CART_LINING)
    for outer, inner, material in zip(rim, [*rim[1:], floor], bands):
        for i in range(4):
            cart.face([outer[i - 1], outer[i], inner[i], inner[i - 1]], material, FIT)
    cart.face(floor, PLANKS)
    cart.face(low[::-1], IRON)
    for foot, top in zip(low, high):
        cart.beam(foot, top, 0.1, IRON, ends=False)
    for x, y in circle(4):
        with cart.at((math.copysign(HALF_GAUGE, x), y * 0.62, 0.22), roll=math.copysign(90, x)):
            cart.lathe((0, 0, 0), [(0, -0.05), (0.24, -0.05), (0.23, 0.06)], IRON, 10)
            uvs = [(0.5 + a / 2, 0.5 + b / 2) for a, b in circle(10)]
            cart.face([(a * 0.23, b * 0.23, 0.06) for a, b in circle(10)], looks.CART_WHEEL, uvs)
    cart.finish(plan.TRACK[6], station(6)[1])
    track("rails_path", plan.TRACK.tolist())


def _tunnel(parts: Site) -> None:
    rng = random.Random(10)
    stops = [(index, 0.0) for index in range(MOUTH, LAST, 4)] + [(LAST, 2.0), (LAST, 4.5)]
    rings = []
    for index, onward in stops:
        rough = 0.2 * (index > MOUTH)
        outline = [(x + rng.uniform(-rough, rough), onward, z - 0.02) for x, z in SECTION]
        wide = _cavern(index)
        grown = [(x + wide * (1.6 * x if x > 0 else 0.6 * x), y, z) for x, y, z in outline]
        outline = [(x, y, z * (1 + wide * 0.9)) for x, y, z in grown]
        rings.append(_ring(index, outline))
    for near, far in zip(rings, rings[1:]):
        parts.solid.face([near[1], near[0], far[0], far[1]], DIRT)
        for i in range(2, len(SECTION) + 1):
            j = i % len(SECTION)
            parts.solid.face([near[j], near[i - 1], far[i - 1], far[j]], looks.CLIFF)
    for count, index in enumerate(range(MOUTH + 5, LAST + 1, 7)):
        if _cavern(index) > 0.2:
            continue
        with parts.at(*station(index)):
            _pit_prop(parts.trim)
            side = 1 if count % 2 else -1
            with parts.at((side * 1.6, -0.15, 1.9), yaw=side * -40):
                lamps.torch(parts.trim, 110)
    _cavern_rocks(parts)
    with parts.at(*station(LAST)), parts.at((0, 4.3, -0.1)):
        _dungeon_door(parts)


def _cavern_rocks(parts: Site) -> None:
    clusters = ((19, 2.7, 1), (22, 4.4, 1.3), (26, 4.3, 2.6), (26, -2.6, 0.9), (32, 3.6, 1.6))
    for along, x, size in (*clusters, (36, 2.7, 0.8)):
        crystals(parts.trim, beside_track(MOUTH + along, x), size, 45 * size)
    for along, x, drop in ((22, 1.8, 3), (25, -1, 3.2), (28, 2.4, 4.2), (32, 0.8, 3.3)):
        with parts.at(*station(MOUTH + along)):
            spike = [(0, -drop), (0.3, -drop * 0.45), (0.9, 0.6)]
            parts.trim.lathe((x, 0, 6.5), spike, looks.STRATA, 5)
    with parts.at(*station(MOUTH + 29)):
        crags.boulder(parts.solid, (2.2, 0, 0), 0.7)
        parts.trim.beam((2.3, -0.5, 0.4), (2.2, -0.4, 1.9), 0.08, TIMBER)
        lamps.lantern(parts.trim, (2.0, -0.5, 1.9), 90)
        parts.trim.beam((2.3, -0.4, 1.9), (1.9, -0.5, 1.92), 0.05, IRON)


def _pit_prop(mesh: Mesh) -> None:
    mesh.beam((-2.1, 0, 3.0), (2.1, 0, 3.0), 0.28, TIMBER)
    for side in (-1, 1):
        mesh.beam((side * 1.8, 0, -0.1), (side * 1.6, 0, 3), 0.26, TIMBER, ends=False)
        mesh.beam((side * 1.65, 0, 2.25), (side * 0.9, 0, 3), 0.16, TIMBER, ends=False)


def _dungeon_door(parts: Site) -> None:
    """Older masonry that the miners broke into, with darkness beyond."""
    solid = parts.solid
    architecture.wall(solid, 5.4, 4.2, 0.5, ASHLAR, [Opening(0, 1.9, 2.9)])
    architecture.arch(solid, 1.85, 2.88, 0.3, 0.8, FLAGSTONES)
    passage = ((1.2, 0.08), (-1.2, 0.08), (-1.2, 3), (1.2, 3))
    rings = [[(x, y, z) for x, z in passage] for y in (0, 3)]
    to_local = solid.frame.inverted()
    with solid.tinted(lambda point: grey(max(0.0, 1 - (to_local @ point).y / 3))):
        solid.loft(rings[::-1], ASHLAR)
        solid.face(rings[1][::-1], ASHLAR)
    point_light(solid.world((0, 0.6, 1.6)), 120, (0.45, 0.9, 0.85))
    with parts.at((1.6, -0.3, 2.1)):
        lamps.torch(parts.trim, 110)


def _portal(parts: Site) -> None:
    mouth = Opening(0, 3.7, 4.1)
    with parts.at((0, 0.7, -0.4)):
        architecture.wall(parts.solid, 9, 5.2, 1.8, looks.SANDSTONE, [mouth], gable=1.0)
    # The ground and the tunnel's floor part here; this lies under the gap.
    parts.solid.box((0, 0.6, -0.4), (4.4, 2.4, 0.3), DIRT)
    for side in (-1, 1):
        with parts.at((side * 3.9, -0.2, -0.4), yaw=-90):
            pier = [(0, 0), (1.5, 0), (1.3, 2.4), (0.7, 3.2), (0.6, 5.2), (0, 6)]
            parts.solid.slab(pier, -0.6, 0.6, looks.SANDSTONE)
    parts.trim.panel((-2.5, -0.26, 2.2), 1.8, 2.8, looks.IVY)
    with parts.at((0, -0.4, 0)):
        _pit_prop(parts.trim)
    with parts.at((0, -0.2, 3.5), yaw=90):
        architecture.roof(parts.solid, 1.2, 4, 1.4, looks.SHAKES, 0.5)
    for side in (-1, 1):
        with parts.at((side * 2.5, -0.2, 2.0)):
            lamps.torch(parts.trim, 280)
    with parts.at((-2.7, -1.3, 0.05), yaw=20):
        props.crate(parts.solid)
    with parts.at((2.7, -0.9, 0.05)):
        props.barrel(parts.solid)


def build() -> None:
    with site("mine") as parts:
        _rails(parts)
        _tunnel(parts)
        with parts.at(plan.PORTAL, yaw=-90):
            _portal(parts)
    _cart()
    # Lamplight from the bridge head would not reach far enough to pick out the cart.
    point_light(_ring(6, [(-2.2, 1, 2)])[0], 110, FLAME_LIGHT, shadow=False)
    yaw = station(LAST)[1]
    entity("from_dungeon", "spawn", _ring(LAST, [(0, 2.6, 0.05)])[0], yaw + 180)
    place = _ring(LAST, [(0, 5.4, 1.3)])[0]
    entity("to_dungeon", "exit", place, yaw, (1.2, 0.6, 1.4), level="dungeon", spawn="start")
