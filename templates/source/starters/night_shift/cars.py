"""Cars, from a side view. Each faces -Y."""

from typing import NamedTuple

import numpy as np

from kit.mesh import FIT, Mesh, circle
from kit.palette import from_hex

from . import surfaces
from .canvas import INK, ORANGE, PAPER, RED, STEEL, YELLOW, Canvas, material, painted

GLASS = "#182430"
SILL, WAIST, HALF_WIDTH, AXLE = 0.2, 0.9, 0.85, 1.3


class Car(NamedTuple):
    name: str
    colour: str
    roof: float  # its height
    screen: float  # the Y at which the windscreen meets the roof
    tail: float  # and at which the roof ends
    words: str = ""


YOURS = Car("your car", "#a02820", 1.42, -0.3, 1.4)
HATCHBACK = Car("hatchback", "#5890b0", 1.45, -0.3, 1.5)
VAN = Car("van", "#c8c8bc", 1.95, -0.55, 1.98, "BREAD")


def _side(car: Car) -> Canvas:
    """32 texels to a metre, with the nose on the left."""
    canvas = Canvas(128, 64, car.colour)
    y, z = (canvas.x - 63.5) / 32, (63.5 - canvas.y) / 32
    rise = (z - WAIST) / (car.roof - WAIST)
    end = 0.2 if car.words else 1.8 + (car.tail - 2) * rise
    window = (
        (z > WAIST + 0.04)
        & (z < car.roof - 0.1)
        & (y > -0.92 + (car.screen + 1.05) * rise)
        & (y < end)
    )
    canvas.lighten(0.3 * (np.abs(z - 0.8) < 0.04) - 0.35 * np.clip(0.7 - z, 0, 1))
    canvas.fill(window, GLASS).lighten(0.9 * window * ((canvas.x + canvas.y) % 26 < 5))
    canvas.rect(74, 0, 2, 56, INK).rect(33, 36, 1, 20, INK).rect(66, 39, 5, 2, INK).rect(
        0, 47, 128, 2, INK
    )
    for axle in (-AXLE, AXLE):
        canvas.fill(np.hypot(y - axle, z - 0.3) < 0.39, "#08080c")
    return canvas.rect(0, 39, 5, 3, ORANGE).rect(123, 37, 5, 5, RED).grime(0.4)


def _end(car: Car, front: bool) -> Canvas:
    canvas = Canvas(64, 24, car.colour).plate(0, 13, 64, 7, "#282c30")
    for left in (3, 48):
        canvas.plate(left, 3, 13, 7, "#fff8d8" if front else RED)
    if front:
        canvas.slots(19, 3, 26, 8, 2)
    return (
        canvas.rect(20, 13, 25, 7, PAPER if front else YELLOW)
        .small("K9 RNY", 32, 14, INK)
        .grime(0.4)
    )


@painted()
def windscreen() -> Canvas:
    canvas = Canvas(32, 16, INK).rect(1, 1, 30, 14, GLASS)
    return canvas.lighten(1.0 * ((canvas.x + canvas.y) % 18 < 4)).grain(0.5)


@painted()
def wheel() -> Canvas:
    canvas = Canvas(24, 24, "#141416").disc(11.5, 11.5, 7, STEEL).disc(11.5, 11.5, 1.5, INK)
    for x, y in circle(6):
        canvas.disc(11.5 + 4.6 * x, 11.5 + 4.6 * y, 1.1, INK)
    return canvas


def add_car(mesh: Mesh, car: Car) -> None:
    side = material(f"{car.name} side", lambda: _side(car))
    paint = material(car.name, lambda: Canvas(64, 64, car.colour).lighten(-0.3).grain(0.3))
    profile = [
        (-2, SILL),
        (-2, 0.72),
        (-1.05, WAIST),
        (car.screen, car.roof),
        (car.tail, car.roof),
        (2, WAIST),
        (2, SILL),
    ]
    strips = [
        material(f"{car.name} front", lambda: _end(car, True)),
        paint,
        windscreen,
        paint,
        paint if car.words else windscreen,
        material(f"{car.name} back", lambda: _end(car, False)),
    ]

    def point(index: int, sign: int) -> tuple[float, float, float]:
        y, z = profile[index]
        return sign * (HALF_WIDTH - 0.16 * (z > WAIST)), y, z

    for index, strip in enumerate(strips):
        points = [point(index, -1), point(index, 1), point(index + 1, 1), point(index + 1, -1)]
        mesh.face(points if index < 4 else points[2:] + points[:2], strip, FIT)
    for sign in (-1, 1):
        for outline in ((0, 1, 2, 5, 6), (2, 3, 4, 5)):
            points = [point(index, sign) for index in outline[::-sign]]
            mesh.face(points, side, [(y / 4 + 0.5, z / 2) for _, y, z in points])
        for y in (-AXLE, AXLE):
            with mesh.at((sign * 0.68, y, 0.31), roll=90 * sign):
                mesh.lathe((0, 0, 0), [(0.32, 0), (0.32, 0.2)], surfaces.DARK, 8)
                mesh.face(
                    [(0.32 * a, 0.32 * b, 0.2) for a, b in circle(8)],
                    wheel,
                    [(0.5 + a / 2, 0.5 + b / 2) for a, b in circle(8)],
                )
        if car.words:
            with mesh.at((sign * 0.8, 1.15, 1.15), 90 * sign, pitch=-8):
                mesh.panel(
                    (0, -0.03, 0),
                    1.3,
                    0.42,
                    material(
                        "van sign",
                        lambda: Canvas(48, 16, car.colour)
                        .text(car.words, 24, 3, RED, 1.4, 0.2)
                        .grime(0.2),
                    ),
                )


def model(car: Car) -> None:
    """With its lamps lit."""
    mesh = Mesh(car.name)
    add_car(mesh, car)
    for x in (-0.6, 0.6):
        for yaw, colour in ((0, "#fff0c0"), (180, "#ff2010")):
            with mesh.at(yaw=yaw), mesh.tinted(from_hex(colour)):
                mesh.panel((x, -2.05, 0.2), 0.8, 0.8, surfaces.glow)
    mesh.finish()
