"""Operators that give an object its role, and add or remove its properties."""

from typing import Any

import bpy
from mathutils import Vector

from . import adding, fields, store
from .operators import Action, Refusal, hidden_text
from .vocabulary import GROUPS

ROLES = {
    "SCENERY": "Drawn and solid, like anything with no markup",
    "ENTITY": "Something that acts: a spawn, a door, an enemy, or a kind of your own",
    "ZONE": "The volume in which a fixed camera is live",
    "TRACK": "The line of the selected camera or cart, or of a cart that has none, or of a new one",
    "SCATTER": "A copy of a model on each vertex",
}


def _cameras() -> list[Any]:
    return [obj for obj in bpy.context.scene.objects if obj.type == "CAMERA"]


def riders_on(track: Any) -> list[Any]:
    """The carts and cameras that name it."""
    riders = [*store.of_kind("cart"), *_cameras()]
    return [each for each in riders if store.text(each, "track").lower() == track.name.lower()]


def role_of(obj: Any) -> str:
    for role in ("ENTITY", "ZONE", "SCATTER"):
        if store.has(obj, role.lower()):
            return role
    return "TRACK" if obj.type in ("MESH", "CURVE") and riders_on(obj) else "SCENERY"


def _nearest(objects: list[Any], to: Any) -> Any:
    here = to.matrix_world.translation
    return min(objects, key=lambda obj: (obj.matrix_world.translation - here).length, default=None)


def _make_scenery(obj: Any) -> None:
    if role_of(obj) == "ZONE":
        obj.display_type = "TEXTURED"
    store.set_kind(obj, "")
    for name in ("zone", "scatter", "scatter_scale"):
        store.clear(obj, name)
    for rider in riders_on(obj):
        store.clear(rider, "track")


def _make_zone(obj: Any) -> None:
    cameras = _cameras()
    camera = _nearest([each for each in cameras if each.select_get()] or cameras, obj)
    store.write(obj, "zone", camera.name if camera else "")
    obj.display_type = "WIRE"


def _make_track(context: Any, obj: Any) -> None:
    carts = store.of_kind("cart")
    selected = [each for each in (*carts, *_cameras()) if each.select_get()]
    rider = _nearest(selected or [cart for cart in carts if not store.text(cart, "track")], obj)
    if rider is None:
        start = obj.data.vertices[0].co if obj.type == "MESH" else Vector()
        rider = adding.add_cart(context, obj.matrix_world @ start)
    store.write(rider, "track", obj.name)


class OnActiveObject(Action):
    bl_options = {"UNDO", "INTERNAL"}

    @classmethod
    def poll(cls, context: Any) -> bool:
        return context.object is not None and context.object.library is None


class MURK_OT_mark(OnActiveObject, bpy.types.Operator):
    bl_idname = "murk.mark"
    bl_label = "Mark Object"
    __annotations__ = {
        "role": bpy.props.EnumProperty(items=[(r, r.title(), tip) for r, tip in ROLES.items()])
    }

    @classmethod
    def description(cls, context: Any, properties: Any) -> str:
        return ROLES[properties.role]

    def act(self, context: Any) -> None:
        obj = context.object
        is_mesh = obj.type == "MESH" and len(obj.data.vertices) > 0
        if self.role == "SCATTER" and not is_mesh:
            raise Refusal("A scatter is a mesh with vertices; use Object > Convert > Mesh")
        if self.role == "TRACK" and not is_mesh and obj.type != "CURVE":
            raise Refusal("A track is a mesh with vertices, or a curve; select one")
        if self.role == role_of(obj):
            return
        _make_scenery(obj)
        if self.role == "ENTITY":
            store.set_kind(obj, "marker")
        elif self.role == "ZONE":
            _make_zone(obj)
        elif self.role == "TRACK":
            _make_track(context, obj)
        elif self.role == "SCATTER":
            store.write(obj, "scatter", "")


def _owner(context: Any, group: str) -> Any:
    return context.object.active_material if group == "material" else context.object


class MURK_OT_set_key(OnActiveObject, bpy.types.Operator):
    bl_idname = "murk.set_key"
    bl_label = "Set Property"
    __annotations__ = {"group": hidden_text(), "key": hidden_text()}

    @classmethod
    def description(cls, context: Any, properties: Any) -> str:
        return GROUPS[properties.group][properties.key].tip

    def act(self, context: Any) -> None:
        value = fields.first_value(GROUPS[self.group][self.key])
        store.write(_owner(context, self.group), self.key, value)


class MURK_OT_clear_key(OnActiveObject, bpy.types.Operator):
    bl_idname = "murk.clear_key"
    bl_label = "Remove Property"
    bl_description = "Remove this custom property, so that the default applies"
    __annotations__ = {"group": hidden_text(), "key": hidden_text()}

    def act(self, context: Any) -> None:
        store.clear(_owner(context, self.group), self.key)


class MURK_OT_add_parameter(OnActiveObject, bpy.types.Operator):
    bl_idname = "murk.add_parameter"
    bl_label = "Add Parameter"
    bl_description = "Add a custom property for this entity's script to read"
    __annotations__ = {
        "key": bpy.props.StringProperty(name="Name", options={"SKIP_SAVE"}),
        "holds": bpy.props.EnumProperty(
            name="Holds", items=[("TEXT", "Text", ""), ("NUMBER", "Number", "")]
        ),
    }

    def invoke(self, context: Any, event: Any) -> Any:
        return context.window_manager.invoke_props_dialog(self)

    def act(self, context: Any) -> None:
        name = self.key.strip()
        if not 0 < len(name.encode()) < 64:
            raise Refusal("Give the parameter a name, of up to 63 letters")
        if store.has(context.object, store.key_name(name)):
            raise Refusal(f"{context.object.name} already has '{name}'")
        store.write(context.object, name, "" if self.holds == "TEXT" else 0.0)


CLASSES = [MURK_OT_mark, MURK_OT_set_key, MURK_OT_clear_key, MURK_OT_add_parameter]
