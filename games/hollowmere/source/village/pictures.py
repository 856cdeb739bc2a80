"""The textures that only the village uses."""

import math

import numpy as np

from kit import palette, textures
from kit.paint import (
    Array,
    cells,
    courses,
    cut_out,
    emboss,
    grid,
    mix,
    noise,
    pick,
    shade,
    speckle,
    stroke,
)
from people import atlas, elf

COLD_GLOW = ("#104860", "#2898b0", "#70e8e0", "#e8fff8")
WIND_FRAMES = 8
FIREFLY_FRAMES = 24


def turf_edge() -> Array:
    shape = (16, 64)
    _, y = grid(shape)
    mask = y > 8 + 4 * noise(shape, 31, 6, 30) + 4 * noise(shape, 32, 1.3, 5)
    return cut_out(textures.grass()[:16], mask | (y > 13))


def window(lit: bool) -> Array:
    """Diamond panes in a mullioned frame."""
    shape = (32, 32)
    x, y = grid(shape)
    panes = (x + y) // 7 * 16 + (x - y + 35) // 7
    glow = 0.92 - np.hypot(x - 15.5, y - 21) / 48 + 0.16 * pick(panes, 33)
    glow -= 0.3 * (((x + y) % 7 == 0) | ((x - y) % 7 == 0))
    frame = (np.abs(x - 15.5) > 13) | (np.abs(y - 15.5) > 13) | (np.abs(x - 15.5) < 1) | (y == 12)
    glass = shade(palette.FIRE, glow) if lit else shade(palette.WATER, glow * 0.5)
    return mix(glass, shade(palette.WOOD, 0.12 + 0.1 * emboss(frame * 1.0)), frame)


def stained_glass() -> Array:
    """A sun over falling water."""
    shape = (64, 32)
    x, y = grid(shape)
    ids, edge = cells(shape, 34, 4, 8)
    tone, radius = 0.72 + 0.3 * pick(ids, 34), np.hypot(x - 15.5, y - 21)
    glass = mix(shade(palette.CRIMSON, tone), shade(palette.BRASS, tone), pick(ids, 35) > -0.1)
    glass = mix(glass, shade(palette.WATER, tone), (np.abs(x - 15.5) < (y - 18) / 4))
    glass = mix(glass, shade(palette.FIRE, 1.1 - radius / 22), radius < 8)
    lead = ((edge < 0.45) & (radius > 8)) | (np.abs(radius - 8) < 0.6) | (np.abs(x - 15.5) > 14)
    return mix(glass, shade(palette.IRON, 0.1 + 0 * x), lead)


def river() -> Array:
    """Ripples, with the sunset caught on their crests."""
    shape = textures.TILE
    swell = noise(shape, 71, 12, 9) + 0.4 * noise(shape, 72, 4, 4)
    crests = np.clip(1 - 5 * np.abs(swell), 0, 1) * np.clip(0.6 + noise(shape, 74, 14), 0, 1)
    water = shade(palette.WATER, 0.5 + 0.1 * swell + 0.42 * crests)
    sheen = np.clip(emboss(swell) * 2.2 - 0.2, 0, 0.6)
    return mix(water * (0.9, 1, 1.15), np.array([0.86, 0.6, 0.62]), sheen)


def foam() -> Array:
    shape = (32, 32)
    froth = noise(shape, 73, 3, 4)
    return cut_out(shade(palette.WATER, 0.9 + 0.2 * froth), froth > -0.05)


def fall() -> Array:
    shape = (64, 64)
    streaks = 0.25 * noise(shape, 36, 2, 18) + 0.15 * noise(shape, 37, 6, 12)
    x, _ = grid(shape)
    frayed = np.abs(x - 31.5) < 25 + 26 * streaks
    return cut_out(shade(palette.WATER, 0.82 + streaks + 0.1 * speckle(shape, 36)), frayed)


def spill() -> Array:
    """A thin sheet of water, to be added to what it runs over."""
    return fall()[..., :3] ** 3 * (0.35, 0.6, 0.9)


def cliff() -> Array:
    """Tall fractured columns crossed by ledges, on which moss lodges."""
    shape = (128, 128)
    x, y = grid(shape)
    bent = y + 4 * noise(shape, 61, 12), x + 3 * noise(shape, 62, 7)
    warp = tuple(axis.astype(int) % 128 for axis in bent)
    height = np.zeros(shape)
    for seed, columns, rows, depth in ((63, 5, 2, 1.0), (64, 8, 8, 0.55), (65, 14, 20, 0.22)):
        ids, edge = (field[warp] for field in cells(shape, seed, columns, rows, 0.7))
        height += depth * (1.5 * pick(ids, seed) + np.minimum(edge, 5) / 9)
    light = emboss(height)
    hollow = height - sum(np.roll(height, (i, i // 2), (0, 1)) for i in range(1, 7)) / 6
    tone = 0.5 + 0.05 * height + 0.3 * light + 0.42 * hollow + 0.06 * speckle(shape, 66)
    stain = 0.3 + 0.7 * noise(shape, 67, 8, 40)
    picture = mix(shade(palette.STONE, tone), shade(palette.SANDSTONE, tone), stain)
    damp = noise(shape, 68, 12) + 1.5 * hollow + 0.6 * speckle(shape, 69)
    return mix(picture, shade(palette.MOSS, tone - 0.08), 0.7 * (damp > 0.75))


def strata() -> Array:
    """Beds of sandstone, each broken into blocks and shading the bed below."""
    shape = (128, 128)
    x, y = grid(shape)
    bent = y + 3.5 * noise(shape, 75, 22) + noise(shape, 76, 4), x + 2.5 * noise(shape, 77, 7)
    warp = tuple(axis.astype(int) % 128 for axis in bent)
    beds = courses(shape, 75, (24, 9, 17, 30, 8, 12, 28), 40)
    ids, side, top, foot = (field[warp] for field in beds)
    flakes = pick(cells(shape, 78, 9, 16, 1.6)[0][warp], 78)
    tone = 0.62 + 0.24 * pick(ids, 75) + 0.1 * flakes + 0.16 * emboss(flakes)
    tone += 0.2 * (top < 2) - 0.36 * np.clip(1 - foot / 6, 0, 1) - 0.2 * (side < 1)
    tone += 0.04 * noise(shape, 79, 2, 16) + 0.05 * speckle(shape, 79)
    rock = mix(shade(palette.STONE, tone), shade(palette.SANDSTONE, tone), 0.7 + pick(ids, 76))
    moss = top < 7 * noise(shape, 80, 16) + 3 * noise(shape, 81, 2, 9)
    return mix(rock, shade(palette.MOSS, tone - 0.1), 0.85 * moss)


def mill_wheel() -> Array:
    shape = (96, 96)
    x, y = grid(shape)
    radius, angle = np.hypot(x - 47.5, y - 47.5), np.arctan2(y - 47.5, x - 47.5)
    rim = (radius > 38) | (np.abs(radius - 23) < 1.5)
    wood = rim | (radius < 8) | (np.abs(np.sin(angle * 4)) * radius < 8)
    segment = (angle + np.pi) // (np.pi / 8)
    grain = pick(np.where(rim, radius + segment * 50, segment // 2 + 900), 82)
    tone = 0.66 + 0.25 * emboss(wood * 1.0) + 0.22 * grain + 0.08 * speckle(shape, 82) - 0.1 * ~rim
    straps = (radius > 38) & (np.abs(np.sin(angle * 4)) < 0.14) | (radius > 45.5) | (radius < 6)
    picture = mix(shade(palette.OLD_WOOD, tone), shade(palette.IRON, tone - 0.2), straps)
    slime = (noise(shape, 82, 8) > 0.45) & (radius > 30)
    return cut_out(mix(picture, shade(palette.MOSS, tone), 0.7 * slime), wood & (radius < 47.5))


def cart_wheel() -> Array:
    x, y = grid((32, 32))
    radius, angle = np.hypot(x - 15.5, y - 15.5), np.arctan2(y - 15.5, x - 15.5)
    # Not 4.5: eight texels lie exactly there, and NumPy rounds them differently from run to run.
    metal = (radius < 4) | (radius > 11.5) | (np.abs(np.sin(angle * 3)) * radius < 4.45)
    return shade(palette.IRON, 0.05 + 0.42 * metal + 0.3 * emboss(metal * 1.0))


def cart_side() -> Array:
    """Level boards in a riveted frame."""
    x, y = grid((32, 64))
    straps = (y < 4) | (y > 28) | (np.abs(np.abs(x - 31.5) - 14) < 2)
    rivets = straps & (x % 7 == 3) & (y % 7 == 2)
    shine = 0.9 + 0.6 * emboss(straps * 1.0) + rivets
    iron = np.tile(textures.iron(), (1, 2, 1)) * shine[..., None]
    return mix(textures.planks().transpose(1, 0, 2)[:32], iron, straps)


def cart_lining() -> Array:
    """The rider's eye is a metre away, so it has four times the usual texels to a metre."""
    shape = (64, 128)
    x, y = grid(shape)
    tone = 0.56 + 0.22 * pick(y // 11, 61) + 0.1 * noise(shape, 62, 22, 1.2)
    tone += 0.14 * (y % 11 == 1) - 0.42 * (y % 11 == 0) + 0.06 * speckle(shape, 63)
    straps = np.abs(np.abs(x - 63.5) - 30) < 4
    frame = straps | (np.abs(x - 63.5) > 57) | (y < 5) | (y > 58)
    rivets = straps & (np.hypot(np.abs(x - 63.5) - 30, y % 11 - 5) < 1.7)
    shine = 0.5 + 0.25 * emboss(frame * 1.0 + rivets) + 0.35 * rivets + 0.12 * speckle(shape, 64)
    return mix(shade(palette.WOOD, tone), shade(palette.IRON, shine), frame)


def cart_rim() -> Array:
    """A riveted iron bar, rubbed bright along its edges."""
    shape = (16, 128)
    x, y = grid(shape)
    rivets = np.hypot(x % 16 - 7.5, (y - 7.5) * 0.8) < 2.6
    tone = 0.55 + 0.3 * (np.abs(y - 7.5) > 5.5) + 0.25 * rivets + 0.35 * emboss(rivets * 1.0)
    rust = noise(shape, 65, 7, 4) - 0.35
    iron = shade(palette.IRON, tone + 0.1 * speckle(shape, 66))
    return mix(iron, shade(palette.CLAY, tone), rust)


def carpet() -> Array:
    shape = (32, 40)
    x, y = grid(shape)
    across = np.abs(x - 19.5)
    gold = (np.abs(across - 16) < 1) | (np.abs(across * 1.4 + np.abs(y - 15.5) - 12) < 1)
    tone = 0.45 + 0.08 * speckle(shape, 88) - 0.15 * (across > 16)
    return mix(shade(palette.CRIMSON, tone), shade(palette.BRASS, tone), gold)


def festoon() -> Array:
    """A cord with a paper lamp and two pennants."""
    shape = (16, 32)
    x, y = grid(shape)
    lamp = np.hypot(x - 5, (y - 6) * 0.85)
    pennants = (x > 11) & (np.abs((x - 12) % 10 - 4.5) < (11 - y) * 0.36)
    cloth = mix(shade(palette.CRIMSON, 0.55 + 0 * x), shade(palette.BRASS, 0.45 + 0 * x), x > 21)
    picture = mix(cloth * (y > 0)[..., None], shade(palette.FIRE, 1.05 - lamp / 8), lamp < 3.6)
    return cut_out(picture, (y == 0) | (lamp < 3.6) | pennants | ((x == 5) & (y < 4)))


def far_pine() -> Array:
    """A whole tree, for two crossed cards."""
    shape = (128, 64)
    _, y = grid(shape)
    random = np.random.RandomState(83)
    mask = stroke(shape, (31.5, 2), (31.5, 40), 0.8) | stroke(shape, (31.5, 40), (31.5, 127), 2)
    tone = np.full(shape, 0.1)
    for row in range(100, 2, -8):
        for lean in (-1, 1, -0.7, 0.7, -0.3, 0.3):
            reach = lean * (2 + row * 0.26) * random.uniform(0.7, 1.1)
            tip = np.array([31.5 + reach, row + 6 + row * 0.07 + random.uniform(-2, 2)])
            root = np.array([31.5, row])
            bough = stroke(shape, root, tip, 0.9)
            bough |= stroke(shape, root, (root + 2.5 * tip) / 3.5, 1 + row / 45)
            bough |= np.roll(bough, 3, 0) & (noise(shape, row, 1, 6) > 0)
            tone[bough] = (0.52 - (y - row) / 42 + 0.12 * abs(lean))[bough]
            mask |= bough
    return cut_out(shade(palette.PINE, tone + 0.1 * speckle(shape, 83)), mask)


def flowers() -> Array:
    """Foxgloves."""
    shape = (32, 32)
    _, y = grid(shape)
    picture, mask = shade(palette.MOSS, 0.75 - y / 70), np.zeros(shape, bool)
    for index, (lean, top) in enumerate(((-10, 12), (-4, 2), (3, 6), (10, 10))):
        root, tip = np.array([16 + lean / 3, 31]), np.array([16 + lean, top])
        bells = stroke(shape, tip, (tip * 1.4 + root) / 2.4, 1.6) & (speckle(shape, index) > -0.3)
        petal = np.array([0.66, 0.66, 0.62] if index == 2 else [0.46, 0.34, 0.62])
        picture = mix(picture, petal * (0.9 + 0.4 * speckle(shape, 84))[..., None], bells)
        mask |= bells | stroke(shape, root, tip, 0.6)
        mask |= stroke(shape, root, (16 + lean * 1.4, 24), 1.2)
    return cut_out(picture, mask)


def toadstools() -> Array:
    shape = (32, 32)
    x, y = grid(shape)
    tone, mask = np.zeros(shape), np.zeros(shape, bool)
    for across, top, radius in ((19, 7, 7), (7, 16, 5), (26, 21, 4), (14, 24, 3)):
        stalk = stroke(shape, (across, top), (across * 0.8 + 3, 31), radius / 6)
        cap = (np.hypot(x - across, (y - top) * 1.3) < radius) & (y <= top)
        tone = np.where(cap, 0.75 + (top - y) / 20, np.where(stalk, 0.55 - (y - top) / 70, tone))
        mask |= stalk | cap
    return cut_out(shade(COLD_GLOW, tone + 0.2 * speckle(shape, 89) - 0.15), mask)


def steps() -> Array:
    """Treads and risers, for a ramp that is only ever seen from below."""
    _, y = grid(textures.TILE)
    light = np.interp(y % 16, (0, 2, 4, 15), (1.25, 1.15, 0.4, 0.8))
    return textures.flagstones() * light[..., None]


def verdigris() -> Array:
    """Old bronze, in folds."""
    folds = noise((32, 32), 87, 3, 24)
    tone = 0.5 + 0.16 * folds + 0.05 * speckle((32, 32), 87)
    return mix(shade(palette.WATER, tone), shade(palette.MOSS, tone), 0.5 - folds)


def crystal() -> Array:
    x, y = grid((32, 16))
    return shade(COLD_GLOW, 0.95 - y / 45 - x / 50)


def beam_of_light() -> Array:
    shape = (32, 32)
    x, y = grid(shape)
    light = np.sin((x + 0.5) / 32 * np.pi) * (1 - y / 34) * (0.8 + 0.4 * noise(shape, 85, 3, 60))
    return cut_out(light[..., None] * np.array([0.22, 0.24, 0.32]), light > 0.08)


def pumpkin() -> Array:
    x, _ = grid((16, 16))
    return shade(palette.CLAY, 0.5 + 0.35 * np.abs(np.sin(x * np.pi / 8))) * (1.05, 1, 0.55)


def in_the_wind(picture: Array) -> Array:
    """A flip-book of cloth that hangs from its top edge, as ripples run down it."""
    height, width = picture.shape[:2]
    x, y = grid((height, width + 8))
    padded = np.pad(picture, ((0, 0), (4, 4), (0, 0)))
    frames = []
    for frame in range(WIND_FRAMES):
        phase = y / height * 7 + x / 14 - frame / WIND_FRAMES * 2 * np.pi
        sway = np.round(3.6 * np.sin(phase) * y / height).astype(int)
        cloth = padded[y, np.clip(x + sway, 0, width + 7)]
        cloth[..., :3] *= (1 + 0.3 * np.cos(phase) * np.sqrt(y / height))[..., None]
        frames.append(cloth)
    return np.hstack(frames)


def wheel() -> Array:
    shape = (32, 32)
    x, y = grid(shape)
    radius, angle = np.hypot(x - 15.5, y - 15.5), np.arctan2(y - 15.5, x - 15.5)
    wood = (radius < 3.5) | (radius > 12.5) | (np.abs(np.sin(angle * 4)) * radius < 4)
    picture = shade(palette.WOOD, 0.55 + 0.2 * emboss(wood * 1.0) - 0.35 * (radius > 14.7))
    return cut_out(picture, wood & (radius < 15.8))


def log_end() -> Array:
    x, y = grid((16, 16))
    radius = np.hypot(x - 7.5, y - 7.5)
    return shade(palette.WOOD, 0.85 + 0.1 * np.sin(radius * 2.6) - 0.5 * (radius > 6))


def sheet() -> Array:
    shape = (32, 32)
    _, y = grid(shape)
    folds = noise(shape, 70, 3, 30)
    return cut_out(shade(palette.BONE, 0.8 + 0.16 * folds), y < 28 + 3 * folds)


def rope() -> Array:
    x, y = grid((16, 16))
    return shade(palette.STRAW, 0.35 + 0.1 * ((x + y) % 4))


def awning() -> Array:
    shape = (32, 32)
    x, y = grid(shape)
    tone = 0.6 + 0.1 * noise(shape, 38, 3, 14) + 0.06 * speckle(shape, 38)
    cloth = mix(shade(palette.CRIMSON, tone), shade(palette.BONE, tone), x % 16 < 8)
    return cut_out(cloth, y < 27 + 5 * np.sin((x % 8 + 0.5) / 8 * np.pi))


def _bell_emblem(shape: tuple[int, int], top: int) -> Array:
    x, y = grid(shape)
    flare = np.interp(y - top, (-3, 0, 3, 10, 14, 15, 17, 18), (0, 1, 4.5, 6, 9, 1.6, 1.6, 0))
    return np.abs(x - 15.5) < flare


def banner() -> Array:
    """The manor's bell on a swallow-tailed, frayed cloth."""
    shape = (64, 32)
    x, y = grid(shape)
    tone = 0.55 + 0.14 * noise(shape, 39, 4, 40) + 0.05 * speckle(shape, 39)
    gold = _bell_emblem(shape, 17) | (np.abs(np.abs(x - 15.5) - 13) < 1) | (y == 6)
    cloth = mix(shade(palette.CRIMSON, tone), shade(palette.BRASS, tone + 0.15), gold)
    return cut_out(cloth, y < 50 + np.abs(x - 15.5) * 0.8 + 3 * noise(shape, 40, 1.5, 9))


def inn_sign() -> Array:
    """A foaming tankard."""
    shape = (32, 32)
    x, y = grid(shape)
    mug = ((np.abs(x - 13) < 6) & (np.abs(y - 18) < 8)) | (np.abs(np.hypot(x - 20, y - 18) - 4) < 1)
    border = np.maximum(np.abs(x - 15.5), np.abs(y - 15.5)) > 14
    board = textures.planks(palette.PINE)[:32, :32]
    board = mix(board, shade(palette.BRASS, 0.95 - x / 60 - 0.2 * (y % 6 == 2)), mug | border)
    return mix(board, shade(palette.BONE, 1.3 - y / 20), stroke(shape, (9, 9), (17, 9), 2.6))


def headstone() -> Array:
    shape = (32, 32)
    x, y = grid(shape)
    cut = stroke(shape, (16, 4), (16, 14), 1) | stroke(shape, (11, 8), (21, 8), 1)
    cut |= np.isin(y, (18, 21, 24)) & (np.abs(x - 16) < 10) & (speckle(shape, 41) > -0.2)
    tone = 0.62 + 0.08 * noise(shape, 41, 4) - 0.25 * cut - 0.12 * emboss(cut * 1.0)
    moss = noise(shape, 42, 4) + y / 18 > 1.3
    return mix(shade(palette.STONE, tone), shade(palette.MOSS, tone - 0.15), moss)


def railings() -> Array:
    shape = (32, 32)
    x, y = grid(shape)
    bars = (x % 8 < 2) | (y % 16 < 2)
    return cut_out(shade(palette.IRON, 0.3 + 0.25 * emboss(bars * 1.0)), bars)


def ivy() -> Array:
    shape = (64, 64)
    x, y = grid(shape)
    ids, edge = cells(shape, 43, 14, 14)
    reach = y / 64 - (np.abs(x - 31.5) / 30) ** 2 + 0.35 * noise(shape, 43, 6, 14)
    leaves = (reach + 0.6 * pick(ids, 44) > 0.25) & (np.abs(x - 31.5) < 30) & (y > 1)
    tone = 0.3 + 0.3 * pick(ids, 43) + 0.12 * np.minimum(edge, 2) + 0.15 * emboss(edge)
    return cut_out(shade(palette.MOSS, tone), leaves)


def bush() -> Array:
    shape = (32, 32)
    x, y = grid(shape)
    ids, edge = cells(shape, 45, 9, 9)
    tone = 0.66 - y / 80 + 0.3 * pick(ids, 45) + 0.2 * emboss(edge)
    outline = np.hypot(x - 15.5, (y - 22) * 0.75) + 7 * pick(ids, 46) < 13
    return cut_out(shade(palette.PINE, tone), outline)


def plain(ramp: palette.Ramp, tone: float) -> Array:
    return shade(ramp, tone + 0.12 * noise((16, 16), 47, 3))


def smoke() -> Array:
    shape = (64, 32)
    x, y = grid(shape)
    middle = 15.5 + 4 * np.sin(y / 64 * math.tau)
    body = np.clip(1 - np.abs(x - middle) / 11, 0, 1) * (0.8 + 0.5 * noise(shape, 81, 6, 9))
    return cut_out(body[..., None] * np.array([0.3, 0.29, 0.33]), body > 0.08)


def fireflies() -> Array:
    """Each fly goes round a small loop, and is lit for half of it."""
    x, y = grid((64, 64))
    flies = np.random.RandomState(82).uniform((8, 10, 0), (56, 54, math.tau), (9, 3))
    frames = []
    for frame in range(FIREFLY_FRAMES):
        light = np.zeros(x.shape)
        for across, down, phase in flies:
            turn = frame / FIREFLY_FRAMES * math.tau + phase
            place = across + 5 * math.cos(turn + down), down + 3 * math.sin(turn + across)
            spark = np.exp(-((x - round(place[0])) ** 2 + (y - round(place[1])) ** 2) * 1.7)
            light += spark * min(1, max(0, 0.4 + 1.2 * math.sin(turn)))
        frames.append(cut_out(light[..., None] * np.array([0.85, 1, 0.35]), light > 0.06))
    return np.hstack(frames)


def crow() -> Array:
    """A flip-book of one wingbeat."""
    shape, frames = (16, 16), []
    for wrist, tip in ((4, 1), (6, 6), (9, 13), (7, 9)):
        mask = stroke(shape, (7.5, 8), (7.5, 10), 1.4)
        for side in (-1, 1):
            mask |= stroke(shape, (7.5, 8), (7.5 + 3.5 * side, wrist), 1.2)
            mask |= stroke(shape, (7.5 + 3.5 * side, wrist), (7.5 + 7 * side, tip), 0.8)
        frames.append(cut_out(shade(palette.IRON, np.zeros(shape)), mask))
    return np.hstack(frames)


def dry_mud() -> Array:
    """Plates that curl at their edges."""
    shape = (64, 64)
    ids, edge = cells(shape, 91, 7, 7)
    tone = 0.72 + 0.12 * pick(ids, 91) + 0.14 * emboss(np.minimum(edge, 1.5)) - 0.45 * (edge < 0.5)
    return shade(palette.EARTH, tone + 0.06 * speckle(shape, 91))


def dust() -> Array:
    """A puddle's bed, which thins out over the cobbles."""
    shape = (128, 128)
    x, y = grid(shape)
    out = np.hypot(x - 63.5, y - 63.5) / 46 + 0.25 * noise(shape, 92, 22) + 0.3 * speckle(shape, 92)
    return cut_out(np.tile(dry_mud(), (2, 2, 1)), out < 0.95)


def homespun() -> Array:
    """The elf's texture, in a villager's colours."""
    picture = elf.paint()
    tone = picture.mean(-1)
    for ramp, gain, regions in (
        (palette.STRAW, 0.9, (atlas.HAIR,)),
        (palette.BONE, 2.6, (atlas.SLEEVE, atlas.TORSO)),
        (palette.SLATE, 3, (atlas.SKIRT, atlas.CLOAK, atlas.MANTLE, atlas.LEG)),
    ):
        for left, top, width, height in regions:
            part = np.s_[top : top + height, left : left + width]
            picture[part] = shade(ramp, tone[part] * gain)
    return picture


def notices() -> Array:
    """Three bills, and the days chalked up beneath them."""
    shape = (48, 64)
    x, y = grid(shape)
    paper, writing = np.zeros(shape, bool), np.zeros(shape, bool)
    for left, top, width, height in ((3, 3, 18, 26), (25, 1, 16, 20), (44, 6, 17, 23)):
        across, down = np.abs(x - left - width / 2), y - top - (x - left) * (top - 3) / 30
        paper |= (across < width / 2) & (down > 0) & (down < height)
        writing |= (across < width / 2 - 2) & (down > 3) & (down < height - 2) & (down % 4 < 1.4)
    chalk = (y > 33) & (y < 45) & np.isin(x, (8, 12, 16, 20, 32, 36, 40, 44))
    chalk |= stroke(shape, (5, 43), (24, 35), 0.7)
    tone = 0.9 + 0.1 * noise(shape, 93, 5) - 0.7 * (writing & (speckle(shape, 93) > -0.25))
    return cut_out(shade(palette.BONE, tone), paper | chalk)
