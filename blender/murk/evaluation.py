"""Gives a script the scene as Blender evaluates it for a render, which the viewport's is not."""

from contextlib import ExitStack, contextmanager
from typing import Any, Callable, Iterator, TypeVar

import bpy

Result = TypeVar("Result")


@contextmanager
def changed(target: Any, **values: Any) -> Iterator[None]:
    """Sets properties for a while. One that is right already is left, as setting it costs time."""
    with ExitStack() as undo:
        for name, value in values.items():
            if getattr(target, name) != value:
                undo.callback(setattr, target, name, getattr(target, name))
                setattr(target, name, value)
        yield


def temporary(blocks: Any, undo: ExitStack, *arguments: Any, **options: Any) -> Any:
    """A new item of a collection such as `bpy.data.meshes`, which `undo` removes."""
    block = blocks.new("Murk", *arguments, **options)
    undo.callback(blocks.remove, block)
    return block


def in_render(read: Callable[[Any], Result]) -> Result:
    """Calls `read` with the render's dependency graph. Nothing evaluated outlasts the call.

    Only a render engine is ever handed that graph, so this starts a render that draws nothing.
    """
    results: list[Result] = []
    failures: list[Exception] = []

    class Reader(bpy.types.RenderEngine):
        bl_idname = bl_label = "MURK_READER"

        def render(self, depsgraph: Any) -> None:
            try:
                results.append(read(depsgraph))
            except Exception as failure:  # Blender would print it and carry on
                failures.append(failure)

    scene = bpy.context.scene
    with ExitStack() as undo:
        bpy.utils.register_class(Reader)
        undo.callback(bpy.utils.unregister_class, Reader)
        if scene.camera is None or scene.camera.type != "CAMERA":
            camera = temporary(bpy.data.objects, undo, temporary(bpy.data.cameras, undo))
            undo.enter_context(changed(scene, camera=camera))
        for layer in scene.view_layers:
            undo.enter_context(changed(layer, use=layer == bpy.context.view_layer))
        # Freestyle can run a file's scripts, and the compositor can write anywhere.
        off = "use_freestyle use_compositing use_sequencer use_multiview use_border use_stamp"
        settings = dict.fromkeys((*off.split(), "use_persistent_data"), False)
        undo.enter_context(changed(scene.render, engine=Reader.bl_idname, **settings))
        # The picture is allocated, though it stays empty.
        pixels = min(scene.render.resolution_x, scene.render.resolution_y)
        undo.enter_context(changed(scene.render, resolution_percentage=400 // pixels + 1))
        bpy.ops.render.render()
    if failures:
        raise failures[0]
    return results[0]
