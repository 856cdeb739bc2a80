"""From Blender's axes and units to the game's, which are Y up and metres."""

from typing import Any

import bpy
import numpy as np
from mathutils import Matrix

TO_Y_UP = Matrix(((1, 0, 0, 0), (0, 0, 1, 0), (0, -1, 0, 0), (0, 0, 0, 1)))
FROM_Y_UP = TO_Y_UP.transposed()


def metres_a_unit() -> float:
    units = bpy.context.scene.unit_settings
    return 1.0 if units.system == "NONE" else float(units.scale_length)


def y_up(vectors: Any) -> Any:
    """Of an array whose last axis is x, y and z."""
    return vectors[..., (0, 2, 1)] * np.array((1, 1, -1), np.float32)


class Space:
    def __init__(self) -> None:
        self.metres = metres_a_unit()

    def points(self, points: Any) -> Any:
        return y_up(points) * np.float32(self.metres)

    def aimed(self, world: Matrix) -> Matrix:
        """For a lamp or a camera, which looks along its own -Z in both."""
        matrix = TO_Y_UP @ world
        matrix.translation *= self.metres
        return matrix

    def matrix(self, matrix: Matrix) -> Matrix:
        """For what holds `points`."""
        return self.aimed(matrix) @ FROM_Y_UP
