"""Makes the rooms of actors_test.cpp, and writes down what Cycles shows of balls placed in them.

    blender -b --factory-startup -P actors.py -- SCENE FOLDER
"""

import json
import sys
from pathlib import Path
from typing import Any

import bpy
import numpy as np
from mathutils import Vector

sys.dont_write_bytecode = True
sys.path[:0] = [str(Path(__file__).parent), str(Path(__file__).parents[2] / "blender")]

from murk.export import export_glb  # noqa: E402
from scenes import Numbers, add, begin, camera, material, save, sighting, solid  # noqa: E402

GREY = (0.6, 0.6, 0.6)
BALL = 0.8  # metres across


def box(name: str, low: Numbers, high: Numbers, paint: Any, **markup: Any) -> Any:
    size = Vector(high) - Vector(low)
    return add(name, solid(size, paint), Vector(low) + size / 2, **markup)


def ball(name: str, at: Numbers, **markup: Any) -> Any:
    mesh = solid((BALL,) * 3, material("BsdfDiffuse", GREY), round_=True)
    mesh.polygons.foreach_set("use_smooth", [True] * len(mesh.polygons))
    return add(name, mesh, at, **markup)


def lamp(name: str, at: Numbers, watts: float, **markup: Any) -> Any:
    made = add(name, bpy.data.lights.new(name, "POINT"), at, **markup)
    made.data.energy, made.data.shadow_soft_size = watts, 0.05
    return made


def start(folder: Path) -> Any:
    """A game of one room, with a ball as its only model. Returns the room's camera."""
    begin()
    ball("Ball", (0, 0, 0))
    export_glb(folder / "models/ball.glb")
    (folder / "game.toml").write_text('first_level = "room"\n')
    scene = begin(320, 240)
    scene.cycles.max_bounces = scene.cycles.diffuse_bounces = 3
    scene.camera = camera("Eye", (0, -3.8, 1.2), lens=20)
    add("Zone", None, (0, 0, 1), zone="Eye")
    add("start", None, (-1.6, -4.5, 0.1), entity="spawn")
    return scene.camera


def render_balls(eye: Any, places: dict[str, Numbers], points: dict[str, Numbers]) -> Any:
    """The pixel of each point, and Cycles' colour around it with balls in the room."""
    scene, balls = bpy.context.scene, [ball(name, at) for name, at in places.items()]
    for obj in (*balls, *(each for each in scene.objects if "entity" in each)):
        obj.visible_shadow = obj.visible_diffuse = False  # No actor changes a room's light.
    bpy.context.view_layer.update()
    scene.render.engine, scene.cycles.use_denoising = "CYCLES", False
    scene.cycles.samples, scene.render.use_border, scene.render.use_crop_to_border = 160, True, True
    scene.render.use_persistent_data, scene.render.dither_intensity = True, 0
    answers = {}
    for name, point in points.items():
        x, y = map(int, sighting(eye, Vector(point))["pixel"])
        render = scene.render
        render.border_min_x, render.border_max_x = (x - 1.9) / 320, (x + 3.1) / 320
        render.border_min_y, render.border_max_y = (237.1 - y) / 240, (242.1 - y) / 240
        render.filepath = str(Path(bpy.app.tempdir) / "patch.png")
        bpy.ops.render.render(write_still=True)
        image = bpy.data.images.load(render.filepath)
        colour = np.array(image.pixels).reshape(-1, 4)[:, :3].mean(axis=0) * 255
        bpy.data.images.remove(image)
        answers[name] = {"pixel": [x, y], "colour": colour.tolist()}
    bpy.data.batch_remove(balls)
    return answers


def place_props(places: dict[str, Numbers]) -> None:
    for name, at in places.items():
        add(f"{name} prop", None, at, entity="prop", model="ball")


def light(folder: Path) -> None:
    """A red wall, a window, a glowing globe and a switched lamp, with two props and a door."""
    eye = start(folder)
    white, red = (material("BsdfDiffuse", each) for each in ((0.7, 0.7, 0.7), (0.8, 0.05, 0.05)))
    box("Floor", (-3, -5, -0.1), (3, 2, 0), white)
    box("Ceiling", (-3, -5, 3), (3, 2, 3.1), white)
    box("Red", (-3.1, -5, 0), (-3, 2, 3), red)
    box("Far", (-3, 2, 0), (3, 2.1, 3), white)
    box("Near", (-3, -5.1, 0), (3, -5, 3), white)
    box("Sill", (3, -5, 0), (3.1, 2, 1), white)
    add("Globe", solid((0.4,) * 3, principled((0, 0, 0)), True), (0, -2, 2.6))
    glow = bpy.data.objects["Globe"].active_material.node_tree.nodes["Principled BSDF"].inputs
    glow["Emission Color" if "Emission Color" in glow else "Emission"].default_value = (0, 1, 0, 1)
    glow["Emission Strength"].default_value = 12
    bpy.context.scene.world = world = bpy.data.worlds.new("Sky")
    world.use_nodes = True
    world.node_tree.nodes["Background"].inputs[0].default_value = (0.05, 0.15, 0.9, 1)
    lamp("Steady", (-1.5, 1.4, 2.3), 70)
    switched = lamp("Switched", (1, 1.4, 2.3), 150, when="lit")
    balls = {"left": (-1.7, -0.5, 1.2), "right": (1.7, -0.5, 1.2)}
    place_props(balls)
    door = ball("Door", (0, -0.5, 1.2), entity="door")
    ways = {"west": (-1, 0, 0), "east": (1, 0, 0), "top": (0, 0, 1), "under": (0, 0, -1)}
    points = {
        f"{name} {side}": Vector(at)
        + ((eye.location - Vector(at)).normalized() + Vector(way) * 0.6).normalized() * BALL / 2
        for name, at in {**balls, "door": door.location}.items()
        for side, way in ways.items()
    }
    save(folder / "levels/room.blend")
    answers = {"on": render_balls(eye, balls, points)}
    switched.hide_render = True
    answers["off"] = render_balls(eye, balls, points)
    (folder / "answers.json").write_text(json.dumps(answers))


def principled(colour: Numbers, **inputs: float) -> Any:
    made = bpy.data.materials.new("Pane")
    made.use_nodes = True
    shader = made.node_tree.nodes["Principled BSDF"]
    shader.inputs["Base Color"].default_value = (*colour, 1)
    shader.inputs["Roughness"].default_value = 0
    for word, value in inputs.items():
        next(each for each in shader.inputs if each.name.startswith(word)).default_value = value
    return made


def sheet(
    name: str, left: float, right: float, y: float, low: float, high: float, paint: Any
) -> Any:
    mesh = bpy.data.meshes.new(name)
    corners = [(left, y, low), (right, y, low), (right, y, high), (left, y, high)]
    mesh.from_pydata(corners, [], [(0, 1, 2, 3)])
    mesh.materials.append(paint)
    return add(name, mesh, collide=False)


def glass(folder: Path) -> None:
    """Balls under an even sky, behind three kinds of pane and a wall, and before a mirror."""
    eye = start(folder)
    bpy.context.scene.cycles.samples = 16
    bpy.context.scene.world = world = bpy.data.worlds.new("Sky")
    world.use_nodes = True
    world.node_tree.nodes["Background"].inputs[0].default_value = (0.8, 0.8, 0.8, 1)
    box("Floor", (-6, -5, -0.6), (6, 4, -0.5), material("BsdfDiffuse", (0.7, 0.7, 0.7)))
    tinted = material("BsdfGlass", (0.2, 0.9, 0.2))
    tinted.node_tree.nodes["Shader"].inputs["Roughness"].default_value = 0
    tinted.node_tree.nodes["Shader"].inputs["IOR"].default_value = 1.01
    panes = {
        "glass": tinted,
        "transmission": principled((1, 1, 1), Transmission=1, IOR=1.01),
        "alpha": principled((0.8, 0.1, 0.1), Alpha=0.6, Specular=0),
        "wall": material("BsdfDiffuse", (0.8, 0.8, 0.1)),
    }
    balls, points = {}, {}
    for number, (name, paint) in enumerate(panes.items()):
        x = number * 1.2 - 1.8
        sheet(name, x - 0.5, x + 0.5, -1, 1.7, 2.9, paint)
        balls[name] = points[name] = eye.location + (Vector((x, -1, 2.1)) - eye.location) * 1.8
        points[f"{name} alone"] = Vector((x, -1, 2.7))

    mirror = sheet("Mirror", -2.4, 2.4, 0, -0.4, 1.5, material("BsdfDiffuse", (0.9, 0.9, 0.4)))
    mirror.data.materials[0]["mirror"] = True
    glow = material("Emission", (0.9, 0.1, 0.9))
    box("Seen only in the mirror", (-0.5, -4.9, 0.4), (0.5, -4.8, 2), glow)
    balls |= {"reflected": (-3, -3.4, 0.6), "screened": (3, -3.4, 0.6)}
    box("Screen", (2, -2.6, -0.5), (3.2, -2.5, 1.5), glow)
    points |= {name: Vector(balls[name]) * Vector((1, -1, 1)) for name in ("reflected", "screened")}
    # A reflection that is a pixel or two out of place changes the patches on its outline.
    points["reflected side"] = points["reflected"] + Vector((BALL / 2, 0.15, 0))
    points["reflected top"] = points["reflected"] + Vector((0, 0, BALL / 2))
    points["scenery"] = Vector((0, 4.8, 1))
    place_props(balls)
    save(folder / "levels/room.blend")
    mirror.data.materials[0] = shiny = material("BsdfGlossy", (0.9, 0.9, 0.4))
    shiny.node_tree.nodes["Shader"].inputs["Roughness"].default_value = 0
    (folder / "answers.json").write_text(json.dumps(render_balls(eye, balls, points)))


if __name__ == "__main__":
    scene_name, place = sys.argv[sys.argv.index("--") + 1 :]
    {"light": light, "glass": glass}[scene_name](Path(place))
