"""The Murk tab of the 3D viewport's sidebar."""

import textwrap
from typing import Any, Iterable

import bpy

from ..markup import Role, markup_of
from . import checking, game, jobs, marking, picks, store
from .vocabulary import CAMERA, COLLECTION, KINDS, LIGHT, MATERIAL, OBJECT, Key, tip_of_kind

MOST_PROBLEMS = 12  # listed at once
LETTER_WIDTH = 5.7  # pixels, on average
MARGINS = 60  # pixels
ROLE_KEYS = {"ZONE": ["zone"], "SCATTER": ["scatter", "scatter_scale"]}
NOT_SURFACE = {"entity", "script", *ROLE_KEYS["ZONE"], *ROLE_KEYS["SCATTER"], *MATERIAL}


def paragraph(layout: Any, context: Any, text: str) -> None:
    """Blender's labels do not wrap."""
    pixels = context.region.width / (context.preferences.system.ui_scale or 1) - MARGINS
    column = layout.column(align=True)
    column.scale_y = 0.8
    for line in textwrap.wrap(text, max(int(pixels / LETTER_WIDTH), 12)):
        column.label(text=line, translate=False)


def labelled_row(layout: Any, label: str) -> Any:
    split = layout.split(factor=0.46, align=True)
    left = split.row()
    left.alignment = "RIGHT"
    left.label(text=label, translate=False)
    return split.row(align=True)


def key_button(layout: Any, operator: str, key: Key, **look: Any) -> None:
    button = layout.operator(operator, **look)
    button.group, button.key = key.group, key.name


def draw_key(layout: Any, owner: Any, key: Key) -> None:
    """What is not set is dimmed, and shows the engine's default if that is one value."""
    is_set = store.has(owner, key.name)
    is_picked = key.names in picks.SOURCES
    row = labelled_row(layout, key.label)
    widget = row.row(align=True)
    widget.active = is_set or key.type in ("text", "flag")
    if not is_set and key.default is None and key.type in ("number", "whole_number"):
        key_button(widget, "murk.set_key", key, text="Not set")
    else:
        is_empty = is_picked and not store.text(owner, key.name)
        widget.prop(owner, key.field, text="", icon="VIEWZOOM" if is_empty else "NONE")
    # A pick-list that holds something has a cross of its own.
    has_cross = is_picked and store.text(owner, key.name)
    if is_set and not has_cross and key.name not in ("zone", "scatter"):
        key_button(row, "murk.clear_key", key, text="", icon="X", emboss=key.type != "flag")


def draw_keys(layout: Any, owner: Any, keys: Iterable[Key]) -> None:
    column = layout.column()
    column.enabled = owner.library is None
    for key in keys:
        draw_key(column, owner, key)


def draw_own_parameters(layout: Any, obj: Any, known: set[str]) -> None:
    for name in obj.keys():
        if store.key_name(name) in known or not isinstance(obj[name], (str, int, float)):
            continue
        row = labelled_row(layout, name)
        row.prop(obj, f'["{bpy.utils.escape_identifier(name)}"]', text="")
        row.operator("murk.clear_key", text="", icon="X").key = store.key_name(name)


def draw_entity(layout: Any, context: Any, obj: Any) -> None:
    kind = store.kind_of(obj)
    keys = KINDS.get(kind, {})
    layout.prop(obj, OBJECT["entity"].field, text="")
    note = layout.column()
    note.active = False
    paragraph(note, context, tip_of_kind(kind))
    shown = [key for key in keys.values() if not key.is_override or store.has(obj, key.name)]
    # What is drawn with its own mesh has this in the Scenery panel.
    if kind in ("prop", "pickup") and not is_drawn(obj):
        shown.append(OBJECT["shadow"])
    draw_keys(layout, obj, [*shown, OBJECT["script"], OBJECT["when"], OBJECT["unless"]])
    draw_own_parameters(layout, obj, {*keys, *OBJECT, *LIGHT, *CAMERA})
    if len(shown) < len(keys):
        layout.menu("MURK_MT_override")
    if kind not in KINDS or store.has(obj, "script") or kind in game.scripts():
        layout.operator("murk.add_parameter", icon="ADD")


def draw_camera(layout: Any, obj: Any) -> None:
    """A painting's name takes the place of the tick box, which would overwrite it."""
    is_painted = bool(store.painting(obj))
    draw_keys(layout, obj, [k for k in CAMERA.values() if k.name != "plate" or not is_painted])
    row = labelled_row(layout, "Painting")
    row.enabled = obj.library is None
    row.prop(obj, "murk_painting", text="", icon="NONE" if is_painted else "VIEWZOOM")


class MURK_MT_override(bpy.types.Menu):
    bl_label = "Override"
    bl_description = "Change a key of actors.toml for this enemy only"

    def draw(self, context: Any) -> None:
        obj = context.object
        columns = self.layout.column_flow(columns=3)
        for name, key in sorted(KINDS.get(store.kind_of(obj), {}).items()):
            if key.is_override and not store.has(obj, name):
                key_button(columns, "murk.set_key", key, text=key.label)


class InSidebar:
    bl_space_type = "VIEW_3D"
    bl_region_type = "UI"
    bl_category = "Murk"


class MURK_PT_game(InSidebar, bpy.types.Panel):
    bl_label = "Game"

    def draw(self, context: Any) -> None:
        layout = self.layout
        if game.folder() is None:
            paragraph(layout, context, "Save it in a game's levels folder to pick its files.")
        play = layout.column(align=True)
        big = play.row(align=True)
        big.scale_y = 1.4
        big.operator("murk.play", icon="PLAY").start = "VIEW"
        row = play.row(align=True)
        row.operator("murk.play", text="From Cursor").start = "CURSOR"
        row.operator("murk.play", text="From Spawn").start = "SPAWN"
        row = layout.row(align=True)
        row.operator("murk.check")
        row.operator("murk.render_plates")
        self.draw_progress(context)
        self.draw_problems(context)

    def draw_progress(self, context: Any) -> None:
        job = jobs.current()
        if job is None:
            return
        row = self.layout.row(align=True)
        row.label(text=job.step or ("Checking" if "check" in jobs.running else "Playing"))
        row.operator("murk.stop", text="", icon="X")
        if job.step.startswith("Rendering"):
            self.layout.prop(context.window_manager, "murk_progress", text="", slider=True)

    def draw_problems(self, context: Any) -> None:
        summary, problems = checking.findings.summary, checking.findings.problems
        if summary:
            self.layout.label(text=summary, icon="NONE" if problems else "CHECKMARK")
        for index, problem in enumerate(problems[:MOST_PROBLEMS]):
            box = self.layout.box()
            icon = "CANCEL" if problem.severity == "error" else "ERROR"
            if checking.culprit(context, problem):
                box.operator("murk.show_problem", text=problem.place, icon=icon).index = index
            else:
                box.label(text=problem.place or "Murk", icon=icon)
            paragraph(box, context, problem.message)
        if len(problems) > MOST_PROBLEMS:
            self.layout.label(text=f"and {len(problems) - MOST_PROBLEMS} more")


class MURK_PT_object(InSidebar, bpy.types.Panel):
    bl_label = "Object"

    def draw(self, context: Any) -> None:
        layout, obj = self.layout, context.object
        top = layout.row()
        top.label(text=obj.name if obj else "Nothing is selected", translate=False)
        top.menu("MURK_MT_add", text="Add", icon="ADD")
        if obj is None:
            return
        role = marking.role_of(obj)
        if role == "SCENERY" and obj.type == "LIGHT":
            shared = (OBJECT[name] for name in ("shadow", "when", "unless", "blink"))
            draw_keys(layout, obj, [*LIGHT.values(), *shared])
        elif role == "SCENERY" and obj.type == "CAMERA":
            draw_camera(layout, obj)
        else:
            self.draw_role(context, obj, role)

    def draw_role(self, context: Any, obj: Any, role: str) -> None:
        layout = self.layout
        roles = layout.column(align=True)
        for line in (list(marking.ROLES)[:2], list(marking.ROLES)[2:]):
            row = roles.row(align=True)
            for each in line:
                row.operator("murk.mark", text=each.title(), depress=each == role).role = each
        if role == "ENTITY":
            draw_entity(layout, context, obj)
        elif role == "TRACK":
            riders = ", ".join(rider.name for rider in marking.riders_on(obj))
            layout.label(text=f"The track of {riders}", icon="AUTO")
        draw_keys(layout, obj, [OBJECT[name] for name in ROLE_KEYS.get(role, [])])


def is_drawn(obj: Any) -> bool:
    if obj is None or obj.type in ("LIGHT", "CAMERA") or store.has(obj, "zone"):
        return False
    return not store.has(obj, "entity") or Role().of_child(markup_of(obj)).moves


class MURK_PT_scenery(InSidebar, bpy.types.Panel):
    bl_label = "Scenery"

    @classmethod
    def poll(cls, context: Any) -> bool:
        return is_drawn(context.object)

    def draw(self, context: Any) -> None:
        obj = context.object
        draw_keys(self.layout, obj, [OBJECT[name] for name in OBJECT if name not in NOT_SURFACE])
        overrides = [OBJECT[name] for name in MATERIAL if store.has(obj, name)]
        if overrides:
            self.layout.label(text="For all its materials")
            draw_keys(self.layout, obj, overrides)


class MURK_MT_materials(bpy.types.Menu):
    """Choose one of this object's materials"""

    # A list would render a preview of each, which stalls a Blender that has no GPU.
    bl_label = "Materials"

    def draw(self, context: Any) -> None:
        for index, slot in enumerate(context.object.material_slots):
            if slot.material:
                entry = self.layout.operator("wm.context_set_int", text=slot.name, translate=False)
                entry.data_path, entry.value = "object.active_material_index", index


class MURK_PT_material(InSidebar, bpy.types.Panel):
    bl_label = "Material"

    @classmethod
    def poll(cls, context: Any) -> bool:
        return is_drawn(context.object) and context.object.active_material is not None

    def draw(self, context: Any) -> None:
        obj = context.object
        look = {"text": obj.active_material.name, "icon": "MATERIAL", "translate": False}
        if len(obj.material_slots) > 1:
            self.layout.menu("MURK_MT_materials", **look)
        else:
            self.layout.label(**look)
        draw_keys(self.layout, obj.active_material, MATERIAL.values())


class MURK_PT_collection(InSidebar, bpy.types.Panel):
    bl_label = "Collection"

    @classmethod
    def poll(cls, context: Any) -> bool:
        return context.collection not in (None, context.scene.collection)

    def draw(self, context: Any) -> None:
        collection = context.collection
        self.layout.label(text=collection.name, icon="OUTLINER_COLLECTION", translate=False)
        column = self.layout.column()
        column.enabled = collection.library is None
        for key in COLLECTION.values():
            labelled_row(column, key.label).prop(collection, key.field, text="")


CLASSES = [
    MURK_MT_override,
    MURK_MT_materials,
    MURK_PT_game,
    MURK_PT_object,
    MURK_PT_scenery,
    MURK_PT_material,
    MURK_PT_collection,
]
