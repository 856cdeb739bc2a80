"""Finds a file's actions, what each moves and what its timeline plays, and sets one playing."""

import json
import re
from contextlib import ExitStack, contextmanager
from typing import Any, Iterable, Iterator, NamedTuple, Optional

import bpy

from .evaluation import changed
from .markup import lineage
from .report import warn

Span = tuple[float, float]  # the first frame and the last

UNNAMED_TRACK = re.compile(r"(NlaTrack|\[Action Stash\])(\.\d+)?")
BONE_CHANNEL = re.compile(r'pose\.bones\[".*"\]\.(location|rotation_\w+|scale)')
BONE_AT_REST = {"scale": (1, 1, 1), "rotation_quaternion": (1, 0, 0, 0)}
BONE_AT_REST["rotation_axis_angle"] = (0, 0, 1, 0)
SHAPE_LISTS = "objects meshes shape_keys armatures curves lattices node_groups collections".split()
SHAPE_LISTS.append("textures")
TIMED = {"WAVE", "BUILD", "MESH_CACHE", "MESH_SEQUENCE_CACHE"}  # modifiers that need no keys


class Keys(NamedTuple):
    """An action, or since Blender 4.4 one slot of it."""

    action: Any
    slot: Any

    @property
    def curves(self) -> list[Any]:
        if not hasattr(self.action, "slots"):
            return list(self.action.fcurves)
        strips = (strip for layer in self.action.layers for strip in layer.strips)
        bags = (strip.channelbag(self.slot) for strip in strips if self.slot)
        return [curve for bag in bags if bag for curve in bag.fcurves]

    @property
    def span(self) -> Span:
        frames = [frame for curve in self.curves for frame in curve.range()]
        first, last = self.action.frame_range
        is_stated = self.action.use_frame_range or not frames
        return (first, last) if is_stated else (min(frames), max(frames))


Take = dict[Any, Keys]  # what each data-block plays in one clip


class Loop(NamedTuple):
    """Objects that the timeline moves together."""

    objects: set[Any]
    span: Optional[Span]  # of their keys, or None if only the scene's own range will do
    runs_on: bool  # past that span


def joined(spans: Iterable[Span]) -> Span:
    firsts, lasts = zip(*spans)
    return min(firsts), max(lasts)


def _distinct(loops: Iterable[Loop]) -> list[Loop]:
    return list({id(loop): loop for loop in loops}.values())


def keys_of(player: Any) -> Keys:
    """Of a strip, or of a data-block's animation data."""
    return Keys(player.action, getattr(player, "action_slot", None))


def _is_keyed(block: Any) -> bool:
    data = getattr(block, "animation_data", None)
    return bool(data and (data.action or data.nla_tracks))


def follows_the_frame(driver: Any) -> bool:
    paths = [target.data_path for each in driver.variables for target in each.targets]
    text = " ".join([driver.expression, *paths])
    return bool(re.search(r"\bframe(_current\w*|_float)?\b", text))


def _reads_the_time(block: Any) -> bool:
    if isinstance(block, bpy.types.Object) and any(m.type in TIMED for m in block.modifiers):
        return True
    if any(node.type == "INPUT_SCENE_TIME" for node in getattr(block, "nodes", ())):
        return True
    data = getattr(block, "animation_data", None)
    return any(follows_the_frame(curve.driver) for curve in (data.drivers if data else ()))


def _value_at(block: Any, path: str) -> Any:
    """None if the block has no such property."""
    try:
        value = block.path_resolve(path)
    except ValueError:
        return None
    return value if isinstance(value, (str, int, float)) else tuple(value)


def _assign(block: Any, values: dict[str, Any]) -> None:
    for path, value in values.items():
        if _value_at(block, path) == value:
            continue
        if path.endswith('"]'):
            start = path.rindex('["')
            owner = block.path_resolve(path[:start]) if start else block
            owner[json.loads(path[start + 1 : -1])] = value
        else:
            before, _, name = path.rpartition(".")
            setattr(block.path_resolve(before) if before else block, name, value)


def _play(data: Any, keys: Keys) -> None:
    if keys_of(data) != keys:
        data.action = keys.action
        if keys.slot:
            data.action_slot = keys.slot


def stop_playing(block: Any, undo: ExitStack) -> None:
    """Until `undo`, the block stays as its keys last left it."""
    data = block.animation_data
    undo.callback(_play, data, keys_of(data))
    undo.enter_context(changed(data, use_tweak_mode=False, use_nla=False))
    _play(data, Keys(None, None))
    block.update_tag()


class Takes:
    """Only data-blocks that can change a shape or a place count."""

    def __init__(self, lists: Iterable[str] = SHAPE_LISTS) -> None:
        self._listed = [block for name in lists for block in getattr(bpy.data, name)]
        # A material's, lamp's or world's own nodes hold their keys, but are in no list.
        self._owners = {b.node_tree: b for b in self._listed if getattr(b, "node_tree", None)}
        self._blocks = [*self._listed, *self._owners]
        self.keyed = [block for block in self._blocks if _is_keyed(block)]
        self.timed = {block for block in self._blocks if _reads_the_time(block)}
        self._users: Optional[dict[Any, set[Any]]] = None
        self._moved: dict[Any, set[Any]] = {}
        self._named: dict[str, Take] = {}

    def moved_by(self, block: Any, stops: frozenset[Any] = frozenset()) -> set[Any]:
        """The block and all that uses it, as a parent, a target, a shape or a driver's variable."""
        if self._users is None:
            known = set(self._blocks)
            found = bpy.data.user_map(subset=self._listed)
            self._users = {each: users & known for each, users in found.items()}
            self._users.update((tree, {owner}) for tree, owner in self._owners.items())
        if stops or block not in self._moved:
            reached, waiting = {block}, [block]
            while waiting:
                fresh = self._users[waiting.pop()] - reached - stops
                reached |= fresh
                waiting += fresh
            if stops:
                return reached
            self._moved[block] = reached
        return self._moved[block]

    def objects_moved_by(self, blocks: Iterable[Any]) -> set[Any]:
        moved = (each for block in blocks for each in self.moved_by(block))
        return {each for each in moved if isinstance(each, bpy.types.Object)}

    def changes_copies(self, obj: Any) -> bool:
        """Whether time reaches the geometry nodes that place an object's instances."""
        trees = [each.node_group for each in obj.modifiers if each.type == "NODES"]
        data = obj.animation_data
        curves = [*data.drivers, *(keys_of(data).curves if data.action else ())] if data else []
        if trees and any(curve.data_path.startswith("modifiers") for curve in curves):
            return True
        timed = (each for each in bpy.data.node_groups if _is_keyed(each) or _reads_the_time(each))
        return any(not self.moved_by(tree).isdisjoint(trees) for tree in timed)

    def named(self, shown: set[Any], rigs: list[Any]) -> dict[str, Take]:
        """The clips of a model whose objects are `shown`. Spare actions may go to its `rigs`."""
        placed = set()
        for block in self.keyed:
            data = block.animation_data
            own: dict[Keys, str] = {}
            for track in data.nla_tracks:
                is_named = len(track.strips) == 1 and not UNNAMED_TRACK.fullmatch(track.name)
                for keys in (keys_of(strip) for strip in track.strips if strip.action):
                    own[keys] = track.name if is_named else own.get(keys, keys.action.name)
            if data.action:
                own.setdefault(keys_of(data), data.action.name)
            is_spare_rig = getattr(block, "pose", None) and block not in rigs
            for keys, name in own.items():
                if keys.curves and shown & self.moved_by(block):
                    self._add(name, block, keys)
                if not is_spare_rig:
                    placed.add(keys)
        for action in (each for each in bpy.data.actions if each.users):
            for slot in getattr(action, "slots", [None]):
                if Keys(action, slot) not in placed:
                    self._add_spare(Keys(action, slot), shown, rigs)
        return self._named

    def _add(self, name: str, block: Any, keys: Keys) -> None:
        if self._named.get(name, {}).get(block, keys) != keys:
            name = keys.action.name
        self._named.setdefault(name, {})[block] = keys

    def _add_spare(self, keys: Keys, shown: set[Any], rigs: list[Any]) -> None:
        """An action that nothing plays goes to whatever has most of its bones or shape keys."""
        paths = {curve.data_path for curve in keys.curves}
        if any(path.startswith("pose.bones") for path in paths):
            blocks = rigs
        elif any(path.startswith("key_blocks") for path in paths):
            blocks = [each for each in bpy.data.shape_keys if shown & self.moved_by(each)]
        elif paths & {"location", "scale"} or any(path.startswith("rotation_") for path in paths):
            blocks = [each for each in self.keyed if each in shown] or rigs
            if keys.slot and len(blocks) > 1:
                blocks = [each for each in blocks if each.name == keys.slot.name_display]
            blocks = blocks if len(blocks) == 1 else []
        else:
            return
        scores = [sum(_value_at(block, path) is not None for path in paths) for block in blocks]
        if 2 * max(scores, default=0) >= len(paths):
            for block in (each for each, score in zip(blocks, scores) if score == max(scores)):
                self._add(keys.action.name, block, keys)
        elif keys.action.users == keys.action.use_fake_user:
            warn(
                f"the action '{keys.action.name}' is left out, as it is not clear what it moves; "
                "push it down to an NLA track of its object, or delete it"
            )

    def players_of(self, take: Take) -> set[Any]:
        """An action that is on the timeline brings along the keyed targets that it follows.

        A parent or a rig has clips of its own, so neither counts as a target.
        """
        active = [
            b for b, keys in take.items() if _is_keyed(b) and keys_of(b.animation_data) == keys
        ]
        parents = {each for b in active if isinstance(b, bpy.types.Object) for each in lineage(b)}
        rigs = {obj for obj in bpy.data.objects if obj.pose}
        stops = frozenset((parents | rigs) - take.keys())
        near = (
            b for b in self.keyed if b not in stops and not self.moved_by(b).isdisjoint(active)
        )
        return {*take, *(b for b in near if not self.moved_by(b, stops).isdisjoint(active))}

    @contextmanager
    def one_at_a_time(self) -> Iterator[Any]:
        """Gives a function that makes one of the named takes all that the scene plays."""
        blocks = {*self.keyed, *(block for take in self._named.values() for block in take)}
        players = {name: self.players_of(take) for name, take in self._named.items()}
        rests: dict[Any, dict[str, Any]] = {block: {} for block in blocks}
        for block, keys in (each for take in self._named.values() for each in take.items()):
            values = ((c.data_path, _value_at(block, c.data_path)) for c in keys.curves)
            rests[block].update((path, value) for path, value in values if value is not None)
        with ExitStack() as undo:
            timeline = {block: self._set_aside(block, rests[block], undo) for block in blocks}
            for rest in rests.values():
                for match in filter(None, map(BONE_CHANNEL.fullmatch, rest)):
                    rest[match[0]] = BONE_AT_REST.get(match[1], (0, 0, 0))
            playing = set(blocks)

            def play(name: str) -> None:
                take = self._named[name]
                for block in playing | players[name]:
                    data, (keys, use_nla) = block.animation_data, timeline[block]
                    follows = block in players[name] and block not in take
                    _play(data, keys if follows else take.get(block, Keys(None, None)))
                    data.use_nla = use_nla and follows
                    _assign(block, rests[block])
                playing.clear()
                playing.update(players[name])

            yield play

    @staticmethod
    def _set_aside(block: Any, values: dict[str, Any], undo: ExitStack) -> tuple[Keys, bool]:
        if block.animation_data is None:
            undo.callback(block.animation_data_clear)
        data = block.animation_data_create()
        undo.callback(_assign, block, dict(values))
        undo.enter_context(changed(data, use_tweak_mode=False))
        whole = dict(action_influence=1, action_blend_type="REPLACE", action_extrapolation="HOLD")
        undo.enter_context(changed(data, **whole))
        undo.callback(setattr, data, "use_nla", data.use_nla)
        undo.callback(_play, data, keys_of(data))
        return keys_of(data), data.use_nla

    def loops(self) -> list[Loop]:
        """No object is in two."""
        by_object: dict[Any, Loop] = {}
        for block in self._blocks:
            loop = self._loop_of(block)
            if loop is None:
                continue
            for other in _distinct(by_object[obj] for obj in loop.objects if obj in by_object):
                runs_on = loop.runs_on or other.runs_on
                # Two that run on meet again only if they are of one length.
                fits = loop.span and other.span and (loop.span == other.span or not runs_on)
                span = joined(filter(None, (loop.span, other.span))) if fits else None
                loop = Loop(loop.objects | other.objects, span, runs_on)
            by_object.update(dict.fromkeys(loop.objects, loop))
        return _distinct(by_object[each] for each in self._listed if each in by_object)

    def _loop_of(self, block: Any) -> Optional[Loop]:
        if block in self.timed:
            return Loop(self.objects_moved_by([block]), None, True)
        if not _is_keyed(block):
            return None
        data = block.animation_data
        tracks = [track for track in data.nla_tracks if data.use_nla and not track.mute]
        tracks = [track for track in tracks if track.is_solo] or tracks
        strips = [strip for track in tracks for strip in track.strips if not strip.mute]
        spans = [(strip.frame_start, strip.frame_end) for strip in strips]
        curves = keys_of(data).curves if data.action else []
        spans += [keys_of(data).span] if curves else []
        if not spans:
            return None
        effects = [each for curve in curves for each in curve.modifiers if not each.mute]
        runs_on = bool(effects) or any(curve.extrapolation == "LINEAR" for curve in curves)
        is_regular = all(each.type == "CYCLES" for each in effects) and not (runs_on and strips)
        is_regular &= not runs_on or len({curve.range()[:] for curve in curves}) == 1
        return Loop(self.objects_moved_by([block]), joined(spans) if is_regular else None, runs_on)
