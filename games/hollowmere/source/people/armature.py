"""Makes a rig into a Blender armature, and its clips into keys."""

import math
from typing import Any, Mapping

import bpy
from mathutils import Matrix, Vector

from kit.animation import keep_clip
from kit.entities import place

from .rig import FRAMES_PER_SECOND, ZERO, Bone, Clip, Rig, solve


def _armature(name: str, bones: dict[str, Bone]) -> Any:
    armature = place(name, bpy.data.armatures.new(name), ZERO)
    bpy.context.view_layer.objects.active = armature
    bpy.ops.object.mode_set(mode="EDIT")
    for bone_name, bone in bones.items():
        added = armature.data.edit_bones.new(bone_name)
        added.head, added.tail = bone.rest, bone.rest + Vector((0, 0, 0.08))
        added.parent = armature.data.edit_bones.get(bone.parent or "")
    bpy.ops.object.mode_set(mode="OBJECT")
    return armature


def _record(armature: Any, rig: Rig, clip: Clip) -> None:
    to_bone = Matrix.Rotation(-math.pi / 2, 3, "X").to_quaternion()
    for frame in range(round(clip.seconds * FRAMES_PER_SECOND) + 1):
        local, _ = solve(rig, clip.pose(frame / FRAMES_PER_SECOND))
        for name, (offset, rotation, size) in local.items():
            bone = armature.pose.bones[name]
            bone.location, bone.scale = to_bone @ offset, size.xzy
            bone.rotation_quaternion = to_bone @ rotation @ to_bone.inverted()
            for channel in ("location", "rotation_quaternion", "scale"):
                bone.keyframe_insert(channel, frame=frame)


def animate(skin: Any, rig: Rig, clips: Mapping[str, Clip]) -> None:
    """Bind a mesh object whose vertex groups are named after the bones, and give it clips."""
    bpy.context.scene.render.fps = FRAMES_PER_SECOND
    armature = _armature(f"{skin.name}_rig", rig.bones)
    skin.parent = armature
    skin.modifiers.new("rig", "ARMATURE").object = armature
    for name, clip in clips.items():
        _record(armature, rig, clip)
        keep_clip(armature, name)
    for bone in armature.pose.bones:
        bone.matrix_basis = Matrix.Identity(4)
