"""Records where Blender puts posed vertices: blender -b -P THIS -- OUT.json [MODEL...]

With no MODEL it builds a rig, exports it beside OUT.json and records the rig itself.
"""

import json
import math
import sys
from pathlib import Path
from typing import Any

import bpy
import numpy

FPS = 24
Record = dict[str, Any]


def record(file: Path, clip: str, frame: int) -> Record:
    """Every mesh vertex at `frame`, in glTF's axes."""
    bpy.context.scene.frame_set(frame)
    graph = bpy.context.evaluated_depsgraph_get()
    shapes = {
        bone.custom_shape for rig in bpy.data.objects if rig.pose for bone in rig.pose.bones
    }
    points = []
    for source in bpy.context.scene.objects:
        if source.type == "MESH" and source not in shapes:
            posed = source.evaluated_get(graph)
            for vertex in posed.data.vertices:
                x, y, z = posed.matrix_world @ vertex.co
                points.append([x, z, -y])
    return {"file": str(file), "clip": clip, "time": frame / FPS, "points": points}


def add_armature() -> Any:
    bpy.ops.object.armature_add(location=(0.3, -0.2, 0.1), rotation=(0, 0, 0.4))
    rig = bpy.context.object
    bpy.ops.object.mode_set(mode="EDIT")
    bones = rig.data.edit_bones
    bones[0].name = "bone0"
    for index in (1, 2):
        bone = bones.new(f"bone{index}")
        bone.head, bone.tail, bone.roll = (0, 0, index), (0.1, 0, index + 1), 0.5 * index
        bone.parent = bones[f"bone{index - 1}"]
    bpy.ops.object.mode_set(mode="OBJECT")
    return rig


def add_limb(rig: Any) -> None:
    """A tube whose rings share their weight between neighbouring bones, with one shape key."""
    points = [(0.2 * math.cos(i % 6), 0.3 * math.sin(i % 6), i // 6 / 3) for i in range(60)]
    faces = [(i, i // 6 * 6 + (i + 1) % 6, i // 6 * 6 + (i + 1) % 6 + 6, i + 6) for i in range(54)]
    limb = bpy.data.objects.new("Limb", bpy.data.meshes.new("Limb"))
    limb.data.from_pydata(points, [], faces)
    bpy.context.scene.collection.objects.link(limb)
    limb.parent = rig
    limb.modifiers.new("Armature", "ARMATURE").object = rig
    for bone in range(3):
        group = limb.vertex_groups.new(name=f"bone{bone}")
        for index, point in enumerate(points):
            group.add([index], max(0.0, 1.2 - abs(point[2] - bone - 0.5)), "REPLACE")
    limb.shape_key_add(name="Basis")
    bulge = limb.shape_key_add(name="Bulge")
    for vertex in bulge.data[18:36]:
        vertex.co.x *= 2
    bulge.value = 0.5


def add_mirrored_prop(rig: Any) -> None:
    bpy.ops.mesh.primitive_cone_add(vertices=5, radius1=0.2, depth=0.4, rotation=(0.3, 0.2, 0))
    prop = bpy.context.object
    prop.parent, prop.parent_type, prop.parent_bone = rig, "BONE", "bone2"
    prop.scale = (-1, 2, 1)


def key_walk(rig: Any) -> None:
    """Frames 5 to 25. The last bone has no keys."""
    for frame, swing in ((5, 0.0), (13, 1.0), (25, -0.6)):
        for name in ("bone0", "bone1"):
            bone = rig.pose.bones[name]
            bone.rotation_mode = "XYZ"
            bone.rotation_euler = (swing, swing / 3, -swing / 2)
            bone.location = (swing / 5, 0, 0)
            bone.scale = (1 + swing / 4,) * 3
            for path in ("rotation_euler", "location", "scale"):
                bone.keyframe_insert(path, frame=frame)
    rig.animation_data.action.name = "walk"


def record_rig(file: Path) -> list[Record]:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    rig = add_armature()
    add_limb(rig)
    add_mirrored_prop(rig)
    key_walk(rig)
    bpy.ops.export_scene.gltf(filepath=str(file))
    return [record(file, "walk", frame) for frame in (5, 9, 13, 20, 25)]


def record_import(file: Path) -> list[Record]:
    """The importer leaves each clip on NLA tracks of its name."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.import_scene.gltf(filepath=str(file))
    owners = [*bpy.data.objects, *bpy.data.shape_keys]
    animated = [owner.animation_data for owner in owners if owner.animation_data]
    records = []
    for clip in sorted({track.name for data in animated for track in data.nla_tracks}):
        for data in animated:
            track = data.nla_tracks.get(clip)
            data.action = track.strips[0].action if track else None
            if track and hasattr(data, "action_slot"):
                data.action_slot = track.strips[0].action_slot
        last = max(int(data.action.frame_range[1]) for data in animated if data.action)
        records += [record(file, clip, frame) for frame in (1, last // 2, last)]
    return records


def main() -> None:
    vars(numpy).setdefault("bool", bool)  # Blender 3.4's importer needs this alias
    out, *models = (Path(word) for word in sys.argv[sys.argv.index("--") + 1:])
    records = [entry for model in models for entry in record_import(model)]
    out.write_text(json.dumps(records if models else record_rig(out.with_suffix(".glb"))))


main()
