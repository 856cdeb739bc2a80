"""Pictures as numpy arrays, top row first, and the files that they come from and go to."""

import os
import struct
import zlib
from pathlib import Path
from typing import Any

import bpy
import numpy as np

Array = Any


def _text_at(data: bytes, at: int) -> tuple[str, int]:
    end = data.index(b"\0", at)
    return data[at:end].decode(errors="replace"), end + 1


def _read_passes(path: Path) -> dict[str, Array]:
    """Each channel of an uncompressed 32-bit multilayer EXR, named like `Depth.Z`.

    Blender's own API gives a script no render pass but the first.
    """
    data = path.read_bytes()
    header, at = {}, 8
    while data[at]:
        name, at = _text_at(data, at)
        _, at = _text_at(data, at)
        (size,) = struct.unpack_from("<i", data, at)
        header[name], at = data[at + 4 : at + 4 + size], at + 4 + size
    names, cursor = [], 0
    while header["channels"][cursor]:
        name, cursor = _text_at(header["channels"], cursor)
        names.append(".".join(name.split(".")[-2:]))
        cursor += 16
    left, top, right, bottom = struct.unpack("<4i", header["dataWindow"])
    width, height = right - left + 1, bottom - top + 1
    # After a table of offsets, each row has its number and size, then each channel in turn.
    rows = np.frombuffer(data, "<f4", offset=at + 1 + 8 * height).reshape(height, -1)[:, 2:]
    planes = rows.reshape(height, len(names), width)
    return {name: np.nan_to_num(planes[:, index]) for index, name in enumerate(names)}


def choose_format(media_type: str, file_format: str) -> Any:
    """Returns the scene's image settings. Since 5.0 the media type limits the formats."""
    settings = bpy.context.scene.render.image_settings
    if hasattr(settings, "media_type"):
        settings.media_type = media_type
    settings.file_format = file_format
    return settings


def render_result(path: Path) -> dict[str, Array]:
    """The passes of the last render, by way of the file `path`."""
    settings = choose_format("MULTI_LAYER_IMAGE", "OPEN_EXR_MULTILAYER")
    settings.color_depth, settings.exr_codec = "32", "NONE"
    if hasattr(settings, "use_exr_interleave"):
        settings.use_exr_interleave = True  # or each pass is a part with a header of its own
    bpy.data.images["Render Result"].save_render(str(path), scene=bpy.context.scene)
    return _read_passes(path)


def as_displayed(light: Array, scratch: Path) -> Array:
    """Planes of linear red, green and blue through the scene's view transform, from 0 to 255."""
    _, height, width = light.shape
    pixels = np.ones((height, width, 4), np.float32)
    pixels[..., :3] = light.transpose(1, 2, 0)
    scene, path = bpy.context.scene, str(scratch / "displayed.tga")
    choose_format("IMAGE", "TARGA_RAW").color_mode = "RGB"
    image = bpy.data.images.new("Plate", width, height, float_buffer=True)
    image.pixels.foreach_set(pixels.ravel())
    image.save_render(path, scene=scene)
    shown = bpy.data.images.load(path)
    shown.pixels.foreach_get(pixels.reshape(-1))
    for used in (image, shown):
        bpy.data.images.remove(used)
    return pixels[..., :3].transpose(2, 0, 1) * 255


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def _paeth_filtered(rows: Array, step: int) -> bytes:
    padded = np.pad(rows.astype(np.int16), ((1, 0), (step, 0)))
    near = np.stack([padded[1:, :-step], padded[:-1, step:], padded[:-1, :-step]])
    best = np.abs(near[0] + near[1] - near[2] - near).argmin(axis=0)
    residue = (rows - np.choose(best, near)).astype(np.uint8)
    return bytes(np.pad(residue, ((0, 0), (1, 0)), constant_values=4).tobytes())


def to_srgb(light: Array) -> Array:
    """From linear to encoded, both from 0 to 1."""
    light = light.clip(0, 1)
    return np.where(light < 0.0031308, light * 12.92, 1.055 * light ** (1 / 2.4) - 0.055)


def to_linear(encoded: Array) -> Array:
    return np.where(encoded < 0.04045, encoded / 12.92, ((encoded + 0.055) / 1.055) ** 2.4)


def encode_png(pixels: Array, effort: int = 9) -> bytes:
    """Rows of 8-bit RGB or RGBA, or of 16-bit grey."""
    height, width = pixels.shape[:2]
    is_grey = pixels.ndim == 2
    stored = np.ascontiguousarray(pixels, ">u2" if is_grey else "u1")
    step = 2 if is_grey else pixels.shape[2]  # bytes a pixel
    rows = _paeth_filtered(stored.view(np.uint8).reshape(height, -1), step)
    depth, kind = {2: (16, 0), 3: (8, 2), 4: (8, 6)}[step]
    header = struct.pack(">IIBBBBB", width, height, depth, kind, 0, 0, 0)
    chunks = [(b"IHDR", header), (b"IDAT", zlib.compress(rows, effort)), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(_chunk(*chunk) for chunk in chunks)


def write_png(path: Path, pixels: Array) -> None:
    """The file appears whole or not at all."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    with draft.open("wb") as file:
        file.write(encode_png(pixels))
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
