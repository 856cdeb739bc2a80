"""Gives the exported materials the same alpha mode and kind of image in every Blender."""

import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Iterator

import bpy
import numpy as np

from .glb import Glb, Json

WEBP = "EXT_texture_webp"
CLEAR, SOLID = 0.1, 0.9  # the baker makes alpha between these half-transparent
WIDEST_EDGE = 4  # texels, or a 32nd of a larger image


@contextmanager
def _opened(data: bytes) -> Iterator[Any]:
    """An image file's bytes as a Blender image, whose file is in a folder of its own."""
    with tempfile.TemporaryDirectory(prefix="murk-") as folder:
        path = Path(folder, "image")
        path.write_bytes(data)
        image = bpy.data.images.load(str(path))
        try:
            yield image
        finally:
            bpy.data.images.remove(image)


def convert_webp(glb: Glb) -> None:
    """Since 4.0 the exporter copies a WebP as it is, and Murk reads only PNG and JPEG."""
    for entry in glb["images"]:
        if entry.get("mimeType") == "image/webp":
            with _opened(glb.read_view(entry["bufferView"])) as image:
                if not len(image.pixels):
                    continue  # Murk warns of a texture that it cannot read
                image.file_format = "PNG"
                image.save()
                entry["bufferView"] = glb.add_view(Path(image.filepath).read_bytes())
                entry["mimeType"] = "image/png"
    for texture in glb["textures"]:
        texture.update(texture.get("extensions", {}).pop(WEBP, {}))
        if not texture.get("extensions"):
            texture.pop("extensions", None)
    for listed in (glb["extensionsUsed"], glb["extensionsRequired"]):
        listed[:] = [name for name in listed if name != WEBP]


def _is_cut_out(image: Any, cutoff: float) -> bool:
    """Whether it is half-transparent only along the edges of its holes, unlike glass or smoke."""
    width, height = image.size
    if image.channels != 4 or not width:
        return False
    pixels = np.empty(width * height * 4, np.float32)
    image.pixels.foreach_get(pixels)
    alpha = pixels[3::4].reshape(height, width)
    if alpha.min() > CLEAR:
        return False
    outline = sum(np.count_nonzero(np.diff(alpha >= cutoff, axis=axis)) for axis in (0, 1))
    soft = np.count_nonzero((alpha > CLEAR) & (alpha < SOLID))
    return bool(soft <= outline * max(WIDEST_EDGE, max(width, height) / 32))


def _uses_vertex_alpha(material: Any) -> bool:
    nodes = material.node_tree.nodes if material.node_tree else []
    painted = (node for node in nodes if node.type in ("VERTEX_COLOR", "ATTRIBUTE"))
    return any(node.outputs["Alpha"].is_linked for node in painted)


def clip_cut_outs(glb: Glb, materials: list[tuple[Json, Any]]) -> None:
    """Blender 4.2 made Alpha Clip and Alpha Hashed one mode, Dithered, which it exports as BLEND.

    Only the texture can tell them apart. `materials` pairs the GLB's with Blender's own.
    """
    verdicts: dict[tuple[int, float], bool] = {}
    for entry, material in materials:
        paint = entry.get("pbrMetallicRoughness", {})
        if entry.get("alphaMode") != "BLEND" or "baseColorTexture" not in paint:
            continue
        if material.blend_method != "HASHED" or _uses_vertex_alpha(material):
            continue
        source = glb["textures"][paint["baseColorTexture"]["index"]].get("source")
        if source is None or paint.get("baseColorFactor", [1])[-1] < SOLID:
            continue
        cutoff = material.alpha_threshold
        if (source, cutoff) not in verdicts:
            with _opened(glb.read_view(glb["images"][source]["bufferView"])) as image:
                verdicts[source, cutoff] = _is_cut_out(image, cutoff)
        if verdicts[source, cutoff]:
            entry.update(alphaMode="MASK", alphaCutoff=cutoff)
