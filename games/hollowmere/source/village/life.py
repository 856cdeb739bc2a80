"""What moves by itself: smoke, fireflies, crows and mist."""

import math
import random
from typing import Any

import bpy
import numpy as np

from kit import palette
from kit.animation import keep_clip
from kit.entities import entity
from kit.materials import Material
from kit.mesh import Mesh, Point
from kit.paint import Array, cut_out, grid, noise, shade, stroke
from kit.palette import grey

from . import plan
from .looks import GLOWING
from .terrain import ground

FIREFLY_FRAMES = 24
SWARMS = ((-4.2, -23.2), (-7, 8), (4.5, 11.5), (4.4, -11.5), (28, 1.5), (25, 14.5), (-20, 0))


def _smoke_picture() -> Array:
    shape = (64, 32)
    x, y = grid(shape)
    middle = 15.5 + 4 * np.sin(y / 64 * math.tau)
    body = np.clip(1 - np.abs(x - middle) / 11, 0, 1) * (0.8 + 0.5 * noise(shape, 81, 6, 9))
    return cut_out(body[..., None] * np.array([0.3, 0.29, 0.33]), body > 0.08)


def _firefly_picture() -> Array:
    """Each fly goes round a small loop, and is lit for half of it."""
    x, y = grid((64, 64))
    flies = np.random.RandomState(82).uniform((8, 10, 0), (56, 54, math.tau), (9, 3))
    frames = []
    for frame in range(FIREFLY_FRAMES):
        light = np.zeros(x.shape)
        for across, down, phase in flies:
            turn = frame / FIREFLY_FRAMES * math.tau + phase
            place = across + 5 * math.cos(turn + down), down + 3 * math.sin(turn + across)
            spark = np.exp(-((x - round(place[0])) ** 2 + (y - round(place[1])) ** 2) * 1.7)
            light += spark * min(1, max(0, 0.4 + 1.2 * math.sin(turn)))
        frames.append(cut_out(light[..., None] * np.array([0.85, 1, 0.35]), light > 0.06))
    return np.hstack(frames)


def _crow_picture() -> Array:
    shape, frames = (16, 16), []
    for wrist, tip in ((4, 1), (6, 6), (9, 13), (7, 9)):
        mask = stroke(shape, (7.5, 8), (7.5, 10), 1.4)
        for side in (-1, 1):
            mask |= stroke(shape, (7.5, 8), (7.5 + 3.5 * side, wrist), 1.2)
            mask |= stroke(shape, (7.5 + 3.5 * side, wrist), (7.5 + 7 * side, tip), 0.8)
        frames.append(cut_out(shade(palette.IRON, np.zeros(shape)), mask))
    return np.hstack(frames)


SMOKE = Material("smoke", _smoke_picture, {**GLOWING, "scroll": [0, 0.14]})
FIREFLIES = Material("fireflies", _firefly_picture, {**GLOWING, "frames": FIREFLY_FRAMES, "fps": 6})
CROW = Material("crow", _crow_picture, {"unlit": True, "frames": 4, "fps": 7}, two_sided=True)


def smoke(position: Point, height: float = 5) -> None:
    """A plume that widens, leans and thins as it climbs from a world position."""
    mesh = Mesh("smoke", lambda p: grey(1 - p.z / height), billboard=True, shadow=False)
    rows = [(t * t * height * 0.25, 0.35 + t * height * 0.3, t * height) for t in (0, 0.4, 1)]
    for low, high in zip(rows, rows[1:]):
        corners = ((low, -1), (low, 1), (high, 1), (high, -1))
        points = [(x + side * half, 0, z) for (x, half, z), side in corners]
        uvs = [(0.5 + side * 0.49, row[2] / 4 + position[0]) for row, side in corners]
        mesh.face(points, SMOKE, uvs)
    mesh.finish(position)


def spin(part: Any, axis: int, seconds: float) -> None:
    """Give an object the clip `turn`: one steady turn anticlockwise about an axis."""
    bpy.context.scene.render.fps = 4
    for share in (0, 1):
        part.rotation_euler[axis] = share * math.tau
        part.keyframe_insert("rotation_euler", frame=share * seconds * 4)
    for curve in part.animation_data.action.fcurves:
        for key in curve.keyframe_points:
            key.interpolation = "LINEAR"
    keep_clip(part, "turn")
    part.rotation_euler[axis] = 0


def crows_model() -> None:
    rng, mesh = random.Random(14), Mesh("crows")
    for index in range(9):
        with mesh.at(yaw=index * 40 + rng.uniform(-18, 18)):
            with mesh.at((0, rng.uniform(6, 13), rng.uniform(0, 5)), yaw=35, roll=12):
                mesh.panel((0, 0, 0), 1.7, 1.5, CROW)
    spin(mesh.finish(), 2, 22)


def build() -> None:
    for index, place in enumerate(SWARMS):
        swarm = Mesh("fireflies", billboard=True, shadow=False)
        swarm.panel((0, 0, 0), 2.8 + 0.2 * (index % 3), 2.3, FIREFLIES)
        swarm.finish(ground(*place, 0.1))
    roost = (plan.MANOR.x + 2, plan.MANOR.y - 12, plan.MANOR.z + 6)
    entity("crows", "prop", roost, model="crows", clip="turn")
    mist: dict[str, Any] = {"effect": "mist", "rate": 0.25, "size": 0.8}
    entity("grave_mist", "emitter", ground(-7, 10, 0.3), reach=(1.2, 3.5, 0.1), **mist)
