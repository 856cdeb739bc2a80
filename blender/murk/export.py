"""Exports what Blender evaluates for a render, with plates if it is a fixed-camera room.

glTF only carries the result: Blender's own glTF exporter has no part in it.
"""

import tempfile
from functools import partial
from pathlib import Path
from typing import Optional, Union

import bpy

from . import rooms, stage
from .animation import capture_animated
from .animation_clips import Clips
from .bounce import add_bounced_light
from .camera_keys import record_cameras
from .cameras import View, view_of, without_camera_keys
from .contents import Contents, evaluate_everything
from .glb import Glb
from .lights import glows_of, light_of
from .looks import eevee_ignores_alpha
from .materials import Materials
from .mirrors import make_mirrors_reflect
from .panes import mark_panes
from .plate_loops import PlateLoops
from .plates import Room, earlier_extras, files_in
from .prefabs import resolve_prefabs
from .report import ExportError, warn
from .scene import Node, capture
from .textures import Textures
from .writer import Writer


def _check_for_objects(contents: Contents) -> None:
    scene = bpy.context.scene
    others = [each.name for each in bpy.data.scenes if each != scene and each.objects]
    if others and not contents.used:
        names = ", ".join(f"'{name}'" for name in others)
        raise ExportError(
            f"it was saved with the empty scene '{scene.name}' open; switch to "
            f"{'one of ' * (len(others) > 1)}{names} and save it again"
        )


def _views(nodes: list[Node], contents: Contents) -> dict[Node, View]:
    views = {}
    for node in nodes:
        obj = node.source
        if obj is None or obj.type != "CAMERA" or not node.is_rendered:
            continue
        if obj.data.type in ("PERSP", "ORTHO"):
            views[node] = view_of(obj, node.world)
        elif obj in contents.plated:
            raise ExportError("Murk has no panoramic cameras; make it Perspective", node.name)
        else:
            warn("Murk has no panoramic cameras; make it Perspective", node.name)
    return views


def _add_plates(
    views: dict[Node, View], contents: Contents, loops: PlateLoops, folder: Path, earlier: Path
) -> tuple[list[Path], bool]:
    """Renders those that `folder` lacks, and gives each camera's node the names of its own.

    Returns their files, and whether any is more than a painting.
    """
    plated = [node for node in views if node.source in contents.plated and not node.instancer]
    plated.sort(key=lambda node: node.name)
    with tempfile.TemporaryDirectory(prefix="murk-") as scratch:
        room, before = Room(contents, loops, Path(scratch)), earlier_extras(earlier)
        plates = [room.plan(node.source, views[node]) for node in plated]
        for plate in plates:
            room.add_changes(plate, before, folder)
        room.render(plates, folder)
    for node, plate in zip(plated, plates):
        node.camera = plate.lens.as_gltf(plate.extras)
    files = dict.fromkeys(file for plate in plates for file in files_in(plate.extras))
    return [folder / file for file in files], any(not each.canvas.painting for each in plates)


def export_scene(
    path: Path, plate_folder: Optional[Path], earlier: Path, is_still: bool = False
) -> list[Path]:
    """Writes the GLB `path`, and returns the pictures that it names, which are in `plate_folder`.

    With no such folder a room is exported whole, to be drawn live. Bakes are taken from the GLB
    `earlier` where they still hold. A still export has no clips, and is posed as on the current
    frame.
    """
    if bpy.context.mode != "OBJECT":
        bpy.ops.object.mode_set(mode="OBJECT")
    contents = Contents(with_plates=plate_folder is not None)
    _check_for_objects(contents)
    recorded = {} if is_still else record_cameras(contents.cameras)
    contents.draw_live({obj for obj, extras in recorded.items() if "keyed_views" in extras})
    loops = PlateLoops(contents.rendered) if contents.plated else None
    contents.looped = loops.objects if loops else set()
    glb = Glb()
    textures = Textures(glb, earlier)
    materials = Materials(glb, textures, eevee_ignores_alpha() and not contents.plated)
    take = partial(capture, contents, materials.look_of)
    clips = Clips(take()) if is_still else capture_animated(contents, take)
    nodes = list(clips.nodes)
    resolve_prefabs(nodes)

    views = _views(nodes, contents)
    for node, view in views.items():
        node.world, node.camera = view.pose, view.as_gltf({})
        node.markup = without_camera_keys(node.markup)
    for node in nodes:
        if node.is_rendered and node.source and node.source.type == "LIGHT":
            node.light = light_of(node.source.data, node.world, textures)
    scenery: list[Node] = []
    if contents.plated:
        rooms.mark_looped(nodes, contents)
        # Elsewhere a glowing surface is a way to be unlit, and lights nothing.
        scenery = rooms.scenery_in_plates(nodes, contents)
        nodes += glows_of(scenery, materials.look_of, textures)
        for light in (node.light for node in nodes if node.light):
            light["intensity"] *= stage.exposure()
        panes = mark_panes(scenery, materials.look_of, textures)
        if contents.all_plated:
            rooms.leave_out_detail(nodes, contents, panes)
        nodes = rooms.without_empty_nodes(nodes, contents)
    pieces = materials.dress(nodes, set(scenery if contents.is_seen_in_plates else ()))

    pictures: list[Path] = []
    if plate_folder and loops:
        make_mirrors_reflect(glb, materials.look_of, textures)
        stage.remove_repeated_faces()
        evaluate_everything()
        stage.hide_what_is_not_scenery(contents)
        stage.set_up_cycles()
        pictures, is_rendered = _add_plates(views, contents, loops, plate_folder, earlier)
        # A painting's light is not the scene's, so its actors have only lamps and the ambient.
        if is_rendered:
            add_bounced_light(contents, glb, textures)
    for node in views:
        if node.camera and not node.instancer:
            node.camera["extras"].update(recorded.get(node.source, {}))
    clips.place_nodes()
    Writer(glb).write(nodes, pieces)
    clips.write(glb)
    glb.save(path)
    return pictures


def export_level(path: Path, plate_folder: Path, earlier: Optional[Path] = None) -> list[Path]:
    """Rendering plates changes the open scene, so run this in a Blender that will not save."""
    return export_scene(path, plate_folder, earlier or path)


def export_glb(path: Union[str, Path]) -> None:
    """Writes the open scene with no plates, and leaves it as it was."""
    target = Path(path).resolve().with_suffix(".glb")
    target.parent.mkdir(parents=True, exist_ok=True)
    export_scene(target, None, target)
