"""Exports what the timeline shows, by playing each clip and reading where everything is."""

from contextlib import ExitStack
from functools import partial
from typing import Any, Callable

import bpy

from .animation_clips import Clips
from .animation_rigs import Rigs, collection_space, rig_of, rigs_among
from .animation_samples import Samples, read_frames, show_as_rendered
from .animation_takes import Loop, Takes, joined
from .contents import Contents
from .evaluation import changed
from .losses import warn_of_lost_motion, warn_of_lost_settings
from .markup import markup_of, plain
from .report import warn
from .scene import Node

# A level plays only its timeline, and setting up each of hundreds of actions is slow.
MOST_CLIPS_IN_A_LEVEL = 32


def _with_instanced(objects: list[Any]) -> set[Any]:
    found, waiting = set(objects), list(objects)
    while waiting:
        obj = waiting.pop()
        collection = obj.instance_collection if obj.instance_type == "COLLECTION" else None
        fresh = set(collection.all_objects) - found if collection else set()
        found |= fresh
        waiting += fresh
    return found


def _is_level(objects: set[Any]) -> bool:
    markups = map(markup_of, objects)
    return any("zone" in each or plain(each.get("entity")) == "spawn" for each in markups)


def _can_deform(obj: Any) -> bool:
    if obj.type == "MESH":
        return bool(obj.modifiers or obj.data.shape_keys or obj.parent_type != "OBJECT")
    return obj.type in ("CURVE", "FONT", "SURFACE")


def _read_timeline(loops: list[Loop], shapes: set[Any]) -> list[Samples]:
    """Keys loop by themselves. What runs on past them loops with the scene, unless they join up."""
    scene = bpy.context.scene
    own = [(loop, Samples(loop.objects, shapes, loop.span)) for loop in loops if loop.span]
    read_frames(samples for _, samples in own)
    endless = [loop for loop in loops if not loop.span]
    kept = []
    for loop, samples in own:
        if loop.runs_on and (len(samples.frames) == 1 or not samples.is_seamless):
            endless.append(loop)
        else:
            kept.append(samples)
    whole = (scene.frame_start, scene.frame_end + 1)
    again = [Samples(loop.objects, shapes, whole) for loop in endless]
    read_frames(again)
    return kept + again


def _warn_of_still_copies(nodes: list[Node], takes: Takes) -> None:
    makers = {n.instancer for n in nodes if n.instancer and collection_space(n.instancer) is None}
    for obj in sorted({maker.source for maker in makers} - {None}, key=lambda each: each.name):
        if takes.changes_copies(obj):
            fix = "add a Realize Instances node or use Make Instances Real"
            warn(f"its instances move only as one piece with it; to move each, {fix}", obj.name)


def capture_animated(contents: Contents, capture: Callable[[], list[Node]]) -> Clips:
    """Plays every clip, and then calls `capture` with the rigs that they move at rest."""
    shown, scene = _with_instanced(contents.used), bpy.context.scene
    warn_of_lost_settings(sorted(shown, key=lambda obj: obj.name), contents.is_seen_in_plates)
    takes, rigs, is_level = Takes(), rigs_among(shown), _is_level(shown)
    needed = shown.union(rigs)
    named = takes.named(needed, rigs)
    if is_level and len(named) > MOST_CLIPS_IN_A_LEVEL:
        named.clear()
    loops = [loop._replace(objects=loop.objects & needed) for loop in takes.loops()]
    loops = [loop for loop in loops if loop.objects]
    played = {
        name: takes.objects_moved_by(takes.players_of(t)) & needed for name, t in named.items()
    }
    moving = set().union(*played.values(), *(loop.objects for loop in loops))
    # A rig at rest still obeys its constraints, and what reads the time never stops.
    always = takes.objects_moved_by([*moving.intersection(rigs), *takes.timed]) & needed
    rigs = [rig for rig in rigs if rig in moving or not is_level]
    # A simulation in a plate is meant to stand still.
    warn_of_lost_motion(shown, shown if contents.is_seen_in_plates else moving, contents)
    if not moving and not rigs:
        return Clips(capture())

    back_to_now = partial(scene.frame_set, scene.frame_current, subframe=scene.frame_subframe)
    with ExitStack() as undo:
        undo.callback(back_to_now)
        skinned = {obj for obj in shown if rigs and rig_of(obj) in rigs}
        show_as_rendered(moving.union(rigs, skinned), undo)
        for rig in (obj for obj in moving if obj.pose):
            undo.enter_context(changed(rig.data, pose_position="POSE"))
        # Keys have not yet reached what was disabled, or what a script has changed.
        back_to_now()

        shapes = {obj for obj in moving if _can_deform(obj)}
        clips: list[tuple[str, Samples]] = []
        with takes.one_at_a_time() as play:
            for name, take in sorted(named.items()):
                play(name)
                span = joined(keys.span for keys in take.values())
                clips.append((name, Samples(played[name] | always, shapes, span)))
                read_frames([clips[-1][1]])
        clips += [("", samples) for samples in _read_timeline(loops, shapes)]

        # A rig that only holds a pose in a level is scenery, and is taken in that pose.
        playing = {
            rig
            for name, samples in clips
            for rig in samples.bones
            if (not is_level if name else samples.bends(rig))
        }
        for rig in playing:
            undo.enter_context(changed(rig.data, pose_position="REST"))
        back_to_now()
        bound = Rigs(capture(), rigs, bpy.context.evaluated_depsgraph_get())
    _warn_of_still_copies(bound.nodes, takes)
    result = Clips(bound.nodes, bound, clips)
    contents.keyed = result.mark_keyed_scenery() - contents.looped
    return result
