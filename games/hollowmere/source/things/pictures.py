"""The things' textures. Highlights are painted in, so that metal shines in any light."""

import numpy as np

from dungeon.pictures import GLOW, INDIGO, VERDIGRIS, drop
from kit import palette
from kit.paint import Array, emboss, grid, mix, noise, pick, shade, speckle, stroke
from kit.palette import BONE, BRASS, CRIMSON, FIRE, IRON, Ramp

STEEL: Ramp = ("#181a22", "#424a58", "#7c8692", "#b8c2c8", "#f8fcf8")
ELVEN: Ramp = ("#142034", "#38587c", "#78a4c0", "#bce0ec", "#ffffff")
LEATHER: Ramp = ("#1c100c", "#4a2c1a", "#7c5030", "#ac7c4c", "#dcb47c")
RUBY: Ramp = ("#28060c", "#700c18", "#c02024", "#f05c40", "#ffd0a8")
VENOM: Ramp = ("#0c200c", "#20541c", "#48942c", "#94cc48", "#ecfcb0")
FROST: Ramp = ("#24342c", "#587868", "#98b8a4", "#d0e4d0", "#ffffff")
SMALL, SQUARE = (16, 16), (32, 32)
# Where the crest's halves meet, as (x, z) on a disc of radius 1.
CREST_BREAK = [(0, -1), (-0.13, -0.62), (0.06, -0.3), (-0.06, 0.3), (0.13, 0.62), (0.0, 1.0)]


def _centred(shape: tuple[int, int]) -> tuple[Array, Array]:
    x, y = grid(shape)
    return x - (shape[1] - 1) / 2, y - (shape[0] - 1) / 2


def _inlay(under: Array, ramp: Ramp, mask: Array, tone: float = 0.68) -> Array:
    """Raised metal, with its shadow."""
    shadowed = under * (1 - 0.45 * np.roll(mask, (1, 1), (0, 1)))[..., None]
    light = tone + 0.2 * emboss(mask * 1.0) + 0.07 * noise(mask.shape, 101, 6)
    return mix(shadowed, shade(ramp, light), mask)


def metal(ramp: Ramp, tone: float = 0.62) -> Array:
    x, y = grid(SMALL)
    return shade(ramp, tone + 0.2 * np.sin((x + y) * np.pi / 8) + 0.1 * speckle(SMALL, 102))


def grain(ramp: Ramp, tone: float) -> Array:
    return shade(ramp, tone + 0.14 * noise(SQUARE, 103, 1.6, 14) + 0.05 * speckle(SQUARE, 103))


def binding(ramp: Ramp) -> Array:
    """A thong wound round a grip."""
    x, y = grid(SMALL)
    return shade(ramp, np.array([0.72, 0.58, 0.45, 0.15])[(y + x // 4) % 4])


def chased(shape: tuple[int, int]) -> Array:
    """Brass with a running scroll cut into it, and a bright border."""
    x, y = _centred(shape)
    scroll = np.abs(y - 1.5 - 2.2 * np.sin(np.abs(x) * 0.7)) < 0.9
    boss = np.hypot(x, y) < 4
    height = np.where(boss, 1.3, 1.0 - scroll)
    tone = 0.36 + 0.3 * height + 0.2 * emboss(height) + 0.1 * np.cos(x * 0.3) - y / 60
    return mix(shade(BRASS, tone), shade(RUBY, 0.55 - y / 8), np.hypot(x, y) < 2.5)


def stock() -> Array:
    """Walnut along its grain, inlaid with bone, with a steel butt plate at the right."""
    x, y = grid((16, 64))
    wood = shade(palette.WOOD, 0.66 - y / 70 + 0.13 * noise(x.shape, 127, 16, 1.5))
    inlay = (np.abs(x % 8 - 4) / 2 + np.abs(y - 6) / 2.5 < 1) & (x > 12) & (x < 60)
    return _inlay(_inlay(wood, BONE, inlay, 0.75), STEEL, x > 60, 0.55)


def _ground_steel(across: list[float]) -> Array:
    """A blade's tones from edge to edge, with slanting reflections."""
    x, y = grid((64, 16))
    glints = 0.09 * np.sin((y + x * 1.5) * 0.21) + 0.06 * np.sin((y + x * 1.5) * 0.55)
    return np.array(across)[x] + glints + 0.04 * speckle((64, 16), 104)


def old_blade() -> Array:
    x, y = grid((64, 16))
    tone = _ground_steel([1, .9, .8, .76, .72, .9, .3, .38, .5, .8, .52, .5, .55, .6, .78, .95])
    tone = np.where((y < 13) & (x > 4) & (x < 10), 0.8 - 0.26 * (x > 7), tone)
    nicks = (np.abs(x - 7.5) > 5) & (noise(tone.shape, 105, 3, 1.5) > 0.75)
    rust = noise(tone.shape, 106, 3, 5) + y / 64 - 1.15
    return mix(shade(STEEL, tone - 0.35 * nicks), shade(palette.CLAY, tone * 0.8), rust * 1.5)


def elven_blade() -> Array:
    x, y = grid((64, 16))
    tone = _ground_steel([1, .95, .85, .8, .9, .2, .2, .2, .2, .2, .2, .8, .55, .6, .8, 1])
    tone = np.where((y < 16) & (x > 4) & (x < 11), 0.85 - 0.27 * (x > 7), tone)
    runes = (pick(y // 2 * 5 + x // 2, 107) > -0.1) & (y % 8 < 6) & (y > 17) & (np.abs(x - 7.5) < 2)
    return mix(shade(ELVEN, tone), shade(GLOW, 0.8 + 0 * tone), runes)


def knife_blade() -> Array:
    across = [1, 1, .95, .9, .85, .8, .45, .52, .56, .6, .62, .3, .4, .75, .65, .8]
    return shade(STEEL, _ground_steel(across))[::2]


def glove() -> Array:
    """From the knuckles at the top to the wrist, with three stitched seams down the back."""
    x, y = grid(SQUARE)
    tone = 0.6 - 0.1 * np.cos(x * np.pi / 16) + 0.12 * emboss(noise(SQUARE, 108, 9, 3))
    seams = np.isin(x, (8, 12, 20, 24)) & (y < 22)
    tone += 0.06 * speckle(SQUARE, 108) - 0.2 * seams + 0.4 * seams * (y % 3 == 0) - 0.2 * (y > 28)
    return shade(LEATHER, tone)


def finger() -> Array:
    """Dark where it meets its neighbours, and creased at the joints."""
    x, y = grid(SMALL)
    tone = 0.55 - 0.27 * np.cos((x + 2) * np.pi / 4) + 0.08 * speckle(SMALL, 109)
    return shade(LEATHER, tone - 0.2 * np.isin(y, (5, 10)) + 0.12 * np.isin(y, (2, 6, 11)))


def cuff() -> Array:
    """Three lapped plates, riveted, with a brass rim at the elbow's end."""
    x, y = grid((32, 64))
    lap = (y - 5) % 9
    tone = 0.6 - 0.03 * lap + 0.17 * np.sin(x * np.pi / 8) + 0.25 * (lap == 0) - 0.3 * (lap == 8)
    plates = shade(STEEL, tone + 0.06 * speckle(x.shape, 110))
    return _inlay(plates, BRASS, (y < 4) | ((x % 8 < 2) & np.isin(lap, (3, 4))), 0.62)


def sleeve() -> Array:
    """Quilted cloth."""
    x, y = grid(SQUARE)
    padding = np.minimum(np.minimum((x + y) % 8, (x - y) % 8), 2) / 2
    return shade(palette.PINE, 0.3 + 0.3 * padding + 0.14 * emboss(padding))


def mail() -> Array:
    shape = (48, 48)
    x, y = _centred(shape)
    column, row = grid(shape)
    rings = np.array([[0.3, 0.1, -0.1], [0, -0.3, -0.2]])[row % 2, (column + row // 2 * 2) % 3]
    fold = (np.abs(np.abs(x) - 14) < 1) & (y > -14)
    picture = shade(STEEL, 0.64 + rings - x / 160 + 0.1 * noise(shape, 111, 6, 30) - 0.35 * fold)
    neck = np.hypot(x, (y + 23) * 0.9)
    picture = _inlay(picture, LEATHER, (neck < 11) | (np.abs(y - 12) < 3), 0.5)
    buckle = np.maximum(np.abs(x), np.abs(y - 12))
    picture = _inlay(picture, BRASS, ((buckle < 4.5) & (buckle > 2)) | (y > 21))
    return mix(picture, shade(IRON, 0.08 + 0 * x), neck < 7)


def shield() -> Array:
    shape = (64, 48)
    x, y = _centred(shape)
    tone = 0.58 + 0.08 * noise(shape, 112, 2, 20) - 0.15 * (np.floor(x) % 10 == 0)
    paint = mix(shade(INDIGO, tone + 0.1), shade(palette.WOOD, tone), noise(shape, 113, 3, 6) > 0.8)
    waves = (np.abs((y + 1.6 * np.sin(x * 0.6)) % 7 - 3) < 1.4) & (np.abs(y - 14) < 7)
    return _inlay(_inlay(paint, BONE, waves, 0.8), BRASS, drop(x, y + 5, 9), 0.75)


def _cover(ramp: Ramp, trim: Ramp) -> Array:
    x, y = _centred((40, 32))
    hide = shade(ramp, 0.5 + 0.08 * noise(x.shape, 114, 5) + 0.08 * speckle(x.shape, 114))
    tooling = np.maximum(np.abs(x) - 12.5, np.abs(y) - 16.5) == 0
    return _inlay(hide * (1 - 0.4 * tooling)[..., None], trim, np.abs(x) + np.abs(y) > 27)


def tome_cover() -> Array:
    x, y = _centred((40, 32))
    width = np.clip(5.5 + y * 0.38, 0.1, 7)
    heat = 1 - np.hypot((x + 1.6 * np.sin(y * 0.55)) / width, (y + 1) / 12)
    ringed = _inlay(_cover(CRIMSON, BRASS), BRASS, np.abs(np.hypot(x, y - 2) - 10.5) < 1)
    return mix(ringed, shade(FIRE, 0.42 + 0.75 * heat), heat > 0)


def diary_cover() -> Array:
    x, y = _centred((40, 32))
    label = (np.abs(x) < 8) & (np.abs(y + 7) < 5)
    picture = _inlay(_cover(VERDIGRIS, STEEL), BONE, label, 0.78)
    ink = (np.abs(x) < 6) & np.isin(y, (-8.5, -5.5)) & (speckle(x.shape, 115) > -0.3)
    return mix(picture, shade(IRON, 0.2 + 0 * x), ink)


def leaves_of_paper() -> Array:
    x, _ = grid(SMALL)
    return shade(BONE, 0.82 - 0.22 * (x % 3 == 0) + 0.06 * speckle(SMALL, 116))


def letter() -> Array:
    shape = (48, 32)
    x, y = _centred(shape)
    _, row = grid(shape)
    foxed = np.maximum(np.abs(x) / 16, np.abs(y) / 24) ** 6 + 0.3 * noise(shape, 117, 6)
    line = (row % 4 == 2) | ((row % 4 == 1) & (speckle(shape, 118) > 0.2))
    ink = line & (np.abs(x) < 12) & (np.abs(y + 4) < 16) & (noise(shape, 119, 3, 1) > -0.4)
    paper = shade(BONE, 0.92 - 0.25 * foxed - 0.6 * ink - 0.1 * (row % 16 == 0))
    return _inlay(paper, RUBY, np.hypot(x - 6, y - 16) < 4.5, 0.45)


def leaf(ramp: Ramp) -> Array:
    x, y = _centred(SMALL)
    veins = (np.abs(x) < 1) | ((y + np.abs(x)) % 5 < 1)
    return shade(ramp, 0.52 - y / 50 + 0.08 * np.sign(x) + 0.18 * veins)


def pot() -> Array:
    """Earth at the top of the picture, then the rim and a painted band."""
    x, y = grid(SQUARE)
    zigzag = np.abs(y - 19 - np.abs(x % 8 - 4)) < 1
    tone = 0.68 - y / 130 + 0.25 * zigzag - 0.25 * (y == 15) + 0.08 * speckle(SQUARE, 120)
    return mix(shade(palette.CLAY, tone), shade(palette.EARTH, tone - 0.45), y < 9)


def bottle(ramp: Ramp, level: int, label: bool = False) -> Array:
    """Glass that is full up to row `level`, with a window's reflection on two sides."""
    x, y = grid(SQUARE)
    liquid = 0.52 + 0.13 * np.sin(x * np.pi / 8) + 0.3 * (y == level) + 0.2 * (y > 25) * (y < 29)
    liquid += 0.3 * (speckle(SQUARE, 121) > 0.47)
    glass = shade(ELVEN, 0.42 + 0.16 * np.sin(x * np.pi / 8))
    picture = mix(glass, shade(ramp, liquid), y >= level)
    shine = (x % 16 // 2 == 2) & (y > 2) & (y < level + 8) & (y != level + 5)
    picture = mix(picture, shade(ramp, 1 + 0 * liquid), shine)
    if label:
        sprig = np.abs(x % 16 - 7.5) + np.abs(y - 17) * 0.6 < 2.2
        paper = (np.abs(y - 17) < 5) & (np.abs(x % 16 - 7.5) < 4)
        picture = mix(mix(picture, shade(BONE, 0.85 + 0 * x), paper), shade(RUBY, liquid), sprig)
    return picture


def coin_face() -> Array:
    x, y = _centred(SMALL)
    height = 1.0 * ((np.hypot(x, y) > 6) | drop(x, y - 1, 2.6))
    return shade(BRASS, 0.66 + 0.2 * height + 0.2 * emboss(height))


def coin_edges() -> Array:
    x, y = grid(SMALL)
    shine = 0.15 * np.sin(x * np.pi / 4 + 3 * pick(y // 3, 122))
    return shade(BRASS, np.array([0.92, 0.72, 0.35])[y % 3] + shine)


def crest() -> Array:
    """The manor's arms: a sun on crimson to the left, and a moon on blue to the right."""
    shape = (48, 48)
    x, y = _centred(shape)
    enamel = 0.5 - y / 150 + 0.05 * speckle(shape, 123)
    sun = np.hypot(x + 11, y)
    rays = sun < 8.5 + 2.5 * np.cos(8 * np.arctan2(y, x + 11))
    left = _inlay(_inlay(shade(CRIMSON, enamel), BRASS, rays, 0.7), BRASS, sun < 5.5, 0.9)
    moon = (np.hypot(x - 8, y) < 11) & (np.hypot(x - 3, y) > 9.5)
    stars = np.hypot(x - 6, np.abs(y) - 15) < 1.5
    right = _inlay(shade(INDIGO, enamel), STEEL, moon | stars, 0.86)
    rim = np.hypot(x, y) > 20.3
    split = np.interp(-y / 24, [z for _, z in CREST_BREAK], [u * 24 for u, _ in CREST_BREAK])
    return mix(_inlay(left, BRASS, rim), _inlay(right, STEEL, rim, 0.72), x > split)


def chest_boards(lock: bool) -> Array:
    shape = (32, 64)
    x, y = _centred(shape)
    _, row = grid(shape)
    tone = 0.55 + 0.1 * noise(shape, 124, 18, 1.5) + 0.14 * pick(row // 8, 124)
    boards = shade(palette.WOOD, tone - 0.3 * (row % 8 == 7) + 0.1 * (row % 8 == 0))
    straps = (np.abs(np.abs(x) - 17) < 2.5) | (np.abs(x) > 28) | (np.abs(y) > 13)
    studs = np.isin(np.abs(x), (16.5, 17.5, 29.5, 30.5)) & np.isin(row % 8, (3, 4))
    picture = _inlay(_inlay(boards, IRON, straps, 0.5), BRASS, studs, 0.75)
    if lock:
        picture = _inlay(picture, BRASS, (np.abs(x) < 5.5) & (y + np.abs(x) < 2))
        keyhole = (np.hypot(x, y + 9) < 2) | stroke(shape, (31.5, 7), (31.5, 12), 0.6)
        picture = mix(picture, shade(IRON, 0 * x), keyhole)
    return picture


def riveted_plate() -> Array:
    x, y = _centred(SQUARE)
    edge = np.maximum(np.abs(x), np.abs(y))
    paint = shade(VERDIGRIS, 0.4 + 0.08 * noise(SQUARE, 125, 5) + 0.06 * speckle(SQUARE, 125))
    paint = mix(paint, shade(BRASS, 0.55 + 0 * x), edge == 9.5)
    rivets = (np.abs(edge - 14) < 1) & (np.floor(np.minimum(np.abs(x), np.abs(y))) % 7 < 1)
    return _inlay(_inlay(paint, IRON, edge > 12, 0.52), STEEL, rivets, 0.7)


def dial(digit: str) -> Array:
    """A numbered drum. `digit` is five rows of three, with # for ink."""
    ink = np.pad(np.array([[c == "#" for c in row] for row in digit.split()]), ((3, 3), (1, 1)))
    ink = ink.repeat(2, 0).repeat(2, 1)
    _, y = _centred((len(ink), len(ink[0])))
    return shade(BONE, (0.95 - (y / 13) ** 2) * np.where(ink, 0.05, 1))


def wax() -> Array:
    x, y = grid(SMALL)
    runs = y < 4 + 12 * pick(x // 2, 126)
    return shade(BONE, 0.9 - y / 42 + 0.12 * runs) * np.array([1, 0.93, 0.78])
