"""The dungeon's shell, dug out of solid rock.

Every space is a closed solid of air. Blender joins them and the result is turned inside out, so
doorways, niches and groin vaults come of their overlaps, and the shell cannot have a gap.
"""

from typing import Any, Sequence

import bmesh
import bpy
from mathutils import Vector

from kit.entities import place
from kit.materials import Material
from kit.mesh import Mesh, Point, Uv

GRID = 4  # metres between the cuts that give long walls corners to carry their stains


class Excavation:
    """Caves are dug first, then masonry is set into them, and then rooms are cut through both."""

    def __init__(self) -> None:
        self.caves: list[Mesh] = []
        self.masonry: list[Mesh] = []
        self.rooms: list[Mesh] = []

    def finish(self, shell: Mesh, rough: Sequence[Material]) -> None:
        """Add the walls to `shell`. Those of a `rough` material are cave, not masonry."""
        solids = self.caves + self.masonry + self.rooms
        materials = list(dict.fromkeys(face.material for mesh in solids for face in mesh.faces))
        air = self._joined(materials)
        _tidy(air, [materials.index(material) for material in rough])
        _require_sealed(air)
        for face in air.faces:
            material = materials[face.material_index]
            points = [vertex.co.copy() for vertex in face.verts][::-1]
            uvs = _box_project(points, face.normal, material) if material in rough else None
            shell.face(points, material, uvs)
        air.free()

    def _joined(self, materials: list[Material]) -> Any:
        first = _solid(self.caves[0], materials)
        made = [first, first.data]
        stages = ((self.caves[1:], "UNION"), (self.masonry, "DIFFERENCE"), (self.rooms, "UNION"))
        for meshes, operation in stages:
            modifier = first.modifiers.new(operation, "BOOLEAN")
            modifier.operation, modifier.operand_type = operation, "COLLECTION"
            modifier.collection = bpy.data.collections.new(operation)
            made.append(modifier.collection)
            for mesh in meshes:
                solid = _solid(mesh, materials)
                modifier.collection.objects.link(solid)
                made += [solid, solid.data]
        air = bmesh.new()
        air.from_object(first, bpy.context.evaluated_depsgraph_get())
        bpy.data.batch_remove(made)
        return air


def _solid(mesh: Mesh, materials: list[Material]) -> Any:
    """Rounding makes floors that should meet exactly level, whatever frame they were built in."""
    vertices: dict[tuple[float, ...], int] = {}
    polygons = [
        [vertices.setdefault(point.to_tuple(3), len(vertices)) for point in face.points]
        for face in mesh.faces
    ]
    data = bpy.data.meshes.new("air")
    data.from_pydata(list(vertices), [], polygons)
    for material in materials:
        data.materials.append(material.in_blender())
    data.polygons.foreach_set("material_index", [materials.index(f.material) for f in mesh.faces])
    return place("air", data, (0, 0, 0))


def _tidy(air: Any, rough: Sequence[int]) -> None:
    """Drop the seams that the joins left in flat masonry, and cut it to an even grid instead."""
    bmesh.ops.remove_doubles(air, verts=air.verts, dist=0.002)
    air.normal_update()
    bmesh.ops.dissolve_limit(
        air, angle_limit=0.002, verts=air.verts, edges=air.edges, delimit={"MATERIAL"}
    )
    for axis in range(3):
        normal = Vector([index == axis for index in range(3)])
        values = [vertex.co[axis] for vertex in air.verts]
        for offset in range(int(min(values) // GRID) * GRID, int(max(values)) + 1, GRID):
            faces = [face for face in air.faces if face.material_index not in rough]
            edges = list(dict.fromkeys(edge for face in faces for edge in face.edges))
            bmesh.ops.bisect_plane(
                air, geom=faces + edges, dist=0.01, plane_co=normal * offset, plane_no=normal
            )
    air.normal_update()


def _require_sealed(air: Any) -> None:
    for edge in air.edges:
        if not edge.is_manifold:
            where = edge.verts[0].co.to_tuple(2)
            raise ValueError(f"the dungeon is not sealed at {where}; overlap the spaces there more")


def _box_project(points: Sequence[Point], normal: Point, material: Material) -> list[Uv]:
    """Neighbouring facets of rock share a projection, so that the texture runs across them."""
    facing = max(range(3), key=lambda axis: abs(normal[axis]))
    across, up = (axis for axis in range(3) if axis != facing)
    width, height = material.metres
    return [(point[across] / width, point[up] / height) for point in points]
