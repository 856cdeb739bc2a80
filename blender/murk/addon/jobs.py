"""Runs `murk` beside Blender, and follows what it prints."""

import os
import re
import signal
import subprocess
import tempfile
from contextlib import suppress
from typing import Callable, Optional

import bpy

from . import preferences
from .operators import Refusal

LOOK_EVERY = 0.2  # seconds
EXPORTING = re.compile(r"([^/\\]*): exporting with Blender$")
RENDERING = re.compile(r": rendering camera '(.*)' \((\d+) of (\d+)\)$")
SAMPLING = re.compile(r"\| Sample (\d+)/([1-9]\d*)$")


def save_for_murk() -> None:
    if not bpy.data.filepath:
        raise Refusal("This file has never been saved; save it, in your game's levels folder")
    if not preferences.chosen().save_first:
        if bpy.data.is_dirty:
            raise Refusal("This file has unsaved changes, which Murk would not see; save it")
    # A script's edits do not mark the file as changed.
    elif bpy.data.is_dirty or bpy.app.background:
        try:
            bpy.ops.wm.save_mainfile()
        except RuntimeError as failure:
            raise Refusal(f"This file could not be saved: {failure}".strip()) from failure


class Job:
    """Its output goes to files and not pipes, so a game outlives Blender and never waits on it."""

    def __init__(self, arguments: list[str], when_done: Callable[["Job"], None]) -> None:
        program = preferences.find_murk()
        save_for_murk()
        self.when_done = when_done
        self.step, self.done = "", 0.0
        self.lines: list[str] = []
        self.plates = 0  # begun so far
        self._plate = self._all_plates = 0  # of the file being exported
        self._unended = b""  # the start of a line
        self._out, self._log = tempfile.TemporaryFile(), tempfile.NamedTemporaryFile()
        # It is opened again, since reading through the same handle would move where murk writes.
        # Windows allows that only with this flag.
        flags = os.O_RDONLY | getattr(os, "O_TEMPORARY", 0)
        self._reader = open(os.open(self._log.name, flags), "rb", buffering=0)
        # Only this Blender is sure to read the file. Its log tells how far a render has got.
        blender = os.environ.get("MURK_BLENDER") or bpy.app.binary_path
        try:
            self.process = subprocess.Popen(
                [program, *arguments],
                stdin=subprocess.DEVNULL,
                stdout=self._out,
                stderr=self._log,
                env={**os.environ, "MURK_BLENDER": blender, "MURK_BLENDER_LOG": "1"},
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as failure:
            raise Refusal(f"'{program}' would not start: {failure.strerror}") from failure

    def output(self) -> bytes:
        self._out.seek(0)
        return self._out.read()

    def why_it_failed(self) -> str:
        status = self.process.returncode
        how = f"was killed by signal {-status}" if status < 0 else f"ended with status {status}"
        return f"murk {how}" + (f": {self.lines[-1]}" if self.lines else "")

    def listen(self) -> None:
        fresh = self._unended + self._reader.readall()
        if self.process.returncode is None:
            fresh, _, self._unended = fresh.rpartition(b"\n")
        for line in fresh.decode("utf-8", "replace").splitlines():
            self._hear(line.strip())

    def _hear(self, line: str) -> None:
        if found := EXPORTING.search(line):
            self.step, self.done, self._all_plates = f"Exporting {found[1]}", 0.0, 0
        elif found := RENDERING.search(line):
            self._plate, self._all_plates = int(found[2]) - 1, int(found[3])
            self.step = f"Rendering {found[1]} ({found[2]} of {found[3]})"
            self.done = self._plate / self._all_plates
            self.plates += 1
        elif (found := SAMPLING.search(line)) and self._all_plates:
            self.done = (self._plate + int(found[1]) / int(found[2])) / self._all_plates
        elif line == "Blender quit":
            self.step = ""
        elif line:
            self.lines.append(line)

    def stop(self) -> None:
        """Also stops the Blender that it started."""
        if self.process.poll() is None:
            with suppress(ProcessLookupError):
                if os.name == "nt":
                    self.process.terminate()  # Windows then ends what it started
                else:
                    os.killpg(self.process.pid, signal.SIGTERM)
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(1)


running: dict[str, Job] = {}  # by murk's command


def start(arguments: list[str], when_done: Callable[[Job], None]) -> Job:
    """Takes the place of an earlier run of the same command."""
    job = Job(arguments, when_done)
    stop(arguments[0])
    running[arguments[0]] = job
    if not bpy.app.timers.is_registered(follow):
        bpy.app.timers.register(follow, first_interval=LOOK_EVERY, persistent=True)
    return job


def stop(command: str) -> None:
    if command in running:
        running.pop(command).stop()


def current() -> Optional[Job]:
    return running.get("check") or running.get("run")


def follow() -> Optional[float]:
    changed = False
    for command, job in list(running.items()):
        ended, before = job.process.poll() is not None, (job.step, job.done)
        job.listen()
        changed |= ended or before != (job.step, job.done)
        if ended:
            running.pop(command).when_done(job)
    for window in bpy.context.window_manager.windows if changed else []:
        for area in window.screen.areas:
            if area.type == "VIEW_3D":
                area.tag_redraw()
    return LOOK_EVERY if running else None


def register() -> None:
    bpy.types.WindowManager.murk_progress = bpy.props.FloatProperty(
        name="Progress",
        subtype="PERCENTAGE",
        min=0,
        max=100,
        precision=0,
        get=lambda _: 100 * job.done if (job := current()) else 0.0,
        set=lambda _, dragged_to: None,  # a bar that cannot be set is drawn dim
    )


def unregister() -> None:
    stop("check")
    running.clear()
    if bpy.app.timers.is_registered(follow):
        bpy.app.timers.unregister(follow)
    del bpy.types.WindowManager.murk_progress
