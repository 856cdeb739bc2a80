"""The add-on's preferences."""

import os
import shutil
from typing import Any

import bpy

from .operators import Refusal

# As an extension, the package is not called plain `murk`.
ADD_ON = __name__.rsplit(".", 2)[0]


def chosen() -> Any:
    return bpy.context.preferences.addons[ADD_ON].preferences


def find_murk() -> str:
    typed = chosen().program.strip()
    path = os.path.expanduser(bpy.path.abspath(typed)) if typed else "murk"
    found = shutil.which(os.path.join(path, "murk") if typed and os.path.isdir(path) else path)
    if found is None:
        cause = f"There is no program at '{typed}'" if typed else "murk is not on PATH"
        raise Refusal(f"{cause}; choose it in Edit > Preferences > Add-ons > Murk")
    return os.path.abspath(found)


class MurkPreferences(bpy.types.AddonPreferences):
    bl_idname = ADD_ON
    __annotations__ = {
        "program": bpy.props.StringProperty(
            name="Program",
            description="The murk program. Leave it empty to use the one on PATH",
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
