"""How the hero pushes, jumps, falls and steps with a weapon raised."""

from people.motion import Key, act, added, both, both_turned, cycle, sudden, walking_feet, wave_of
from people.rig import Build, Clip, Pose

from .fighting import AIMING, CARRYING, STANDING

PUSH_SPEED, AIM_SPEED = 0.6, 0.85  # m/s

LEANING: Pose = {
    "shift": (0, 0.17, -0.13),
    "hips": (17, 0, 0),
    "chest": (10, 0, 0),
    "head": (-14, 0, 0),
    "cloak": (-20, 0, 0),
    **both("reach", (-0.02, -0.33, -0.1)),
    **both_turned("plumb.wrist", (-165, 0, 0)),
}
LEAPING: Pose = {
    "hips": (8, 0, 0),
    "cloak": (4, 0, 0),
    "step.L": (0.02, -0.24, 0.34),
    "step.R": (-0.02, 0.2, 0.16),
    "foot.L": (15, 0, 0),
    "foot.R": (55, 0, 0),
    "reach.L": (0.16, 0.14, -0.34),
    "reach.R": (-0.14, -0.28, -0.16),
    **CARRYING,
}
FALLING: Pose = {
    "head": (12, 0, 0),
    "cloak": (42, 0, 0),
    "step.L": (0.04, -0.14, 0.12),
    "step.R": (-0.04, 0.1, 0.2),
    **both_turned("foot", (30, 0, 10)),
    **both("reach", (0.38, -0.1, -0.16)),
    **CARRYING,
}


def _stepping(build: Build, body: Pose, seconds: float, speed: float, behind: float = 0) -> Clip:
    """`body` over walking feet, which are `behind` their usual place by some metres."""

    def pose(phase: float) -> Pose:
        sway = {"shift": (0.015 * wave_of(phase), 0, 0.01 * wave_of(2 * phase))}
        feet = added(walking_feet(build, phase, speed * seconds), both("step", (0, behind, 0)))
        return {**added(body, sway), **feet}

    return cycle(seconds, pose, (0, 0.5))


def _fall(phase: float) -> Pose:
    flap = wave_of(phase)
    return added(FALLING, {"cloak": (7 * flap, 0, 0), **both("reach", (0, 0, 0.04 * flap))})


def moving_clips(build: Build) -> dict[str, Clip]:
    squat = {"shift": (0, 0.05, -0.24), "hips": (20, 0, 0), "head": (-12, 0, 0)}
    risen = {**dict.fromkeys(squat, (0, 0, 0)), **STANDING}
    return {
        "push": _stepping(build, LEANING, 1.25, PUSH_SPEED, 0.36),
        "aim_walk": _stepping(build, AIMING, 1, AIM_SPEED),
        "jump": act(STANDING, [Key(0.25, LEAPING, sudden)]),
        "fall": cycle(0.333, _fall),
        "land": act({**STANDING, **squat}, [Key(0.25, risen)]),
    }
