"""The dusk: a painted dome, the moon, and the light that they give."""

import math

import numpy as np

from kit import palette
from kit.entities import sun
from kit.materials import Material
from kit.mesh import Mesh, circle
from kit.paint import Array, cut_out, grid, mix, noise, shade

HORIZON = "#2a4048"  # the level's fog colour in game.toml
# From the horizon up to TOP, in equal steps.
GRADIENT = (HORIZON, "#a09878", "#6c8c84", "#466c74", "#2e4c5e", "#20344a", "#18243a")
CLOUD = ("#1c2838", "#2c3c4c", "#4c5660", "#8c7c70", "#c8a484")
TOP = 66  # degrees of elevation at the picture's upper edge
RADIUS = 60
MOON_YAW, MOON_HEIGHT = -21, 25


def _dome_picture() -> Array:
    shape = (128, 256)
    _, y = grid(shape)
    up = 1 - y / 127
    picture = shade(GRADIENT, up)
    vapour = noise(shape, 51, 40, 8) + 0.45 * noise(shape, 52, 12, 4) + noise(shape, 53, 4, 2) / 5
    cover = np.clip((vapour - 0.12) * 1.9, 0, 1) * np.clip((0.95 - up) * 4, 0, 1)
    underside = np.clip(cover - np.roll(cover, -4, 0), 0, 1)
    picture = mix(picture, shade(CLOUD, 0.5 - 0.5 * up + underside * (0.95 - up)), cover * 0.9)
    for seed, height, haze in ((54, 0.15, 0.65), (55, 0.09, 1)):
        ridge = height + 0.035 * noise(shape, seed, 30)[0] + 0.01 * noise(shape, seed, 6)[0]
        picture = mix(picture, np.array(palette.from_hex(HORIZON)), (up < ridge) * haze)
    return picture


def _moon_picture() -> Array:
    shape = (64, 64)
    x, y = grid(shape)
    radius = np.hypot(x - 31.5, y - 31.5)
    seas = np.clip(noise(shape, 56, 6) + 0.4 * noise(shape, 57, 2), 0, 0.6)
    tone = 0.98 - 0.42 * seas - 0.3 * (np.hypot(x - 39, y - 27) / 40) ** 3
    return cut_out(mix(shade(palette.BONE, tone), shade(palette.WATER, tone), 0.3), radius < 30)


def _glow_picture() -> Array:
    x, y = grid((64, 64))
    glow = np.clip(1 - np.hypot(x - 31.5, y - 31.5) / 32, 0, 1) ** 1.8
    return cut_out(glow[..., None] * np.array([0.42, 0.44, 0.36]), glow > 0.03)


DOME = Material("sky", _dome_picture, {"palette": 256}, colours=64)
MOON = Material("moon", _moon_picture)
GLOW = Material("moon_glow", _glow_picture, {"blend": "add"})


def _dome() -> None:
    mesh, around = Mesh("sky_1_dome", sky=True), circle(18)
    elevations = (-89, 0, 11, 22, 33, 44, 55, TOP, 89.9)
    for low, high in zip(elevations, elevations[1:]):
        for i in range(18):
            points, uvs = [], []
            for column, elevation in ((i, low), (i - 1, low), (i - 1, high), (i, high)):
                (x, y), angle = around[column], math.radians(elevation)
                flat = RADIUS * math.cos(angle)
                points.append((x * flat, y * flat, RADIUS * math.sin(angle)))
                uvs.append((column / 6, min(0.99, max(0.01, elevation / TOP))))
            mesh.face(points, DOME, uvs, smooth=True)
    mesh.finish()


def build() -> None:
    _dome()
    for name, size, material in (("sky_2_glow", 21, GLOW), ("sky_3_moon", 7.5, MOON)):
        mesh = Mesh(name, sky=True)
        with mesh.at(yaw=MOON_YAW, pitch=MOON_HEIGHT):
            mesh.panel((0, RADIUS * 0.9, -size / 2), size, size, material)
        mesh.finish()
    # Higher than the moon is drawn, or the cliffs would shade the whole valley.
    sun(MOON_YAW - 25, 46, 0.95, palette.MOON_LIGHT)
    sun(140, 25, 0.14, (0.75, 0.9, 0.95), shadow=False)
