"""Finds a camera's painted or photographed plate, and lays it in the camera's frame."""

from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, Iterator, NamedTuple, Optional

import bpy
import numpy as np

from .evaluation import changed
from .markup import WORDS, markup_of, plain
from .pictures import Array, to_srgb
from .report import ExportError, send, warn
from .surfaces import tree_of
from .textures import pixels_of

MOST_PIXELS = 8192 * 8192


class Painting(NamedTuple):
    image: Any
    shape: float  # the width over the height of the scene's own picture
    fit: str = "WIDTH"  # or a background image's STRETCH, FIT or CROP

    @property
    def own_shape(self) -> float:
        """The width over the height of what it fills."""
        return float(self.image.size[0] / self.image.size[1]) if self.fit == "WIDTH" else self.shape

    def fitted(self, size: tuple[int, int]) -> Array:
        """Rows of RGB from 0 to 255 across the scene's picture, with alpha if it has holes."""
        pixels = pixels_of(self.image)[::-1]
        pixels = pixels if pixels[..., 3].min() < 0.5 else pixels[..., :3]
        if self.image.is_float:
            pixels[..., :3] = to_srgb(pixels[..., :3])
        height, width = pixels.shape[:2]
        # These are the image's pixels in one width of the scene's picture.
        across, down = width, height * self.shape
        if self.fit != "STRETCH":
            across = down = {"FIT": max, "CROP": min}.get(self.fit, lambda a, _: a)(across, down)
        for axis, count, scale in ((0, size[1], down), (1, size[0], across)):
            steps = (np.arange(count + 1) - count / 2) / size[0]
            pixels = _averaged(pixels, axis, pixels.shape[axis] / 2 + steps * scale)
        return pixels * 255


def _averaged(pixels: Array, axis: int, edges: Array) -> Array:
    """The mean between each two edges along an axis. Beyond the image is black."""
    lines = np.moveaxis(pixels, axis, 0)
    starts = np.arange(len(lines))
    shares = np.minimum(edges[1:, None], starts + 1) - np.maximum(edges[:-1, None], starts)
    weights = (shares.clip(0) / np.diff(edges)[:, None]).astype(np.float32)
    return np.moveaxis(np.tensordot(weights, lines, 1), 0, axis)


def _has_holdout_shader(obj: Any) -> bool:
    trees = (tree_of(slot.material) for slot in obj.material_slots if slot.material)
    return any(node.type == "HOLDOUT" for tree in trees if tree for node in tree.nodes)


def is_cut_out(obj: Any) -> bool:
    """Whether the maker has told Cycles to leave a hole for a picture behind it."""
    return bool(
        obj.is_shadow_catcher or obj.is_holdout or obj.holdout_get() or _has_holdout_shader(obj)
    )


def _image_named(name: str, camera: Any) -> Any:
    if name in bpy.data.images and bpy.data.images[name].source != "VIEWER":
        return bpy.data.images[name]
    typed = name.replace("\\", "/").removeprefix("//")
    file = Path(bpy.data.filepath).parent / typed
    if not file.is_file():
        fix = "put it beside this file, or remove 'plate'"
        raise ExportError(f"its plate '{name}' is missing; {fix}", camera.name)
    send("source", path=str(file), relative=not Path(typed).is_absolute())
    try:
        return bpy.data.images.load(str(file))
    except RuntimeError:
        return None


def painting_of(camera: Any, shape: float, has_cut_outs: bool) -> Optional[Painting]:
    """A background image is only a guide for modelling, unless the scene is set up to show it."""
    typed = markup_of(camera).get("plate", True)
    name = typed.name if isinstance(typed, bpy.types.ID) else str(typed).strip()
    shown = [each for each in camera.data.background_images if each.image]
    shown = [each for each in shown if each.source == "IMAGE" and each.show_background_image]
    if plain(name) not in WORDS:
        image = _image_named(name, camera)
        shown = [each for each in shown if each.image == image]
    elif shown and camera.data.show_background_images and has_cut_outs:
        image, name = shown[0].image, shown[0].image.name
    else:
        return None
    if not image or not 0 < image.size[0] * image.size[1] <= MOST_PIXELS:
        raise ExportError(
            f"its plate '{name}' cannot be read; find it with File > External Data, or save it as "
            "a PNG or JPEG of at most 8192 by 8192",
            camera.name,
        )
    if not shown:
        return Painting(image, shape)
    placing = shown[0]
    moved = (*placing.offset, placing.rotation, placing.scale - 1)
    if any(moved) or placing.use_flip_x or placing.use_flip_y:
        fix = "reset those, and edit the image or shift the lens"
        warn(f"a plate is not offset, turned, scaled or flipped; {fix}", camera.name)
    return Painting(image, shape, placing.frame_method)


@contextmanager
def standing_in(objects: list[Any]) -> Iterator[None]:
    """Leaves a hole where these are, and where the world is, with the others' shadows in it."""
    with ExitStack() as undo:
        undo.enter_context(changed(bpy.context.scene.render, film_transparent=True))
        undo.enter_context(changed(bpy.context.view_layer.cycles, use_pass_shadow_catcher=False))
        for obj in objects:
            undo.enter_context(changed(obj, is_shadow_catcher=True))
        yield


def _layers(layer: Any) -> Iterator[Any]:
    yield layer
    for child in layer.children:
        yield from _layers(child)


@contextmanager
def cut_outs_filled() -> Iterator[None]:
    """A holdout has no depth of its own."""
    trees = [*filter(None, map(tree_of, bpy.data.materials)), *bpy.data.node_groups]
    with ExitStack() as undo:
        for obj in bpy.data.objects:
            undo.enter_context(changed(obj, is_holdout=False, is_shadow_catcher=False))
        for layer in _layers(bpy.context.view_layer.layer_collection):
            undo.enter_context(changed(layer, holdout=False))
        for node in (each for tree in trees for each in tree.nodes if each.type == "HOLDOUT"):
            undo.enter_context(changed(node, mute=True))
        yield
