"""The Drinker: a toad swollen with the valley's water, a lamprey's mouth, and the manor's bell."""

import math

import numpy as np
from mathutils import Vector

from kit.paint import Array, cut_out, mix, shade
from kit.palette import BONE, BRASS, CRIMSON, FIRE, STRAW
from people.body import Figure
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
from people.rig import FORELEG, LEG, Clip, Pose, Triple, make_rig

from .anatomy import TOOTH, ring_of_teeth, sucker
from .sculpt import Sculpt
from .sculpt import Section as S
from .surface import Surface, ink, plain, soft

WALK_SPEED, RUN_SPEED = 0.8, 1.6  # m/s
PALLOR = 0.17
HIDE = ("#0e1416", "#263630", "#4c5c40", "#848c5c", "#c4c494")
FLESH = ("#1c0e14", "#48202c", "#7c4048", "#b07c70")
BELLY = ("#303c44", "#7c8880", "#c4c0a0", "#ece4c4")
WATER = ("#18486c", "#58c8e8", "#e8ffff")
SHOULDER, ELBOW, WRIST = (0.85, -0.2, 1.9), (1.7, -0.25, 1.25), (1.4, -1.1, 0.22)
HIP, KNEE, ANKLE = (0.95, 0.9, 0.65), (1.75, 0.25, 1.05), (1.55, 1, 0.18)
MOUTH = 2.8  # metres above the floor
RIG = make_rig(
    [
        ("hips", None, (0, 0.5, 0.6)),
        ("belly", "hips", (0, 0.3, 0.6)),
        ("chest", "hips", (0, 0.15, 1.5)),
        ("neck", "chest", (0, -0.15, 2.3)),
        ("head", "neck", (0, -0.6, 2.75)),
        ("maw", "head", (0, -1.3, MOUTH)),
        ("eyes", "head", (0, -0.8, 3)),
        ("bell", "chest", (0, -1.05, 1.9)),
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


def _hide(s: Surface) -> Array:
    """Blotched, with warts that are lit from above."""
    middle, _ = s.cells(0.24)
    above, _ = s._replace(points=s.points + (0, 0, 0.04)).cells(0.24)
    warts = (middle < 0.42) * (0.14 + 1.5 * (above - middle))
    return shade(HIDE, 0.58 + 0.08 * s.noise(0.15) - 0.2 * (s.noise(0.4, seed=1) > 0.3) + warts)


def _trunk(s: Surface) -> Array:
    """The belly is stretched so thin that its veins show."""
    crease = np.abs(np.sin(s.v * 46 + s.u * s.u * 14)) ** 0.5
    taut = soft(s.near((0, -1.1, 0.85), (1, 0.8, 0.55)))
    roundness = soft(s.near((0, -1.1, 1), (1.5, 1.6, 1)))
    belly = shade(BELLY, 0.35 * np.maximum(crease, np.minimum(taut * 1.5, 1)) + 0.68 * roundness)
    _, edge = s._replace(points=s.points + 0.09 * s.noise(0.3)[..., None]).cells(0.6)
    belly = mix(belly, shade(HIDE, 0.35 + 0 * edge), soft(edge / 0.07) * taut)
    skin = mix(_hide(s), belly, (0.36 - s.u + 0.04 * s.noise(0.2)) * 16)
    return mix(skin, shade(FLESH, 0.7 + 0.2 * np.sin(s.u * 70)), (-1.2 - s.y) * 6 * (s.z > 2))


def _limb(s: Surface) -> Array:
    return mix(_hide(s), shade(BELLY, 0.6 + 0.1 * s.noise(0.1)), (0.4 - s.z) * 2)


def _eye(s: Surface) -> Array:
    iris = shade(FIRE, 1 - 0.3 * s.oval(0.76, 3.2, 0.2, 0.16))
    return ink(iris, (s.oval(0.76, 3.2, 0.035, 0.11) < 1) & (s.y < -1.05), "#100808")


def _rope(s: Surface) -> Array:
    return shade(STRAW, 0.3 + 0.6 * np.abs(np.sin(math.pi * (s.v * 14 + s.u * 2))))


def _sally(s: Surface) -> Array:
    """The woollen grip of a bell rope."""
    return ink(shade(BONE, 0.42 + 0.15 * s.noise(0.05)), (s.v * 4 + s.u) % 1 < 0.65, CRIMSON[2])


def _bronze(s: Surface) -> Array:
    bands = (abs(s.v - 0.22) < 0.025) | (abs(s.v - 0.66) < 0.025)
    tone = 0.7 + 0.35 * soft((s.u - 0.15) * 8) - 0.3 * bands
    return mix(shade(BRASS, tone), shade(HIDE, tone), 2 * s.noise(0.07, 0.3) + s.v - 0.6)


def _fin(s: Surface) -> Array:
    ray = np.abs(np.sin(s.u * 40))
    return cut_out(
        shade(FLESH, 0.9 - 0.55 * ray**0.5 + 0.15 * s.v),
        s.v < 1.1 - 0.55 * ray**0.5 + 0.15 * s.noise(0.3),
    )


def _webbed(sculpt: Sculpt, root: Triple, heading: float, bone: str) -> None:
    """Three long toes, splayed about `heading` degrees left of forwards."""
    heel, knuckles = Vector(root), []
    for spread in (-42, 0, 42):
        angle = math.radians(heading + spread)
        out = Vector((math.sin(angle), -math.cos(angle), 0))
        knuckle, tip = heel + out * 0.42, (heel + out * 0.72).xy.to_3d() + Vector((0, 0, 0.08))
        toe = [S(heel, 0.17, 0.17, bone), S(knuckle, 0.1, 0.1, bone), S(tip, 0.08, 0.07, bone)]
        sculpt.tube(toe, _limb, 4)
        sculpt.spike([tip - out * 0.05, tip + out * 0.3 - Vector((0, 0, 0.08))], 0.08, bone, TOOTH)
        knuckles.append((knuckle.lerp(tip, 0.6), bone))
    sculpt.sheet([knuckles, [(heel, bone)] * 3], plain(FLESH, 0.7, 0.4, 0.1), "cloth", 0.5)


def _limbs(sculpt: Sculpt) -> None:
    def along(start: Triple, end: Triple, share: float) -> Vector:
        return Vector(start).lerp(end, share)

    arm = [
        S(along(ELBOW, WRIST, 1.12), 0.2, 0.2, "wrist."),
        S(along(ELBOW, WRIST, 0.82), 0.17, 0.17, "forearm."),
        S(along(ELBOW, WRIST, 0.3), 0.31, 0.29, "forearm."),
        S(ELBOW, 0.25, 0.25, "arm. forearm."),
        S(along(SHOULDER, ELBOW, 0.4), 0.38, 0.38, "arm."),
        S(along(SHOULDER, ELBOW, -0.25), 0.36, 0.42, "arm. chest"),
    ]
    sculpt.tube(arm, _limb, 6)
    thigh = ((-0.2, 0.5), (0.45, 0.55), (1, 0.3), (1.18, 0))
    sculpt.tube([S(along(HIP, KNEE, t), r, r, "thigh.") for t, r in thigh], _limb, 6)
    shin = ((0, 0.26), (0.4, 0.3), (1.1, 0.14))
    sculpt.tube([S(along(KNEE, ANKLE, t), r, r, "shin.") for t, r in shin], _limb, 5)
    _webbed(sculpt, WRIST, -5, "wrist.")
    _webbed(sculpt, ANKLE, 45, "foot.")


def _head(sculpt: Sculpt, lip: S) -> None:
    gullet = [
        S((0, y, MOUTH), r, r * 0.86, "maw") for y, r in ((-1.53, 0.62), (-1.35, 0.36), (-1, 0))
    ]
    sculpt.tube([lip, *gullet], sucker(MOUTH, 0.63, 0.86), 7, axis=(0, -1, 0), detail=1.3)
    ring_of_teeth(sculpt, (0, -1.47, MOUTH), 0.53, 6, 0.34, "maw")
    ball = ((2.98, 0), (3.12, 0.22), (3.34, 0.22))
    sculpt.tube(
        [S((0.7, -1.03, z), r, r, "eyes") for z, r in ball], _eye, 6, finish="glow", detail=2
    )
    sculpt.tube(
        [S((0.4, -0.8, 2.85), 0.3, 0.35, "head"), S((0.6, -0.84, 3.3), 0.28, 0.27, "head")],
        _hide,
        4,
    )
    lid = [
        S((0.6, -0.9, 3.26), 0.39, 0.46, "head"),
        S((0.57, -0.88, 3.41), 0.3, 0.35, "head"),
        S((0.52, -0.84, 3.5), 0, 0, "head"),
    ]
    sculpt.tube(lid, _hide, 6, axis=(-0.35, 0, 1), finish="cloth")
    for x, y, z in ((0.7, -0.85, 2.76), (0.71, -0.6, 2.72), (0.69, -0.37, 2.62)):
        sculpt.bead((x, y, z), (0.06, 0.07, 0.12), "head", plain(WATER, 0.6), finish="glow")
    for x, z in ((0.62, 2.52), (0.34, 2.3)):
        barbel = [(x, -1.3, z), (x * 1.4, -1.42, z - 0.2), (x * 1.5, -1.38, z - 0.62)]
        sculpt.spike(barbel, 0.06, "maw", plain(BELLY, 0.5, 0.9))


def _bell(sculpt: Sculpt) -> None:
    noose = [
        (0.85 * math.sin(a), -0.19 - 0.65 * math.cos(a), 2.35 - 0.4 * math.cos(a))
        for a in np.linspace(0, math.pi, 6)
    ]
    sculpt.tube([S(at, 0.085, 0.085, "chest neck") for at in noose], _rope, 4, detail=1.3)
    sculpt.tube(
        [S((0, -0.82, 1.98), 0.12, 0.12, "chest"), S((0, -1.25, 1.68), 0.06, 0.06, "bell")],
        _rope,
        2,
    )
    profile = ((1.12, 0.36), (1.27, 0.25), (1.6, 0.19), (1.73, 0))
    bell = [S((0, -1.4 + (z - 1.12) * 0.22, z), r, r, "bell") for z, r in profile]
    sculpt.tube(bell, _bronze, 4, finish="cloth", detail=1.3)
    sculpt.bead((0, -1.42, 1.1), (0.08, 0.08, 0.12), "bell", plain(BRASS, 0.4))
    fall = [((-0.45, -0.78, 2), 0.06, "chest"), ((-0.62, -1.02, 1.5), 0.06, "chest belly")]
    sculpt.tube([S(at, r, r, bones) for at, r, bones in fall], _rope, 4, mirror=False, detail=1.3)
    grip = [
        fall[1],
        ((-0.66, -1.1, 1.3), 0.11, "belly"),
        ((-0.68, -1.12, 0.75), 0.11, "belly"),
        ((-0.68, -1.08, 0.5), 0, "belly"),
    ]
    sculpt.tube([S(at, r, r, bones) for at, r, bones in grip], _sally, 5, mirror=False)


def figure() -> Figure:
    sculpt = Sculpt("drinker", RIG, 256)
    lip = S((0, -1.45, MOUTH), 0.74, 0.64, "maw")
    trunk = [
        S((0, 0.3, 0), 0, 0, "hips"),
        S((0, 0.3, 0.02), 0.95, 0.9, "hips"),
        S((0, 0.3, 0.4), 1.38, 1.3, "belly"),
        S((0, 0.25, 1), 1.45, 1.36, "belly"),
        S((0, 0.15, 1.6), 1.18, 1.08, "belly chest"),
        S((0, -0.05, 2.15), 0.98, 0.82, "chest"),
        S((0, -0.3, 2.58), 0.68, 0.6, "neck"),
        S((0, -0.65, MOUTH), 0.74, 0.55, "neck head head"),
        S((0, -1.15, MOUTH), 0.6, 0.48, "head"),
        lip,
    ]
    sculpt.tube(trunk, _trunk, 7)
    tail = (
        (1.2, 0.6, 0.6, "hips"),
        (1.9, 0.38, 0.38, "tail"),
        (2.5, 0.22, 0.22, "fin"),
        (3.1, 0.2, 0, "fin"),
    )
    sculpt.tube([S((0, y, z), r, r, bones) for y, z, r, bones in tail], _hide, 3, detail=0.7)
    ridge = (
        ((-0.7, 3.3), (-0.6, 3.5), "head"),
        ((0.1, 2.95), (0.45, 3.5), "neck"),
        ((0.65, 2.4), (1.25, 2.8), "chest"),
        ((1.15, 1.8), (1.7, 2.1), "belly chest"),
        ((1.5, 1), (2.05, 1.45), "belly"),
        ((2.4, 0.4), (2.7, 0.95), "fin"),
        ((3, 0.2), (3.5, 0.35), "fin"),
    )
    sculpt.sheet(
        [[((0, *rib[k]), rib[2]) for rib in ridge] for k in (0, 1)],
        _fin,
        "cloth",
        0.8,
        mirror=False,
    )
    _head(sculpt, lip)
    _limbs(sculpt)
    _bell(sculpt)
    return sculpt.figure()


STANCE: Pose = {"chest": (4, 0, 0), "head": (22, 0, 0), "plumb.bell": (0, 0, 0)}


def _idle(phase: float) -> Pose:
    breath = wave_of(phase)
    moves = {
        "chest": (-2.5 * breath, 0, 0),
        "neck": (3 * wave_of(phase, 0.15), 0, 7 * wave_of(phase, 0.3)),
        "head": (0, 6 * wave_of(phase, 0.4), 0),
        "tail": (0, 0, 10 * breath),
        "fin": (0, 0, 18 * wave_of(phase, 0.2)),
        "plumb.bell": (0, 5 * wave_of(2 * phase), 0),
    }
    return added(
        STANCE, moves, swollen("belly", 0.035 * breath), swollen("maw", 0.07 * wave_of(2 * phase))
    )


def _gait(seconds: float, speed: float) -> Clip:
    """It hauls itself along on opposite corners, and the water in it slops about."""

    def pose(phase: float) -> Pose:
        swing, slop = wave_of(phase, -0.25), wave_of(2 * phase, 0.15)
        moves = {
            "shift": (0.1 * wave_of(phase), 0, 0.1 - 0.05 * slop),
            "hips": (5, 3 * wave_of(phase), -5 * swing),
            "chest": (5 + 2 * slop, 4 * wave_of(phase), -7 * swing),
            "neck": (-6, -5 * wave_of(phase, 0.1), 12 * wave_of(phase, -0.15)),
            "swell.belly": (0.035 * slop, 0.02 * slop, -0.04 * slop),
            "tail": (0, 0, 16 * wave_of(phase)),
            "fin": (0, 0, 25 * wave_of(phase, 0.2)),
            "plumb.bell": (-6 - 6 * slop, 20 * wave_of(phase, 0.2), 0),
        }
        for channel, end, lag in (
            ("paw.L", "wrist.L", 0),
            ("paw.R", "wrist.R", 0.5),
            ("step.R", "foot.R", 0.1),
            ("step.L", "foot.L", 0.6),
        ):
            moves[channel], height = tread(phase - lag, speed * seconds, 0.62, 0.4)
            moves[end] = (20 * height, 0, 0)
        return added(STANCE, moves)

    return cycle(seconds, pose, (0, 0.5))


REARED: Pose = {
    "shift": (0, 0.15, 0.25),
    "hips": (-12, 0, 0),
    "chest": (-12, 0, 0),
    "head": (40, 0, 0),
    "tail": (18, 0, 0),
    "plumb.bell": (-30, 0, 0),
    **both("paw", (0.1, 0.5, 3.3)),
    **both_turned("wrist", (-75, 0, 0)),
    **swollen("maw", 0.15),
}
CROUCHED: Pose = {
    "shift": (0, 0, -0.08),
    "chest": (14, 0, 0),
    "head": (8, 0, 0),
    **swollen("maw", -0.2),
}


def _attack() -> Clip:
    drawn = {
        **REARED,
        "chest": (-20, 0, 0),
        **both("paw", (-0.5, 1.2, 3.9)),
        **both_turned("wrist", (-110, 0, 0)),
    }
    falling = {
        **REARED,
        "hips": (2, 0, 0),
        "chest": (6, 0, 0),
        "head": (5, 0, 0),
        **both("paw", (-0.6, -1.4, 2.3)),
        **both_turned("wrist", (-50, 0, 0)),
    }
    landed = {
        "shift": (0, -0.35, 0),
        "hips": (12, 0, 0),
        "chest": (24, 0, 0),
        "neck": (-10, 0, 0),
        "head": (-16, 0, 0),
        "tail": (10, 0, 0),
        "plumb.bell": (10, 0, 0),
        "swell.belly": (0.1, 0.05, -0.1),
        **both("paw", (-0.7, -1.3, 0)),
        **swollen("maw", 0.25),
    }
    spent: Pose = {
        **landed,
        "chest": (30, 0, 0),
        "head": (-6, 0, 0),
        "plumb.bell": (-25, 0, 0),
        **swollen("belly", 0),
        **swollen("maw", -0.1),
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
            Key(1.9, {**spent, "plumb.bell": (5, 0, 0)}),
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
        "plumb.bell": (-15, 0, 0),
        **swollen("belly", -0.07),
        **swollen("neck", 0.28),
        **swollen("maw", -0.5),
    }
    spat = {
        "shift": (0, -0.2, 0),
        "hips": (6, 0, 0),
        "chest": (20, 0, 0),
        "neck": (12, 0, 0),
        "head": (-28, 0, 0),
        "move.head": (0, -0.2, 0.15),
        "plumb.bell": (-30, 0, 0),
        **swollen("maw", 0.35),
    }
    keys = [Key(0.35, heaving), Key(0.85, gorged), Key(1, spat, gathering)]
    return act(
        STANCE, [*keys, Key(1.25, {**spat, **swollen("maw", 0.1)}, sudden), Key(1.8, {})], strike=1
    )


CLUTCHING: Pose = {
    "shift": (0, -0.15, 0.05),
    "hips": (4, 0, 0),
    "chest": (16, 0, 0),
    "neck": (12, 0, 0),
    "head": (-6, 0, 0),
    "plumb.bell": (0, 0, 0),
    **both("paw", (-0.85, -1.1, 0.95)),
    **both_turned("wrist", (-10, -80, -30)),
}


def _grab() -> Clip:
    wide = {
        **REARED,
        "chest": (-6, 0, 0),
        **both("paw", (1.1, 0.1, 2.1)),
        **both_turned("wrist", (-35, -70, 0)),
    }
    lunged = {
        **CLUTCHING,
        "shift": (0, -0.45, 0.1),
        "hips": (10, 0, 0),
        "head": (-24, 0, 0),
        **both("paw", (-0.75, -1.8, 1.05)),
        **swollen("maw", 0.3),
    }
    keys = [Key(0.6, wide), Key(0.8, {**wide, "chest": (-12, 0, 0)}), Key(1, lunged, gathering)]
    return act(STANCE, [*keys, Key(1.5, CLUTCHING)], strike=1)


def _hold(phase: float) -> Pose:
    """It drinks, and each gulp goes down."""
    gulps = [
        swollen(bone, size * wave_of(phase, lag))
        for bone, size, lag in (("maw", 0.2, 0), ("neck", 0.07, 0.25), ("belly", 0.04, 0.5))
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
            "neck": (-10, 0, shake),
            "head": (2, shake, 0),
            "move.head": (0, -0.1, 0.15),
            "plumb.bell": (-20, shake * 2.5, 0),
            "tail": (20, 0, shake),
            **swollen("maw", 0.45),
            **swollen("belly", -0.06),
        }

    shakes = [Key(0.85 + 0.25 * i, bellowing(14 * (-1) ** i)) for i in range(5)]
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
    "plumb.bell": (-30, 15, 0),
    "swell.belly": (0.07, -0.05, 0),
    **swollen("maw", -0.3),
}


def _die() -> Clip:
    """It claws at the air, topples, and empties like a wineskin."""
    clawing = {
        **REARED,
        "head": (-20, 15, 0),
        "paw.R": (-0.6, -0.2, 1.9),
        **swollen("maw", 0.45),
        **swollen("belly", 0.14),
    }
    choking = {
        **clawing,
        "chest": (-10, -10, -12),
        "head": (-30, -18, 0),
        "paw.L": (0.6, -0.2, 1.7),
        "paw.R": (-0.1, 0.4, 3.1),
    }
    fallen = {
        "shift": (0, -0.2, 0.1),
        "hips": (42, 0, 0),
        "chest": (28, 0, 0),
        "neck": (-16, 0, 0),
        "head": (-46, 0, 10),
        "tail": (-50, 0, 0),
        "plumb.bell": (0, -80, 0),
        "paw.L": (0.9, -1.3, 0),
        "paw.R": (-1.2, -0.4, 0),
        **both_turned("wrist", (0, 0, 35)),
        **swollen("maw", 0.3),
        **swollen("belly", 0.05),
    }
    empty = {
        **fallen,
        "shift": (0, -0.2, -0.2),
        "hips": (48, 0, 0),
        "chest": (16, 0, 0),
        "head": (-44, 22, 14),
        "tail": (-56, 0, 20),
        "swell.belly": (0.05, -0.4, -0.1),
        **swollen("maw", -0.12),
        **swollen("eyes", -0.7),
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
