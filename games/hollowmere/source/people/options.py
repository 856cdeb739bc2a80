"""Writes a model's `.toml` file from its clips, so that rates and events follow the animation."""

from pathlib import Path
from typing import Mapping

from .md2 import frame_rate, key_frames
from .rig import FRAMES_PER_SECOND, Clip

HEADING = "# Written by source/build.py."


def _events(clip: Clip, rate: float, first: int) -> list[str]:
    frames = {n: [first + round(t * rate) for t in times] for n, times in clip.events.items()}
    listed = ", ".join(f"{name} = {numbers}" for name, numbers in frames.items())
    return [f"events = {{ {listed} }}"] if frames else []


def write_glb_options(path: Path, clips: Mapping[str, Clip]) -> None:
    lines = [HEADING, f"fps = {FRAMES_PER_SECOND}"]
    for name, clip in clips.items():
        if clip.events:
            lines += ["", f"[clips.{name}]", *_events(clip, FRAMES_PER_SECOND, 0)]
    path.write_text("\n".join(lines) + "\n")


def write_md2_options(path: Path, clips: Mapping[str, Clip], events: bool = True) -> None:
    lines, first = [HEADING, "double_sided = true"], 0
    for name, clip in clips.items():
        rate = frame_rate(clip)
        lines += ["", f"[clips.{name}]", f"fps = {rate:.5g}"]
        lines += _events(clip, rate, first) if events else []
        first += len(key_frames(clip))
    path.write_text("\n".join(lines) + "\n")
