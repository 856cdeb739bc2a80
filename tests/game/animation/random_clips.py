"""Exports random animated scenes, and records where Blender itself puts their vertices.

    blender -b --factory-startup -P random_clips.py -- OUT.json FIRST_SEED COUNT

Every third is a level, whose records have no clip's name and are of its timeline.
"""

import json
import math
import random
import sys
from pathlib import Path

import bpy
import numpy
from mathutils import Matrix, Vector

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).parents[3] / "blender"))

from murk.export import export_glb  # noqa: E402

LAST = 9  # every key is on a frame from 1 to this
D = bpy.data


class Scene:
    def __init__(self, seed):
        kinds = "objects meshes armatures actions lattices curves collections".split()
        D.batch_remove([block for kind in kinds for block in getattr(D, kind)])
        self.random, self.is_level = random.Random(seed), seed % 3 == 2
        self.scene = scene = bpy.context.scene
        self.clips = {}  # each one's data-block and action
        self.target = None
        scene.render.fps = self.random.choice((24, 30))
        scene.unit_settings.scale_length = self.random.choice((1, 1, 0.5))
        scene.frame_start, scene.frame_end = 1, LAST
        self.add_figure()
        if self.chance(0.7):
            self.add_machine()
        if self.is_level:
            self.furnish()
        scene.frame_set(self.random.randint(1, LAST))

    def chance(self, share):
        return self.random.random() < share

    def vector(self, size, about=0.0):
        return Vector([about + self.random.uniform(-size, size) for _ in range(3)])

    def add(self, name, data=None, parent=None):
        obj = D.objects.new(name, data)
        self.scene.collection.objects.link(obj)
        obj.parent = parent
        return obj

    def tube(self, name, rings=2, parent=None):
        points = [
            Vector((0.3 + 0.2 * math.cos(i % 4 * 1.6), 0.2 * math.sin(i % 4 * 1.6), i // 4 * 0.4))
            + self.vector(0.03)
            for i in range(4 * rings)
        ]
        sides = [(i, i // 4 * 4 + (i + 1) % 4) for i in range(4 * rings - 4)]
        mesh = D.meshes.new(name)
        mesh.from_pydata(points, [], [(a, b, b + 4, a + 4) for a, b in sides])
        return self.add(name, mesh, parent)

    def key(self, block, name, channels):
        """`channels` are an owner, a property and a function that gives a value for it."""
        block.animation_data_create().action = None
        for frame in sorted({1, LAST, self.random.randint(2, LAST)}):
            for owner, path, value in channels:
                setattr(owner, path, value())
                owner.keyframe_insert(path, frame=frame)
        data = block.animation_data
        data.action.name, data.action.use_fake_user = name, True
        self.clips[name] = block, data.action, getattr(data, "action_slot", None)

    def moves(self, thing):
        channels = [(thing, "location", lambda: self.vector(0.3))] * self.chance(0.5)
        if thing.rotation_mode == "QUATERNION":
            channels.append((thing, "rotation_quaternion", lambda: (1, *self.vector(0.4))))
        else:
            channels.append((thing, "rotation_euler", lambda: self.vector(0.8)))
        return channels + [(thing, "scale", lambda: self.vector(0.3, 1))] * self.chance(0.25)

    def armature(self, name, count):
        rig = bpy.context.view_layer.objects.active = self.add(name, D.armatures.new(name))
        bpy.ops.object.mode_set(mode="EDIT")
        for number in range(count):
            bone = rig.data.edit_bones.new(f"bone{number}")
            bone.head = (0.3, 0, number * 0.4)
            bone.tail = bone.head + Vector((0, 0, 0.4)) + self.vector(0.1)
            bone.roll = self.random.uniform(-3, 3)
            if number:
                bone.parent = rig.data.edit_bones[self.random.choice((0, number - 1, number - 1))]
            bone.inherit_scale = self.random.choice(("FULL", "FULL", "NONE", "ALIGNED"))
            bone.use_deform = number == 0 or self.chance(0.9)
            bone.bbone_segments = 3 if self.chance(0.05) else 1
        bpy.ops.object.mode_set(mode="OBJECT")
        return rig

    def drive(self, owner, path, index, rig, expression):
        driver = owner.driver_add(path, index).driver
        variable = driver.variables.new()
        variable.type, driver.expression = "TRANSFORMS", expression
        target = variable.targets[0]
        target.id, target.bone_target = rig, "bone0"
        target.transform_type, target.transform_space = "ROT_X", "LOCAL_SPACE"

    def constrain(self, rig):
        bones = rig.pose.bones
        kind = self.random.choice(("IK", "IK", "COPY_ROTATION", "DAMPED_TRACK", "STRETCH_TO"))
        constraint = bones[-1].constraints.new(kind)
        self.target = constraint.target = self.add("Target")
        self.target.location, self.target.hide_viewport = (1, 1, 1), self.chance(0.3)
        if kind == "IK":
            constraint.chain_count = 2
        if kind == "STRETCH_TO":
            constraint.rest_length = 1
        if self.chance(0.6):
            self.key(self.target, "reach", [(self.target, "location", lambda: self.vector(0.4, 1))])

    def add_body(self, rig):
        body = self.tube("Body", len(rig.pose.bones) + 1, rig if self.chance(0.9) else None)
        body.location, body.hide_viewport = self.vector(0.1), self.chance(0.1)
        spread = self.random.choice((0.5, 0.5, 1.2))
        for number, bone in enumerate(rig.pose.bones):
            group = body.vertex_groups.new(name=bone.name)
            for vertex in body.data.vertices:
                if (weight := spread - abs(vertex.co.z - number * 0.4 - 0.1)) > 0:
                    group.add([vertex.index], min(weight, 1), "REPLACE")
        kinds = ["ARMATURE", *self.random.sample(("MIRROR", "SUBSURF", "SOLIDIFY", "", "", ""), 2)]
        self.random.shuffle(kinds)
        for kind in filter(None, kinds):
            modifier = body.modifiers.new(kind, kind)
            if kind == "ARMATURE":
                modifier.object, modifier.use_deform_preserve_volume = rig, self.chance(0.15)
            elif kind == "SUBSURF":
                modifier.levels, modifier.render_levels = 0, 1
            elif kind == "MIRROR":
                modifier.use_mirror_merge = False
        if self.chance(0.5):
            body.shape_key_add(name="Basis")
            keys = [body.shape_key_add(name=name, from_mix=False) for name in ("Fat", "Driven")]
            for point in (each for key in keys for each in key.data):
                point.co += self.vector(0.1)
            self.key(body.data.shape_keys, "swell", [(keys[0], "value", self.random.random)])
            self.drive(keys[1], "value", -1, rig, "var + 0.5")

    def add_figure(self):
        if self.chance(0.3):
            self.armature("metarig", 4).hide_render = self.chance(0.5)
        self.rig = rig = self.armature("Rig", self.random.randint(3, 6))
        rig.location, rig.rotation_euler = self.vector(1), self.vector(1)
        rig.scale = self.random.choice(((1, 1, 1), (1, 1, 1), (0.01,) * 3, (-1, 1, 1), (1, 2, 1)))
        rig.hide_render = self.chance(0.2)
        for bone in rig.pose.bones:
            bone.rotation_mode = self.random.choice(("QUATERNION", "XYZ", "ZXY"))
        self.add_body(rig)
        if self.chance(0.5):
            hat = self.tube("Hat", parent=rig)
            hat.parent_type, hat.parent_bone = "BONE", self.random.choice(rig.pose.bones).name
        if self.chance(0.5):
            self.constrain(rig)
        if self.chance(0.3):
            self.drive(rig.pose.bones[1], "scale", 1, rig, "1 + var / 2")
        names = ["idle", "wave", "die"][: self.random.randint(1, 3)]
        for name in names:
            keyed = self.random.sample(list(rig.pose.bones), 2)
            self.key(rig, name, [channel for bone in keyed for channel in self.moves(bone)])
            if self.chance(0.3):
                track = rig.animation_data.nla_tracks.new()
                track.strips.new(name, 1, rig.animation_data.action)
                track.mute, rig.animation_data.action = self.chance(0.5), None
        if self.chance(0.25) and not self.is_level:
            rig.data.pose_position = "REST"

    def add_machine(self):
        base = self.tube("Base")
        base.location = (3, 0, 0)
        base.scale = self.random.choice(((1, 1, 1), (3, 1, 1), (-1, 1, 1)))
        wheel = self.tube("Wheel", parent=base)
        if self.chance(0.5):
            wheel.matrix_parent_inverse = Matrix.Diagonal((*base.scale, 1)).inverted()
        self.tube("Vane", parent=wheel).rotation_euler = self.vector(1)
        channels = self.moves(wheel)
        if self.chance(0.15):
            sizes = iter((0, 1, 0))
            channels.append((wheel, "scale", lambda: (next(sizes),) * 3))
        self.key(wheel, "turn", channels)
        if self.chance(0.3):
            lattice = self.add("Lattice", D.lattices.new("Lattice"), base)
            lattice.data.points[0].co_deform += self.vector(1)
            base.modifiers.new("Bend", "LATTICE").object = lattice
            self.key(lattice, "bend", [(lattice, "location", lambda: self.vector(0.3))])

    def furnish(self):
        self.add("start")["entity"] = "spawn"
        if self.chance(0.5):
            fan = self.tube("Fan")
            fan.location = (-3, 0, 0)
            fan.driver_add("rotation_euler", 2).driver.expression = "frame / 3"
        if self.chance(0.3):
            self.tube("Flag", 4).modifiers.new("Wave", "WAVE")
        if self.chance(0.5):
            kit = D.collections.new("Kit")
            kit.instance_offset = self.vector(1)
            for obj in [each for each in self.scene.objects if each.name != "start"]:
                self.scene.collection.objects.unlink(obj)
                kit.objects.link(obj)
            for name in ("One", "Two"):
                copy = self.add(name)
                copy.instance_type, copy.instance_collection = "COLLECTION", kit
                copy.location, copy.rotation_euler = self.vector(5), self.vector(1)
            if self.chance(0.5):
                self.key(copy, "drift", self.moves(copy))

    def show_as_rendered(self):
        self.rig.data.pose_position = "POSE"
        for obj in D.objects:
            obj.hide_viewport = False
            for modifier in (each for each in obj.modifiers if each.type == "SUBSURF"):
                modifier.levels = modifier.render_levels
        self.scene.frame_set(self.scene.frame_current)

    def play_only(self, name):
        block, action, slot = self.clips[name]
        is_active = block.animation_data.action == action
        for other, _, _ in self.clips.values():
            if not (is_active and block == self.rig and other == self.target):
                other.animation_data.action, other.animation_data.use_nla = None, False
        for bone in self.rig.pose.bones:
            bone.matrix_basis = Matrix()
        block.animation_data.action = action
        if slot:
            block.animation_data.action_slot = slot

    def record(self, file, name):
        """Every vertex at two frames, in the game's axes and metres."""
        for frame in self.random.sample(range(1, LAST + 1), 2):
            self.scene.frame_set(frame)
            points = [
                (instance.matrix_world @ vertex.co)[:]
                for instance in bpy.context.evaluated_depsgraph_get().object_instances
                if instance.object.type == "MESH"
                for vertex in instance.object.data.vertices
            ]
            points = numpy.array(points)[:, (0, 2, 1)] * (1, 1, -1)
            points *= self.scene.unit_settings.scale_length
            time = frame / self.scene.render.fps
            yield {"file": str(file), "clip": name, "time": time, "points": points.tolist()}


def main():
    out, first, count = sys.argv[sys.argv.index("--") + 1 :]
    records = []
    for seed in range(int(first), int(first) + int(count)):
        file, scene = Path(out).with_name(f"seed{seed}.glb"), Scene(seed)
        print("seed", seed)
        export_glb(file)
        # The export must also leave the scene as it was, so the first answers come from that.
        for number, name in enumerate([""] if scene.is_level else list(scene.clips)):
            scene = Scene(seed) if number else scene
            scene.show_as_rendered()
            if name:
                scene.play_only(name)
            records += scene.record(file, name)
    Path(out).write_text(json.dumps(records))


main()
