"""Sets the open scene up for rendering plates. None of this is ever saved."""

import math
from contextlib import contextmanager
from typing import Any, Iterator, Optional

import bpy

from .cameras import HEIGHT, WIDTH
from .contents import Contents
from .evaluation import changed
from .markup import flag, markup_of, role_of
from .report import warn
from .surfaces import surfaces_made_definite

SUPERSAMPLE = 2  # along each axis
UNTOUCHED_SAMPLES = 4096  # Blender's default, which counts on a denoiser to stop early
DEFAULT_SAMPLES = 48  # for each pixel of the finished plate
FIREFLY_CLAMP = 4.0
UNDRAWN = ("CAMERA", "EMPTY", "ARMATURE", "SPEAKER", "LATTICE")


def has_denoiser() -> bool:
    import _cycles  # type: ignore[import]

    return bool(_cycles.with_openimagedenoise)


def exposure() -> float:
    """How many times brighter the scene's settings make a plate than its light is."""
    scene = bpy.context.scene
    return float(2.0**scene.view_settings.exposure * scene.cycles.film_exposure)


def hide_what_is_not_scenery(contents: Contents) -> None:
    for obj in bpy.data.objects:
        role = role_of(obj)
        if obj.type == "LIGHT":
            if not flag(markup_of(obj), "shadow", True):
                _cast_no_shadow(obj.data)
        elif not role.in_plates or obj in contents.patterns or obj in contents.keyed:
            obj.hide_render = True
        elif not role.shadow:
            obj.visible_shadow = False
    for obj in contents.used:
        if "scatter" in markup_of(obj):
            fix = "use Blender's own instancing in a room with plates"
            warn(f"a scatter's copies do not appear in plates; {fix}", obj.name)


def remove_repeated_faces() -> None:
    """Two faces on the same vertices shade each other black, where the game would draw one."""
    for mesh in bpy.data.meshes:
        mesh.validate()


def _cast_no_shadow(light: Any) -> None:
    light.use_shadow = False
    if hasattr(light.cycles, "cast_shadow"):
        light.cycles.cast_shadow = False


def _owner(instance: Any) -> Any:
    return (instance.parent if instance.is_instance else instance.object).original


def _rendered(contents: Contents) -> Iterator[tuple[Any, set[Any]]]:
    """Each instance that a render shows, with its object and the one in the scene that made it."""
    for instance in bpy.context.evaluated_depsgraph_get().object_instances:
        obj, owner = instance.object, _owner(instance)
        hidden = owner not in contents.rendered or owner.hide_render or obj.original.hide_render
        if not hidden and obj.type not in UNDRAWN:
            yield instance, {obj.original, owner}


def rendered_objects(contents: Contents) -> set[Any]:
    return {obj for _, objects in _rendered(contents) for obj in objects}


def rendered_instances(
    contents: Contents, among: Optional[set[Any]] = None
) -> Iterator[tuple[Any, Any]]:
    """Each evaluated object that a render shows, with its matrix. Neither outlasts its turn."""
    for instance, objects in _rendered(contents):
        if among is None or objects & among:
            yield instance.object, instance.matrix_world.copy()


def _set(target: Any, **values: Any) -> None:
    """Passes over settings that this version of Blender lacks."""
    for name, value in values.items():
        if hasattr(target, name):
            setattr(target, name, value)


def set_up_cycles() -> None:
    scene, layer = bpy.context.scene, bpy.context.view_layer
    render, cycles = scene.render, scene.cycles
    # Freestyle can run a file's scripts, and the compositor can write anywhere.
    _set(render, use_freestyle=False, use_compositing=False, use_sequencer=False)
    _set(render, engine="CYCLES", use_persistent_data=True, threads_mode="AUTO")
    _set(render, resolution_x=WIDTH * SUPERSAMPLE, resolution_y=HEIGHT * SUPERSAMPLE)
    _set(render, resolution_percentage=100, pixel_aspect_x=1, pixel_aspect_y=1, use_border=False)
    _set(render, use_motion_blur=False, use_multiview=False, use_stamp=False, dither_intensity=0)
    _set(render, film_transparent=False, use_single_layer=False)
    _set(render, use_auto_generate_texture_cache=False)  # it writes beside each texture
    _set(render.image_settings, color_management="FOLLOW_SCENE")
    scene.timeline_markers.clear()  # they switch cameras
    for other in scene.view_layers:
        other.use = other == layer

    if cycles.samples == UNTOUCHED_SAMPLES:
        cycles.samples = DEFAULT_SAMPLES
        cycles.max_bounces = min(cycles.max_bounces, 4)
        _set(cycles, caustics_reflective=False, caustics_refractive=False)
    cycles.samples = math.ceil(cycles.samples / SUPERSAMPLE**2)
    cycles.sample_clamp_indirect = min(cycles.sample_clamp_indirect or math.inf, FIREFLY_CLAMP)
    _set(cycles, device="CPU", pixel_filter_type="BOX", use_auto_tile=False, sample_offset=0)
    _set(cycles, use_sample_subset=False, use_pixel_jitter=False)
    _set(cycles, use_denoising=has_denoiser(), use_animated_seed=False, use_layer_samples="IGNORE")
    if has_denoiser():
        _set(cycles, denoiser="OPENIMAGEDENOISE", denoising_use_gpu=False)
    _set(layer, use_pass_combined=True, use_pass_z=True, use_pass_emit=True)
    _set(layer, use_pass_environment=True)
    _set(layer.cycles, denoising_store_passes=True, use_denoising=True)


@contextmanager
def set_for_depth() -> Iterator[None]:
    """Cycles sends a pixel's first sample through its centre, so one is all that is taken."""
    scene = bpy.context.scene
    size = changed(scene.render, resolution_x=WIDTH, resolution_y=HEIGHT)
    sampling = changed(scene.cycles, samples=1, max_bounces=0, use_denoising=False)
    # Later versions may not favour the centre, so the filter leaves no other place.
    centred = changed(scene.cycles, pixel_filter_type="BLACKMAN_HARRIS", filter_width=0.01)
    with size, sampling, centred, surfaces_made_definite():
        yield
