"""The title font: blackletter written with a broad nib, then bevelled and gilded."""

import numpy as np
from numpy.typing import NDArray

from font.bmfont import Font, Glyph, Pixels, space
from font.title_art import PARTS, STROKES

Field = NDArray[np.float64]

LINE_HEIGHT, BASE, MARGIN, WIDTH = 42, 31, 4, 40
FINE = 4  # samples along each side of a pixel
NIB = np.array([1.5, 1.3])  # from its middle to its upper corner, in pixels
HAIRLINE = 0.55  # half the width of the thinnest stroke
OUTLINE = (16, 8, 16)
GILDING = [(48, 24, 24), (104, 48, 28), (168, 104, 40), (216, 168, 80), (240, 216, 144),
           (255, 255, 224)]
SHADES = 14
KERNING = {
    **{"l" + second: -2 for second in "acdegimnopqrsuvwxyz"},
    "ll": -1, "me": -1, "er": -1, "re": -2, "ro": -1, "ra": -1,
}


def curve_through(points: Field) -> Field:
    """A Catmull-Rom spline, as short straight pieces."""
    p = np.vstack([2 * points[0] - points[1], points, 2 * points[-1] - points[-2]])
    t = np.linspace(0, 1, 8)[:, None]
    return np.vstack([
        b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
        for a, b, c, d in zip(p, p[1:], p[2:], p[3:])
    ])


def touched_by(stroke: str) -> Field:
    """Points that cover all that the nib passes over."""
    points = np.array([word.split(",") for word in stroke.lstrip("~'").split()], float)
    if stroke.startswith("~"):
        points = curve_through(points)
    path = np.vstack([
        np.linspace(a, b, 2 + int(2 * FINE * np.hypot(*(b - a))))
        for a, b in zip(points, points[1:])
    ])
    if stroke.startswith("'"):
        return path + (0.5, 0)
    return (path[:, None] + np.linspace(-NIB, NIB, 8 * FINE)).reshape(-1, 2)


def write_letter(strokes: str) -> Field:
    """How much of each pixel is inked."""
    for name, part in PARTS.items():
        strokes = strokes.replace(name, part)
    points = np.vstack([touched_by(stroke.strip()) for stroke in strokes.split(";")])
    fine = np.zeros((LINE_HEIGHT * FINE, WIDTH * FINE))
    for angle in np.linspace(0, 2 * np.pi, 12, endpoint=False):
        for reach in (0.5 * HAIRLINE, 0.85 * HAIRLINE):
            x, y = (points + reach * np.array([np.cos(angle), np.sin(angle)])).T
            fine[((BASE - y) * FINE).astype(int), ((x + MARGIN) * FINE).astype(int)] = 1
    return fine.reshape(LINE_HEIGHT, FINE, WIDTH, FINE).mean(axis=(1, 3))


def moved(field: Field, right: int, down: int) -> Field:
    return np.roll(field, (down, right), axis=(0, 1))


def gild(coverage: Field) -> Pixels:
    """Pale at the top and tarnished at the foot, lit from the upper left, with a dark edge."""
    height = BASE - np.arange(LINE_HEIGHT)[:, None]
    tone = np.interp(height, [-6, 1, 7, 10, 16, 28], [0.42, 0.46, 0.58, 0.72, 0.8, 0.86])
    tone = tone + 0.2 * (moved(coverage, -1, 0) - moved(coverage, 1, 0))
    tone = tone + 0.17 * (moved(coverage, 0, -1) - moved(coverage, 0, 1))
    tone = np.round(np.clip(tone * np.minimum(1, 0.25 + coverage), 0, 1) * SHADES) / SHADES

    ink = np.where(coverage > 0.25, 1.0, 0.0)
    edge = sum(moved(ink, *step) for step in [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, 2)])
    pixels = np.zeros((LINE_HEIGHT, WIDTH, 4), np.uint8)
    pixels[edge + ink > 0] = (*OUTLINE, 255)
    for channel, ramp in enumerate(zip(*GILDING)):
        pixels[ink > 0, channel] = np.interp(tone[ink > 0], np.linspace(0, 1, len(ramp)), ramp)
    return pixels


def make_glyph(strokes: str) -> Glyph:
    coverage = write_letter(strokes)
    pixels = gild(coverage)
    rows, columns = (np.flatnonzero(pixels[..., 3].any(axis=axis)) for axis in (1, 0))
    advance = np.flatnonzero((coverage > 0.5).any(axis=0))[-1] - MARGIN + 3
    trimmed = pixels[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    return Glyph(trimmed, int(columns[0]) - MARGIN + 1, int(rows[0]), int(advance))


def make_font() -> Font:
    glyphs = {character: make_glyph(strokes) for character, strokes in STROKES.items()}
    return Font(LINE_HEIGHT, BASE, {" ": space(9), **glyphs}, KERNING)
