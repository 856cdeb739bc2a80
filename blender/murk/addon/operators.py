"""What the add-on's operators share."""

from typing import Any

import bpy
from mathutils import Matrix, Vector


class Refusal(Exception):
    """Why a button cannot do its work. The message gives the cause, then the fix."""


class Action:
    """An operator whose `act` may raise a Refusal."""

    def act(self, context: Any) -> None:
        raise NotImplementedError

    def execute(self: Any, context: Any) -> set[str]:
        try:
            self.act(context)
        except Refusal as refusal:
            self.report({"ERROR"}, str(refusal))
            return {"CANCELLED"}
        return {"FINISHED"}


def hidden_text() -> Any:
    return bpy.props.StringProperty(options={"HIDDEN", "SKIP_SAVE"})


def viewport(context: Any) -> Any:
    """The 3D view under the button, or else the first on screen. None if there is none."""
    if getattr(context.space_data, "type", "") == "VIEW_3D":
        return context.space_data.region_3d
    areas = [area for window in context.window_manager.windows for area in window.screen.areas]
    return next((area.spaces.active.region_3d for area in areas if area.type == "VIEW_3D"), None)


def pose_of(context: Any, view: Any) -> Any:
    """From the view's eye to the world. Its own matrix is only as fresh as the last redraw."""
    if view.view_perspective == "CAMERA" and context.scene.camera:
        return context.scene.camera.matrix_world.normalized()
    eye = view.view_location + view.view_rotation @ Vector((0, 0, view.view_distance))
    return Matrix.LocRotScale(eye, view.view_rotation, None)


def select_only(context: Any, obj: Any) -> None:
    for each in context.view_layer.objects.selected[:]:
        each.select_set(False)
    obj.select_set(True)
    context.view_layer.objects.active = obj
