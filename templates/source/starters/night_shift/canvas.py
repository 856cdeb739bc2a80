"""Paints signs, labels and machines: flat shapes, two alphabets, and dirt to go over them."""

from typing import Any, Callable, Union

import numpy as np

from kit.materials import Material
from kit.paint import Array, cut_out, grid, mix, noise, speckle, stroke
from kit.palette import from_hex

INK, PAPER, TEAL, ORANGE = "#16181c", "#e8e4d4", "#12706c", "#ec6a20"
RED, YELLOW, STEEL = "#c02820", "#f0c830", "#8c9498"

# Pen strokes through points on a grid 5 wide and 7 high. A point is its x and its y.
STROKES = {
    "A": "0602204246 0444",
    "B": "00063645443303 0030414233",
    "C": "4130100105163645",
    "D": "00063645413000",
    "E": "40000646 0333",
    "F": "400006 0333",
    "G": "41301001051636454323",
    "H": "0006 4046 0343",
    "I": "2026 1030 1636",
    "J": "4045361605",
    "K": "0006 401346 0313",
    "L": "000646",
    "M": "0600234046",
    "N": "06004640",
    "O": "100105163645413010",
    "P": "06003041423303",
    "Q": "100105163645413010 2446",
    "R": "06003041423303 2346",
    "S": "413010010213334445361605",
    "T": "0040 2026",
    "U": "000516364540",
    "V": "002640",
    "W": "0016233640",
    "X": "0046 4006",
    "Y": "002340 2326",
    "Z": "00400646",
    "0": "100105163645413010",
    "1": "112026",
    "2": "01103041420646",
    "3": "0040223344453616 1605",
    "4": "36300444",
    "5": "4000033344453606",
    "6": "30100105163645443303",
    "7": "004016",
    "8": "13020110304142331304051636454433",
    "9": "16364541301001021343",
    ".": "2626",
    "-": "1333",
    "!": "2024 2626",
    "?": "01103041422324 2626",
    " ": "",
}
# Letters 3 texels wide. Each digit is a row, with a bit for each texel.
SMALL = dict(
    zip(
        "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-! ",
        """
    25755 65656 34443 65556 74647 74644 34553 55755 72227 11152 55655 44447 57755 65555 25552 65644
    25563 65655 34216 72222 55557 55552 55775 55255 55222 71247 75557 26227 61247 61216 55711 74616
    34757 71222 75757 75716 00002 00700 22202 00000""".split(),
    )
)


class Canvas:
    """Places are in texels from the top left. Each method returns the canvas."""

    def __init__(self, width: int, height: int, colour: str) -> None:
        self.shape = height, width
        self.x, self.y = grid(self.shape)
        self.picture = np.zeros((height, width, 3)) + from_hex(colour)
        self.kept = np.ones(self.shape, bool)

    def fill(self, amount: Array, colour: str) -> "Canvas":
        self.picture = mix(self.picture, np.array(from_hex(colour)), amount)
        return self

    def area(self, left: float, top: float, width: float, height: float) -> Array:
        return (
            (self.x >= left) & (self.x < left + width) & (self.y >= top) & (self.y < top + height)
        )

    def oval(self, x: float, y: float, across: float, down: float = 0) -> Array:
        return np.hypot((self.x - x) / across, (self.y - y) / (down or across)) <= 1

    def rect(self, left: float, top: float, width: float, height: float, colour: str) -> "Canvas":
        return self.fill(self.area(left, top, width, height), colour)

    def disc(self, x: float, y: float, radius: float, colour: str, down: float = 0) -> "Canvas":
        return self.fill(self.oval(x, y, radius, down), colour)

    def line(self, start: Array, end: Array, colour: str, radius: float = 0.6) -> "Canvas":
        return self.fill(stroke(self.shape, start, end, radius), colour)

    def lighten(self, amount: Union[Array, float]) -> "Canvas":
        self.picture = self.picture * (1 + np.asarray(amount, float)[..., None])
        return self

    def plate(self, left: int, top: int, width: int, height: int, colour: str = "") -> "Canvas":
        """A raised panel, which catches the light along its top."""
        inside = self.area(left, top, width, height)
        if colour:
            self.fill(inside, colour)
        moved = self.area(left + 1, top + 1, width, height)
        return self.lighten(0.25 * (inside & ~moved) - 0.5 * (moved & ~inside))

    def slots(self, left: int, top: int, width: int, height: int, step: int = 3) -> "Canvas":
        rows = self.area(left, top, width, height) * ((self.y - top) % step + 1)
        return self.lighten(0.2 * (rows == 2) - 0.75 * (rows == 1))

    def text(
        self, words: str, middle: float, top: float, colour: str, size: float = 1, slant: float = 0
    ) -> "Canvas":
        """Capitals 7 times `size` high."""
        weight = 0.55 if size <= 1 else 0.66 * size
        left = middle - (len(words) * 6 - 2) * size / 2
        mask = np.zeros(self.shape, bool)
        for index, letter in enumerate(words):
            for path in STROKES[letter].split():
                points = [
                    (
                        round(left + (index * 6 + int(x)) * size) + (3 - int(y)) * size * slant,
                        round(top + int(y) * size),
                    )
                    for x, y in zip(path[::2], path[1::2])
                ]
                for start, end in zip(points, points[1:]):
                    mask |= stroke(self.shape, start, end, weight)
        return self.fill(mask, colour)

    def small(self, words: str, middle: float, top: int, colour: str) -> "Canvas":
        left = round(middle - len(words) * 2 + 0.5)
        mask = np.zeros(self.shape, bool)
        for index, letter in enumerate(words):
            for row, bits in enumerate(SMALL[letter]):
                for column in range(3):
                    if int(bits) & (4 >> column):
                        mask |= self.area(left + index * 4 + column, top + row, 1, 1)
        return self.fill(mask, colour)

    def scribble(self, left: int, top: int, width: int, height: int, colour: str = INK) -> "Canvas":
        """Print too fine to read."""
        words = speckle(self.shape, left + top) > -0.3
        rows = self.area(left, top, width, height) & ((self.y - top) % 2 == 0)
        return self.fill(0.6 * (rows & words), colour)

    def grain(self, amount: float, seed: int = 1) -> "Canvas":
        return self.lighten(amount * (speckle(self.shape, seed) + 0.3 * noise(self.shape, seed, 9)))

    def grime(self, amount: float, seed: int = 1, colour: str = "#30281c") -> "Canvas":
        """Blotches and runs, which thicken towards the foot."""
        low = (self.y / self.shape[0]) ** 5
        runs = np.clip(noise(self.shape, seed, 2.5, 40) + noise(self.shape, seed + 1, 24), 0, 1)
        dirt = 0.4 * runs + low * (0.8 + 0.6 * noise(self.shape, seed + 2, 6))
        return self.fill(amount * dirt, colour).grain(0.07, seed)

    def keep(self, mask: Array) -> "Canvas":
        self.kept &= mask
        return self

    def paste(self, other: "Canvas", left: int, top: int) -> "Canvas":
        self.picture[top : top + other.shape[0], left : left + other.shape[1]] = other.picture
        return self

    def texels(self) -> Array:
        return cut_out(self.picture, self.kept)


def material(
    name: str,
    paint: Callable[[], Canvas],
    density: float = 64,
    two_sided: bool = False,
    **markup: Any
) -> Material:
    return Material(name, lambda: paint().texels(), markup, two_sided, density, colours=0)


def painted(**options: Any) -> Callable[[Callable[[], Canvas]], Material]:
    """Turns a function that paints into a material of its name."""
    return lambda paint: material(paint.__name__, paint, **options)
