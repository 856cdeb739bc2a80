"""Makes files for the tests of what is baked, cached and named.

    blender -b --factory-startup -P shown.py -- FUNCTION FOLDER
"""

import sys
from pathlib import Path

import bpy

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).parent))

from habits import group, node  # noqa: E402
from scenes import GREEN, WHITE, add, begin, camera, ground, material, save, solid  # noqa: E402


def wired(name, source):
    """A material whose colour is the node that `source` adds to its tree."""
    made = material("BsdfDiffuse", WHITE)
    made.name, tree = name, made.node_tree
    tree.links.new(source(tree).outputs[0], tree.nodes["Shader"].inputs[0])
    return made


def chequer(tree):
    """Red and blue squares of 25 cm. The one at the origin is blue."""
    position = node(tree, "NewGeometry").outputs["Position"]
    return node(tree, "TexChecker", {0: position, 1: (1, 0, 0, 1), 2: (0, 0, 1, 1), 3: 4})


def bricks(tree):
    image = bpy.data.images.new("Bricks", 16, 8)
    image.pixels = [part for n in range(128) for part in (n / 255, 1 - n / 255, 0, 1)]
    image.pack()
    position = node(tree, "NewGeometry").outputs["Position"]
    return node(tree, "TexImage", {0: position}, image=image, projection="BOX")


def walls(folder):
    """Cubes stretched to 40 m by 3 m, whose fronts are at y = 0.1; then two later versions."""
    begin()
    paints = {
        "Chequer": chequer,
        "Boxed": bricks,
        "Inverted": lambda tree: node(tree, "Invert", {"Color": bricks(tree)}),
    }
    for level, (name, source) in enumerate(paints.items()):
        wall = add(name, solid((1, 1, 1), wired(name, source)), (20, 0.2, 1.5 + 4 * level))
        wall.scale = (40, 0.2, 3)
    start = add("start", None, (1, -2, 0), entity="spawn")
    save(folder / "walls.blend")
    start.location.x = bpy.data.objects["Inverted"].location.x = 3
    save(folder / "moved.blend")
    bpy.data.materials["Chequer"].node_tree.nodes["Checker Texture"].inputs[3].default_value = 2
    save(folder / "repainted.blend")


def window(folder):
    """A red sheet, lit from both sides, whose upper half glows green."""
    begin()
    made = material("BsdfPrincipled", (1, 0, 0))
    tree, image = made.node_tree, bpy.data.images.new("Glow", 1, 2)
    image.pixels = [0, 0, 0, 1, *GREEN, 1]
    inputs = tree.nodes["Shader"].inputs
    inputs["Emission Strength"].default_value = 1
    glow = node(tree, "TexImage", image=image).outputs[0]
    tree.links.new(glow, inputs.get("Emission Color") or inputs["Emission"])
    image.pack()
    bpy.ops.mesh.primitive_plane_add(size=12, rotation=(1.5, 0, 0))
    bpy.context.object.data.materials.append(made)
    for side in (-1, 1):
        add("Lamp", bpy.data.lights.new("Lamp", "POINT"), (1, 3 * side, 0)).data.energy = 300
    save(folder / "window.blend")


def boxed_sheets(folder):
    """Sheets of 1 m at y = 0, whose image is red on the left and blue on the right."""
    begin()

    def halves(tree):
        image = bpy.data.images.new("Halves", 2, 1)
        image.pixels = [1, 0, 0, 1, 0, 0, 1, 1]
        image.pack()
        position = node(tree, "NewGeometry").outputs["Position"]
        return node(tree, "TexImage", {0: position}, image=image, projection="BOX")

    paint = wired("Halves", halves)
    for height, markup in enumerate(({}, {"unlit": True}, {"entity": "door"})):
        sheet = bpy.data.meshes.new("Sheet")
        sheet.from_pydata([(0, 0, 0), (1, 0, 0), (1, 0, 1), (0, 0, 1)], [], [(0, 1, 2, 3)])
        sheet.materials.append(paint)
        add("Sheet", sheet, (0, 0, height), **markup)
    for side in (-1, 1):
        add("Lamp", bpy.data.lights.new("Lamp", "POINT"), (0.5, 3 * side, 1.5)).data.energy = 300
    save(folder / "sheets.blend")


def shadowless(folder):
    begin()
    shade = add("Shade", solid((1, 1, 1)))
    shade.visible_shadow = False
    add("Bulb", bpy.data.lights.new("Bulb", "POINT")).parent = shade
    add("Fill", bpy.data.lights.new("Fill", "POINT")).data.use_shadow = False
    add("Marked", solid((1, 1, 1)), (2, 0, 0), shadow=True).visible_shadow = False
    glass = material("BsdfDiffuse", WHITE)
    tree = glass.node_tree
    is_shadow = node(tree, "LightPath").outputs["Is Shadow Ray"]
    sides = {0: is_shadow, 1: tree.nodes["Shader"], 2: node(tree, "BsdfTransparent")}
    output = tree.nodes["Material Output"]
    tree.links.new(node(tree, "MixShader", sides).outputs[0], output.inputs[0])
    add("Pane", solid((1, 1, 1), glass), (4, 0, 0))
    masks = bpy.data.collections.new("Masks")
    bpy.context.scene.collection.children.link(masks)
    masks.objects.link(bpy.data.objects.new("Mask", solid((1, 1, 1))))
    bpy.context.view_layer.layer_collection.children["Masks"].holdout = True
    save(folder / "shadowless.blend")


def key(holder, name, first, last):
    for frame, value in ((1, first), (9, last)):
        if name.startswith("["):
            holder[name[2:-2]] = value
        else:
            setattr(holder, name, value)
        holder.keyframe_insert(name, frame=frame)


def unplayed(folder):
    """A level with one object for each kind of change that the game does not play."""
    scene = begin()
    ground()
    add("start", None, (0, -30, 0), entity="spawn")
    lamps = {n: add(n, bpy.data.lights.new(n, "POINT")) for n in "Orb Neon Torch Void Bulb".split()}
    key(lamps["Neon"].data, "energy", 1, 50)
    lamps["Torch"].data.driver_add("energy").driver.expression = "10 + sin(frame)"
    lamps["Void"].data.energy = -10
    lamps["Bulb"].parent = lantern = add("Lantern", solid((1, 1, 1)), collide=False)
    dolly, zoom = camera("Dolly"), camera("Zoom")
    key(zoom.data, "lens", 20, 80)
    key(camera("Still").data, "lens", 20, 20)
    gate = add("Gate", solid((1, 1, 1)), entity="door")
    for obj in (lamps["Orb"], lantern, dolly, gate):
        key(obj, "location", (0, 0, 0), (0, 0, 1))
    key(add("Alarm", None, entity="trigger"), '["volume"]', 0.0, 1.0)
    inner, _ = group("ShaderNodeTree", "Color", "Color")
    colour = node(inner, "RGB")
    node(inner, "NodeGroupOutput", {0: colour})
    key(colour.outputs[0], "default_value", (1, 0, 0, 1), (0, 1, 0, 1))
    add("Sign", solid((1, 1, 1), wired("Pulse", lambda t: node(t, "Group", node_tree=inner))))
    key(add("Ghost", solid((1, 1, 1))), "hide_render", False, True)
    key(add("Blush", solid((1, 1, 1))), "color", (1, 1, 1, 1), (1, 0, 0, 1))
    add("Vine", solid((1, 1, 1))).modifiers.new("", "BUILD")
    scene.frame_end = 40
    add("Flag", solid((1, 1, 1))).modifiers.new("", "CLOTH")
    add("Fountain", solid((1, 1, 1))).modifiers.new("", "PARTICLE_SYSTEM")
    bpy.context.view_layer.objects.active = add("Boulder", solid((1, 1, 1)))
    bpy.ops.rigidbody.object_add()
    add("Radio", bpy.data.speakers.new("Radio")).data.sound = bpy.data.sounds.load("//hum.wav")
    scene.frame_set(1)
    save(folder / "unplayed.blend")


def uncarried(folder):
    begin()
    ground()
    add("Mist", solid((1, 1, 1), material("VolumeScatter", WHITE, 1, "Volume")), (0, 0, 9))
    ghost = wired("Ghost", lambda tree: node(tree, "Invert", {1: node(tree, "CameraData")}))
    add("Spirit", solid((1, 1, 1), ghost))
    rust = wired("Rust", lambda tree: node(tree, "VertexColor", layer_name="Wear"))
    add("Barrel", solid((1, 1, 1), rust), (2, 0, 0))
    add("Rug", solid((1, 1, 1))).modifiers.new("", "PARTICLE_SYSTEM")
    bpy.data.particles[0].type, bpy.data.particles[0].count = "HAIR", 5
    bpy.data.particles[0].render_type = "PATH"
    tree, source = group("GeometryNodeTree", "Geometry", "Geometry")
    node(tree, "NodeGroupOutput", {0: node(tree, "GeometryNodeMeshToPoints", {0: source})})
    add("Dust", solid((1, 1, 1))).modifiers.new("", "NODES").node_group = tree
    save(folder / "uncarried.blend")


def halos(folder):
    """A soft ball of light and a bright rim, made in the two usual ways, and Cycles' picture."""
    scene = begin(320, 240, 16)
    for x, blend, is_added in ((-1.2, 0.5, True), (1.2, 0.3, False)):
        made = material("Emission", (1, 0.5, 0.2), 0.6)
        tree = made.node_tree
        facing = node(tree, "LayerWeight", {"Blend": blend}).outputs["Facing"]
        glow, clear = tree.nodes["Shader"], node(tree, "BsdfTransparent")
        if is_added:
            square = node(tree, "Math", {0: 1, 1: facing}, operation="SUBTRACT")
            soft = node(tree, "Math", {0: square, 1: 4}, operation="POWER")
            tree.links.new(soft.outputs[0], glow.inputs["Strength"])
            both = node(tree, "AddShader", {0: glow, 1: clear})
        else:
            both = node(tree, "MixShader", {0: facing, 1: clear, 2: glow})
        # Cycles has no Backface Culling, and the game adds two layers more brightly than it does.
        is_behind = node(tree, "NewGeometry").outputs["Backfacing"]
        front = node(tree, "MixShader", {0: is_behind, 1: both, 2: clear})
        tree.links.new(front.outputs[0], tree.nodes["Material Output"].inputs[0])
        bpy.ops.mesh.primitive_uv_sphere_add(segments=48, ring_count=24, location=(x, 5, 0))
        bpy.ops.object.shade_smooth()
        bpy.context.object.data.materials.append(made)
    ground()
    scene.camera = camera("Eye", lens=32)
    save(folder / "halos.blend")
    scene.render.engine, scene.cycles.use_denoising = "CYCLES", False
    scene.render.filepath = str(folder / "cycles.png")
    bpy.ops.render.render(write_still=True)


def empty_scene_open(folder):
    begin()
    bpy.context.scene.name = "Sketch"
    bpy.data.scenes.new("Castle").collection.objects.link(bpy.data.objects.new("Keep", None))
    save(folder / "empty.blend")


def room_in_centimetres(folder):
    """Four green posts from geometry nodes, 4 m before a camera. They are 1 m wide in renders."""
    begin(640, 480).unit_settings.scale_length = 0.01
    tree, source = group("GeometryNodeTree", "Geometry", "Geometry")
    inputs = {0: node(tree, "GeometryNodeIsViewport"), 1: -70, 2: 100}
    size = node(tree, "Math", inputs, operation="MULTIPLY_ADD")
    cube = node(tree, "GeometryNodeMeshCube", {0: size})
    cube = node(tree, "GeometryNodeSetMaterial", {0: cube, "Material": material("Emission", GREEN)})
    posts = node(tree, "GeometryNodeInstanceOnPoints", {0: source, "Instance": cube})
    node(tree, "NodeGroupOutput", {0: posts})
    places = bpy.data.meshes.new("Places")
    places.from_pydata([(x, 450, 0) for x in (-600, -300, 0, 300)], [], [])
    add("Posts", places).modifiers.new("", "NODES").node_group = tree
    add("Floor", solid((400, 400, 20)), (0, -3000, -200))
    add("start", None, (0, -3000, -190), entity="spawn")
    add("Zone", None, (0, -3000, 0), zone="Eye").scale = (300, 300, 300)
    add("Lamp", bpy.data.lights.new("Lamp", "POINT"), (0, -3000, 100)).data.energy = 1e6
    camera("Eye", clip_start=10, clip_end=1e4)
    save(folder / "room.blend")


def with_a_rim(folder):
    """The ball's colour turns with the view, so Murk cannot match it. The crate is plain."""
    begin()
    rim = wired("Rim", lambda tree: node(tree, "Invert", {1: node(tree, "LayerWeight").outputs[1]}))
    add("Ball", solid((2, 2, 2), rim, round_=True), (-1.5, 0, 0))
    add("Crate", solid((2, 2, 2), wired("Chequer", chequer)), (1.6, 0.1, 0.1))
    add("Trigger", solid((9, 9, 9)), entity="trigger")
    save(folder / "rim.blend")


if __name__ == "__main__":
    globals()[sys.argv[-2]](Path(sys.argv[-1]))
