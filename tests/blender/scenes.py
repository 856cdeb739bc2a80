"""Makes the .blend files that the tests export, and writes down Blender's own answers.

    blender -b --factory-startup -P scenes.py -- SCENE FOLDER [NAME]
"""

import json
import random
import sys
from pathlib import Path
from typing import Any, Sequence

import bmesh
import bpy
from bpy_extras.object_utils import world_to_camera_view
from mathutils import Matrix, Vector

AHEAD = (1.5707963, 0, 0)  # along +Y
MAGENTA, GREEN, BLACK, WHITE = (1, 0, 1), (0, 1, 0), (0, 0, 0), (1, 1, 1)
Numbers = Sequence[float]


def begin(width: int = 1920, height: int = 1080, samples: int = 4) -> Any:
    for collection in (bpy.data.objects, bpy.data.worlds, bpy.data.materials):
        for block in list(collection):
            collection.remove(block)
    bpy.context.preferences.filepaths.save_version = 0
    scene = bpy.context.scene
    scene.render.resolution_x, scene.render.resolution_y = width, height
    scene.view_settings.view_transform = "Standard"
    scene.cycles.samples = samples
    return scene


def save(path: Path, **options: Any) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    bpy.ops.wm.save_as_mainfile(filepath=str(path), **options)


def add(name: str, data: Any = None, at: Numbers = (0, 0, 0), **markup: Any) -> Any:
    obj = bpy.data.objects.new(name, data)
    obj.location = at
    for key, value in markup.items():
        obj[key] = value
    bpy.context.scene.collection.objects.link(obj)
    return obj


def material(shader: str, colour: Numbers, strength: float = 1, output: str = "Surface") -> Any:
    made = bpy.data.materials.new(shader)
    made.use_nodes = True
    nodes = made.node_tree.nodes
    nodes.remove(nodes["Principled BSDF"])
    node = nodes.new(f"ShaderNode{shader}")
    node.name = "Shader"
    node.inputs[0].default_value = (*colour, 1)
    if shader in ("Emission", "VolumeScatter"):
        node.inputs[1].default_value = strength
    made.node_tree.links.new(node.outputs[0], nodes["Material Output"].inputs[output])
    # Leaves every sample to the lamps, so that few are needed.
    for setting, off in (("sample_as_light", False), ("emission_sampling", "NONE")):
        if hasattr(made.cycles, setting):
            setattr(made.cycles, setting, off)
    return made


def solid(size: Numbers, paint: Any = None, round_: bool = False) -> Any:
    mesh, shape = bpy.data.meshes.new("Solid"), bmesh.new()
    shape.loops.layers.uv.new()
    scale = Matrix.Diagonal((*size, 1))
    if round_:
        bmesh.ops.create_icosphere(shape, subdivisions=3, radius=0.5, matrix=scale)
    else:
        bmesh.ops.create_cube(shape, size=1, matrix=scale, calc_uvs=True)
    shape.to_mesh(mesh)
    if paint:
        mesh.materials.append(paint)
    return mesh


def camera(name: str, at: Numbers = (0, 0, 0), turn: Numbers = AHEAD, **settings: Any) -> Any:
    obj = add(name, bpy.data.cameras.new(name), at)
    obj.rotation_euler = turn
    for key, value in settings.items():
        setattr(obj.data, key, value)
    return obj


def ground(at: Numbers = (0, -30, -2)) -> None:
    add("Floor", solid((4, 4, 0.2)), at)
    add("start", None, (at[0], at[1], at[2] + 0.1), entity="spawn")


def sighting(obj: Any, point: Vector) -> dict[str, Any]:
    """Where Blender puts a point, in a 320x240 picture with the width of the scene's own."""
    render = bpy.context.scene.render
    shape = render.resolution_y * render.pixel_aspect_y / render.resolution_x
    x, y, _ = world_to_camera_view(bpy.context.scene, obj, point)
    pixel = [x * 320, 120 - (y - 0.5) * 320 * shape / render.pixel_aspect_x]
    return {"point": [point.x, point.z, -point.y], "pixel": pixel}


def random_camera(name: str, dice: random.Random) -> None:
    def three(low: float, high: float) -> list[float]:
        return [dice.uniform(low, high) for _ in range(3)]

    obj = camera(name, three(-9, 9), three(-3, 3), lens=dice.uniform(15, 90))
    data = obj.data
    data.type = dice.choice(["PERSP"] * 4 + ["ORTHO"])
    data.sensor_fit = dice.choice(["AUTO", "HORIZONTAL", "VERTICAL"])
    data.sensor_width, data.sensor_height, _ = three(16, 50)
    data.shift_x, data.shift_y, _ = three(-0.3, 0.3)
    if dice.random() < 0.5:
        obj.parent = add(f"{name} parent", None, three(-5, 5))
        obj.parent.rotation_euler, obj.parent.scale = three(-3, 3), three(0.5, 2)
    if dice.random() < 0.3:
        obj.constraints.new("TRACK_TO").target = add(f"{name} target", None, three(-5, 5))
    obj.hide_viewport = dice.random() < 0.2


def named_cameras() -> None:
    camera("auto")
    camera("vertical", sensor_fit="VERTICAL")
    camera("shift x", shift_x=0.1)
    camera("shift y", shift_y=0.1)
    camera("scaled parent", (1, 0, 0.5)).parent = add("Parent", None, (0, 1, 0))
    bpy.data.objects["Parent"].scale = (3, 3, 3)
    camera("track to", (4, -3, 2)).constraints.new("TRACK_TO").target = add("Aim", None, (0, 5, 0))
    add("same lens", bpy.data.cameras["shift x"], (2, 2, 2))


def sightings(obj: Any) -> list[dict[str, Any]]:
    hidden, obj.hide_viewport = obj.hide_viewport, False
    bpy.context.view_layer.update()
    local = ((1, 0, -5), (-1, 0.7, -4), (0.5, -2, -12))
    seen = [sighting(obj, obj.matrix_world.normalized() @ Vector(point)) for point in local]
    obj.hide_viewport = hidden
    return seen


def cameras(folder: Path) -> None:
    dice, answers = random.Random(7), {}
    shapes = {"4x3": (640, 480, 1, 6), "16x9": (1920, 1080, 1, 7), "tall": (500, 900, 1.3, 7)}
    for name, (width, height, pixel_aspect, count) in shapes.items():
        scene = begin(width, height)
        scene.render.pixel_aspect_x = pixel_aspect
        ground()
        named_cameras()
        for number in range(count):
            random_camera(f"random {number}", dice)
        answers[name] = {obj.name: sightings(obj) for obj in scene.objects if obj.type == "CAMERA"}
        save(folder / f"{name}.blend")
    (folder / "answers.json").write_text(json.dumps(answers))


def add_intruders() -> None:
    """Things that must stay out of plates, all magenta and in plain view."""
    shape = solid((0.3, 0.3, 0.3), material("Emission", MAGENTA))
    rails = bpy.data.meshes.new("Rails")
    rails.from_pydata([(1, 6, -1.5), (1, 8, -1.5)], [(0, 1)], [])
    add("Rails", rails)
    kinds: list[dict[str, Any]] = [
        {"entity": "Door"},
        {"entity": "lift", "rise": 0.1},
        {"entity": "trigger"},
        {"Visible": "no"},
        {"zone": "auto"},
    ]
    placed = [add(f"Intruder {i}", shape, (i / 2 - 1.5, 7, 1.3), **k) for i, k in enumerate(kinds)]
    add("Cart", shape, (1, 6, -1.5), entity="cart", track="Rails")
    add("Handle", shape, (0, 0, 0.4)).parent = placed[0]
    add("Unseen too", shape, (0, 0, 0.4)).parent = placed[3]
    add("Switched off", shape, (1.5, 7, 1.3)).hide_render = True


def plates(folder: Path) -> None:
    """Green spheres before the black wall y = 10 + x / 2 + z / 4, which ends at x = -2."""
    begin(samples=8)
    ground()
    wall = bpy.data.meshes.new("Wall")
    corners = [(-2, -9), (30, -30), (30, 30), (-2, 9)]
    wall.from_pydata([(x, 10 + x / 2 + z / 4, z) for x, z in corners], [], [(0, 1, 2, 3)])
    wall.materials.append(material("BsdfDiffuse", BLACK))
    add("Wall", wall)
    add("Fog", solid((4, 1, 4), material("VolumeScatter", WHITE, 0.01, "Volume")), (0, 8, 0))
    bpy.data.objects["Fog"].visible_shadow = False
    veil = material("BsdfPrincipled", BLACK)
    veil.node_tree.nodes["Shader"].inputs["Alpha"].default_value = 0.3
    add("Cobweb", solid((1, 0.01, 1), veil), (1.5, 7.5, -0.9))
    ball = solid((0.1, 0.1, 0.1), material("Emission", GREEN, 5), round_=True)
    spots = [(1, 5, 0), (-0.9, 6, -0.6), (0.2, 4, 0.3)]
    markers = [add(f"Marker {number}", ball, at) for number, at in enumerate(spots)]
    add_intruders()
    add("Card", solid((0.3, 0.002, 0.3), material("BsdfDiffuse", (1, 0, 0))), (0, 6, -1))
    panel = add("Panel", bpy.data.lights.new("Panel", "AREA"), (0, 4, -1))
    panel.rotation_euler, panel.data.energy, panel.data.size = AHEAD, 15, 0.1

    sheared = camera("sheared", turn=(1.6, 0.3, 0.05), lens=30, shift_x=-0.05, shift_y=0.1)
    sheared.data.sensor_fit = "VERTICAL"
    sheared.parent = add("Parent")
    sheared.parent.scale = (1.4, 1, 0.8)
    add("Second zone", solid((1, 1, 1)), (9, -30, 0), zone=sheared).hide_render = True
    plated = [camera("auto"), sheared]
    for obj in plated:
        twin = obj.copy()
        twin.name = f"{obj.name} live"
        bpy.context.scene.collection.objects.link(twin)
    bpy.context.view_layer.update()
    answers = {obj.name: [sighting(obj, each.location) for each in markers] for obj in plated}
    (folder / "answers.json").write_text(json.dumps(answers))
    save(folder / "plates.blend")


def write_texture(path: Path, colour: Numbers) -> None:
    image = bpy.data.images.new("Texture", 4, 4)
    image.pixels = [*colour, 1] * 16
    image.filepath_raw, image.file_format = str(path), "PNG"
    image.save()
    bpy.data.images.remove(image)


def textured(path: Path) -> Any:
    made = material("Background", WHITE)
    node = made.node_tree.nodes.new("ShaderNodeTexImage")
    node.image = bpy.data.images.load(str(path))
    made.node_tree.links.new(node.outputs[0], made.node_tree.nodes["Shader"].inputs[0])
    return made


def game(folder: Path, name: str) -> None:
    """A room of two cameras, with a texture and a linked library, and later versions of it."""
    begin()
    art, level = folder / "game" / "art", folder / "game" / "levels" / name
    art.mkdir(parents=True)
    write_texture(art / "paper.png", (0, 0, 1))
    write_texture(folder / "green paper.png", GREEN)
    bpy.data.libraries.write(str(art / "library.blend"), {solid((1, 1, 1))})
    with bpy.data.libraries.load(str(art / "library.blend"), link=True) as (theirs, ours):
        ours.meshes = theirs.meshes
    add("Crate", ours.meshes[0], (3, -30, 0))
    ground()
    add("Wall", solid((9, 0.1, 9), textured(art / "paper.png")), (0, 5, 0))
    shelf = add("Shelf", None, collide=0)
    add("Ornament", solid((1, 1, 1), round_=True), (9, 0, 0)).parent = shelf
    add("Bust", solid((1, 1, 1)), (9, 0, 2), collide=1).parent = shelf
    add("Cutter", solid((1, 1, 1)), (9, 0, 4)).hide_render = True
    door = add("Door", solid((1, 0.1, 2), textured(art / "paper.png")), (0, 3, 0), entity="door")
    keyhole = add("Keyhole", solid((0.1, 1, 0.1)))
    keyhole.parent, keyhole.hide_render = door, True
    zones = [add(f"In {n}", solid((2, 4, 3)), (x, -30, 0), zone=n) for n, x in zip("AB", (-1, 1))]
    views = [camera("A"), camera("B", (1, 0, 0))]
    script = bpy.data.texts.new("on_load.py")
    script.write(f"open({str(folder / 'script ran')!r}, 'w').close()")
    script.use_module = True
    save(level)
    bpy.ops.file.make_paths_relative()
    save(level)

    for moved in (zones[0], door, views[1], bpy.data.objects["start"]):
        moved.location.x += 0.25
    bpy.data.objects["Wall"].select_set(True)
    bpy.data.objects["Wall"].active_material.node_tree.nodes["Shader"].location = (50, 50)
    bpy.data.objects["Crate"]["collide"] = 0
    save(folder / "moved.blend", copy=True, relative_remap=False, compress=True)


def plain(folder: Path) -> None:
    begin()
    ground()
    save(folder / "plain.blend", compress=False)


def with_python(folder: Path) -> None:
    """A file whose script and driver each leave a mark, as a Blender that trusts it shows."""
    begin()
    ground()
    marks = [folder / "script", folder / "driver"]
    script = bpy.data.texts.new("on_load.py")
    script.write(f"open({str(marks[0])!r}, 'w').close()")
    script.use_module = True
    driver = add("Driven", solid((1, 1, 1))).driver_add("location", 0).driver
    driver.expression = f"open({str(marks[1])!r}, 'w').close() or 0"
    save(folder / "python.blend")
    bpy.ops.wm.open_mainfile(filepath=str(folder / "python.blend"), use_scripts=True)
    bpy.context.evaluated_depsgraph_get()
    for mark in marks:
        mark.rename(mark.with_suffix(".trusted"))


if __name__ == "__main__":
    chosen, place, *more = sys.argv[sys.argv.index("--") + 1 :]
    globals()[chosen](Path(place), *more)
