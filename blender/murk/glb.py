"""A GLB file opened for editing, which sheds whatever is no longer used when it is saved."""

import json
import struct
from pathlib import Path
from typing import Any, Iterable, Iterator

Json = dict[str, Any]
Slot = tuple[Any, Any]  # a container, and the key at which it holds an index

LIGHTS = "KHR_lights_punctual"


def _slots(items: Iterable[Json], *keys: str) -> list[Slot]:
    return [(item, key) for item in items for key in keys if key in item]


def _all_of(containers: Iterable[Any]) -> list[Slot]:
    return [
        (held, key)
        for held in containers
        for key in (held if isinstance(held, dict) else range(len(held)))
    ]


def _nested(value: Any) -> Iterator[Json]:
    """Every JSON object in `value`, leaving out makers' extras."""
    if isinstance(value, dict):
        yield value
        value = [inner for key, inner in value.items() if key != "extras"]
    if isinstance(value, list):
        for inner in value:
            yield from _nested(inner)


def texture_slots(material: Json) -> list[Slot]:
    return [(part, key) for part in _nested(material) for key in part if key.endswith("Texture")]


def _renumber(items: list[Json], kept: list[int], slots: list[Slot]) -> None:
    numbers = {old: new for new, old in enumerate(kept)}
    for container, key in slots:
        container[key] = numbers[container[key]]
    items[:] = [items[old] for old in kept]


def _keep_used(items: list[Json], slots: list[Slot]) -> None:
    _renumber(items, sorted({container[key] for container, key in slots}), slots)


class Glb:
    def __init__(self, path: Path) -> None:
        data = path.read_bytes()
        (length,) = struct.unpack_from("<I", data, 12)
        self.json: Json = json.loads(data[20 : 20 + length])
        self.binary = data[28 + length :]

    def __getitem__(self, name: str) -> list[Any]:
        """One of the file's lists, such as its nodes."""
        if name == "lights":
            holder = self.json.setdefault("extensions", {}).setdefault(LIGHTS, {})
            return list_in(holder, name)
        return list_in(self.json, name)

    def add(self, name: str, item: Json) -> int:
        self[name].append(item)
        return len(self[name]) - 1

    def read_view(self, number: int) -> bytes:
        view = self["bufferViews"][number]
        start = view.get("byteOffset", 0)
        return self.binary[start : start + view["byteLength"]]

    def add_view(self, data: bytes) -> int:
        view = {"buffer": 0, "byteOffset": len(self.binary), "byteLength": len(data)}
        self.binary += data + bytes(-len(data) % 4)
        self["buffers"][0]["byteLength"] = len(self.binary)
        return self.add("bufferViews", view)

    @property
    def roots(self) -> list[int]:
        return list_in(self["scenes"][self.json.get("scene", 0)], "nodes")

    def add_root(self, node: Json) -> None:
        self.roots.append(self.add("nodes", node))

    def remove_nodes(self, gone: set[int]) -> None:
        """Their children must be among them. Not for a file with skins or animations."""
        lists = [self.roots, *(node["children"] for node in self["nodes"] if "children" in node)]
        for indices in lists:
            indices[:] = [index for index in indices if index not in gone]
        kept = [index for index in range(len(self["nodes"])) if index not in gone]
        _renumber(self["nodes"], kept, _all_of(lists))

    def _shed(self) -> None:
        nodes = self["nodes"]
        _keep_used(self["cameras"], _slots(nodes, "camera"))
        _keep_used(self["lights"], _slots(_nested(nodes), "light"))
        _keep_used(self["meshes"], _slots(nodes, "mesh"))
        parts = [part for mesh in self["meshes"] for part in mesh["primitives"]]
        _keep_used(self["materials"], _slots(parts, "material"))
        uses = [held[key] for each in self["materials"] for held, key in texture_slots(each)]
        _keep_used(self["textures"], _slots(uses, "index"))
        _keep_used(self["images"], _slots(_nested(self["textures"]), "source"))
        _keep_used(self["samplers"], _slots(self["textures"], "sampler"))
        _keep_used(
            self["accessors"],
            _slots(parts, "indices")
            + _all_of(part["attributes"] for part in parts)
            + _all_of(target for part in parts for target in part.get("targets", []))
            + _slots(self["skins"], "inverseBindMatrices")
            + _slots(_nested(self["animations"]), "input", "output"),
        )
        viewers = _nested(self["accessors"] + self["images"])
        _keep_used(self["bufferViews"], _slots(viewers, "bufferView"))

    def _repack(self) -> None:
        packed = bytearray()
        for view in self["bufferViews"]:
            start, view["byteOffset"] = view.get("byteOffset", 0), len(packed)
            packed += self.binary[start : start + view["byteLength"]]
            packed += bytes(-len(packed) % 4)
        self.binary = bytes(packed)
        self.json["buffers"] = [{"byteLength": len(packed)}] if packed else []

    def _drop_empty_lists(self) -> None:
        """glTF allows none."""
        used = [name for name in self["extensionsUsed"] if name != LIGHTS]
        self.json["extensionsUsed"] = used + [LIGHTS] * bool(self["lights"])
        if not self["lights"]:
            del self.json["extensions"][LIGHTS]
            self["extensionsRequired"][:] = [n for n in self["extensionsRequired"] if n != LIGHTS]
        for holder in (*self["nodes"], *self["scenes"], self.json):
            for key in [key for key, value in holder.items() if value in ([], {})]:
                del holder[key]

    def save(self, path: Path) -> None:
        self._shed()
        self._repack()
        self.write(path)

    def write(self, path: Path) -> None:
        """Sheds nothing, so it is safe for extensions that `_shed` does not know."""
        self._drop_empty_lists()
        text = json.dumps(self.json, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        body = struct.pack("<I4s", len(text), b"JSON") + text
        if self.binary:
            body += struct.pack("<I4s", len(self.binary), b"BIN") + self.binary
        path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body)


def list_in(holder: Json, name: str) -> list[Any]:
    items: list[Any] = holder.setdefault(name, [])
    return items
