"""Synthesises Hollowmere's sounds. Needs numpy and oggenc.

    python3 build.py [NAME...]
"""

import subprocess
import sys
from pathlib import Path
from typing import Any

SOURCE = Path(__file__).resolve().parent.parent
OUTPUT = SOURCE.parent / "sounds"


def write_ogg(path: Path, samples: bytes, channels: int, rate: int, quality: int) -> None:
    # A fixed serial number gives the same file every time.
    options = ["--quiet", f"--quality={quality}", "--serial=1", f"--output={path}"]
    layout = ["--raw", f"--raw-chan={channels}", f"--raw-rate={rate}"]
    subprocess.run(["oggenc", *options, *layout, "-"], input=samples, check=True)


def write_sound(path: Path, recipe: Any) -> None:
    from sounds.catalogue import render
    from sounds.synth import RATE

    signal = render(path.stem, recipe)
    samples = (signal * 32767).round().astype("<i2").tobytes()
    write_ogg(path, samples, signal.shape[1], RATE, recipe.quality)
    print(f"built sounds/{path.name}: {path.stat().st_size // 1024} KB")


def main() -> None:
    sys.path.insert(0, str(SOURCE))
    from sounds.catalogue import RECIPES

    OUTPUT.mkdir(exist_ok=True)
    for name in sys.argv[1:] or RECIPES:
        if name not in RECIPES:
            sys.exit(f"no sound named '{name}'; there are: {', '.join(RECIPES)}")
        write_sound(OUTPUT / f"{name}.ogg", RECIPES[name])


if __name__ == "__main__":
    main()
