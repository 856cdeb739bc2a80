#!/usr/bin/env python3
"""Fails if a file of game, script or ui includes a folder that comes after its own in ORDER.

The files that lie directly in a layer come last, so they may include any of its folders.
"""

import re
import sys
from pathlib import Path
from typing import Iterator

ORDER = {
    "game": """
        base input animation sheets progress
        world
        camera light figure particles movement combat player mechanism navigation things
        spawning interaction items enemy save picture
    """,
    "script": "sandbox task host api",
    "ui": "text widgets preferences screen hud map movie story inventory options save front",
}


def folder_of(path: str) -> str:
    """Returns `world` for `game/world/sleep.hpp`, and "" for `game/tick.hpp`."""
    if path == "script/lua_config.hpp":  # Lua itself is compiled with it.
        return "sandbox"
    parts = path.split("/")
    return parts[1] if len(parts) > 2 else ""


def faults_in(source: Path, layer: str) -> Iterator[str]:
    order = [*ORDER[layer].split(), ""]
    for file in sorted((source / layer).rglob("*.[ch]pp")):
        own = folder_of(file.relative_to(source).as_posix())
        if own not in order:
            yield f"{file}: give the folder '{own}' its place in scripts/folder_order.py"
            continue
        for header in re.findall(rf'#include "({layer}/.*)"', file.read_text(encoding="utf-8")):
            if folder_of(header) not in order[: order.index(own) + 1]:
                yield f"{file}: '{own}' may not include {header}, which is above it"


def main() -> int:
    source = Path(sys.argv[1])
    faults = [fault for layer in ORDER for fault in faults_in(source, layer)]
    print(*faults, sep="\n", end="\n" if faults else "", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
