"""Renders the game's meshes and materials with Cycles, as cheaply as will pass for a film."""

import math
import tempfile
from pathlib import Path
from typing import Any

import bpy
import numpy as np
from mathutils import Vector

from kit.entities import place
from kit.mesh import Point
from kit.paint import Array
from kit.palette import Colour, to_linear

WIDTH, HEIGHT = 320, 192  # inside the black bars


def new_scene(sky: Colour, samples: int) -> None:
    """No light bounces, so a few samples are enough."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene = bpy.context.scene
    scene.render.engine, scene.render.use_persistent_data = "CYCLES", True
    scene.view_settings.view_transform = "Standard"
    cycles = scene.cycles
    cycles.samples, cycles.use_adaptive_sampling, cycles.use_denoising = samples, False, False
    cycles.max_bounces, cycles.light_sampling_threshold = 0, 0
    scene.world = bpy.data.worlds.new("sky")
    scene.world.color = to_linear(sky)
    scene.world.cycles_visibility.diffuse = False
    scene.camera = place("camera", bpy.data.cameras.new("camera"), (0, 0, 0))


def aim(eye: Point, target: Point, lens: float, roll: float = 0) -> None:
    camera = bpy.context.scene.camera
    camera.location, camera.data.lens = eye, lens
    camera.rotation_euler = (Vector(target) - Vector(eye)).to_track_quat("-Z", "Y").to_euler()
    camera.rotation_euler.rotate_axis("Z", math.radians(roll))


def _dress(material: Any, roughness: float, relief: float) -> None:
    tree = material.node_tree
    shader, texture = tree.nodes["Principled BSDF"], tree.nodes["Image Texture"]
    texture.interpolation = "Linear"
    if material.get("unlit"):
        tree.links.remove(shader.inputs["Base Color"].links[0])
        shader.inputs["Base Color"].default_value = (0, 0, 0, 1)
        tree.links.new(texture.outputs["Color"], shader.inputs["Emission"])
        material.cycles.sample_as_light = False
        return
    bump = tree.nodes.new("ShaderNodeBump")
    bump.inputs["Distance"].default_value = relief
    tree.links.new(texture.outputs["Color"], bump.inputs["Height"])
    tree.links.new(bump.outputs["Normal"], shader.inputs["Normal"])
    shader.inputs["Roughness"].default_value = roughness


def dress(roughness: float, relief: float) -> None:
    """Obeys the scene's markup, and gives its textures a sheen and `relief` metres of depth."""
    for thing in bpy.context.scene.objects:
        thing.hide_render = not thing.get("visible", True) or bool(thing.get("billboard"))
        thing.visible_shadow = not thing.name.startswith(("lantern", "sky"))
    for material in bpy.data.materials:
        _dress(material, roughness, relief)


def render(scale: float = 1) -> Array:
    """RGB as displayed, with row 0 at the top."""
    settings = bpy.context.scene.render
    width, height = round(WIDTH * scale), round(HEIGHT * scale)
    settings.resolution_x, settings.resolution_y = width, height
    with tempfile.TemporaryDirectory() as folder:
        settings.filepath = str(Path(folder) / "frame.png")
        bpy.ops.render.render(write_still=True)
        image = bpy.data.images.load(settings.filepath)
        pixels = np.empty(width * height * 4, np.float32)
        image.pixels.foreach_get(pixels)
        bpy.data.images.remove(image)
    return pixels.reshape(height, width, 4)[::-1, :, :3]


def crop(picture: Array, zoom: float, across: float, down: float) -> Array:
    """A frame cut from a picture. `across` and `down` slide it from edge to edge, from 0 to 1."""
    for axis, size, slide in ((0, HEIGHT, down), (1, WIDTH, across)):
        last = picture.shape[axis] - 1
        at = (np.linspace(0, 1 / zoom, size) + slide * (1 - 1 / zoom)) * last
        low = np.minimum(at.astype(int), last - 1)
        share = np.expand_dims(at - low, (1 - axis, 2))
        picture = picture.take(low, axis) * (1 - share) + picture.take(low + 1, axis) * share
    return picture


def through_a_lens(frame: Array) -> Array:
    """Bright things glow, and the corners are dark."""
    bright = np.pad(np.clip(frame - 0.45, 0, 1), ((32, 32), (32, 32), (0, 0)))
    fy, fx = np.fft.fftfreq(bright.shape[0], 1)[:, None], np.fft.rfftfreq(bright.shape[1], 1)
    blur = sum(np.exp(-spread * (fx**2 + fy**2)) for spread in (120, 2000))[..., None]
    glow = np.fft.irfft2(np.fft.rfft2(bright, axes=(0, 1)) * blur, axes=(0, 1))[32:-32, 32:-32]
    y, x = np.meshgrid(np.linspace(-1, 1, HEIGHT), np.linspace(-1, 1, WIDTH), indexing="ij")
    return (1 - (1 - frame) * (1 - 0.7 * glow)) * (1 - 0.22 * (x**2 + y**2))[..., None]
