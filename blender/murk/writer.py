"""Writes nodes and their meshes into a GLB."""

from typing import Any, Optional

import numpy as np
from mathutils import Matrix

from .glb import LIGHTS, Glb, Json
from .markup import merge, plain
from .materials import Piece
from .meshes import Mesh, unit
from .scene import Node, Part
from .space import Space, y_up

POINTS, LINES = 0, 1
SHEAR = 1e-5  # the cosine between two axes that still counts as a right angle
# An empty's scale is a length for these. For others it is a model's size, whatever the units.
VOLUMES = {"trigger", "exit", "emitter", "ladder", "water"}


def _transform(matrix: Matrix) -> Json:
    position, (w, x, y, z), scale = matrix.decompose()
    fields = {"translation": position[:], "rotation": (x, y, z, w), "scale": scale[:]}
    usual = {"translation": (0, 0, 0), "rotation": (0, 0, 0, 1), "scale": (1, 1, 1)}
    return {key: list(value) for key, value in fields.items() if value != usual[key]}


def transforms_of(matrix: Matrix) -> list[Json]:
    """glTF has no shear, but a stretch between two turns makes any, and two nodes hold those."""
    axes = matrix.to_3x3()
    x, y, z = (axis.normalized() for axis in axes.col)
    if max(abs(x.dot(y)), abs(y.dot(z)), abs(z.dot(x))) < SHEAR and x.cross(y).dot(z):
        return [_transform(matrix)]
    first, stretch, second = np.linalg.svd(np.array(axes))
    for turn in (first, second.T):
        if np.linalg.det(turn) < 0:
            turn[:, 2] *= -1
            stretch[2] *= -1
    outer = _transform(Matrix.Translation(matrix.translation) @ Matrix(first).to_4x4())
    return [{**outer, "scale": stretch.tolist()}, _transform(Matrix(second).to_4x4())]


def _indices(numbers: Any) -> Any:
    return numbers.ravel().astype(np.uint16 if numbers.max() < 65535 else np.uint32)


class Writer:
    def __init__(self, glb: Glb) -> None:
        self._glb, self._space = glb, Space()
        self._worlds: dict[Optional[Node], Matrix] = {None: Matrix.Identity(4)}
        self._meshes: dict[Any, tuple[int, list[Part]]] = {}
        self._shapes: dict[Any, Part] = {}

    def write(self, nodes: list[Node], pieces: dict[Node, list[Piece]]) -> None:
        """Parents come first. This sets each node's `number` and `parts`."""
        for node in nodes:
            entry: Json = {"name": node.name, "extras": node.markup}
            if node.mesh:
                entry["mesh"], node.parts = self._mesh(node, node.mesh, pieces.get(node, []))
            if node.light:
                entry["extensions"] = {LIGHTS: {"light": self._glb.add("lights", node.light)}}
            if node.camera:
                entry["camera"] = self._glb.add("cameras", node.camera)
            self._place(node, entry)

    def _world(self, node: Node) -> Matrix:
        if node.light or node.camera:
            return self._space.aimed(node.world)
        world, markup = self._space.matrix(node.world), merge(node.markup)
        if not node.mesh and ("zone" in markup or plain(markup.get("entity")) in VOLUMES):
            return world @ Matrix.Scale(self._space.metres, 4)
        return world

    def _place(self, node: Node, entry: Json) -> None:
        glb, parent = self._glb, node.parent
        self._worlds[node] = self._world(node)
        local = self._worlds[parent].inverted_safe() @ self._worlds[node]
        siblings = glb["nodes"][parent.number].setdefault("children", []) if parent else glb.roots
        *outer, own = [node.transform] if node.transform else transforms_of(local)
        for transform in outer:
            holder = {"name": f"{node.name} (shear)", **transform, "children": []}
            siblings.append(glb.add("nodes", holder))
            siblings = holder["children"]
        node.number = glb.add("nodes", {**entry, **own})
        siblings.append(node.number)

    def _mesh(self, node: Node, mesh: Mesh, pieces: list[Piece]) -> tuple[int, list[Part]]:
        key = (node if node.deforms else mesh, *((id(p.shape), p.material) for p in pieces))
        if key not in self._meshes:
            parts = [*map(self._part, pieces), *self._loose_parts(mesh)]
            entry = {"name": mesh.name, "primitives": [part.primitive for part in parts]}
            self._meshes[key] = self._glb.add("meshes", entry), parts
        return self._meshes[key]

    def _part(self, piece: Piece) -> Part:
        if id(piece.shape) not in self._shapes:
            self._shapes[id(piece.shape)] = self._triangles(piece)
        part = self._shapes[id(piece.shape)]
        own = {"attributes": dict(part.primitive["attributes"]), "material": piece.material}
        return part._replace(primitive={**part.primitive, **own})

    def _triangles(self, piece: Piece) -> Part:
        faces, uvs, colours = piece.shape
        loops = faces.loops.ravel()
        vertices = faces.mesh.loop_vertices[loops]
        columns = {
            "POSITION": self._space.points(faces.points),
            "NORMAL": y_up(unit(faces.at(faces.mesh.normals).round(4))),
            "TEXCOORD_0": None if uvs is None else uvs * (1, -1) + (0, 1),
            "COLOR_0": colours,
        }
        rows = {
            name: values.reshape(len(loops), -1).astype(np.float32) + np.float32(0)
            for name, values in columns.items()
            if values is not None
        }
        # Corners that are alike become one vertex. Big-endian numbers sort as their bytes do.
        table = np.hstack([vertices.astype(">u4").view(np.float32)[:, None], *rows.values()])
        keys = np.ascontiguousarray(table).view(f"V{table.shape[1] * 4}").ravel()
        _, firsts, numbers = np.unique(keys, return_index=True, return_inverse=True)
        attributes = {
            name: self._glb.add_accessor(values[firsts], bounded=name == "POSITION")
            for name, values in rows.items()
        }
        primitive = {"attributes": attributes, "indices": self._glb.add_accessor(_indices(numbers))}
        return Part(primitive, vertices[firsts], loops[firsts])

    def _loose_parts(self, mesh: Mesh) -> list[Part]:
        """Tracks are made of edges, and scatters of points."""
        parts = []
        for mode, ends in ((LINES, mesh.loose_edges), (POINTS, mesh.loose_points)):
            if not len(ends):
                continue
            vertices, numbers = np.unique(ends, return_inverse=True)
            points = self._glb.add_accessor(self._space.points(mesh.points[vertices]), bounded=True)
            indices = self._glb.add_accessor(_indices(numbers))
            primitive = {"attributes": {"POSITION": points}, "indices": indices, "mode": mode}
            parts.append(Part(primitive, vertices, np.zeros_like(vertices)))
        return parts
