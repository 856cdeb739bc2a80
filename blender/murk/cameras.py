"""A Blender camera as the game's 4:3 picture sees it."""

from typing import Any, NamedTuple

import bpy
from mathutils import Matrix

from .report import warn

WIDTH, HEIGHT = 320, 240
TO_Y_UP = Matrix(((1, 0, 0, 0), (0, 0, 1, 0), (0, -1, 0, 0), (0, 0, 0, 1)))


class View(NamedTuple):
    name: str
    data: Any  # Blender's camera data
    frame: Matrix  # camera to world with axes of length 1; an unevenly scaled parent shears it
    lens: Matrix  # from `frame` to clip space
    pose: Matrix  # `frame` without the shear

    @property
    def shear(self) -> Matrix:
        """From `frame` to `pose`, rounded so that no shear is exactly none."""
        shear = self.pose.to_3x3().transposed() @ self.frame.to_3x3()
        return Matrix([[round(value, 5) for value in row] for row in shear]).to_4x4()

    @property
    def depth_factor(self) -> float:
        """Metres along the view axis for each unit of depth in `frame`."""
        return float(self.shear[2][2])

    @property
    def projection(self) -> Matrix:
        """From `pose` to clip space. The shear becomes a part of it."""
        scale = self.depth_factor if self.data.type == "PERSP" else 1
        return (self.lens @ self.shear.inverted()) * scale


def _lens(camera: Any, depsgraph: Any) -> Matrix:
    """The scene's picture keeps its width, and gains or loses evenly at the top and bottom."""
    render = depsgraph.scene.render
    lens = camera.calc_matrix_camera(
        depsgraph,
        x=render.resolution_x,
        y=render.resolution_y,
        scale_x=render.pixel_aspect_x,
        scale_y=render.pixel_aspect_y,
    )
    lens[1] *= lens[0][0] * WIDTH / HEIGHT / lens[1][1]
    return lens


def _frame(camera: Any) -> Matrix:
    axes = camera.matrix_world.to_3x3().normalized()
    if abs(axes.determinant()) < 1e-6:
        warn("this camera is scaled to nothing; clear its scale with Alt+S", camera.name)
        axes = Matrix.Identity(3)
    elif axes.determinant() < 0:
        warn("a negative scale mirrors this camera, which Murk undoes; clear it", camera.name)
        axes.col[0] = -axes.col[0]
    return Matrix.Translation(camera.matrix_world.translation) @ axes.to_4x4()


def view_of(obj: Any) -> View:
    """For a perspective or orthographic camera, with its parents and constraints applied."""
    depsgraph = bpy.context.evaluated_depsgraph_get()
    camera = obj.evaluated_get(depsgraph)
    frame = _frame(camera)
    right = frame.col[0].xyz
    back = right.cross(frame.col[1].xyz).normalized()
    rotation = Matrix((right, back.cross(right), back)).transposed()
    pose = Matrix.Translation(frame.translation) @ rotation.to_4x4()
    return View(obj.name, obj.data, frame, _lens(camera, depsgraph), pose)


def add_plate_camera(view: View) -> Any:
    """A camera that gives `view` in any 4:3 render with square pixels."""
    data = view.data.copy()
    data.animation_data_clear()
    data.sensor_fit = "HORIZONTAL"
    lens = view.lens
    if data.type == "PERSP":
        data.sensor_width = 2 * data.lens / lens[0][0]
        shift = lens[0][2], lens[1][2]
    else:
        data.ortho_scale = 2 / lens[0][0]
        shift = -lens[0][3], -lens[1][3]
    data.shift_x, data.shift_y = shift[0] / 2, shift[1] / 2 * HEIGHT / WIDTH

    # Only a parent's inverse can hold a sheared matrix.
    mount, camera = bpy.data.objects.new("Mount", None), bpy.data.objects.new("Plate", data)
    camera.parent = mount
    camera.matrix_parent_inverse = view.frame
    for obj in (mount, camera):
        bpy.context.scene.collection.objects.link(obj)
    return camera
