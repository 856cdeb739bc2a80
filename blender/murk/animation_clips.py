"""Makes glTF skins, morph targets and clips that put every vertex where Blender had it."""

from typing import Any, Iterable, Optional

import bpy
import numpy as np

from .animation_poses import decompose, shear_of, within
from .animation_rigs import Rigs, collection_space
from .animation_samples import Samples
from .animation_shapes import Morphs, fit_morphs, normal_changes, offsets_needed
from .glb import Glb, Json
from .meshes import Array, Mesh, placed
from .report import ExportError, warn
from .scene import Node, parents_first
from .space import TO_Y_UP, Space, y_up

STILL = 1e-5  # how much a matrix may change and still count as standing still
PLAIN_TO_SEE = 0.02  # an error, as a fraction of the mesh's size


def _rest(node: Optional[Node]) -> Array:
    return np.array([node.world if node else np.eye(4)], np.float64)


def _differs(matrices: Array, rest: Array, reach: float) -> bool:
    """Floats are coarser far from the origin, so `reach` widens what counts as the same place."""
    change = abs(matrices - rest).max(axis=0)
    size = max(abs(rest[:, :3, :3]).max(), 1e-6)
    return bool(change[:3, :3].max() > STILL * size or change[:3, 3].max() > STILL * reach)


class _Clip:
    """Each matrix array has one for every frame."""

    def __init__(self, name: str, samples: Samples) -> None:
        self.name, self.samples = name, samples  # the timeline's have no name
        self.wanted: dict[Node, Array] = {}  # where Blender has each node that may move
        self.locals: dict[Node, Array] = {}  # of those that need keys
        self.reached: dict[Node, Array] = {}  # where those put each, having no shear
        self.weights: dict[Node, Array] = {}

    def wanted_of(self, node: Optional[Node]) -> Array:
        return self.wanted[node] if node in self.wanted else _rest(node)

    def reached_of(self, node: Optional[Node]) -> Array:
        return self.reached[node] if node in self.reached else _rest(node)

    def leaves_rest(self, node: Node) -> bool:
        parent = _rest(node.parent)
        scale = max(abs(parent[0, :3, :3]).max(), 1e-6)
        reach = (1 + abs(self.wanted[node][:, :3, 3]).max() / 10) / scale
        now = within(self.wanted_of(node.parent), self.wanted[node])
        return _differs(now, within(parent, _rest(node)), reach)


class Clips:
    def __init__(
        self,
        nodes: list[Node],
        rigs: Optional[Rigs] = None,
        clips: Iterable[tuple[str, Samples]] = (),
    ) -> None:
        self.nodes = nodes
        self._bones, self._skins = (rigs.bones, rigs.skins) if rigs else ({}, {})
        self._clips = [_Clip(name, samples) for name, samples in clips]
        self._rests: dict[Node, Array] = {}  # the local matrix of each node that has keys
        self._targets: dict[Node, Array] = {}
        self._space = Space()
        self._follow_all()
        # With no clip playing, a keyed node has lost its shear too, and needs the same help.
        self._unplayed = _Clip("", Samples(set(), set(), (0, 0)))
        self._unplayed.wanted = {node: _rest(node) for each in self._clips for node in each.wanted}
        self._free_sheared_bones()
        moving = [node for node in self.nodes if node in self._unplayed.wanted]
        for node in moving:
            self._key(node)
        for node in moving:
            if node.mesh:
                self._morph(node, node.mesh)
            elif node.is_rendered and any(each.samples.grows(node.source) for each in self._clips):
                fix = "save the file on a frame that shows it, and key its scale instead"
                warn(f"it grows from nothing, and so is never drawn; {fix}", node.name)
        for node in {*self._skins, *self._targets}:
            node.deforms = True

    def _follow_all(self) -> None:
        """A level may have hundreds of clips, so each is shown only the nodes of its objects."""
        by_object: dict[Any, list[_Clip]] = {}
        for clip in self._clips:
            for obj in clip.samples.objects:
                by_object.setdefault(obj, []).append(clip)
        moved_in: dict[Optional[Node], set[_Clip]] = {None: set()}
        for node in self.nodes if by_object else ():
            carrier = self._bones[node][0] if node in self._bones else node.instancer
            moved_in[node] = moved_in[carrier].union(by_object.get(node.source, ()))
            for clip in moved_in[node]:
                self._follow(clip, node)

    def _follow(self, clip: _Clip, node: Node) -> None:
        """The objects of a collection's copy are placed by its instance, whatever their parents."""
        samples = clip.samples
        armature, number = self._bones.get(node, (None, 0))
        offset = collection_space(node.instancer)
        if armature and armature.source in samples.bones:
            poses = np.array([each[number] for each in samples.bones[armature.source]])
            clip.wanted[node] = clip.wanted_of(armature) @ poses
        elif node.source in samples.worlds and (offset is not None or not node.instancer):
            worlds = np.array(samples.worlds[node.source], np.float64)
            if offset is not None:
                worlds = clip.wanted_of(node.instancer) @ np.array(offset) @ worlds
            clip.wanted[node] = worlds
        elif (carrier := armature or node.instancer) in clip.wanted:
            clip.wanted[node] = clip.wanted[carrier] @ within(_rest(carrier), _rest(node))
        if node in clip.wanted and not np.isfinite(clip.wanted[node]).all():
            raise ExportError("in a clip its transform is not a number; mend its keys", node.name)

    def _free_sheared_bones(self) -> None:
        """A bone that does not stretch with its parent is exact only as a child of the armature."""
        for bone, (armature, _) in self._bones.items():
            clips = [clip for clip in self._clips if bone in clip.wanted]
            shears = [
                max(
                    (shear_of(within(c.wanted_of(parent), c.wanted[bone])) for c in clips),
                    default=0,
                )
                for parent in (bone.parent, armature)
            ]
            if shears[0] > 1e-3 and shears[1] < shears[0] / 2:
                bone.parent = armature
        self.nodes = parents_first(self.nodes) if self._bones else self.nodes

    def _key(self, node: Node) -> None:
        clips = [clip for clip in (*self._clips, self._unplayed) if node in clip.wanted]
        rest = within(_rest(node.parent), _rest(node))
        # Children make up for what a sheared parent loses, so that they are in the right place.
        is_keyed = any(
            clip.leaves_rest(node) or (node in self._bones and self._is_inexact(clip, node.parent))
            for clip in clips
        )
        if is_keyed:
            rest = self._rests[node] = decompose(rest).matrices
        for clip in clips:
            parent, local = clip.reached_of(node.parent), rest
            if is_keyed:
                local = clip.locals[node] = decompose(within(parent, clip.wanted[node])).matrices
            clip.reached[node] = np.broadcast_to(parent @ local, clip.wanted[node].shape)

    @staticmethod
    def _is_inexact(clip: _Clip, node: Optional[Node]) -> bool:
        wanted = clip.wanted_of(node)[:, :3, :3]
        return bool(abs(clip.reached_of(node)[:, :3, :3] - wanted).max() > 1e-4 * abs(wanted).max())

    def _morph(self, node: Node, mesh: Mesh) -> None:
        skin, is_copy = self._skins.get(node), collection_space(node.instancer) is not None
        source = node.source if is_copy or not node.instancer else None
        joints = skin.joints if skin else [node]
        binds = np.concatenate(self._inverse_binds(node))
        clips, offsets = [], []
        for clip in (each for each in (*self._clips, self._unplayed) if node in each.wanted):
            points = self._points(node, mesh, clip.samples) if source else None
            is_unknown = points is None and skin and clip is not self._unplayed
            if is_unknown or not (points or any(self._is_inexact(clip, j) for j in joints)):
                continue
            count = len(clip.samples.frames)
            reached = [np.broadcast_to(clip.reached_of(joint), (count, 4, 4)) for joint in joints]
            for frame, matrices in enumerate(np.stack(reached, axis=1) @ binds):
                wanted = placed(clip.wanted[node][frame], points[frame] if points else mesh.points)
                offsets.append(offsets_needed(mesh, skin, matrices, wanted).astype(np.float32))
            clips.append(clip)
        if not clips:
            return
        keys = getattr(source and source.data, "shape_keys", None)
        stacked = np.nan_to_num(np.array(offsets), copy=False)
        self._keep(node, clips, fit_morphs(mesh, stacked, len(keys.key_blocks) if keys else 0))

    @staticmethod
    def _points(node: Node, mesh: Mesh, samples: Samples) -> Optional[list[Array]]:
        points = samples.points.get(node.source)
        if node.source in samples.too_large:
            cause = "it has too many vertices for so long a clip; decimate it, or shorten the clip"
        elif points and any(len(each) != len(mesh.points) for each in points):
            cause = "a modifier changes how many vertices it has; apply or remove that modifier"
        else:
            return points
        warn(f"only its bones and its own keys move it, since {cause}", node.name)
        return None

    def _keep(self, node: Node, clips: list[_Clip], morphs: Morphs) -> None:
        if morphs.error > PLAIN_TO_SEE:
            warn(
                f"it deforms in too many ways to follow, and is up to {morphs.error:.0%} of its "
                "size out; move it with weighted bones or shape keys, or shorten its clips",
                node.name,
            )
        if not len(morphs.targets):
            return
        self._targets[node] = morphs.targets
        ends = np.cumsum([len(clip.samples.frames) for clip in clips])
        for clip, weights in zip(clips, np.split(morphs.weights, ends[:-1])):
            clip.weights[node] = weights

    def _inverse_binds(self, node: Node) -> list[Array]:
        joints = self._skins[node].joints if node in self._skins else [node]
        return [np.eye(4)[None] if j is node else within(_rest(j), _rest(node)) for j in joints]

    def mark_keyed_scenery(self) -> set[Any]:
        """What the timeline moves is drawn live. Gives the objects that plates must leave out."""
        carried = set()
        for clip in (each for each in self._clips if not each.name):
            for node, path, _ in self._channels(clip):
                node.keyed = True
                if path != "weights":
                    carried.add(node)
        for node in self.nodes:
            if node.parent in carried:
                carried.add(node)
        for node in self.nodes:
            joints = self._skins[node].joints if node in self._skins else [node]
            node.keyed |= not carried.isdisjoint(joints)
            for joint in joints if node in self._skins else ():
                joint.kept = True
        own = (node for node in self.nodes if node.keyed and node.instancer not in carried)
        return {node.source for node in own} - {None}

    def _in_game(self, matrices: Array, parent: Optional[Node], node: Node) -> Array:
        """From a node's space to its parent's. Lamps and cameras keep Blender's own axes."""
        turn = np.array(TO_Y_UP)
        outer, inner = (np.eye(4) if n and (n.light or n.camera) else turn for n in (parent, node))
        result = outer @ matrices @ inner.T
        result[:, :3, 3] *= self._space.metres
        return result

    def _split(self, node: Node, matrices: Array) -> dict[str, Array]:
        return decompose(self._in_game(matrices, node.parent, node)).channels

    def place_nodes(self) -> None:
        """Call before the nodes are written. One with keys cannot be split in two for its shear."""
        for node, rest in self._rests.items():
            node.transform = {
                path: row.tolist() for path, (row,) in self._split(node, rest).items()
            }

    def write(self, glb: Glb) -> None:
        """Call once the nodes are written. A room may have left some out."""
        for node in (each for each in self.nodes if each.mesh and each.number >= 0):
            if node in self._skins:
                self._write_skin(glb, node)
            if node in self._targets:
                self._write_targets(glb, node)
        # No mesh uses this skin, which only says what is a bone.
        if bones := [bone.number for bone in self._bones if bone.number >= 0]:
            glb.add("skins", {"name": "Bones", "joints": bones})
        for clip in self._clips:
            self._write_clip(glb, clip)
        if glb["animations"]:
            glb.json.setdefault("extras", {})["has_timeline"] = True

    def _write_skin(self, glb: Glb, node: Node) -> None:
        skin = self._skins[node]
        binds = [
            self._in_game(m, j, node)[0].T for m, j in zip(self._inverse_binds(node), skin.joints)
        ]
        entry = {"joints": [joint.number for joint in skin.joints]}
        glb["nodes"][node.number]["skin"] = glb.share(
            "skins", {**entry, "inverseBindMatrices": glb.add_accessor(np.array(binds))}
        )
        for primitive, vertices, _ in node.parts:
            primitive["attributes"].update(
                JOINTS_0=glb.add_accessor(skin.numbers[vertices].astype(np.uint16)),
                WEIGHTS_0=glb.add_accessor(skin.weights[vertices]),
            )

    def _write_targets(self, glb: Glb, node: Node) -> None:
        assert node.mesh
        targets = self._targets[node]
        turns = normal_changes(node.mesh, targets) if len(node.mesh.triangles) else []
        if node in self._unplayed.weights:
            glb["nodes"][node.number]["weights"] = self._unplayed.weights[node][0].tolist()
        for primitive, vertices, loops in node.parts:
            moves = (self._space.points(target[vertices]) for target in targets)
            primitive["targets"] = [{"POSITION": glb.add_accessor(each, True)} for each in moves]
            if "NORMAL" in primitive["attributes"]:
                for entry, turn in zip(primitive["targets"], turns):
                    entry["NORMAL"] = glb.add_accessor(y_up(turn[loops]))

    def _channels(self, clip: _Clip) -> Iterable[tuple[Node, str, Array]]:
        for node, matrices in clip.locals.items():
            rests = self._split(node, self._rests[node])
            for path, values in self._split(node, matrices).items():
                (rest,) = rests[path]
                signs = (1, -1) if path == "rotation" else (1,)
                if min(abs(values - sign * rest).max() for sign in signs) > STILL * max(
                    1, *abs(rest)
                ):
                    yield node, path, values
        for node in (each for each in self._targets if each.mesh and each in clip.wanted):
            none = np.zeros((len(clip.samples.frames), len(self._targets[node])))
            weights = clip.weights.get(node, none)
            if abs(weights - self._unplayed.weights.get(node, 0)).max() > STILL:
                yield node, "weights", weights

    def _write_clip(self, glb: Glb, clip: _Clip) -> None:
        render = bpy.context.scene.render
        times = np.array(clip.samples.frames) * render.fps_base / render.fps
        channels = [each for each in self._channels(clip) if each[0].number >= 0]
        if not channels and clip.name:
            # A pose that is the rest pose is still a clip, and has a length.
            still = next((node for node in clip.wanted if node.number >= 0), None)
            scale = glb["nodes"][still.number].get("scale", np.ones(3)) if still else ()
            channels = [(still, "scale", np.tile(scale, (len(times), 1)))] if still else []
        entry: Json = {"name": clip.name or "timeline", "channels": [], "samplers": []}
        for node, path, values in channels:
            is_needed = np.ones(len(times), bool)
            changes = abs(np.diff(values, axis=0)).max(axis=1, initial=0) > 1e-6
            is_needed[1:-1] = changes[1:] | changes[:-1]
            keys = values[is_needed].ravel() if path == "weights" else values[is_needed]
            target = {"node": node.number, "path": path}
            entry["channels"].append({"sampler": len(entry["samplers"]), "target": target})
            entry["samplers"].append(
                {
                    "input": glb.add_accessor(times[is_needed], True),
                    "output": glb.add_accessor(keys),
                }
            )
        if channels:
            glb.add("animations", entry if clip.name else {**entry, "extras": {"timeline": True}})
