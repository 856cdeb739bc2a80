"""Every enemy, and the hero's weapons. Each model's `.toml` file is built with it."""

from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Callable

from manor import hero
from people.body import Figure
from people.md2 import write_md2
from people.options import write_glb_options, write_md2_options
from people.rig import Build, animate

from . import drinker, drowned, hero_weapons, hound, leech, servant, skeleton


def _skinned(creature: ModuleType) -> None:
    figure = creature.figure()
    animate(figure.finish(), figure.rig, creature.clips())


def _options(creature: ModuleType, path: Path) -> None:
    write_glb_options(path, creature.clips())


def _key_framed(creature: ModuleType, path: Path) -> None:
    write_md2(path, creature.figure(), creature.clips())
    write_md2_options(path.with_suffix(".toml"), creature.clips())


def _weapon(make: Callable[[Build], Figure], path: Path) -> None:
    write_md2(path, make(hero.BUILD), hero.clips())
    write_md2_options(path.with_suffix(".toml"), hero.clips(), events=False)


SKINNED = {"skeleton": skeleton, "leech": leech, "drowned": drowned, "drinker": drinker}
ASSETS: dict[str, Callable[..., None]] = {
    **{f"models/{name}.glb": partial(_skinned, module) for name, module in SKINNED.items()},
    **{f"models/{name}.toml": partial(_options, module) for name, module in SKINNED.items()},
    "models/servant.md2": partial(_key_framed, servant),
    "models/hound.md2": partial(_key_framed, hound),
    "models/hero_crossbow.md2": partial(_weapon, hero_weapons.crossbow),
    "models/hero_knife.md2": partial(_weapon, hero_weapons.knife),
}
