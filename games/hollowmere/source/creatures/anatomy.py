"""Parts that several creatures share."""

import math

import numpy as np
from mathutils import Vector

from kit.paint import Array, shade
from kit.palette import BONE, CRIMSON
from people.rig import Build, Triple

from .sculpt import Sculpt
from .sculpt import Section as S
from .surface import Painter, Surface, ink, plain

TOOTH = plain(BONE, 0.8, 1.2)


def claws(sculpt: Sculpt, build: Build, paint: Painter, size: float = 1) -> None:
    """Hands with three hooked fingers and a thumb, the palms inwards."""

    def at(x: float, y: float, z: float) -> Vector:
        return Vector(build.wrist) + Vector((x, y, z)) * size

    palm = [
        S(at(0, 0, -0.09), 0.018 * size, 0.05 * size, "wrist."),
        S(at(0, 0, 0.03), 0.02, 0.025, "wrist. forearm."),
    ]
    sculpt.tube(palm, paint)
    for y in (-0.03, 0, 0.03):
        finger = [at(0, y, -0.075), at(0, y * 1.5, -0.14), at(-0.05, y * 1.7, -0.2)]
        sculpt.spike(finger, 0.015 * size, "wrist.", paint)
    sculpt.spike([at(0, -0.015, -0.03), at(-0.04, -0.085, -0.1)], 0.018 * size, "wrist.", paint)


def shoes(sculpt: Sculpt, build: Build, paint: Painter, width: float, height: float) -> None:
    x, y, _ = build.ankle
    rings = ((0, 0.05, 0, 0), (0, 0.05, 1, 0.135), (0.045, 0.045, 1, 0.125), (height, 0, 0.8, 0.06))
    sections = [S((x, y - ahead, z), width * w, d, "foot.") for z, ahead, w, d in rings]
    sculpt.tube(sections, paint, 6, axis=(0, 0, 1))


def sucker(height: float, radius: float, squash: float = 1) -> Painter:
    """The inside of a lamprey's mouth: rings of small teeth round a black throat."""

    def paint(s: Surface) -> Array:
        out = np.hypot(s.x, (s.z - height) / squash) / radius
        flesh = shade(CRIMSON, out * 0.9 - 0.2 + 0.08 * np.sin(s.u * 50))
        row = out * 5
        teeth = (abs((s.u * 7 + row // 1 / 2) % 1 - 0.5) < row % 1 * 0.33 - 0.05) & (
            abs(out - 0.6) < 0.2
        )
        return ink(ink(flesh, teeth, BONE[3]), out > 1, BONE[2])

    return paint


def ring_of_teeth(
    sculpt: Sculpt, centre: Triple, radius: float, count: int, length: float, bones: str
) -> None:
    """A lamprey's, round a mouth that faces -Y: `count` a side, hooked inwards."""
    for i in range(count):
        angle = math.pi * (i + 0.5) / count
        out = Vector((math.sin(angle), 0, math.cos(angle)))
        root = Vector(centre) + out * radius
        tip = root - out * length * 0.6 + Vector((0, -length * 0.8, 0))
        sculpt.spike([root, tip], length * 0.24, bones, TOOTH, detail=0.6)
