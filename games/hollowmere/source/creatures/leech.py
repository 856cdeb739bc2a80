"""A lamprey as long as a dog, which humps along the floor and rears to bite."""

import math
from typing import Sequence

import numpy as np
from mathutils import Vector

from kit.paint import Array, cut_out, mix, shade
from kit.palette import CRIMSON
from people.body import Figure
from people.motion import Key, act, added, cycle, gathering, sudden, swollen, tread, wave_of
from people.rig import Clip, Joint, Pose, Triple, make_rig, turn

from .anatomy import ring_of_teeth, sucker
from .sculpt import Sculpt
from .sculpt import Section as S
from .surface import Surface, plain

WALK_SPEED, RUN_SPEED = 0.6, 1.4  # m/s
ROLLING = 0.85  # a planted segment also rolls, so it need slide only this much of the way
PALLOR = 0.28
HIDE = ("#1c1220", "#46283e", "#7a4c5c", "#b08484", "#e0c4b0")
BELLY = ("#4c3c24", "#a08c54", "#dcd094", "#f4f0c8")
VENOM = ("#58a818", "#d8ff70")
# From the tail to the head: where each segment rests along Y, and its radius. It rests straight.
SEGMENTS = (
    (0.85, 0.03),
    (0.62, 0.085),
    (0.39, 0.135),
    (0.16, 0.165),
    (-0.07, 0.165),
    (-0.3, 0.14),
    (-0.5, 0.125),
)
AXIS = 0.17  # metres above the floor
NAMES = [f"segment{i}" for i in range(len(SEGMENTS))]
HEAD = NAMES[-1]
JOINTS: list[Joint] = [(name, "hips", (0, y, AXIS)) for name, (y, _) in zip(NAMES, SEGMENTS)]
RIG = make_rig([("hips", None, (0, 0, 0)), *JOINTS, ("maw", HEAD, (0, -0.62, AXIS))])


def _hide(s: Surface) -> Array:
    ring = np.abs(np.sin(s.y * 42)) ** 0.6
    wet = 0.35 * (abs(s.u - 0.8) < 0.04) * (ring > 0.8)
    back = shade(HIDE, 0.3 + 0.32 * ring + wet - 0.28 * (s.noise(0.06) > 0.35) + 0.5 * (0.7 - s.u))
    return mix(back, shade(BELLY, 0.3 + 0.6 * ring), (0.36 - s.u + 0.05 * s.noise(0.05)) * 14)


def _fin(s: Surface) -> Array:
    ray = np.abs(np.sin(s.y * 30))
    return cut_out(shade(CRIMSON, 0.95 - 0.4 * ray + 0.2 * s.v), s.v < 1.05 - 0.45 * ray)


def figure() -> Figure:
    sculpt = Sculpt("leech", RIG)
    body = [S((0, 1, AXIS), 0, 0, NAMES[0])]
    for i, (y, radius) in enumerate(SEGMENTS):
        if i > 1:
            before, girth = SEGMENTS[i - 1]
            waist = (radius + girth) * 0.47
            body.append(S((0, (y + before) / 2, AXIS), waist, waist, f"{NAMES[i - 1]} {NAMES[i]}"))
        body.append(S((0, y, AXIS), radius, radius, NAMES[i]))
    lip = S((0, -0.64, AXIS), 0.195, 0.195, "maw")
    sculpt.tube([*body, S((0, -0.57, AXIS), 0.14, 0.14, HEAD), lip], _hide, 5)
    gullet = [S((0, y, AXIS), r, r, "maw") for y, r in ((-0.665, 0.17), (-0.62, 0.09), (-0.56, 0))]
    sculpt.tube([lip, *gullet], sucker(AXIS, 0.172), 5, axis=(0, -1, 0), detail=1.6)
    ring_of_teeth(sculpt, (0, -0.645, AXIS), 0.155, 5, 0.085, "maw")
    crest = zip(SEGMENTS, NAMES, (0.13, 0.15, 0.1, 0.13, 0.11, 0.02))
    edges = [
        [((0, y, AXIS + r * 0.9 + up), name) for up in (0, high)] for (y, r), name, high in crest
    ]
    sculpt.sheet(list(zip(*edges)), _fin, "cloth", mirror=False)
    sculpt.bead(
        (0.11, -0.57, AXIS + 0.19),
        (0.036, 0.036, 0.036),
        "maw",
        plain(VENOM, 0.3, 1),
        finish="glow",
    )
    sculpt.spike(
        [(0.05, -0.52, AXIS + 0.08), (0.12, -0.575, AXIS + 0.21)], 0.04, "maw", plain(HIDE, 0.6)
    )
    for y, x, size, bones in (
        (-0.3, 0.12, 0.028, NAMES[5]),
        (-0.07, 0.145, 0.028, NAMES[4]),
        (0.16, 0.145, 0.026, NAMES[3]),
        (0.39, 0.118, 0.022, NAMES[2]),
    ):
        sculpt.bead(
            (x, y, AXIS + x * 0.6),
            (size, size * 1.3, size),
            bones,
            plain(VENOM, 0.3, 1),
            finish="glow",
        )
    return sculpt.figure()


def _spine(points: Sequence[Triple], nod: float, gape: float = 0, roll: float = 0) -> Pose:
    """Each segment's x, y and height off the floor. `nod` tips the mouth down."""
    pose = dict(swollen("maw", gape), roll=(0, roll, 0), **{HEAD: (nod, 0, 0)})
    for name, (rest, radius), (x, y, z) in zip(NAMES, SEGMENTS, points):
        pose[f"move.{name}"] = (x, y - rest, z + radius * 0.92 - AXIS)
    return pose


def _aligned(clip: Clip) -> Clip:
    """Turn each segment to lie along its neighbours."""

    def pose(time: float) -> Pose:
        posed = dict(clip.pose(time))
        points = [RIG.bones[name].rest + Vector(posed[f"move.{name}"]) for name in NAMES]
        for i, name in enumerate(NAMES):
            along = (points[min(i + 1, len(NAMES) - 1)] - points[max(i - 1, 0)]).normalized()
            pitch = posed[HEAD][0] if name == HEAD else math.degrees(math.atan2(-along.z, -along.y))
            turned = turn((pitch, 0, 0)) @ turn((0, 0, math.degrees(math.asin(along.x))))
            angles = (turned @ turn(posed["roll"])).to_euler("ZXY")
            posed[name] = [math.degrees(angle) for angle in angles]
        return posed

    return clip._replace(pose=pose)


TAIL: list[Triple] = [(0.1, 0.8, 0), (0, 0.6, 0), (-0.04, 0.38, 0.02)]
STANCE = _spine([*TAIL, (0, 0.16, 0.03), (0, -0.07, 0), (0, -0.24, 0.17), (0, -0.37, 0.35)], -18)
REARED = _spine([*TAIL, (0, 0.15, 0), (0, -0.02, 0.2), (0, 0.03, 0.53), (0, -0.04, 0.83)], -25, 0.3)
COILED = _spine([*TAIL, (0, 0.15, 0), (0, 0.02, 0.22), (0, 0.16, 0.55), (0, 0.12, 0.86)], -18, 0.5)
WRITHING = _spine(
    [
        (-0.25, 0.68, 0.25),
        (-0.1, 0.55, 0.06),
        (0, 0.36, 0),
        (0.06, 0.15, 0),
        (0.08, -0.03, 0.08),
        (0, -0.06, 0.35),
        (-0.12, -0.06, 0.6),
    ],
    -70,
    0.35,
)


def _idle(phase: float) -> Pose:
    sway = {
        f"move.{NAMES[i]}": (size * wave_of(phase, -i * 0.12), 0, 0)
        for i, size in ((0, 0.1), (1, 0.03), (5, 0.04), (6, 0.1))
    }
    gulps = [swollen(NAMES[i], 0.06 * wave_of(2 * phase, -i * 0.2)) for i in range(2, 6)]
    return added(STANCE, sway, *gulps, swollen("maw", 0.12 * wave_of(3 * phase)))


def _hump(seconds: float, speed: float) -> Clip:
    """The chest and the tail hold the floor in turn, and the back arches between them."""

    def pose(phase: float) -> Pose:
        chest, lift = tread(phase, speed * seconds * ROLLING, 0.5, 0.06)
        tail, _ = tread(phase + 0.5, speed * seconds * ROLLING, 0.5, 0)
        front, back = chest.y - 0.2, tail.y + 0.55
        arch = 0.45 * math.sqrt(max(1.14**2 - (back - front) ** 2, 0)) - 0.06
        points: list[Triple] = [(0.08 * wave_of(phase), back + 0.22, 0.02)]
        for share, height in ((0, 0), (0.26, 0.72), (0.52, 1), (0.76, 0.45), (1, 0)):
            points.append(
                (0, back + (front - back) * share, max(arch, 0) * height + chest.z * share)
            )
        return _spine([*points, (0, front - 0.18, 0.15 + 0.08 * lift)], -25, 0.2 * lift)

    return cycle(seconds, pose, (0,))


def _attack() -> Clip:
    lunge = [
        (0.05, 0.62, 0.03),
        (0, 0.4, 0),
        (0, 0.15, 0),
        (0, -0.1, 0.14),
        (0, -0.34, 0.4),
        (0, -0.6, 0.66),
        (0, -0.85, 0.82),
    ]
    slumped = [*lunge[:3], (0, -0.1, 0), (0, -0.34, 0), (0, -0.57, 0.02), (0, -0.77, 0.1)]
    keys = [Key(0.4, REARED), Key(0.6, COILED), Key(0.75, _spine(lunge, -25, 0.45), gathering)]
    keys += [Key(0.85, _spine(lunge, -5, -0.3), sudden), Key(1.1, _spine(slumped, -5), gathering)]
    return act(STANCE, [*keys, Key(1.5, {})], strike=0.75)


def _die() -> Clip:
    def curled(bend: float, lift: float, roll: float, gape: float) -> Pose:
        points = [(bend * (y - 0.15) ** 2, y * 0.88, lift * (y - 0.15) ** 2) for y, _ in SEGMENTS]
        return _spine(points, -lift * 50, gape, roll)

    still = {**curled(0.7, 0, 100, -0.25), "shift": (0, 0, -0.02)}
    keys = [
        Key(0.15, WRITHING, sudden),
        Key(0.4, curled(0.9, 0.6, 30, 0.4)),
        Key(0.6, curled(-0.7, 0.1, 70, 0), gathering),
    ]
    return act(
        STANCE,
        [*keys, Key(0.85, curled(0.3, 0.5, 90, 0.3)), Key(1.1, still, gathering), Key(1.3, still)],
        fall=1.1,
    )


def clips() -> dict[str, Clip]:
    made = {
        "idle": cycle(2.4, _idle),
        "walk": _hump(1, WALK_SPEED),
        "run": _hump(0.5, RUN_SPEED),
        "attack": _attack(),
        "hurt": act(STANCE, [Key(0.1, WRITHING, sudden), Key(0.45, {})]),
        "die": _die(),
    }
    return {name: _aligned(clip) for name, clip in made.items()}
