"""Installs the built add-on, uses it as a maker would, and asks murk what came of it.

    blender -b --factory-startup -P add_on.py -- STORY FOLDER BUILD_FOLDER
"""

import json
import math
import os
import subprocess
import sys
import time
from importlib import import_module
from pathlib import Path
from typing import Any

import bpy
from mathutils import Euler, Vector

STORY, FOLDER, BUILD = sys.argv[sys.argv.index("--") + 1 :]
MURK = str(Path(BUILD, "murk"))
GAME = Path(FOLDER, "Château d'if; $HOME")
LEVEL = GAME / "levels" / "-entrée un.blend"
PLANNED = Path(FOLDER, "arguments")

assert "BLENDER_USER_SCRIPTS" in os.environ, "this would install into your own Blender"
ZIP = str(Path(BUILD, "share/murk/murk-blender.zip"))
if bpy.app.version >= (4, 2):
    PACKAGE = "bl_ext.user_default.murk"
    bpy.ops.extensions.package_install_files(filepath=ZIP, repo="user_default")
else:
    PACKAGE = "murk"
    bpy.ops.preferences.addon_install(filepath=ZIP)
bpy.ops.preferences.addon_enable(module=PACKAGE)
checking, jobs, picks, vocabulary = (
    import_module(f"{PACKAGE}.addon.{name}") for name in ("checking", "jobs", "picks", "vocabulary")
)
preferences = bpy.context.preferences.addons[PACKAGE].preferences
ops, scene = bpy.ops.murk, bpy.context.scene


def same(got: Any, wanted: Any) -> None:
    assert got == wanted, f"{got!r} is not {wanted!r}"


def near(got: Any, wanted: Any) -> None:
    assert math.dist(got, wanted) < 0.05, f"{tuple(got)} is not near {wanted}"


def refused(operator: Any, words: str, **options: Any) -> None:
    try:
        operator(**options)
    except RuntimeError as failure:
        assert words in str(failure), failure
    else:
        raise AssertionError(f"not refused with '{words}'")


def write(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def murk(*arguments: str) -> str:
    return subprocess.run([MURK, *arguments], stdout=subprocess.PIPE, text=True).stdout


def begin() -> Any:
    """A game whose level is a floor 1 m up."""
    write(GAME / "game.toml", "")
    write(GAME / "items.toml", "herb = {}\n[iron_key]\nnote = '''\n[torn]\n'''\n[iron_key.data]\n")
    write(GAME / "actors.toml", "[player]\n[wraith]\n")
    write(GAME / "scripts/game.lua", "return {}")
    write(GAME / "scripts/traps/spikes.lua", "return {}")
    LEVEL.parent.mkdir()
    bpy.data.batch_remove(bpy.data.objects)
    bpy.ops.mesh.primitive_plane_add(size=60, location=(0, 0, 1))
    return bpy.context.object


def add(kind: str, at: Any) -> Any:
    scene.cursor.location = at
    ops.add_entity(kind=kind)
    return bpy.context.object


def viewport() -> Any:
    areas = bpy.context.window_manager.windows[0].screen.areas
    return next(area.spaces.active.region_3d for area in areas if area.type == "VIEW_3D")


def own(block: Any) -> dict[str, Any]:
    return {key: block[key] for key in block.keys() if key != "cycles"}


def expect_every_key_to_be_explained() -> None:
    keys = [key for group in vocabulary.GROUPS.values() for key in group.values()]
    same([f"{key.group} {key.name}" for key in keys if not key.help], [])
    same([kind for kind in vocabulary.KINDS if not vocabulary.tip_of_kind(kind)], [])
    same({key.names for key in keys} - {""}, picks.SOURCES.keys())
    package = sys.modules[PACKAGE]
    version = murk("--version").split()[1]
    same(".".join(map(str, package.bl_info["version"])), version)
    manifest = Path(package.__file__).with_name("blender_manifest.toml").read_text()
    assert f'\nversion = "{version}"' in manifest


def push_to_the_limit(owner: Any, keys: Any, far: int) -> None:
    for key in keys.values():
        if key.type in ("number", "whole_number"):
            setattr(owner, key.field, far)
        elif key.type == "choice":
            setattr(owner, key.field, key.choices[0 if far < 0 else -1])


def mark_a_room() -> None:
    """Leaves the scene as it found it."""
    earlier = set(bpy.data.objects)
    ops.add_camera()
    camera = bpy.data.objects["View"]
    camera["plate"] = "hall.png"
    camera.murk_camera_plate = True
    same((camera.murk_painting, own(camera)), ("hall.png", {"plate": "hall.png"}))
    camera.murk_painting = ""
    same(own(camera), {})
    camera.murk_camera_plate, camera.murk_painting = False, ""
    same((camera.murk_painting, own(camera)), ("", {"plate": False}))
    camera.murk_painting = " yard.jpg "
    same(own(camera), {"plate": "yard.jpg"})

    bpy.ops.curve.primitive_bezier_curve_add()
    camera.select_set(True)
    ops.mark(role="TRACK")
    same(camera["track"], bpy.context.object.name)
    ops.mark(role="SCENERY")
    assert "track" not in camera

    bpy.ops.mesh.primitive_cube_add()
    crate = bpy.context.object
    crate.murk_object_entity = "prop"
    same((bpy.types.MURK_PT_scenery.poll(bpy.context), crate.murk_prop_solid), (False, False))
    crate.murk_prop_push = True
    same((bpy.types.MURK_PT_scenery.poll(bpy.context), crate.murk_prop_solid), (True, True))

    rubble = bpy.data.collections.new("Rubble")
    rubble.murk_collection_when = "fallen"
    same(own(rubble), {"when": "fallen"})
    rubble.murk_collection_when = ""
    same(own(rubble), {})
    bpy.data.batch_remove({rubble, *bpy.data.objects} - earlier)


def marking() -> None:
    expect_every_key_to_be_explained()
    floor = begin()
    bpy.ops.wm.save_as_mainfile(filepath=str(LEVEL))
    preferences.program = MURK
    mark_a_room()

    kinds = [*vocabulary.KINDS, "spikes"]
    made = {kind: add(kind, (n, 2, 1)) for n, kind in enumerate(kinds)}
    refused(ops.add_entity, "no kind 'game'", kind="game")
    same(own(made["enemy"]), {"entity": "enemy", "actor": "wraith"})
    made["exit"].murk_exit_spawn = "start"

    door = made["door"]
    door.murk_door_swing, door.murk_door_seconds, door.murk_door_key = -45, 0.3, " iron_key "
    same(own(door), {"entity": "door", "swing": -45, "seconds": 0.3, "key": "iron_key"})
    assert door.murk_door_locked
    keys = vocabulary.KINDS
    same(picks.offers(door, keys["door"]["key"]), ["herb", "iron_key"])
    same(picks.entries(door, keys["door"]["key"], "iron_key2"), ["iron_key2", "herb", "iron_key"])
    same(picks.offers(door, keys["npc"]["sells"], "herb, ir"), ["herb, iron_key"])
    same(picks.offers(door, keys["exit"]["level"]), [LEVEL.stem])
    same(picks.offers(door, keys["exit"]["spawn"]), ["start"])

    # Markup typed by hand is edited where and as it is.
    bpy.ops.mesh.primitive_cube_add(location=(-5, 0, 2))
    cube = bpy.context.object
    cube.data["Entity"], cube["Close After"], cube["rise"], cube["open"] = "DOOR", "2", 4, "yes"
    same((cube.murk_object_entity, cube.murk_door_close_after), ("door", 2))
    assert cube.murk_door_open
    cube.murk_object_entity = "lift"
    same((own(cube), own(cube.data)), ({"rise": 4}, {"Entity": "lift"}))
    ops.mark(role="SCATTER")
    cube.murk_object_scatter = "Track"
    same((own(cube), own(cube.data)), ({"scatter": "Track"}, {}))
    ops.mark(role="SCENERY")
    same(own(cube), {})

    bpy.ops.mesh.primitive_circle_add(radius=4, location=(-15, 0, 1))
    ops.mark(role="TRACK")
    same(own(bpy.data.objects["Cart.001"]), {"entity": "cart", "track": "Circle"})
    bpy.ops.object.light_add(type="POINT", location=(0, 0, 3))
    lamp = bpy.context.object
    refused(ops.mark, "is a mesh", role="TRACK")
    lamp.murk_light_flicker = 7
    floor.data.materials.append(bpy.data.materials.new("Water"))
    water = floor.active_material
    water.murk_material_blend, water.murk_material_scroll = "add", (0, 0.1)
    same((lamp["flicker"], water["blend"], list(water["scroll"])), (1, "add", [0, 0.1]))

    # Whatever a widget can be dragged to, the engine takes.
    for far in (-(10**9), 10**9):
        for kind in ("door", "exit", "npc", "emitter", "pickup", "enemy", "cart", "lift"):
            push_to_the_limit(add(kind, (0, -9, 1)), keys[kind], far)
    bpy.ops.wm.save_mainfile()
    report = json.loads(murk("check", str(GAME), "--json"))
    same([each for each in report["problems"] if each["severity"] == "error"], [])
    seen = {each["name"]: each for each in report["assets"][0]["entities"]}
    for n, (kind, obj) in enumerate(made.items()):
        same(seen[obj.name]["kind"], kind)
        near(seen[obj.name]["pos"][::2], (n, -2))
    same(import_module(f"{PACKAGE}.addon.game").spawns(LEVEL.stem), ["start"])

    door.murk_door_key = "iron_kye"
    door.hide_set(True)
    ops.check()
    problem = checking.findings.problems[0]
    same((problem.severity, problem.place), ("error", "Door"))
    assert "iron_key" in problem.message, problem
    same((bpy.context.selected_objects, bpy.context.object), ([door], door))
    near(viewport().view_location, door.location + Vector((0.5, 0, 1.05)))

    # A pick is a step to undo, which is also how Blender learns that the file needs saving.
    door.murk_door_key = "herb"
    bpy.ops.ed.undo()
    door = bpy.data.objects["Door"]
    same(door["key"], "iron_kye")

    bpy.ops.preferences.addon_disable(module=PACKAGE)
    same([name for name in dir(door) if name.startswith("murk")], [])


def wait_for_jobs() -> None:
    """Blender runs no timers without a window."""
    while jobs.follow():
        time.sleep(0.01)


def pretend_murk(script: str) -> None:
    program = write(Path(FOLDER, "mes outils/murk"), f"#!{sys.executable}\n{script}")
    program.chmod(0o700)
    preferences.program = str(program)


def where_play_starts(start: str) -> Any:
    """Hands the real murk what Play passed, in a replay, and returns the first tick."""
    pretend_murk(
        f"import json, os, sys, time\njson.dump(sys.argv[1:], open({str(PLANNED)!r}, 'w'))\n"
        f"os.rename({str(PLANNED)!r}, {str(PLANNED)!r} + '.json')\ntime.sleep(600)"
    )
    ops.play(start=start)
    planned, process = PLANNED.with_suffix(".json"), jobs.running["run"].process
    while not planned.exists():
        assert process.poll() is None
        time.sleep(0.01)
    ops.stop()
    assert process.wait(30) < 0
    command, path, *options = json.loads(planned.read_text())
    planned.unlink()
    same(command, "run")
    trace = Path(FOLDER, "trace")
    murk("replay", path, str(write(Path(FOLDER, "inputs"), "1")), f"--trace={trace}", *options)
    return json.loads(trace.read_text())


def buttons() -> None:
    begin()
    preferences.program = MURK
    for button in (ops.play, ops.check):
        refused(button, "never been saved")
    bpy.ops.wm.save_as_mainfile(filepath=str(LEVEL))
    preferences.program = "/nowhere/murk"
    refused(ops.check, "no program at '/nowhere/murk'")
    preferences.program, path = "", os.environ["PATH"]
    os.environ["PATH"] = FOLDER
    refused(ops.check, "not on PATH")
    os.environ["PATH"] = os.pathsep.join([path, BUILD])
    refused(ops.render_plates, "Camera with Zone")

    add("spawn", (0, 0, 1))
    ops.add_camera()
    scene.cycles.samples = 4
    ops.render_plates()
    same(checking.findings, checking.Findings("Rendered 1 plate"))
    same(len(list((GAME / "exported").rglob("*.png"))), 2)

    scene.cursor.location, scene.cursor.rotation_euler = (-3, 5, 4), (0, 0, math.radians(30))
    tick = where_play_starts("CURSOR")
    same(tick["level"], LEVEL.stem)
    near([*tick["pos"], tick["yaw"]], (-3, 1, -5, 30))
    scene.cursor.location = (100, 0, 0)
    refused(ops.play, "no floor", start="CURSOR")

    # From 10 m up, looking down at 45 degrees along -X, through the zone.
    view = viewport()
    view.view_location, view.view_distance = (1, 1, 1), 14
    view.view_rotation = Euler((math.radians(45), 0, math.radians(90))).to_quaternion()
    tick = where_play_starts("VIEW")
    near([*tick["pos"], tick["yaw"]], (1.35, 1, -1, 90))

    preferences.program = ""
    ops.play(start="SPAWN")
    wait_for_jobs()
    assert "murk shot" in checking.findings.problems[0].message, checking.findings

    pretend_murk(
        "import sys, time\nprint(\"a.blend: rendering camera 'B' (2 of 4)\", file=sys.stderr)\n"
        "print('Fra:1 | Sample 3/4', file=sys.stderr, flush=True)\n"
        f"import os\nwhile not os.path.exists({str(PLANNED)!r}): time.sleep(0.01)\n"
        "sys.exit('out of memory')"
    )
    ops.play(start="SPAWN")
    deadline = time.monotonic() + 60
    while bpy.context.window_manager.murk_progress != 43.75:
        assert time.monotonic() < deadline
        time.sleep(0.01)
        jobs.follow()
    same(jobs.current().step, "Rendering B (2 of 4)")
    PLANNED.touch()
    wait_for_jobs()
    ops.check()
    same(checking.findings.problems[0].message, "murk ended with status 1: out of memory")


globals()[STORY]()
print("@ reached the end")
