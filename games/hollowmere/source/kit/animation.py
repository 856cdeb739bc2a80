"""Clips, as the glTF exporter wants them."""

from typing import Any


def keep_clip(owner: Any, name: str) -> None:
    """Move the keys just made on `owner` into a track, which exports as the clip `name`."""
    animation = owner.animation_data
    animation.action.name = name
    track = animation.nla_tracks.new()
    track.name = name
    track.strips.new(name, 0, animation.action)
    animation.action = None
