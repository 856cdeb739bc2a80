"""What the shop sells. One sheet holds every label, and every brand is made up."""

import random
from typing import Callable, NamedTuple, Sequence

import numpy as np

from kit.mesh import Mesh, Uv, circle
from kit.paint import speckle
from kit.palette import grey

from .canvas import INK, ORANGE, PAPER, RED, STEEL, YELLOW, Canvas, painted

CELL, COLUMNS, ROWS = 32, 8, 4
BLUE, GREEN, PURPLE, BROWN = "#2458b0", "#309048", "#6c3498", "#5c3018"


class Product(NamedTuple):
    name: str
    shape: str
    ground: str
    ink: str
    size: tuple[float, float]  # wide and high, in metres


PRODUCTS = [
    Product("KRUNK", "bag", RED, YELLOW, (0.22, 0.28)),
    Product("SALTY", "bag", BLUE, PAPER, (0.22, 0.28)),
    Product("ONION", "bag", GREEN, YELLOW, (0.22, 0.28)),
    Product("PUFFS", "bag", ORANGE, PAPER, (0.22, 0.26)),
    Product("NUTS", "bag", YELLOW, BROWN, (0.18, 0.2)),
    Product("CHEWS", "bag", PURPLE, YELLOW, (0.18, 0.22)),
    Product("OATS", "box", YELLOW, RED, (0.22, 0.29)),
    Product("BRAN", "box", PAPER, BLUE, (0.22, 0.29)),
    Product("TEA", "box", GREEN, PAPER, (0.2, 0.16)),
    Product("CHOC", "box", BROWN, YELLOW, (0.22, 0.18)),
    Product("SUDS", "box", BLUE, YELLOW, (0.24, 0.27)),
    Product("RICE", "box", ORANGE, PAPER, (0.18, 0.22)),
    Product("WAKE", "box", RED, PAPER, (0.16, 0.2)),
    Product("WIPES", "box", "#68b8c8", PAPER, (0.24, 0.15)),
    Product("SOUP", "can", RED, PAPER, (0.13, 0.17)),
    Product("BEANS", "can", "#c08828", PAPER, (0.13, 0.17)),
    Product("DOG", "can", PURPLE, PAPER, (0.13, 0.17)),
    Product("OIL", "bottle", "#383c40", YELLOW, (0.17, 0.3)),
    Product("WASH", "bottle", "#38a0e0", PAPER, (0.17, 0.3)),
    Product("FIZZ", "can", RED, PAPER, (0.12, 0.2)),
    Product("VOLT", "can", "#202828", "#90f030", (0.12, 0.22)),
    Product("COLA", "bottle", "#381c14", RED, (0.13, 0.31)),
    Product("LIME", "bottle", "#58c040", YELLOW, (0.13, 0.31)),
    Product("AQUA", "bottle", "#a0d4ec", BLUE, (0.13, 0.31)),
    Product("ZEST", "bottle", "#f89020", GREEN, (0.13, 0.31)),
    Product("MILK", "box", "#f0f0ec", BLUE, (0.14, 0.27)),
]
BARCODE = len(PRODUCTS)
NAMED = {product.name: product for product in PRODUCTS}


def _label(product: Product) -> Canvas:
    canvas = Canvas(CELL, CELL, product.ground)
    name, ink = product.name, product.ink
    if product.shape == "bottle":
        canvas.rect(0, 0, CELL, 3, ink).rect(0, 15, CELL, 11, ink)
        canvas.text(name, 16, 17, INK if ink in (YELLOW, PAPER) else PAPER)
    elif product.shape == "can":
        canvas.fill(np.abs(canvas.y - 23 - 2 * np.sin(canvas.x / 3)) < 2, ink).text(
            name, 16, 9, ink
        )
        canvas.rect(0, 0, CELL, 3, "#c0c4c8").rect(0, 30, CELL, 2, STEEL)
    else:
        canvas.text(name, 16, 6, ink, 1.05, 0.15).disc(16, 23, 11, ink, 6.5)
        food = canvas.oval(16, 22, 8, 4.5)
        canvas.fill(food, "#d89840").lighten(0.8 * food * speckle(canvas.shape, 3))
        canvas.lighten(
            -0.3 * (np.abs(canvas.y - 15.5) > 13) * (canvas.x % 2) * (product.shape == "bag")
        )
    shine = 0.3 * np.exp(-(((canvas.x - 9) / 2.5) ** 2)) - 0.3 * (np.abs(canvas.x - 15.5) / 16) ** 3
    return canvas.lighten(shine * (0.3 if product.shape == "box" else 1))


@painted()
def labels() -> Canvas:
    sheet = Canvas(CELL * COLUMNS, CELL * ROWS, INK)
    code = Canvas(CELL, CELL, "#f8f8f0").small("501234", 16, 25, INK)
    code.fill(code.area(3, 3, 26, 20) & (speckle((1, CELL), 8) > -0.05), INK)
    for index, cell in enumerate([*map(_label, PRODUCTS), code]):
        sheet.paste(cell, index % COLUMNS * CELL, index // COLUMNS * CELL)
    return sheet


def _mapper(cell: int) -> Callable[[float, float], Uv]:
    """From a place on a label, measured from its bottom left, to the sheet."""
    column, row = cell % COLUMNS, ROWS - 1 - cell // COLUMNS
    return lambda u, v: ((column + 0.02 + 0.96 * u) / COLUMNS, (row + 0.02 + 0.96 * v) / ROWS)


def add_product(mesh: Mesh, product: Product, whole: bool = False) -> None:
    """It stands on the frame's origin. Unless `whole`, it has no back, as it is on a shelf."""
    uv, (width, height) = _mapper(PRODUCTS.index(product)), product.size
    if product.shape in ("can", "bottle"):
        ring = [(x * width / 2, y * width / 2) for x, y in circle(8 if whole else 6)]
        profile: list[tuple[float, float]] = [(1, 0), (1, 1)]
        if product.shape == "bottle":
            profile = (
                [(1, 0), (1, 0.62), (0.3, 0.88), (0.3, 1)]
                if whole
                else [(1, 0), (1, 0.62), (0.2, 1)]
            )
    else:
        ring = [(x * width / 2, y * 0.055) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
        profile = [(1, 0), (1, 1)] if product.shape == "box" else [(0.5, 0), (1, 0.4), (0.05, 1)]
    flat = product.shape in ("box", "bag")
    rows = [[(x * (1 if flat else r), y * r, z * height) for x, y in ring] for r, z in profile]
    for low, high in zip(rows, rows[1:]):
        for i in range(len(ring)):
            if whole or ring[i][1] + ring[i - 1][1] < 0.1 * width:
                points = [low[i - 1], low[i], high[i], high[i - 1]]
                side = flat and ring[i][0] == ring[i - 1][0]
                across = (
                    [0.0, 0.06, 0.06, 0.0]
                    if side
                    else [
                        0.5 + x / width * (1 if ring[i][1] + ring[i - 1][1] < 0.01 else -1)
                        for x, _, _ in points
                    ]
                )
                mesh.face(
                    points, labels, [uv(u, p[2] / height) for u, p in zip(across, points)], not flat
                )
    if whole or product.shape in ("box", "can"):
        mesh.face(rows[-1], labels, [uv(0.5 + x / width, 0.98 + y * 0.1) for x, y, _ in rows[-1]])
    if whole:
        mesh.face(rows[0][::-1], labels, [uv(0.5, 0.01)] * len(ring))


def fill_shelf(mesh: Mesh, width: float, names: Sequence[str], rng: random.Random) -> None:
    """A row along X about the frame's origin, in runs of one product, with a few sold."""
    left = -width / 2
    for turn in range(100):
        product = NAMED[names[turn % len(names)]]
        pitch = product.size[0] + 0.025
        for _ in range(rng.randint(2, 3)):
            if left + pitch > width / 2:
                return
            place = (left + pitch / 2, rng.uniform(0, 0.04), 0)
            left += pitch
            if rng.random() > 0.06:
                with mesh.at(place, rng.uniform(-9, 9)), mesh.tinted(grey(rng.uniform(0.88, 1))):
                    add_product(mesh, product)


def model(name: str) -> None:
    """One product for the till, with a barcode on its back."""
    mesh, product, uv = Mesh(name), NAMED[name.upper()], _mapper(BARCODE)
    add_product(mesh, product, whole=True)
    width, height = product.size
    back = 0.058 if product.shape in ("box", "bag") else width / 2
    corners = ((0, 0), (1, 0), (1, 1), (0, 1))
    points = [((0.5 - u) * 0.09, back, height * 0.2 + v * 0.08) for u, v in corners]
    mesh.face(points, labels, [uv(u, v) for u, v in corners])
    mesh.finish()
