"""How the hero fights, limps and dies. His weapons follow his right wrist."""

from people.motion import (
    Key,
    act,
    added,
    both,
    both_turned,
    cycle,
    gathering,
    limping_feet,
    sudden,
    wave_of,
)
from people.rig import Build, Clip, Pose

LIMP_SPEED = 0.9  # m/s

CARRYING: Pose = {"wrist.R": (-12, 0, 50)}  # keeps the bow clear of his leg
STANDING: Pose = {
    "shift": (0, 0, -0.015),
    "step.L": (0.015, -0.03, 0),
    "step.R": (-0.015, 0.02, 0),
    "foot.L": (0, 0, 12),
    "foot.R": (0, 0, -14),
    **both("reach", (0.08, -0.06, -0.5)),
    **CARRYING,
}
BRACED: Pose = {
    "shift": (0, 0.01, -0.05),
    "step.L": (0.03, -0.2, 0),
    "step.R": (-0.06, 0.18, 0),
    "foot.L": (0, 0, -8),
    "foot.R": (0, 0, -50),
}
AIMING: Pose = {
    **BRACED,
    "hips": (0, 0, -20),
    "chest": (4, 0, -16),
    "head": (4, -8, 33),
    "reach.L": (-0.24, -0.42, 0),
    "reach.R": (0.07, -0.36, -0.04),
    "plumb.wrist.L": (-95, 70, -20),
    "plumb.wrist.R": (-90, 0, 0),
}
AIMING_HIGH: Pose = {
    **AIMING,
    "chest": (-10, 0, -16),
    "head": (-10, -8, 33),
    "reach.L": (-0.24, -0.34, 0.24),
    "reach.R": (0.07, -0.32, 0.15),
    "plumb.wrist.R": (-125, 0, 0),
}
AIMING_LOW: Pose = {
    **AIMING,
    "chest": (18, 0, -16),
    "head": (14, -8, 33),
    "reach.L": (-0.24, -0.34, -0.25),
    "reach.R": (0.07, -0.28, -0.24),
    "plumb.wrist.R": (-55, 0, 0),
}
READY: Pose = {
    **BRACED,
    "shift": (0, 0.01, -0.11),
    "hips": (8, 0, -14),
    "chest": (10, 0, -4),
    "head": (-15, 0, 17),
    "cloak": (-12, 0, 0),
    "reach.L": (0.04, -0.36, -0.12),
    "reach.R": (-0.14, -0.26, -0.22),
    "plumb.wrist.R": (-65, 0, 0),
}
FLINCH: Pose = {
    "shift": (0, 0.09, -0.06),
    "hips": (-4, 0, 6),
    "chest": (-14, 6, 12),
    "head": (-18, -8, 14),
    "cloak": (10, 0, 0),
    "reach.L": (0.02, -0.28, 0.06),
    "reach.R": (-0.22, -0.12, -0.36),
}
CLUTCHING: Pose = {"chest": (18, -4, -6), "reach.L": (-0.2, -0.12, -0.3), "cloak": (-12, 0, 0)}


def _breathing(stance: Pose, depth: float) -> Clip:
    def pose(phase: float) -> Pose:
        rise = depth * wave_of(phase)
        return added(stance, {"shift": (0, 0, rise), "chest": (-rise * 120, 0, 0)})

    return cycle(2.75, pose)


def _fire(stance: Pose) -> Clip:
    kick = {
        "shift": (0, 0.04, 0),
        "chest": (-9, 0, -4),
        "reach.L": (0, 0.05, 0.1),
        "reach.R": (0, 0.06, 0.03),
        "plumb.wrist.R": (-16, 0, 0),
    }
    return act(stance, [Key(0.08, added(stance, kick), sudden), Key(0.42, {})])


def _reload() -> Clip:
    """He points it down, hauls the string back, and lays in a bolt from his pouch."""
    lowered = {
        "shift": (0, 0.05, -0.1),
        "hips": (10, 0, -14),
        "chest": (24, 0, -8),
        "head": (12, 0, 14),
        "cloak": (-28, 0, 0),
        "reach.L": (-0.18, -0.16, -0.46),
        "reach.R": (0.08, -0.16, -0.36),
        "plumb.wrist.R": (-30, 0, 0),
    }
    hauled = {
        **lowered,
        "hips": (2, 0, -14),
        "chest": (6, 0, 0),
        "cloak": (0, 0, 0),
        "reach.L": (-0.2, -0.16, -0.28),
        "reach.R": (0.08, -0.24, -0.42),
    }
    level = {
        **hauled,
        "head": (22, 0, 14),
        "reach.R": (0.08, -0.26, -0.28),
        "plumb.wrist.R": (-75, 0, 0),
    }
    keys = [Key(0.3, lowered), Key(0.7, hauled), Key(0.92, {**level, "reach.L": (0, -0.06, -0.44)})]
    return act(
        AIMING, [*keys, Key(1.18, {**level, "reach.L": (-0.24, -0.36, -0.18)}), Key(1.5, {})]
    )


def _slash() -> Clip:
    drawn = {
        "shift": (-0.02, 0.06, -0.08),
        "hips": (2, 0, -26),
        "chest": (-2, 6, -26),
        "head": (-4, 0, 46),
        "reach.R": (-0.3, 0.04, 0.2),
        "plumb.wrist.R": (-140, -40, 0),
    }
    cutting = {
        "shift": (0, -0.14, -0.14),
        "hips": (12, 0, 4),
        "chest": (12, 0, 14),
        "head": (-18, 0, -14),
        "cloak": (-14, 0, -14),
        "reach.L": (0.18, 0.05, -0.3),
        "reach.R": (0.02, -0.52, -0.02),
        "plumb.wrist.R": (-50, -60, 0),
    }
    through = {
        **cutting,
        "chest": (20, -6, 38),
        "head": (-20, 0, -34),
        "reach.R": (0.3, -0.26, -0.28),
        "plumb.wrist.R": (15, -60, 0),
    }
    keys = [Key(0.17, drawn), Key(0.29, cutting, gathering), Key(0.38, through, sudden)]
    return act(READY, [*keys, Key(0.667, {})], strike=0.29)


def _limp(build: Build) -> Clip:
    def pose(phase: float) -> Pose:
        wince = wave_of(phase, 0.5)
        moves = {
            "shift": (0.035 * wave_of(phase, 0.05), 0, -0.045 - 0.025 * wince),
            "hips": (4, 4 * wince, -6 * wave_of(phase, -0.25)),
            "chest": (5 * wince, -7 * wince, 0),
            "head": (-10 + 5 * wave_of(phase, 0.6), 4 * wince, 6),
            "reach.R": (0, -0.08 * wave_of(phase, -0.25), 0),
        }
        return {
            **added({**STANDING, **CLUTCHING}, moves),
            **limping_feet(build, phase, LIMP_SPEED * 1.125),
        }

    return cycle(1.125, pose, (0, 0.55))


def _held(phase: float) -> Pose:
    """He leans away and shoves."""
    shove, twist = wave_of(phase), wave_of(phase, 0.25)
    return {
        **BRACED,
        "shift": (0.02 * twist, 0.08 + 0.02 * shove, -0.08),
        "hips": (-4, 0, -10 + 5 * twist),
        "chest": (-12 - 5 * shove, -5, 10 + 12 * twist),
        "head": (-12, -16, -30 + 14 * wave_of(2 * phase)),
        "cloak": (18, 0, -8 * twist),
        "reach.L": (-0.08, -0.34 - 0.07 * shove, 0.02),
        "reach.R": (-0.02, -0.3 + 0.07 * shove, -0.18),
        "wrist.L": (-50, 0, 0),
    }


def _die() -> Clip:
    kneeling = {
        **CLUTCHING,
        "shift": (0, -0.04, -0.46),
        "head": (20, 0, 0),
        "cloak": (8, 0, 0),
        **both("step", (0.04, 0.22, 0.06)),
        **both_turned("foot", (75, 0, 0)),
        "reach.R": (-0.12, -0.2, -0.44),
        "plumb.wrist.R": (-70, 0, 0),
    }
    flat = {
        "shift": (0, -0.42, -0.87),
        "hips": (88, 0, 0),
        "head": (-4, 0, -65),
        "cloak": (-5, 0, 0),
        "swell.cloak": (0.2, -0.35, 0),
        "step.L": (0.04, 0.48, 0.01),
        "step.R": (-0.16, 0.47, 0.01),
        **both_turned("foot", (150, 0, 30)),
        "reach.L": (0.2, 0.44, -0.07),
        "reach.R": (-0.24, -0.36, -0.08),
        "plumb.wrist.R": (-88, -10, 0),
    }
    keys = [
        Key(0.15, FLINCH, sudden),
        Key(0.65, kneeling, gathering),
        Key(1, {**kneeling, "chest": (30, 4, 0)}),
    ]
    keys += [
        Key(1.4, {**flat, "cloak": (14, 0, 0)}, gathering),
        Key(1.52, {**flat, "chest": (-6, 0, 0)}, sudden),
        Key(1.75, flat),
    ]
    return act({**STANDING, "plumb.wrist.R": (-15, 0, 0)}, keys, fall=1.4)


def fighting_clips(build: Build) -> dict[str, Clip]:
    slash = _slash()
    doubled = {**CLUTCHING, "shift": (0, 0.05, -0.07), "head": (10, 0, 0)}
    return {
        "limp": _limp(build),
        "aim": _breathing(AIMING, 0.004),
        "aim_up": _breathing(AIMING_HIGH, 0.004),
        "aim_down": _breathing(AIMING_LOW, 0.004),
        "fire": _fire(AIMING),
        "fire_up": _fire(AIMING_HIGH),
        "fire_down": _fire(AIMING_LOW),
        "reload": _reload(),
        "ready": _breathing(READY, 0.012),
        "slash": slash,
        "attack": slash,
        "hurt": act(STANDING, [Key(0.08, FLINCH, sudden), Key(0.28, doubled), Key(0.542, {})]),
        "held": cycle(0.75, _held),
        "die": _die(),
    }
