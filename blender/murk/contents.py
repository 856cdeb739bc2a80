"""Sorts the scene's objects into those that the game uses and those that it does not."""

from contextlib import ExitStack
from typing import Any, Callable, Iterator

import bpy

from .evaluation import changed
from .markup import Markup, flag, lineage, markup_of, merge, named_by, role_of


def _layers(layer: Any, rendered: bool = True) -> Iterator[tuple[Any, bool]]:
    """Each collection that is ticked in the view layer, and whether it is enabled in renders."""
    if layer.exclude:
        return
    rendered = rendered and not layer.collection.hide_render
    yield layer.collection, rendered
    for child in layer.children:
        yield from _layers(child, rendered)


def _scenes() -> Iterator[tuple[Any, Any]]:
    """The open scene and the Background Scenes behind it, each with its view layer."""
    scene = bpy.context.scene
    yield scene, bpy.context.view_layer
    while scene := scene.background_set:
        yield scene, next((each for each in scene.view_layers if each.use), scene.view_layers[0])


def _rendered_in(collection: Any) -> Iterator[Any]:
    yield from collection.objects
    for child in collection.children:
        if not child.hide_render:
            yield from _rendered_in(child)


def evaluate_everything() -> None:
    """Plates are fingerprinted in the viewport, which leaves out what is disabled there."""
    if bpy.context.mode != "OBJECT":
        bpy.ops.object.mode_set(mode="OBJECT")
    for block in (*bpy.data.objects, *bpy.data.collections):
        if block.hide_viewport:
            block.hide_viewport = False
    bpy.context.view_layer.update()


def _counts_when_disabled(obj: Any, rendered: set[Any]) -> bool:
    """Makers switch off zones, unseen walls and doors to preview a plate."""
    if obj.type == "CAMERA" or "entity" in markup_of(obj):
        return True
    role = role_of(obj)
    if role.stand_in or (not role.visible and obj.type != "LIGHT"):
        return True
    # A part that is off while its door is on is a Boolean cutter or the like.
    return role.moves and obj.parent not in rendered


class Contents:
    """The open scene as it stands before any object is hidden for the plates."""

    def __init__(self, with_plates: bool = True) -> None:
        everything = list(dict.fromkeys(obj for scene, _ in _scenes() for obj in scene.objects))
        self.everything = everything
        layers = [each for _, layer in _scenes() for each in _layers(layer.layer_collection)]
        ticked = {obj for collection, _ in layers for obj in collection.objects}
        enabled = {obj for collection, shown in layers if shown for obj in collection.objects}

        self.rendered = {obj for obj in enabled if not obj.hide_render}
        # By their collections' Holdout or Indirect Only.
        self.unseen = {obj for obj in ticked if obj.holdout_get() or obj.indirect_only_get()}
        patterns = named_by("scatter", ticked, everything)
        self.patterns = {obj for obj in everything if not patterns.isdisjoint(lineage(obj))}
        marked = {obj for obj in ticked if _counts_when_disabled(obj, self.rendered)}
        self.referred = self.patterns.union(
            *(named_by(key, ticked, everything) for key in ("track", "to"))
        )
        used = self.rendered | marked | self.referred
        self.used = sorted(used, key=lambda obj: obj.name)
        self.keyed: set[Any] = set()  # what the timeline moves in live drawing, once that is known
        self.looped: set[Any] = set()  # what it changes in plates, likewise
        render = bpy.context.scene.render
        self.film_is_transparent = bool(render.film_transparent)
        across = render.resolution_x * render.pixel_aspect_x
        self.picture_shape = across / (render.resolution_y * render.pixel_aspect_y)

        self.cameras = [obj for obj in self.used if obj.type == "CAMERA"]
        zoned = named_by("zone", self.used, self.cameras) if with_plates else set()
        self.plated = [
            obj
            for obj in self.cameras
            if obj in zoned and flag(markup_of(obj), "plate", True)
            if not markup_of(obj).get("track")
        ]

    def draw_live(self, cameras: set[Any]) -> None:
        """These cameras move from their places, so no plate could serve them."""
        self.plated = [obj for obj in self.plated if obj not in cameras]

    def enable_for_render(self, undo: ExitStack) -> None:
        """Until `undo`, a render has all that the game uses, in collections' instances too."""
        disabled = {bpy.context.scene.collection: set(self.used) - self.rendered}
        for collection in {obj.instance_collection for obj in bpy.data.objects} - {None}:
            shown = {obj for obj in _rendered_in(collection) if not obj.hide_render}
            hidden = set(collection.all_objects) - shown
            disabled[collection] = {obj for obj in hidden if _counts_when_disabled(obj, shown)}
        for collection, objects in disabled.items():
            for obj in sorted(objects, key=lambda each: each.name):
                undo.enter_context(changed(obj, hide_render=False))
                is_local = not collection.library and not collection.override_library
                if is_local and collection.objects.get(obj.name) != obj:
                    collection.objects.link(obj)
                    undo.callback(collection.objects.unlink, obj)

    def _wears(self, is_it: Callable[[Markup], Any]) -> bool:
        worn = {slot.material for obj in self.used for slot in obj.material_slots}
        return any(map(is_it, [*map(merge, worn), *map(markup_of, self.used)]))

    @property
    def is_seen_in_plates(self) -> bool:
        """Every camera has a plate, and no screen shows the scenery live."""
        is_whole = bool(self.plated) and len(self.plated) == len(self.cameras)
        return is_whole and not self._wears(lambda markup: markup.get("screen"))

    @property
    def all_plated(self) -> bool:
        """Nothing needs the scenery's detail, not even a mirror, where it hides actors."""
        return self.is_seen_in_plates and not self._wears(lambda each: flag(each, "mirror", False))
