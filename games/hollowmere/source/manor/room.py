"""A box of a room, centred on the origin: its meshes, cameras, zones and entities."""

import math
from contextlib import contextmanager, nullcontext
from itertools import chain
from typing import Any, Callable, ContextManager, Iterator, NamedTuple

import bpy
from mathutils import Matrix, Vector

from dungeon.site import Site
from kit.entities import entity, place, point_light, sun
from kit.materials import Material
from kit.mesh import Mesh, Point
from kit.palette import WHITE, Colour, to_linear

from .looks import OAK

CANDLE: Colour = (1.0, 0.72, 0.42)
MOON: Colour = (0.53, 0.74, 0.92)
GLOOM: Colour = (0.23, 0.3, 0.42)
# For each pixel of a plate. A quarter of them go to each rendered pixel and are dealt evenly among
# the lamps, so a room with eight lamps or four has the least noise.
SAMPLES = 32
OVERLAP = 0.15  # metres by which a zone outgrows its area


class Area(NamedTuple):
    west: float
    east: float
    south: float
    north: float
    floor: float = 0
    top: float = 2.4


def block(mesh: Mesh, area: Area, material: Material) -> None:
    west, east, south, north, floor, top = area
    foot = ((west + east) / 2, (south + north) / 2, floor)
    mesh.box(foot, (east - west, north - south, top - floor), material, base=True)


class Room(Site):
    """Only the bare walls, floor and ceiling are `solid`, so that they shade actors too."""

    def __init__(self, name: str, width: float, depth: float, height: float) -> None:
        super().__init__()
        self.lit_by = ""
        self.name, self.width, self.depth, self.height = name, width, depth, height
        self.solid.name = "shell"
        self.solid.tint = self.trim.tint = WHITE
        self.haze = Mesh("haze", collide=False, shadow=False)
        self.meshes.append(self.haze)
        self.condition: dict[str, str] = {}
        self._switched: dict[tuple[Any, ...], list[Mesh]] = {}
        self.moonlight = Vector((0, 0, -1))
        self._patterns: dict[tuple[Any, ...], Any] = {}

    @contextmanager
    def side(self, yaw: float) -> Iterator[float]:
        """Build from the middle of a wall's foot, with the room towards -Y. Gives its length."""
        length, across = (self.depth, self.width) if yaw % 180 else (self.width, self.depth)
        with self.at(yaw=yaw), self.at((0, across / 2, 0)):
            yield length

    @contextmanager
    def only(self, **condition: str) -> Iterator[None]:
        """The trim, film, haze, lamps and remarks made here are there `when` or `unless` a flag."""
        usual, self.condition = (self.trim, self.film, self.haze), condition
        fresh = [Mesh(mesh.name, WHITE, **mesh.markup, **condition) for mesh in usual]
        own = self._switched.setdefault(tuple(condition.items()), fresh)
        for mesh in own:
            mesh.frame = self.solid.frame
        self.meshes += own
        self.trim, self.film, self.haze = own
        yield
        del self.meshes[-len(own) :]
        (self.trim, self.film, self.haze), self.condition = usual, {}

    def burning(self) -> ContextManager[None]:
        """Flames are made in this, so that a room with a `lit_by` flag is dark without it."""
        return self.only(when=self.lit_by) if self.lit_by else nullcontext()

    def remark(self, name: str, point: Point, words: str, width: float = 1) -> None:
        super().remark(name, point, words, width)
        for key, flag in self.condition.items():
            bpy.data.objects[f"about_{name}"][key] = flag

    def copy(self, build: Callable[..., None], origin: Point, yaw: float = 0, *sizes: Any) -> None:
        """A linked copy of what `build` adds to a mesh, which keeps the file small."""
        key = (build, *sizes)
        if key in self._patterns:
            made = place(build.__name__, self._patterns[key], origin, collide=False)
        else:
            mesh = Mesh(build.__name__, collide=False)
            build(mesh, *sizes)
            made = mesh.finish()
            self._patterns[key] = made.data
        with self.trim.at(origin, yaw):
            made.matrix_world = self.trim.frame

    def obstacle(self, foot: Point, width: float, depth: float, height: float = 2.2) -> None:
        """Give its true height if something on it is to be reached."""
        self.unseen.box(foot, (width, depth, height), OAK)

    def stand(
        self, build: Callable[..., None], origin: Point, yaw: float, size: Point, *sizes: Any
    ) -> None:
        """A copy that cannot be walked through. `size` is its obstacle's."""
        self.copy(build, origin, yaw, *sizes)
        with self.at(origin, yaw):
            self.obstacle((0, 0, 0), *size)

    def lamp(self, point: Point, watts: float, colour: Colour = CANDLE, **markup: Any) -> None:
        light = point_light(self.world(point), watts, colour, **self.condition, **markup)
        light.data.shadow_soft_size = 0.09

    def moon(self, yaw: float, height: float, strength: float) -> None:
        light = sun(yaw, height, strength, MOON)
        light.data.angle = math.radians(0.6)
        self.moonlight = light.rotation_euler.to_matrix() @ Vector((0, 0, -1))

    def camera(
        self, name: str, eye: Point, target: Point, fov: float, *zones: Area, roll: float = 0
    ) -> Any:
        """`fov` is across the picture."""
        data = bpy.data.cameras.new(name)
        data.angle = math.radians(fov)
        made = place(name, data, eye)
        aim = (Vector(target) - Vector(eye)).to_track_quat("-Z", "Y").to_matrix()
        made.rotation_euler = (aim @ Matrix.Rotation(math.radians(roll), 3, "Z")).to_euler()
        for zone in zones:
            west, east, south, north = (v + OVERLAP * s for v, s in zip(zone, (-1, 1, -1, 1)))
            volume = Mesh(f"{name}_zone", zone=name)
            block(volume, Area(west, east, south, north, zone.floor, zone.top), OAK)
            volume.finish().display_type = "WIRE"
        bpy.context.scene.camera = made
        return made

    def way_to(self, level: str, spawn: str = "", arrival: str = "") -> None:
        """An exit through a door at the frame's origin, and the spawn for coming back by it."""
        markup = {"level": level, "spawn": spawn or f"from_{self.name}", "transition": "door"}
        middle, reach = self.world((0, -0.2, 1.1)), (0.6, 0.15, 1.1)
        entity(f"to_{level}", "exit", middle, self.yaw, reach, use=True, **markup)
        entity(arrival or f"from_{level}", "spawn", self.world((0, -1.3, 0)), self.yaw + 180)

    def finish(self) -> None:
        for mesh in chain(self.meshes, *self._switched.values()):
            if mesh.faces:
                made = mesh.finish()
                made.display_type = "WIRE" if mesh.name == "unseen" else "TEXTURED"
                made.visible_diffuse = mesh.name != "haze"
        set_up_render()


def set_up_render() -> None:
    scene = bpy.context.scene
    scene.render.engine = "CYCLES"
    scene.render.resolution_x, scene.render.resolution_y = 640, 480
    scene.render.fps = 12
    scene.view_settings.view_transform, scene.view_settings.look = "Filmic", "Medium High Contrast"
    scene.view_settings.exposure = 0.65
    cycles = scene.cycles
    cycles.samples, cycles.use_adaptive_sampling = SAMPLES, False
    cycles.light_sampling_threshold = 0
    cycles.max_bounces, cycles.transparent_max_bounces = 2, 48
    cycles.caustics_reflective = cycles.caustics_refractive = False
    # In place of bounced light, whatever has open air before it gets the world's colour.
    cycles.use_fast_gi, cycles.ao_bounces_render, cycles.ao_bounces = True, 1, 1
    scene.world = bpy.data.worlds.new("gloom")
    scene.world.color = to_linear(GLOOM)
    scene.world.light_settings.distance = 1.1
    scene.world.cycles.sampling_method = "NONE"
