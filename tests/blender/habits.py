"""Builds random scenes from the ways in which makers model and paint, and renders each in Cycles.

    blender -b --factory-startup -P habits.py -- FOLDER SEED...

Each scene is six objects in two rows. An object's name says how it was made.
"""

import math
import random
import sys
from pathlib import Path

import bmesh
import bpy
import numpy as np
from mathutils import Euler, Matrix

sys.dont_write_bytecode = True
sys.path[:0] = [str(Path(__file__).parent), str(Path(__file__).parents[2] / "blender")]

from murk.compare import write_views  # noqa: E402
from scenes import add, camera  # noqa: E402

dice = random.Random()
SHAPES, PAINTS, PLACINGS = [], [], []


def listed_in(table):
    return lambda function: table.append(function) or function


def colour():
    return (*(dice.uniform(0.03, 0.9) for _ in range(3)), 1)


def three(low, high):
    return [dice.uniform(low, high) for _ in range(3)]


def node(tree, kind, inputs=None, **settings):
    """`inputs` maps the names or numbers of the enabled sockets to values or outputs."""
    made = tree.nodes.new(kind if "Node" in kind else f"ShaderNode{kind}")
    for name, value in settings.items():
        setattr(made, name, value)
    sockets = [each for each in made.inputs if each.enabled]
    for key, value in (inputs or {}).items():
        socket = sockets[key] if isinstance(key, int) else next(s for s in sockets if s.name == key)
        if isinstance(value, bpy.types.Node):
            value = next(each for each in value.outputs if each.enabled)
        if isinstance(value, bpy.types.NodeSocket):
            tree.links.new(value, socket)
        else:
            socket.default_value = value
    return made


def group(kind, takes, gives):
    tree = bpy.data.node_groups.new("Group", kind)
    for side, socket in (("INPUT", takes), ("OUTPUT", gives)):
        if hasattr(tree, "interface"):
            tree.interface.new_socket(side, in_out=side, socket_type=f"NodeSocket{socket}")
        else:
            getattr(tree, f"{side.lower()}s").new(f"NodeSocket{socket}", side)
    return tree, node(tree, "NodeGroupInput")


# Shapes. Each is about 1.4 across, and is given the material to wear.


def mesh_of(material, kind=None, size=1.0):
    mesh, shape = bpy.data.meshes.new("Mesh"), bmesh.new()
    shape.loops.layers.uv.new("UVMap")
    kind = kind or dice.choice(["cube", "cube", "ball", "cone", "grid"])
    common = {"calc_uvs": True, "matrix": Matrix.Scale(size, 4)}
    if kind == "cube":
        bmesh.ops.create_cube(shape, size=1, **common)
    elif kind == "ball":
        bmesh.ops.create_uvsphere(shape, u_segments=10, v_segments=6, radius=0.7, **common)
    elif kind == "cone":
        sizes = {"radius1": 0.7, "radius2": 0.3, "depth": 1.1}
        bmesh.ops.create_cone(shape, cap_ends=True, segments=7, **sizes, **common)
    else:
        common["matrix"] @= Matrix.Rotation(math.pi / 2, 4, "X")
        bmesh.ops.create_grid(shape, x_segments=3, y_segments=2, size=0.7, **common)
    shape.to_mesh(mesh)
    mesh.polygons.foreach_set("use_smooth", [dice.random() < 0.3] * len(mesh.polygons))
    mesh.materials.append(material)
    second = mesh.uv_layers.new(name="Second")
    for corner in second.data:
        corner.uv = corner.uv.y * 1.5 - 0.2, corner.uv.x * 0.7
    if dice.random() < 0.2:
        second.active_render = True
    reads = material and any(each.type in ("VERTEX_COLOR", "ATTRIBUTE") for each in nodes(material))
    if reads or dice.random() < 0.1:
        # Each face has one colour, since the console blends encoded colours and Blender linear.
        kind = dice.choice(["BYTE_COLOR", "FLOAT_COLOR"])
        layer = mesh.color_attributes.new("Col", kind, "CORNER")
        for face in mesh.polygons:
            painted = colour()
            for loop in face.loop_indices:
                layer.data[loop].color = painted
        mesh.color_attributes.render_color_index = 0
        if hasattr(mesh.color_attributes, "default_color_name"):
            mesh.color_attributes.default_color_name = "Col"
    return mesh


def nodes(material):
    return material.node_tree.nodes if material.node_tree else ()


@listed_in(SHAPES)
def plain(material):
    return add("", mesh_of(material))


@listed_in(SHAPES)
def subdivided_for_render(material):
    obj = add("", mesh_of(material, "cube", 1.5))
    modifier = obj.modifiers.new("", "SUBSURF")
    modifier.levels, modifier.render_levels = 0, dice.randint(1, 3)
    return obj


@listed_in(SHAPES)
def modified(material):
    obj = add("", mesh_of(material, size=0.7))
    for kind in dice.sample(["ARRAY", "MIRROR", "SIMPLE_DEFORM", "DISPLACE", "TRIANGULATE"], 2):
        modifier = obj.modifiers.new("", kind)
        modifier.show_viewport, modifier.show_render = dice.random() < 0.5, dice.random() < 0.8
        if kind == "ARRAY":
            modifier.relative_offset_displace = (0, 0, 1.1)
        elif kind == "MIRROR":
            obj.data.transform(Matrix.Translation((0.55, 0, 0)))
        elif kind == "DISPLACE":
            modifier.strength = 0.2
    return obj


@listed_in(SHAPES)
def cut_by_hidden(material):
    obj, cutter = add("", mesh_of(material, "cube", 1.3)), add("Cutter", mesh_of(None, "cube"))
    cutter.parent, cutter.location, cutter.hide_render = obj, (0.5, -0.5, 0.5), True
    cutter.data.materials[0] = material
    obj.modifiers.new("", "BOOLEAN").object = cutter
    return obj


@listed_in(SHAPES)
def shape_key(material):
    obj = add("", mesh_of(material))
    obj.shape_key_add()
    key = obj.shape_key_add()
    for point in key.data:
        point.co.x *= 0.4 + point.co.z * 0.4
    key.value = dice.uniform(0.5, 1)
    return obj


@listed_in(SHAPES)
def posed(material):
    rig = add("Rig", bpy.data.armatures.new("Rig"))
    bpy.context.view_layer.objects.active = rig
    bpy.ops.object.mode_set(mode="EDIT")
    rig.data.edit_bones.new("Bone").tail = (0, 0, 1)
    bpy.ops.object.mode_set(mode="OBJECT")
    rig.pose.bones[0].rotation_quaternion = Euler(three(-0.5, 0.5)).to_quaternion()
    rig.pose.bones[0].scale = three(0.7, 1.3)
    obj = add("", mesh_of(material))
    obj.parent = obj.modifiers.new("", "ARMATURE").object = rig
    obj.vertex_groups.new(name="Bone").add(range(len(obj.data.vertices)), 1, "REPLACE")
    return obj


@listed_in(SHAPES)
def text(material):
    data = bpy.data.curves.new("Text", "FONT")
    data.body, data.align_x, data.align_y = dice.choice("MB8"), "CENTER", "CENTER"
    data.size, data.extrude, data.offset = 2, 0.2, 0.03
    data.materials.append(material)
    obj = add("", data)
    obj.delta_rotation_euler.x = math.pi / 2
    return obj


@listed_in(SHAPES)
def pipe(material):
    data = bpy.data.curves.new("Pipe", "CURVE")
    data.dimensions, data.bevel_depth, data.bevel_resolution = "3D", 0.25, 1
    data.resolution_u, data.render_resolution_u = 1, 5
    points = data.splines.new("BEZIER").bezier_points
    points.add(2)
    for point, at in zip(points, ((-0.7, 0, -0.5), (0, 0, 0.5), (0.7, 0, -0.5))):
        point.co, point.handle_left_type, point.handle_right_type = at, "AUTO", "AUTO"
    data.materials.append(material)
    return add("", data)


@listed_in(SHAPES)
def metaball(material):
    data = bpy.data.metaballs.new("Blob")
    data.resolution, data.render_resolution = 1.0, 0.2
    for x in (-0.3, 0.4):
        element = data.elements.new()
        element.co, element.radius = (x, 0, x), 0.8
    data.materials.append(material)
    return add("", data)


def tilt(mesh):
    """A flat copy would lie in the very plane of a face or another copy, where either may show."""
    mesh.transform(Euler((0.4, 0, 0.3)).to_matrix().to_4x4())


def spare(material, size):
    """An object that is in no collection of the scene."""
    name = f"Source of {material and material.name}"
    obj = bpy.data.objects.new(name, mesh_of(material, size=size))
    obj.color = colour()
    return obj


@listed_in(SHAPES)
def geometry_nodes(material):
    tree, source = group("GeometryNodeTree", "Geometry", "Geometry")
    obj = add("", mesh_of(material, "cube", 0.9))
    rock = node(tree, "GeometryNodeObjectInfo", {0: spare(material, 0.5), 1: dice.random() < 0.5})
    turn = node(tree, "FunctionNodeRandomValue", data_type="FLOAT_VECTOR")
    in_viewport = node(tree, "GeometryNodeIsViewport")
    shown = node(tree, "Math", {0: 1, 1: in_viewport}, operation="SUBTRACT")
    inputs = {0: source, "Instance": rock.outputs["Geometry"], "Rotation": turn, "Selection": shown}
    rocks = node(tree, "GeometryNodeInstanceOnPoints", inputs)
    tint = node(tree, "FunctionNodeRandomValue", {"Seed": 3}, data_type="FLOAT_VECTOR")
    inputs = {0: rocks, "Name": "tint", "Value": tint}
    settings = {"data_type": "FLOAT_COLOR", "domain": "INSTANCE"}
    rocks = node(tree, "GeometryNodeStoreNamedAttribute", inputs, **settings)
    if dice.random() < 0.3:
        rocks = node(tree, "GeometryNodeRealizeInstances", {0: rocks})
    joined = node(tree, "GeometryNodeJoinGeometry", {0: rocks})
    if dice.random() < 0.5:
        tree.links.new(source.outputs[0], joined.inputs[0])
    node(tree, "NodeGroupOutput", {0: joined})
    obj.modifiers.new("", "NODES").node_group = tree
    return obj


@listed_in(SHAPES)
def particles(material):
    obj = add("", mesh_of(material, "cube", 0.9))
    settings = obj.modifiers.new("", "PARTICLE_SYSTEM").particle_system.settings
    settings.type, settings.count, settings.hair_length = "HAIR", 6, 1
    settings.render_type, settings.instance_object = "OBJECT", spare(material, 0.45)
    tilt(settings.instance_object.data)
    settings.particle_size, settings.display_percentage = 1, 30
    obj.show_instancer_for_render = dice.random() < 0.5
    return obj


@listed_in(SHAPES)
def on_vertices(material):
    obj = add("Carrier", mesh_of(material, "cube", 0.9))
    child = add("", mesh_of(material, size=0.5))
    child.parent, obj.instance_type = obj, dice.choice(["VERTS", "FACES"])
    obj.show_instancer_for_render = False
    tilt(child.data)
    return child


@listed_in(SHAPES)
def collection(material):
    inner, outer = bpy.data.collections.new("Inner"), bpy.data.collections.new("Outer")
    parts = [spare(material, 0.7) for _ in range(3)]
    for part, x in zip(parts, (5, 0.8, 5)):
        inner.objects.link(part)
        part.location.x = x
    parts[1].parent, parts[2].hide_render, parts[2].scale = parts[0], True, (2, 2, 2)
    inner.instance_offset = (5.4, 0, 0)
    for z in (-0.45, 0.45):
        copy = bpy.data.objects.new("Copy", None)
        copy.instance_type, copy.instance_collection, copy.location.z = "COLLECTION", inner, z
        outer.objects.link(copy)
    obj = add("")
    obj.instance_type, obj.instance_collection = "COLLECTION", outer
    return obj


@listed_in(SHAPES)
def two_slots(material):
    obj = add("", mesh_of(None))
    obj.data.materials.append(None)
    obj.material_slots[1].link = "OBJECT"
    obj.material_slots[1].material = material
    for face in obj.data.polygons:
        face.material_index = face.index % 3
    return obj


@listed_in(SHAPES)
def open_box(material):
    """Mostly seen from inside, as a room that is made of one cube is."""
    obj, shape = add("", mesh_of(material, "cube", 1.4)), bmesh.new()
    shape.from_mesh(obj.data)
    shape.faces.remove(min(shape.faces, key=lambda face: face.normal.y))
    shape.to_mesh(obj.data)
    return obj


@listed_in(SHAPES)
def outlined(material):
    obj, ink = add("", mesh_of(material, "ball")), bpy.data.materials.new("Ink")
    ink.diffuse_color, ink.use_backface_culling = colour(), True
    obj.data.materials.append(ink)
    hull = obj.modifiers.new("", "SOLIDIFY")
    hull.thickness, hull.use_flip_normals, hull.material_offset = -0.2, True, 1
    return obj


@listed_in(SHAPES)
def remade(material):
    obj = add("", mesh_of(material, dice.choice(["cube", "cone"]), 1.2))
    settings = {
        "BEVEL": {"width": 0.25},
        "WIREFRAME": {"thickness": 0.12},
        "DECIMATE": {"ratio": 0.6},
        "REMESH": {"voxel_size": 0.3},
        "CAST": {"factor": 1},
        "UV_WARP": {"rotation": 0.5},
        "UV_PROJECT": {"scale_x": 0.7},
    }
    kind = dice.choice(sorted(settings))
    modifier = obj.modifiers.new("", kind)
    for name, value in settings[kind].items():
        setattr(modifier, name, value)
    if kind == "UV_PROJECT":
        modifier.projectors[0].object = add("Projector")
        modifier.projectors[0].object.rotation_euler = three(-2, 2)
    return obj


@listed_in(SHAPES)
def filled_curve(material):
    data = bpy.data.curves.new("Plaque", "CURVE")
    data.dimensions, data.fill_mode, data.extrude = "2D", "BOTH", dice.choice([0, 0.2])
    spline = data.splines.new("NURBS")
    spline.points.add(3)
    for point, at in zip(spline.points, ((-1, -1), (1, -1), (1, 1), (-1, 1))):
        point.co = (*at, 0, 1)
    spline.use_cyclic_u, spline.order_u = True, 3
    data.materials.append(material)
    obj = add("", data)
    obj.delta_rotation_euler.x = dice.choice([-1, 1]) * math.pi / 2
    return obj


@listed_in(SHAPES)
def from_nodes_alone(material):
    tree, _ = group("GeometryNodeTree", "Geometry", "Geometry")
    made = node(tree, "GeometryNodeMeshCylinder", {"Vertices": 6, "Radius": 0.6, "Depth": 1.3})
    made = node(tree, "GeometryNodeSetMaterial", {0: made, "Material": material})
    if dice.random() < 0.5:
        made = node(tree, "GeometryNodeGeometryToInstance", {0: made})
    node(tree, "NodeGroupOutput", {0: made})
    is_curve = dice.random() < 0.5
    obj = add("", bpy.data.curves.new("None", "CURVE") if is_curve else bpy.data.meshes.new("None"))
    obj.modifiers.new("", "NODES").node_group = tree
    return obj


# Paints. Each gives an output for a shader's colour.


def image(tree, vector=None, holes=False, **settings):
    side = dice.choice([2, 4, 6])
    is_float = dice.random() < 0.15
    made = bpy.data.images.new("Image", side, side, alpha=True, float_buffer=is_float)
    if dice.random() < 0.15:
        made.colorspace_settings.name = "Non-Color"
    pixels = np.array([colour() for _ in range(side * side)], np.float32)
    if holes:
        pixels[::3] = 0
    made.pixels.foreach_set(pixels.ravel())
    if not is_float:
        made.pack()
    settings.setdefault("extension", dice.choice(["REPEAT"] * 3 + ["EXTEND", "CLIP"]))
    inputs = {"Vector": vector} if vector else {}
    return node(tree, "TexImage", inputs, image=made, interpolation="Closest", **settings)


def coordinates(tree):
    kind = dice.choice(["Generated", "Object", "UV", "Position", "Second", "Relative"])
    if kind == "Second":
        source = node(tree, "UVMap", uv_map="Second").outputs[0]
    elif kind == "Relative":
        anchor = add("Anchor", None, three(-1, 1))
        anchor.rotation_euler = three(-1, 1)
        source = node(tree, "TexCoord", object=anchor).outputs["Object"]
    else:
        source = node(tree, "NewGeometry" if kind == "Position" else "TexCoord").outputs[kind]
    # The offset keeps faces from lying exactly between two texels or squares.
    inputs = {0: source, 1: three(0.1, 0.2), 2: three(-1, 1), 3: three(0.6, 1.3)}
    return node(tree, "Mapping", inputs, vector_type=dice.choice(["POINT", "TEXTURE"]))


def mixed(tree, share, first, second, blend="MIX"):
    if dice.random() < 0.5:
        return node(tree, "MixRGB", {0: share, 1: first, 2: second}, blend_type=blend)
    return node(tree, "Mix", {0: share, 1: first, 2: second}, data_type="RGBA", blend_type=blend)


def ramp(tree, share):
    made = node(tree, "ValToRGB", {0: share})
    made.color_ramp.interpolation = dice.choice(["LINEAR", "EASE"])
    made.color_ramp.elements.new(dice.uniform(0.3, 0.7))
    for stop in made.color_ramp.elements:
        stop.color = colour()
    return made


@listed_in(PAINTS)
def flat(tree):
    return dice.choice([colour, lambda: node(tree, "Blackbody", {0: dice.uniform(3500, 8000)})])()


@listed_in(PAINTS)
def picture(tree):
    return image(tree)


@listed_in(PAINTS)
def projected(tree):
    kind = dice.choice(["FLAT", "FLAT", "BOX", "BOX"])
    return image(tree, coordinates(tree), projection=kind, projection_blend=dice.choice([0, 0.2]))


@listed_in(PAINTS)
def adjusted(tree):
    source = image(tree)
    if dice.random() < 0.5:
        return node(tree, "HueSaturation", {"Hue": dice.random(), "Color": source})
    curves = node(tree, "RGBCurve", {"Color": source})
    curves.mapping.curves[dice.randrange(4)].points.new(0.3, 0.7)
    curves.mapping.update()
    return curves


@listed_in(PAINTS)
def tinted(tree):
    blend = dice.choice(["MULTIPLY", "MIX", "OVERLAY", "SCREEN"])
    return mixed(tree, dice.choice([1, 0.6]), image(tree), colour(), blend)


@listed_in(PAINTS)
def procedural(tree):
    kind = dice.choice(["TexNoise", "TexVoronoi", "TexChecker", "TexGradient"])
    inputs = {} if kind == "TexGradient" else {"Scale": dice.uniform(1.2, 1.9)}
    if kind == "TexChecker" or dice.random() < 0.7:
        inputs["Vector"] = coordinates(tree)
    return ramp(tree, node(tree, kind, inputs))


@listed_in(PAINTS)
def layered(tree):
    share = node(tree, "TexNoise", {"Scale": 1.5})
    return mixed(tree, share, projected(tree), dice.choice([picture, flat])(tree))


@listed_in(PAINTS)
def vertex_paint(tree):
    def brightened(base):
        return node(tree, "VectorMath", {0: base, "Scale": 2}, operation="SCALE")

    source = dice.choice(
        [
            lambda: node(tree, "VertexColor", layer_name=dice.choice(["", "Col"])),
            lambda: node(tree, "Attribute", attribute_name="Col"),
        ]
    )()
    return dice.choice(
        [
            lambda: source,
            lambda: mixed(tree, 1, image(tree), source, "MULTIPLY"),
            lambda: mixed(tree, 1, brightened(image(tree)), source, "MULTIPLY"),
            lambda: ramp(tree, source),
        ]
    )()


@listed_in(PAINTS)
def per_object(tree):
    source = dice.choice(
        [
            lambda: node(tree, "ObjectInfo").outputs["Color"],
            lambda: ramp(tree, node(tree, "ObjectInfo").outputs["Random"]),
            lambda: node(tree, "Attribute", attribute_name="tint", attribute_type="INSTANCER"),
        ]
    )()
    blend = dice.choice(["MULTIPLY", "MIX", None])
    share = 1 if blend == "MULTIPLY" else 0.5
    return mixed(tree, share, image(tree), source, blend) if blend else source


@listed_in(PAINTS)
def by_slope(tree):
    up = node(tree, "SeparateXYZ", {0: node(tree, "NewGeometry").outputs["Position"]}).outputs["Z"]
    return mixed(tree, node(tree, "Math", {0: up}, operation="SINE"), colour(), colour())


@listed_in(PAINTS)
def by_facing(tree):
    sources = [(kind, "Normal") for kind in ("NewGeometry", "TexCoord", "Bump")]
    kind, output = dice.choice([*sources, ("NewGeometry", "True Normal")])
    normal = node(tree, kind).outputs[output]
    up = node(tree, "SeparateXYZ", {0: normal}).outputs[dice.choice("YZ")]
    return mixed(tree, node(tree, "MapRange", {0: up, 1: -1}), colour(), colour())


@listed_in(PAINTS)
def two_sided(tree):
    is_behind = node(tree, "NewGeometry").outputs["Backfacing"]
    return mixed(tree, is_behind, dice.choice([picture, flat])(tree), colour())


@listed_in(PAINTS)
def by_island(tree):
    return ramp(tree, node(tree, "NewGeometry").outputs["Random Per Island"])


@listed_in(PAINTS)
def wrapped(tree):
    # The offset keeps a flat shape off the equator, which lies between two texels.
    inputs = {0: node(tree, "TexCoord").outputs["Generated"], 1: (0, 0, 0.07)}
    vector = node(tree, "Mapping", inputs)
    return image(tree, vector, projection=dice.choice(["SPHERE", "TUBE"]))


@listed_in(PAINTS)
def grouped(tree):
    inner, source = group("ShaderNodeTree", dice.choice(["Color", "Float"]), "Color")
    inverted = node(inner, "Invert", {"Color": node(inner, "NodeReroute", {0: source})})
    inverted.mute = dice.random() < 0.5
    node(inner, "NodeGroupOutput", {0: inverted})
    return node(tree, "Group", {0: dice.choice([picture, procedural])(tree)}, node_tree=inner)


def shader_for(tree, paint):
    """Its name, and its node."""
    others = "diffuse emission mix glow added holes stencil veil culled".split()
    name = dice.choice(["principled"] * 3 + others)
    if name in ("diffuse", "emission"):
        return name, node(tree, "BsdfDiffuse" if name == "diffuse" else "Emission", {0: paint})
    shader = node(tree, "BsdfPrincipled", {"Base Color": paint, "Metallic": dice.choice([0, 1])})
    if name == "mix":
        other = node(tree, dice.choice(["BsdfDiffuse", "BsdfGlossy"]), {0: colour()})
        share = dice.choice([lambda: 0.4, lambda: image(tree)])()
        return name, node(tree, "MixShader", {0: share, 1: shader, 2: other})
    if name == "added":
        glow = node(tree, "Emission", {0: colour(), 1: dice.choice([0.2, 3])})
        return name, node(tree, "AddShader", {0: shader, 1: glow})
    if name == "stencil":
        share, clear = image(tree, holes=True).outputs["Alpha"], node(tree, "BsdfTransparent")
        return name, node(tree, "MixShader", {0: share, 1: clear, 2: shader})
    if name == "culled":
        is_behind = node(tree, "NewGeometry").outputs["Backfacing"]
        sides = {0: is_behind, 1: shader, 2: node(tree, "BsdfTransparent")}
        return name, node(tree, "MixShader", sides)
    if name == "glow":
        glow = shader.inputs.get("Emission Color") or shader.inputs["Emission"]
        own = next((each for each in tree.nodes if each.type == "TEX_IMAGE"), None)
        source = own if own and dice.random() < 0.4 else image(tree, holes=True)
        tree.links.new(source.outputs[0], glow)
        shader.inputs["Emission Strength"].default_value = dice.choice([0.3, 1, 2])
    elif name == "holes":
        is_image = getattr(paint, "type", "") == "TEX_IMAGE"
        source = paint if is_image else image(tree, holes=True)
        tree.links.new(source.outputs["Alpha"], shader.inputs["Alpha"])
    elif name == "veil":
        shader.inputs["Alpha"].default_value = 0.5
    return name, shader


def random_material():
    if dice.random() < 0.04:
        return None
    material = bpy.data.materials.new("viewport colour")
    material.diffuse_color, material.use_backface_culling = colour(), dice.random() < 0.2
    if dice.random() < 0.04:
        return material
    material.use_nodes = True
    tree, paint = material.node_tree, dice.choice(PAINTS)
    tree.nodes.clear()
    name, shader = shader_for(tree, paint(tree))
    node(tree, "OutputMaterial", {0: shader})
    material.name = f"{paint.__name__} {name}"
    material.blend_method = "HASHED" if name == "veil" else dice.choice(["HASHED", "CLIP", "BLEND"])
    material.use_backface_culling |= name == "veil"
    return material


# Placings. Each is given the topmost object, and where it should be.


@listed_in(PLACINGS)
def turned(obj, at):
    obj.location, obj.rotation_euler = at, three(-0.6, 0.6)


@listed_in(PLACINGS)
def mirrored(obj, at):
    turned(obj, at)
    obj.scale = [each * dice.choice([-1, 1]) for each in three(0.7, 1.2)]


@listed_in(PLACINGS)
def sheared(obj, at):
    obj.parent = add("Parent", None, at)
    obj.parent.scale, obj.rotation_euler = (1.4, dice.choice([-1, 1]), 0.7), three(-0.8, 0.8)
    obj.parent.hide_render = dice.random() < 0.5


@listed_in(PLACINGS)
def constrained(obj, at):
    obj.constraints.new("COPY_LOCATION").target = add("Place", None, at)
    obj.constraints.new("COPY_ROTATION").target = add("Turn")
    obj.constraints[1].target.rotation_euler = three(-0.6, 0.6)
    obj.hide_viewport = dice.random() < 0.5


@listed_in(PLACINGS)
def in_background_scene(obj, at):
    turned(obj, at)
    scene = bpy.context.scene
    scene.background_set = scene.background_set or bpy.data.scenes.new("Background")
    for each in (obj, *obj.children):
        scene.background_set.collection.objects.link(each)
        scene.collection.objects.unlink(each)


def build(seed):
    dice.seed(seed)
    bpy.ops.wm.read_homefile(use_empty=True, use_factory_startup=True)
    scene = bpy.context.scene
    scene.render.resolution_x, scene.render.resolution_y = 640, 480
    scene.render.engine = dice.choice(["CYCLES", scene.render.engine])
    scene.unit_settings.scale_length = dice.choice([1, 1, 1, 0.3, 2])
    for cell in range(6):
        # Over five seeds running, the first four cells take every shape in turn.
        shape = SHAPES[(seed * 4 + cell) % len(SHAPES)] if cell < 4 else dice.choice(SHAPES)
        material, place = random_material(), dice.choice(PLACINGS)
        obj = shape(material)
        obj.name = f"{cell} {shape.__name__} {place.__name__} {material and material.name}"
        obj.color, obj["tint"] = colour(), colour()[:3]
        place(obj.parent or obj, (cell % 3 * 2.4 - 2.4, 0, 1.3 - cell // 3 * 2.6))
    eye = camera("Eye", (0, -9, 0), lens=42)
    bpy.context.view_layer.update()
    return eye


if __name__ == "__main__":
    root, *seeds = sys.argv[sys.argv.index("--") + 1 :]
    for number in map(int, seeds):
        folder = Path(root, str(number))
        folder.mkdir(parents=True, exist_ok=True)
        write_views(folder, folder / "none", (160, 120), build(number))
