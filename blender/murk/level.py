"""Exports the open scene as a level or a model, with plates if it is a fixed-camera room."""

import tempfile
from pathlib import Path

import bpy

from . import amend, stage
from .cameras import View, view_of
from .contents import Contents, evaluate_everything
from .export import export_glb
from .glb import Glb
from .lights import Glows, Lamp, area_lamp
from .markup import WORDS, markup_of, plain, role_of
from .plates import Plate, plan_plates, render_plates
from .report import ExportError, warn

# A room is exported as its plates show it: at the current frame, and standing still.
STILL = {"export_current_frame": True, "export_animations": False}
if bpy.app.version >= (3, 6):
    STILL["export_rest_position_armature"] = False


def _views(contents: Contents) -> list[View]:
    views = []
    for camera in contents.cameras:
        if plain(markup_of(camera).get("plate", True)) not in WORDS:
            warn("in a .blend 'plate' is only true or false, as Murk renders it", camera.name)
        if camera.data.type in ("PERSP", "ORTHO"):
            views.append(view_of(camera))
        elif camera in contents.plated:
            raise ExportError("Murk has no panoramic cameras; make it Perspective", camera.name)
    return views


def _stand_in_lamps(contents: Contents) -> list[Lamp]:
    """Glowing surfaces light only rooms with plates: elsewhere they are a way to be unlit."""
    lamps: list[Lamp] = []
    glows = Glows()
    for obj, world in stage.rendered_instances(contents):
        if obj.type == "LIGHT" and obj.data.type == "AREA":
            lamps += area_lamp(obj.original, world)
        elif obj.type == "MESH" and contents.plated:
            glows.add(obj, world)
    return lamps + glows.brightest()


def _warn_of_lost_shapes(glb: Glb, contents: Contents) -> None:
    exported = {node.get("name") for node in glb["nodes"] if "mesh" in node or "children" in node}
    for obj in sorted(stage.owners_of_faces(contents), key=lambda each: each.name):
        if obj.name in exported or (contents.all_plated and not role_of(obj).collide):
            continue
        fix = "add a Realize Instances node or convert it to a mesh"
        if contents.all_plated:
            fix += ", or set collide = false"
        warn(f"Blender's glTF exporter leaves out its shape; {fix}", obj.name)


def export_level(path: Path, plate_folder: Path) -> list[Path]:
    """Write the GLB `path`, and return the pictures that it names, which are in `plate_folder`.

    This changes the open scene, so run it in a Blender that will not save.
    """
    evaluate_everything()
    contents = Contents()
    views = _views(contents)
    still = STILL if contents.plated else {}
    plates: list[Plate] = []
    with tempfile.TemporaryDirectory(prefix="murk-", dir=path.parent) as folder:
        scratch = Path(folder)
        export_glb(scratch / "scene.glb", use_active_scene=True, **still)
        glb = Glb(scratch / "scene.glb")
        _warn_of_lost_shapes(glb, contents)
        amend.spell_out_pointers(glb)
        amend.leave_out_unused(glb, contents)
        if contents.plated:
            stage.hide_what_is_not_scenery(contents)
            stage.set_up_cycles()
            plated = {camera.name for camera in contents.plated}
            plates = plan_plates(contents, [v for v in views if v.name in plated], plate_folder)
        for lamp in _stand_in_lamps(contents):
            amend.add_lamp(glb, lamp)
        render_plates(plates, scratch)

    pictures = {plate.view.name: plate.extras for plate in plates}
    for view in views:
        amend.set_camera(glb, view, pictures.get(view.name, {}))
    if contents.all_plated:
        amend.leave_out_detail(glb, contents)
    if contents.plated:
        amend.prune_empty_nodes(glb, contents)
    glb.save(path)
    return [file for plate in plates for file in (plate.colour, plate.depth)]
