"""The Add menu: entities, cameras and scatters that work as they are, at the 3D cursor."""

from itertools import product
from typing import Any, Sequence

import bpy
from mathutils import Vector

from . import game, picks, store
from .operators import Action, Refusal, hidden_text, pose_of, select_only, viewport
from .vocabulary import KINDS, tip_of_kind, title_of

Point = Sequence[float]

BOX_FACES = [(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)]
FACING = {"spawn": 1, "npc": -1, "enemy": -1}  # along Y
# Half the size of an empty's volume, which is lifted to stand on the cursor.
VOLUMES = {
    "trigger": (1, 1, 1),
    "exit": (0.75, 0.25, 1.1),
    "chest": (0.5, 0.4, 0.4),
    "save_point": (0.4, 0.4, 0.4),
    "ladder": (0.3, 0.05, 1.5),
    "water": (2, 2, 1),
    "cover": (1, 1, 1),
    "emitter": (0.2, 0.2, 0.2),
}
STANDS_ON_ORIGIN = ("chest", "save_point")  # where a model would be drawn
ICONS = {
    "spawn": "USER",
    "marker": "EMPTY_ARROWS",
    "trigger": "MESH_CUBE",
    "exit": "EXPORT",
    "door": "MESH_PLANE",
    "lift": "EMPTY_SINGLE_ARROW",
    "cart": "AUTO",
    "npc": "COMMUNITY",
    "prop": "MESH_MONKEY",
    "ladder": "SORT_DESC",
    "water": "MOD_OCEAN",
    "cover": "HIDE_ON",
    "sound": "SPEAKER",
    "emitter": "PARTICLES",
    "pickup": "KEYINGSET",
    "chest": "PACKAGE",
    "enemy": "GHOST_ENABLED",
    "save_point": "FILE_TICK",
}
# The key without which a kind does nothing. It starts as the first that the game has.
NEEDS = {"enemy": "actor", "pickup": "item", "prop": "model", "sound": "sound"}


def _mesh(name: str, points: Sequence[Point], edges: Any = (), faces: Any = ()) -> Any:
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata(points, edges, faces)
    return mesh


def _box(name: str, low: Point, high: Point) -> Any:
    return _mesh(name, list(product(*zip(low, high))), faces=BOX_FACES)


def _figure(name: str, ahead: int) -> Any:
    """The player's box, with an arrowhead at its feet."""
    points: list[Point] = list(product((-0.3, 0.3), (-0.3, 0.3), (0, 1.8)))
    points += [(-0.3, 0.3 * ahead, 0), (0.3, 0.3 * ahead, 0), (0, 0.7 * ahead, 0)]
    return _mesh(name, points, faces=[*BOX_FACES, (8, 9, 10)])


def _place(context: Any, name: str, data: Any, at: Any) -> Any:
    obj = bpy.data.objects.new(name, data)
    obj.location = at
    context.collection.objects.link(obj)
    return obj


def _volume(context: Any, name: str, centre: Any, half: Point) -> Any:
    obj = _place(context, name, None, centre)
    obj.empty_display_type, obj.scale = "CUBE", half
    return obj


def add_cart(context: Any, at: Any) -> Any:
    cart = _place(context, "Cart", _box("Cart", (-0.5, -0.7, 0), (0.5, 0.7, 0.3)), at)
    cart["entity"] = "cart"
    return cart


def _body(context: Any, kind: str, at: Any) -> Any:
    name = title_of(kind)
    if kind in FACING:
        name = "start" if kind == "spawn" and not store.of_kind("spawn") else name
        obj = _place(context, name, _figure(name, FACING[kind]), at)
        obj.display_type, obj.hide_render = "WIRE", True
    elif kind in VOLUMES:
        lift = 0 if kind in STANDS_ON_ORIGIN else VOLUMES[kind][2]
        obj = _volume(context, name, at + Vector((0, 0, lift)), VOLUMES[kind])
    elif kind == "door":
        obj = _place(context, name, _box(name, (0, -0.04, 0), (1, 0.04, 2.1)), at)
    elif kind == "lift":
        obj = _place(context, name, _box(name, (-1, -1, 0), (1, 1, 0.15)), at)
        obj["rise"] = float(KINDS["lift"]["rise"].default)
    elif kind == "cart":
        obj = add_cart(context, at)
        line = _mesh("Track", [(0, 0, 0), (0, 4, 0), (0, 8, 0)], edges=[(0, 1), (1, 2)])
        obj["track"] = _place(context, "Track", line, at).name
    else:
        obj = _place(context, name, None, at)
        obj.empty_display_type = "ARROWS" if kind == "marker" else "SPHERE"
        obj.empty_display_size = 0.5 if kind == "marker" else 0.25
    return obj


class Adder(Action):
    bl_options = {"UNDO"}

    @classmethod
    def poll(cls, context: Any) -> bool:
        return bool(context.mode == "OBJECT" and context.collection.library is None)


class MURK_OT_add_entity(Adder, bpy.types.Operator):
    bl_idname = "murk.add_entity"
    bl_label = "Add Entity"
    bl_options = {"UNDO", "INTERNAL"}
    __annotations__ = {"kind": hidden_text()}

    @classmethod
    def description(cls, context: Any, properties: Any) -> str:
        return tip_of_kind(properties.kind)

    def act(self, context: Any) -> None:
        if self.kind not in KINDS and self.kind not in picks.lua_kinds():
            raise Refusal(f"There is no kind '{self.kind}'; add scripts/{self.kind}.lua")
        obj = _body(context, self.kind, context.scene.cursor.location)
        obj["entity"] = self.kind
        if self.kind in NEEDS:
            key = KINDS[self.kind][NEEDS[self.kind]]
            for name in picks.offers(obj, key)[:1]:
                obj[key.name] = name
        select_only(context, obj)


class MURK_OT_add_camera(Adder, bpy.types.Operator):
    bl_idname = "murk.add_camera"
    bl_label = "Camera with Zone"
    bl_description = "A fixed camera at this view, which is live in a box on the 3D cursor"

    def act(self, context: Any) -> None:
        at, view = context.scene.cursor.location, viewport(context)
        camera = _place(context, "View", bpy.data.cameras.new("View"), at + Vector((0, -5, 3.5)))
        camera.data.lens = 25
        if view and view.is_perspective:
            camera.matrix_world = pose_of(context, view)
        else:
            camera.rotation_euler = Vector((0, 5, -2.5)).to_track_quat("-Z", "Y").to_euler()
        zone = _volume(context, f"Zone of {camera.name}", at + Vector((0, 0, 1.25)), (2, 2, 1.25))
        zone["zone"] = camera.name
        select_only(context, zone)


class MURK_OT_add_scatter(Adder, bpy.types.Operator):
    bl_idname = "murk.add_scatter"
    bl_label = "Scatter"
    bl_description = "Points that each get a copy of a model"

    def act(self, context: Any) -> None:
        points = [(x, y, 0) for x, y in product((-2, 0, 2), repeat=2)]
        obj = _place(context, "Scatter", _mesh("Scatter", points), context.scene.cursor.location)
        obj["scatter"] = next(iter(game.files("models")), "")
        select_only(context, obj)


class MURK_MT_add(bpy.types.Menu):
    bl_label = "Murk"

    def draw(self, context: Any) -> None:
        layout = self.layout
        for kind in KINDS:
            icon = ICONS.get(kind, "EMPTY_DATA")
            layout.operator("murk.add_entity", text=title_of(kind), icon=icon).kind = kind
        layout.separator()
        layout.operator("murk.add_camera", icon="CAMERA_DATA")
        layout.operator("murk.add_scatter", icon="OUTLINER_OB_POINTCLOUD")
        if picks.lua_kinds():
            layout.menu("MURK_MT_add_lua", icon="SCRIPT")


class MURK_MT_add_lua(bpy.types.Menu):
    bl_label = "Lua Kind"

    def draw(self, context: Any) -> None:
        for kind in picks.lua_kinds():
            self.layout.operator("murk.add_entity", text=kind).kind = kind


def draw_in_add_menu(menu: Any, context: Any) -> None:
    menu.layout.menu("MURK_MT_add", icon="GHOST_ENABLED")


CLASSES = [
    MURK_OT_add_entity,
    MURK_OT_add_camera,
    MURK_OT_add_scatter,
    MURK_MT_add,
    MURK_MT_add_lua,
]
