"""Builds Hollowmere's assets.

    blender -b --factory-startup --python-exit-code 1 -P build.py -- [NAME...]

Each package beside this file may hold an `assets.py` with a dictionary `ASSETS`, which maps a path
in the game folder to a function. For a `.glb` or `.blend` it fills an empty scene; for any other
file it is given the path, and writes it. NAME is a file's stem or a package's name; with none,
everything is built.
"""

import importlib
import sys
from pathlib import Path
from typing import Callable, NamedTuple

import bpy

SOURCE = Path(__file__).resolve().parent
GAME = SOURCE.parent
ROOT = GAME.parent.parent
BLENDS = ROOT / "build" / "assets"


class Asset(NamedTuple):
    package: str
    path: Path
    make: Callable[..., None]


def discover() -> list[Asset]:
    assets = []
    for listing in sorted(SOURCE.glob("*/assets.py")):
        package = listing.parent.name
        table = importlib.import_module(f"{package}.assets").ASSETS
        assets += [Asset(package, GAME / path, make) for path, make in table.items()]
    return assets


def choose(assets: list[Asset], names: list[str]) -> list[Asset]:
    known = {asset.path.stem for asset in assets} | {asset.package for asset in assets}
    for name in names:
        if name not in known:
            raise ValueError(f"no asset named '{name}'; there are: {', '.join(sorted(known))}")
    return [a for a in assets if not names or a.path.stem in names or a.package in names]


def build(asset: Asset) -> None:
    from murk.export import export_glb

    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.context.preferences.filepaths.save_version = 0
    bpy.context.scene.view_settings.view_transform = "Standard"
    if asset.path.suffix == ".glb":
        asset.make()
        export_glb(asset.path)
        BLENDS.mkdir(parents=True, exist_ok=True)
        bpy.ops.wm.save_as_mainfile(filepath=str(BLENDS / f"{asset.path.stem}.blend"))
    elif asset.path.suffix == ".blend":
        asset.make()
        bpy.ops.wm.save_as_mainfile(filepath=str(asset.path), compress=True)
    else:
        asset.make(asset.path)
    print(f"built {asset.path.relative_to(ROOT)}: {asset.path.stat().st_size // 1024} KB")


def main() -> None:
    sys.path[:0] = [str(SOURCE), str(ROOT / "blender")]
    names = sys.argv[sys.argv.index("--") + 1 :] if "--" in sys.argv else []
    for asset in choose(discover(), names):
        build(asset)


if __name__ == "__main__":
    main()
