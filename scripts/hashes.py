#!/usr/bin/env python3
"""Plays the sample games' recordings, and checks the hashes of their traces and pictures."""

import argparse
import difflib
import hashlib
import os
import shlex
import struct
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parent.parent
PINNED = ROOT / "tests/hollowmere/pinned_hashes.txt"
TUBE = ["composite=ntsc", "scanlines=0.5", "mask=0.5", "curvature=0.5"]
# Each recording's game, name, ticks between pictures, and look.
RECORDINGS: list[tuple[str, str, int, list[str]]] = [
    ("games/hollowmere", "walkthrough", 3000, []),
    ("games/hollowmere", "demo", 1500, TUBE),
    ("templates/first-person", "walkthrough", 900, ["snap=false", "affine=false"]),
    ("templates/fixed-camera", "walkthrough", 900, []),
    ("templates/horror", "walkthrough", 1500, []),
]


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def rows_of(png: bytes) -> bytes:
    """Returns the rows of a PNG that has one IDAT chunk, so that its compressor does not matter."""
    return zlib.decompressobj().decompress(png[png.index(b"IDAT") + 4 :])


def pack_of(game: Path) -> bytes:
    """Returns what follows the player in a built game: the pack and its footer."""
    data = game.read_bytes()
    size, _ = struct.unpack("<Q8s", data[-16:])
    return data[-16 - size :]


def run(*command: object) -> None:
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(f"{done.stderr}{command[0]} failed")


def build_game(build: Path, source: str, game: Path) -> None:
    # A template has no id, so that no copy of it shares saves with another.
    flags = [f"--id=murk-{Path(source).name}"] if source.startswith("templates/") else []
    run(build / "murk", "build", ROOT / source, "-o", game, *flags)


def built_game(build: Path, source: str, work: Path) -> Path:
    if source == "games/hollowmere":
        return build / "hollowmere"
    game = work / Path(source).name
    build_game(build, source, game)
    return game


def hash_lines(options: argparse.Namespace, work: Path) -> Iterator[str]:
    for source, name, every, look in RECORDINGS:
        game = built_game(options.build, source, work)
        if options.player:
            pack, game = pack_of(game), work / options.player.name
            game.write_bytes(options.player.read_bytes() + pack)
            game.chmod(0o755)
        label = f"{Path(source).name}/{name}"
        shots, trace = work / f"{label}-shots".replace("/", "-"), work / "trace"
        settings = ["window.renderer=software", *(f"look.{setting}" for setting in look)]
        run(
            *shlex.split(options.emulator),
            *(game, "--replay", ROOT / source / f"replays/{name}.replay", "--trace", trace),
            *("--shots", shots, "--every", every, *(f"--set={setting}" for setting in settings)),
        )
        yield f"{digest(trace.read_bytes())} {label} trace\n"
        for shot in sorted(shots.iterdir()):
            yield f"{digest(rows_of(shot.read_bytes()))} {label} picture at tick {int(shot.stem)}\n"


def compare_packs(build: Path, other: Path, work: Path) -> None:
    for source in sorted({recording[0] for recording in RECORDINGS}):
        packs = set()
        for number, folder in enumerate((build, other)):
            # Neither may take what the other baked from the cache.
            os.environ["XDG_CACHE_HOME"] = str(work / f"cache{number}")
            build_game(folder, source, work / "game")
            packs.add(pack_of(work / "game"))
        if len(packs) > 1:
            sys.exit(f"{source}: {build} and {other} bake different packs")
        print(f"{source}: the packs are the same")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder that holds murk and hollowmere")
    parser.add_argument("--renew", action="store_true", help="pin the hashes found")
    parser.add_argument("--player", type=Path, help="play with this murk-player")
    parser.add_argument("--emulator", default="", help="the command that runs that player")
    parser.add_argument("--packs", type=Path, help="only compare packs with this other build's")
    options = parser.parse_args()
    options.build = options.build.resolve()

    with tempfile.TemporaryDirectory() as work:
        for kind in ("CACHE", "CONFIG", "DATA"):
            os.environ[f"XDG_{kind}_HOME"] = f"{work}/{kind}"
        if options.packs:
            compare_packs(options.build, options.packs.resolve(), Path(work))
            return
        found = list(hash_lines(options, Path(work)))

    if options.renew:
        PINNED.write_text("".join(found))
    pinned = PINNED.read_text().splitlines(keepends=True)
    if found != pinned:
        sys.stderr.writelines(difflib.unified_diff(pinned, found, "pinned", "found", n=0))
        sys.exit("If the games or the engine were meant to change, run 'make hashes'.")
    print(f"{options.player or options.build}: all {len(found)} hashes are as pinned")


if __name__ == "__main__":
    main()
