"""Writes a body and its clips as Quake II key frames, with a PCX skin."""

import struct
from itertools import groupby
from pathlib import Path
from typing import Mapping, Sequence

import numpy as np

from kit.paint import Array

from .body import Body
from .rig import Pose

UNITS_PER_METRE = 32
HEADER_SIZE = 68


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


def write_md2(path: Path, body: Body, clips: Mapping[str, Sequence[Pose]]) -> None:
    """Each clip is the poses of its key frames. The skin goes beside `path`."""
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
        for name, poses in clips.items()
        for number, pose in enumerate(poses, 1)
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
