"""A Blender camera as the game's picture sees it."""

import math
import sys
from typing import Any, NamedTuple

import bpy
from mathutils import Matrix

from .glb import Json
from .markup import extras_of, plain
from .report import warn
from .space import metres_a_unit

WIDTH, HEIGHT = 426 if "--wide" in sys.argv else 320, 240
CAMERA_KEYS = {"projection", "plate", "depth", "depth_scale", "variants", "pan_lens", "pan_limits"}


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
        """From `pose`, in metres, to clip space. The shear becomes a part of it."""
        metres = metres_a_unit()
        scale = self.depth_factor * metres if self.data.type == "PERSP" else 1
        return (self.lens @ self.shear.inverted() @ Matrix.Scale(1 / metres, 4)) * scale

    @property
    def stated_projection(self) -> list[float]:
        """The projection for a 4:3 view of the same width, column by column."""
        projection = self.projection
        projection[1] *= 4 / 3 / (WIDTH / HEIGHT)
        return [value for axis in projection.col for value in axis]

    def as_gltf(self, pictures: Json) -> Json:
        """glTF's own lens cannot be shifted, so the game reads the whole projection from extras."""
        projection, metres = self.projection, metres_a_unit()
        lens = {"znear": self.data.clip_start * metres, "zfar": self.data.clip_end * metres}
        if self.data.type == "PERSP":
            kind, fov = "perspective", 2 * math.atan(1 / projection[1][1])
            lens.update(aspectRatio=WIDTH / HEIGHT, yfov=fov)
        else:
            kind = "orthographic"
            lens.update(xmag=1 / projection[0][0], ymag=1 / projection[1][1])
        extras = without_camera_keys(extras_of(self.data))
        extras.update(pictures, projection=self.stated_projection)
        return {"name": self.data.name, "type": kind, kind: lens, "extras": extras}


def without_camera_keys(markup: Json) -> Json:
    return {key: value for key, value in markup.items() if plain(key) not in CAMERA_KEYS}


def _lens(camera: Any, depsgraph: Any) -> Matrix:
    """The scene's picture is cropped or extended to a shape from 4:3 to the game's, keeping its
    width. It then sees more at the sides, if the game's is wider still.
    """
    render = depsgraph.scene.render
    lens = camera.calc_matrix_camera(
        depsgraph,
        x=render.resolution_x,
        y=render.resolution_y,
        scale_x=render.pixel_aspect_x,
        scale_y=render.pixel_aspect_y,
    )
    lens[0] *= min(max(lens[1][1] / lens[0][0], 4 / 3) / (WIDTH / HEIGHT), 1)
    lens[1] *= lens[0][0] * WIDTH / HEIGHT / lens[1][1]
    return lens


def _frame(camera: Any, world: Matrix, quiet: bool) -> Matrix:
    axes, fault = world.to_3x3().normalized(), ""
    if abs(axes.determinant()) < 1e-6:
        fault = "this camera is scaled to nothing; clear its scale with Alt+S"
        axes = Matrix.Identity(3)
    elif axes.determinant() < 0:
        fault = "a negative scale mirrors this camera, which Murk undoes; clear it"
        axes.col[0] = -axes.col[0]
    if fault and not quiet:
        warn(fault, camera.name)
    return Matrix.Translation(world.translation) @ axes.to_4x4()


def view_of(obj: Any, world: Matrix, quiet: bool = False) -> View:
    """For a perspective or orthographic camera, which is at `world`. `quiet` gives no warnings."""
    depsgraph = bpy.context.evaluated_depsgraph_get()
    frame = _frame(obj, world, quiet)
    right = frame.col[0].xyz
    back = right.cross(frame.col[1].xyz).normalized()
    rotation = Matrix((right, back.cross(right), back)).transposed()
    pose = Matrix.Translation(frame.translation) @ rotation.to_4x4()
    return View(obj.name, obj.data, frame, _lens(obj, depsgraph), pose)


def add_plate_camera(view: View) -> Any:
    """A camera that gives `view` in any render of its own shape with square pixels."""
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
    data.shift_x, data.shift_y = shift[0] / 2, shift[1] / 2 * lens[0][0] / lens[1][1]

    # Only a parent's inverse can hold a sheared matrix.
    mount, camera = bpy.data.objects.new("Mount", None), bpy.data.objects.new("Plate", data)
    camera.parent = mount
    camera.matrix_parent_inverse = view.frame
    for obj in (mount, camera):
        bpy.context.scene.collection.objects.link(obj)
    return camera
