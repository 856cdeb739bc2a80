"""Writes a body and its clips as Quake II key frames, with a PCX skin."""

import struct
from itertools import groupby
from pathlib import Path
from typing import Mapping

import numpy as np

from kit.paint import Array

from .body import Figure
from .rig import Clip, Pose

UNITS_PER_METRE = 32
HEADER_SIZE = 68
SLOW_CLIP = 2.5  # seconds: a loop longer than this needs few key frames


def write_pcx(path: Path, texels: Array) -> None:
    """A picture of even width and at most 256 colours."""
    height, width = texels.shape[:2]
    shown = np.rint(texels[..., :3] * 255).astype(np.uint8).reshape(-1, 3)
    colours, indices = np.unique(shown, axis=0, return_inverse=True)
    data = bytearray(
        struct.pack(
            "<4B6H48x2B2H", 10, 5, 1, 8, 0, 0, width - 1, height - 1, 72, 72, 0, 1, width, 1
        )
    )
    data += bytes(128 - len(data))
    for row in indices.reshape(height, width):
        for index, run in groupby(row):
            count = len(list(run))
            for start in range(0, count, 63):
                data += bytes([0xC0 | min(63, count - start), index])
    path.write_bytes(data + b"\x0c" + colours.tobytes().ljust(768, b"\0"))


def _frame(name: str, points: Array) -> bytes:
    """MD2 faces +X where Blender's models face -Y. Murk works out normals, so those are left 0."""
    turned = np.stack([-points[:, 1], points[:, 0], points[:, 2]], 1) * UNITS_PER_METRE
    low, scale = turned.min(0), np.ptp(turned, axis=0) / 255
    packed = np.pad(np.rint((turned - low) / scale).astype(np.uint8), ((0, 0), (0, 1)))
    return struct.pack("<6f16s", *scale, *low, name.encode()) + bytes(packed.tobytes())


def frame_rate(clip: Clip) -> float:
    """Key frames a second, such that a whole number of them fills the clip."""
    wanted = 4 if clip.loops and clip.seconds > SLOW_CLIP else 24 if clip.seconds < 0.7 else 16
    return round(clip.seconds * wanted) / clip.seconds


def key_frames(clip: Clip) -> list[Pose]:
    """A loop leaves out its last pose, which is its first."""
    rate = frame_rate(clip)
    return [clip.pose(i / rate) for i in range(round(clip.seconds * rate) + (not clip.loops))]


def write_md2(path: Path, body: Figure, clips: Mapping[str, Clip]) -> None:
    """The skin goes beside `path`."""
    skin = path.with_suffix(".pcx")
    write_pcx(skin, body.material.texels)
    height, width = body.material.texels.shape[:2]

    resting = np.array([vertex.point for vertex in body.vertices]).round(4) + 0.0
    _, firsts, vertex_of = np.unique(resting, axis=0, return_index=True, return_inverse=True)
    uvs = np.array([uv for face in body.mesh.faces for uv in face.uvs])
    texels = np.stack([uvs[:, 0] * width, (1 - uvs[:, 1]) * height], 1).astype("<i2")
    places, place_of = np.unique(texels, axis=0, return_inverse=True)
    triangles, start = [], 0
    for face in body.mesh.faces:
        for second in range(start + 1, start + len(face.points) - 1):
            clockwise = [start, second + 1, second]
            triangles.append(struct.pack("<6h", *vertex_of[clockwise], *place_of[clockwise]))
        start += len(face.points)
    frames = [
        _frame(
            f"{name}{number:02}",
            np.array([p for points, _ in body.posed(pose) for p in points])[firsts],
        )
        for name, clip in clips.items()
        for number, pose in enumerate(key_frames(clip), 1)
    ]

    sections = [
        struct.pack("64s", skin.name.encode()),
        places.tobytes(),
        b"".join(triangles),
        b"".join(frames),
        b"",
    ]
    offsets = np.cumsum([HEADER_SIZE, *map(len, sections)])
    counts = (1, len(firsts), len(places), len(triangles), 0, len(frames))
    header = struct.pack("<4s16i", b"IDP2", 8, width, height, len(frames[0]), *counts, *offsets)
    path.write_bytes(header + b"".join(sections))
