"""Gets vertex paint through the exporters that would spoil or drop it."""

import importlib
from contextlib import ExitStack, contextmanager
from typing import Any, Iterator

import bpy
import numpy as np

from .glb import Glb

COPY = "_MURK_PAINT"  # the exporter takes any attribute whose name begins with an underscore


def _colours_in(layer: Any) -> Any:
    colours = np.empty(len(layer.data) * 4, np.float32)
    layer.data.foreach_get("color", colours)
    return colours


@contextmanager
def corner_colours_mended() -> Iterator[None]:
    """Blender 3.4's exporter looks up face-corner colours by vertex number, scrambling them."""
    module = "io_scene_gltf2.blender.exp.gltf2_blender_gather_primitives_extract"
    creator = importlib.import_module(module).PrimitiveCreator
    populate = creator.populate_dots_data

    def populate_and_mend(self: Any) -> None:
        populate(self)
        if "COLOR_00" not in self.dots.dtype.names:
            return
        layers = self.blender_mesh.color_attributes
        layer = layers[layers.render_color_index]
        if layer.domain == "CORNER":
            colours = _colours_in(layer)
            for channel in range(4):
                self.dots[f"COLOR_0{channel}"] = colours[channel::4]

    creator.populate_dots_data = populate_and_mend
    try:
        yield
    finally:
        creator.populate_dots_data = populate


def _remove_copy(mesh: Any) -> None:
    mesh.attributes.remove(mesh.attributes[COPY])


@contextmanager
def paint_copied() -> Iterator[None]:
    """For an exporter that writes only the paint which a material uses, as 4.1's does."""
    with ExitStack() as undo:
        for mesh in bpy.data.meshes:
            layers = mesh.color_attributes
            if mesh.is_editmode or not 0 <= layers.render_color_index < len(layers):
                continue
            layer = layers[layers.render_color_index]
            colours, domain = _colours_in(layer), layer.domain
            mesh.attributes.new(COPY, "FLOAT_COLOR", domain).data.foreach_set("color", colours)
            undo.callback(_remove_copy, mesh)
        yield


def use_copied_paint(glb: Glb) -> None:
    for mesh in glb["meshes"]:
        for attributes in (part["attributes"] for part in mesh["primitives"]):
            if COPY in attributes:
                attributes["COLOR_0"] = attributes.pop(COPY)
