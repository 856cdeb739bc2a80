"""A monk who drowned in the crypt: sodden, hung with weed, and carrying a cold lamp."""

import numpy as np

from kit.paint import Array, cut_out, mix, shade
from kit.palette import BONE, IRON, MOSS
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
from people.rig import Build, Clip, Pose

from .anatomy import claws, shoes
from .sculpt import Sculpt
from .sculpt import Section as S
from .surface import Surface, ink, plain, soft

WALK_SPEED, RUN_SPEED = 0.6, 1.2  # m/s
PALLOR = 0.2
BUILD = Build(
    hips=0.98,
    chest=1.15,
    neck=1.52,
    shoulder=(0.22, 0.01, 1.43),
    elbow=(0.3, 0.04, 1.15),
    wrist=(0.36, 0.01, 0.88),
    hip=(0.1, 0, 0.92),
    knee=(0.11, -0.03, 0.51),
    ankle=(0.11, 0.01, 0.1),
)
LAMP, BOLT = (0.35, 0.01, 0.5), (-0.28, 0.01, 0.72)
DRIPS = {"drip1": (0.2, -0.16, 1.2), "drip2": (-0.27, -0.12, 1.2), "drip3": (-0.04, -0.24, 1.4)}
RIG = rig.skeleton(
    BUILD,
    [
        ("jaw", "head", (0, 0, 1.6)),
        ("eyes", "head", (0, -0.04, 1.65)),
        ("light", "hand.L", LAMP),
        ("bolt", "wrist.R", BOLT),
        *((name, "hips", at) for name, at in DRIPS.items()),
    ],
)
HABIT = ("#0c1018", "#202c3c", "#3c5060", "#648088", "#a0bcbc")
FLESH = ("#1c2c38", "#4c7078", "#94b4ac", "#dcecdc")
COLD = ("#000000", "#18486c", "#58c8e8", "#e8ffff")


def _wool(s: Surface, tone: Array) -> Array:
    """Hanging folds with wet ridges, and slime."""
    fold = s.noise(0.055, 0.8)
    cloth = shade(HABIT, tone + 0.15 * fold + 0.12 * (fold > 0.75))
    return mix(
        cloth,
        shade(MOSS, tone + 0.15 * fold),
        s.noise(0.08, 0.3, 4) - 0.8 + 2.5 * np.maximum(0.6 - s.z, 0),
    )


def _robe(s: Surface) -> Array:
    robe = _wool(s, 0.26 + 0.17 * s.z)
    girdle = (abs(s.z - 1.04) < 0.022) | (
        (abs(s.x - 0.035) < 0.013) & (s.y < 0) & (abs(s.z - 0.8) < 0.25)
    )
    robe = ink(ink(robe, girdle, BONE[3]), girdle & ((s.u * 16 + s.z * 20) % 1 < 0.3), BONE[2])
    return cut_out(robe, s.z > 0.11 + 0.12 * s.noise(0.04, 1, 5))


def _cowl(s: Surface) -> Array:
    return cut_out(_wool(s, 0.42 + 0.2 * s.v), s.v > 0.12 + 0.2 * s.noise(0.04, 1, 6))


def _hood(s: Surface) -> Array:
    return _wool(s, 0.36 + 0.25 * (s.u < 0.08))


def _face(s: Surface) -> Array:
    socket, mouth = s.oval(0.04, 1.652, 0.03, 0.026, -0.35), s.oval(0, 1.535, 0.027, 0.042)
    tone = 1.15 + 0.1 * s.noise(0.025) - 0.5 * soft(socket / 1.3) - 0.4 * soft(mouth / 1.4)
    tone -= 0.4 * soft(s.oval(0.07, 1.57, 0.02, 0.04)) + 0.4 * soft(s.oval(0.042, 1.6, 0.006, 0.05))
    tone -= np.maximum(s.z - 1.68, 0) * 14 + np.maximum(s.y + 0.04, 0) * 12
    face = ink(
        shade(FLESH, tone),
        (socket < 0.9) | (mouth < 1) | (s.oval(0.01, 1.598, 0.007, 0.008) < 1),
        HABIT[0],
    )
    return ink(face, (mouth < 1) & (s.z > 1.562) & (s.x % 0.014 > 0.004), BONE[3])


def _weed(s: Surface) -> Array:
    strand = np.sin(s.u * 16 + np.sin(s.z * 35))
    return cut_out(shade(MOSS, 0.6 + 0.15 * s.noise(0.03)), strand > 0.7 - 1.3 * s.v)


def _glass(s: Surface) -> Array:
    return ink(shade(COLD, 1.05 - 0.9 * abs(s.v - 0.45)), abs(s.u * 6 % 1 - 0.5) > 0.4, HABIT[0])


def _halo(s: Surface) -> Array:
    return shade(COLD, 0.42 - 0.84 * np.hypot(s.u - 0.5, s.v - 0.5))


def _glow(sculpt: Sculpt, centre: rig.Triple, size: float, bone: str, detail: float) -> None:
    """Two crossed sheets, which look round from any side."""
    x, y, z = centre
    for dx, dy in ((size, 0), (0, size)):
        rows = [
            [((x + dx * k, y + dy * k, z + size * up), bone) for k in (-1, 1)] for up in (-1, 1)
        ]
        sculpt.sheet(rows, _halo, "halo", detail, mirror=False)


def _lamp(sculpt: Sculpt) -> None:
    x, y, z = LAMP
    iron = plain(IRON, 0.6)
    for profile in (((0.09, 0.11), (0.17, 0.015), (0.3, 0.01)), ((-0.15, 0), (-0.09, 0.085))):
        sculpt.tube(
            [S((x, y, z + up), r, r, "hand.L") for up, r in profile],
            iron,
            6,
            mirror=False,
            finish="cloth",
        )
    panes = [S((x, y, z + up), r, r, "light") for up, r in ((-0.09, 0.07), (0.095, 0.09))]
    sculpt.tube(panes, _glass, 6, mirror=False, finish="glow", detail=1.5)
    sculpt.tube([S((x, y, z + up), 0.06, 0.06, "hand.L") for up in (-0.1, 0.1)], iron, mirror=False)
    _glow(sculpt, LAMP, 0.3, "light", 0.5)
    # The bolt rests too small to see, and swells as it is cast.
    sculpt.bead(BOLT, (0.005, 0.005, 0.005), "bolt", plain(COLD, 1), finish="glow", mirror=False)
    _glow(sculpt, BOLT, 0.016, "bolt", 8)


def _head(sculpt: Sculpt) -> None:
    face = [
        S((0, -0.075, 1.47), 0.025, 0.03, "jaw"),
        S((0, -0.04, 1.51), 0.06, 0.075, "jaw"),
        S((0, -0.02, 1.58), 0.082, 0.1, "head"),
        S((0, -0.015, 1.65), 0.09, 0.1, "head"),
        S((0, -0.01, 1.75), 0.08, 0.1, "head"),
    ]
    sculpt.tube(face, _face, 4, axis=(0, 0, 1), detail=3)
    sculpt.spike([(0, -0.105, 1.655), (0, -0.135, 1.6)], 0.012, "head", plain(FLESH, 0.9))
    sculpt.bead(
        (0.04, -0.103, 1.65), (0.017, 0.012, 0.013), "eyes", plain(COLD, 0.85), finish="glow"
    )
    hood = [
        S((0, 0, 1.44), 0.12, 0.15, "chest", 20),
        S((0, 0, 1.56), 0.16, 0.18, "head", 48),
        S((0, 0.02, 1.7), 0.135, 0.2, "head", 40),
        S((0, 0.02, 1.79), 0.09, 0.18, "head"),
        S((0, 0.05, 1.86), 0.05, 0.1, "head"),
        S((0, 0.1, 1.9), 0, 0, "head"),
    ]
    sculpt.tube(hood, _hood, 4, axis=(0, 0, 1), finish="cloth", detail=1.2)


def figure() -> Figure:
    sculpt = Sculpt("drowned", RIG)
    _head(sculpt)
    robe = [
        S((0, 0.03, 0.03), 0.34, 0.33, "shin. thigh. hips"),
        S((0, 0, 0.5), 0.26, 0.23, "thigh. thigh. thigh. hips"),
        S((0, 0, 0.88), 0.22, 0.17, "hips hips thigh."),
        S((0, 0, 1.04), 0.17, 0.135, "hips"),
        S((0, -0.01, 1.16), 0.2, 0.16, "hips chest"),
        S((0, 0.01, 1.42), 0.2, 0.12, "chest"),
    ]
    sculpt.tube(robe, _robe, 5, axis=(0, 0, 1), finish="cloth")
    cowl = [
        S((0, 0.01, 1.19), 0.34, 0.21, "chest chest arm.", 14),
        S((0, 0.02, 1.43), 0.29, 0.16, "chest chest chest arm."),
        S((0, 0.02, 1.54), 0.08, 0.08, "chest"),
    ]
    sculpt.tube(cowl, _cowl, 5, axis=(0, 0, 1), finish="cloth")
    sleeve = [
        S((0.36, 0.07, 0.89), 0.075, 0.15, "forearm."),
        S(BUILD.elbow, 0.075, 0.09, "arm. forearm."),
        S(BUILD.shoulder, 0.06, 0.07, "arm."),
    ]
    sculpt.tube(sleeve, lambda s: _wool(s, 0.42 + 0.3 * (s.v < 0.08)), 5, finish="cloth")
    claws(sculpt, BUILD, plain(FLESH, 0.85), 1.2)
    shoes(sculpt, BUILD, plain(FLESH, 0.6), 0.05, 0.14)
    for left, right, y, top, bones in (
        (0.07, 0.2, -0.17, 1.4, "chest"),
        (-0.2, -0.07, -0.17, 1.02, "hips thigh."),
    ):
        rows = [
            [((x, y * k, z), bones) for x in (left, right)]
            for z, k in ((top - 0.5, 1.2), (top, 0.8))
        ]
        sculpt.sheet(rows, _weed, "cloth", 1.2, mirror=False)
    for name, at in DRIPS.items():
        sculpt.bead(at, (0.009, 0.009, 0.035), name, plain(COLD, 0.7), finish="glow", mirror=False)
    _lamp(sculpt)
    return sculpt.figure()


STANCE: Pose = {
    "shift": (0, 0.02, -0.04),
    "chest": (16, 4, -8),
    "head": (-14, -12, 6),
    "step.L": (0.02, -0.08, 0),
    "step.R": (-0.02, 0.06, 0),
    "reach.L": (0.24, -0.34, -0.02),
    "reach.R": (-0.1, -0.14, -0.48),
    "wrist.L": (25, 0, -60),
    "plumb.hand.L": (0, 0, 0),
}


def _dripping(clip: Clip) -> Clip:
    """Each drop falls a whole number of times, and is hidden on its way back up."""
    falls = max(round(clip.seconds / 0.8), 1)

    def pose(time: float) -> Pose:
        drops: dict[str, rig.Triple] = {}
        for i, name in enumerate(DRIPS):
            age = (time / clip.seconds * falls + i * 0.37) % 1
            drops[f"move.{name}"] = (0, 0, -1.15 * age**2)
            drops.update(swollen(name, 0 if 0.15 < age < 0.85 else -0.99))
        return {**drops, **clip.pose(time)}

    return clip._replace(pose=pose)


def _idle(phase: float) -> Pose:
    """He sways as if still under water."""
    moves = {
        "shift": (0.03 * wave_of(phase), 0, 0.012 * wave_of(2 * phase)),
        "chest": (3 * wave_of(2 * phase, 0.1), 5 * wave_of(phase, 0.12), 0),
        "head": (0, 9 * wave_of(phase, 0.25), 8 * wave_of(phase)),
        "jaw": (8 + 8 * wave_of(2 * phase), 0, 0),
        "reach.L": (0.04 * wave_of(phase, 0.2), 0, 0.03 * wave_of(2 * phase, 0.2)),
        "plumb.hand.L": (5 * wave_of(2 * phase), 9 * wave_of(2 * phase, 0.3), 0),
        **swollen("light", 0.04 * wave_of(7 * phase)),
    }
    return added(STANCE, moves)


def _gait(seconds: float, speed: float, stoop: float) -> Clip:
    def pose(phase: float) -> Pose:
        swing = wave_of(phase, -0.25)
        moves = {
            "shift": (
                0.045 * wave_of(phase, 0.05),
                0,
                0.02 * wave_of(2 * phase, 0.3) - 0.002 * stoop,
            ),
            "hips": (stoop / 2, -3 * wave_of(phase), -7 * swing),
            "chest": (stoop / 2, 8 * wave_of(phase, 0.08), 12 * swing),
            "head": (4 * wave_of(2 * phase, 0.1) - stoop, 7 * wave_of(phase, 0.25), 0),
            "reach.R": (0, -0.13 * swing, 0),
            "plumb.hand.L": (14 * wave_of(2 * phase, 0.2), 10 * wave_of(phase, 0.3), 0),
        }
        return {**added(STANCE, moves), **walking_feet(BUILD, phase, speed * seconds)}

    return cycle(seconds, pose, (0, 0.5))


def _attack() -> Clip:
    """He draws a light out of the lamp, lifts it high, and hurls it."""
    drawing = {
        "chest": (20, 0, 16),
        "head": (4, 0, 10),
        "reach.L": (-0.04, -0.4, 0.04),
        "reach.R": (0.2, -0.32, -0.22),
        **swollen("bolt", 6),
        **swollen("light", 0.4),
    }
    lifted = {
        "shift": (-0.03, 0.12, -0.03),
        "hips": (-4, 0, -14),
        "chest": (-12, 6, -22),
        "head": (6, 0, 30),
        "jaw": (24, 0, 0),
        "reach.L": (0.14, -0.46, 0),
        "reach.R": (-0.24, -0.02, 0.36),
        "plumb.hand.L": (-16, 10, 0),
        **swollen("bolt", 20),
    }
    drawn = {
        **lifted,
        "chest": (-18, 8, -30),
        "reach.R": (-0.2, 0.1, 0.4),
        "plumb.hand.L": (10, -8, 0),
        **swollen("bolt", 27),
    }
    thrown = {
        "shift": (0, -0.16, -0.1),
        "hips": (8, 0, 12),
        "chest": (18, 0, 22),
        "head": (-24, 0, -28),
        "jaw": (28, 0, 0),
        "step.L": (0.02, -0.34, 0),
        "reach.L": (0.3, 0, -0.22),
        "reach.R": (0.08, -0.55, 0.06),
        "plumb.hand.L": (-35, 0, 0),
    }
    spent = {
        **thrown,
        "chest": (30, 0, 26),
        "reach.R": (0.14, -0.44, -0.26),
        "plumb.hand.L": (30, -15, 0),
    }
    keys = [
        Key(0.3, drawing),
        Key(0.7, lifted),
        Key(0.85, drawn),
        Key(1, {**thrown, **swollen("bolt", 20)}, gathering),
    ]
    return act(STANCE, [*keys, Key(1.05, thrown), Key(1.25, spent, sudden), Key(1.8, {})], strike=1)


FLINCH: Pose = {
    "shift": (0, 0.13, -0.05),
    "chest": (-16, -8, 14),
    "head": (-24, 14, -14),
    "jaw": (28, 0, 0),
    "reach.L": (0.26, -0.26, 0.06),
    "reach.R": (-0.24, -0.26, -0.06),
    "plumb.hand.L": (-40, 20, 0),
}


def _die() -> Clip:
    """He reaches for the light, sinks to his knees and falls on his face. The lamp goes out."""
    pleading = {
        **FLINCH,
        "chest": (-22, 0, 0),
        "head": (-30, 0, 0),
        "reach.L": (0.16, -0.2, 0.42),
        "plumb.hand.L": (15, 0, 0),
        **swollen("light", 0.5),
    }
    kneeling = {
        **pleading,
        "shift": (0, -0.04, -0.46),
        "chest": (4, 0, 0),
        **both("step", (0.03, 0.2, 0.04)),
        "foot.L": (70, 0, 0),
        "foot.R": (70, 0, 0),
        "reach.L": (0.2, -0.38, 0.1),
        "reach.R": (-0.15, -0.04, -0.5),
    }
    flat = {
        "shift": (0, -0.4, -0.84),
        "hips": (86, 0, 0),
        "chest": (4, 0, 0),
        "head": (-6, 0, 50),
        **both("step", (0.05, 0.45, 0.02)),
        "foot.L": (140, 0, 0),
        "foot.R": (140, 0, 0),
        "reach.L": (0.22, -0.46, -0.04),
        "reach.R": (-0.28, 0.4, -0.06),
        "plumb.hand.L": (-88, 0, 0),
    }
    dark: Pose = {
        **flat,
        "shift": (0, -0.4, -0.85),
        **swollen("light", -0.99),
        **swollen("eyes", -0.6),
    }
    keys = [
        Key(0.15, FLINCH, sudden),
        Key(0.5, pleading),
        Key(0.85, kneeling, gathering),
        Key(1, {**kneeling, "chest": (18, 0, 0)}, sudden),
    ]
    keys += [
        Key(1.35, flat, gathering),
        Key(1.45, {**flat, "chest": (-3, 0, 0)}, sudden),
        Key(1.9, dark),
    ]
    dry = {channel: size for name in DRIPS for channel, size in swollen(name, -0.99).items()}
    return act({**STANCE, **dry}, keys, fall=1.35)


def clips() -> dict[str, Clip]:
    made = {
        "idle": cycle(3.2, _idle),
        "walk": _gait(1.5, WALK_SPEED, 0),
        "run": _gait(0.9, RUN_SPEED, 12),
        "attack": _attack(),
        "hurt": act(STANCE, [Key(0.1, FLINCH, sudden), Key(0.55, {})]),
    }
    return {**{name: _dripping(clip) for name, clip in made.items()}, "die": _die()}
