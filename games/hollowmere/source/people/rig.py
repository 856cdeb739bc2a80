"""The skeleton, and poses on it. A character faces -Y, so its left is +X.

Every bone rests upright, so that its axes are the model's: a positive turn about X bows the spine
and swings a hanging arm backwards. `hand.R` and `hand.L` are the grips, where props are held.
"""

import math
from typing import Any, Callable, Mapping, NamedTuple, Optional

import bpy
from mathutils import Euler, Matrix, Quaternion, Vector

from kit.entities import place

Triple = tuple[float, float, float]
# Degrees about X, Y and Z for each bone, and these further channels:
#   shift           the hips' offset in metres
#   step.L, step.R  an ankle's offset in metres; the leg bends to reach it
#   plumb           if present, `hand.R` hangs at these angles to the world, whatever the arm does
Pose = Mapping[str, Any]

FRAMES_PER_SECOND = 20
SIDES = (("L", 1), ("R", -1))
ZERO = (0.0, 0.0, 0.0)


class Build(NamedTuple):
    """Where the joints rest; those of the limbs are the left ones."""

    hips: float
    chest: float
    neck: float
    shoulder: Triple
    elbow: Triple
    wrist: Triple
    hip: Triple
    knee: Triple
    ankle: Triple


class Clip(NamedTuple):
    seconds: float
    pose: Callable[[float], Pose]  # of the time in seconds


class Bone(NamedTuple):
    parent: Optional[str]
    rest: Any


def skeleton(build: Build) -> dict[str, Bone]:
    """Parents come before their children."""
    joints: list[tuple[str, Optional[str], Triple]] = [
        ("hips", None, (0, 0, build.hips)),
        ("chest", "hips", (0, 0, build.chest)),
        ("head", "chest", (0, 0, build.neck)),
        ("cloak", "chest", (0, 0.1, build.shoulder[2])),
    ]
    grip = (build.wrist[0], build.wrist[1], build.wrist[2] - 0.09)
    for side, sign in SIDES:
        arm = {"arm": build.shoulder, "forearm": build.elbow, "wrist": build.wrist, "hand": grip}
        leg = {"thigh": build.hip, "shin": build.knee, "foot": build.ankle}
        for parent, chain in (("chest", arm), ("hips", leg)):
            for name, (x, y, z) in chain.items():
                joints.append((f"{name}.{side}", parent, (x * sign, y, z)))
                parent = f"{name}.{side}"
    return {name: Bone(parent, Vector(rest)) for name, parent, rest in joints}


def turn(degrees: Any) -> Any:
    """A limb twists about Z first, then swings about X, then lifts sideways about Y."""
    return Euler([math.radians(angle) for angle in degrees], "ZXY").to_quaternion()


def _bend_leg(bones: dict[str, Bone], side: str, pose: Pose) -> dict[str, Any]:
    """The leg's turns that put the ankle where the pose says, with the knee forwards."""
    hip, knee, ankle = (bones[f"{name}.{side}"].rest for name in ("thigh", "shin", "foot"))
    hips, pivot = turn(pose.get("hips", ZERO)), bones["hips"].rest
    start = pivot + Vector(pose.get("shift", ZERO)) + hips @ (hip - pivot)
    reach = ankle + Vector(pose.get(f"step.{side}", ZERO)) - start
    upper, lower, along = (knee - hip).length, (ankle - knee).length, reach.normalized()
    distance = min(reach.length, upper + lower - 1e-4)
    down = (upper**2 - lower**2 + distance**2) / (2 * distance)
    forwards = along.cross(Vector((1, 0, 0))).normalized()
    to_knee = along * down + forwards * math.sqrt(upper**2 - down**2)
    thigh = (knee - hip).rotation_difference(to_knee)
    shin = (ankle - knee).rotation_difference(reach - to_knee)
    return {
        f"thigh.{side}": hips.inverted() @ thigh,
        f"shin.{side}": thigh.inverted() @ shin,
        f"foot.{side}": shin.inverted() @ turn(pose.get(f"foot.{side}", ZERO)),
    }


def solve(bones: dict[str, Bone], pose: Pose) -> dict[str, Any]:
    """Each bone's turn from its parent."""
    turns = {name: turn(pose.get(name, ZERO)) for name in bones}
    for side, _ in SIDES:
        turns.update(_bend_leg(bones, side, pose))
    if "plumb" in pose:
        wrist = Quaternion()
        for name in ("hips", "chest", "arm.R", "forearm.R", "wrist.R"):
            wrist = wrist @ turns[name]
        turns["hand.R"] = wrist.inverted() @ turn(pose["plumb"])
    return turns


def deform(build: Build, pose: Pose) -> dict[str, Any]:
    """For each bone, the matrix that takes a resting point to where the pose puts it."""
    bones = skeleton(build)
    turns = solve(bones, pose)
    moves: dict[str, Any] = {}
    for name, (parent, rest) in bones.items():
        above = moves[parent] if parent else Matrix.Translation(pose.get("shift", ZERO))
        joint = Matrix.LocRotScale(rest, turns[name], None)
        moves[name] = above @ joint @ Matrix.Translation(-rest)
    return moves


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


def keep_clip(owner: Any, name: str) -> None:
    """Move the keys just made on `owner` into a track, which exports as the clip `name`."""
    animation = owner.animation_data
    animation.action.name = name
    track = animation.nla_tracks.new()
    track.name = name
    track.strips.new(name, 0, animation.action)
    animation.action = None


def _record(armature: Any, bones: dict[str, Bone], clip: Clip) -> None:
    to_bone = Matrix.Rotation(-math.pi / 2, 3, "X").to_quaternion()
    for frame in range(round(clip.seconds * FRAMES_PER_SECOND) + 1):
        pose = clip.pose(frame / FRAMES_PER_SECOND)
        for name, rotation in solve(bones, pose).items():
            bone = armature.pose.bones[name]
            bone.rotation_quaternion = to_bone @ rotation @ to_bone.inverted()
            bone.keyframe_insert("rotation_quaternion", frame=frame)
        armature.pose.bones["hips"].location = to_bone @ Vector(pose.get("shift", ZERO))
        armature.pose.bones["hips"].keyframe_insert("location", frame=frame)


def animate(skin: Any, build: Build, clips: Mapping[str, Clip]) -> None:
    """Bind a mesh object whose vertex groups are named after the bones, and give it clips."""
    bpy.context.scene.render.fps = FRAMES_PER_SECOND
    bones = skeleton(build)
    armature = _armature(f"{skin.name}_rig", bones)
    skin.parent = armature
    skin.modifiers.new("rig", "ARMATURE").object = armature
    for name, clip in clips.items():
        _record(armature, bones, clip)
        keep_clip(armature, name)
