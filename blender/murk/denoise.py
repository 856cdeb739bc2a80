"""Takes the noise out of a render where Blender has no denoiser.

The light is divided by the surfaces' colour, so that textures stay sharp, and is then blurred in
ever wider steps, but never across a change of direction, of depth, or of more light than the noise
explains. Pictures here are planes first: (channel, row, column).
"""

from typing import Any

import numpy as np

Array = Any

STEPS = (1, 2, 4, 8)  # pixels between the taps of each round
AROUND = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]
LIGHT_TOLERANCE = 4.0  # standard deviations; more is smoother, and softens shadows
NORMAL_STRICTNESS = 24.0
DEPTH_TOLERANCE = 0.02  # as a fraction of the distance
DARKEST_ALBEDO = 0.02  # added, so that black does not divide by nothing


def neighbours(picture: Array, step: int = 1) -> list[Array]:
    """The picture as seen from each of the eight pixels `step` away."""
    height, width = picture.shape[-2:]
    padded = np.pad(picture, [(0, 0)] * (picture.ndim - 2) + [(step, step)] * 2, mode="edge")
    corners = [((down + 1) * step, (across + 1) * step) for down, across in AROUND]
    return [padded[..., top : top + height, left : left + width] for top, left in corners]


def _blurred(plane: Array) -> Array:
    return sum(neighbours(plane), plane) / 9


def _without_fireflies(light: Array, allowance: float) -> Array:
    """A real highlight or a thin line of light has at least two neighbours nearly as bright."""
    level = light.mean(axis=0)
    brightest, second = np.zeros_like(level), np.zeros_like(level)
    for near in neighbours(level):
        second = np.maximum(second, np.minimum(brightest, near))
        brightest = np.maximum(brightest, near)
    ceiling = allowance * second + 1e-6
    return light * (ceiling / np.maximum(level, ceiling))


def _noise_variance(level: Array) -> Array:
    """From the second difference along both axes, which slopes and straight edges leave at 0."""
    taps = zip(neighbours(level), AROUND)
    bend = sum((near * (1 if down and across else -2) for near, (down, across) in taps), 4 * level)
    return _blurred(_blurred(bend**2 / 36))


def _smooth(light: Array, variance: Array, normal: Array, depth: Array, step: int) -> Array:
    level = light.mean(axis=0)
    light_scale = 1 / (LIGHT_TOLERANCE * np.sqrt(_blurred(variance)) + 1e-6)
    # Across a flat surface 1 / depth changes evenly, so opposite taps cancel out.
    nearness = 1 / np.maximum(depth, 1e-3)
    sides = neighbours(nearness, step)
    total, weights, spread = light.copy(), np.ones_like(level), variance.copy()
    around = zip(AROUND, *(neighbours(p, step) for p in (light, level, variance, normal)))
    for tap, ((down, across), its_light, its_level, its_variance, its_normal) in enumerate(around):
        change = sides[tap] - nearness
        gap = np.minimum(np.abs(change), np.abs(change + sides[-1 - tap] - nearness))
        distance = np.abs(its_level - level) * light_scale + gap / (nearness * DEPTH_TOLERANCE)
        distance += ((its_normal - normal) ** 2).sum(axis=0) * NORMAL_STRICTNESS
        weight = np.exp(-np.minimum(distance, 30)) * (0.5 if down and across else 0.7)
        total += its_light * weight
        weights += weight
        spread += its_variance * weight**2
    return total / weights, spread / weights**2


def denoise(colour: Array, glow: Array, albedo: Array, normal: Array, depth: Array) -> Array:
    """`glow` is the part of `colour` that was seen directly, and so has no noise."""
    paint = albedo + np.float32(DARKEST_ALBEDO)
    light = _without_fireflies(np.maximum(colour - glow, 0) / paint, 2.0)
    variance = _noise_variance(light.mean(axis=0))
    for step in STEPS:
        light, variance = _smooth(light, variance, normal, depth, step)
    return _without_fireflies(light, 1.0) * paint + glow
