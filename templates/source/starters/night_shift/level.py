"""The level as a whole, and the people and markers of its story."""

import bpy

from ..pieces import arrange_screens
from . import back_rooms, building, forecourt, shop
from .scene import EAST, NORTH, WEST, adopt, camera, collection, lamp, thing

ROUND = {"Mat": (1, 1.6), "Gap": (1.3, 6.5), "Stock": (-2.2, 10.4), "Fridge": (-4.8, 6.4), "Corner": (-4.8, 1.3)}


def _story() -> None:
    thing("start", "spawn", (-8.6, -6.2, 0), -52)
    thing("Doorstep", "marker", (1, -1.2, 0))
    thing("Queue", "marker", (3, 4.5, 0))
    thing("Kerb", "marker", (0.4, -4.8, 0))
    thing("Bay", "marker", (0.4, -6.4, 0))
    for name, (x, y) in ROUND.items():
        thing(name, "marker", (x, y, 0))
    for name, model, vehicle in (("Nurse", "nurse", "hatchback"), ("Driver", "driver", "van")):
        thing(name, "npc", (0.4, -4.8, 0), NORTH, model=model, radius=0.3, walk_speed=1.45, when=model, script="walker")
        car = thing(f"{name}'s car", "prop", (40, -6.4, 0), WEST, model=vehicle, solid=True, when=vehicle)
        beam = lamp(f"{name}'s headlamps", (37.4, -6.4, 0.7), 900, "#fff0c8", 70, dynamic=True, shadow=False)
        beam.rotation_euler = (1.45, 0, 1.5708)
        adopt(car, beam)
    thing("Across the road", "prop", (-0.5, -21.5, 0), NORTH, model="stalker", clip="idle", when="stocked", unless="warned")
    thing("In the yard", "prop", (1.7, 14.3, 0), EAST, model="stalker", clip="stare", when="warned", unless="mains_off")
    thing("At the window", "prop", (3.5, -0.62, 0), NORTH, model="stalker", clip="stare", when="at_window")
    thing("Stalker", "enemy", (1, -3.4, 0), NORTH, actor="stalker", when="generator", script="walker",
          patrol="Gap, Stock, Fridge, Corner, Mat, Queue")
    camera("Title", (-13.5, -19, 1.3), (-3.2, -6, 3.1), 28)


def build() -> None:
    for name, part in (("Building", building), ("Back rooms", back_rooms), ("Shop floor", shop), ("Outside", forecourt)):
        with collection(name):
            part.build()
    _story()
    for made in bpy.data.objects:
        if made.type == "MESH" and not made.get("visible", True):
            made.display_type = "WIRE"
    arrange_screens((0, 0, 0), 40)
