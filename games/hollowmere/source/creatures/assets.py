"""Every enemy. Each model's `.toml` file is built with it."""

from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any, Callable

import numpy as np

from people.armature import animate
from people.body import Figure
from people.md2 import write_md2
from people.options import write_glb_options, write_md2_options

from . import blaster, crawler, drinker, drowned, hound, leech, servant, skeleton, warden


def _add_pallor(skin: Any, figure: Figure, light: float) -> None:
    """A faint glow of its own, so that it can be made out with the torches behind it.

    Murk divides emission by the texture's mean colour; `light` is what is left, linear.
    """
    emission = np.maximum((figure.material.texels[..., :3] ** 2.2).mean((0, 1)), 0.05) * light
    for material in skin.data.materials:
        if not material.get("unlit"):
            inputs = material.node_tree.nodes["Principled BSDF"].inputs
            inputs["Emission"].default_value = (*emission, 1)
            inputs["Emission Strength"].default_value = 1


def _skinned(creature: ModuleType) -> None:
    figure = creature.figure()
    skin = figure.finish()
    animate(skin, figure.rig, creature.clips())
    _add_pallor(skin, figure, creature.PALLOR)


def _options(creature: ModuleType, path: Path) -> None:
    write_glb_options(path, creature.clips())


def _key_framed(creature: ModuleType, path: Path) -> None:
    write_md2(path, creature.figure(), creature.clips())
    write_md2_options(path.with_suffix(".toml"), creature.clips())


SKINNED = {
    "skeleton": skeleton, "warden": warden, "blaster": blaster, "crawler": crawler, "leech": leech,
    "drowned": drowned, "drinker": drinker,
}
ASSETS: dict[str, Callable[..., None]] = {
    **{f"models/{name}.glb": partial(_skinned, module) for name, module in SKINNED.items()},
    **{f"models/{name}.toml": partial(_options, module) for name, module in SKINNED.items()},
    "models/servant.md2": partial(_key_framed, servant),
    "models/hound.md2": partial(_key_framed, hound),
}
