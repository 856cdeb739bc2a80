"""The manor's textures. They are only ever seen in plates, so they may be finer than the kit's."""

import numpy as np

from kit import palette
from kit.paint import Array, cells, cut_out, grid, mix, noise, pick, shade, speckle, stroke
from kit.palette import Ramp

MAHOGANY: Ramp = ("#241812", "#523828", "#7c583c", "#a07c54", "#c4a070")
VERDIGRIS: Ramp = ("#101c1a", "#26443a", "#42685a", "#6c9078", "#a8bc98")
NIGHT: Ramp = ("#04070e", "#14284c", "#3c68a4", "#84b0dc", "#dcecfc")
# A red with less blue than green in it, since crimson turns magenta in moonlight.
MADDER: Ramp = ("#1a0c08", "#48180e", "#7c2818", "#a8482a", "#d08050")
FINE = (128, 128)


def mottled(ramp: Ramp, tone: float) -> Array:
    shape = (32, 32)
    return shade(ramp, tone + 0.06 * (noise(shape, 101, 7) + speckle(shape, 101)))


def _ornament(shape: tuple[int, int], seed: int, size: float) -> Array:
    """Blotches mirrored both ways, which read as woven foliage."""
    field = noise(shape, seed, size)
    field = field + field[:, ::-1]
    return (field + field[::-1]) / 2


def damask(ramp: Ramp) -> Array:
    """Wall cloth: a sprig in each cell of an ogee net, with damp running down it."""
    x, y = grid(FINE)
    net = np.cos(x * np.pi / 16) + np.cos(y * np.pi / 32)
    sprigs = np.tile(_ornament((64, 32), 102, 4), (2, 4)) + np.abs(net) * 0.6 > 0.62
    tone = 0.42 + 0.17 * (sprigs | (np.abs(net) < 0.12)) + 0.05 * noise(FINE, 103, 9, 70)
    return mix(shade(ramp, tone), shade(palette.OLD_WOOD, tone), 0.22)


def marble(ramp: Ramp = palette.STONE, tone: float = 0.8) -> Array:
    veins = np.exp(-np.abs(noise(FINE, 104, 30) + 0.25 * noise(FINE, 105, 7)) * 14)
    return shade(ramp, tone + 0.05 * noise(FINE, 106, 18) + 0.2 * veins * np.sign(0.5 - tone))


def chequer() -> Array:
    x, y = grid(FINE)
    u, v = (x + y) % 64, (x - y) % 64
    tiles = mix(marble(palette.STONE, 0.8), marble(palette.SLATE, 0.24), (u // 32 + v // 32) % 2)
    worn = 0.92 + 0.2 * pick((x + y) % 128 // 32 * 4 + (x - y) % 128 // 32, 107)
    return tiles * (worn - 0.3 * ((u % 32 == 0) | (v % 32 == 0)))[..., None]


def parquet() -> Array:
    """Chevrons."""
    x, y = grid(FINE)
    slant = (y + np.abs(x % 64 - 32)) % 128
    tone = (
        0.58 + 0.26 * pick(slant // 8 * 4 + x // 32, 108) + 0.06 * noise(FINE, 108, 12, 2)[slant, x]
    )
    return shade(palette.EARTH, tone - 0.25 * ((slant % 8 == 0) | (x % 32 == 0)))


def _woven(edge: Array, field: Ramp, border: Ramp, medallion: Array) -> Array:
    """`edge` is each texel's distance from the hem."""
    figure = np.tile(_ornament((32, 32), 109, 3.5), (4, 3))
    tone = 0.46 + 0.05 * noise(edge.shape, 110, 20) + 0.06 * speckle(edge.shape, 110)
    dark = (edge < 14) | ((medallion < 1) & (medallion > 0.4))
    cloth = mix(shade(field, tone - 0.16 * (figure < -0.3)), shade(border, tone - 0.16), dark)
    gold = np.isin(edge, (2, 3, 13, 16)) | (np.abs(medallion - 1) < 0.05) | (medallion < 0.15)
    gold |= figure > np.where(dark, 0.35, 0.7)
    cloth = mix(cloth, shade(palette.STRAW, tone + 0.2), gold * 0.7)
    return mix(cloth, shade(palette.OLD_WOOD, tone), 0.2 + 0.12 * noise(edge.shape, 111, 14))


def rug(field: Ramp, border: Ramp) -> Array:
    x, y = grid((128, 96))
    edge = np.minimum(np.minimum(x, 95 - x), np.minimum(y, 127 - y))
    u, v = (x - 47.5) / 22, (y - 63.5) / 32
    return _woven(edge, field, border, np.hypot(u, v) * (1 + 0.1 * np.cos(8 * np.arctan2(u, v))))


def runner() -> Array:
    """Repeats along its height."""
    x, _ = grid((128, 96))
    return _woven(np.minimum(x, 95 - x), MADDER, MADDER, x * 0 + 9)


def landscape() -> Array:
    """The mere, under a moon."""
    shape = (48, 72)
    x, y = grid(shape)
    mirrored = 30 - np.abs(y - 30)
    moon = np.hypot(x - 48, mirrored - 12)
    sky = 0.75 - moon / 90 + 0.12 * noise(shape, 111, 20, 3) + 0.4 * (moon < 3.5) - 0.15 * (y > 30)
    hills = mirrored > 22 + 7 * noise(shape, 112, 14, 900) - 14 * np.exp(-(((x - 18) / 3) ** 2))
    return mix(shade(palette.WATER, sky), shade(palette.PINE, 0.15 + 0 * x), hills)


def spine() -> Array:
    """Pale, to be tinted, with raised bands and a label."""
    x, y = grid((32, 8))
    tone = 0.62 + 0.38 * np.isin(y, (2, 3, 13, 27, 28)) - 0.35 * ((y > 5) & (y < 11))
    return shade(palette.BONE, tone - 0.3 * (x % 7 == 0))


def page() -> Array:
    x, y = grid((24, 16))
    ink = (y % 3 == 1) & (np.abs(x - 7.5) < 6) & (y > 2) & (speckle((24, 16), 113) > -0.3)
    return shade(palette.BONE, 0.9 - 0.45 * ink)


def dial() -> Array:
    shape = (32, 32)
    x, y = grid(shape)
    radius, hour = np.hypot(x - 15.5, y - 15.5), np.arctan2(x - 15.5, y - 15.5) * 6 / np.pi
    marks = (np.abs(radius - 11) < 1.6) & (np.abs(hour - np.round(hour)) < 0.2)
    marks |= stroke(shape, (15.5, 15.5), (15.5, 6), 0.8) | stroke(shape, (15.5, 15.5), (22, 16), 1)
    return mix(
        shade(palette.BONE, 0.95 - 0.9 * marks), shade(palette.BRASS, 0.4 + 0 * x), radius - 14
    )


def globe() -> Array:
    land = noise((64, 64), 114, 12)
    return mix(shade(VERDIGRIS, 0.6 + 0 * land), shade(palette.STRAW, 0.8 - 0.3 * land), land * 9)


def leading() -> Array:
    """One diamond of a window's lead."""
    x, y = grid((48, 32))
    lead = np.abs(np.abs(x - 15.5) / 16 + np.abs(y - 23.5) / 24 - 1) < 0.15
    return cut_out(shade(palette.IRON, 0.1 + 0 * x), lead)


def night() -> Array:
    """Moonlit cloud behind bare boughs."""
    boughs = cells(FINE, 115, 3, 2, 0.6)[1] + 1.2 * noise(FINE, 116, 8) < 0.9
    tone = 0.6 + 0.16 * noise(FINE, 117, 50, 18) + 0.14 * pick(cells(FINE, 118, 14, 10)[0], 118)
    return shade(NIGHT, tone - 0.34 * boughs)


def stained_glass() -> Array:
    ids, edge = cells((64, 64), 119, 6, 5)
    hue = pick(ids, 119)
    glass = shade(NIGHT, 0.62 + 0.4 * pick(ids, 120))
    glass = mix(glass, shade(palette.CRIMSON, 0.72 + 0 * hue), hue > 0.38)
    glass = mix(glass, shade(palette.BRASS, 0.75 + 0 * hue), hue < -0.4) * (edge > 0.4)[..., None]
    return np.hstack([glass, glass[:, ::-1]])


def embers() -> Array:
    ids, edge = cells((32, 32), 121, 6, 6)
    return shade(palette.FIRE, 0.55 + 0.5 * pick(ids, 121) - 0.28 * edge)
