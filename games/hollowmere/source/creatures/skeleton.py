"""A dead miner, with his pick, and a candle still alight on his helmet."""

import math
from functools import partial

from kit.paint import Array, cut_out, mix, shade
from kit.palette import BONE, CRIMSON, FIRE, WOOD
from people import rig
from people.body import Figure
from people.motion import (
    Key,
    act,
    added,
    both,
    cycle,
    gathering,
    sudden,
    swollen,
    walking_feet,
    wave_of,
)
from people.rig import Clip, Pose

from .anatomy import claws, shoes
from .bones import BUILD, SKULL_JOINTS, bare_bones, rusty
from .sculpt import Sculpt
from .sculpt import Section as S
from .surface import Surface, ink, over, plain

WALK_SPEED, RUN_SPEED = 0.9, 2.0  # m/s
PALLOR = 0.36
RIG = rig.skeleton(BUILD, [*SKULL_JOINTS, ("flame", "head", (0, -0.135, 1.83))])


def _rags(s: Surface) -> Array:
    sacking = ("#161a1c", "#34403e", "#5a6658", "#8a8c70")
    cloth = shade(sacking, 0.42 + 0.3 * s.noise(0.03, 0.3) + 0.1 * s.noise(0.01))
    cloth = over(cloth, s.z > 0.925, shade(WOOD, 0.5 + 0.1 * s.noise(0.02)))
    cloth = ink(cloth, (s.z > 0.92) & (s.y < 0) & (abs(s.x - 0.028) < 0.012), BONE[3])
    return cut_out(cloth, s.v > 0.2 + 0.3 * s.noise(0.035, 0.6, 3))


def _kerchief(s: Surface) -> Array:
    cloth = shade(CRIMSON, 0.58 + 0.16 * s.noise(0.03, 0.1))
    return cut_out(cloth, s.v > 0.1 + 0.2 * s.noise(0.025, 0.3))


def _helmet(s: Surface) -> Array:
    band = abs(s.z - 1.712) < 0.012
    rivets = band & (s.u * 7 % 1 < 0.3)
    return rusty(s, 0.62 - 0.35 * band + 0.6 * rivets + 0.25 * ((s.v < 0.08) | (s.x < 0.012)))


def _hat(sculpt: Sculpt) -> None:
    profile = ((1.672, 0.175), (1.698, 0.115), (1.755, 0.092), (1.79, 0))
    helmet = [S((0, 0, z), r, r * 1.16, "head") for z, r in profile]
    sculpt.tube(helmet, _helmet, 4, finish="cloth", detail=1.3)
    sculpt.tube(
        [S((0, -0.135, z), 0.022, 0.022, "head") for z in (1.69, 1.8)],
        plain(BONE, 0.75, 1),
        2,
        finish="glow",
    )
    sculpt.bead(
        (0, -0.135, 1.845),
        (0.024, 0.024, 0.055),
        "flame",
        plain(FIRE, 1.1, 0.5),
        finish="glow",
        detail=2,
    )


def _pick(sculpt: Sculpt) -> None:
    x, z = -BUILD.wrist[0] + 0.015, BUILD.wrist[2] - 0.11
    haft = [
        S((x, y, z), r, r * 1.2, "wrist.R") for y, r in ((0.17, 0), (0.15, 0.03), (-0.72, 0.03))
    ]
    sculpt.tube(haft, plain(WOOD, 0.85, 1), mirror=False)
    profile = (
        (-0.34, -0.57, 0),
        (-0.17, -0.66, 0.03),
        (0, -0.69, 0.05),
        (0.15, -0.67, 0.03),
        (0.28, -0.6, 0),
    )
    iron = [S((x, y, z + up), r * 1.1, r * 1.35, "wrist.R") for up, y, r in profile]
    sculpt.tube(
        iron,
        lambda s: mix(rusty(s, 0.7 + 0 * s.v), shade(BONE, 1 + 0 * s.v), abs(s.v - 0.5) * 4),
        mirror=False,
    )


def figure() -> Figure:
    sculpt = Sculpt("skeleton", RIG)
    bare_bones(sculpt, BUILD, BONE, FIRE)
    _hat(sculpt)
    rags = [
        S((0, 0, 0.54), 0.22, 0.15, "hips thigh. thigh. thigh."),
        S((0, 0, 0.84), 0.18, 0.125, "hips hips thigh."),
        S((0, 0, 0.975), 0.15, 0.105, "hips"),
    ]
    sculpt.tube(rags, _rags, 4, finish="cloth")
    kerchief = [
        S((0, 0.01, 1.33), 0.26, 0.16, "chest", 42),
        S((0, 0.01, 1.455), 0.22, 0.1, "chest", 24),
        S((0, 0.01, 1.5), 0.05, 0.05, "chest"),
    ]
    sculpt.tube(kerchief, _kerchief, 3, finish="cloth")
    claws(sculpt, BUILD, plain(BONE, 0.88))
    shoes(sculpt, BUILD, plain(WOOD, 0.3, 0.62), 0.066, 0.17)
    _pick(sculpt)
    return sculpt.figure()


STANCE: Pose = {
    "shift": (0, 0.02, -0.06),
    "hips": (4, 0, -8),
    "chest": (14, -3, 2),
    "head": (-20, 6, 5),
    "jaw": (6, 0, 0),
    **swollen("head", 0.15),
    "step.L": (0.04, -0.14, 0),
    "step.R": (-0.04, 0.12, 0),
    "foot.L": (0, 0, 10),
    "foot.R": (0, 0, -24),
    "reach.L": (0.1, -0.17, -0.44),
    "reach.R": (-0.12, -0.16, -0.4),
    "plumb.wrist.R": (-30, 12, -45),
}


def _flicker(phase: float) -> Pose:
    return {"swell.flame": (0, 0, 0.25 * wave_of(phase * 5) + 0.15 * wave_of(phase * 3))}


def idle(stance: Pose, phase: float) -> Pose:
    sway, chatter = wave_of(phase), max(wave_of(phase, 0.3), 0) ** 4
    moves = {
        "shift": (0.025 * sway, 0, 0.012 * wave_of(2 * phase)),
        "chest": (3 * wave_of(2 * phase, 0.1), 3 * sway, 0),
        "head": (0, -7 * sway, 18 * math.tanh(4 * wave_of(phase, 0.1))),
        "jaw": (12 * chatter * (1 + wave_of(12 * phase)), 0, 0),
        "reach.L": (0, 0.03 * wave_of(phase, 0.2), 0),
        "plumb.wrist.R": (5 * wave_of(2 * phase, 0.25), 0, 0),
    }
    return added(stance, moves, _flicker(2 * phase))


def gait(stance: Pose, seconds: float, speed: float, haste: float) -> Clip:
    def pose(phase: float) -> Pose:
        stride, jolt = wave_of(phase, -0.25), wave_of(2 * phase, 0.33)
        moves = {
            "shift": (0.035 * wave_of(phase, 0.05), 0, 0.025 * jolt - 0.025 * haste),
            "hips": (8 * haste, -5 * wave_of(phase), 8 - 11 * stride),
            "chest": (6 * haste - 4 * jolt, 9 * wave_of(phase), 18 * stride),
            "head": (
                6 * wave_of(2 * phase, 0.1) - 12 * haste,
                -9 * wave_of(phase, 0.1),
                -8 * stride,
            ),
            "jaw": (8 + 10 * haste + 9 * wave_of(2 * phase, 0.1), 0, 0),
            "reach.L": (0, 0.2 * stride - 0.1 * haste, 0.12 * haste),
            "reach.R": (-0.06 * haste, -0.08 * stride, 0.3 * haste),
            "plumb.wrist.R": (7 * wave_of(2 * phase, 0.1) - 10 * haste, 40 * haste, 0),
        }
        return {
            **added(stance, moves, _flicker(phase)),
            **walking_feet(BUILD, phase, speed * seconds),
        }

    return cycle(seconds, pose, (0, 0.5))


def swing(stance: Pose) -> Clip:
    raised = {
        "shift": (-0.03, 0.12, -0.04),
        "hips": (-4, 0, -22),
        "chest": (-14, 6, -20),
        "head": (14, 0, 36),
        "jaw": (32, 0, 0),
        "reach.L": (0.1, -0.46, -0.02),
        "reach.R": (-0.2, -0.05, 0.36),
        "plumb.wrist.R": (-15, 75, -70),
    }
    drawn = {
        **raised,
        "chest": (-22, 8, -26),
        "reach.R": (-0.14, 0.04, 0.42),
        "plumb.wrist.R": (-30, 112, -72),
    }
    struck = {
        "shift": (0, -0.24, -0.15),
        "hips": (14, 0, 12),
        "chest": (18, 0, 20),
        "head": (-50, 0, -26),
        "jaw": (26, 0, 0),
        "step.L": (0.04, -0.5, 0),
        "reach.L": (0.2, 0.25, -0.34),
        "reach.R": (0.04, -0.52, 0.02),
        "plumb.wrist.R": (-20, -20, 6),
    }
    low = {
        **struck,
        "shift": (0, -0.27, -0.23),
        "chest": (36, 0, 26),
        "reach.R": (0.1, -0.34, -0.4),
        "plumb.wrist.R": (22, -8, 12),
    }
    lifting = {
        "shift": (0, 0.06, -0.08),
        "reach.R": (-0.22, -0.3, 0),
        "plumb.wrist.R": (-35, 25, -55),
        "chest": (4, 0, -10),
    }
    keys = [
        Key(0.2, lifting, gathering),
        Key(0.45, raised, sudden),
        Key(0.65, drawn),
        Key(0.8, struck, gathering),
    ]
    return act(stance, [*keys, Key(0.9, low, sudden), Key(1.1, low), Key(1.6, {})], strike=0.8)


FLINCH: Pose = {
    "shift": (0, 0.13, -0.07),
    "hips": (-6, 0, 4),
    "chest": (-18, 8, 14),
    "head": (-30, -16, 18),
    "jaw": (36, 0, 0),
    "move.head": (0, 0, 0.04),
    "reach.L": (0.3, -0.22, -0.1),
    "reach.R": (-0.3, -0.12, -0.25),
    "plumb.wrist.R": (-30, 30, -70),
}


def die(stance: Pose) -> Clip:
    """His knees go, he pitches over, and his skull rolls away."""
    kneeling = {
        "shift": (0, -0.08, -0.46),
        "hips": (6, 6, 0),
        "chest": (16, 6, 0),
        "head": (14, 18, 0),
        "jaw": (30, 0, 0),
        **both("step", (0.05, 0.2, 0.07)),
        "foot.L": (70, 0, 0),
        "foot.R": (70, 0, 0),
        "reach.L": (0.15, -0.02, -0.5),
        "reach.R": (-0.22, -0.05, -0.46),
        "plumb.wrist.R": (0, 20, -40),
    }
    flat = {
        **kneeling,
        "shift": (0, -0.42, -0.84),
        "hips": (86, 0, 0),
        "chest": (4, 0, 6),
        "head": (-30, 0, 30),
        "step.L": (0.2, 0.44, 0.02),
        "step.R": (-0.05, 0.47, 0.02),
        "foot.L": (130, 0, 40),
        "foot.R": (130, 0, -40),
        "reach.L": (0.3, -0.38, -0.08),
        "reach.R": (-0.4, -0.2, -0.05),
        "plumb.wrist.R": (0, 88, -4),
    }
    bounce = {
        **flat,
        "shift": (0, -0.43, -0.8),
        "move.head": (0.08, 0.12, 0.14),
        "head": (-70, 0, 50),
    }
    rolled = {
        **flat,
        "move.head": (0.3, -0.08, 0.36),
        "head": (-118, 12, 10),
        **swollen("flame", -0.99),
        **swollen("eyes", -0.6),
    }
    keys = [
        Key(0.15, FLINCH, sudden),
        Key(0.55, kneeling, gathering),
        Key(0.7, {**kneeling, "chest": (28, 4, 0)}, sudden),
    ]
    keys += [Key(1.05, flat, gathering), Key(1.2, bounce, sudden), Key(1.4, rolled, gathering)]
    return act(stance, [*keys, Key(1.6, rolled)], fall=1.05)


def clips() -> dict[str, Clip]:
    return {
        "idle": cycle(3, partial(idle, STANCE)),
        "walk": gait(STANCE, 1.2, WALK_SPEED, 0),
        "run": gait(STANCE, 0.7, RUN_SPEED, 1),
        "attack": swing(STANCE),
        "hurt": act(STANCE, [Key(0.1, FLINCH, sudden), Key(0.5, {})]),
        "die": die(STANCE),
    }
