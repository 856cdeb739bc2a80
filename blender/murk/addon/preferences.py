"""The add-on's preferences."""

import os
import shutil
from pathlib import Path
from typing import Any

import bpy

from .operators import Refusal

# As an extension, the package is not called plain `murk`.
ADD_ON = __name__.rsplit(".", 2)[0]


def chosen() -> Any:
    return bpy.context.preferences.addons[ADD_ON].preferences


def _last_run() -> str:
    """Returns the murk.exe that was last run, which notes its own place. Empty if there is none."""
    try:
        return Path(os.environ["LOCALAPPDATA"], "murk", "program.txt").read_text("utf-8")
    except (KeyError, OSError, ValueError):
        return ""


def find_murk() -> str:
    name = "murk.exe" if os.name == "nt" else "murk"
    if typed := chosen().program.strip().strip('"'):
        path = os.path.expanduser(bpy.path.abspath(typed))
        found = shutil.which(os.path.join(path, name) if os.path.isdir(path) else path)
    else:
        found = shutil.which(name) or shutil.which(_last_run())
    if found is None:
        cause = f"There is no program at '{typed}'" if typed else "murk is not on PATH"
        raise Refusal(f"{cause}; choose it in Edit > Preferences > Add-ons > Murk")
    return os.path.abspath(found)


class MurkPreferences(bpy.types.AddonPreferences):
    bl_idname = ADD_ON
    __annotations__ = {
        "program": bpy.props.StringProperty(
            name="Program",
            description="The murk program. Leave it empty to have it found",
            subtype="FILE_PATH",
        ),
        "save_first": bpy.props.BoolProperty(
            name="Save Before Running",
            description="Murk reads the saved file, so Play, Check and Render Plates save it",
            default=True,
        ),
    }

    def draw(self, context: Any) -> None:
        self.layout.prop(self, "program")
        try:
            self.layout.label(text=f"Using {find_murk()}", icon="CHECKMARK")
        except Refusal as refusal:
            self.layout.label(text=str(refusal).rpartition(";")[0], icon="ERROR")
        self.layout.prop(self, "save_first")


CLASSES = [MurkPreferences]
