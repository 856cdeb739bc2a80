"""The shape of the land, as functions of x and y that take numbers or arrays."""

import numpy as np

from kit.paint import Array

from . import plan

# Distance beyond the valley's edge, and how much of the cliff's height is reached there.
CLIFF = ((0, 1.1, 2.3, 3.6, 8, 13), (0, 0.45, 0.55, 0.92, 1.05, 1.15))
# Distance from the river's middle, and how much of the bank's height is reached there.
BANK = ((2.0, 3.4, 4.5, 5.3, 6.2), (0, 0.1, 0.58, 0.68, 1))


def nearest(line: Array, x: Array, y: Array) -> tuple[Array, Array]:
    """The distance to a polyline, and the line's last coordinate at its nearest point."""
    best, value = np.full(np.shape(x), np.inf), np.zeros(np.shape(x))
    for a, b in zip(line, line[1:]):
        dx, dy = b[0] - a[0], b[1] - a[1]
        t = np.clip(((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy), 0, 1)
        distance = np.hypot(x - a[0] - t * dx, y - a[1] - t * dy)
        value = np.where(distance < best, a[-1] + t * (b[-1] - a[-1]), value)
        best = np.minimum(best, distance)
    return best, value


def swell(x: Array, y: Array, size: float) -> Array:
    """Smooth unevenness from -1 to 1, in lumps about `size` metres across."""
    u, v = x * np.pi / size, y * np.pi / size
    return (np.sin(u + 1.7 * np.sin(v * 0.63)) + np.sin(v * 1.1 + 1.9 * np.sin(u * 0.71 + 2))) / 2


def beyond_valley(x: Array, y: Array) -> Array:
    """Metres outside the foot of the cliffs; negative inside."""
    inside = np.zeros(np.shape(x), bool)
    for (ax, ay), (bx, by) in zip(plan.VALLEY, plan.VALLEY[1:]):
        if ay != by:
            inside ^= ((ay > y) != (by > y)) & (x < ax + (y - ay) * (bx - ax) / (by - ay))
    return nearest(plan.VALLEY, x, y)[0] * np.where(inside, -1, 1)


def from_river(x: Array, y: Array) -> Array:
    """Metres from the river's middle, less a bay for the mill's wheel."""
    bay = 1.3 * np.exp(-((x - 19.5) ** 2 + (y - 3.8) ** 2) / 7)
    return nearest(plan.RIVER, x, y)[0] - bay


def off_plots(x: Array, y: Array) -> Array:
    """Metres outside the ground that is levelled for any building."""
    return np.min([np.hypot(x - p.x, y - p.y) - p.radius for p in plan.PLOTS], 0)


def off_cobbles(x: Array, y: Array) -> Array:
    """Metres outside the paved square and streets."""
    square = np.hypot((x - plan.SQUARE[0] + 1) / 1.15, y - plan.SQUARE[1]) - 6.6
    streets = [nearest(line, x, y)[0] - half for line, half in plan.STREETS]
    return np.min([square, *streets], 0) + 0.25 * swell(x, y, 2.5)


def off_road(x: Array, y: Array) -> Array:
    """Metres outside any bare ground, paved or not."""
    paths = np.min([nearest(line, x, y)[0] - half for line, half in plan.PATHS], 0)
    return np.minimum(paths + 0.2 * swell(x, y, 2), off_cobbles(x, y))


def _level(z: Array, target: Array, outside: Array, blend: float) -> Array:
    t = np.clip(1 - outside / blend, 0, 1)
    return z + (target - z) * t * t * (3 - 2 * t)


def valley_floor(x: Array, y: Array) -> Array:
    z = np.interp(y, (-34, -28, -12, 0, 16), (2.7, 2.4, 0, 0, 1.5)) * np.interp(x, (3, 9), (1, 0.2))
    z += (0.25 + 0.25 * swell(x, y, 5)) * np.clip(off_road(x, y) / 2.5, 0, 1)
    for plot in plan.PLOTS:
        z = _level(z, plot.z, np.hypot(x - plot.x, y - plot.y) - plot.radius, 3)
    for end in (plan.BRIDGE_WEST, plan.BRIDGE_EAST):
        z = _level(z, 0, np.hypot(x - end, y - plan.BRIDGE_Y) - 2, 2)
    z = _level(z, 0, np.hypot(x - 7, y - plan.WATER_STAIR_Y) - 1.8, 2)
    distance, rail = nearest(plan.TRACK[:84:2], x, y)
    z = _level(z, rail - plan.RAIL_HEIGHT, distance - 2, 3)
    manor_steps = np.interp(y, (18, 28), (0, plan.MANOR.z - plan.MANOR_GATE.z - 0.6))
    return z + manor_steps * (np.abs(x - plan.MANOR.x) < 5)


def height(x: Array, y: Array) -> Array:
    top = 9 + 2.4 * swell(x, y, 11) + 0.9 * swell(y, x, 3.1)
    floor = valley_floor(x, y)
    z = floor + (top - floor) * np.interp(beyond_valley(x, y), *CLIFF)
    manor = np.hypot(x - plan.MANOR.x, (y - plan.MANOR.y) * 1.8) - plan.MANOR.radius
    z = _level(z, plan.MANOR.z, manor, 3)
    lip_x, lip_y, lip_z = plan.FALL_LIP
    stream = np.hypot(x - lip_x, np.minimum(y - lip_y, 0)) - 1.9
    z = np.minimum(z, _level(z, lip_z - 0.4, stream, 2))
    ledge = np.interp(from_river(x, y), *BANK)
    ledge += 0.5 * swell(x, y, 3.3) * ledge * (1 - ledge)
    return plan.RIVER_BED + (z - plan.RIVER_BED) * ledge
