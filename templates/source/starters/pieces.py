"""Hollowmere merges its scenery into a few meshes. A template is for editing by hand, so here each
piece is an object of its own, with its lights, flames and collision as children."""

import math
from contextlib import contextmanager
from typing import Any, Callable, Iterator

import bpy
from mathutils import Euler, Matrix, Vector

from dungeon.site import Site
from kit.mesh import Point

COLLECTIONS = ("Architecture", "Furniture", "Lights", "Entities", "Cameras")
_PARTS = {"furniture": "body", "shell": "body", "film": "details", "unseen": "collision"}


class Pieces:
    def __init__(self, site: Site) -> None:
        self.site = site
        self.collections = {name: bpy.data.collections.new(name) for name in COLLECTIONS}
        self.collection = "Architecture"  # where the next pieces go

    @contextmanager
    def piece(self, name: str, origin: Point = (0, 0, 0), yaw: float = 0) -> Iterator[None]:
        """Whatever is built inside becomes one family of objects."""
        earlier = set(bpy.data.objects)
        with self.site.at(origin, yaw):
            yield
            frame = self.site.solid.frame
        inverse = frame.inverted()
        for mesh in self.site.meshes:
            if mesh.faces:
                for face in mesh.faces:
                    face.points[:] = [inverse @ point for point in face.points]
                mesh.finish().matrix_basis = frame
                mesh.faces = []
        self._gather(name, [made for made in bpy.data.objects if made not in earlier])

    def put(
        self, name: str, build: Callable[..., None], origin: Point, yaw: float = 0, **sizes: Any
    ) -> None:
        with self.piece(name, origin, yaw):
            build(self.site, **sizes)

    def light(self, name: str, point: Point, watts: float, *colour: Any, **markup: Any) -> None:
        with self.piece(name):
            self.site.light(point, watts, *colour, **markup)

    def file(self, made: Any, collection: str) -> None:
        bpy.context.scene.collection.objects.unlink(made)
        self.collections[collection].objects.link(made)

    def _gather(self, name: str, family: list[Any]) -> None:
        family = [made for made in family if made.get("entity") != "door"]
        head = max(family, key=_prominence)
        for made in family:
            part = made.get("effect") or made.get("entity") or made.name.split(".")[0]
            if part == "unseen" or name == "Daylight":  # added light is black in the viewport
                made.display_type = "WIRE"
            if part == "haze":
                made.visible_diffuse, made.display_type = False, "BOUNDS"
            made.name = name if made is head else f"{name} {_PARTS.get(part, part)}"
            if made.data and made.data.users == 1:
                made.data.name = made.name
            self.file(made, self.collection)
            if made is not head:
                _adopt(head, made)

    def finish(self, middle: Point, distance: float) -> None:
        """Files what is not yet in a collection, and turns the viewports to `middle`."""
        scene = bpy.context.scene
        for made in list(scene.collection.objects):
            if made.type == "EMPTY":
                volume = made["entity"] in ("trigger", "save_point")
                made.empty_display_type = "CUBE" if volume else "ARROWS"
                made.empty_display_size = 1 if volume else 0.4
            if "zone" in made:
                _centre_origin(made)
            made.show_name = "entity" in made
            lit = "Lights" if made.type == "LIGHT" else "Cameras"
            self.file(made, "Entities" if "entity" in made else lit)
        for collection in self.collections.values():
            if collection.objects:
                scene.collection.children.link(collection)
        arrange_screens(middle, distance)


def _prominence(made: Any) -> float:
    """The head of a family is what one would click on."""
    seen = made.type == "MESH" and made.get("visible", True) and not made.get("billboard")
    if not seen or made.name.startswith("haze"):
        return 0
    area = float(sum(polygon.area for polygon in made.data.polygons))
    return area + 1000 * made.name.startswith("shell")


def _adopt(parent: Any, child: Any) -> None:
    child.parent, child.matrix_parent_inverse = parent, parent.matrix_basis.inverted()
    # A child takes these from its parent unless it has its own.
    if "entity" not in child and not child.get("billboard"):
        for key in ("collide", "shadow") if child.type == "MESH" else ("shadow",):
            if key in parent and key not in child and (key == "collide" or "visible" not in child):
                child[key] = True


def _centre_origin(made: Any) -> None:
    corners = [vertex.co.copy() for vertex in made.data.vertices]
    made.location = sum(corners, Vector()) / len(corners)
    made.data.transform(Matrix.Translation(-made.location))


def arrange_screens(middle: Point, distance: float) -> None:
    bpy.context.scene.render.filepath = "//"
    for screen in bpy.data.screens:
        for area in screen.areas:
            space = area.spaces[0]
            if area.type == "FILE_BROWSER" and space.params:
                space.params.directory = b"//"  # in place of the builder's home
            if area.type != "VIEW_3D":
                continue
            space.shading.color_type, space.shading.show_backface_culling = "TEXTURE", True
            space.shading.light, space.shading.show_cavity = "FLAT", True
            space.overlay.show_relationship_lines = False
            view = space.region_3d
            view.view_location, view.view_distance = middle, distance
            view.view_rotation = Euler((math.radians(28), 0, math.radians(70))).to_quaternion()
