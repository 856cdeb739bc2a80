"""The Drinker: a drowned child's face, grown huge, on a starved body with a bellyful of people."""

import math

import numpy as np
from mathutils import Vector

from kit.paint import Array, cut_out, mix, shade
from kit.palette import Ramp
from people.body import Figure
from people.rig import Triple

from .drinker_clips import ANKLE, ELBOW, FACE, HIP, KNEE, RIG, SHOULDER, WRIST, clips
from .sculpt import Sculpt
from .sculpt import Section as S
from .surface import Surface, ink, over, plain, soft

__all__ = ["PALLOR", "clips", "figure"]

PALLOR = 0.2
HIDE: Ramp = ("#040406", "#101218", "#242832", "#4a505a", "#8c908c")
WAX: Ramp = ("#060608", "#34303c", "#74767c", "#b4b4a8", "#ecead8")
GORE: Ramp = ("#040204", "#2c060a", "#641010")
BLACK = "#030304"
FANG = plain(WAX, 0.6, 1.1)

# The left half of the face, from the chin up: each row's height, its bones, and the (x, y) of its
# corners from the middle outwards. All are metres from FACE.
FACE_ROWS = (
    (-0.88, "maw", ((0, -0.24), (0.05, -0.23), (0.1, -0.19), (0.12, -0.1), (0, 0.05))),
    (-0.74, "maw", ((0, -0.34), (0.09, -0.32), (0.16, -0.25), (0.21, -0.1), (0.1, 0.15))),
    (-0.68, "maw", ((0, -0.08), (0.09, -0.08), (0.19, -0.24), (0.24, -0.08), (0.14, 0.2))),
    (-0.3, "head", ((0, -0.08), (0.11, -0.08), (0.25, -0.24), (0.3, -0.08), (0.24, 0.3))),
    (-0.23, "head", ((0, -0.42), (0.11, -0.39), (0.24, -0.29), (0.33, -0.1), (0.3, 0.3))),
    (-0.04, "head", ((0, -0.43), (0.09, -0.37), (0.28, -0.35), (0.45, -0.16), (0.38, 0.35))),
    (0.11, "head", ((0, -0.41), (0.07, -0.33), (0.22, -0.22), (0.42, -0.17), (0.42, 0.35))),
    (0.26, "head", ((0, -0.43), (0.09, -0.43), (0.26, -0.38), (0.44, -0.16), (0.44, 0.35))),
    (0.48, "head", ((0, -0.34), (0.11, -0.33), (0.26, -0.26), (0.39, -0.08), (0.36, 0.35))),
    (0.62, "head", ((0, 0), (0.06, 0), (0.12, 0.04), (0.16, 0.1), (0, 0.35))),
)
# Those that it has swallowed press their faces to the skin: x, z and tilt.
SWALLOWED = ((0, 0.62, 0), (0.47, 1.12, 0.35), (0.8, 0.55, -0.4))


def _on_face(x: float, y: float, z: float) -> Vector:
    return Vector(FACE) + Vector((x, y, z))


def _face(s: Surface) -> Array:
    """Wax-white and cracked. Black water runs from the sockets."""
    s = s._replace(points=s.points - FACE)
    ragged = 0.12 * s.noise(0.05)
    socket = s.oval(0.205, 0.1, 0.125, 0.105, 0.3) + ragged
    mouth = (s.x / np.interp(s.z, (-0.75, -0.3), (0.16, 0.25))) ** 4 + ((s.z + 0.49) / 0.255) ** 4
    tone = 0.98 + 0.07 * s.noise(0.08) - 0.75 * soft(socket / 1.35) - 0.9 * np.maximum(s.y + 0.2, 0)
    tone -= 0.6 * soft(s.oval(0.31, -0.24, 0.09, 0.17, 0.6))
    tone -= 0.35 * (s.cells(0.22)[1] < 0.045)
    runs = s.noise(0.022, 2, 4) + 0.9 * soft((s.x - 0.2) / 0.08) + s.z * 0.9
    tone -= 0.6 * ((runs > 0.62) & (s.z < 0.1))
    skin = mix(shade(WAX, tone), shade(GORE, 0.9 + ragged), 1.9 - 0.55 * mouth + 4 * ragged)
    skin = over(skin, mouth < 1, shade(GORE, mouth * 0.8))
    return ink(skin, (socket < 1) | (s.oval(0.035, -0.1, 0.022, 0.06, -1.2) < 1), BLACK)


def _hair(s: Surface) -> Array:
    strand = np.sin(s.u * 61) * np.sin(s.u * 23 + 1 + s.v * 2)
    return cut_out(shade(HIDE, 0.14 + 0.2 * strand), s.v > 0.27 + 0.42 * strand)


def _hide(s: Surface) -> Array:
    """Wet and nearly black, with the sinews catching the light."""
    return shade(HIDE, 0.45 + 0.16 * s.noise(0.07, 0.5) + 0.3 * (s.noise(0.04, 0.3, 1) > 0.75))


def _trunk(s: Surface) -> Array:
    rib = np.sin((s.z - 0.35 * np.sin(s.u * math.pi) ** 2 + 0.3 * s.y) * 27)
    ribs = np.clip((s.z - 1.55) * 5, 0, 1) * np.clip(rib * 2 - 0.6, 0, 1) * (s.y > -0.95)
    skin = mix(_hide(s), shade(WAX, 0.5 + 0.1 * s.noise(0.1)), ribs * 0.85)
    veins = s._replace(points=s.points + 0.07 * s.noise(0.25)[..., None]).cells(0.45)[1]
    skin = mix(skin, shade(GORE, 0.9 + 0 * veins), soft(veins / 0.06) * (s.z < 1.5))
    for x, z, tilt in SWALLOWED:
        across, up = abs(s.x - x + tilt * (s.z - z)), s.z - z - tilt * (s.x - x)
        head = np.where(s.y < 0, np.hypot(across / 0.18, up / 0.26), 9)
        hollows = soft(np.hypot(across - 0.075, (up - 0.06) * 1.2) / 0.055)
        hollows += soft(np.hypot(across, (up + 0.14) / 1.6) / 0.055)
        hollows += 0.5 * soft(np.hypot(across - 0.12, (up + 0.1) / 2) / 0.05)
        tone = 0.55 - 0.22 * head**2 - 0.7 * hollows + 0.1 * s.noise(0.03, 0.2)
        skin = mix(skin, shade(WAX, tone), (1.2 - head) * 2.5)
    return skin


def _limb(s: Surface) -> Array:
    """It pales towards the hands."""
    skin = shade(WAX, 0.68 + 0.15 * s.noise(0.05, 0.3))
    return mix(_hide(s), skin, (2.1 - s.z) * 0.55 + 0.4 * s.noise(0.06, 0.5))


def _finger(s: Surface) -> Array:
    return mix(shade(WAX, 0.8 + 0.15 * s.noise(0.06)), shade(GORE, 0.7 + 0 * s.v), s.v * 5 - 3.2)


def _rope(s: Surface) -> Array:
    return shade(GORE, 0.4 + 0.6 * np.abs(np.sin(math.pi * (s.v * 14 + s.u * 2))))


def _hand(sculpt: Sculpt, root: Triple, spreads: tuple[int, ...], size: float, bone: str) -> None:
    """Fingers that arch like a spider's legs, each `spread` degrees left of forwards."""
    for spread in spreads:
        angle = math.radians(spread)
        out = Vector((math.sin(angle), -math.cos(angle), 0)) * size
        joints = ((0, 0), (0.42, 0.2), (0.8, 0.08), (1.05, -root[2]))
        path = [Vector(root) + out * along + Vector((0, 0, up)) for along, up in joints]
        sculpt.spike(path, 0.065, bone, _finger)


def _limbs(sculpt: Sculpt) -> None:
    for start, end, bone, profile in (
        (SHOULDER, ELBOW, "arm.", ((-0.2, 0.3), (0.2, 0.25), (0.75, 0.11), (1.02, 0.18))),
        (ELBOW, WRIST, "forearm.", ((-0.24, 0), (0, 0.18), (0.25, 0.16), (0.85, 0.07), (1, 0.13))),
        (HIP, KNEE, "thigh.", ((-0.2, 0.4), (0.3, 0.28), (0.85, 0.12), (1.02, 0.17))),
        (KNEE, ANKLE, "shin.", ((-0.25, 0), (0, 0.17), (0.8, 0.07), (1, 0.12))),
    ):
        sections = [S(Vector(start).lerp(end, t), r, r, bone) for t, r in profile]
        sculpt.tube(sections, _limb, 5, detail=0.7)
    _hand(sculpt, WRIST, (-75, -30, -5, 20, 48), 1, "wrist.")
    _hand(sculpt, ANKLE, (10, 45, 80), 0.7, "foot.")


def _head(sculpt: Sculpt) -> None:
    rows = [[(_on_face(x, y, z), bones) for x, y in row] for z, bones, row in FACE_ROWS]
    sculpt.sheet(rows, _face, "cloth", 3.2)
    glint = plain(("#ff5020", "#fff0c0"), 0.9)
    sculpt.bead(_on_face(0.2, -0.29, 0.1), (0.026, 0.02, 0.026), "eyes", glint, finish="glow")
    for x, y, z, length, bone in (
        (0.03, -0.4, -0.24, -0.17, "head"), (0.09, -0.38, -0.24, -0.25, "head"),
        (0.15, -0.34, -0.24, -0.15, "head"), (0.21, -0.3, -0.25, -0.3, "head"),
        (0.03, -0.32, -0.73, 0.13, "maw"), (0.085, -0.3, -0.73, 0.2, "maw"),
        (0.14, -0.26, -0.72, 0.15, "maw"),
    ):
        fang = [_on_face(x, y, z), _on_face(x * 0.9, y - 0.02, z + length)]
        sculpt.spike(fang, 0.024, bone, FANG)
    hair = [
        S(_on_face(0, 0.1, -1.6), 0.56, 0.45, "hair", 52),
        S(_on_face(0, 0.08, -0.5), 0.52, 0.47, "hair hair head", 50),
        S(_on_face(0, 0.05, 0.22), 0.53, 0.52, "head", 46),
        S(_on_face(0, 0.05, 0.52), 0.43, 0.45, "head", 6),
        S(_on_face(0, 0.05, 0.7), 0, 0, "head"),
    ]
    sculpt.tube(hair, _hair, 5, axis=(0, 0, 1), finish="cloth", detail=1.1)


def _reaching_arms(sculpt: Sculpt) -> None:
    """They belong to the swallowed."""
    skin = plain(WAX, 0.3, 0.85)
    for root, elbow, wrist in (
        ((0.85, -0.45, 1.15), (1.12, -0.85, 1.1), (1.05, -1.15, 1.45)),
        ((0.4, -0.8, 0.55), (0.48, -1.25, 0.5), (0.36, -1.55, 0.8)),
    ):
        joints = ((root, 0.08, "belly"), (elbow, 0.05, "belly arms"), (wrist, 0.04, "arms"))
        sculpt.tube([S(at, r, r, bones) for at, r, bones in joints], skin, 3)
        for x in (-0.12, -0.04, 0.04, 0.12):
            tip = Vector(wrist) + Vector((x, -0.1, 0.24 - abs(x) * 0.6))
            sculpt.spike([wrist, tip], 0.03, "arms", plain(WAX, 0.85))


def _spines(sculpt: Sculpt) -> None:
    for x, y, z, length, bone in (
        (0.12, -0.5, 2.95, 0.8, "neck"), (0.42, -0.1, 2.75, 1.3, "chest"),
        (0.15, 0.25, 2.75, 1.6, "chest"), (0.45, 0.5, 2.3, 1.2, "chest"),
        (0.12, 0.7, 1.8, 1, "belly chest"), (0.2, 1.25, 1.2, 0.8, "belly"),
    ):
        root, out = Vector((x, y, z)), Vector((x * 1.2, y * 0.5 + 0.2, 1)).normalized() * length
        path = [root, root + out * 0.55, root + out + Vector((0, 0.25 * length, -0.1))]
        sculpt.spike(path, 0.085, bone, plain(WAX, 0.15, 0.7), detail=0.6)


def _noose(sculpt: Sculpt) -> None:
    """What is left of the bell's rope."""
    loop = [(0.4 * math.sin(a), -0.7, 2.72 - 0.42 * math.cos(a)) for a in np.linspace(0, 3.14, 5)]
    sculpt.tube([S(at, 0.06, 0.06, "neck") for at in loop], _rope, 3)
    fall = (((-0.1, -0.75, 2.3), "neck"), ((-0.2, -1, 1.4), "rope"), ((-0.15, -1.05, 0.5), "rope"))
    sculpt.tube([S(at, 0.045, 0.045, bones) for at, bones in fall], _rope, 3, mirror=False)


def figure() -> Figure:
    sculpt = Sculpt("drinker", RIG, 256)
    trunk = [
        S((0, 0.3, 0), 0, 0, "hips"),
        S((0, 0.3, 0.02), 0.85, 0.85, "hips"),
        S((0, 0.3, 0.45), 1.2, 1.2, "belly"),
        S((0, 0.3, 1), 1.12, 1.15, "belly"),
        S((0, 0.3, 1.55), 0.5, 0.5, "belly chest"),
        S((0, 0.15, 1.9), 0.72, 0.66, "chest"),
        S((0, 0, 2.45), 0.82, 0.62, "chest"),
        S((0, -0.4, 2.75), 0.38, 0.4, "neck"),
        S((0, -0.85, 2.75), 0.24, 0.26, "neck head"),
        S((0, -1.2, 2.8), 0.28, 0.28, "head"),
    ]
    sculpt.tube(trunk, _trunk, 7, detail=1.25)
    tail = ((1.2, 0.5, 0.5, "hips"), (2, 0.3, 0.26, "tail"), (2.7, 0.15, 0.13, "fin"))
    sections = [S((0, y, z), r, r, bones) for y, z, r, bones in (*tail, (3.6, 0.1, 0, "fin"))]
    sculpt.tube(sections, _hide, 3, detail=0.5)
    for part in (_head, _limbs, _reaching_arms, _spines, _noose):
        part(sculpt)
    return sculpt.figure()
