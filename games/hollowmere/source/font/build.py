"""Draws Hollowmere's fonts. Needs numpy.

    python3 build.py
"""

import sys
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent
OUTPUT = SOURCE.parent / "fonts"


def main() -> None:
    sys.path.insert(0, str(SOURCE))
    from font import hand, title
    from font.bmfont import write_font

    OUTPUT.mkdir(exist_ok=True)
    for name, font in [("hand", hand.make_font()), ("title", title.make_font())]:
        write_font(OUTPUT / f"{name}.fnt", font)
        print(f"built fonts/{name}.fnt: {len(font.glyphs)} characters")


if __name__ == "__main__":
    main()
