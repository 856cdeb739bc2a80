"""Changes the GLB that Blender's exporter wrote into the one that the game needs."""

import copy
from typing import Iterator, NamedTuple

import bpy
from mathutils import Matrix

from .cameras import TO_Y_UP, View
from .contents import Contents
from .glb import LIGHTS, Glb, Json, texture_slots
from .lights import Lamp
from .markup import NAMES_AN_OBJECT, Role, merge, plain

CAMERA_KEYS = {"projection", "plate", "depth", "depth_scale"}


class Placed(NamedTuple):
    number: int
    node: Json
    role: Role
    instanced: bool  # a copy, made by a collection instance or the like


def _walk(glb: Glb) -> Iterator[Placed]:
    """Parents come before their children."""
    instancers = {obj.name for obj in bpy.data.objects if obj.is_instancer}
    waiting = [(number, Role(), False) for number in glb.roots]
    while waiting:
        number, parent, instanced = waiting.pop()
        node = glb["nodes"][number]
        mesh = glb["meshes"][node["mesh"]] if "mesh" in node else {}
        role = parent.of_child(merge(node.get("extras"), mesh.get("extras")))
        yield Placed(number, node, role, instanced)
        inside = instanced or node.get("name") in instancers
        waiting += [(child, role, inside) for child in node.get("children", [])]


def _placement(world: Matrix) -> Json:
    position, (w, x, y, z), _ = (TO_Y_UP @ world).decompose()
    return {"translation": list(position), "rotation": [x, y, z, w]}


def spell_out_pointers(glb: Glb) -> None:
    """A property that points at an object is exported as its name and type: keep the name."""
    for extras in (item.get("extras", {}) for item in glb["nodes"] + glb["meshes"]):
        for key, value in extras.items():
            if plain(key) in NAMES_AN_OBJECT and isinstance(value, dict) and "name" in value:
                extras[key] = value["name"]


def leave_out_unused(glb: Glb, contents: Contents) -> None:
    """Their nodes stay, empty, as they may have children that are used."""
    unused = {obj.name for obj in contents.unused}
    hidden = {obj.name for obj in bpy.data.objects if obj.hide_render}
    for _, node, role, instanced in list(_walk(glb)):
        name = node.get("name")
        if (name in hidden and role.in_plates) if instanced else name in unused:
            branch = [node]
            for part in branch:
                if part is not node or not role.in_plates:
                    part.pop("extras", None)
                for key in ("mesh", "skin", "weights", "camera", "extensions"):
                    part.pop(key, None)
                if name in bpy.data.objects and bpy.data.objects[name].is_instancer:
                    branch += [glb["nodes"][child] for child in part.get("children", [])]


def set_camera(glb: Glb, view: View, pictures: Json) -> None:
    """Each camera becomes a root with a lens of its own, so nothing can distort its pose."""
    for _, node, _, instanced in _walk(glb):
        if instanced or "camera" not in node or node.get("name") != view.name:
            continue
        lens = copy.deepcopy(glb["cameras"][node.pop("camera")])
        own, shared = (
            {k: v for k, v in holder.pop("extras", {}).items() if plain(k) not in CAMERA_KEYS}
            for holder in (node, lens)
        )
        projection = [value for column in view.projection.col for value in column]
        lens["extras"] = {**shared, "projection": projection, **pictures}
        node["name"] = f"{view.name} (mount)"
        camera = {"name": view.name, "camera": glb.add("cameras", lens), "extras": own}
        glb.add_root({**camera, **_placement(view.pose)})
        return


def add_lamp(glb: Glb, lamp: Lamp) -> None:
    number = glb.add("lights", lamp.gltf)
    node = {"name": lamp.name, "extensions": {LIGHTS: {"light": number}}, "extras": lamp.markup}
    glb.add_root({**node, **_placement(lamp.world)})


def _untextured(glb: Glb, number: int, materials: dict[int, int]) -> int:
    mesh = copy.deepcopy(glb["meshes"][number])
    for part in mesh["primitives"]:
        attributes = part["attributes"].items()
        part["attributes"] = {k: v for k, v in attributes if not k.startswith("TEXCOORD")}
        if "material" not in part:
            continue
        if part["material"] not in materials:
            material = copy.deepcopy(glb["materials"][part["material"]])
            for holder, key in texture_slots(material):
                del holder[key]
            materials[part["material"]] = glb.add("materials", material)
        part["material"] = materials[part["material"]]
    return glb.add("meshes", mesh)


def leave_out_detail(glb: Glb, contents: Contents) -> None:
    """Plates show the scenery, so only its solid shapes are needed. What moves is drawn live."""
    referred = {obj.name for obj in contents.referred}
    meshes: dict[int, int] = {}
    materials: dict[int, int] = {}
    for _, node, role, _ in list(_walk(glb)):
        if "mesh" not in node or role.moves:
            continue
        if role.collide or role.stand_in or node.get("name") in referred:
            if node["mesh"] not in meshes:
                meshes[node["mesh"]] = _untextured(glb, node["mesh"], materials)
            node["mesh"] = meshes[node["mesh"]]
            continue
        extras = merge(node.get("extras"), glb["meshes"][node.pop("mesh")].get("extras"))
        node["extras"] = {key: extras[key] for key in Role._fields if key in extras}
        node.pop("weights", None)


def prune_empty_nodes(glb: Glb, contents: Contents) -> None:
    if glb["skins"] or glb["animations"]:
        return
    referred = {obj.name for obj in contents.referred}
    gone: set[int] = set()
    for number, node, _, _ in reversed(list(_walk(glb))):
        holds = any(key in node for key in ("mesh", "camera", "extensions"))
        marked = not set(merge(node.get("extras"))) <= set(Role._fields)
        needed = holds or marked or node.get("name") in referred
        if not needed and gone.issuperset(node.get("children", [])):
            gone.add(number)
    glb.remove_nodes(gone)
