"""Makes games of prefabs, of an asset pack's files and of keyed scenery.

    blender -b --factory-startup -P assets.py -- FUNCTION FOLDER
"""

import sys
from pathlib import Path

import bpy

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).parent))

from scenes import GREEN, add, begin, camera, ground, material, save, solid  # noqa: E402


def collect(name, *objects):
    collection = bpy.data.collections.new(name)
    for obj in objects:
        bpy.context.scene.collection.objects.unlink(obj)
        collection.objects.link(obj)
    return collection


def instance(name, collection, at=(0, 0, 0), **markup):
    obj = add(name, None, at, **markup)
    obj.instance_type, obj.instance_collection = "COLLECTION", collection
    return obj


def prefabs(folder):
    begin()
    ground()
    door = collect("Door", add("Leaf", solid((1, 0.1, 2)), entity="door", swing=80, seconds=2))
    instance("FrontDoor", door, (2, 0, 0))
    instance("StaffDoor", door, (4, 0, 0), locked=1, swing=45)

    lift = add("Platform", solid((2, 2, 0.2)), entity="lift", to="Top")
    shaft = collect("Shaft", lift, add("Top", None, (0, 0, 3)))
    instance("Near", shaft, (0, 5, 0))
    instance("Far", shaft, (0, 9, 0))

    lever = add("Lever", None, entity="trigger", opens="Gate", say="Gate")
    posts = [add(name, None, (x, 0, 0), entity="marker") for name, x in (("A", 1), ("B", 2))]
    guard = add("Guard", None, entity="enemy", actor="guard", patrol="A, B")
    cell = collect("Cell", lever, guard, *posts, instance("Gate", door, (0, 1, 0), swing=10))
    instance("West", cell, (-9, 0, 0), **{"Gate.swing": 20, "Gaet.open": 1})
    instance("East", cell, (9, 0, 0), patrol="Well", seconds=5)
    add("Well", None, entity="marker")
    save(folder / "prefabs.blend")


def figure(prefix, size):
    """As Mixamo has them: in centimetres, and with the hips as the only root."""
    bpy.ops.object.armature_add()
    rig = bpy.context.object
    bpy.ops.object.mode_set(mode="EDIT")
    hips, arm = rig.data.edit_bones[0], rig.data.edit_bones.new(prefix + "Arm")
    hips.name, hips.head, hips.tail = prefix + "Hips", (0, 0, 100 * size), (0, 0, 150 * size)
    arm.head, arm.tail, arm.parent = (0, 0, 150 * size), (100 * size, 0, 150 * size), hips
    bpy.ops.object.mode_set(mode="OBJECT")
    rig.scale = (0.01,) * 3
    return rig


def export_fbx(path, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    one_take = {"bake_anim_use_all_actions": False, "bake_anim_use_nla_strips": False}
    bpy.ops.export_scene.fbx(filepath=str(path), **{**one_take, **options})


def pack(folder):
    """A knight with no clips, a walk with no mesh, and a crate in two formats."""
    models = folder / "models"
    scene = begin()
    scene.name, scene.frame_end = "mixamo.com", 25
    rig = figure("mixamorig:", 1)
    hips, arm = rig.pose.bones
    arm.rotation_mode = "XYZ"
    for frame, share in ((1, 0), (25, 1)):
        hips.location.z, arm.rotation_euler.x = 200 * share, 1.5707963 * share
        hips.keyframe_insert("location", frame=frame)
        arm.keyframe_insert("rotation_euler", frame=frame)
    scene.frame_set(1)
    export_fbx(models / "Walking.fbx")

    begin()
    rig = figure("mixamorig5:", 2)
    skin = bpy.data.materials.new("Skin")
    skin.use_nodes = True
    skin.node_tree.nodes["Principled BSDF"].inputs["Alpha"].default_value = 0
    hand = add("Hand", solid((20, 20, 20), skin), (200, 0, 300))
    hand.parent = hand.modifiers.new("Skin", "ARMATURE").object = rig
    hand.vertex_groups.new(name="mixamorig5:Arm").add(range(8), 1, "REPLACE")
    export_fbx(models / "Knight.fbx", bake_anim=False)

    begin()
    (models / "Textures").mkdir()
    image = bpy.data.images.new("Wood", 2, 2)
    image.pixels = (0, 1, 0, 1) * 4
    image.filepath_raw, image.file_format = str(folder / "elsewhere/wood.png"), "PNG"
    image.save()
    paint = bpy.data.materials.new("Wood")
    paint.use_nodes = True
    nodes = paint.node_tree.nodes
    texture = nodes.new("ShaderNodeTexImage")
    texture.image = bpy.data.images.load(image.filepath_raw)
    paint.node_tree.links.new(texture.outputs[0], nodes["Principled BSDF"].inputs["Base Color"])
    add("Crate", solid((1, 2, 3), paint))
    export_fbx(models / "FBX/crate.fbx", bake_anim=False)
    (models / "OBJ").mkdir()
    for name in ("crate", "box"):
        bpy.ops.wm.obj_export(filepath=str(models / f"OBJ/{name}.obj"), path_mode="ABSOLUTE")
    (folder / "elsewhere/wood.png").rename(models / "Textures/Wood.PNG")


def room_with_a_fan(folder):
    scene = begin(samples=1)
    ground()
    camera("View", (0, -5, 0))
    add("Zone", solid((9, 9, 9)), (0, -30, 0), zone="View")
    paint = material("Emission", GREEN)
    fan = add("Fan", solid((2, 0.1, 0.2), paint), collide=0, plate=0)
    for frame, fan.rotation_euler.y in ((1, 0), (13, 3.1415927)):
        fan.keyframe_insert("rotation_euler", frame=frame)
    strength = paint.node_tree.nodes["Shader"].inputs[1]
    for frame, strength.default_value in ((1, 1), (13, 2)):
        strength.keyframe_insert("default_value", frame=frame)
    scene.frame_set(1)
    save(folder / "room.blend")


if __name__ == "__main__":
    chosen, place = sys.argv[sys.argv.index("--") + 1 :]
    globals()[chosen](Path(place))
