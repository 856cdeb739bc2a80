"""Edits a scene one way after another, and prints whether each edit would cost a render."""

import sys
from pathlib import Path
from typing import Any

import bpy

HERE = Path(__file__).resolve().parent
sys.dont_write_bytecode = True
sys.path[:0] = [str(HERE), str(HERE.parent.parent / "blender")]

from murk import cameras, contents, plate_loops, plates, stage  # noqa: E402
from scenes import WHITE, add, begin, camera, material, solid, textured, write_texture  # noqa: E402


def plate_name() -> str:
    contents.evaluate_everything()
    found = contents.Contents()
    stage.hide_what_is_not_scenery(found)
    view = cameras.view_of(eye, eye.matrix_world)
    return plates.Room(found, plate_loops.PlateLoops(set()), Path()).plan(eye, view).extras["plate"]


def edit(target: Any, **values: Any) -> None:
    global last
    for name, value in values.items():
        setattr(target, name, value)
    now = plate_name()
    print("@", "renders" if now != last else "keeps", *values, flush=True)
    last = now


texture = Path(sys.argv[-1]) / "paper.png"
write_texture(texture, WHITE)
scene, eye = begin(), camera("Eye")
scene.world = bpy.data.worlds.new("World")
box = add("Box", solid((1, 1, 1), material("BsdfDiffuse", WHITE)))
add("Poster", solid((1, 1, 1), textured(texture)))
nodes = box.active_material.node_tree.nodes
ramp, smooth = nodes.new("ShaderNodeValToRGB"), box.modifiers.new("Smooth", "SUBSURF")
lamp = add("Lamp", bpy.data.lights.new("Lamp", "POINT"))
zone, door = add("Zone", solid((1, 1, 1)), zone="Eye"), add("Door", solid((1, 1, 1)), entity="door")
sign = add("Sign", bpy.data.curves.new("Sign", "FONT"))
kit, copy = bpy.data.collections.new("Kit"), add("Copy")
part = bpy.data.objects.new("Part", solid((1, 1, 1)))
kit.objects.link(part)
copy.instance_type, copy.instance_collection = "COLLECTION", kit
other = camera("Other")
last = plate_name()

edit(zone, location=(1, 0, 0))
edit(door, scale=(2, 2, 2))
edit(other, rotation_euler=(1, 1, 1))
edit(ramp, width=300)
edit(box.data.vertices[0], select=False)
edit(box, display_type="WIRE")
edit(scene.cycles, preview_samples=3)
edit(scene.render, resolution_percentage=50)

edit(box, delta_location=(0, 0, 0.01))
edit(box.data.vertices[0], co=(-1, -1, -1))
edit(box.data.polygons[0], use_smooth=True)
edit(box.data.uv_layers[0].data[0], uv=(0.1, 0.1))
edit(box, visible_glossy=False)
edit(smooth, render_levels=3)
edit(nodes["Shader"].inputs[0], default_value=(1, 0, 0, 1))
edit(ramp.color_ramp.elements[0], position=0.3)
edit(bpy.data.images[texture.name], alpha_mode="NONE")
edit(lamp.data, energy=3)
edit(sign.data, body="Keep out")
edit(part, rotation_euler=(0, 0, 1))
edit(scene.world, color=(1, 0, 0))
edit(scene.view_settings, exposure=1)
edit(scene.cycles, samples=99)
edit(eye.data, shift_y=0.1)
edit(eye.data.dof, use_dof=True)
edit(box, hide_render=True)
