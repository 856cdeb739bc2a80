"""Materials that only the village uses."""

import numpy as np

from kit import palette, textures
from kit.materials import Material
from kit.paint import Array, cells, cut_out, emboss, grid, mix, noise, pick, shade, speckle, stroke


def _turf_edge() -> Array:
    shape = (16, 64)
    _, y = grid(shape)
    mask = y > 8 + 4 * noise(shape, 31, 6, 30) + 4 * noise(shape, 32, 1.3, 5)
    return cut_out(textures.grass()[:16], mask | (y > 13))


def _window(lit: bool) -> Array:
    """Diamond panes in a mullioned frame."""
    shape = (32, 32)
    x, y = grid(shape)
    panes = (x + y) // 7 * 16 + (x - y + 35) // 7
    glow = 0.92 - np.hypot(x - 15.5, y - 21) / 48 + 0.16 * pick(panes, 33)
    glow -= 0.3 * (((x + y) % 7 == 0) | ((x - y) % 7 == 0))
    frame = (np.abs(x - 15.5) > 13) | (np.abs(y - 15.5) > 13) | (np.abs(x - 15.5) < 1) | (y == 12)
    glass = shade(palette.FIRE, glow) if lit else shade(palette.WATER, glow * 0.5)
    return mix(glass, shade(palette.WOOD, 0.12 + 0.1 * emboss(frame * 1.0)), frame)


def _stained_glass() -> Array:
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


def _river() -> Array:
    """Peaty water, streaked with foam."""
    shape = textures.TILE
    foam = noise(shape, 71, 2, 7) + 0.7 * noise(shape, 72, 8, 16) > 0.85
    water = mix(textures.water(), shade(palette.PINE, np.full(shape, 0.4)), 0.35)
    return mix(water, shade(palette.WATER, np.full(shape, 0.95)), 0.7 * foam)


def _foam() -> Array:
    shape = (32, 32)
    froth = noise(shape, 73, 3, 4)
    return cut_out(shade(palette.WATER, 0.9 + 0.2 * froth), froth > -0.05)


def _fall() -> Array:
    shape = (64, 64)
    streaks = 0.25 * noise(shape, 36, 2, 18) + 0.15 * noise(shape, 37, 6, 12)
    x, _ = grid(shape)
    frayed = np.abs(x - 31.5) < 25 + 26 * streaks
    return cut_out(shade(palette.WATER, 0.82 + streaks + 0.1 * speckle(shape, 36)), frayed)


def _cliff() -> Array:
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


def _wheel() -> Array:
    shape = (32, 32)
    x, y = grid(shape)
    radius, angle = np.hypot(x - 15.5, y - 15.5), np.arctan2(y - 15.5, x - 15.5)
    wood = (radius < 3.5) | (radius > 12.5) | (np.abs(np.sin(angle * 4)) * radius < 4)
    picture = shade(palette.WOOD, 0.55 + 0.2 * emboss(wood * 1.0) - 0.35 * (radius > 14.7))
    return cut_out(picture, wood & (radius < 15.8))


def _log_end() -> Array:
    x, y = grid((16, 16))
    radius = np.hypot(x - 7.5, y - 7.5)
    return shade(palette.WOOD, 0.85 + 0.1 * np.sin(radius * 2.6) - 0.5 * (radius > 6))


def _sheet() -> Array:
    shape = (32, 32)
    _, y = grid(shape)
    folds = noise(shape, 70, 3, 30)
    return cut_out(shade(palette.BONE, 0.8 + 0.16 * folds), y < 28 + 3 * folds)


def _rope() -> Array:
    x, y = grid((16, 16))
    return shade(palette.STRAW, 0.35 + 0.1 * ((x + y) % 4))


def _awning() -> Array:
    shape = (32, 32)
    x, y = grid(shape)
    tone = 0.6 + 0.1 * noise(shape, 38, 3, 14) + 0.06 * speckle(shape, 38)
    cloth = mix(shade(palette.CRIMSON, tone), shade(palette.BONE, tone), x % 16 < 8)
    return cut_out(cloth, y < 27 + 5 * np.sin((x % 8 + 0.5) / 8 * np.pi))


def _bell_emblem(shape: tuple[int, int], top: int) -> Array:
    x, y = grid(shape)
    flare = np.interp(y - top, (-3, 0, 3, 10, 14, 15, 17, 18), (0, 1, 4.5, 6, 9, 1.6, 1.6, 0))
    return np.abs(x - 15.5) < flare


def _banner() -> Array:
    """The manor's bell on a swallow-tailed, frayed cloth."""
    shape = (64, 32)
    x, y = grid(shape)
    tone = 0.55 + 0.14 * noise(shape, 39, 4, 40) + 0.05 * speckle(shape, 39)
    gold = _bell_emblem(shape, 17) | (np.abs(np.abs(x - 15.5) - 13) < 1) | (y == 6)
    cloth = mix(shade(palette.CRIMSON, tone), shade(palette.BRASS, tone + 0.15), gold)
    return cut_out(cloth, y < 50 + np.abs(x - 15.5) * 0.8 + 3 * noise(shape, 40, 1.5, 9))


def _inn_sign() -> Array:
    """A foaming tankard."""
    shape = (32, 32)
    x, y = grid(shape)
    mug = ((np.abs(x - 13) < 6) & (np.abs(y - 18) < 8)) | (np.abs(np.hypot(x - 20, y - 18) - 4) < 1)
    border = np.maximum(np.abs(x - 15.5), np.abs(y - 15.5)) > 14
    board = textures.planks(palette.PINE)[:32, :32]
    board = mix(board, shade(palette.BRASS, 0.95 - x / 60 - 0.2 * (y % 6 == 2)), mug | border)
    return mix(board, shade(palette.BONE, 1.3 - y / 20), stroke(shape, (9, 9), (17, 9), 2.6))


def _headstone() -> Array:
    shape = (32, 32)
    x, y = grid(shape)
    cut = stroke(shape, (16, 4), (16, 14), 1) | stroke(shape, (11, 8), (21, 8), 1)
    cut |= np.isin(y, (18, 21, 24)) & (np.abs(x - 16) < 10) & (speckle(shape, 41) > -0.2)
    tone = 0.62 + 0.08 * noise(shape, 41, 4) - 0.25 * cut - 0.12 * emboss(cut * 1.0)
    moss = noise(shape, 42, 4) + y / 18 > 1.3
    return mix(shade(palette.STONE, tone), shade(palette.MOSS, tone - 0.15), moss)


def _railings() -> Array:
    shape = (32, 32)
    x, y = grid(shape)
    bars = (x % 8 < 2) | (y % 16 < 2)
    return cut_out(shade(palette.IRON, 0.3 + 0.25 * emboss(bars * 1.0)), bars)


def _ivy() -> Array:
    shape = (64, 64)
    x, y = grid(shape)
    ids, edge = cells(shape, 43, 14, 14)
    reach = y / 64 - (np.abs(x - 31.5) / 30) ** 2 + 0.35 * noise(shape, 43, 6, 14)
    leaves = (reach + 0.6 * pick(ids, 44) > 0.25) & (np.abs(x - 31.5) < 30) & (y > 1)
    tone = 0.3 + 0.3 * pick(ids, 43) + 0.12 * np.minimum(edge, 2) + 0.15 * emboss(edge)
    return cut_out(shade(palette.MOSS, tone), leaves)


def _bush() -> Array:
    shape = (32, 32)
    x, y = grid(shape)
    ids, edge = cells(shape, 45, 9, 9)
    tone = 0.66 - y / 80 + 0.3 * pick(ids, 45) + 0.2 * emboss(edge)
    outline = np.hypot(x - 15.5, (y - 22) * 0.75) + 7 * pick(ids, 46) < 13
    return cut_out(shade(palette.PINE, tone), outline)


def _plain(ramp: palette.Ramp, tone: float) -> Array:
    return shade(ramp, tone + 0.12 * noise((16, 16), 47, 3))


TURF_EDGE = Material("turf_edge", _turf_edge, {"decal": True})
CLIFF = Material("cliff", _cliff, {"surface": "stone"}, density=20)
SANDSTONE = Material("sandstone", lambda: textures.ashlar(palette.SANDSTONE, 19))
WHEEL = Material("wheel", _wheel, two_sided=True)
LOG_END = Material("log_end", _log_end)
SHEET = Material("sheet", _sheet, two_sided=True)
RIVER_BED = Material("river_bed", lambda: textures.cobbles(palette.SLATE), {"surface": "water"})
RIVER = Material("river", _river, {"scroll": [0, 0.45], "surface": "water"})
FALL = Material("fall", _fall, {"scroll": [0, -1.1]}, two_sided=True)
FOAM = Material("foam", _foam, {"scroll": [0, -0.6]}, density=20)
WINDOW = Material("window", lambda: _window(True), {"unlit": True, "decal": True})
DARK_WINDOW = Material("dark_window", lambda: _window(False), {"decal": True})
STAINED_GLASS = Material("stained_glass", _stained_glass, {"unlit": True, "decal": True})
OCHRE_PLASTER = Material("ochre_plaster", lambda: textures.plaster(palette.SANDSTONE, 17) * 1.15)
SHAKES = Material("shakes", lambda: textures.shingles(palette.OLD_WOOD, 18, 0.5))
ROPE = Material("rope", _rope)
AWNING = Material("awning", _awning, two_sided=True)
BANNER = Material("banner", _banner, two_sided=True)
INN_SIGN = Material("inn_sign", _inn_sign, two_sided=True)
HEADSTONE = Material("headstone", _headstone)
RAILINGS = Material("railings", _railings, two_sided=True)
IVY = Material("ivy", _ivy, {"decal": True})
BUSH = Material("bush", _bush, two_sided=True)
STEEL = Material("steel", lambda: _plain(palette.IRON, 0.75))
BRONZE = Material("bronze", lambda: _plain(palette.BRASS, 0.6), two_sided=True)
LINEN = Material("linen", lambda: _plain(palette.BONE, 0.65))
RED_CLOTH = Material("red_cloth", lambda: _plain(palette.CRIMSON, 0.55))
POTTERY = Material("pottery", lambda: _plain(palette.CLAY, 0.65))
DECK_BOARD = Material("deck_board", lambda: textures.timber(palette.OLD_WOOD) * 1.4)
