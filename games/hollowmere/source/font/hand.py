"""The text font, with accented letters put together from its drawings."""

import unicodedata

import numpy as np

from font.bmfont import Font, Glyph, Pixels, space
from font.hand_art import STRIPS

LINE_HEIGHT, BASE = 14, 11
HEADROOM = 2  # rows above the line, for the accents of capitals
KERNING = {
    "rn": 1, "rm": 1,
    **{first + second: -1 for first in "aikmnu" for second in "fijt"},
    **{first + second: -1 for first in "FPTVY" for second in "aceou.,"},
}


def read_strips() -> dict[str, Pixels]:
    drawings = {}
    for characters, top, art in STRIPS:
        columns = zip(*(row.split() for row in art.strip().splitlines()), strict=True)
        for character, rows in zip(characters, columns, strict=True):
            ink = np.array([[255 * (pixel == "#") for pixel in row] for row in rows], np.uint8)
            above = HEADROOM + top
            drawings[character] = np.pad(ink, ((above, LINE_HEIGHT - top - len(rows)), (0, 0)))
    return drawings


def glyph_of(ink: Pixels, left: int, advance: int) -> Glyph:
    rows = np.flatnonzero(ink.any(axis=1))
    white = np.repeat(ink[rows[0] : rows[-1] + 1, :, None], 4, axis=2)
    return Glyph(white, left, int(rows[0]) - HEADROOM, advance)


def accented(letter: str, mark: str, drawings: dict[str, Pixels]) -> Glyph:
    ink, accent = np.pad(drawings[letter], ((0, 0), (1, 1))), drawings[mark]
    if letter.isupper() and mark != "\N{COMBINING CEDILLA}":
        accent = np.roll(accent, -2, axis=0)
    left = (ink.shape[1] - accent.shape[1]) // 2
    ink[:, left : left + accent.shape[1]] |= accent
    return glyph_of(ink, -1, drawings[letter].shape[1] + 1)


def make_font() -> Font:
    drawings = read_strips()
    glyphs = {" ": space(4)}
    for character, ink in drawings.items():
        if not unicodedata.combining(character):
            glyphs[character] = glyph_of(ink, 0, ink.shape[1] + 1)
    for character in map(chr, range(0xC0, 0x100)):
        parts = unicodedata.normalize("NFD", character).replace("i", "ı")
        if len(parts) == 2:
            glyphs[character] = accented(parts[0], parts[1], drawings)
    return Font(LINE_HEIGHT, BASE, glyphs, KERNING)
