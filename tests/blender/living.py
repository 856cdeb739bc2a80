"""Makes rooms whose plates change, loop, pan or are painted, and Blender's own pictures of them.

    blender -b --factory-startup -P living.py -- SCENE FOLDER
"""

import json
import math
import sys
from pathlib import Path

import bpy
import numpy as np
from mathutils import Vector

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parent))

from scenes import GREEN, WHITE, add, begin, camera, material, save, solid  # noqa: E402

DOWNWARDS = (math.radians(65), 0, 0)


def glowing(name, size, colour, at, round_=False, **markup):
    """It lights nothing, since that light would be noisy."""
    obj = add(name, solid(size, material("Emission", colour), round_), at, **markup)
    obj.visible_diffuse = False
    return obj


def room(name="Main", at=(0, -6, 3), turn=DOWNWARDS, **settings):
    """A floor under a camera. Its light has no noise, as nothing bounces and lamps are points."""
    scene = begin(320, 240)
    scene.render.engine, scene.render.dither_intensity = "CYCLES", 0
    scene.cycles.max_bounces, scene.cycles.use_denoising = 0, False
    scene.cycles.pixel_filter_type = "BOX"
    floor = add("Floor", solid((40, 24, 0.2), material("BsdfDiffuse", WHITE)), (0, -7, -0.1))
    add("start", None, (0, -15, 0), entity="spawn")
    scene.camera = camera(name, at, turn, **{"lens": 30, **settings})
    add("Zone", solid((12, 7, 2)), (0, 1, 1), zone=name).hide_render = True
    return floor


def lamp(name, at, watts, **markup):
    obj = add(name, bpy.data.lights.new(name, "POINT"), at, **markup)
    obj.data.energy, obj.data.shadow_soft_size = watts, 0
    return obj


def key(target, path, values, index=-1):
    for frame, value in values.items():
        if index < 0:
            setattr(target, path, value)
        else:
            getattr(target, path)[index] = value
        target.keyframe_insert(path, index=index, frame=frame)
    for curve in curves_of(target.id_data):
        for point in curve.keyframe_points:
            point.interpolation = "LINEAR"


def curves_of(block):
    action = block.animation_data.action
    if not hasattr(action, "slots"):
        return action.fcurves
    return action.layers[0].strips[0].channelbag(block.animation_data.action_slot).fcurves


def render(path, hidden=(), frame=1):
    scene = bpy.context.scene
    scene.frame_set(frame)
    for obj in hidden:
        obj.hide_render = True
    scene.render.filepath = str(path)
    bpy.ops.render.render(write_still=True)
    for obj in hidden:
        obj.hide_render = False


def changes(folder):
    room()
    bulb = lamp("Bulb", (0, 0, 4), 300, when="power")
    shelves = bpy.data.collections.new("Shelves")
    shelves["unless"] = "moved"
    bpy.context.scene.collection.children.link(shelves)
    shelf = glowing("Shelf", (1, 1, 2), GREEN, (2, 0, 1))
    shelves.objects.link(shelf)
    glowing("Buried", (1, 1, 1), GREEN, (0, 0, -5), when="unseen")
    save(folder / "changes.blend")
    for name, hidden in {"": [bulb], "power": [], "moved": [bulb, shelf], "both": [shelf]}.items():
        render(folder / f"blender {name}.png", hidden)

    for number in range(3):
        glowing("Box", (1, 1, 1), GREEN, (number - 3, 0, 0.5), when=f"box {number}")
    save(folder / "too_many.blend")


def loops(folder):
    room()
    scene = bpy.context.scene
    scene.render.fps = 8
    lamp("Bulb", (0, 0, 4), 300)
    blade = glowing("Blade", (1, 0.2, 0.2), GREEN, (-2, 0, 1), collide=False)
    key(blade, "location", {1: 1, 3: 2, 5: 1}, 2)
    embers = glowing("Embers", (0.5, 0.5, 0.5), (1, 0, 0), (-0.8, 0, 0.5)).active_material
    strength = embers.node_tree.nodes["Shader"].inputs[1]
    key(strength, "default_value", {1: 0.1, 2: 1, 3: 0.1})
    slow = glowing("Slow", (1, 1, 1), (0, 0, 1), (2, 0, 1), collide=False)
    key(slow, "rotation_euler", {1: 0, 101: 3}, 2)
    buried = glowing("Buried", (1, 1, 1), GREEN, (0, 0, -5), collide=False)
    key(buried, "rotation_euler", {1: 0, 25: 1}, 2)
    save(folder / "loops.blend")
    key(strength, "default_value", {4: 1, 5: 0.1})  # Keys loop in Murk, and do not here.
    for frame in range(1, 5):
        render(folder / f"blender {frame}.png", [slow], frame)


def pan(folder):
    room(at=(-1, -6, 3), turn=(math.radians(65), 0.05, 0.2), lens=40).visible_camera = False
    # In a level drawn live, so strong a sun would be dimmed with a warning.
    add("Sun", bpy.data.lights.new("Sun", "SUN")).data.energy = 100
    bpy.context.scene.camera["pan"] = True
    balls = [Vector((x, y, 0.5)) for x in range(-6, 7, 2) for y in (-1, 1.5, 4)]
    for ball in balls:
        glowing("Ball", (0.24, 0.24, 0.24), GREEN, ball, True, collide=False)
    save(folder / "pan.blend")
    (folder / "answers.json").write_text(json.dumps([[p.x, p.z, -p.y] for p in balls]))


def painted(folder):
    floor = room()
    scene = bpy.context.scene
    scene.render.resolution_x, scene.render.resolution_y = 960, 720
    rows, columns = np.mgrid[0:720, 0:960]
    photo = bpy.data.images.new("photo", 960, 720)
    stripes = columns // 60 % 2
    layers = [0.4 + columns / 1920, 0.4 + rows / 1440, 0.5 + 0.3 * stripes, np.ones(rows.shape)]
    photo.pixels.foreach_set(np.dstack(layers).astype(np.float32).ravel())
    photo.filepath_raw, photo.file_format = str(folder / "photo.png"), "PNG"
    photo.save()
    crate = add("Crate", solid((1, 1, 1), material("BsdfDiffuse", WHITE)), (-2, 0, 0.5))
    lamp("Bulb", (0, 0, 4), 300)
    scene.camera["plate"] = "photo.png"
    save(folder / "named.blend")

    scene.camera["plate"], scene.camera["pan"] = "strip", True
    strip = bpy.data.images.new("strip", 300, 100)
    strip.generated_color, strip.use_fake_user = (1, 1, 1, 1), True
    save(folder / "panorama.blend")

    del scene.camera["plate"], scene.camera["pan"]
    scene.camera.data.show_background_images = True
    scene.camera.data.background_images.new().image = photo
    photo.pack()
    floor.is_shadow_catcher, crate.is_holdout = True, True
    glowing("Vase", (1, 1, 1), GREEN, (1, 0, 1.5))
    save(folder / "traced.blend")
    scene.render.film_transparent, scene.render.resolution_percentage = True, 100
    scene.render.resolution_x, scene.render.resolution_y = 320, 240
    scene.render.image_settings.color_mode = "RGBA"
    render(folder / "blender.png")


if __name__ == "__main__":
    chosen, place = sys.argv[sys.argv.index("--") + 1 :]
    globals()[chosen](Path(place))
