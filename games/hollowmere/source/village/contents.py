"""What the player can take, use and look at, and the places that the ending needs."""

import math

from kit.entities import entity
from kit.mesh import Mesh, Point

from . import crags, mine, plan
from .terrain import ground


def _on(plot: plan.Plot, point: Point) -> Point:
    """The world position of a point in a building's own frame."""
    frame = Mesh("frame")
    with frame.at(plot.origin, plot.yaw):
        return frame.world(point)


def view_marker(name: str, position: Point, yaw: float, pitch: float) -> None:
    entity(name, "marker", position, yaw).rotation_euler.x = math.radians(pitch)


def _people() -> None:
    """An npc faces its object's -Y, as its model does."""
    entity("elf", "npc", ground(-8.6, -9.2), 4, model="elf", script="elf")
    place = ground(*_on(plan.STALL, (0, 0.2, 0)).xy)
    odo = {"model": "trader", "script": "trader", "sells": "draught,antidote,moon_water,mail"}
    entity("trader", "npc", place, plan.STALL.yaw, radius=0.45, **odo)


def _finds() -> None:
    """Each lies a little off the road, where something draws the eye."""
    for name, item, count, place in (
        ("garden_herb", "red_herb", 1, ground(-4.6, -20)),
        ("grave_herb", "pale_herb", 1, ground(-7.1, 7.6)),
        ("weavers_herb", "red_herb", 1, ground(-20.6, 1)),
        ("mill_herb", "pale_herb", 1, ground(22.6, 12.4)),
        ("pew_coins", "coins", 8, _on(plan.CHAPEL, (-1.5, 0.85, 0.6))),
        ("camp_coins", "coins", 12, ground(30.2, -1.2)),
        ("fall_coins", "coins", 25, ground(*crags.RAPIDS[0], 0.72)),
        ("cavern_coins", "coins", 15, mine.beside_track(mine.MOUTH + 27, 2.2)),
    ):
        entity(name, "pickup", place, item=item, count=count)


def _sights() -> None:
    for name, place, words in (
        ("south_gate", _on(plan.SOUTH_GATE, (0, -0.2, 1.4)),
         "Barred at dusk. The road will keep until morning."),
        ("signpost", ground(2.6, -5.2, 1.5),
         "East: the mine. North: the manor. Someone has scratched out the north."),
        ("inn_door", _on(plan.INN, (0, -2.9, 1.3)), "Chalked on the door: NO WATER. NO ALE. NO."),
        ("grave", ground(-7.6, 5.4, 0.7), "ADA THRUPP, RINGER. She asked that it be rung no more."),
        ("altar", _on(plan.CHAPEL, (0, 4.1, 1.2)),
         "Cups, jugs and a thimble have been left here. All are empty."),
        ("mourner", ground(0.6, 11.6, 1.5),
         "It holds its bowl out to the village. The manor always did."),
        ("mill_door", _on(plan.MILL, (-1.1, -2.2, 1.3)),
         "The river turns the wheel well enough. Those who drank from it have not woken."),
        ("miners_door", _on(plan.MINERS_HUT, (0, -2.1, 1.3)),
         "Twelve pegs for twelve tallies. Eleven are bare."),
    ):  # fmt: skip
        entity(f"{name}_sight", "trigger", place, 0, (0.6, 0.6, 0.8), say=words)


def _ending() -> None:
    entity("well_water", "trigger", plan.WELL.origin, 0, (1.25, 1.25, 1.4), script="well_water")
    entity("ending", "spawn", ground(-6.6, -11.4, 0.02), 8)
    view_marker("ending_1", (-6.2, -9.9, 1.9), 8, -14)
    view_marker("ending_2", (-7.4, -14, 1.7), -3, 7)
    view_marker("ending_3", (-8.4, -20.5, 5), -5, 4)


def build() -> None:
    _people()
    _finds()
    _sights()
    _ending()
    nave = _on(plan.CHAPEL, (0, 0.2, 2))
    entity("chapel_nave", "trigger", nave, plan.CHAPEL.yaw, (2.8, 4.9, 2), script="chapel")
    stand = _on(plan.CHAPEL, (-1.5, 3.3, 0.32))
    entity("chapel_save", "save_point", stand, plan.CHAPEL.yaw, model="candle", place="The chapel")
