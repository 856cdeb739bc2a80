"""The miners' works above ground: gantries over the track, spoil, a camp fire and the headframe."""

from kit import lamps, props
from kit.entities import entity, point_light
from kit.materials import BARK, IRON, OLD_PLANKS, TIMBER
from kit.mesh import Mesh, circle
from kit.palette import FLAME_LIGHT

from . import crags, life, looks
from .mine import crystals, station
from .site import Site, site
from .terrain import ground

CAMP_FIRE = (29.2, -2.2)
GANTRIES = (22, 47)  # stations of the track


def _gantry(parts: Site) -> None:
    for side in (-1, 1):
        parts.solid.beam((side * 1.9, 0, -0.6), (side * 1.7, 0, 3.9), 0.24, TIMBER, ends=False)
        parts.trim.beam((side * 1.75, 0, 2.8), (side * 0.9, 0, 3.7), 0.14, TIMBER, ends=False)
    parts.trim.beam((-2.4, 0, 3.7), (2.4, 0, 3.78), 0.26, TIMBER)
    lamps.lantern(parts.trim, (0, 0, 3.6), 330)
    parts.trim.panel((2.15, 0, 2.3), 0.65, 1.3, looks.BANNER)


def _headframe(mesh: Mesh) -> None:
    """The winding tower, which marks the mine on the skyline."""
    corners = [(x * 1.41, y * 1.41) for x, y in circle(4)]
    for index, (x, y) in enumerate(corners):
        mesh.beam((x * 1.7, y * 1.7, -3), (x * 0.7, y * 0.7, 6), 0.3, TIMBER, ends=False)
        a, b = corners[index - 1]
        for low, high in ((0, 3), (6, 3)):
            near, far = 1.37 - low / 9, 1.37 - high / 9
            mesh.beam((x * near, y * near, low), (a * far, b * far, high), 0.17, TIMBER, ends=False)
    mesh.box((0, 0, 6), (2.4, 2.4, 0.22), OLD_PLANKS, base=True)
    mesh.panel((0, 0, 6.1), 3.2, 3.2, looks.WHEEL)
    mesh.beam((5, 0, -2), (0, 0, 7.7), 0.26, TIMBER, ends=False)
    lamps.lantern(mesh, (-0.9, -1.1, 5.9), 260)


def _spoil(parts: Site) -> None:
    parts.solid.lathe((0, 0, -0.3), [(1.7, 0), (1.0, 0.9), (0, 1.5)], looks.SPOIL, 6)
    with parts.at((-0.7, -0.6, 0.45), yaw=30, roll=-24):
        parts.trim.beam((0, 0, 0), (0, 0, 1.05), 0.05, looks.DECK_BOARD, ends=False)
        head = [(-0.36, 0, 0.92), (0, 0, 1.04), (0.36, 0, 0.92)]
        parts.trim.tube(head, [0, 0.05, 0], looks.STEEL, 3)


def _camp_fire(parts: Site) -> None:
    trim = parts.trim
    trim.lathe((0, 0, -0.1), [(0.7, 0), (0.55, 0.26), (0.4, 0.14), (0, 0.16)], looks.SPOIL, 6)
    for x, y in circle(3):
        trim.beam((x * 0.8, y * 0.8, -0.1), (-x * 0.1, -y * 0.1, 1.8), 0.06, TIMBER, ends=False)
    trim.lathe((0, 0, 0.8), [(0, 0), (0.25, 0.12), (0.2, 0.36), (0.01, 0.36), (0.01, 0.8)], IRON, 5)
    parts.unseen.lathe((0, 0, 0), [(0.6, -0.2), (0.1, 2)], IRON, 4)
    parts.solid.beam((1.5, -0.9, 0.15), (1.7, 0.9, 0.15), 0.4, BARK)
    lamps.flame(trim.world((0, 0, 0.05)), 1.0)
    point_light(trim.world((0, 0, 1.1)), 300, FLAME_LIGHT, flicker=0.4)
    life.smoke(trim.world((0, 0, 1.3)), 3.5)
    entity("camp_embers", "emitter", trim.world((0, 0, 0.5)), 0, (0.2, 0.2, 0.1), effect="embers")


def _hopper(parts: Site) -> None:
    """An ore bin on legs, with its chute towards +Y."""
    for x, y in circle(4):
        parts.solid.beam((x * 1.5, y * 1.3, -0.4), (x * 1.3, y * 1.15, 3.6), 0.2, TIMBER)
    parts.trim.box((0, 0, 2.1), (0.9, 0.8, 1.4), OLD_PLANKS, taper=2.1, base=True)
    parts.trim.lathe((0, 0, 3.5), [(1, 0), (0, 0.7)], looks.SPOIL, 5)
    parts.trim.beam((0, 0.2, 2.5), (0, 1.5, 2.05), 0.6, IRON, 0.25)


def _sleepers(parts: Site) -> None:
    for layer in range(3):
        with parts.at((0, 0, layer * 0.2), yaw=layer * 86):
            for x in (-0.5, 0.5):
                parts.trim.beam((x, -0.85, 0.05), (x, 0.85, 0.05), 0.26, looks.DECK_BOARD, 0.2)
    parts.unseen.box((0, 0, -0.2), (1.5, 1.5, 0.75), TIMBER)


def build() -> None:
    with site("diggings") as parts:
        for index in GANTRIES:
            with parts.at(*station(index)):
                _gantry(parts)
        for make, x, y, yaw in (
            (_camp_fire, *CAMP_FIRE, 0),
            (_spoil, 28.9, -14.4, 0),
            (_spoil, 28, 4.6, -40),
            (_hopper, 25.9, -15, 0),
            (_sleepers, 23.4, -14.6, 15),
        ):
            with parts.at(ground(x, y), yaw):
                make(parts)
        for x, y in ((29.9, -11.9), (26.6, 15.2)):
            with parts.at(ground(x, y, -0.05)):
                props.barrel(parts.solid)
        for x, y, size in ((24.2, 15.4, 1.0), (29.4, 16.6, 0.8)):
            crags.boulder(parts.solid, ground(x, y), size)
            crystals(parts.trim, ground(x + 0.6, y - 1.2), size, 70)
        with parts.at(ground(37.6, 13), yaw=-70):
            _headframe(parts.trim)
