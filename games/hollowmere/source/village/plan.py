"""Where everything stands. North is +Y; the square is at height 0."""

from typing import NamedTuple

import numpy as np

from kit.paint import Array


class Plot(NamedTuple):
    """Levelled ground for a building, whose front faces -Y at yaw 0."""

    x: float
    y: float
    z: float
    yaw: float
    radius: float

    @property
    def origin(self) -> tuple[float, float, float]:
        return self.x, self.y, self.z


def curve(controls: Array, spacing: float) -> Array:
    """Evenly spaced points on a Catmull-Rom spline."""
    p = np.array(controls, float)
    p = np.vstack([2 * p[0] - p[1], p, 2 * p[-1] - p[-2]])
    t = np.linspace(0, 1, 24, endpoint=False)[:, None]
    spans = [
        b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
        for a, b, c, d in zip(p, p[1:], p[2:], p[3:])
    ]
    fine = np.vstack([*spans, p[-2]])
    run = np.append(0, np.linalg.norm(np.diff(fine, axis=0), axis=1).cumsum())
    stops = np.linspace(0, run[-1], round(run[-1] / spacing) + 1)
    return np.stack([np.interp(stops, run, axis) for axis in fine.T], 1)


# The foot of the cliffs, anticlockwise from the south gate.
VALLEY = np.array(
    [(-13, -34), (-6, -34), (-4, -28), (3, -25), (9, -27), (20, -26), (23, -19), (32, -18)]
    + [(38, -11), (37, -2), (30, 3), (33, 8), (33, 18), (26, 19), (21, 17), (14, 20), (8, 16)]
    + [(1, 17), (1, 28), (-4, 28), (-4, 17), (-8, 18), (-11, 22), (-21, 21), (-24, 14), (-31, 9)]
    + [(-29, -2), (-26, -13), (-23, -24), (-15, -27), (-13, -34)],
    float,
)
RIVER = curve([(14, 15), (15, 5), (14, -7), (14, -18), (15, -26), (19, -32), (31, -33)], 3)
RIVER_BED = -6.0
WATER_LEVEL = -5.65
FALL_LIP = (14, 22.2, 7.6)

BRIDGE_Y, BRIDGE_WEST, BRIDGE_EAST = -7.0, 7.0, 21.0
WATER_STAIR_Y = -13.0

# Rail-top height, from the yard to the end of the tunnel.
TRACK = curve(
    [(26, -13, 0.18), (26, -9, 0.18), (25.7, -5, 0.1), (24.4, 1, -0.9), (24.2, 7, -0.7)]
    + [(27, 11.9, -1.0), (32, 13, -1.6), (37, 13, -1.9), (42, 12, -2.8), (47, 14, -2.7)]
    + [(50, 19, -3.0), (50.5, 24, -3.0)],
    0.5,
)
RAIL_HEIGHT = 0.18
PORTAL = (32.0, 13.0, -1.78)

START = (-9.3, -27.5)
SQUARE = (-6.0, -6.0)
WELL = Plot(-6.6, -7, 0, 25, 5)
STALL = Plot(-0.4, -1.9, 0, -42, 2)
HATCH = Plot(-15.2, -13.6, 0.1, 90, 1.5)
COTTAGE = Plot(-16.6, -19.6, 0.9, 76, 4)
TALL_HOUSE = Plot(0.3, -16.5, 0.5, 8, 4)
INN = Plot(-18.5, -6.5, 0, 84, 5.5)
ROUND_HOUSE = Plot(3.6, 6, 0.4, -50, 3.2)
WEAVERS_HOUSE = Plot(-24.5, 5, 0.6, 50, 3.6)
MINERS_HUT = Plot(32.8, -8, 0, -86, 4)
MILL = Plot(19.5, 7.5, -0.7, 90, 2.6)
MINE_YARD = Plot(30.4, 13, -1.65, 0, 3.4)
CHAPEL = Plot(-14, 11.5, 1.0, 14, 7.2)
MANOR_GATE = Plot(-1.5, 16.4, 1.6, 0, 3)
MANOR = Plot(-1.5, 34, 12, 0, 11)
SOUTH_GATE = Plot(-9.5, -32.5, 2.6, 180, 3)
# The valley's floor is levelled for each in turn, so where two meet the later one wins.
PLOTS = (
    COTTAGE, TALL_HOUSE, INN, ROUND_HOUSE, WEAVERS_HOUSE, MINERS_HUT, CHAPEL, MANOR_GATE,
    MILL, MINE_YARD, SOUTH_GATE, WELL, STALL, HATCH,
)

# Each road's middle line and half its width.
STREETS = (
    (curve([(-9.5, -35), (-9.4, -26), (-8, -19), (-7, -10)], 2), 1.7),
    (curve([(-8, -3), (-11, 1), (-12.6, 5.6)], 2), 1.3),
    (curve([(-5, -2), (-3.6, 5), (-1.7, 11), (-1.5, 18)], 2), 1.3),
)
PATHS = (
    (curve([(-2, -6), (3, -7.4), (8, -7)], 2), 1.3),
    (curve([(-11, -2), (-16, 0.6), (-22.5, 3)], 2), 1.0),
    (curve([(4, -7.4), (5.6, -11), (8, -13)], 2), 0.9),
    (curve([(-9, -21.5), (-14.5, -20.3)], 2), 0.9),
    (curve([(-9.5, -12.6), (-14.4, -13.6)], 2), 0.8),
    (curve([(20, -7), (25, -7.5), (30, -8)], 2), 1.7),
    (TRACK[:80:4, :2], 1.6),
)
