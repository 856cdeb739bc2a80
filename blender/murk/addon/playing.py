"""Play from Here."""

import math
import re
from typing import Any

import bpy
from mathutils import Vector

from ..markup import flag, markup_of, role_of
from . import checking, game, jobs
from .operators import Action, Refusal, pose_of, viewport

UP = Vector((0, 0, 1))
HEAD_ROOM = 3.0  # metres; a view higher than this above a floor is looking on, not standing
CLEARANCE = 0.5  # metres back from what was pointed at, so as not to start inside a wall
MOST_SURFACES = 200  # that one ray passes through
MESSAGE = re.compile(r"(?:(.*?)(?::(\d+))?: )?(error|warning): (?:object '(.*?)': )?(.*)")


def _is_solid(obj: Any) -> bool:
    role, markup = role_of(obj), markup_of(obj)
    airy = flag(markup, "sky", False) or flag(markup, "billboard", False)
    return role.collide and not role.stand_in and not airy


def _first_solid(context: Any, origin: Any, way: Any, fronts_only: bool = False) -> Any:
    scene = context.evaluated_depsgraph_get()
    for _ in range(MOST_SURFACES):
        hit, point, normal, _face, obj, _world = context.scene.ray_cast(scene, origin, way)
        if not hit:
            break
        if _is_solid(obj.original) and not (fronts_only and normal.dot(way) > 0):
            return point
        origin = point + way * 0.001
    return None


def _floor_for_view(context: Any, pose: Any) -> Any:
    eye, ahead = pose.translation, -pose.col[2].xyz.normalized()
    below = _first_solid(context, eye, -UP)
    if below is not None and eye.z - below.z <= HEAD_ROOM:
        return below
    seen = _first_solid(context, eye, ahead, fronts_only=True)
    floor = None if seen is None else _first_solid(context, seen - ahead * CLEARANCE, -UP)
    return below if floor is None else floor


def _start_options(context: Any, start: str) -> list[str]:
    if start == "SPAWN":
        return []
    if start == "CURSOR":
        pose = context.scene.cursor.matrix
        feet = _first_solid(context, pose.translation + UP * CLEARANCE, -UP)
    elif view := viewport(context):
        pose = pose_of(context, view)
        feet = _floor_for_view(context, pose)
    else:
        raise Refusal("There is no 3D viewport to play from; play from the cursor or the spawn")
    if feet is None:
        where = "the 3D cursor" if start == "CURSOR" else "the view or its middle"
        raise Refusal(f"There is no floor under {where}; move it over one")
    # Right is the one axis that is level both for a view, which looks along -Z, and for a cursor.
    yaw = math.degrees(math.atan2(pose[1][0], pose[0][0]))
    return [f"--player={feet.x:.3f},{feet.z + 0.01:.3f},{-feet.y:.3f}", f"--yaw={yaw:.1f}"]


def _take_messages(job: jobs.Job) -> None:
    problems = [
        checking.Problem(found[3], found[5], found[1] or "", int(found[2] or 0), found[4])
        for found in map(MESSAGE.fullmatch, dict.fromkeys(job.lines))
        if found
    ]
    if job.process.returncode != 0 and all(each.severity != "error" for each in problems):
        problems.append(checking.Problem("error", job.why_it_failed()))
    if problems:
        checking.publish(problems, "")


STARTS = {
    "VIEW": "Save, and play from the floor under this view or, from high up, under its middle",
    "CURSOR": "Save, and play from the floor under the 3D cursor, facing its +Y",
    "SPAWN": "Save, and play this level from its start",
}


class MURK_OT_play(Action, bpy.types.Operator):
    bl_idname = "murk.play"
    bl_label = "Play from Here"
    __annotations__ = {
        "start": bpy.props.EnumProperty(
            items=[(start, start.title(), tip) for start, tip in STARTS.items()],
            options={"SKIP_SAVE"},
        )
    }

    @classmethod
    def description(cls, context: Any, properties: Any) -> str:
        return STARTS[properties.start]

    @classmethod
    def poll(cls, context: Any) -> bool:
        return "check" not in jobs.running

    def act(self, context: Any) -> None:
        level = game.level()
        what = [str(game.folder()), f"--level={level}"] if level else [bpy.data.filepath]
        # For a file that was never saved, that is the more useful refusal.
        where = _start_options(context, self.start) if bpy.data.filepath else []
        jobs.start(["run", *what, *where], _take_messages)
        checking.publish([], "")


CLASSES = [MURK_OT_play]
