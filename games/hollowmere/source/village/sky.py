"""The dusk: a painted panorama, the moon, and the light that they give."""

import math
from functools import cache, partial

import numpy as np

from kit import palette
from kit.entities import sun
from kit.materials import Material
from kit.mesh import Mesh
from kit.paint import Array, cut_out, grid, mix, noise, shade, speckle
from kit.palette import Ramp

HORIZON = "#282a48"  # the level's fog colour in game.toml
TOP = 64  # degrees of elevation at the panorama's upper edge
# From the horizon up to TOP, in equal steps. The cliffs hide the lowest 12 degrees or so.
AFTERGLOW: Ramp = ("#ffe8a0", "#ffc860", "#ec7c34", "#a8445c", "#583468", "#302a5c", "#1e244c")
AFTERGLOW += ("#161c40", "#121836", "#10142c")
NIGHTFALL: Ramp = ("#c88060", "#b86c5c", "#80506c", "#4c406c", "#303660", "#222c54", "#182246")
NIGHTFALL += ("#141a3c", "#101634", "#10142c")
CLOUD_SHADE = ("#984444", "#602c48", "#382240", "#221c3c", "#181a34", "#14162e")
CLOUD_LIGHT = ("#fff4c0", "#ffc868", "#ec7c48", "#98506c", "#484068", "#282850")
SUNSET_YAW = -8  # behind the manor, as seen from the street
MOON_YAW, MOON_HEIGHT = -22.5, 24
RADIUS = 60
PANELS, FACETS = 5, 4  # pictures round the horizon, and flat faces to each
SHAPE = (192, 256 * PANELS)


def _clouds(picture: Array, up: Array, glow: Array) -> Array:
    """Long banks, lit from below."""
    vapour = noise(SHAPE, 51, 110, 11) + 0.5 * noise(SHAPE, 52, 30, 5)
    vapour += 0.25 * noise(SHAPE, 53, 8, 3) - 0.9 * np.abs(up - 0.36)
    cover = np.clip((vapour - 0.12) * 3.2, 0, 1) * np.clip((0.9 - up) * 5, 0, 1)
    underside = np.clip((vapour - np.roll(vapour, -3, 0)) * 2.0 - 0.1, 0, 1)
    night = 0.3 * (1 - glow)
    cloud = mix(shade(CLOUD_SHADE, up + night), shade(CLOUD_LIGHT, up + night), underside)
    return mix(picture, cloud, cover * 0.92)


@cache
def _panorama() -> Array:
    """Column 0 is due north, and the columns run clockwise."""
    x, y = grid(SHAPE)
    up = 1 - y / (SHAPE[0] - 1)
    glow = (0.5 + 0.5 * np.cos(x / SHAPE[1] * math.tau + math.radians(SUNSET_YAW))) ** 1.6
    streaked = up + 0.018 * noise(SHAPE, 58, 70, 3) * (1 - up)
    picture = mix(shade(NIGHTFALL, streaked), shade(AFTERGLOW, streaked), glow)
    stars = (speckle(SHAPE, 59) > 0.497) * np.clip((up - 0.28 - 0.1 * glow) * 4, 0, 1) * (y > 3)
    picture = mix(picture, np.array([0.85, 0.88, 1]), stars * (0.6 + speckle(SHAPE, 60)))
    picture = _clouds(picture, up, glow)
    for seed, height, haze in ((54, 0.19, 0.45), (55, 0.135, 0.75), (50, 0.07, 1)):
        peaks = np.abs(noise(SHAPE, seed, 70)[0]) + 0.3 * np.abs(noise(SHAPE, seed, 14)[0])
        ridge = mix(shade(NIGHTFALL, up + 0.2), np.array(palette.from_hex(HORIZON)), haze)
        picture = mix(picture, ridge, up < height - 0.06 * peaks)
    # A chequer halves the bands that 15 bits would leave.
    return picture + (((x + y) % 2 - 0.5) * (y > 3))[..., None] / 62


def _panel_picture(index: int) -> Array:
    return _panorama()[:, 256 * index : 256 * (index + 1)]


def _moon_picture() -> Array:
    """A crescent lit from the sunset's side, with the rest in earthshine. It is added."""
    shape = (64, 64)
    x, y = grid(shape)
    radius = np.hypot(x - 31.5, y - 31.5)
    seas = 1 - 0.4 * np.clip(noise(shape, 56, 4), 0, 0.6)
    lit = np.clip((np.hypot(x - 37, y - 27) - 14.5) / 2, 0, 1)
    disc = np.clip(15.5 - radius, 0, 1) * (0.02 + 0.85 * lit) * seas
    halo = 0.2 * np.clip(1 - np.hypot(x - 29, y - 33.5) / 28, 0, 1) ** 1.5
    light = disc + halo * 0.8
    return cut_out(light[..., None] * np.array([0.72, 0.82, 0.56]), light > 0.02)


MOON = Material("moon", _moon_picture, {"blend": "add"})


def _dome() -> None:
    mesh, sides = Mesh("sky_1_dome", sky=True), PANELS * FACETS
    elevations = (-89, 0, 16, 32, 48, TOP, 89.9)
    for panel in range(PANELS):
        material = Material(
            f"sky_{panel + 1}", partial(_panel_picture, panel), {"palette": 256}, colours=0
        )
        for facet in range(FACETS):
            for low, high in zip(elevations, elevations[1:]):
                points, uvs = [], []
                for step, elevation in ((0, low), (1, low), (1, high), (0, high)):
                    bearing = (panel * FACETS + facet + step) * math.tau / sides
                    angle = math.radians(elevation)
                    x, y = (f(bearing) * math.cos(angle) for f in (math.sin, math.cos))
                    points.append((x * RADIUS, y * RADIUS, RADIUS * math.sin(angle)))
                    uvs.append(((facet + step) / FACETS, min(0.99, max(0.01, elevation / TOP))))
                mesh.face(points, material, uvs, smooth=True)
    mesh.finish()


def build() -> None:
    _dome()
    moon = Mesh("sky_2_moon", sky=True)
    with moon.at(yaw=MOON_YAW, pitch=MOON_HEIGHT):
        moon.panel((0, RADIUS * 0.9, -6), 12, 12, MOON)
    moon.finish()
    # Both are higher than they are drawn, or the cliffs would shade the whole valley.
    sun(MOON_YAW - 45, 55, 1.1, (0.54, 0.8, 1.0))
    sun(SUNSET_YAW + 30, 27, 1.0, (1.0, 0.62, 0.5))
    sun(170, 30, 0.2, (0.66, 0.76, 1.0), shadow=False)
