"""The river, its fall, the rope bridge and the stair that climbs back out."""

import random

import numpy as np
from mathutils import Vector

from kit import lamps
from kit.entities import entity, point_light
from kit.materials import BARK, OLD_PLANKS, PLANKS, TIMBER
from kit.mesh import Mesh, Point
from kit.palette import grey

from . import facades, looks, plan
from .site import Site, site

SAG, HALF_DECK = 1.0, 0.85
# Moonlight that the spray throws back into the ravine: each light's position and watts.
SPRAY_LIGHTS = (((13, 13, 2), 1400), ((13, 3, -2), 480), ((15, -7, -3), 480), ((15, -16, -3), 420))


def _river() -> None:
    mesh = Mesh("river", collide=False, shadow=False)
    middle = np.vstack([plan.RIVER[0] + (0, 4), plan.RIVER])
    ahead = np.gradient(middle, axis=0)
    aside = ahead[:, ::-1] * (1, -1) / np.hypot(*ahead.T)[:, None] * 3.6
    rows = [[(*(m + a * t), plan.WATER_LEVEL) for t in (-1, 1)] for m, a in zip(middle, aside)]
    for i, (near, far) in enumerate(zip(rows, rows[1:])):
        uvs = [(0, i), (2.6, i), (2.6, i + 1), (0, i + 1)]
        mesh.face([*near, *far[::-1]], looks.RIVER, uvs, smooth=True)
    mesh.finish()


def _fall() -> None:
    mesh = Mesh("fall", collide=False, shadow=False)
    x, y, top = plan.FALL_LIP
    drop = top - plan.WATER_LEVEL
    # Each row: metres out from the lip, share of the drop, half the width.
    arc = [(-5, 0, 2), (0, 0, 1.7), (1.6, 0.07, 1.7), (2.9, 0.28, 1.9), (4, 0.6, 2.2), (5, 1, 2.8)]
    for high, low in zip(arc, arc[1:]):
        for left, right in ((-1, -0.4), (-0.4, 0.4), (0.4, 1)):
            points, uvs = [], []
            for t, (out, down, half) in ((left, low), (right, low), (right, high), (left, high)):
                points.append((x + t * half, y - out - 0.6 * (1 - t * t), top - down * drop))
                uvs.append((0.5 + t * 0.49, -out / 5 - down * 2))
            mesh.face(points, looks.FALL, uvs, smooth=True)
    churn = [(3.4, 0.03), (2.4, 0.3), (1.8, 0.9)]
    mesh.lathe((x, y - 4.6, plan.WATER_LEVEL), churn, looks.FOAM, 9)
    mesh.finish()
    plunge = (x, y - 5.8, -5.4)
    entity("splash", "emitter", plunge, reach=(2, 0.6, 0.2), effect="splash", size=2, rate=0.5)
    mist = {"effect": "mist", "rate": 0.3}
    for index, place in enumerate([(14.3, 12), (14.5, -2), (14, -19)]):
        entity(f"mist_{index + 1}", "emitter", (*place, -4.8), 0, (2, 5, 0.4), **mist)
    for position, watts in SPRAY_LIGHTS:
        point_light(position, watts, (0.66, 0.86, 1), shadow=False)


def _weir() -> None:
    """Stakes across the river where it leaves the valley."""
    rng, mesh = random.Random(6), Mesh("weir", collide=False, shadow=False)
    with mesh.at((15.2, -26.5, plan.RIVER_BED), yaw=5):
        for index in range(-6, 7):
            with mesh.at((index * 0.62, 0, 0), roll=rng.uniform(-6, 6)):
                top = rng.uniform(2.3, 3)
                mesh.lathe((0, 0, 0), [(0.15, 0), (0.12, top), (0, top + 0.35)], BARK, 4)
        mesh.beam((-4.6, 0.15, 1.7), (4.6, 0.15, 1.9), 0.18, TIMBER, ends=False)
    mesh.finish()


def _deck(t: float, y: float = 0, above: float = 0) -> Point:
    """A point on the bridge, from t = 0 at its west end to 1 at its east."""
    x = plan.BRIDGE_WEST + t * (plan.BRIDGE_EAST - plan.BRIDGE_WEST)
    sag = 4 * SAG * max(0.0, (t - 0.06) * (0.94 - t)) / 0.88**2
    return Vector((x, plan.BRIDGE_Y + y, 0.06 - sag + above))


def _bridge(parts: Site) -> None:
    rng, trim = random.Random(7), parts.trim
    for index in range(39):
        t = index / 38
        tilt = np.degrees(np.arctan2(_deck(t - 0.01).z - _deck(t + 0.01).z, 0.28))
        with trim.at(_deck(t, rng.uniform(-0.07, 0.07), -0.03), rng.uniform(-3, 3), roll=tilt):
            with trim.tinted(grey(rng.uniform(0.7, 1))):
                half = HALF_DECK + rng.uniform(0, 0.12)
                trim.beam((0, -half, 0), (0, half, 0), 0.3, looks.DECK_BOARD, 0.07, ends=False)
    stops = [index / 12 for index in range(13)]
    for y in (-HALF_DECK, HALF_DECK):
        hand = [_deck(t, y * 1.1, 0.95 + 0.55 * (2 * t - 1) ** 2) for t in stops]
        trim.tube(hand, [0.045] * 13, looks.ROPE, 3)
        trim.tube([_deck(t, y * 0.9, -0.1) for t in stops], [0.045] * 13, looks.ROPE, 3)
        for t, top in zip(stops[1:-1], hand[1:-1]):
            trim.tube([_deck(t, y * 0.9, -0.1), top], [0.025] * 2, looks.ROPE, 3)
        for a, b in zip(stops, stops[1:]):
            ends = _deck(a, y * 1.1, 1.1), _deck(b, y * 1.1, 1.1)
            parts.unseen.beam(*ends, 0.1, PLANKS, 2.4)
    for a, b in zip(stops, stops[1:]):
        y = HALF_DECK * 1.1
        parts.unseen.face([_deck(a, -y), _deck(b, -y), _deck(b, y), _deck(a, y)], PLANKS)
    for t, y in ((4 / 12, HALF_DECK * 1.1), (8 / 12, -HALF_DECK * 1.1)):
        hook = _deck(t, y * 1.35, 1.75)
        trim.tube([_deck(t, y, -0.1), _deck(t, y * 1.05, 1.9), hook], [0.035] * 3, TIMBER, 3)
        lamps.lantern(trim, hook, 110)
    for t, yaw in ((0, 0), (1, 180)):
        with parts.at(_deck(t), yaw):
            _bridge_head(parts)


def _bridge_head(parts: Site) -> None:
    """A timber gallows that takes the ropes; the bridge leaves along +X."""
    for y in (-1.1, 1.1):
        parts.solid.tube([(0, y, -1), (-0.12, y, 3.7)], [0.2, 0.15], BARK)
        parts.trim.lathe((-0.06, y, 1.35), [(0.2, 0), (0.2, 0.25)], looks.ROPE, 5)
        parts.trim.tube([(-0.1, y, 1.5), (-1.7, y * 1.5, -0.1)], [0.04] * 2, looks.ROPE, 3)
    parts.trim.beam((-0.12, -1.7, 3.45), (-0.12, 1.7, 3.55), 0.24, TIMBER)
    lamps.lantern(parts.trim, (-0.12, 0, 3.4), 420)


def _water_stair(parts: Site) -> None:
    """A landing out from the rim along +X, then one flight south to the river."""
    rng, trim = random.Random(8), parts.trim
    parts.solid.box((2.75, 0, -0.1), (5.5, 1.6, 0.16), OLD_PLANKS, base=True)
    x, top, foot = 4.75, Vector((0, -0.8, 0.06)), Vector((0, -10.3, plan.RIVER_BED - 0.1))

    def flight(across: float, t: float, above: float = 0) -> Point:
        return top.lerp(foot, t) + Vector((x + across, 0, above))

    ramp = [flight(-0.8, 1), flight(0.8, 1), flight(0.8, 0), flight(-0.8, 0)]
    parts.unseen.face(ramp, PLANKS)
    for step in range(1, 24):
        with trim.tinted(grey(rng.uniform(0.75, 1))):
            ends = flight(-0.75, step / 24), flight(0.75, step / 24)
            trim.beam(*ends, 0.4, looks.DECK_BOARD, 0.07, ends=False)
    for across in (-0.75, 0.75):
        trim.beam(flight(across, 0, -0.1), flight(across, 1, -0.1), 0.1, TIMBER, 0.3, ends=False)
        trim.beam(flight(across, 0, 1), flight(across, 0.8, 1), 0.09, TIMBER)
        for t in (0, 0.4, 0.8):
            post = flight(across, t, 1.15)
            trim.beam((post.x, post.y, plan.RIVER_BED), post, 0.15, TIMBER)
    trim.beam((5.5, 0.75, plan.RIVER_BED), (5.5, 0.75, 2.5), 0.15, TIMBER)
    with parts.at((5.5, 0.75, 0), yaw=20):
        facades.wall_lantern(trim, 0, 2.4, 200)
    for start, end in (((0.8, 0.75), (5.5, 0.75)), ((5.5, 0.75), (5.5, -0.8))):
        trim.beam((*start, 1.05), (*end, 1.05), 0.09, TIMBER)
        parts.unseen.beam((*start, 0.6), (*end, 0.6), 0.1, TIMBER, 1.2)
    trim.beam((0.8, 0.75, -0.5), (0.8, 0.75, 1.2), 0.15, TIMBER)
    with parts.at(flight(0.82, 0.8, 1.1), yaw=90):
        lamps.torch(trim, 420)


def build() -> None:
    _river()
    _fall()
    _weir()
    with site("bridge") as parts:
        _bridge(parts)
    with site("water_stair", plan.Plot(7.2, plan.WATER_STAIR_Y, 0, 0, 0)) as parts:
        _water_stair(parts)
