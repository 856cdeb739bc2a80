"""Writes a font as a BMFont text file and one PNG."""

import struct
import zlib
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]  # rows of red, green, blue and alpha
PAGE_WIDTH = 256


class Glyph(NamedTuple):
    pixels: Pixels
    left: int
    top: int
    advance: int


class Font(NamedTuple):
    line_height: int
    base: int
    glyphs: dict[str, Glyph]
    kerning: dict[str, int]  # by pair of characters


def space(advance: int) -> Glyph:
    return Glyph(np.zeros((0, 0, 4), np.uint8), 0, 0, advance)


def png_bytes(pixels: Pixels) -> bytes:
    def chunk(name: bytes, body: bytes) -> bytes:
        checksum = zlib.crc32(name + body)
        return struct.pack(">I", len(body)) + name + body + struct.pack(">I", checksum)

    header = struct.pack(">IIBBBBB", pixels.shape[1], pixels.shape[0], 8, 6, 0, 0, 0)
    rows = zlib.compress(b"".join(b"\0" + row.tobytes() for row in pixels), 9)
    chunks = chunk(b"IHDR", header) + chunk(b"IDAT", rows) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + chunks


def write_font(path: Path, font: Font) -> None:
    page = np.zeros((1024, PAGE_WIDTH, 4), np.uint8)
    characters = []
    x = y = bottom = 0
    for character, glyph in sorted(font.glyphs.items()):
        height, width = glyph.pixels.shape[:2]
        if x + width > PAGE_WIDTH:
            x, y = 0, bottom
        page[y : y + height, x : x + width] = glyph.pixels
        characters.append(
            f"char id={ord(character)} x={x} y={y} width={width} height={height} "
            f"xoffset={glyph.left} yoffset={glyph.top} xadvance={glyph.advance} page=0 chnl=15"
        )
        x, bottom = x + width + 1, max(bottom, y + height + 1)
    image = path.with_suffix(".png")
    lines = [
        f'info face="Hollowmere {path.stem}" size={font.line_height} unicode=1',
        f"common lineHeight={font.line_height} base={font.base} "
        f"scaleW={PAGE_WIDTH} scaleH={bottom} pages=1 packed=0",
        f'page id=0 file="{image.name}"',
        f"chars count={len(characters)}",
        *characters,
        f"kernings count={len(font.kerning)}",
        *(f"kerning first={ord(p[0])} second={ord(p[1])} amount={amount}"
          for p, amount in font.kerning.items()),
    ]
    path.write_text("\n".join(lines) + "\n")
    image.write_bytes(png_bytes(page[:bottom]))
