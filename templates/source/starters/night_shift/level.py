"""The level as a whole, and the people and markers of its story."""

import math

import bpy

from ..pieces import arrange_screens
from . import back_rooms, building, forecourt, shop
from .scene import EAST, NORTH, WEST, adopt, camera, collection, lamp, thing

ROUND = {
    "Mat": (1, 1.6),
    "Gap": (1.3, 6.5),
    "Stock": (-2.2, 10.4),
    "Fridge": (-4.8, 6.4),
    "Corner": (-4.8, 1.3),
}


def _story() -> None:
    thing("start", "spawn", (-8.6, -6.2, 0), -52)
    thing("Doorstep", "marker", (1, -1.2, 0))
    thing("Milk", "marker", (-2.3, 6.5, 0))
    thing("Queue", "marker", (3, 4.5, 0))
    thing("Kerb", "marker", (1.2, -5.1, 0))
    beam = lamp("Beam", (-8.508, -6.318, 1.5), 300, "#fff0d0", 52, dynamic=True, on=False)
    beam.rotation_euler = (math.radians(90), 0, math.radians(-52))
    for name, (x, y) in ROUND.items():
        thing(name, "marker", (x, y, 0))
    for name, vehicle, x in (("Nurse", "hatchback", 37), ("Driver", "van", 42)):
        thing(
            name,
            "npc",
            (1.2, -5.1, 0),
            NORTH,
            model=name.lower(),
            radius=0.3,
            walk_speed=1.45,
            when=name,
        )
        car = thing(
            f"{name}'s car",
            "prop",
            (x, -6.4, 0),
            WEST,
            model=vehicle,
            solid=True,
            when=f"{name}_car",
        )
        beam = lamp(
            f"{name}'s headlamps",
            (x - 2.6, -6.4, 0.7),
            900,
            "#fff0c8",
            70,
            dynamic=True,
            shadow=False,
        )
        beam.rotation_euler = (math.radians(83), 0, math.radians(90))
        adopt(car, beam)
    thing(
        "Across the road",
        "prop",
        (-0.5, -21.5, 0),
        NORTH,
        model="stalker",
        clip="idle",
        when="stocked",
        unless="cameras",
    )
    thing(
        "In the yard",
        "prop",
        (1.7, 14.3, 0),
        EAST,
        model="stalker",
        clip="stare",
        when="cameras",
        unless="mains_off",
    )
    thing(
        "At the window",
        "prop",
        (3.4, -0.95, 0),
        NORTH,
        model="stalker",
        clip="stare",
        when="lightning",
    )
    lamp("Flash", (3.4, -0.3, 1.5), 28, "#c8d8ff", when="lightning")
    thing(
        "On the title",
        "prop",
        (-4.7, -10.1, 0),
        -50,
        model="stalker",
        clip="idle",
        unless="clock_in",
    )
    thing(
        "Stalker",
        "enemy",
        (1, -3.4, 0),
        NORTH,
        actor="stalker",
        when="generator",
        patrol="Gap, Stock, Fridge, Corner, Mat, Queue",
    )
    camera("Title", (-10.5, -14.2, 1.1), (-6.2, -5, 3.1), 24)


def build() -> None:
    for name, part in (
        ("Building", building),
        ("Back rooms", back_rooms),
        ("Shop floor", shop),
        ("Outside", forecourt),
    ):
        with collection(name):
            part.build()
    _story()
    for made in bpy.data.objects:
        if made.type == "MESH" and not made.get("visible", True):
            made.display_type = "WIRE"
    arrange_screens((0, 0, 0), 40)
