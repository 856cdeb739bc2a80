"""Cuts the shots together, and has ffmpeg encode them."""

import subprocess
import tempfile
from pathlib import Path

import numpy as np

from kit.paint import Array
from sounds.synth import RATE

from . import shots, studio
from .soundtrack import soundtrack

FRAME_RATE = 15
FRAMES = 216
WELL, BELFRY, SHAFT, BELOW = 0, 62, 108, 160  # the frame at which each shot starts
# Each shot's start, and the frames that it lasts, fades in and fades out. Overlaps dissolve.
CUTS = (
    (shots.dry_well, WELL, 70, 14, 8),
    (shots.belfry, BELFRY, 52, 8, 6),
    (shots.shaft, SHAFT, 54, 6, 12),
    (shots.below, BELOW, shots.LUNGE + 9, 3, 1),
)


def _frames() -> Array:
    frames = np.zeros((FRAMES, studio.HEIGHT, studio.WIDTH, 3), np.float32)
    for make, start, length, fade_in, fade_out in CUTS:
        shot = make()
        for number in range(length):
            share = min(1, number / fade_in, (length - number) / fade_out)
            frames[start + number] += share * studio.through_a_lens(shot(number))
    return (frames.clip(0, 1) * 255).round().astype(np.uint8)


def opening(path: Path) -> None:
    tolls = [(BELFRY + shots.SWING_FRAMES * half / 2) / FRAME_RATE for half in (0, 1, 2, 3)]
    lunge = (BELOW + shots.LUNGE) / FRAME_RATE
    path.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        sound = Path(folder) / "sound.raw"
        sound.write_bytes(soundtrack(FRAMES / FRAME_RATE, tolls, SHAFT / FRAME_RATE, lunge))
        video = f"-f rawvideo -pix_fmt rgb24 -s {studio.WIDTH}x{studio.HEIGHT} -r {FRAME_RATE} -i -"
        audio = f"-f s16le -ar {RATE} -ac 1 -i"
        output = "-vf pad=320:240:0:-1 -c:v libx264 -crf 26 -pix_fmt yuv420p -c:a aac -b:a 48k"
        command = ["ffmpeg", "-y", "-loglevel", "error", *video.split(), *audio.split(), str(sound)]
        command += [*output.split(), "-bitexact", str(path)]
        subprocess.run(command, input=_frames().tobytes(), check=True)


ASSETS = {"movies/opening.mp4": opening}
