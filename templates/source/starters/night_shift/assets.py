"""The files that are made for the horror template, and those that it borrows."""

from functools import partial
from pathlib import Path
from typing import Callable

import numpy as np

from font.bmfont import png_bytes
from kit.mesh import Mesh
from people.options import write_glb_options

from . import cars, cast, goods, level, signs, surfaces
from .canvas import Canvas
from .scene import block

LEVEL = "station.blend"
MODELS = ""
SOUNDS = "death heartbeat hurt locked pick_up refuse"
build = level.build


def _torch() -> None:
    mesh = Mesh("torch")
    with mesh.at((0, 0.13, 0), pitch=90):
        mesh.lathe((0, 0, 0), [(0, 0), (0.028, 0), (0.028, 0.18)], surfaces.SCARLET, 6)
        mesh.lathe((0, 0, 0.18), [(0.028, 0), (0.046, 0.03), (0.046, 0.08)], surfaces.DARK, 6)
        mesh.lathe((0, 0, 0.26), [(0.046, 0), (0, -0.02)], signs.bright, 6)
    mesh.finish()


def _car_keys() -> None:
    mesh = Mesh("car_keys")
    block(mesh, (-0.03, -0.02, 0.001), (0.03, 0.06, 0.025), surfaces.DARK)
    block(mesh, (-0.01, -0.12, 0.008), (0.01, -0.02, 0.016), surfaces.WHITE)
    with mesh.at((0, 0.06, 0), 50):
        block(mesh, (-0.004, 0, 0.008), (0.004, 0.04, 0.014), surfaces.WHITE)
        block(mesh, (-0.03, 0.04, 0.001), (0.03, 0.14, 0.03), surfaces.SCARLET)
    mesh.finish()


def _picture(paint: Callable[[], Canvas], path: Path) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(png_bytes((np.clip(paint().texels(), 0, 1) * 255).astype(np.uint8)))


ASSETS: dict[str, Callable[..., None]] = {
    "models/nurse.glb": cast.nurse,
    "models/driver.glb": cast.driver,
    "models/stalker.glb": cast.stalker,
    "models/stalker.toml": lambda path: write_glb_options(path, cast.stalker_clips()),
    "models/hatchback.glb": partial(cars.model, cars.HATCHBACK),
    "models/van.glb": partial(cars.model, cars.VAN),
    "models/torch.glb": _torch,
    "models/car_keys.glb": _car_keys,
    **{
        f"models/{name}.glb": partial(goods.model, name)
        for name in ("milk", "wake", "volt", "choc", "oats")
    },
    "pictures/title.png": partial(_picture, signs.title),
    "pictures/scanner.png": partial(_picture, signs.scanner),
}
