#!/usr/bin/env python3
"""Plays a game with seeded random input, in one process, and fails on an error or on growth.

A walkthrough is played first, and its autosaves fill the slots. Loading them takes the random
player to every level, armed as a real one would be. With a sanitized murk, leaks fail too.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any, Iterator

HELD = ["forward"] * 4 + ["back", "left", "right", "run", "aim", "jump"]
PRESSED = ["use", "attack", "confirm", "cancel"] * 3 + "magic reload inventory map pause".split()
GROWTH_ALLOWED = 1.1  # of the second half's peak memory over the first's
Stretch = tuple[int, str]


def presses(words: list[str]) -> Iterator[Stretch]:
    for word in words:
        yield from ((1, word), (2, ""))


def random_stretches(dice: random.Random) -> Iterator[Stretch]:
    while True:
        # The pause menu ends with Save, Load, Options, Title screen and Quit.
        yield from presses(["cancel"] * 3 + ["pause"] + ["forward"] * dice.choice([3, 4, 4, 4, 5]))
        yield from presses(["confirm"] + ["back"] * dice.randrange(12) + ["confirm"])
        yield from presses(["back", "confirm"])
        for _ in range(dice.randrange(10, 60)):
            look = f"look={dice.uniform(-3, 3):.2f},{dice.uniform(-0.3, 0.3):.2f}"
            held = " ".join(dice.sample(HELD, 2))
            yield dice.randrange(1, 40), f"{held} {look}"
            click = f"pointer={dice.randrange(320)},{dice.randrange(240)} click"
            yield 1, f"{held} {dice.choice(PRESSED + [click])}"


def write_inputs(path: Path, ticks: int, seed: int) -> None:
    stretches = random_stretches(random.Random(seed))
    with path.open("w") as file:
        while ticks > 0:
            count, words = next(stretches)
            print(min(count, ticks), words, file=file)
            ticks -= count


def play(command: list[str]) -> Iterator[tuple[dict[str, Any], int]]:
    """Each line of the trace, with the process's id."""
    # ASan otherwise holds on to 256 MB of what was freed, which would hide a slow growth.
    options = "quarantine_size_mb=16:" + os.environ.get("ASAN_OPTIONS", "")
    with subprocess.Popen(
        [*command, "--trace", "/dev/stdout"],
        stdout=subprocess.PIPE,
        env={**os.environ, "ASAN_OPTIONS": options},
    ) as process:
        for line in process.stdout or ():
            if line.endswith(b"\n"):
                yield json.loads(line), process.pid
    if process.returncode != 0:
        sys.exit(f"FAILED with status {process.returncode}: {' '.join(command)}")


def fill_slots(command: list[str], saves: Path) -> int:
    by_place = {}
    for state, _ in play([*command, "--saves", str(saves)]):
        if state["tick"] % 60 == 0 and (saves / "auto.save").exists():
            save = (saves / "auto.save").read_bytes()
            by_place[json.loads(save.partition(b"\n")[2])["label"]["place"]] = save
    for number, save in enumerate(by_place.values(), 1):
        (saves / f"slot{number}.save").write_bytes(save)
    return len(by_place)


def resident_megabytes(process: int) -> float:
    pages = int(Path(f"/proc/{process}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def soak(command: list[str], saves: Path, ticks: int) -> None:
    levels: Counter[str] = Counter()
    screens: Counter[str] = Counter()
    peaks = [0.0] * 10
    earlier = {file.stat().st_mtime_ns for file in saves.glob("*.save")}
    written = set()
    for state, process in play([*command, "--saves", str(saves)]):
        levels[state["level"]] += 1
        screens[state["screen"]] += 1
        if state["tick"] % 60 == 0:
            tenth = (state["tick"] - 1) * 10 // ticks
            peaks[tenth] = max(peaks[tenth], resident_megabytes(process))
            written |= {file.stat().st_mtime_ns for file in saves.glob("*.save")} - earlier
    print("ticks in each level:", dict(levels))
    print("ticks on each screen:", dict(screens))
    print("save files written, at least:", len(written))
    print("peak MB in each tenth:", *(round(peak) for peak in peaks))
    if max(peaks[5:]) > max(peaks[:5]) * GROWTH_ALLOWED:
        sys.exit("FAILED: memory grew")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("murk")
    parser.add_argument("game")
    parser.add_argument("walkthrough")
    parser.add_argument("--ticks", type=int, default=60 * 60 * 60)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    replay = [given.murk, "replay", given.game]
    with tempfile.TemporaryDirectory() as name:
        saves, inputs = Path(name, "saves"), Path(name, "random.replay")
        slots = fill_slots([*replay, given.walkthrough], saves)
        write_inputs(inputs, given.ticks, given.seed)
        options = ["--set", "saves.anywhere=true", "--set", f"saves.slots={slots + 3}"]
        options += ["--shots", str(Path(name, "shots")), "--every", "601"]
        soak([*replay, str(inputs), *options], saves, given.ticks)


if __name__ == "__main__":
    main()
