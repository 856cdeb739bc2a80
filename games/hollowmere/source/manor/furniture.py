"""Furniture, standing at the frame's origin and facing -Y."""

import math
import random

from kit.materials import Material
from kit.mesh import FIT, Mesh, Point, circle

from . import looks
from .joinery import CORNICE, ball, frame, moulding, raised_panel, sheet
from .looks import GILT, OAK, STEEL, VELVET
from .room import Area, block

BINDINGS = (
    (0.8, 0.3, 0.26),
    (0.4, 0.55, 0.42),
    (0.75, 0.55, 0.36),
    (0.36, 0.44, 0.62),
    (1, 0.92, 0.75),
    (0.5, 0.36, 0.28),
)
CASE_WIDTH = 1.25


def painting(mesh: Mesh, picture: Material, width: float, height: float) -> None:
    """The origin is its middle."""
    mesh.panel((0, -0.02, -height / 2), width, height, picture)
    frame(mesh, (0, -0.01, 0), width, height, 0.08 + width * 0.05, GILT)


def rug(mesh: Mesh, material: Material, width: float, length: float) -> None:
    x, y = width / 2, length / 2
    mesh.face([(-x, -y, 0.008), (x, -y, 0.008), (x, y, 0.008), (-x, y, 0.008)], material, FIT)


def runner(mesh: Mesh, width: float, path: list[tuple[float, float]]) -> None:
    """A strip of carpet through (y, z) points."""
    along = 0.0
    for (y0, z0), (y1, z1) in zip(path, path[1:]):
        end = along + math.hypot(y1 - y0, z1 - z0) / width * 0.75
        x = width / 2
        corners = [(-x, y0, z0), (x, y0, z0), (x, y1, z1), (-x, y1, z1)]
        mesh.face(corners, looks.RUNNER, [(0, along), (1, along), (1, end), (0, end)])
        along = end


def _legs(mesh: Mesh, x: float, y: float, height: float, girth: float) -> None:
    turned = (
        (0.7, 0),
        (1, 0.06),
        (0.5, 0.14),
        (0.8, 0.45),
        (1.3, 0.68),
        (0.6, 0.78),
        (1, 0.85),
        (1, 1),
    )
    for u, v in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
        mesh.lathe((u * x, v * y, 0), [(r * girth, z * height) for r, z in turned], OAK, 6)


def table(mesh: Mesh, width: float, depth: float) -> None:
    """Its top is at 0.8 m."""
    _legs(mesh, width / 2 - 0.1, depth / 2 - 0.1, 0.7, 0.05)
    mesh.box((0, 0, 0.63), (width - 0.12, depth - 0.12, 0.12), OAK)
    mesh.box((0, 0, 0.75), (width, depth, 0.05), OAK, base=True)


def cabinet(mesh: Mesh, width: float, height: float) -> None:
    """It is 0.55 m deep, with its back at the origin."""
    block(mesh, Area(-width / 2, width / 2, -0.5, 0, 0, height - 0.06), OAK)
    for z in (0, height - 0.06):
        block(mesh, Area(-width / 2 - 0.05, width / 2 + 0.05, -0.56, 0, z, z + 0.06), OAK)
    doors = round(width / 0.6)
    for i in range(doors):
        x = (i + 0.5) * width / doors - width / 2
        raised_panel(mesh, (x, -0.5, height / 2), width / doors - 0.2, height - 0.36)
        ball(mesh, (x, -0.55, height * 0.6), 0.025, GILT)


def chair(mesh: Mesh) -> None:
    _legs(mesh, 0.2, 0.2, 0.42, 0.03)
    mesh.box((0, 0, 0.4), (0.5, 0.5, 0.06), OAK, base=True)
    mesh.box((0, 0, 0.46), (0.46, 0.46, 0.05), VELVET, taper=0.85)
    with mesh.at((0, 0.22, 0.45), pitch=-6):
        for x in (-0.22, 0.22):
            mesh.lathe((x, 0, 0), [(0.027, 0), (0.024, 0.82), (0.042, 0.87), (0, 0.98)], OAK, 6)
        mesh.slab(
            [
                (-0.2, 0.7),
                (0.2, 0.7),
                (0.2, 0.78),
                (0.08, 0.82),
                (0, 0.92),
                (-0.08, 0.82),
                (-0.2, 0.78),
            ],
            -0.02,
            0.02,
            OAK,
        )
        block(mesh, Area(-0.13, 0.13, -0.03, 0.03, 0.17, 0.7), VELVET)
        block(mesh, Area(-0.2, 0.2, -0.02, 0.02, 0.12, 0.18), OAK)


def _bolster(mesh: Mesh, start: Point, end: Point, radius: float) -> None:
    shares = (0, 0.04, 0.15, 0.85, 0.96, 1)
    path = [[a + (b - a) * share for a, b in zip(start, end)] for share in shares]
    mesh.tube(path, [radius * r for r in (0.01, 0.75, 1, 1, 0.75, 0.01)], looks.LEATHER, 8)


def armchair(mesh: Mesh) -> None:
    _legs(mesh, 0.32, 0.3, 0.22, 0.04)
    mesh.box((0, 0, 0.2), (0.76, 0.72, 0.2), looks.LEATHER, base=True)
    mesh.box((0, -0.03, 0.4), (0.6, 0.68, 0.1), VELVET, taper=0.88)
    for i in range(-2, 3):
        _bolster(
            mesh, (i * 0.13, 0.28, 0.3), (i * 0.16, 0.44 - i * i * 0.025, 1.32 - i * i * 0.03), 0.11
        )
    for x in (-0.37, 0.37):
        mesh.box((x, 0, 0.3), (0.1, 0.68, 0.3), looks.LEATHER)
        _bolster(mesh, (x * 1.05, -0.42, 0.62), (x, 0.36, 0.64), 0.095)


def shroud(mesh: Mesh, width: float, depth: float, height: float) -> None:
    """Something under a dust sheet."""
    rows = []
    for reach, z, folds in (
        (0.01, 1, 0),
        (0.4, 0.98, 0),
        (0.6, 0.85, 0.04),
        (0.85, 0.55, 0.08),
        (0.9, 0.1, 0.13),
        (1.05, 0, 0.16),
    ):
        ring = []
        for i, (x, y) in enumerate(circle(36)):
            out = reach * (1 + folds * (math.sin(i * 1.57) + math.sin(i * 0.87))) / 2
            ring.append((x * width * out, y * depth * out + z * z * depth * 0.2, z * height))
        rows.append(ring + ring[:1])
    sheet(mesh, rows, looks.LINEN)


def clock(mesh: Mesh) -> None:
    for z, width, depth, height in (
        (0, 0.68, 0.42, 0.55),
        (0.55, 0.48, 0.32, 1.2),
        (1.75, 0.66, 0.42, 0.62),
    ):
        mesh.box((0, -depth / 2, z), (width, depth, height), OAK, base=True)
        mesh.box(
            (0, -depth / 2, z + height - 0.04), (width + 0.08, depth + 0.08, 0.05), OAK, base=True
        )
    mesh.slab([(-0.35, 2.38), (0.35, 2.38), (0, 2.64)], -0.45, 0, OAK)
    mesh.panel((0, -0.425, 1.82), 0.46, 0.46, looks.DIAL)
    mesh.panel((0, -0.325, 0.7), 0.26, 0.9, looks.SOOT)
    frame(mesh, (0, -0.32, 1.15), 0.26, 0.9, 0.04, GILT)
    mesh.beam((0, -0.335, 1.6), (0.03, -0.335, 0.9), 0.02, GILT)
    ball(mesh, (0.03, -0.3, 0.88), 0.085, GILT)
    raised_panel(mesh, (0, -0.42, 0.27), 0.4, 0.26)


def armour(mesh: Mesh) -> None:
    """A suit of plate with a halberd, on a plinth."""
    mesh.box((0, 0, 0), (0.7, 0.6, 0.22), OAK, taper=0.92)
    with mesh.at((0, 0, 0.22)):
        trunk = [
            (0.24, 0.78),
            (0.2, 0.9),
            (0.21, 0.9),
            (0.15, 1.05),
            (0.21, 1.3),
            (0.18, 1.44),
            (0.07, 1.5),
        ]
        helm = [(0.07, 1.5), (0.12, 1.55), (0.125, 1.7), (0.08, 1.79), (0, 1.83)]
        mesh.lathe((0, 0, 0), trunk + helm[1:], STEEL, 10)
        mesh.box((0, -0.07, 1.66), (0.19, 0.12, 0.025), looks.SOOT, base=True)
        mesh.tube([(0, -0.05, 1.59), (0, -0.21, 1.6)], [0.08, 0.002], STEEL, 4)
        mesh.tube(
            [(0, 0, 1.8), (0, 0.05, 1.96), (0, 0.2, 1.94), (0, 0.26, 1.75)],
            [0.01, 0.05, 0.05, 0.01],
            VELVET,
        )
        for side in (-1, 1):
            leg = [
                (side * 0.13, y, z)
                for y, z in ((-0.22, 0.01), (0, 0.07), (0.02, 0.3), (0, 0.47), (0, 0.85))
            ]
            mesh.tube(leg, [0.02, 0.06, 0.07, 0.06, 0.095], STEEL, 7)
            hand = (0.36, -0.26, 1.15) if side > 0 else (-0.28, -0.08, 0.84)
            arm = [(side * 0.23, 0, 1.38), (side * 0.31, 0.02, 1.1), hand]
            mesh.tube(arm, [0.07, 0.055, 0.045], STEEL, 7)
            for joint, radius in zip(
                [*arm, (side * 0.13, -0.03, 0.48)], (0.115, 0.075, 0.06, 0.075)
            ):
                ball(mesh, joint, radius, STEEL)
        with mesh.at((0.36, -0.27, 0)):
            mesh.lathe((0, 0, -0.2), [(0.02, 0), (0.02, 2.3), (0.04, 2.36), (0, 2.7)], OAK, 5)
            blade = [(-0.16, 1.98), (0, 1.93), (0.2, 1.78), (0.26, 1.96), (0.2, 2.16), (0, 2.03)]
            mesh.slab(blade, -0.01, 0.01, STEEL)


def urn(mesh: Mesh, height: float) -> None:
    """With dead stems in it."""
    profile = ((0.2, 0), (0.1, 0.1), (0.3, 0.4), (0.33, 0.6), (0.14, 0.85), (0.22, 1), (0, 0.9))
    with mesh.tinted((0.6, 0.74, 0.9)):
        mesh.lathe((0, 0, 0), [(r * height, z * height) for r, z in profile], looks.CHINA, 10)
    for i, (x, y) in enumerate(circle(7)):
        tall = 1.7 + i % 3 * 0.22
        stem = [
            (x * r * height, y * r * height, z * height)
            for r, z in ((0, 0.9), (0.25, tall - 0.1), (0.5, tall), (0.62, tall - 0.2))
        ]
        mesh.tube(stem, [0.008, 0.008, 0.008, 0.03], looks.LEATHER, 3)


def book(mesh: Mesh, thick: float, height: float, rng: random.Random) -> None:
    """Upright, with its spine at the origin."""
    with mesh.tinted(rng.choice(BINDINGS)):
        mesh.panel((thick / 2, 0, 0), thick, height, looks.SPINE)
        for x in (0, thick):
            mesh.face(
                [(x, 0, 0), (x, 0.22, 0), (x, 0.22, height), (x, 0, height)],
                looks.SPINE,
                [(0.5, 0.35)] * 4,
            )
    with mesh.tinted((0.75, 0.66, 0.52)):
        for z in (0.02, height - 0.02):
            mesh.face([(0, 0, z), (thick, 0, z), (thick, 0.22, z), (0, 0.22, z)], looks.LINEN, FIT)


def pile(mesh: Mesh, count: int) -> None:
    rng = random.Random(count)
    for i in range(count):
        with mesh.at((0, 0, i * 0.07), rng.uniform(-25, 25)), mesh.at((0.16, -0.11, 0), roll=-90):
            book(mesh, 0.068, 0.32, rng)


def open_book(mesh: Mesh) -> None:
    mesh.box((0, 0, 0), (0.52, 0.36, 0.015), looks.LEATHER)
    for x in (-0.24, 0.24):
        mesh.face(
            [(0, -0.16, 0.02), (x, -0.16, 0.05), (x, 0.16, 0.05), (0, 0.16, 0.02)], looks.PAGE, FIT
        )


def bookcase(mesh: Mesh, seed: int) -> None:
    """Seven shelves over a cupboard, with its back at the origin."""
    rng, half = random.Random(seed), CASE_WIDTH / 2
    cabinet(mesh, CASE_WIDTH - 0.1, 0.8)
    block(mesh, Area(-half, half, -0.04, 0, 0.8, 3.9), looks.SOOT)
    for x in (-half + 0.04, half - 0.04):
        mesh.box((x, -0.2, 0), (0.08, 0.4, 3.9), OAK)
    with mesh.at((0, -0.3, 0)):
        moulding(mesh, -half, half, 4.15, CORNICE)
    for shelf in range(7):
        z, x = 0.8 + shelf * 0.42, 0.09 - half
        block(mesh, Area(-half, half, -0.37, 0, z + 0.38, z + 0.42), OAK)
        while x < half - 0.18:
            thick, lean = rng.choice((0.06, 0.08, 0.1)), 18 * (rng.random() < 0.09)
            with mesh.at((x, rng.choice((-0.34, -0.32, -0.29)), z), roll=lean):
                book(mesh, thick, rng.choice((0.25, 0.29, 0.31, 0.35)), rng)
            x += thick + 0.004 + lean * 0.008


def globe(mesh: Mesh) -> None:
    mesh.lathe((0, 0, 0), [(0.3, 0), (0.26, 0.05), (0.05, 0.14), (0.09, 0.36), (0.04, 0.62)], OAK)
    ball(mesh, (0, 0, 1), 0.35, looks.GLOBE, 10)
    for pitch in (0, 75):
        with mesh.at((0, 0, 1), pitch=pitch):
            mesh.lathe(
                (0, 0, 0), [(0.38, 0), (0.44, -0.015), (0.44, 0.015), (0.38, 0)], GILT, 18, False
            )


def bottle(mesh: Mesh) -> None:
    mesh.lathe(
        (0, 0, 0),
        [(0, 0), (0.055, 0), (0.055, 0.19), (0.018, 0.26), (0.02, 0.35), (0, 0.35)],
        looks.BOTTLE,
        7,
    )


def stain(mesh: Mesh, radius: float) -> None:
    """A spilt puddle."""
    reach = [radius * (1 + 0.25 * math.sin(i * 0.8) + 0.15 * math.sin(i * 1.3)) for i in range(24)]
    mesh.face([(x * r, y * r * 0.7, 0.012) for r, (x, y) in zip(reach, circle(24))], looks.WINE)
