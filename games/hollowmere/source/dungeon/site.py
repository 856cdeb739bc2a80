"""What the rooms are built with: the meshes that they share, and shapes to dig."""

import math
import random
from contextlib import ExitStack, contextmanager
from typing import Any, Callable, Iterator, NamedTuple, Sequence

from mathutils import Vector, noise

from kit.architecture import Outline, arch_outline
from kit.entities import entity, point_light
from kit.materials import Material
from kit.mesh import Mesh, Point, circle
from kit.palette import Colour

from .excavation import Excavation
from .looks import CAVE

LOWER = -8.0  # the lower floor's height; the upper is at 0
# The yaw that stands a thing with its back to each wall.
NORTH, WEST, SOUTH, EAST = 0, 90, 180, -90
COLD: Colour = (0.46, 0.79, 0.96)
PALE: Colour = (0.72, 0.92, 1.0)


class Style(NamedTuple):
    floor: Material
    wall: Material
    ceiling: Material


def flat(width: float, height: float) -> Outline:
    """A section, like the kit's `arch_outline`: from the right foot over the top to the left."""
    return [(width / 2, 0), (width / 2, height), (-width / 2, height), (-width / 2, 0)]


def barrel(width: float, height: float, rise: float = 0, steps: int = 6) -> Outline:
    """A round-headed section, flattened if `rise` is less than half the width."""
    rise = rise or width / 2
    angles = [math.pi * i / steps for i in range(steps + 1)]
    curve = [(width / 2 * math.cos(a), height - rise + rise * math.sin(a)) for a in angles]
    return [(width / 2, 0), *curve, (-width / 2, 0)]


pointed = arch_outline


def _stain(point: Point) -> Colour:
    """Blotches that hide the textures' repeats, and green damp at the lower floor's foot."""
    level = min(1, 0.9 + 0.25 * noise.noise(point * 0.37))
    damp = min(1, max(0, (LOWER + 1.5 - point.z) / 2)) * (0.7 + noise.noise(point * 0.23))
    return level * (1 - 0.2 * damp), level * (1 - 0.06 * damp), level * (1 - 0.16 * damp)


class Site:
    def __init__(self) -> None:
        self.excavation = Excavation()
        self.solid = Mesh("furniture", _stain)
        self.trim = Mesh("trim", _stain, collide=False)
        self.film = Mesh("film", collide=False, shadow=False)  # water, webs, chains and glows
        self.unseen = Mesh("unseen", visible=False)
        self.random = random.Random(1997)
        self.meshes = [self.solid, self.trim, self.film, self.unseen]

    @contextmanager
    def at(self, origin: Point = (0, 0, 0), yaw: float = 0, **tilt: float) -> Iterator[None]:
        with ExitStack() as stack:
            for mesh in self.meshes:
                stack.enter_context(mesh.at(origin, yaw, **tilt))
            yield

    def put(self, build: Callable[..., None], origin: Point, yaw: float = 0, **sizes: Any) -> None:
        with self.at(origin, yaw):
            build(self, **sizes)

    def world(self, point: Point) -> Point:
        return self.solid.world(point)

    @property
    def yaw(self) -> float:
        return math.degrees(self.solid.frame.to_euler().z)

    def light(self, point: Point, watts: float, colour: Colour = COLD, **markup: Any) -> None:
        point_light(self.world(point), watts, colour, **markup)

    def emitter(self, effect: str, centre: Point, reach: Point, **tuning: Any) -> None:
        entity(effect, "emitter", self.world(centre), self.yaw, reach, effect=effect, **tuning)

    def sound(self, name: str, point: Point, **tuning: Any) -> None:
        entity(f"{name}_sound", "sound", self.world(point), sound=name, **tuning)

    def remark(self, name: str, point: Point, words: str, width: float = 1) -> None:
        """Something to examine, from -Y. `point` is in front of it, or its own bulk hides it."""
        volume = (width / 2, 0.05, 0.6)
        entity(f"about_{name}", "trigger", self.world(point), self.yaw, volume, say=words)

    def thing(self, name: str, kind: str, point: Point, yaw: float = 0, **markup: Any) -> Any:
        return entity(name, kind, self.world(point), self.yaw + yaw, **markup)

    def pickup(self, place: str, item: str, point: Point, yaw: float = 0, **markup: Any) -> Any:
        """It is named PLACE_ITEM."""
        return self.thing(f"{place}_{item}", "pickup", point, yaw, item=item, **markup)

    def enemy(self, name: str, actor: str, point: Point, yaw: float = 0, **markup: Any) -> None:
        self.thing(name, "enemy", point, yaw, actor=actor, **markup)

    def save_point(self, name: str, point: Point) -> None:
        self.thing(name, "save_point", point, model="candle")
        self.unseen.lathe(point, [(0.25, 0), (0.25, 1), (0, 1.5)], CAVE, 6)

    def _add(self, stage: list[Mesh]) -> Mesh:
        stage.append(Mesh("air"))
        stage[-1].frame = self.solid.frame
        return stage[-1]

    def dig(self, start: Point, end: Point, section: Outline, style: Style) -> None:
        """A straight room or passage between two points on its floor, which may slope."""
        air, ends = self._add(self.excavation.rooms), (Vector(start), Vector(end))
        right = (ends[1] - ends[0]).cross(Vector((0, 0, 1))).normalized()
        near, far = ([foot + right * x + Vector((0, 0, z)) for x, z in section] for foot in ends)
        for i, (x, _) in enumerate(section):
            upright = abs(x - section[i - 1][0]) < 1e-6
            material = style.floor if i == 0 else style.wall if upright else style.ceiling
            air.face([far[i - 1], far[i], near[i], near[i - 1]], material)
        air.face(near, style.wall)
        air.face(far[::-1], style.wall)

    def dome(self, foot: Point, profile: Sequence[tuple[float, float]], style: Style) -> None:
        """An eight-sided room, from (distance to the wall, height) pairs listed upwards."""
        air, corner = self._add(self.excavation.rooms), 1 / math.cos(math.pi / 8)
        rings = [
            [Vector(foot) + Vector((x * r * corner, y * r * corner, z)) for x, y in circle(8)]
            for r, z in profile
        ]
        air.face(rings[0][::-1], style.floor)
        _facets(air, rings[:2], style.wall)
        _facets(air, rings[1:], style.ceiling)
        air.face(rings[-1], style.ceiling)

    def masonry(self, foot: Point, size: Point, material: Material) -> None:
        """A block that stands out from a cave's wall."""
        self._add(self.excavation.masonry).box(foot, size, material, base=True)

    def _shaken(self, point: Point, reach: Point) -> Point:
        return Vector([value + self.random.uniform(-r, r) for value, r in zip(point, reach)])

    def tunnel(self, path: Sequence[Point], width: float, height: float, floor: Material) -> None:
        """A rough passage along points on its floor."""
        air, points = self._add(self.excavation.caves), [Vector(point) for point in path]
        half = ((0.48, 0), (0.55, 0.35), (0.5, 0.72), (0.26, 1))
        section = [*half, *((-x, z) for x, z in half[::-1])]
        rings = []
        for i, point in enumerate(points):
            along = points[min(i + 1, len(points) - 1)] - points[max(i - 1, 0)]
            right = along.cross(Vector((0, 0, 1))).normalized() * width
            ring = [(point + right * x + Vector((0, 0, z * height)), z > 0) for x, z in section]
            rings.append([self._shaken(p, (0.17, 0.17, 0.17 * raised)) for p, raised in ring])
        _facets(air, rings[::-1], CAVE, floor)
        for end in (rings[0], rings[-1][::-1]):
            _fan(air, end, sum(end, Vector()) / len(end), CAVE)

    def cavern(
        self, foot: Point, radii: Point, profile: Sequence[tuple[float, float]], floor: Material
    ) -> None:
        """A rough hollow, from (fraction of the radii, height) pairs listed upwards."""
        air, sides = self._add(self.excavation.caves), round(sum(radii) * 1.5)
        buttresses = [self.random.uniform(0.9, 0.98) + i % 2 * 0.14 for i in range(sides)]
        rings = []
        for scale, z in profile:
            plan = [(x * r * scale, y * r * scale) for (x, y), r in zip(circle(sides), buttresses)]
            ring = [Vector(foot) + Vector((x * radii[0], y * radii[1], z)) for x, y in plan]
            shake = (0.4 * scale, 0.4 * scale, 0.3) if z else (0.3, 0.3, 0)
            rings.append([self._shaken(point, shake) for point in ring])
        air.face(rings[0][::-1], floor)
        _facets(air, rings, CAVE)
        _fan(air, rings[-1], Vector(foot) + Vector((0, 0, profile[-1][1] + 0.6)), CAVE)

    def finish(self) -> None:
        shell = Mesh("shell", _stain)
        self.excavation.finish(shell, rough=[CAVE])
        for mesh in (shell, *self.meshes):
            mesh.finish()


def _facets(air: Mesh, rings: Sequence[Any], material: Material, first: Any = None) -> None:
    """Triangles between rings; `first` is the material of each ring's closing side."""
    for low, high in zip(rings, rings[1:]):
        for i in range(len(low)):
            chosen = first if first and i == 0 else material
            air.face([low[i - 1], low[i], high[i]], chosen)
            air.face([low[i - 1], high[i], high[i - 1]], chosen)


def _fan(air: Mesh, ring: Sequence[Point], centre: Point, material: Material) -> None:
    for i in range(len(ring)):
        air.face([ring[i - 1], ring[i], centre], material)
