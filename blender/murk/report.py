"""Tells the program that started Blender how the export is going, a line of JSON at a time."""

import json
from contextlib import contextmanager
from typing import Any, Iterator

import bpy

PREFIX = "@murk "


class ExportError(Exception):
    """A maker's mistake that stops the export. The message gives the cause, then the fix."""

    def __init__(self, message: str, object_name: str = "") -> None:
        super().__init__(message)
        self.object_name = object_name


def send(kind: str, **details: Any) -> None:
    print(f"\n{PREFIX}{json.dumps({'kind': kind, **details})}", flush=True)


def warn(message: str, object_name: str = "") -> None:
    send("warning", message=message, object=object_name)


@contextmanager
def samples_reported() -> Iterator[None]:
    """Prints Cycles' lines that end like `| Sample 3/12`, as Blender itself did before 5.0."""

    def show(status: Any, *_: Any) -> None:
        if bpy.app.version >= (5, 0):
            print(f"\n{status}", flush=True)

    bpy.app.handlers.render_stats.append(show)
    try:
        yield
    finally:
        bpy.app.handlers.render_stats.remove(show)
