"""Check and Render Plates, and the problems that they find."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Optional

import bpy
from mathutils import Vector

from . import game, jobs, store
from .operators import Action, Refusal, select_only, viewport


class Problem(NamedTuple):
    severity: str
    message: str
    file: str = ""
    line: Optional[int] = None
    object: Optional[str] = None

    @property
    def is_here(self) -> bool:
        return bool(self.file) and Path(self.file) == Path(bpy.data.filepath)

    @property
    def place(self) -> str:
        file = Path(self.file).name + (f":{self.line}" if self.line else "")
        if self.is_here and self.object:
            return self.object
        return ": ".join(part for part in (file, self.object) if part)


@dataclass
class Findings:
    summary: str = ""
    problems: list[Problem] = field(default_factory=list)


findings = Findings()


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def publish(problems: list[Problem], all_well: str) -> None:
    findings.problems = sorted(problems, key=lambda p: (p.severity != "error", not p.is_here))
    errors = sum(problem.severity == "error" for problem in problems)
    tally = f"{counted(errors, 'error')}, {counted(len(problems) - errors, 'warning')}"
    findings.summary = tally if problems else all_well


def culprit(context: Any, problem: Problem) -> Any:
    """The object that it names, or else one with the material that it names."""
    if not problem.is_here or not problem.object:
        return None
    objects = context.view_layer.objects
    users = (obj for obj in objects if problem.object in obj.material_slots)
    return objects.get(problem.object) or next(users, None)


def show(context: Any, obj: Any) -> None:
    obj.hide_viewport = obj.hide_select = False
    obj.hide_set(False)
    select_only(context, obj)
    if view := viewport(context):
        corners = [obj.matrix_world @ Vector(corner) for corner in obj.bound_box]
        centre = sum(corners, Vector()) / len(corners)
        if view.view_perspective == "CAMERA":
            view.view_perspective = "PERSP"
        view.view_location = centre
        view.view_distance = max(4 * max((corner - centre).length for corner in corners), 5)


def _take_report(job: jobs.Job, all_well: str) -> None:
    try:
        listed = json.loads(job.output())["problems"]
        problems = [Problem(*(each[name] for name in Problem._fields)) for each in listed]
    except (ValueError, KeyError, TypeError):
        problems = [Problem("error", job.why_it_failed())]
    publish(problems, all_well)
    # Not in the middle of the maker's editing.
    if bpy.context.mode == "OBJECT":
        culprits = (culprit(bpy.context, problem) for problem in findings.problems)
        if obj := next(filter(None, culprits), None):
            show(bpy.context, obj)


class RunsCheck(Action):
    """From a button it returns at once. From a script it waits."""

    in_background = False

    def invoke(self, context: Any, event: Any) -> set[str]:
        self.in_background = True
        return self.execute(context)

    def check(self, when_done: Any) -> None:
        job = jobs.start(["check", str(game.folder() or bpy.data.filepath), "--json"], when_done)
        publish([], "")
        if not self.in_background:
            job.process.wait()
            jobs.follow()


class MURK_OT_check(RunsCheck, bpy.types.Operator):
    bl_idname = "murk.check"
    bl_label = "Check"
    bl_description = "Save, list the game's problems, and select the first object at fault"

    def act(self, context: Any) -> None:
        self.check(lambda job: _take_report(job, "No problems"))


class MURK_OT_render_plates(RunsCheck, bpy.types.Operator):
    bl_idname = "murk.render_plates"
    bl_label = "Render Plates"
    bl_description = "Save, and render the backgrounds of the fixed cameras that have changed"

    def act(self, context: Any) -> None:
        if not any(store.has(obj, "zone") for obj in bpy.data.objects):
            raise Refusal("Plates are for cameras with zones; use Add > Murk > Camera with Zone")

        def when_done(job: jobs.Job) -> None:
            rendered = f"Rendered {counted(job.plates, 'plate')}"
            _take_report(job, rendered if job.plates else "The plates are up to date")

        self.check(when_done)


class MURK_OT_stop(Action, bpy.types.Operator):
    bl_idname = "murk.stop"
    bl_label = "Stop Murk"
    bl_description = "Stop. Plates that are finished are kept"

    @classmethod
    def poll(cls, context: Any) -> bool:
        return bool(jobs.running)

    def act(self, context: Any) -> None:
        jobs.stop("check" if "check" in jobs.running else "run")


class MURK_OT_show_problem(Action, bpy.types.Operator):
    bl_idname = "murk.show_problem"
    bl_label = "Show Object"
    bl_description = "Select and frame the object at fault"
    bl_options = {"UNDO", "INTERNAL"}
    __annotations__ = {"index": bpy.props.IntProperty(min=0)}

    def act(self, context: Any) -> None:
        chosen = findings.problems[self.index : self.index + 1]
        obj = culprit(context, chosen[0]) if chosen else None
        if obj is None:
            raise Refusal("That object is not in this view layer any more; press Check again")
        if context.mode != "OBJECT":
            bpy.ops.object.mode_set(mode="OBJECT")
        show(context, obj)


CLASSES = [MURK_OT_check, MURK_OT_render_plates, MURK_OT_stop, MURK_OT_show_problem]
