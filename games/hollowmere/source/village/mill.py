"""The watermill, which stands in the ravine and is fed by a flume from the fall."""

from mathutils import Vector

from kit.animation import spin
from kit.entities import entity, point_light
from kit.materials import ASHLAR, CLAY_TILES, IRON, PLANKS, RUBBLE, TIMBER
from kit.mesh import FIT, Mesh, circle
from kit.palette import FLAME_LIGHT, grey

from . import facades, houses, looks, plan
from .houses import Storey
from .site import Site, site

HUB = Vector((17.3, 4.35, -3.2))
WHEEL_RADIUS, HALF_WIDTH = 2.55, 0.5


def wheel_model() -> None:
    """Its axle lies along Y, through its origin."""
    mesh = Mesh("mill_wheel")
    across = WHEEL_RADIUS * 2
    for y, light in ((-HALF_WIDTH, 1), (HALF_WIDTH, 0.55)):
        with mesh.tinted(grey(light)):
            mesh.panel((0, y, -WHEEL_RADIUS), across, across, looks.MILL_WHEEL)
    for x, z in circle(16):
        corners = ((0.76, -1), (0.76, 1), (1.04, 1), (1.04, -1))
        reach = [(r * WHEEL_RADIUS, side * HALF_WIDTH) for r, side in corners]
        mesh.face([(x * r, y, z * r) for r, y in reach], looks.PADDLE, FIT)
    mesh.tube([(0, -0.9, 0), (0, -0.85, 0), (0, 1, 0)], [0, 0.25, 0.25], IRON)
    spin(mesh.finish(), 1, 11)


def _flume(parts: Site) -> None:
    trim = parts.trim
    source, end = Vector((15.2, 19.4, 1.2)), Vector((18.4, 9.6, -0.1))
    trim.beam(source, end, 0.8, PLANKS, 0.45, ends=False)
    prop = source.lerp(end, 0.55)
    for side in (-1, 1):
        trim.beam((prop.x + side, prop.y, plan.RIVER_BED), prop, 0.2, TIMBER, ends=False)
    spout = HUB + Vector((0.6, 0, WHEEL_RADIUS + 0.45))
    trim.beam(spout + Vector((0, 1, 0.1)), spout - Vector((0, 0.4, 0)), 0.7, PLANKS, 0.3)
    # The water follows the wheel's far side down. Each row is an offset from the hub.
    arc = [(0.7, 2.9), (1.7, 2.15), (2.55, 0.7), (2.6, -2.5)]
    for index, (high, low) in enumerate(zip(arc, arc[1:])):
        corners = ((low, -1, 1), (low, 1, 1), (high, 1, 0), (high, -1, 0))
        points = [HUB + Vector((x + s * 0.3, s * 0.5, z)) for (x, z), s, _ in corners]
        uvs = [(0.5 + s * 0.49, -(index + down) * 0.5) for _, s, down in corners]
        trim.face(points, looks.FALL, uvs, smooth=True)
    trim.lathe((HUB.x, HUB.y, plan.WATER_LEVEL), [(1.9, 0.03), (0.9, 0.2)], looks.FOAM, 6)
    parts.unseen.box((HUB.x, HUB.y + 0.2, plan.RIVER_BED), (5.1, 1.5, 5.3), TIMBER)


def build() -> None:
    with site("mill", plan.MILL) as parts:
        upper = Storey(2.2, looks.OCHRE_PLASTER, ">w<|x|wxw|>w<")
        houses.body(parts, 4.4, 4.2, [Storey(2.7, RUBBLE, "dW|.|ww|iw"), upper], 3.6, CLAY_TILES)
        houses.chimney(parts, (1, -1, 5.6), 3.4, 0.9)
        parts.solid.box((0, 0, -5.8), (5, 4.9, 4.4), ASHLAR, taper=0.95)
        with parts.at((0, -2.1, 0)):
            facades.wall_lantern(parts.trim, -2.1, 2.5, 260)
    with site("flume") as parts:
        _flume(parts)
        with parts.at((16.9, 5.2, 0), yaw=-35):
            facades.wall_lantern(parts.trim, 0, 1.2, 200)
    point_light(HUB + Vector((-0.8, -3, 1.5)), 420, FLAME_LIGHT, shadow=False)
    entity("mill_wheel", "prop", HUB, model="mill_wheel", clip="turn")
