"""The hero and his weapons, which must all have the same frames."""

from functools import partial
from pathlib import Path
from typing import Callable

from people.body import Figure
from people.md2 import write_md2
from people.options import write_md2_options
from people.rig import Build

from . import body, weapons
from .clips import clips


def _hero(path: Path) -> None:
    write_md2(path, body.figure(), clips())
    write_md2_options(path.with_suffix(".toml"), clips())


def _weapon(make: Callable[[Build], Figure], path: Path) -> None:
    write_md2(path, make(body.BUILD), clips())
    write_md2_options(path.with_suffix(".toml"), clips(), events=False)


ASSETS: dict[str, Callable[..., None]] = {
    "models/hero.md2": _hero,
    "models/hero_crossbow.md2": partial(_weapon, weapons.crossbow),
    "models/hero_knife.md2": partial(_weapon, weapons.knife),
}
