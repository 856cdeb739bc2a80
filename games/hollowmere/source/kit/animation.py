"""Clips, as the glTF exporter wants them."""

import math
from typing import Any, Mapping, Sequence

import bpy


def keep_clip(owner: Any, name: str) -> None:
    """Move the keys just made on `owner` into a track, which exports as the clip `name`."""
    animation = owner.animation_data
    animation.action.name = name
    track = animation.nla_tracks.new()
    track.name = name
    track.strips.new(name, 0, animation.action)
    animation.action = None


def hinge(part: Any, axis: int, clips: Mapping[str, Sequence[tuple[int, float]]]) -> None:
    """Give an object clips of (frame, degrees) keys, at 20 frames a second. It rests as the first
    clip starts."""
    bpy.context.scene.render.fps = 20
    for name, keys in clips.items():
        for frame, degrees in keys:
            part.rotation_euler[axis] = math.radians(degrees)
            part.keyframe_insert("rotation_euler", frame=frame)
        keep_clip(part, name)
    _, rest = next(iter(clips.values()))[0]
    part.rotation_euler[axis] = math.radians(rest)


def spin(part: Any, axis: int, seconds: float) -> None:
    """Give an object the clip `turn`: one steady turn anticlockwise about an axis."""
    bpy.context.scene.render.fps = 4
    for share in (0, 1):
        part.rotation_euler[axis] = share * math.tau
        part.keyframe_insert("rotation_euler", frame=share * seconds * 4)
    for curve in part.animation_data.action.fcurves:
        for key in curve.keyframe_points:
            key.interpolation = "LINEAR"
    keep_clip(part, "turn")
    part.rotation_euler[axis] = 0
