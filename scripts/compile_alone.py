#!/usr/bin/env python3
"""Checks that each source file compiles alone, which a unity build cannot tell.

Usage: compile_alone.py BUILD JOBS [LAYER...]. BUILD has neither unity nor precompiled headers.
"""

import json
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "src"


def compiles(entry: dict[str, str]) -> bool:
    command = [*shlex.split(entry["command"]), "-fsyntax-only"]
    return subprocess.run(command, cwd=entry["directory"], check=False).returncode == 0


def main() -> int:
    build, jobs, *layers = sys.argv[1:]
    folders = [SOURCE / layer for layer in layers] or [SOURCE]
    entries = [
        entry
        for entry in json.loads(Path(build, "compile_commands.json").read_text(encoding="utf-8"))
        if any(Path(entry["file"]).resolve().is_relative_to(folder) for folder in folders)
    ]
    with ThreadPoolExecutor(int(jobs)) as pool:
        results = list(pool.map(compiles, entries))
    print(f"{sum(results)} of {len(results)} source files compile alone")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
