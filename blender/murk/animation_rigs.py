"""Gives armatures a node for each bone, and finds the bones that move each vertex."""

from typing import Any, NamedTuple, Optional

import numpy as np
from mathutils import Matrix

from .markup import lineage
from .meshes import Array
from .scene import Node, parents_first
from .space import TO_Y_UP

MACHINERY = ("MCH-", "ORG-", "VIS_")  # how Rigify names the bones that only drive others
INFLUENCES = 4


class Skin(NamedTuple):
    joints: list[Node]
    numbers: Array  # for each vertex, four of the joints
    weights: Array


def rig_of(obj: Any) -> Any:
    """The armature that deforms an object, if any."""
    modifiers = (each for each in obj.modifiers if each.type == "ARMATURE" and each.show_render)
    rig = next((each.object for each in modifiers if each.object), None)
    return rig or (obj.parent if obj.parent_type == "ARMATURE" else None)


def rigs_among(objects: set[Any]) -> list[Any]:
    """One that moves nothing, such as Rigify's metarig, counts only if none moves anything."""
    meshes = [obj for obj in objects if obj.type not in ("ARMATURE", "EMPTY")]
    used = {each for obj in meshes for each in (rig_of(obj), *lineage(obj)) if each and each.pose}
    return sorted(used or (obj for obj in objects if obj.pose), key=lambda obj: obj.name_full)


def bone_matrices(rig: Any) -> Array:
    """Each pose bone within its armature, turned so that in the game Y runs along it."""
    values = np.zeros(len(rig.pose.bones) * 16, np.float32)
    rig.pose.bones.foreach_get("matrix", values)
    return values.reshape(-1, 4, 4).transpose(0, 2, 1) @ np.array(TO_Y_UP)


def collection_space(instancer: Optional[Node]) -> Optional[Matrix]:
    """From a collection's own place to that of its instance's node. None for other copies."""
    obj = instancer.source if instancer else None
    if obj is None or obj.instance_type != "COLLECTION" or not obj.instance_collection:
        return None
    return Matrix.Translation(-obj.instance_collection.instance_offset)


class Rigs:
    def __init__(self, nodes: list[Node], rigs: list[Any], depsgraph: Any) -> None:
        """`depsgraph` shows the pose in which the meshes of `nodes` were taken."""
        self.bones: dict[Node, tuple[Node, int]] = {}  # each one's armature, and its number there
        self.skins: dict[Node, Skin] = {}
        self._nodes, self._depsgraph = list(nodes), depsgraph
        self._placed = {(node.instancer, node.source): node for node in nodes}
        self._by_name: dict[Node, dict[str, Node]] = {}
        self._groups: dict[Any, tuple[Array, Array]] = {}
        self._carriers = {(o.parent, o.parent_bone) for n in nodes if (o := n.source) and o.parent}
        for node in nodes:
            obj = node.source
            if obj is None or (node.instancer and collection_space(node.instancer) is None):
                continue
            if obj in rigs:
                self._bones_of(node)
            if obj.parent_type == "BONE" and node.parent and node.parent.source in rigs:
                node.parent = self._bones_of(node.parent).get(obj.parent_bone, node.parent)
            if node.mesh and obj.type == "MESH" and rig_of(obj) in rigs:
                self._bind(node, self._armature(rig_of(obj), node.instancer))

    @property
    def nodes(self) -> list[Node]:
        return parents_first(self._nodes)

    def _armature(self, rig: Any, instancer: Optional[Node]) -> Node:
        """An armature that is disabled in renders has no node yet, but still deforms."""
        if (instancer, rig) not in self._placed:
            world = rig.evaluated_get(self._depsgraph).matrix_world.copy()
            if instancer:
                world = instancer.world @ collection_space(instancer) @ world
            self._placed[instancer, rig] = Node(rig.name, instancer, world, rig, instancer)
            self._nodes.append(self._placed[instancer, rig])
        return self._placed[instancer, rig]

    def _bones_of(self, armature: Node) -> dict[str, Node]:
        if armature in self._by_name:
            return self._by_name[armature]
        rig, nodes = armature.source.evaluated_get(self._depsgraph), {}
        for number, (bone, matrix) in enumerate(zip(rig.pose.bones, bone_matrices(rig))):
            carries = (armature.source, bone.name) in self._carriers
            if bone.bone.use_deform or carries or not bone.name.startswith(MACHINERY):
                nodes[bone.name] = Node(bone.name, armature, armature.world @ Matrix(matrix))
                self.bones[nodes[bone.name]] = armature, number
        for name, node in nodes.items():
            above = (nodes.get(each.name) for each in rig.pose.bones[name].parent_recursive)
            node.parent = next(filter(None, above), armature)
        self._nodes += nodes.values()
        self._by_name[armature] = nodes
        return nodes

    def _strongest_groups(self, obj: Any, rig: Any) -> tuple[Array, Array]:
        """For each vertex, as the modifiers leave it, four vertex groups and their weights."""
        if obj not in self._groups:
            bones = rig.data.bones
            deforms = {
                g.index for g in obj.vertex_groups if g.name in bones and bones[g.name].use_deform
            }
            rows = []
            for vertex in obj.evaluated_get(self._depsgraph).data.vertices:
                found = [(g.weight, g.group) for g in vertex.groups if g.group in deforms]
                rows.append((sorted(found, reverse=True) + [(0, 0)] * INFLUENCES)[:INFLUENCES])
            table = np.array(rows, np.float32).reshape(-1, INFLUENCES, 2)
            self._groups[obj] = table[..., 1].astype(int), table[..., 0]
        return self._groups[obj]

    def _bind(self, node: Node, armature: Node) -> None:
        bones, obj = self._bones_of(armature), node.source
        groups, weights = self._strongest_groups(obj, armature.source)
        totals = weights.sum(axis=1, keepdims=True)
        is_weighed = totals > 1e-4  # Blender's own threshold
        if not node.mesh or len(groups) != len(node.mesh.points) or not is_weighed.any():
            return
        # A vertex in no group stays with its object, which is listed as the group -1.
        groups = np.where(is_weighed, np.where(weights > 0, groups, groups[:, :1]), -1)
        weights = np.where(is_weighed, weights / np.maximum(totals, 1e-4), (1, 0, 0, 0))
        used, numbers = np.unique(groups, return_inverse=True)
        joints = [
            bones[obj.vertex_groups[each].name] if each >= 0 else node for each in used.tolist()
        ]
        self.skins[node] = Skin(joints, numbers.reshape(groups.shape), weights)
