"""A nurse, a van driver and the man in the oilskin, on Hollowmere's skeleton."""

from typing import Mapping, Sequence

import numpy as np

from kit.materials import Material
from kit.paint import Array, grid, noise, speckle
from people import atlas
from people.armature import animate
from people.atlas import folds, stamp, tones
from people.body import CHEST, HEAD, HIPS, Body, Ring, between
from people.clips import villager_clips
from people.motion import Key, act, both_turned, cycle, gathering, walking_feet, wave_of
from people.rig import Build, Clip, Pose

BUILD = Build(
    hips=0.98,
    chest=1.13,
    neck=1.5,
    shoulder=(0.2, 0.01, 1.41),
    elbow=(0.25, 0.02, 1.14),
    wrist=(0.275, 0.01, 0.9),
    hip=(0.095, 0, 0.92),
    knee=(0.1, -0.02, 0.51),
    ankle=(0.1, 0.01, 0.1),
)
LONG_ARMS = BUILD._replace(elbow=(0.27, 0.02, 1.08), wrist=(0.3, 0.01, 0.76))
# Each ramp is the letters of its inks, from dark to light.
SKIN, HAIR, COAT, SHIRT, LEGS = "12345", "#hij", "abcd", "stu", "#lmn"


def _inks(skin: str, hair: str, coat: str, shirt: str, legs: str, lips: str) -> dict[str, str]:
    codes = f"141216 {skin} {hair} {coat} {shirt} {legs} e8e8e0 {lips}".split()
    return {letter: f"#{code}" for letter, code in zip("#12345hijabcdstulmnwr", codes)}


# From the nose outwards, and from the brows down.
WOMAN = (
    "     hhhhhh   ",
    "   hhh    hh  ",
    "    333333    ",
    "   3######## ",
    "   2#whh#w#2  ",
    "   33wh#hw3   ",
    "    322223    ",
    "     3333     ",
    "              ",
    "  3           ",
    "5 3           ",
    "5 32          ",
    "3213          ",
    "33            ",
    "              ",
    "rrrr3         ",
    "11111r2       ",
    "rrrrr         ",
    "4rr3          ",
    "333           ",
)
MAN = (
    "    hhhhhhh   ",
    "  hhhhhhhhhh  ",
    "  222222222   ",
    "  32#######2  ",
    "  32wwl#lw22  ",
    "  33 wlllw2   ",
    "  3 2222222   ",
    "  3  3333  2  ",
    "  3   222     ",
    "  32          ",
    "5  2          ",
    "5  22   2     ",
    "32112    2    ",
    "hiihi    2    ",
    "ihhihhi       ",
    "hhhhhhhi      ",
    "111111hh      ",
    "rrrr3 ih      ",
    "333           ",
)
HIM = (
    "   222222     ",
    "  21111112    ",
    "  1########1  ",
    " 21########1  ",
    " 2####ww####1 ",
    " 2####ww####1 ",
    " 21########1  ",
    "  21######12  ",
    "  3211##112   ",
    "   321#123  2 ",
    "    32123  21 ",
    "  2  313  21  ",
    "1#2   2  1#1  ",
    "22      1##2  ",
    "  2221111#1   ",
    "111######r1   ",
    "w#w#w#w#r1    ",
    "########1     ",
    "#w#w#w#1      ",
    "1#####12      ",
    "2111122       ",
)


def _face(features: Sequence[str], hairline: Sequence[int], stubble: bool = False) -> Array:
    x, y = grid(atlas.FACE.shape)
    face = atlas.bare_face(SKIN[:4])
    face[(np.hypot(x - 17.5, (y - 15) * 2) < 8) | (np.hypot(x - 25, y - 29) < 2.5)] = "5"
    if stubble:
        beard = y > np.interp(x - 18, (0, 7, 12, 17), (39, 37, 33, 24))
        face = np.where(beard, tones("i23", 0.45 + speckle(x.shape, 5)), face)
    stamp(face, 18, 19, features)
    fringe = y < np.interp(x, np.linspace(0, 35, len(hairline)), hairline) - x % 3
    return np.where(fringe, tones(HAIR, 0.55 + folds(atlas.FACE, 1, 0.3)), atlas.mirrored(face))


def _parts(face: Array, opening: int) -> dict[atlas.Region, Array]:
    """A jacket that hangs `opening` texels open over a shirt, with trousers and shoes."""
    x, y = grid(atlas.TORSO.shape)
    torso = tones(COAT, 0.68 - x / 150 - y / 200 + folds(atlas.TORSO, 2, 0.16, 9))
    edge = opening + np.clip(8 - y, 0, 8) * 0.4 * (opening > 0)
    torso = np.where(x < edge, tones(SHIRT, 0.65 + folds(atlas.TORSO, 3, 0.3, 8)), torso)
    torso[np.abs(x - edge - 0.5) < 0.6] = "a"
    torso[(y == 27) & (x > 9) & (x < 17)] = "a"
    x, y = grid(atlas.SLEEVE.shape)
    creases = 0.2 * noise(x.shape, 4, 9, 2.5) * np.exp(-(((y - 26) / 9) ** 2))
    sleeve = tones(COAT, 0.65 + creases + folds(atlas.SLEEVE, 4, 0.12) - 0.4 * (y > 43))
    boot_y = grid(atlas.BOOT.shape)[1]
    return {
        atlas.FACE: face,
        atlas.HAIR: tones(HAIR, 0.55 + folds(atlas.HAIR, 5, 0.35, 14)),
        atlas.TORSO: torso,
        atlas.SKIRT: tones(LEGS, 0.6 + folds(atlas.SKIRT, 6, 0.14)),
        atlas.MANTLE: tones(COAT, 0.5 + folds(atlas.MANTLE, 7, 0.2)),
        atlas.SLEEVE: sleeve,
        atlas.LEG: tones(LEGS, 0.65 + creases + folds(atlas.LEG, 8, 0.16) - 0.3 * (x == 16)),
        atlas.BOOT: np.where(boot_y > 12, "l", tones("#h", 0.6 - boot_y / 30)),
        atlas.HAND: atlas.hand(SKIN[:4]),
        atlas.EAR: atlas.ear(SKIN[:4]),
        atlas.TRINKET: tones(SKIN, 0.2 + grid(atlas.TRINKET.shape)[1] / 50),
    }


def _body(
    name: str,
    parts: Mapping[atlas.Region, Array],
    inks: Mapping[str, str],
    girth: float,
    build: Build = BUILD,
) -> Body:
    body = Body(name, Material(name, lambda: atlas.compose(parts, inks), colours=0), build)
    face = [
        Ring(1.51, 0.036, 0.035, HEAD, -0.058),
        Ring(1.55, 0.074, 0.086, HEAD, -0.016),
        Ring(1.61, 0.088, 0.1, HEAD),
        Ring(1.7, 0.092, 0.104, HEAD),
        Ring(1.755, 0.068, 0.078, HEAD),
        Ring(1.78, 0, 0, HEAD),
    ]
    body.head(
        face, [(0, -0.102, 1.655), (0, -0.122, 1.605), (0.017, -0.096, 1.594), (0, -0.1, 1.59)]
    )
    body.shell(
        [Ring(1.43, 0.06, 0.06, CHEST), Ring(1.57, 0.046, 0.052, HEAD, 0.005)], atlas.TRINKET, 3
    )
    torso = [
        Ring(0.88, 0.185 * girth, 0.135 * girth, HIPS),
        Ring(1.1, 0.165 * girth, 0.125 * girth**2, between("hips", "chest"), -0.005),
        Ring(1.3, 0.19 * girth, 0.135 * girth, CHEST, -0.01),
        Ring(1.44, 0.2, 0.09, CHEST, 0.008),
        Ring(1.48, 0.06, 0.055, CHEST, 0.008),
    ]
    body.shell(torso, atlas.TORSO, 5)
    seat = [
        Ring(0.76, 0.17, 0.085, between("hips", "thigh.", 0.6)),
        Ring(0.9, 0.175 * girth, 0.125 * girth, HIPS),
    ]
    body.shell(seat, atlas.SKIRT, 4)
    body.cloth(
        [
            Ring(1.44, 0.12, 0.1, CHEST, 0.005, gap=30),
            Ring(1.53, 0.085, 0.085, CHEST, 0.015, gap=50),
        ],
        atlas.MANTLE,
        3,
    )
    body.arms(shoulder=0.062 * girth, elbow=0.054 * girth, cuff=0.04)
    body.legs(thigh=0.088 * girth, calf=0.066)
    return body


def _customer(body: Body) -> None:
    body.shutter("lids", (3.5, 8, 11), 21.6, ink=(4, 27))
    body.shutter("mouth", (0.01, 4), 34.6, ink=(1.5, 35))
    clips = villager_clips(BUILD, stride_seconds=1.2)
    animate(body.finish(), body.rig, {name: clips[name] for name in ("idle", "talk", "walk")})


HAIRCUT = [
    Ring(1.55, 0.088, 0.092, HEAD, 0.012, gap=92),
    Ring(1.69, 0.102, 0.116, HEAD, 0.004, gap=58),
    Ring(1.765, 0.08, 0.094, HEAD, gap=8),
    Ring(1.795, 0, 0, HEAD, 0.01),
]


def nurse() -> None:
    inks = _inks(
        "503020 784830 986040 b07850 c48c60",
        "201614 382420 543830",
        "381420 602438 843850 a05068",
        "306c88 4894b0 78bcd0",
        "28587c 3878a0 5094b8",
        "984c48",
    )
    parts = _parts(_face(WOMAN, (34, 17, 12, 8, 11, 17, 34)), 6)
    stamp(
        parts[atlas.TORSO],
        0,
        4,
        (
            "    r",
            "   r ",
            "   r ",
            "  r  ",
            "  r  ",
            " r   ",
            " r   ",
            "www",
            "wlw",
            "www",
            "w#w",
            "www",
        ),
    )
    body = _body("nurse", parts, inks, 0.95)
    body.shell(HAIRCUT, atlas.HAIR, 4)
    bun = ((1.68, 0), (1.71, 0.055), (1.77, 0.055), (1.8, 0))
    body.shell([Ring(z, r, r, HEAD, 0.125) for z, r in bun], atlas.HAIR, 3)
    _customer(body)


def driver() -> None:
    inks = _inks(
        "744434 a86c54 cc9074 e0ac8c ecc0a0",
        "484038 78706c a8a4a0",
        "782c08 b84c10 e87018 f89838",
        "302828 584040 806058",
        "202c44 304468 486088",
        "b06858",
    )
    parts = _parts(_face(MAN, (27, 13, 13, 13, 13, 13, 27), stubble=True), 4)
    parts[atlas.TORSO][20:23, 5:] = "w"
    parts[atlas.TORSO][:20, 11:13] = "w"
    parts[atlas.SLEEVE][33:36] = "w"
    x, y = grid(atlas.CLOAK.shape)
    parts[atlas.CLOAK] = tones(
        LEGS, 0.6 - 0.25 * (x % 4 < 2) + 0.25 * (y > 40) - 0.5 * (abs(y - 40) < 2)
    )
    body = _body("driver", parts, inks, 1.16)
    body.shell(HAIRCUT[:2], atlas.HAIR, 4)
    hat = [
        Ring(1.695, 0.106, 0.12, HEAD),
        Ring(1.77, 0.096, 0.108, HEAD),
        Ring(1.825, 0.05, 0.06, HEAD, 0.01),
        Ring(1.835, 0, 0, HEAD, 0.01),
    ]
    body.shell(hat, atlas.CLOAK, 4)
    _customer(body)


STOOP: Pose = {
    "shift": (0, 0, -0.02),
    "chest": (9, 0, 0),
    "head": (-6, 14, 0),
    **both_turned("arm", (-8, 2, 0)),
    **both_turned("forearm", (-10, 0, 0)),
}


def _stride(seconds: float, metres: float, reaching: bool) -> Clip:
    def pose(phase: float) -> Pose:
        swing = wave_of(phase, -0.25)
        return {
            **STOOP,
            **walking_feet(LONG_ARMS, phase, metres),
            "shift": (0.03 * wave_of(phase), 0, -0.05 * metres + 0.02 * wave_of(2 * phase, 0.3)),
            "chest": (12 + 12 * reaching, 4 * wave_of(phase), 7 * swing),
            "head": (-8 - 14 * reaching, 14, 22 * wave_of(phase, 0.1) * (not reaching)),
            "arm.L": (8 * swing - (85 if reaching else 10), 0, 0),
            "arm.R": (-8 * swing - (70 if reaching else 10), 0, 0),
        }

    return cycle(seconds, pose, (0, 0.5))


def stalker_clips() -> dict[str, Clip]:
    raised = {
        "chest": (-12, 0, -20),
        "arm.R": (-165, 15, 0),
        "forearm.R": (-40, 0, 0),
        "arm.L": (-60, 0, 0),
    }
    struck = {
        "chest": (30, 0, 22),
        "head": (-25, 0, -15),
        "arm.R": (-55, -20, 0),
        "arm.L": (10, 0, 0),
    }
    return {
        "idle": cycle(
            4,
            lambda t: {
                **STOOP,
                "head": (-6, 14, 30 * wave_of(t)),
                "chest": (9 + 2 * wave_of(2 * t), 0, 8 * wave_of(t)),
            },
        ),
        "stare": cycle(
            2,
            lambda t: {
                **STOOP,
                "head": (-12, 20 + 4 * wave_of(t), 0),
                "arm.L": (-55, -12, 0),
                "forearm.L": (-105, 0, 80),
            },
        ),
        "walk": _stride(1.3, 1.2, False),
        "run": _stride(0.7, 1.7, True),
        "attack": act(
            STOOP, [Key(0.5, raised), Key(0.7, struck, gathering), Key(1.4, {})], strike=0.7
        ),
    }


def stalker() -> None:
    inks = _inks(
        "303838 606c68 909c94 b8c4b8 d4dcd0",
        "101010 1c1c1c 282828",
        "40340c 786414 b09420 d8c048",
        "40340c 786414 b09420",
        "181c1c 242c2c 343c3c",
        "581818",
    )
    parts = _parts(_face(HIM, (44, 20, 10, 15, 9, 20, 44)), 0)
    for region in (atlas.CLOAK, atlas.HAIR):
        x, y = grid(region.shape)
        wet = noise(x.shape, 3, 2, 16) > 0.8
        tone = (
            0.66
            + 0.16 * np.cos(x * 0.6)
            + 0.3 * wet
            - 0.6 * (y / region.height) ** 4 * (1 + noise(x.shape, 5, 4))
        )
        parts[region] = tones(COAT, tone - 0.6 * (x < 2))
    parts[atlas.TORSO][4::7, 1:3] = "#"
    body = _body("stalker", parts, inks, 1.05, LONG_ARMS)
    hood = [
        Ring(1.45, 0.13, 0.13, between("chest", "head"), gap=14),
        Ring(1.58, 0.128, 0.15, HEAD, gap=44),
        Ring(1.72, 0.122, 0.165, HEAD, -0.01, gap=36),
        Ring(1.79, 0.085, 0.16, HEAD, -0.015),
        Ring(1.86, 0, 0, HEAD, 0.05),
    ]
    body.cloth(hood, atlas.HAIR, 4)
    skirt = [
        Ring(0.36, 0.28, 0.23, between("hips", "thigh.", 0.8), gap=5),
        Ring(0.7, 0.235, 0.19, between("hips", "thigh.", 0.5)),
        Ring(1, 0.185, 0.145, HIPS),
    ]
    body.cloth(skirt, atlas.CLOAK, 5)
    animate(body.finish(), body.rig, stalker_clips())
