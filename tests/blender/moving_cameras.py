"""Makes a room whose cameras move, and writes down what Blender shows on some frames.

    blender -b --factory-startup -P moving_cameras.py -- FOLDER
"""

import json
import sys
from pathlib import Path

import bpy
from mathutils import Vector

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).parent))

from scenes import GREEN, add, begin, camera, material, save, sighting, solid  # noqa: E402


def key(block, path, values):
    for frame, value in values.items():
        setattr(block, path, value)
        block.keyframe_insert(path, frame=frame)


def line(name, *points):
    curve = bpy.data.curves.new(name, "CURVE")
    curve.dimensions = "3D"
    spline = curve.splines.new("POLY")
    spline.points.add(len(points) - 1)
    for point, place in zip(spline.points, points):
        point.co = (*place, 1)
    return add(name, curve)


def keyed_cameras():
    dolly = camera("Dolly", shift_x=0.1)
    key(dolly, "location", {1: (0, -6, 2), 20: (2, -4, 1), 21: (-5, -3, 3), 41: (-4, -1, 2)})
    key(dolly, "rotation_euler", {1: (1.4, 0, 0), 41: (1.2, 0.3, -0.9)})
    key(dolly.data, "lens", {11: 20, 31: 70})

    crane = camera("Crane", (0, -4, 3))
    crane.parent = add("Arm")
    key(crane.parent, "rotation_euler", {1: (0, 0, 0), 41: (0, 0, 2)})
    crane.constraints.new("TRACK_TO").target = aim = add("Aim")
    key(aim, "location", {1: (0, 0, 0), 41: (1, 0, 1)})
    crane.hide_viewport = True

    zoom = camera("Zoom", (0, -8, 1))
    key(zoom.data, "lens", {1: 18, 41: 90})
    return dolly, crane, zoom


def seen_through(obj):
    hidden, obj.hide_viewport = obj.hide_viewport, False
    evaluated = obj.evaluated_get(bpy.context.evaluated_depsgraph_get())
    points = ((1, 0, -5), (-1, 0.7, -4), (0.5, -2, -12))
    seen = [sighting(evaluated, evaluated.matrix_world @ Vector(each)) for each in points]
    obj.hide_viewport = hidden
    return seen


def main(folder):
    scene = begin(640, 480)
    scene.render.fps, scene.frame_end = 20, 41
    add("Floor", solid((20, 20, 0.2), material("BsdfDiffuse", GREEN)), (0, 0, -0.1))
    add("Vase", solid((0.2, 0.2, 0.2)), (1, 1, 1), collide=False)
    add("start", entity="spawn")
    add("Zone", solid((20, 20, 3)), (0, 0, 1.5), zone="Rider")
    line("Rail", (3, -5, 2), (3, 5, 2))
    camera("Rider")["track"] = "Rail"
    cameras = keyed_cameras()
    for frame, obj in zip((1, 15, 30), reversed(cameras)):
        scene.timeline_markers.new(obj.name, frame=frame).camera = obj

    answers = {name: {} for name in ("timeline", *(obj.name for obj in cameras))}
    for frame in (1, 7, 14, 15, 20, 21, 29, 30, 36, 41):
        scene.frame_set(frame)
        for obj in cameras:
            answers[obj.name][frame] = seen_through(obj)
        answers["timeline"][frame] = seen_through(scene.camera)
    scene.frame_set(9)
    save(folder / "set.blend")
    (folder / "answers.json").write_text(json.dumps(answers))


if __name__ == "__main__":
    main(Path(sys.argv[-1]))
