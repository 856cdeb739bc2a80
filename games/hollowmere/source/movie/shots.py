"""The four shots. Each builds its scene, and returns what draws its frame of a given number."""

import math
import random
from functools import cache
from typing import Any, Callable

import bpy
import numpy as np

from creatures import drinker
from creatures.drinker_clips import STANCE, gape
from kit import architecture, palette, trees
from kit.architecture import Opening
from kit.entities import point_light, sun
from kit.materials import ASHLAR, IRON, TIMBER, Material
from kit.mesh import Mesh, Point
from kit.paint import Array, grid, mix, noise, shade
from kit.palette import FLAME_LIGHT, grey
from people.motion import added, smooth
from village import drought, looks, manor, plan, square
from village.site import site

from . import studio

Shot = Callable[[int], Array]

MOONLIGHT = (0.6, 0.76, 1.0)
BLACK = (0, 0, 0)
SWING_FRAMES = 32  # there and back
LUNGE = 30  # the frame at which the Drinker moves


def _night() -> Array:
    """A full moon in the middle, behind streaks of cloud."""
    shape = (256, 512)
    x, y = grid(shape)
    out = np.hypot(x - 256, y - 110)
    cloud = noise(shape, 1, 70, 12) + 0.5 * noise(shape, 2, 22, 6) + 0.2 * noise(shape, 3, 6, 3)
    glow = np.exp(-out / 90) + y / 900
    sky = shade(("#04060e", "#14203c", "#38507c", "#90a8c8"), glow * (0.9 - 0.35 * cloud))
    moon = shade(("#8090a8", "#f0f4f0"), 0.8 + 0.25 * noise(shape, 4, 9) - 0.5 * cloud.clip(0))
    return mix(sky, moon, 30 - out)


NIGHT = Material("night", _night, {"unlit": True}, colours=0)
BLOCK = Material(
    "block", lambda: shade(palette.STONE, 0.6 + 0.2 * noise((64, 64), 5, 3)), density=70
)


def _backdrop(middle: Point, width: float) -> None:
    mesh = Mesh("sky")
    mesh.panel((0, 0, -width * 0.285), width, width / 2, NIGHT)
    mesh.finish(middle)


def dry_well() -> Shot:
    """One still, over which the view climbs from the cracked ground to the manor."""
    studio.new_scene(BLACK, 16)
    _backdrop((13, 70, 22), 150)
    with site("well", plan.Plot(-1.7, 0, 0, 25, 0)) as parts:
        square.well(parts)
    manor.house(plan.Plot(10, 48, 7, -8, 0))
    land = Mesh("land")
    land.face([(-60, -9, 0), (60, -9, 0), (60, 70, 0), (-60, 70, 0)], looks.DRY_MUD)
    with land.tinted(grey(0.3)):
        land.lathe((10, 48, 0), [(24, 0), (14, 4), (11, 7), (0, 7)], looks.CLIFF, 9, smooth=False)
    rng = random.Random(2)
    for index in range(26):
        x = -34 + index * 2.9
        with land.at((x, rng.uniform(30, 38), 0)):
            trees.pine(land, rng.uniform(3, 5) + min(abs(x - 8) / 4, 5), 5, index)
    with land.at((5.2, 3, 0)):
        trees.dead_tree(land, 6, seed=4)
    for index, kind in enumerate(("jug", "pail", "churn", "jug", "pan")):
        drought.vessel(land, (0.1 + index * 0.45, -1.4 - index * 0.45, 0), kind, 1.1)
    with land.at((-0.5, -4, 0.19), -50, 84):
        drought.vessel(land, (0, 0, 0), "pail")
    land.finish()
    sun(-25, 28, 2.2, MOONLIGHT)
    sun(160, 25, 0.35, MOONLIGHT)
    studio.dress(1, 0.06)
    studio.aim((0.4, -7.4, 1), (0.6, 0, 1.75), 28)
    still = studio.render(2)

    def frame(number: int) -> Array:
        along = smooth(min(number / 66, 1))
        return studio.crop(still, 1.35 - 0.3 * math.sin(math.pi * along) + 0.5 * along**2,
                           0.15 + 0.62 * along, 1 - 0.9 * along)

    return frame


def _bell() -> Any:
    """It hangs from its origin. Its rope has been bitten off short."""
    mesh = Mesh("bell")
    outline = [(0.58, -1.2), (0.62, -1.24), (0.63, -1.17), (0.54, -1.06), (0.44, -0.86)]
    outline += [(0.38, -0.6), (0.36, -0.42), (0.38, -0.4), (0.35, -0.37), (0.3, -0.24), (0, -0.17)]
    mesh.lathe((0, 0, 0), [(0, -0.4), *outline], looks.BRONZE, 32)
    mesh.beam((0, -0.9, -0.05), (0, 0.9, -0.05), 0.3, TIMBER)
    mesh.lathe((0, 0, -1.45), [(0, 0), (0.09, 0.07), (0.09, 0.15), (0.03, 0.22), (0.03, 1)], IRON)
    mesh.beam((0, -0.5, 0), (0.95, -0.5, 0.05), 0.07, IRON)
    mesh.tube([(0.92, -0.5, 0.05), (0.94, -0.5, -0.45)], [0.03, 0.03], looks.ROPE, 6)
    for x in (-0.08, -0.02, 0.04, 0.09):
        mesh.tube([(0.94, -0.5, -0.44), (0.94 + x, -0.5, -0.66 + abs(x))], [0.018, 0], looks.ROPE)
    return mesh.finish((0, 0, 2.55))


def belfry() -> Shot:
    """The swing back uses the frames of the swing out."""
    studio.new_scene(BLACK, 5)
    _backdrop((-4.3, 20, 7.4), 56)
    tower = Mesh("tower")
    with tower.at((0, 1.1, -0.3)):
        architecture.wall(tower, 14, 7, 0.5, ASHLAR, [Opening(x, 2.7, 3.9) for x in (-3.4, 0, 3.4)])
    tower.beam((-4, 0.7, 2.75), (4, 0.7, 2.75), 0.25, TIMBER)
    tower.finish()
    bell = _bell()
    point_light((-2.2, -1.6, 2.2), 170, MOONLIGHT)
    point_light((1.8, -1.2, 0.2), 70, FLAME_LIGHT)
    studio.dress(0.45, 0.03)
    shader = bpy.data.materials["bronze"].node_tree.nodes["Principled BSDF"]
    shader.inputs["Metallic"].default_value = 0.7
    shader.inputs["Normal"].links[0].from_node.inputs["Strength"].default_value = 0.15
    studio.aim((0.8, -3.7, 0.9), (0.1, 0, 1.85), 32, -5)

    @cache
    def swung(step: int) -> Array:
        bell.rotation_euler.y = math.radians(32) * math.cos(math.tau * step / SWING_FRAMES)
        return studio.render(1.1)

    def frame(number: int) -> Array:
        step = number % SWING_FRAMES
        return studio.crop(swung(min(step, SWING_FRAMES - step)), 1 + number / 300, 0.5, 0.4)

    return frame


def shaft() -> Shot:
    """Down the well, turning, by a light that fails."""
    studio.new_scene(BLACK, 5)
    rng, mesh = random.Random(3), Mesh("shaft")
    for course in range(70):
        for stone in range(13):
            with mesh.at((0, 0, -course * 0.3), (stone + course / 2) * 360 / 13):
                with mesh.at((0, rng.uniform(1.12, 1.17), 0), rng.uniform(-4, 4), 90):
                    mesh.box((0, 0, 0), (0.54, 0.28, rng.uniform(0.1, 0.2)), BLOCK, taper=0.7)
    with mesh.tinted(grey(0.2)):
        mesh.lathe((0, 0, 0), [(1.17, 1), (1.17, -21)], BLOCK, 26)
    mesh.tube([(0.3, 0.25, 1), (0.3, 0.25, -8.2)], [0.018, 0.018], looks.ROPE, 6)
    drought.vessel(mesh, (0.3, 0.25, -8.7), "pail", 1.1)
    mesh.tube([(0.1, 0.25, -8.32), (0.3, 0.25, -8.15), (0.5, 0.25, -8.32)], [0.012] * 3, IRON)
    mesh.finish()
    light = point_light((0, 0, 0), 0, MOONLIGHT)
    studio.dress(0.4, 0.02)

    def frame(number: int) -> Array:
        depth = 1 + 0.07 * number + 0.002 * number**2
        studio.aim((-0.2, -0.2, -depth), (0, 0, -depth - 6), 20, number * 1.6)
        light.location, light.data.energy = (-0.3, 0.2, -depth + 0.5), 210 - number * 2.5
        return studio.render()

    return frame


def below() -> Shot:
    """Two eyes, then the face round them, and then the mouth."""
    studio.new_scene(BLACK, 3)
    figure = drinker.figure()
    skin = figure.finish()
    corners = [loop.vertex_index for loop in skin.data.loops]
    skin.modifiers.new("smooth", "SUBSURF").render_levels = 1
    light = point_light((0.9, -3.2, 3.6), 0, MOONLIGHT)
    studio.dress(0.35, 0.01)

    def frame(number: int) -> Array:
        seen, lunge = smooth(min(number / 24, 1)), min(max(number - LUNGE, 0) / 7, 1)
        tilt = 26 * math.tanh((number - 20) / 1.5) * (1 - lunge) - 14
        pose = added(STANCE, {"head": (-14, tilt, 0)}, gape(1.4 * lunge**0.5 - 0.3))
        points = (point for face, _ in figure.posed(pose) for point in face)
        for index, point in zip(corners, points):
            skin.data.vertices[index].co = point
        skin.data.update()
        light.data.energy = 95 * seen**2 + 110 * lunge
        away = 5.6 - 0.03 * number - 1.3 * lunge**2
        studio.aim((0, -away, 2.5), (0, -1.6, 2.35 - 0.15 * lunge), 32)
        return studio.render()

    return frame
