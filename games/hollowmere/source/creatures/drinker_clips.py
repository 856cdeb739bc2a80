"""The Drinker's rig and clips. It holds quite still, and then its head snaps to a new angle."""

import math

from people.motion import (
    Key,
    act,
    added,
    both,
    both_turned,
    cycle,
    gathering,
    sudden,
    swollen,
    tread,
    wave_of,
)
from people.rig import FORELEG, LEG, Clip, Pose, make_rig

WALK_SPEED, RUN_SPEED = 0.8, 1.6  # m/s
SHOULDER, ELBOW, WRIST = (0.7, -0.2, 2.35), (1.95, -0.1, 3.05), (1.4, -1.1, 0.3)
HIP, KNEE, ANKLE = (0.85, 0.9, 0.75), (1.9, 0.7, 1.9), (1.85, 1.2, 0.22)
FACE = (0, -1.4, 2.65)
RIG = make_rig(
    [
        ("hips", None, (0, 0.5, 0.6)),
        ("belly", "hips", (0, 0.3, 0.6)),
        ("arms", "belly", (0, -0.5, 0.8)),
        ("chest", "hips", (0, 0.15, 1.5)),
        ("neck", "chest", (0, -0.2, 2.6)),
        ("head", "neck", (0, -1.15, 2.7)),
        ("maw", "head", (0, -1.25, 2.4)),
        ("eyes", "head", (0, -1.55, 2.75)),
        ("hair", "head", (0, -1.3, 2.7)),
        ("rope", "neck", (0, -0.75, 2.3)),
        ("tail", "hips", (0, 1.4, 0.5)),
        ("fin", "tail", (0, 2.2, 0.3)),
        ("arm.", "chest", SHOULDER),
        ("forearm.", "arm.", ELBOW),
        ("wrist.", "forearm.", WRIST),
        ("thigh.", "hips", HIP),
        ("shin.", "thigh.", KNEE),
        ("foot.", "shin.", ANKLE),
    ],
    (FORELEG, LEG),
)


def gape(amount: float) -> Pose:
    """The jaw comes off its hinge. It is shut at -0.4, and at 1 it hangs to the belly."""
    return {"move.maw": (0, -0.1 * amount, -0.5 * amount), "swell.maw": (-0.2 * amount, 0, 0)}


def _snap(phase: float, lag: float = 0) -> float:
    """Holds at 1 or -1, and crosses between them in an instant."""
    return math.tanh(14 * wave_of(phase, lag))


STANCE: Pose = {
    "chest": (6, 0, 0),
    "neck": (6, 0, 0),
    "head": (-2, 14, 0),
    "plumb.rope": (0, 0, 0),
    "plumb.hair": (0, 0, 0),
}


def _idle(phase: float) -> Pose:
    breath = wave_of(phase)
    moves = {
        "chest": (-2.5 * breath, 0, 0),
        "neck": (3 * wave_of(phase, 0.15), 0, 5 * _snap(phase, 0.3)),
        "head": (0, 22 * _snap(phase, 0.1) + 2 * wave_of(15 * phase), -5 * _snap(phase, 0.3)),
        "arms": (7 * wave_of(4 * phase), 5 * wave_of(3 * phase), 0),
        "tail": (0, 0, 10 * breath),
        "fin": (0, 0, 18 * wave_of(phase, 0.2)),
        "plumb.rope": (0, 5 * wave_of(2 * phase), 0),
    }
    return added(STANCE, moves, swollen("belly", 0.035 * breath), gape(0.15 * wave_of(2 * phase)))


def _gait(seconds: float, speed: float) -> Clip:
    """It hauls itself along on opposite corners, and the water in it slops about."""

    def pose(phase: float) -> Pose:
        swing, slop = wave_of(phase, -0.25), wave_of(2 * phase, 0.15)
        moves = {
            "shift": (0.1 * wave_of(phase), 0, 0.1 - 0.05 * slop),
            "hips": (5, 3 * wave_of(phase), -5 * swing),
            "chest": (5 + 2 * slop, 4 * wave_of(phase), -7 * swing),
            "neck": (-6, -5 * wave_of(phase, 0.1), 12 * wave_of(phase, -0.15)),
            "head": (-6, 20 * _snap(phase, 0.1) - 8, -6 * swing),
            "arms": (8 * wave_of(3 * phase), 5 * slop, 0),
            **gape(0.2 + 0.1 * slop),
            "swell.belly": (0.035 * slop, 0.02 * slop, -0.04 * slop),
            "tail": (0, 0, 16 * wave_of(phase)),
            "fin": (0, 0, 25 * wave_of(phase, 0.2)),
            "plumb.rope": (-6 - 6 * slop, 20 * wave_of(phase, 0.2), 0),
        }
        for channel, end, lag in (
            ("paw.L", "wrist.L", 0),
            ("paw.R", "wrist.R", 0.5),
            ("step.R", "foot.R", 0.1),
            ("step.L", "foot.L", 0.6),
        ):
            moves[channel], height = tread(phase - lag, speed * seconds, 0.62, 0.6)
            moves[end] = (20 * height, 0, 0)
        return added(STANCE, moves)

    return cycle(seconds, pose, (0, 0.5))


REARED: Pose = {
    "shift": (0, 0.15, 0.25),
    "hips": (-12, 0, 0),
    "chest": (-12, 0, 0),
    "neck": (22, 0, 0),
    "head": (24, -10, 0),
    "tail": (18, 0, 0),
    "plumb.rope": (-30, 0, 0),
    **both("paw", (0.5, -0.3, 4.3)),
    **both_turned("wrist", (-75, 0, 0)),
    **gape(0.36),
}
CROUCHED: Pose = {
    "shift": (0, 0, -0.08),
    "chest": (14, 0, 0),
    "head": (8, 0, 0),
    **gape(-0.4),
}


def _attack() -> Clip:
    drawn = {
        **REARED,
        "chest": (-20, 0, 0),
        **both("paw", (-0.2, 0.6, 5.2)),
        **both_turned("wrist", (-110, 0, 0)),
    }
    falling = {
        **REARED,
        "hips": (2, 0, 0),
        "chest": (6, 0, 0),
        "head": (5, 0, 0),
        **both("paw", (-0.5, -1.9, 2.8)),
        **both_turned("wrist", (-50, 0, 0)),
    }
    landed = {
        "shift": (0, -0.35, 0),
        "hips": (12, 0, 0),
        "chest": (24, 0, 0),
        "neck": (-10, 0, 0),
        "head": (-26, 0, 0),
        "tail": (10, 0, 0),
        "plumb.rope": (10, 0, 0),
        "swell.belly": (0.1, 0.05, -0.1),
        **both("paw", (-0.7, -1.3, 0)),
        **gape(0.6),
    }
    spent: Pose = {
        **landed,
        "chest": (30, 0, 0),
        "head": (-22, 38, 0),
        "plumb.rope": (-25, 0, 0),
        **swollen("belly", 0),
        **gape(-0.24),
    }
    keys = [
        Key(0.25, CROUCHED),
        Key(0.8, REARED),
        Key(1.05, drawn),
        Key(1.2, falling, gathering),
        Key(1.3, landed, gathering),
    ]
    return act(
        STANCE,
        [
            *keys,
            Key(1.5, spent, sudden),
            Key(1.9, {**spent, "plumb.rope": (5, 0, 0)}),
            Key(2.6, {}),
        ],
        strike=1.3,
    )


def _spit() -> Clip:
    """A gulp rises from the belly to the throat."""
    heaving = {**CROUCHED, **swollen("belly", 0.12)}
    gorged = {
        "chest": (-12, 0, 0),
        "neck": (-14, 0, 0),
        "head": (6, 0, 0),
        "plumb.rope": (-15, 0, 0),
        **swollen("belly", -0.07),
        **swollen("neck", 0.12),
        **gape(-0.4),
    }
    spat = {
        "shift": (0, -0.2, 0),
        "hips": (6, 0, 0),
        "chest": (20, 0, 0),
        "neck": (12, 0, 0),
        "head": (-28, 0, 0),
        "move.head": (0, -0.2, 0.15),
        "plumb.rope": (-30, 0, 0),
        **gape(0.84),
    }
    keys = [Key(0.35, heaving), Key(0.85, gorged), Key(1, spat, gathering)]
    return act(
        STANCE, [*keys, Key(1.25, {**spat, **gape(0.24)}, sudden), Key(1.8, {})], strike=1
    )


CLUTCHING: Pose = {
    "shift": (0, -0.15, 0.05),
    "hips": (4, 0, 0),
    "chest": (16, 0, 0),
    "neck": (4, 0, 0),
    "head": (-14, 0, 0),
    **gape(0.5),
    "plumb.rope": (0, 0, 0),
    **both("paw", (-0.7, -1.3, 0.8)),
    **both_turned("wrist", (-10, -80, -30)),
}


def _grab() -> Clip:
    wide = {
        **REARED,
        "chest": (-6, 0, 0),
        **both("paw", (1.5, -1, 1.7)),
        **both_turned("wrist", (-35, -70, 0)),
    }
    lunged = {
        **CLUTCHING,
        "shift": (0, -0.45, 0.1),
        "hips": (10, 0, 0),
        "head": (-24, 0, 0),
        **both("paw", (-0.75, -1.8, 1.05)),
        **gape(0.72),
    }
    keys = [Key(0.6, wide), Key(0.8, {**wide, "chest": (-12, 0, 0)}), Key(1, lunged, gathering)]
    return act(STANCE, [*keys, Key(1.5, CLUTCHING)], strike=1)


def _hold(phase: float) -> Pose:
    """It drinks, and each gulp goes down."""
    gulps = [
        gape(0.4 * wave_of(phase)),
        swollen("neck", 0.07 * wave_of(phase, 0.25)),
        swollen("belly", 0.04 * wave_of(phase, 0.5)),
    ]
    return added(
        CLUTCHING,
        *gulps,
        {
            "neck": (5 * wave_of(phase), 0, 0),
            "head": (-4 * wave_of(phase), 7 * wave_of(phase, 0.25), 0),
        },
    )


def _roar() -> Clip:
    def bellowing(shake: float) -> Pose:
        return {
            "shift": (0, 0, 0.15),
            "chest": (-4, 0, shake * 0.4),
            "neck": (8, 0, shake * 0.4),
            "head": (-6, shake, 0),
            "move.head": (0, -0.1, 0.15),
            "plumb.rope": (-20, shake * 2.5, 0),
            "tail": (20, 0, shake),
            **gape(1.08),
            **swollen("belly", -0.06),
        }

    shakes = [Key(0.85 + 0.1 * i, bellowing((8 + i) * (-1) ** i)) for i in range(11)]
    keys = [
        Key(0.5, {**CROUCHED, "neck": (16, 0, 0), **swollen("belly", 0.12)}),
        Key(0.7, bellowing(0), gathering),
    ]
    return act(STANCE, [*keys, *shakes, Key(2.5, {})], roar=0.7)


FLINCH: Pose = {
    "shift": (0, 0.12, 0),
    "chest": (-8, 4, 6),
    "neck": (-12, 0, 16),
    "head": (-6, -14, 0),
    "plumb.rope": (-30, 15, 0),
    "swell.belly": (0.07, -0.05, 0),
    **gape(-0.4),
}


def _die() -> Clip:
    """It claws at the air, topples, and empties like a wineskin."""
    clawing = {
        **REARED,
        "head": (-20, 15, 0),
        "paw.R": (-1.2, -0.9, 1.9),
        **gape(1.08),
        **swollen("belly", 0.14),
    }
    choking = {
        **clawing,
        "chest": (-10, -10, -12),
        "head": (-30, -18, 0),
        "paw.L": (1.2, -0.9, 1.7),
        "paw.R": (-0.5, -0.3, 4.3),
    }
    fallen = {
        "shift": (0, -0.2, 0.1),
        "hips": (42, 0, 0),
        "chest": (28, 0, 0),
        "neck": (-16, 0, 0),
        "head": (-46, 0, 10),
        "tail": (-50, 0, 0),
        "plumb.rope": (0, -80, 0),
        "plumb.hair": (50, 0, 0),
        "paw.L": (0.9, -1.3, 0),
        "paw.R": (-1.2, -0.4, 0),
        **both_turned("wrist", (0, 0, 35)),
        **gape(0.72),
        **swollen("belly", 0.05),
    }
    empty = {
        **fallen,
        "shift": (0, -0.2, -0.2),
        "hips": (48, 0, 0),
        "chest": (16, 0, 0),
        "head": (-40, 62, 14),
        "tail": (-56, 0, 20),
        "swell.belly": (0.05, -0.4, -0.1),
        **gape(-0.29),
        **swollen("eyes", -0.9),
    }
    keys = [
        Key(0.2, FLINCH, sudden),
        Key(0.8, clawing),
        Key(1.4, choking),
        Key(2, fallen, gathering),
    ]
    keys += [
        Key(2.2, {**fallen, "chest": (20, 0, 0)}, sudden),
        Key(2.45, fallen, gathering),
        Key(3.5, empty),
    ]
    return act(STANCE, keys, fall=2)


def clips() -> dict[str, Clip]:
    return {
        "idle": cycle(3, _idle),
        "walk": _gait(1.8, WALK_SPEED),
        "run": _gait(1.1, RUN_SPEED),
        "attack": _attack(),
        "spit": _spit(),
        "grab": _grab(),
        "hold": cycle(0.9, _hold),
        "roar": _roar(),
        "hurt": act(STANCE, [Key(0.1, FLINCH, sudden), Key(0.6, {})]),
        "die": _die(),
    }
