"""Writes the open scene as a `.room` file with masked TIFF plates."""

import math
import struct
import zlib
from pathlib import Path
from typing import Any, Sequence

import bpy
import numpy as np
from mathutils import Vector
from murk.cameras import HEIGHT, WIDTH
from murk.export import export_level
from murk.space import TO_Y_UP

from kit.mesh import Point
from kit.paint import Array, grid

from .room import Area

CACHE = Path(__file__).resolve().parents[4] / "build" / "assets" / "plates"
DEPTH_STEP = 0.002  # metres, in the depth image of any room under 130 m long
REACH = 0.75  # metres by which the hero can stand out of a zone that still holds the camera


def write_tiff(path: Path, pixels: Array) -> None:
    """8-bit RGBA, with alpha unassociated so that the colour under it survives."""
    height, width = pixels.shape[:2]
    differences = np.diff(pixels.astype(np.uint8), axis=1, prepend=np.uint8(0))
    strip = zlib.compress(differences.tobytes(), 9)
    strip += bytes(len(strip) % 2)
    tags = {
        256: width,
        257: height,
        258: 8,  # bits a sample
        259: 8,  # deflated
        262: 2,  # RGB
        273: 8,  # where the one strip starts
        277: 4,  # samples a pixel
        278: height,  # rows a strip
        279: len(strip),
        317: 2,  # each pixel is stored less its left neighbour
        338: 2,  # the extra sample is unassociated alpha
    }
    entries = [
        struct.pack("<HHII", tag, 4 if tag in (273, 279) else 3, 1, value)
        for tag, value in tags.items()
    ]
    directory = struct.pack("<H", len(entries)) + b"".join(entries) + bytes(4)
    path.write_bytes(b"II*\0" + struct.pack("<I", 8 + len(strip)) + strip + directory)


def _read(path: Path) -> Array:
    image = bpy.data.images.load(str(path))
    image.colorspace_settings.name = "Non-Color"
    return np.array(image.pixels[:]).reshape(HEIGHT, WIDTH, 4)[::-1]


def _corners(obj: Any) -> Array:
    """The least and greatest corners of a mesh's box, or of an empty's volume."""
    local = obj.bound_box if obj.data else [(-1, -1, -1), (1, 1, 1)]
    points = np.array([obj.matrix_world @ Vector(corner) for corner in local])
    return np.array([points.min(0), points.max(0)])


def _foreground(camera: Any, depth: Array, floor: Area) -> Array:
    """The pixels that lie between the camera and the space that the hero has in its zone."""
    zone = next(obj for obj in bpy.data.objects if obj.get("zone") == camera.name)
    low, high = _corners(zone) + [(-REACH, -REACH, 0), (REACH, REACH, 0)]
    low = np.maximum(low, (floor.west, floor.south, 0))
    high = np.minimum(high, (floor.east, floor.north, 1.9))
    x, y = grid((HEIGHT, WIDTH))
    focal = WIDTH / 2 / math.tan(camera.data.angle / 2)
    view = np.dstack([(x + 0.5 - WIDTH / 2) / focal, (HEIGHT / 2 - y - 0.5) / focal, -1 + 0 * x])
    rays = view @ np.array(camera.matrix_world.to_3x3()).T
    crossings = np.stack([(corner - camera.location) / rays for corner in (low, high)])
    enters, leaves = crossings.min(0).max(-1), crossings.max(0).min(-1)
    nearest = enters[enters < leaves].min()
    return depth < np.where(enters < leaves, enters, nearest) - 0.05


def _numbers(*values: float) -> str:
    return " ".join(f"{round(value, 4) + 0.0:g}" for value in values)


def _place(point: Point) -> str:
    return _numbers(point[0], point[2], -point[1])


def _box(corners: Array) -> str:
    (west, south, floor), (east, north, top) = corners
    return _numbers(west, floor, -north, east, top, -south)


def _solids(floor: Area, obstacles: Sequence[Area]) -> list[str]:
    west, east, south, north = floor[:4]
    walls = [Area(x, x + 1, south, north) for x in (west - 1, east)]
    walls += [Area(west - 1, east + 1, y, y + 1) for y in (south - 1, north)]
    return [f"bbox {_box([area[::2], area[1::2]])}" for area in (*walls, *obstacles)]


def _light(obj: Any) -> str:
    shown = (12.92 * c if c < 0.0031308 else 1.055 * c ** (1 / 2.4) - 0.055 for c in obj.data.color)
    colour = "".join(f"{round(c * 255):02x}" for c in shown)
    options = f"power={obj.data.energy:g} colour=#{colour} flicker={obj.get('flicker', 0):g}"
    return f"light point {_place(obj.location)} {options} shadow=false"


def _entity(obj: Any) -> str:
    kind, place = obj["entity"], _place(obj.location)
    if kind == "spawn":
        return f"entry {obj.name} {place} {_numbers(math.degrees(obj.rotation_euler.z) % 360)}"
    if kind == "exit":
        foot = _place((*obj.location.xy, 0))
        return f"portal {foot} {obj['level']} {obj['spawn']} use=true transition=door"
    words = [
        f'{k}="{v}"' if isinstance(v, str) else f"{k}={v:g}"
        for k, v in obj.items()
        if k != "entity" and not k.startswith("cycles")
    ]
    if kind in ("enemy", "pickup"):
        yaw = _numbers(math.degrees(obj.rotation_euler.z))
        return f"entity {kind} {obj.name} {place} yaw={yaw} {' '.join(words)}"
    box = _box(_corners(obj) - obj.location).replace(" ", ",")
    return f"entity {kind} {obj.name} {place} box={box} {' '.join(words)}"


def write_room(path: Path, floor: Area, obstacles: Sequence[Area]) -> None:
    """Everything beyond `floor` is solid. Plates go beside `path`."""
    bpy.context.view_layer.update()
    objects = sorted(bpy.data.objects, key=lambda obj: obj.name)
    cameras = [obj for obj in objects if obj.type == "CAMERA"]
    lines = ["// Written by source/manor/room_file.py.", "", *_solids(floor, obstacles), ""]
    for camera in cameras:
        angles = [math.degrees(a) for a in (TO_Y_UP @ camera.matrix_world).to_euler("XYZ")]
        lens = _numbers(math.degrees(camera.data.angle))
        lines.append(f"camera {_numbers(*angles)} {_place(camera.location)} {lens} {camera.name}")
        lines.append(f"bg {camera.name} {camera.name}.tif")
    lines += [f"trigger {_box(_corners(obj))} {obj['zone']}" for obj in objects if "zone" in obj]
    lines += ["", *(_light(obj) for obj in objects if obj.type == "LIGHT")]
    lines += ["", *(_entity(obj) for obj in objects if "entity" in obj)]
    path.write_text("\n".join(lines) + "\n")

    CACHE.mkdir(parents=True, exist_ok=True)
    pictures = export_level(CACHE / f"{path.stem}.glb", CACHE)
    for camera, colour, depth in zip(cameras, pictures[::2], pictures[1::2]):
        pixels = _read(colour)
        pixels[..., 3] = _foreground(camera, _read(depth)[..., 0] * 65535 * DEPTH_STEP, floor)
        write_tiff(path.with_name(f"{camera.name}.tif"), np.rint(pixels * 255))
