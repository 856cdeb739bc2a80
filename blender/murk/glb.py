"""Builds a GLB file."""

import json
import struct
from pathlib import Path
from typing import Any

import numpy as np

Json = dict[str, Any]

LIGHTS = "KHR_lights_punctual"
COMPONENTS = {"uint8": 5121, "uint16": 5123, "uint32": 5125, "float32": 5126}
SHAPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}


def read_glb(path: Path) -> tuple[Json, bytes]:
    data = path.read_bytes()
    (length,) = struct.unpack_from("<I", data, 12)
    return json.loads(data[20 : 20 + length]), data[28 + length :]


class Glb:
    def __init__(self) -> None:
        asset = {"version": "2.0", "generator": "Murk"}
        self.json: Json = {"asset": asset, "scene": 0, "scenes": [{"nodes": []}]}
        self._binary = bytearray()
        self._views: dict[bytes, int] = {}
        self._shared: dict[tuple[str, str], int] = {}

    def __getitem__(self, name: str) -> list[Any]:
        """One of the file's lists, such as its nodes."""
        holder = self.json
        if name == "lights":
            holder = self.json.setdefault("extensions", {}).setdefault(self.use(LIGHTS), {})
        items: list[Any] = holder.setdefault(name, [])
        return items

    def use(self, extension: str) -> str:
        if extension not in self["extensionsUsed"]:
            self["extensionsUsed"].append(extension)
        return extension

    def add(self, name: str, item: Json) -> int:
        self[name].append(item)
        return len(self[name]) - 1

    def share(self, name: str, item: Json) -> int:
        """As `add`, but equal items are stored once."""
        key = (name, json.dumps(item))
        if key not in self._shared:
            self._shared[key] = self.add(name, item)
        return self._shared[key]

    def add_view(self, data: bytes) -> int:
        if data not in self._views:
            view = {"buffer": 0, "byteOffset": len(self._binary), "byteLength": len(data)}
            self._binary += data + bytes(-len(data) % 4)
            self._views[data] = self.add("bufferViews", view)
        return self._views[data]

    def add_accessor(self, rows: Any, bounded: bool = False) -> int:
        """`rows` are floats or unsigned. glTF wants the bounds of positions and of keys' times."""
        rows = np.asarray(rows).reshape(len(rows), -1)
        if rows.dtype.kind == "f":
            rows = rows.astype(np.float32)
        accessor = {
            "bufferView": self.add_view(rows.tobytes()),
            "componentType": COMPONENTS[rows.dtype.name],
            "count": len(rows),
            "type": SHAPES[rows.shape[1]],
        }
        if bounded:
            finite = np.nan_to_num(rows)  # the reader names a mesh that is not
            accessor.update(min=finite.min(axis=0).tolist(), max=finite.max(axis=0).tolist())
        return self.share("accessors", accessor)

    @property
    def roots(self) -> list[int]:
        roots: list[int] = self["scenes"][0].setdefault("nodes", [])
        return roots

    def save(self, path: Path) -> None:
        self.json["buffers"] = [{"byteLength": len(self._binary)}] if self._binary else []
        for holder in (*self["nodes"], *self["scenes"], self.json):
            for key in [key for key, value in holder.items() if value in ([], {})]:
                del holder[key]  # glTF allows no empty list
        text = json.dumps(self.json, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        body = struct.pack("<I4s", len(text), b"JSON") + text
        if self._binary:
            body += struct.pack("<I4s", len(self._binary), b"BIN") + self._binary
        path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body)
