"""An evaluated mesh as numpy arrays, which outlast the evaluation."""

from typing import Any, Iterable, NamedTuple, Optional

import numpy as np

from .expressions import Source
from .randoms import random_of_islands

Array = Any

PAINT = Source("attribute")  # with no name: the colour attribute that is active for renders
# An attribute's type, to the field that holds it, its width and numpy's type.
ATTRIBUTES = {
    "FLOAT": ("value", 1, "f"),
    "INT": ("value", 1, "i"),
    "BOOLEAN": ("value", 1, "?"),
    "FLOAT2": ("vector", 2, "f"),
    "FLOAT_VECTOR": ("vector", 3, "f"),
    "FLOAT_COLOR": ("color", 4, "f"),
    "BYTE_COLOR": ("color", 4, "f"),
}


def column(items: Any, field: str, width: int = 1, kind: str = "i") -> Array:
    """One field of every item, as a row each, or for a width of 1 as a flat array."""
    values = np.zeros(len(items) * width, kind)
    items.foreach_get(field, values)
    return values.reshape(-1, width) if width > 1 else values


def rgba_of(layer: Any) -> Array:
    """An attribute's values as a shader sees them: a number is grey, and alpha is 1 if absent."""
    values = column(layer.data, *ATTRIBUTES[layer.data_type])
    rgba = np.tile(np.array((0, 0, 0, 1), np.float32), (len(values), 1))
    if values.ndim == 1:
        rgba[:, :3] = values[:, None]
    else:
        rgba[:, : values.shape[1]] = values
    return rgba


def _corner_normals(data: Any) -> Array:
    if not hasattr(data, "calc_normals_split"):
        return column(data.corner_normals, "vector", 3, "f")
    data.calc_normals_split()
    return column(data.loops, "normal", 3, "f")


def _uv_layer(data: Any, name: str) -> Any:
    if name:
        return data.uv_layers.get(name)
    return next((layer for layer in data.uv_layers if layer.active_render), None)


def paint_layer(data: Any) -> Any:
    layers = data.color_attributes
    index = layers.render_color_index
    return layers[index] if 0 <= index < len(layers) else None


class Mesh:
    """Blender's names are kept: a loop is one corner of one polygon."""

    def __init__(self, data: Any, materials: list[Any], sources: Iterable[Source]) -> None:
        """`materials` has an original or None for each slot, and `sources` are what they read."""
        self.name: str = data.name
        self.materials = materials or [None]
        self.points = column(data.vertices, "co", 3, "f")
        self.loop_vertices = column(data.loops, "vertex_index")
        self.normals = _corner_normals(data)
        data.calc_loop_triangles()
        self.triangles = column(data.loop_triangles, "loops", 3)
        self.polygons = column(data.loop_triangles, "polygon_index")
        slots = column(data.polygons, "material_index").clip(0, len(self.materials) - 1)
        self.slots = slots[self.polygons]
        is_smooth = column(data.polygons, "use_smooth", 1, "?") | data.has_custom_normals
        self.is_flat = ~is_smooth[self.polygons]  # for each triangle

        edges = column(data.edges, "vertices", 2)
        self.loose_edges = np.delete(edges, column(data.loops, "edge_index"), axis=0)
        joined = np.concatenate([edges.ravel(), self.loop_vertices])
        self.loose_points = np.delete(np.arange(len(self.points)), joined)

        self.layers: dict[Source, Array] = {}  # three numbers a loop; those it lacks are left out
        for source in {PAINT, *sources}:
            self._read(data, source)

    def _read(self, data: Any, source: Source) -> None:
        kind, name = source
        if kind == "generated":
            self.layers[source] = self._generated(data)[self.loop_vertices]
        elif kind == "island":
            numbers = random_of_islands(column(data.edges, "vertices", 2), len(self.points))
            self.layers[source] = np.repeat(numbers[self.loop_vertices, None], 3, axis=1)
        elif kind == "uv" and (layer := _uv_layer(data, name)):
            self.layers[source] = np.pad(column(layer.data, "uv", 2, "f"), ((0, 0), (0, 1)))
        elif kind == "uv" or source.is_attribute:
            # Before 3.5 a UV map is no attribute, and those from geometry nodes are only that.
            usual = None if kind == "uv" else paint_layer(data)
            rgba = self._at_loops(data, data.attributes.get(name) if name else usual)
            if rgba is not None:
                self.layers[Source("uv" if kind == "uv" else "attribute", name)] = rgba[:, :3]
                if kind != "uv":
                    self.layers[Source("attribute alpha", name)] = rgba[:, (3, 3, 3)]
            elif name and name in data.uv_layers:
                self._read(data, Source("uv", name))
                self.layers[Source("attribute", name)] = self.layers[Source("uv", name)]

    def _at_loops(self, data: Any, layer: Any) -> Optional[Array]:
        if layer is None or layer.data_type not in ATTRIBUTES or layer.domain == "EDGE":
            return None
        values = rgba_of(layer)
        if layer.domain != "FACE":
            return values[self.loop_vertices] if layer.domain == "POINT" else values
        spread = np.zeros((len(self.loop_vertices), 4), np.float32)
        spread[self.triangles] = values[self.polygons, None]
        return spread

    @staticmethod
    def _generated(data: Any) -> Array:
        """From 0 to 1 across the texture space, before any modifier deformed the mesh."""
        space = data.texture_mesh or data
        middle, size = np.array(space.texspace_location), np.array(space.texspace_size)
        points = column(data.vertices, "undeformed_co", 3, "f")
        return (points - middle) / np.where(size, size * 2, np.inf) + 0.5


class Faces(NamedTuple):
    """Some of a mesh's triangles, or pieces that were cut from them."""

    mesh: Mesh
    triangles: Array  # their numbers in the mesh
    weights: Optional[Array] = None  # for pieces: each corner as a mix of the triangle's three

    def at(self, values: Array) -> Array:
        """From a row for each loop, to three rows for each triangle."""
        corners = values[self.mesh.triangles[self.triangles]]
        return corners if self.weights is None else (self.weights @ corners).astype(np.float32)

    @property
    def loops(self) -> Array:
        """The nearest to each corner."""
        loops = self.mesh.triangles[self.triangles]
        if self.weights is None:
            return loops
        return np.take_along_axis(loops, self.weights.argmax(axis=2), axis=1)

    @property
    def points(self) -> Array:
        return self.at(self.mesh.points[self.mesh.loop_vertices])

    @property
    def shader_normals(self) -> Array:
        """As Cycles has them: each triangle of a flat polygon that is bent has its own."""
        normals = self.at(self.mesh.normals)
        own = unit(areas_of(Faces(self.mesh, self.triangles).points))[:, None]
        is_bent = own.any(axis=2) & ((own * normals).sum(axis=2) < 0.9999)
        is_bent &= self.mesh.is_flat[self.triangles, None]
        return np.where(is_bent[..., None], own, normals)


def areas_of(triangles: Array) -> Array:
    """Vectors along their normals, as long as their areas."""
    return np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0]) / 2


def unit(vectors: Array) -> Array:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-20)


def placed(matrix: Any, points: Array) -> Array:
    matrix = np.array(matrix)
    return points @ matrix[:3, :3].T + matrix[:3, 3]
