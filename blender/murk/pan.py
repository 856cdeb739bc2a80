"""Works out how far a `pan` camera turns, and the one wide picture that holds all that it sees."""

import math
from typing import Any, Iterator, NamedTuple

import bpy
import numpy as np
from mathutils import Matrix, Vector

from .cameras import HEIGHT, WIDTH, View
from .glb import Json
from .markup import role_of
from .pictures import Array
from .report import warn
from .space import FROM_Y_UP, metres_a_unit

BODY_MIDDLE, HEADROOM = 0.9, 1.5  # metres
FOLLOWED = 0.5  # The player is kept within this fraction of the way to the picture's edge.
WIDEST = math.tan(math.radians(70))  # from the plate's axis
MOST_PIXELS = 2_000_000
MARGIN = 4  # pixels


class WideView(NamedTuple):
    view: View
    size: tuple[int, int]
    limits: list[float]  # the least and greatest yaw, then pitch, in degrees
    density: float  # its pixels to one of the game's, along its axis

    @property
    def extras(self) -> Json:
        lens = self.view.lens
        to_picture = Matrix(((0.5, 0, 0.5), (0, -0.5, 0.5), (0, 0, 1)))
        project = Matrix([lens[row][:3] for row in (0, 1, 3)])
        whole = to_picture @ project @ self.view.frame.to_3x3().transposed() @ FROM_Y_UP.to_3x3()
        columns = [each for axis in whole.col for each in axis]
        return {"pan_lens": columns, "pan_limits": self.limits}

    def footprints(self) -> tuple[Array, Array]:
        """How many of the plate's pixels one of the game's covers, across and down, at each."""
        (width, height), lens = self.size, self.view.lens
        x = ((np.arange(width) + 0.5) * 2 / width - 1 + lens[0][2])[None, :] / lens[0][0]
        y = (1 - (np.arange(height) + 0.5) * 2 / height + lens[1][2])[:, None] / lens[1][1]
        scale = self.density * np.sqrt(1 + x * x + y * y)
        return scale * np.sqrt(1 + x * x), scale * np.sqrt(1 + y * y)


def _turn(yaw: float, pitch: float) -> Matrix:
    """Yaw 0 looks along +Y, and a positive one to the left. Both are in radians."""
    return Matrix.Rotation(yaw, 3, "Z") @ Matrix.Rotation(math.pi / 2 + pitch, 3, "X")


def _angles(way: Vector) -> tuple[float, float]:
    return math.atan2(-way.x, way.y), math.atan2(way.z, way.xy.length)


def _solids_along(start: Vector, way: Vector, reach: float) -> Iterator[tuple[Vector, Vector]]:
    depsgraph, step = bpy.context.evaluated_depsgraph_get(), 0.002 / metres_a_unit()
    for _ in range(32):
        hit, point, normal, _, obj, _ = bpy.context.scene.ray_cast(
            depsgraph, start, way, distance=max(reach, step)
        )
        if not hit:
            return
        if (role := role_of(obj.original)).collide and not role.stand_in and not role.moves:
            yield point, normal
        reach -= (point - start).length + step
        start = point + way * step


def _places_in(zone: Any) -> list[Vector]:
    """Where the middle of the player's body may be: over the floors in it, or else its bottom."""
    local = np.array(zone.bound_box if zone.type == "MESH" else [(-1, -1, -1), (1, 1, 1)])
    low, high = local.min(axis=0), local.max(axis=0)
    steps = np.linspace(0.02, 0.98, 7)
    grid = [low + (high - low) * (x, y, z) for x in steps for y in steps for z in (0, 1)]
    points = [zone.matrix_world @ Vector(point) for point in grid]
    bottom, top = min(point.z for point in points), max(point.z for point in points)
    up, middle = Vector((0, 0, 1)), BODY_MIDDLE / metres_a_unit()
    places = []
    for x, y in {point.xy[:] for point in points}:
        start = Vector((x, y, max(top - middle, bottom + middle / 2)))
        for floor, normal in _solids_along(start, -up, start.z - bottom + 2 * middle):
            above = _solids_along(floor + up * middle / 9, up, HEADROOM / metres_a_unit())
            if abs(normal.z) > 0.6 and next(above, None) is None:
                places.append(floor + up * middle)
                if floor.z <= bottom + middle / 2:
                    break
    return places or [Vector((point.x, point.y, bottom + middle)) for point in points]


def _range_of(wanted: list[tuple[float, float]], own: float) -> tuple[float, float]:
    """The least turning that comes within each slack of each angle. `own` decides if none is."""
    low = min(angle + slack for angle, slack in wanted)
    high = max(angle - slack for angle, slack in wanted)
    return (low, high) if low < high else (min(max(own, high), low),) * 2


def _fit(view: View, corners: Array, yaws: Any, pitches: Any, focal: float) -> Any:
    """Returns the plate's axes and its edges in pixels, or None if no plate is wide enough."""
    own = _turn(*_angles(-view.pose.col[2].xyz)).transposed() @ view.pose.to_3x3()
    axes = _turn(sum(yaws) / 2, sum(pitches) / 2)
    steps = np.linspace(yaws[0], yaws[1], 17), np.linspace(pitches[0], pitches[1], 9)
    turns = [_turn(yaw, pitch) for yaw in steps[0] for pitch in steps[1]]
    ways = np.concatenate([corners @ np.array(axes.transposed() @ each @ own).T for each in turns])
    if (ways[:, 2] >= 0).any():
        return None
    places = ways[:, :2] / -ways[:, 2:]
    low = np.floor(places.min(axis=0) * focal - MARGIN)
    high = np.ceil(places.max(axis=0) * focal + MARGIN)
    is_still = yaws[0] == yaws[1] and pitches[0] == pitches[1]
    fits = abs(places).max() <= WIDEST and np.prod(high - low) <= MOST_PIXELS
    return (axes, low, high) if fits or is_still else None


def widen(view: View, zones: list[Any]) -> WideView:
    """For a perspective camera, and the objects that are its zones."""
    to_ways = (view.lens @ view.shear.inverted()).inverted()
    points = [to_ways @ Vector((x, y, 0, 1)) for x in (-1, 1) for y in (-1, 1)]
    corners = np.array([point.xyz / -point.z for point in points])
    own_focal = view.lens[0][0] * WIDTH / 2
    # A pixel spans the least angle in a corner, and none of the plate's may be larger.
    density = min(max(1 + float((corners[:, :2] ** 2).sum(axis=1).max()), 1.5), 2.0)
    focal = own_focal * density

    ways = [place - view.pose.translation for zone in zones for place in _places_in(zone)]
    own_yaw, own_pitch = _angles(-view.pose.col[2].xyz)
    middle = _angles(sum((way.normalized() for way in ways), Vector()))[0]
    across, down = (math.atan(FOLLOWED * side / 2 / own_focal) for side in (WIDTH, HEIGHT))

    def near_middle(yaw: float) -> float:
        return middle + math.remainder(yaw - middle, math.tau)

    angles = [_angles(way) for way in ways]
    wanted = [(near_middle(yaw), across / max(math.cos(pitch), 0.01)) for yaw, pitch in angles]
    ranges = np.array(
        [
            _range_of(wanted, near_middle(own_yaw)),
            _range_of([(pitch, down) for _, pitch in angles], own_pitch),
        ]
    )
    centres = ranges.mean(axis=1, keepdims=True)
    for share in np.linspace(1, 0, 41):
        yaws, pitches = centres + (ranges - centres) * share
        if fitted := _fit(view, corners, yaws, pitches, focal):
            break
    # The player may still be in the picture, though nearer its edge.
    lost = (ranges - centres)[:, 1] * (1 - share)
    if lost[0] > across or lost[1] > down:
        warn(
            f"its zones lie {math.degrees(np.ptp(ranges[0]) + 2 * across):.0f} degrees across and "
            f"{math.degrees(np.ptp(ranges[1]) + 2 * down):.0f} high as it sees them, which one "
            "plate cannot hold, so it will lose the player; move it back, or give it less ground",
            view.name,
        )

    axes, low, high = fitted
    lens = view.lens.copy()
    for axis in (0, 1):
        lens[axis] = (0, 0, (high[axis] + low[axis]) / (high[axis] - low[axis]), 0)
        lens[axis][axis] = 2 * focal / (high[axis] - low[axis])
    frame = Matrix.Translation(view.pose.translation) @ axes.to_4x4()
    width, height = (int(each) for each in high - low)
    limits = [math.degrees(each) for each in (*yaws, *pitches)]
    wide = View(view.name, view.data, frame, lens, frame)
    return WideView(wide, (width, height), limits, density)
