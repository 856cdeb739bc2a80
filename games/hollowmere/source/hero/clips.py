"""How the hero stands, walks and runs, and the list of all his clips."""

import math

import numpy as np
from mathutils import Vector

from people.clips import villager_clips
from people.motion import TOE, added, cycle
from people.rig import SIDES, Clip, Pose, Triple, turn

from .body import BUILD
from .fighting import CARRYING, fighting_clips
from .moves import moving_clips

# Metres covered by the two steps of a clip.
WALK_STRIDE, RUN_STRIDE = 1.35, 2.6
WALK_SECONDS, RUN_SECONDS = 0.875, 2 / 3
RUN_STANCE = 1 / 3  # the fraction of a stride for which a foot is down


def _running_foot(phase: float) -> tuple[Triple, float]:
    """The ankle's offset and the foot's pitch. It lands flat and drives off the toe."""
    travel = RUN_STRIDE * RUN_STANCE
    times = (0, RUN_STANCE, 0.45, 0.65, 0.88, 1)
    along = np.interp(phase, times, np.array((-0.4, 0.6, 0.66, 0.18, -0.5, -0.4)) * travel)
    lift = np.interp(phase, times, (0, 0, 0.2, 0.36, 0.14, 0))
    pitch = float(np.interp(phase, (0, 0.17, RUN_STANCE, 0.55, 0.9, 1), (0, 0, 45, 80, -8, 0)))
    lever = Vector((0, -TOE, BUILD.ankle[2]))
    return turn((pitch, 0, 0)) @ lever - lever + Vector((0, along, lift)), pitch


def _run(phase: float) -> Pose:
    swing, bob = math.cos(math.tau * (phase + 0.08)), -math.cos(2 * math.tau * (phase - 0.14))
    pose = {
        "shift": (0, -0.03, -0.075 + 0.03 * bob),
        "hips": (8, 0, -9 * swing),
        "chest": (7, 0, 20 * swing),
        "head": (-11, 0, -10 * swing),
        "cloak": (26 - 7 * bob, 0, -10 * swing),
    }
    for side, sign in SIDES:
        step, pitch = _running_foot((phase + (sign < 0) / 2) % 1)
        pose[f"step.{side}"], pose[f"foot.{side}"] = step, (pitch, 0, 0)
        pose[f"arm.{side}"] = (40 * sign * swing + 4, -4 * sign, -10 * sign)
        pose[f"forearm.{side}"] = (-80 + 16 * sign * swing, 0, 0)
    return pose


def clips() -> dict[str, Clip]:
    # A villager walks a metre a second, and carries a lantern where he has a free hand.
    villager = villager_clips(BUILD, stride_seconds=WALK_STRIDE)
    idle, stroll = villager["idle"], villager["walk"]

    def stand(phase: float) -> Pose:
        return added(idle.pose(phase * idle.seconds), {"forearm.R": (22, 0, 10), **CARRYING})

    def walk(phase: float) -> Pose:
        now, opposite = (stroll.pose(p * stroll.seconds) for p in (phase, (phase + 0.5) % 1))
        free_arm = {"arm.R": opposite["arm.L"], "forearm.R": (opposite["forearm.L"][0], 0, 15)}
        return added({**now, **free_arm}, {"shift": (0, 0, -0.025), "cloak": (-4, 0, 0)}, CARRYING)

    return {
        "idle": cycle(idle.seconds, stand),
        "walk": cycle(WALK_SECONDS, walk, (0, 0.5)),
        "run": cycle(RUN_SECONDS, _run, (0, 0.5)),
        **fighting_clips(BUILD),
        **moving_clips(BUILD),
    }
