"""Names what Blender shows or plays and the game does not, each with its object and the fix."""

from typing import Any, Iterable, Iterator

import bpy

from .animation_takes import follows_the_frame, keys_of
from .contents import Contents
from .markup import markup_of, plain
from .plate_loops import LONGEST
from .report import warn

FROM_A_SCRIPT = "change it from a script"
BY_KEYS = "apply that modifier, and move it with bones, shape keys or a Wave modifier"
SIMULATED = {
    "CLOTH": ("its cloth", BY_KEYS),
    "SOFT_BODY": ("its soft body", BY_KEYS),
    "FLUID": ("its fluid", "apply that modifier, and give its material 'scroll'"),
}


def _varies(curve: Any) -> bool:
    """Importers key much that stands still."""
    return bool(curve.modifiers) or len({point.co.y for point in curve.keyframe_points}) > 1


def _keyed_paths(block: Any) -> set[str]:
    data = getattr(block, "animation_data", None)
    if not data:
        return set()
    players = [data, *(strip for track in data.nla_tracks for strip in track.strips)]
    curves = (curve for each in players if each.action for curve in keys_of(each).curves)
    return {curve.data_path for curve in curves if _varies(curve)}


def _is_keyed_input(variable: Any) -> bool:
    paths = ((each.data_path, path) for each in variable.targets for path in _keyed_paths(each.id))
    return any(variable.type != "SINGLE_PROP" or read.startswith(path) for read, path in paths)


def _changing_paths(block: Any) -> set[str]:
    """The properties that keys change, or a driver that follows the frame or other keys."""
    data, paths = getattr(block, "animation_data", None), _keyed_paths(block)
    for curve in data.drivers if data else ():
        if follows_the_frame(curve.driver) or any(map(_is_keyed_input, curve.driver.variables)):
            paths.add(curve.data_path)
    return paths


def _changes(block: Any) -> bool:
    """A material, lamp or world does if its nodes do, in any group."""
    found, waiting = {block}, [block]
    while waiting:
        each = waiting.pop()
        nodes = getattr(each, "nodes", ())
        if _changing_paths(each) or any(node.type == "INPUT_SCENE_TIME" for node in nodes):
            return True
        trees = {getattr(holder, "node_tree", None) for holder in (each, *nodes)} - found - {None}
        found |= trees
        waiting += trees
    return False


def _needs_python(block: Any) -> bool:
    data = getattr(block, "animation_data", None)
    drivers = [curve.driver for curve in data.drivers] if data else []
    return any(each.type == "SCRIPTED" and not each.is_simple_expression for each in drivers)


def _lost_keys(obj: Any) -> Iterator[tuple[str, str]]:
    if bpy.app.autoexec_fail and any(
        map(_needs_python, (obj, getattr(obj.data, "shape_keys", None)))
    ):
        yield "a driver that needs Python", "keep its expression to arithmetic"
    if obj.type == "LIGHT" and _changes(obj.data):
        yield "its light", "remove its keys or drivers, and give it 'flicker'"
    if obj.type == "META" and _changes(obj.data):
        yield "a metaball", "convert it to a mesh, and give that shape keys"
    paths = _changing_paths(obj)
    if paths & {"hide_render", "visible_camera"}:
        yield "its visibility", f"key its scale to 0, or {FROM_A_SCRIPT}"
    if "color" in paths:
        yield "its Object Color", "give its material 'frames'"
    if "entity" in markup_of(obj):
        for key in (plain(path[2:-2]) for path in paths if path.startswith('["')):
            yield f"its property '{key}'", FROM_A_SCRIPT


def _simulations(obj: Any) -> Iterator[tuple[str, str]]:
    for each in (modifier for modifier in obj.modifiers if modifier.show_render):
        if each.type in SIMULATED and getattr(each, "fluid_type", "DOMAIN") == "DOMAIN":
            yield SIMULATED[each.type]
        elif each.type == "NODES" and each.node_group:
            if any(node.type == "SIMULATION_OUTPUT" for node in each.node_group.nodes):
                yield "its simulation zone", BY_KEYS
        elif each.type == "PARTICLE_SYSTEM":
            settings = each.particle_system.settings
            if settings.type == "EMITTER" and settings.physics_type != "NO":
                yield "its particles", "use an emitter entity, or set their Physics to None"
    body = obj.rigid_body
    if body and body.type == "ACTIVE" and body.enabled and not body.kinematic:
        yield "its rigid body", "use Object > Rigid Body > Bake to Keyframes, or remove it"


def warn_of_lost_motion(objects: set[Any], played: set[Any], contents: Contents) -> None:
    """The simulations of those that are `played` run along with their keys."""
    objects = objects - contents.looped
    in_plates = f", or loop it within {LONGEST:.0f} seconds" if contents.plated else ""
    changing = set(filter(_changes, bpy.data.materials))
    lost = set()
    for obj in objects:
        for slot in obj.material_slots if changing else ():
            if slot.material in changing:
                fix = f"give it 'scroll' or 'frames'{in_plates}"
                lost.add((obj.name, f"its material '{slot.name}'", fix))
        lost.update((obj.name, *each) for each in _lost_keys(obj))
        lost.update((obj.name, *each) for each in _simulations(obj) if obj not in played)
    if (world := bpy.context.scene.world) and _changes(world) and world not in contents.looped:
        lost.add((world.name, "the world", f"remove its keys or drivers{in_plates}"))
    for name, what, fix in sorted(lost):
        warn(f"{what} cannot change as the game plays, so it stays as it is; {fix}", name)


def warn_of_lost_settings(objects: Iterable[Any], has_only_plates: bool) -> None:
    for obj in objects:
        if obj.type == "SPEAKER" and obj.data.sound and "entity" not in markup_of(obj):
            fix = "put its file in sounds/, and give it entity = 'sound' and 'sound'"
            warn(f"a speaker is silent in the game; {fix}", obj.name)
        if obj.type != "LIGHT" or has_only_plates:
            continue
        if obj.data.energy < 0:
            warn("a lamp cannot darken the game; darken that place in Vertex Paint", obj.name)
        linking = getattr(obj, "light_linking", None)
        if linking and (linking.receiver_collection or linking.blocker_collection):
            fix = "remove it, and use a spot, a Custom Distance or shadow = false"
            warn(f"the game has no light linking, so this lamp reaches everything; {fix}", obj.name)
