"""Candles and hearths. A cluster of candles shares one lamp, or borrows a neighbour's."""

import math

from mathutils import Vector

from dungeon.fittings import chain
from kit.mesh import Mesh, Point, circle

from . import looks
from .joinery import RAIL, ball, frame, moulding
from .looks import BLACK_IRON, CARVED, GILT
from .room import CANDLE, Area, Room, block

FIRELIGHT = (1.0, 0.62, 0.3)
LOOP = 6  # frames in a hearth's loop, each of which is a render


def _tongue(mesh: Mesh, foot: Point, radius: float, height: float) -> None:
    root = mesh.world(foot).z

    def cooling(point: Point) -> tuple[float, float, float]:
        up = min(1, max(0, (point.z - root) / height))
        return 1 - 0.3 * up, 0.72 - 0.45 * up, 0.3 - 0.28 * up

    with mesh.tinted(cooling):
        profile = [(0, 0), (radius, height * 0.25), (radius * 0.5, height * 0.6), (0, height)]
        mesh.lathe(foot, profile, looks.FIRE, 5)


def _glow(mesh: Mesh, centre: Point, radius: float) -> None:
    with mesh.tinted(CANDLE):
        ball(mesh, centre, radius, looks.AURA, 6)


def aura(room: Room, centre: Point, radius: float) -> None:
    with room.burning():
        _glow(room.haze, centre, radius)


def _light(room: Room, point: Point, watts: float) -> None:
    if watts:
        with room.burning():
            room.lamp(point, watts, flicker=0.2)


def candle(room: Room, foot: Point) -> None:
    height = room.random.uniform(0.12, 0.26)
    room.film.lathe(foot, [(0.022, 0), (0.019, height), (0, height)], looks.TALLOW, 5)
    room.film.lathe(foot, [(0.01, -0.04), (0.055, 0.01)], GILT, 6)
    with room.burning():
        _tongue(room.haze, Vector(foot) + Vector((0, 0, height)), 0.018, 0.1)


def candelabrum(room: Room, height: float = 0.42, watts: float = 0) -> None:
    """On a table, or with a height of about 1.5 m on the floor."""
    base = 0.07 + height * 0.1
    stem = [(base, 0), (base * 0.8, 0.03), (0.02, 0.1), (0.018, height * 0.45), (0.045, height / 2)]
    room.film.lathe((0, 0, 0), [*stem, (0.016, height * 0.56), (0.016, height + 0.08)], GILT, 7)
    candle(room, (0, 0, height + 0.1))
    for x, y in ((1, 0), (-1, 0), (0.4, 0.7), (-0.4, -0.7)):
        arm = [
            (x * r, y * r, height + z)
            for r, z in ((0, -0.06), (0.12, -0.14), (0.21, -0.1), (0.22, 0))
        ]
        room.film.tube(arm, [0.012] * 4, GILT, 4)
        candle(room, arm[-1])
    aura(room, (0, 0, height + 0.26), 0.5)
    _light(room, (0, 0, height + 0.6), watts)


def sconce(room: Room, watts: float = 0) -> None:
    room.film.slab([(0, -0.36), (0.08, -0.15), (0, 0.08), (-0.08, -0.15)], -0.04, 0, GILT)
    for x in (-0.14, 0.14):
        arm = [(0, 0, -0.12), (x * 0.6, -0.16, -0.2), (x, -0.26, -0.12), (x, -0.26, 0)]
        room.film.tube(arm, [0.014] * 4, GILT, 4)
        candle(room, arm[-1])
    aura(room, (0, -0.3, 0.22), 0.3)
    _light(room, (0, -0.62, 0.3), watts)


def chandelier(room: Room, drop: float, radius: float = 0.9, watts: float = 0) -> None:
    """It hangs from the frame's origin, and is lit only if it has watts."""
    chain(room, (0, 0, 0), (0, 0, 0.9 - drop), 0.09)
    with room.at((0, 0, -drop)):
        stem = [
            (0, -0.45),
            (0.14, -0.3),
            (0.04, -0.15),
            (0.1, 0),
            (0.03, 0.3),
            (0.07, 0.6),
            (0.02, 1),
        ]
        room.film.lathe((0, 0, 0), stem, BLACK_IRON, 7)
        for reach, z, count in ((radius, 0, 10), (radius * 0.55, 0.4, 5)):
            hoop = [(reach, z - 0.12), (reach + 0.03, z - 0.08), (reach, z - 0.04)]
            room.film.lathe((0, 0, 0), hoop, BLACK_IRON, 20)
            for x, y in circle(count):
                bends = ((0, 0), (0.35, -0.25), (0.8, -0.28), (1, -0.1), (1, 0))
                arm = [(x * reach * r, y * reach * r, z + up) for r, up in bends]
                room.film.tube(arm, [0.02] * 5, BLACK_IRON, 4)
                if watts:
                    candle(room, arm[-1])
                else:
                    room.film.lathe(arm[-1], [(0.024, 0), (0.02, 0.14), (0, 0.14)], looks.LINEN, 5)
        if watts:
            aura(room, (0, 0, 0.2), radius * 1.3)
            room.lamp((0, 0, 0.1), watts, flicker=0.1)


def hearth(room: Room, watts: float) -> None:
    """A chimney breast 2.6 m wide and 0.55 m deep, with a shelf at 1.85 m."""
    mesh = room.trim
    block(mesh, Area(-1.25, 1.25, -0.5, 0, 1.3, room.height), looks.LIMESTONE)
    block(mesh, Area(-1.5, 1.5, -1.0, 0, 0, 0.06), CARVED)
    with mesh.tinted((0.3, 0.26, 0.24)):
        block(mesh, Area(-0.9, 0.9, -0.08, 0, 0, 1.3), looks.DAMP_STONE)
    for side in (-1, 1):
        with mesh.tinted((0.5, 0.45, 0.42)):
            mesh.box((side * 1.06, -0.28, 0), (0.44, 0.56, 1.3), CARVED)
        column = [(0.16, 0), (0.16, 0.2), (0.1, 0.26), (0.09, 1.05), (0.17, 1.3)]
        mesh.lathe((side * 1.08, -0.62, 0), column, looks.MARBLE, 8)
        mesh.lathe(
            (side * 0.5, -0.72, 0),
            [(0.07, 0), (0.02, 0.15), (0.02, 0.45), (0.05, 0.5), (0, 0.56)],
            BLACK_IRON,
        )
    block(mesh, Area(-1.32, 1.32, -0.74, 0, 1.3, 1.75), CARVED)
    for x in (-0.9, -0.3, 0.3, 0.9):
        frame(mesh, (x, -0.74, 1.52), 0.36, 0.16, 0.06, CARVED)
    with mesh.at((0, -0.72, 0)):
        moulding(mesh, -1.42, 1.42, 1.75, [*RAIL, (-0.3, 0.1), (-0.3, 0)], CARVED)
    _grate(room)
    with room.burning():
        _fire(room)
        room.lamp((0, -0.95, 0.7), watts, FIRELIGHT, flicker=0.35)
    room.obstacle((0, -0.5, 0), 2.9, 1.0)


def _grate(room: Room) -> None:
    room.film.lathe((0, -0.38, 0.06), [(0.45, 0), (0.3, 0.08), (0, 0.1)], looks.EMBERS)
    for y, z, skew in ((-0.6, 0.17, 0.06), (-0.3, 0.2, -0.1), (-0.46, 0.31, 0.14)):
        ends = [(x, y + skew * x, z + skew * x * 0.6) for x in (-0.56, -0.55, 0.55, 0.56)]
        room.film.tube(ends, [0.001, 0.075, 0.075, 0.001], looks.SOOT, 6)


def _waver(room: Room, mesh: Mesh, foot: Point, stretch: float, lean: float) -> None:
    """Stands a mesh at `foot`, and keys it to stretch by a fraction and lean by some radians."""
    made = mesh.finish(room.world(foot), room.yaw)
    made.visible_diffuse = False
    rising, leaning = (room.random.uniform(0, math.tau) for _ in range(2))
    for step in range(LOOP + 1):
        angle = math.tau * step / LOOP
        made.scale.z = 1 + stretch * math.sin(angle + rising)
        made.rotation_euler.y = lean * math.sin(2 * angle + leaning)
        made.keyframe_insert("scale", frame=1 + step)
        made.keyframe_insert("rotation_euler", frame=1 + step)


def _fire(room: Room) -> None:
    between = room.random.uniform
    for i in range(-3, 4):
        flame = Mesh("flame", **room.haze.markup)
        _tongue(flame, (0, 0, 0), 0.095, between(0.65, 0.85) - abs(i) * 0.1)
        _waver(room, flame, (i * 0.13, between(-0.45, -0.25), 0.18), 0.3, 0.14)
    glow = Mesh("glow", **room.haze.markup)
    _glow(glow, (0, 0, 0.3), 0.8)
    _waver(room, glow, (0, -0.5, 0.2), 0.15, 0)
    lit = room.condition
    room.emitter("embers", (0, -0.5, 0.5), (0.3, 0.06, 0.1), rate=0.4, **lit)
    room.sound("fire", (0, -0.5, 0.5), range=10, volume=0.8, **lit)
