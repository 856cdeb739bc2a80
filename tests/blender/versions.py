"""Makes files with what Blender's versions export differently.

    blender -b --factory-startup -P versions.py -- FUNCTION FOLDER
"""

import json
import math
import sys
from pathlib import Path
from typing import Any, Callable

import bpy

sys.dont_write_bytecode = True
sys.path[:0] = [str(Path(__file__).parent), str(Path(__file__).parents[2] / "blender")]

from murk.export import export_glb, export_level  # noqa: E402
from scenes import WHITE, add, begin, camera, ground, material, save, solid  # noqa: E402

LAMP_HEIGHT = 10


def lamp(name: str, kind: str, energy: float, **settings: Any) -> Any:
    """Nothing if this Blender lacks one of the settings."""
    light = bpy.data.lights.new(name, kind)
    if not all(hasattr(light, setting) for setting in settings):
        return None
    light = bpy.data.lights[name]  # as its own type
    light.energy, light.color = energy, (1, 0.8, 0.6)
    for setting, value in settings.items():
        setattr(light, setting, value)
    return add(name, light, (0, 0, LAMP_HEIGHT))


def add_lamps() -> None:
    for kind, energy in (("SUN", 3), ("POINT", 900), ("SPOT", 700), ("AREA", 200)):
        lamp(kind, kind, energy)
        lamp(f"{kind} exposed", kind, energy, exposure=1.5)
        lamp(f"{kind} warm", kind, energy, use_temperature=True, temperature=3000)
        if unnormalized := lamp(f"{kind} unnormalized", kind, energy, normalize=False):
            unnormalized.scale = (2, 1.5, 1)
            unnormalized.data.shadow_soft_size = 0.2
        for name in ("nodes", "falloff"):
            light = lamp(f"{kind} {name}", kind, energy).data
            light.use_nodes = True
            emission = light.node_tree.nodes["Emission"].inputs
            emission[0].default_value, emission[1].default_value = (0.5, 1, 0.25, 1), 2
        falloff = light.node_tree.nodes.new("ShaderNodeLightFalloff")
        falloff.inputs["Strength"].default_value = 5
        light.node_tree.links.new(falloff.outputs["Quadratic"], emission[1])
    bpy.data.objects.remove(bpy.data.objects["SUN falloff"])  # a sun has no distance to fall off in


def see_through(name: str, path: Path, mode: str, alpha: Callable[[float], float]) -> Any:
    """A box with a red texture, whose `alpha` depends on the texels from its middle."""
    image = bpy.data.images.new(name, 32, 32, alpha=True)
    far = (math.hypot(x - 15.5, y - 15.5) for y in range(32) for x in range(32))
    image.pixels = [part for each in far for part in (0.8, 0.2, 0, min(max(alpha(each), 0), 1))]
    image.filepath_raw, image.file_format = str(path), path.suffix[1:].upper()
    image.save()
    bpy.data.images.remove(image)
    made = material("BsdfPrincipled", WHITE)
    made.name, made.blend_method, tree = name, mode, made.node_tree
    texture = tree.nodes.new("ShaderNodeTexImage")
    texture.image = bpy.data.images.load(str(path))
    tree.links.new(texture.outputs["Color"], tree.nodes["Shader"].inputs["Base Color"])
    tree.links.new(texture.outputs["Alpha"], tree.nodes["Shader"].inputs["Alpha"])
    add(name, solid((1, 1, 1), made), (50, 0, 0))
    return made


def add_see_through(folder: Path) -> None:
    def leaf(far: float) -> float:
        return (12 - far) / 3

    see_through("Clipped", folder / "clipped.png", "CLIP", leaf).alpha_threshold = 0.25
    see_through("Dithered", folder / "dithered.png", "HASHED", leaf)
    see_through("Blended", folder / "blended.png", "BLEND", leaf)
    see_through("Smoke", folder / "smoke.png", "HASHED", lambda far: 1 - far / 16)
    see_through("Window", folder / "window.png", "HASHED", lambda far: 1 if far > 4 else 0.4)
    see_through("WebP", folder / "leaf.webp", "CLIP", leaf)
    packed = see_through("Packed WebP", folder / "packed.webp", "CLIP", leaf)
    packed.node_tree.nodes["Image Texture"].image.pack()
    (folder / "packed.webp").unlink()


def painted(name: str, domain: str, *materials: Any) -> None:
    """A box that is red above and blue below, with another layer that is not for renders."""
    mesh = solid((1, 1, 1))
    for each in materials:
        mesh.materials.append(each)
    for face in mesh.polygons:
        face.material_index = face.index % max(len(materials), 1)
    mesh.color_attributes.new("Mask", "FLOAT_COLOR", domain)
    layer = mesh.color_attributes.new("Paint", "BYTE_COLOR", domain)
    corners = [loop.vertex_index for loop in mesh.loops] if domain == "CORNER" else range(8)
    for item, vertex in zip(layer.data, corners):
        item.color = (1, 0, 0, 1) if mesh.vertices[vertex].co.z > 0 else (0, 0, 1, 1)
    mesh.color_attributes.render_color_index = mesh.color_attributes.find("Paint")
    add(f"Painted {name}", mesh, (60, 0, 0)).modifiers.new("Twice", "MIRROR")


def add_painted() -> None:
    plain, other, using = (material("BsdfPrincipled", WHITE) for _ in range(3))
    tree = using.node_tree
    attribute = tree.nodes.new("ShaderNodeVertexColor")
    attribute.layer_name = "Paint"
    tree.links.new(attribute.outputs["Color"], tree.nodes["Shader"].inputs["Base Color"])
    painted("bare", "CORNER")
    painted("points", "POINT", plain)
    painted("unused", "CORNER", plain, other)
    painted("used", "CORNER", using)
    painted("mixed", "CORNER", plain, using, other)


def add_animated() -> None:
    """Two objects with tracks of one name, which end after the scene does."""
    bpy.context.scene.frame_end = 10
    for name in ("Lid", "Latch"):
        obj = add(name, solid((1, 1, 1)), (70, 0, 0))
        for frame in (1, 49):
            obj.location.z = frame / 10
            obj.keyframe_insert("location", frame=frame)
        data = obj.animation_data
        track = data.nla_tracks.new()
        track.name = "open"
        track.strips.new("open", 1, data.action)
        data.action = None


def everything(folder: Path) -> None:
    begin().render.engine = "CYCLES"
    ground()
    add_lamps()
    add_see_through(folder)
    add_painted()
    add_animated()
    save(folder / "everything.blend")


def measure(folder: Path) -> None:
    """Writes down how bright Cycles shows white under each lamp of everything.blend."""
    bpy.ops.wm.open_mainfile(filepath=str(folder / "everything.blend"))
    scene = bpy.context.scene
    scene.render.resolution_x = scene.render.resolution_y = 4
    scene.render.image_settings.file_format = "OPEN_EXR"
    scene.cycles.samples, scene.cycles.use_denoising = 16, False
    lamps = [obj for obj in scene.objects if obj.type == "LIGHT"]
    add("Card", solid((1, 1, 0.001), material("BsdfDiffuse", WHITE)))
    scene.camera = camera("Meter", (0, 0, 1), (0, 0, 0), type="ORTHO", ortho_scale=0.01)
    answers = {}
    for lit in lamps:
        for obj in lamps:
            obj.hide_render = obj != lit
        bpy.ops.render.render()
        bpy.data.images["Render Result"].save_render(str(folder / "meter.exr"))
        pixels = bpy.data.images.load(str(folder / "meter.exr")).pixels[:]
        answers[lit.name] = [sum(pixels[channel::4]) / 16 for channel in range(3)]
    (folder / "answers.json").write_text(json.dumps(answers))


def exported_from_a_script(folder: Path) -> None:
    def state() -> Any:
        blocks = [(each.name, each.users) for each in bpy.data.user_map()]
        hidden = [obj.hide_render for obj in bpy.data.objects]
        return sorted(b for b in blocks if b[0] != "Render Result"), hidden, scene.render.engine

    scene = begin()
    add_painted()
    add("Trigger", solid((1, 1, 1)), entity="trigger").hide_render = True
    before = state()
    export_glb(folder / "painted.glb")
    assert state() == before, (before, state())


def posed_in_a_room(folder: Path) -> None:
    """A box whose one bone has lifted it by 3 m."""
    begin()
    bpy.ops.object.armature_add()
    rig, box = bpy.context.object, add("Box", solid((1, 1, 1)))
    box.parent = box.modifiers.new("Rig", "ARMATURE").object = rig
    box.vertex_groups.new(name="Bone").add(range(8), 1, "REPLACE")
    rig.pose.bones["Bone"].location.y = 3
    camera("Eye")
    add("Zone", zone="Eye")
    export_level(folder / "posed.glb", folder)


def with_blenders_assets(folder: Path) -> None:
    """A smooth ball that has been painted on, saved by a Blender that was installed elsewhere."""
    begin()
    ground()
    ball = add("Ball", solid((1, 1, 1), round_=True))
    bpy.context.view_layer.objects.active = ball
    ball.select_set(True)
    if bpy.app.version >= (5, 0):
        bpy.ops.object.shade_auto_smooth()
    else:
        bpy.ops.object.shade_smooth()
    for mode in ("VERTEX_PAINT", "SCULPT", "OBJECT"):
        bpy.ops.object.mode_set(mode=mode)
    save(folder / "here.blend")
    for library in bpy.data.libraries:
        library.filepath = f"/opt/gone/datafiles/assets/{Path(library.filepath).name}"
    save(folder / "elsewhere.blend")


def with_loose_files(folder: Path) -> None:
    """A library and files that no data-block stands for."""
    begin()
    ground()
    library = folder / "kit.blend"
    bpy.data.libraries.write(str(library), {solid((1, 1, 1), material("BsdfPrincipled", WHITE))})
    with bpy.data.libraries.load(str(library), link=True) as (theirs, ours):
        ours.meshes = theirs.meshes
    add("Crate", ours.meshes[0])
    add("Flag", solid((1, 1, 1))).modifiers.new("Wave", "MESH_CACHE").filepath = "//flag.mdd"
    light = lamp("Lamp", "POINT", 100).data
    light.use_nodes = True
    profile = light.node_tree.nodes.new("ShaderNodeTexIES")
    profile.mode, profile.filepath = "EXTERNAL", "//lamp.ies"
    save(folder / "loose.blend", relative_remap=False)


def in_wide_colours(folder: Path) -> None:
    begin()
    ground()
    add("Box", solid((1, 1, 1), material("BsdfPrincipled", (0.8, 0.1, 0.05))))
    if bpy.app.version >= (5, 0):
        bpy.ops.wm.set_working_color_space(working_space="ACEScg", convert_colors=True)
    save(folder / "wide.blend")


if __name__ == "__main__":
    globals()[sys.argv[-2]](Path(sys.argv[-1]))
