#!/usr/bin/env python3
"""Fails if two of the files named define a type or an inline constant of one name.

No file need include both, so the compiler says nothing. The linker then keeps the members of one
and uses them for the other.
"""

import re
import sys
from collections import defaultdict
from pathlib import Path
from typing import Iterator

DEFINITION = re.compile(
    r"(?:struct|class|enum class|enum) (\w+)(?: final)?(?: : .*)? \{"
    r"|inline constexpr \S+ (\w+) ?[={]"
)


def shared_names(file: Path) -> Iterator[str]:
    namespaces: list[str] = []
    for line in file.read_text(encoding="utf-8").splitlines():
        if opened := re.fullmatch(r"namespace ?([\w:]*) \{", line):
            namespaces.append(opened[1])
        elif line.startswith("}  // namespace"):
            del namespaces[-1:]
        elif all(namespaces) and (defined := DEFINITION.match(line)):
            yield "::".join([*namespaces, defined[1] or defined[2]])


def main() -> int:
    homes = defaultdict(list)
    for file in sys.argv[1:]:
        for name in set(shared_names(Path(file))):
            homes[name].append(file)
    clashes = {name: files for name, files in homes.items() if len(files) > 1}
    for name, files in clashes.items():
        print(f"{name} is defined in {' and '.join(files)}; rename one")
    return 1 if clashes else 0


if __name__ == "__main__":
    sys.exit(main())
