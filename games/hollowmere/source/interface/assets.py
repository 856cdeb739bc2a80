"""The interface's pictures."""

from functools import partial
from pathlib import Path
from typing import Callable

import numpy as np

from font.bmfont import png_bytes
from kit.paint import Array, quantise

from . import logo, panel


def _write(paint: Callable[[], Array], colours: int, path: Path) -> None:
    picture = paint()
    reduced = quantise(np.dstack([picture[..., :3], picture[..., 3] > 0]), colours)
    reduced[..., 3] = picture[..., 3]
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(png_bytes(np.round(reduced * 255).astype(np.uint8)))


ASSETS = {
    "icon.png": partial(_write, logo.paint_icon, 64),
    "pictures/logo.png": partial(_write, logo.paint, 64),
    "pictures/panel.png": partial(_write, panel.paint, 32),
}
