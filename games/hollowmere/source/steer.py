"""Turns a route into a recording, by playing the built game and watching its trace.

    steer.py GAME ROUTE...        writes ROUTE with the extension .replay

A route starts at the title screen, and has one of these on each line:

    go X Z      walk there, or until the level changes; `run` does the same at a run
    board X Z   wait until walking there loses no height, as for a lift, and then walk
    face X Z    turn towards there
    use         press the use key, and wait if it leads to another level
    talk        read on, taking the first choice, until nobody speaks
    settle ...  hold these actions until the player has moved and come to rest again
    90 forward  any line of a recording, copied as it is
"""

import json
import math
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

Tick = dict[str, Any]

TURN_SPEED = 2.5  # degrees a tick
SLOWEST_WALK = 1.0  # metres a second
CLOSE_ENOUGH = 0.45  # metres
TRAVEL_TICKS = 150  # longer than any passage between levels


class Lost(Exception):
    """The route cannot be followed."""


def ground_distance(tick: Tick, x: float, z: float) -> float:
    return math.hypot(tick["pos"][0] - x, tick["pos"][2] - z)


class Driver:
    """Tries inputs out, and keeps as many ticks of them as were useful."""

    def __init__(self, game: Path, scratch: Path) -> None:
        self.game = game
        self.scratch = scratch
        self.lines: list[str] = []
        self.ticks = 0
        self.now: Tick = {}

    def attempt(self, lines: list[str]) -> list[Tick]:
        inputs, trace = self.scratch / "inputs", self.scratch / "trace"
        inputs.write_text("\n".join(self.lines + lines))
        command = [str(self.game), "--replay", str(inputs), "--trace", str(trace)]
        played = subprocess.run(command, capture_output=True, text=True, check=False)
        if played.returncode != 0:
            raise Lost(played.stderr)
        return [json.loads(line) for line in trace.read_text().splitlines()[self.ticks :]]

    def keep(self, lines: list[str], trace: list[Tick]) -> None:
        """Keeps as much of `lines` as `trace` is long."""
        left = len(trace)
        for line in lines:
            count, _, held = line.partition(" ")
            if kept := min(int(count), left):
                self.lines.append(f"{kept} {held}".strip())
            left -= kept
        self.ticks += len(trace)
        self.now = trace[-1] if trace else self.now

    def play(self, *lines: str) -> None:
        self.keep(list(lines), self.attempt(list(lines)))

    def turn_towards(self, x: float, z: float) -> list[str]:
        here = self.now["pos"]
        yaw = math.degrees(math.atan2(here[0] - x, here[2] - z))
        angle = math.remainder(yaw - self.now["yaw"], 360)
        ticks = math.ceil(abs(angle) / TURN_SPEED)
        return [f"{ticks} look={angle / ticks:.3f},0"] if abs(angle) > 0.3 else []

    def leg(self, x: float, z: float, gait: str, wait: int = 0) -> tuple[list[str], list[Tick]]:
        """One straight walk, cut where it comes nearest to the goal or leaves the level."""
        distance = ground_distance(self.now, x, z)
        turn = self.turn_towards(x, z)
        # A slight turn is made on the move; the next leg takes up the error.
        if turn and int(turn[0].split()[0]) < min(distance * 1.5, 12) and not wait:
            turn = [f"{turn[0]} {gait}"]
        lines = [*turn, str(wait), f"{int(distance / SLOWEST_WALK * 60) + 60} {gait}"]
        trace = self.attempt(lines)
        nearest, end = math.inf, 0
        for index, tick in enumerate(trace):
            if tick["level"] != self.now["level"]:
                return lines, trace[: index + 1] if nearest > CLOSE_ENOUGH else trace[:end]
            if ground_distance(tick, x, z) < nearest - 0.005:
                nearest, end = ground_distance(tick, x, z), index + 1
        return lines, trace[:end]

    def go(self, x: float, z: float, gait: str) -> None:
        level = self.now["level"]
        for _ in range(5):
            self.keep(*self.leg(x, z, gait))
            if self.now["level"] != level:
                return self.play("45")
            if ground_distance(self.now, x, z) < CLOSE_ENOUGH:
                return None
        raise Lost(f"stuck in {level} at {self.now['pos']}")

    def board(self, x: float, z: float) -> None:
        for wait in range(20, 3600, 40):
            lines, trace = self.leg(x, z, "forward", wait)
            level = all(abs(tick["pos"][1] - self.now["pos"][1]) < 0.1 for tick in trace)
            if level and ground_distance(trace[-1], x, z) < CLOSE_ENOUGH:
                return self.keep(lines, trace)
        raise Lost("there is never any floor there")

    def use(self) -> None:
        lines = ["8", "1 use", str(TRAVEL_TICKS)]
        trace = self.attempt(lines)
        self.keep(lines, trace if trace[-1]["level"] != self.now["level"] else trace[:30])

    def talk(self) -> None:
        lines = ["130", "1 confirm"] * 30
        trace = self.attempt(lines)
        spoken = [index for index, tick in enumerate(trace) if tick["screen"] == "dialogue"]
        if not spoken or spoken[-1] + 131 >= len(trace):
            raise Lost("nobody speaks, or they never stop")
        self.keep(lines, trace[: spoken[-1] + 30])

    def settle(self, held: str) -> None:
        lines = [f"3600 {held}"]
        trace = self.attempt(lines)
        for index in range(30, len(trace)):
            moved = math.dist(trace[index]["pos"], self.now["pos"]) > 1
            if moved and math.dist(trace[index]["pos"], trace[index - 30]["pos"]) < 0.15:
                return self.keep(lines, trace[:index])
        raise Lost("the player never moves, or never stops")

    def follow(self, line: str) -> None:
        word, *rest = line.split()
        if word.isdigit():
            self.play(line)
        elif word in ("go", "run"):
            self.go(float(rest[0]), float(rest[1]), "forward" if word == "go" else "forward run")
        elif word == "board":
            self.board(float(rest[0]), float(rest[1]))
        elif word == "face":
            self.play("6", *self.turn_towards(float(rest[0]), float(rest[1])))
        elif word == "settle":
            self.settle(" ".join(rest))
        elif word in ("use", "talk"):
            getattr(self, word)()
        else:
            raise Lost(f"'{word}' is not a step of a route")


def record(game: Path, route: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        driver = Driver(game, Path(scratch))
        driver.lines.append(f"# Made from {route.name} by source/steer.py.")
        for number, line in enumerate(route.read_text().splitlines(), 1):
            try:
                if line.startswith("#"):
                    driver.lines.append(line)
                elif line.partition("#")[0].strip():
                    driver.follow(line.partition("#")[0].strip())
            except Lost as reason:
                sys.exit(f"{route}:{number}: error: {reason}")
    route.with_suffix(".replay").write_text("\n".join(driver.lines) + "\n")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    for name in sys.argv[2:]:
        record(Path(sys.argv[1]).resolve(), Path(name))
