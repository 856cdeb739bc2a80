"""Every enemy. Each model's `.toml` file is built with it."""

from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any, Callable

from people.armature import animate
from people.md2 import write_md2
from people.options import write_glb_options, write_md2_options

from . import blaster, crawler, drinker, drowned, hound, leech, servant, skeleton, warden


def _add_pallor(skin: Any, light: float) -> None:
    """A faint glow of its own colours, so that it can be made out with the torches behind it."""
    for material in skin.data.materials:
        if not material.get("unlit"):
            tree = material.node_tree
            inputs = tree.nodes["Principled BSDF"].inputs
            image = next(node for node in tree.nodes if node.type == "TEX_IMAGE")
            tree.links.new(image.outputs["Color"], inputs["Emission"])
            inputs["Emission Strength"].default_value = light


def _skinned(creature: ModuleType) -> None:
    figure = creature.figure()
    skin = figure.finish()
    animate(skin, figure.rig, creature.clips())
    _add_pallor(skin, creature.PALLOR)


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
