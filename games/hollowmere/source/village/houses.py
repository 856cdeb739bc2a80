"""The houses. A house's ridge runs along X, and its first facade faces -Y."""

from functools import partial
from typing import NamedTuple

from kit import architecture, lamps, props
from kit.entities import entity
from kit.materials import (
    ASHLAR,
    CLAY_TILES,
    DOOR,
    IRON,
    OLD_PLANKS,
    PLASTER,
    RUBBLE,
    SLATES,
    THATCH,
    TIMBER,
    Material,
)
from kit.mesh import Point

from . import facades, life, looks, plan
from .site import Site, site, weathered

JETTY = 0.4  # metres by which each storey overhangs the one below


class Storey(NamedTuple):
    height: float
    material: Material
    bays: str  # four facades, anticlockwise from the front, parted by "|"


def body(
    parts: Site, length: float, span: float, storeys: list[Storey], rise: float, roof: Material
) -> None:
    solid, z = parts.solid, 0.0
    solid.tint = partial(weathered, solid.world((0, 0, 0)).z)
    solid.box((0, 0, -1.5), (length + 0.4, span + 0.4, 2.1), RUBBLE, taper=0.97)
    for index, storey in enumerate(storeys):
        length, span = (size + 2 * JETTY * (index > 0) for size in (length, span))
        solid.box((0, 0, z), (length, span, storey.height), storey.material, base=index > 0)
        for side, bays in enumerate(storey.bays.split("|")):
            width, depth = (span, length) if side % 2 else (length, span)
            with parts.at(yaw=90 * side), parts.at((0, -depth / 2, z)):
                framed = storey.material not in (RUBBLE, ASHLAR)
                facades.facade(parts, width, storey.height, bays, framed)
        z += storey.height
    with parts.at((0, 0, z)):
        _gabled_roof(parts, length, span, rise, storeys[-1].material, roof)


def _gabled_roof(
    parts: Site, length: float, span: float, rise: float, wall: Material, roof: Material
) -> None:
    thickness = 0.32 if roof is THATCH else 0.18
    architecture.roof(parts.solid, length, span, rise, roof, 0.7, thickness, sag=0.3)
    for yaw in (90, -90):
        with parts.at(yaw=yaw), parts.at((0, -length / 2, 0)):
            parts.solid.face([(-span / 2, 0, 0), (span / 2, 0, 0), (0, 0, rise + 0.2)], wall)
            facades.gable_timbers(parts.trim, span, rise)
            if rise > 3:
                facades.window(parts.trim, 0.3, lit=yaw < 0)
            parts.trim.tube([(0, -0.7, rise), (0, -0.75, rise + 1.3)], [0.12, 0], TIMBER, 4)


def chimney(parts: Site, foot: Point, height: float, width: float = 1.1) -> None:
    with parts.at(foot, roll=1.5):
        parts.solid.box((0, 0, 0), (width, width, height), RUBBLE, taper=0.68)
        parts.solid.box((0, 0, height), (width * 0.88, width * 0.88, 0.22), ASHLAR, base=True)
        parts.solid.lathe((0, 0, height), [(0.22, 0.2), (0.16, 0.75)], looks.POTTERY, 5)
        life.smoke(parts.solid.world((0, 0, height + 0.6)))


def _cottage() -> None:
    with site("cottage", plan.COTTAGE) as parts:
        body(parts, 6.6, 4.6, [Storey(2.9, PLASTER, "WdW|>w<|wiW|>i<")], 3.0, THATCH)
        chimney(parts, (-3.6, 0.3, -1), 7.8, 1.5)
        with parts.at((2.6, -3.0, 0)):
            props.barrel(parts.solid)


def _tall_house() -> None:
    with site("tall_house", plan.TALL_HOUSE) as parts:
        storeys = [Storey(2.8, ASHLAR, "Wi.|.W.|.W.|dW"), Storey(2.5, PLASTER, ">wx<|>w<|>w<|wxw")]
        body(parts, 5.6, 4.4, storeys, 4.2, CLAY_TILES)
        chimney(parts, (1.2, -1.2, 6), 4.4)
        with parts.at(yaw=-90), parts.at((0, -2.8, 0)):
            facades.wall_lantern(parts.trim, 2.05, 2.65)


def _inn() -> None:
    with site("inn", plan.INN) as parts:
        upper = Storey(2.5, looks.OCHRE_PLASTER, "w>..<w|>w<|w<>w|xwx")
        body(parts, 9, 5.4, [Storey(3, RUBBLE, "WWdWi|iW|iw.wi|W."), upper], 3.8, SLATES)
        chimney(parts, (3.4, 0.6, 6.5), 4.2, 1.4)
        chimney(parts, (-3.2, -0.6, 7), 3.2)
        with parts.at((0, -3.2, 3)):
            _oriel(parts)
        with parts.at((0, -2.7, 0)):
            facades.wall_lantern(parts.trim, -2.7, 2.8)
        with parts.at((0, 2.7, 0), yaw=180):
            _back_door(parts)
        parts.trim.beam((-4.7, -3, 3.7), (-4.7, -4.9, 3.7), 0.07, IRON)
        with parts.at((-4.7, -4.25, 2.6), yaw=-90):
            parts.trim.panel((0, 0, 0), 1.05, 1.05, looks.INN_SIGN)
        for place in ((3.3, -3.5, 0), (4.2, -3.4, 0)):
            with parts.at(place):
                props.barrel(parts.solid)


def _back_door(parts: Site) -> None:
    """It is flat, and its light is the only warm one behind the houses."""
    parts.trim.panel((0, -0.06, 0.6), 1.1, 2.0, DOOR)
    parts.trim.panel((0, -0.22, -0.3), 1.5, 0.9, looks.STEPS)
    with parts.at((0.85, 0, 2.0)):
        lamps.torch(parts.trim, 330)


def _oriel(parts: Site) -> None:
    """A gabled room on posts over the inn's door."""
    parts.solid.box((0, 0, 0), (3, 2.2, 2.9), looks.OCHRE_PLASTER, base=True)
    for yaw, bays, width, depth in ((0, "ww", 3, 1.1), (90, "x", 2.2, 1.5), (-90, "x", 2.2, 1.5)):
        with parts.at(yaw=yaw), parts.at((0, -depth, 0)):
            facades.facade(parts, width, 2.9, bays, framed=True)
    with parts.at((0, 0.9, 2.9), yaw=90):
        _gabled_roof(parts, 4, 3, 2.4, looks.OCHRE_PLASTER, SLATES)
    for x in (-1.35, 1.35):
        parts.solid.beam((x, -0.95, -3.2), (x, -0.95, 0), 0.22, TIMBER, ends=False)


def _round_house() -> None:
    with site("round_house", plan.ROUND_HOUSE) as parts:
        solid = parts.solid
        solid.tint = partial(weathered, plan.ROUND_HOUSE.z)
        solid.lathe((0, 0, 0), [(2.45, -1), (2.4, 3.4)], RUBBLE, smooth=False)
        solid.lathe((0, 0, 3.4), [(2.4, -0.4), (2.85, 0), (2.85, 2.2)], PLASTER, smooth=False)
        cone = [(2.8, 0.1), (3.7, -0.3), (2.3, 1.3), (1.0, 3.6), (0, 6.2)]
        solid.lathe((0, 0, 5.5), cone, looks.SHAKES, smooth=False)
        for side, (low, high) in enumerate(zip("diWo..W.", "xw>w<wxw")):
            with parts.at(yaw=45 * side):
                with parts.at((0, -2.25, 0)):
                    facades.facade(parts, 1.85, 2.8, low, framed=False)
                with parts.at((0, -2.63, 3.4)):
                    facades.facade(parts, 2.18, 2.1, high, framed=True)
        chimney(parts, (1.9, 1.2, 5), 4.2, 0.9)


def _weavers_house() -> None:
    with site("weavers_house", plan.WEAVERS_HOUSE) as parts, parts.at(yaw=90, roll=2):
        storey = Storey(3, looks.OCHRE_PLASTER, ">o<|><|>w<|WdW")
        body(parts, 5, 5.6, [storey], 4.6, looks.SHAKES)
        chimney(parts, (0.5, 2.0, 3), 4)


def _miners_hut() -> None:
    with site("miners_hut", plan.MINERS_HUT) as parts:
        body(parts, 5.4, 4, [Storey(2.9, OLD_PLANKS, "Wd>|>W|>W|W<")], 2.2, CLAY_TILES)
        chimney(parts, (3, 0, -1), 6.8, 1.3)
        for place, yaw in (((-3.6, -1.6, 0), 10), ((-3.7, -0.6, 0), -8), ((-3.6, -1.1, 0.83), 35)):
            with parts.at(place, yaw):
                props.crate(parts.solid)


def _cellar_hatch() -> None:
    with site("cellar_hatch", plan.HATCH) as parts:
        with parts.at(yaw=90):
            wedge = [(-0.9, -0.4), (0.9, -0.4), (0.9, 0.85), (-0.9, 0.2)]
            parts.solid.slab(wedge, -0.95, 0.95, RUBBLE)
        with parts.trim.at((0, -0.85, 0.27), pitch=-70):
            for x in (-0.39, 0.39):
                parts.trim.panel((x, 0, 0), 0.75, 1.8, DOOR)
        with parts.at((0, 1.1, -0.3)):
            architecture.wall(parts.solid, 2.5, 2.3, 0.45, RUBBLE, gable=0.9)
            parts.trim.panel((0.7, -0.28, 0.9), 1.3, 1.7, looks.IVY)
            facades.wall_lantern(parts.trim, -0.75, 2.6, 110)
        with parts.at((0, 0.9, 2.0), yaw=90):
            architecture.roof(parts.solid, 0.7, 2.5, 0.9, looks.SHAKES, 0.25, 0.1, 0.03)
        way_down = {"level": "dungeon", "spawn": "from_shortcut", "use": True, "sound": "door"}
        over_hatch = parts.solid.world((0, -0.1, 0.8))
        entity("to_shortcut", "exit", over_hatch, plan.HATCH.yaw, (0.9, 0.8, 0.7), **way_down)
        entity("shortcut", "spawn", parts.solid.world((0, -1.8, 0.15)), plan.HATCH.yaw + 200)


def build() -> None:
    _cottage()
    _tall_house()
    _inn()
    _round_house()
    _weavers_house()
    _miners_hut()
    _cellar_hatch()
