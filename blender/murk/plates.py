"""Renders the pictures of each camera that has none from an earlier export."""

import re
import struct
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Iterator, NamedTuple, Optional

import bpy
import numpy as np

from . import stage
from .cameras import HEIGHT, WIDTH, View
from .contents import Contents
from .fingerprint import Fingerprints, digest, numbers
from .glb import Json, read_glb
from .markup import flag, markup_of, named_by
from .paintings import is_cut_out, painting_of
from .pan import MOST_PIXELS, widen
from .pictures import Array, write_png
from .plate_changes import Hidden, Sketches, coverage
from .plate_loops import PlateLoops
from .plate_render import Canvas
from .report import ExportError, send, warn
from .space import metres_a_unit
from .switches import Switches

RECIPE = 2  # raise this when a change here should render every plate again
MOST_FLAGS = 4  # that one camera may see
NOTHING = 65535  # in a depth image
DEPTH_STEP = 0.002  # metres, doubled until the farthest scenery is in range
COARSEST_STEP = 0.016  # what lies beyond its 1 km is as good as the sky
PAINTED_PAN = 3  # A painting that pans is kept this many times as fine as a still one.
RENDER_SETTINGS = ("use_simplify", "simplify_subdivision_render", "simplify_child_particles_render")


def _scene_fingerprint(contents: Contents, prints: Fingerprints) -> str:
    scene, layer = bpy.context.scene, bpy.context.view_layer
    placed = sorted(prints.of_placed(*each) for each in stage.rendered_instances(contents))
    look = prints.fields(scene, ("cycles", "view_settings", "display_settings", "world"))
    overrides = prints.fields(layer, ("material_override", "use_sky", "use_volumes", "use_strand"))
    placed += sorted(obj.name for obj in contents.unseen)
    return digest(RECIPE, placed, look, overrides, prints.fields(scene.render, RENDER_SETTINGS))


def _loop_fingerprint(contents: Contents, loops: PlateLoops) -> str:
    pictures = []
    for picture in range(1, loops.count):
        with loops.posed(picture):
            prints = Fingerprints()
            placed = stage.rendered_instances(contents, loops.objects)
            pictures.append(sorted(prints.of_placed(*each) for each in placed))
            pictures.append([prints.of(bpy.context.scene.world)])
    return digest(pictures, loops.seconds)


def _depth_step(contents: Contents, view: View) -> float:
    reach = 0.0
    for obj, world in stage.rendered_instances(contents):
        to_eye = np.array(view.pose.inverted() @ world)[2]
        reach = max(reach, -(np.array(obj.bound_box) @ to_eye[:3] + to_eye[3]).min())
    step, reach = DEPTH_STEP, min(reach, view.data.clip_end) * metres_a_unit()
    while step < COARSEST_STEP and step * (NOTHING - 1) < reach:
        step *= 2
    return step


def _reshaped(view: View, shape: float, zoom: float = 1) -> View:
    """Keeps the middle of a view, and its width unless it is zoomed."""
    lens = view.lens.copy()
    lens[0] *= zoom
    lens[1] *= lens[0][0] * shape / lens[1][1]
    return view._replace(lens=lens)


def _painted_size(shape: float, pans: bool) -> tuple[int, int]:
    if not pans:
        width = min(max(2 * round(HEIGHT * shape / 2), HEIGHT * 4 // 3), WIDTH)
        return width, min(max(round(width / shape), 4), HEIGHT)
    height = min(PAINTED_PAN * HEIGHT * max(4 / 3 / shape, 1), (MOST_PIXELS / shape) ** 0.5)
    return max(round(height * shape), 4), max(round(height), 4)


class Picture(NamedTuple):
    """One render. All but a camera's first are parts, to lay over another."""

    name: str  # of its files, less their endings
    hidden: Hidden = frozenset()
    moment: int = 0  # in the loop
    over: Optional["Picture"] = None
    found: Array = None  # where a sketch of it differs
    loops: Optional[PlateLoops] = None  # those that its camera sees

    @property
    def files(self) -> Json:
        return {"plate": f"{self.name}.png", "depth": f"{self.name}-depth.png"}


class Plate:
    """Its files are named after all that went into them, so any that exist are up to date."""

    def __init__(self, view: View, canvas: Canvas, key: str, step: float) -> None:
        self.canvas, self.key, self.step = canvas, key, step
        # The game takes a picture to span its camera's width, unless it is told how it pans.
        self.lens = view if canvas.wide else _reshaped(canvas.view, WIDTH / HEIGHT)
        self.pictures = [Picture(self.name_for(key))]
        self.extras: Json = {**self.pictures[0].files, "depth_scale": step}
        self.extras.update(canvas.wide.extras if canvas.wide else {})

    def name_for(self, key: str) -> str:
        stem = re.sub("[^a-z0-9]+", "_", self.canvas.view.name.lower()).strip("_")[:40]
        return f"{stem or 'camera'}-{key[:12]}"


def files_in(extras: Json) -> list[str]:
    """The pictures that a camera's extras name."""
    inner = (*extras.get("variants", ()), *extras.get("frames", ()))
    own = [extras[key] for key in ("plate", "depth") if key in extras]
    return own + [file for each in inner for file in files_in(each)]


class Room:
    """Plans and renders the plates of the open scene, which must be set up for Cycles."""

    def __init__(self, contents: Contents, loops: PlateLoops, scratch: Path) -> None:
        self._contents, self._loops, self._scratch = contents, loops, scratch
        with loops.posed(0):
            self._shown = stage.rendered_objects(contents)
            self._scene_print = _scene_fingerprint(contents, Fingerprints())
        self._switches = Switches(self._shown)
        self._loop_print = _loop_fingerprint(contents, loops)

    def plan(self, camera: Any, view: View) -> Plate:
        canvas, prints = self._canvas_for(camera, view), Fingerprints()
        own, view = view, canvas.view
        focus = [prints.of(view.data.dof), view.data.lens] if view.data.dof.use_dof else None
        key = digest(self._scene_print, numbers(view.frame), numbers(view.lens), focus)
        if metres_a_unit() != 1:
            key = digest(key, metres_a_unit())
        if canvas.painting:
            stand_ins = [obj.name for obj in canvas.stand_ins]
            key = digest(key, prints.of(canvas.painting), stand_ins, canvas.size)
        if self._switches.groups:
            key = digest(key, self._switches.description)
        return Plate(own, canvas, key, _depth_step(self._contents, view))

    def _canvas_for(self, camera: Any, view: View) -> Canvas:
        contents = self._contents
        shapes = [obj for obj in self._shown if obj.type != "LIGHT"]
        cut_out = {obj for obj in shapes if is_cut_out(obj)}
        is_marked = bool(cut_out) or contents.film_is_transparent
        painting = painting_of(camera, contents.picture_shape, is_marked)
        pans = flag(markup_of(camera), "pan", False) and view.data.type == "PERSP"
        if not painting and not pans:
            return Canvas(view, (WIDTH, HEIGHT), self._scratch)
        if not painting:
            zones = [z for z in contents.used if camera in named_by("zone", [z], contents.cameras)]
            wide = widen(view, zones)
            return Canvas(wide.view, wide.size, self._scratch, wide)

        changing = self._loops.objects.union(*self._switches.groups.values())
        stand_ins = [
            obj
            for obj in sorted(shapes, key=lambda each: each.name)
            if obj not in cut_out and obj.type != "EMPTY"
            if not any(slot.material for slot in obj.material_slots)
            or not (is_marked or obj in changing)
        ]
        only = cut_out.union(stand_ins) >= {obj for obj in shapes if obj.type != "EMPTY"}
        size = _painted_size(painting.own_shape, pans)
        # A wide game's view has more at its sides than the scene's picture does.
        zoom = max(WIDTH / HEIGHT / max(painting.shape, 4 / 3), 1)
        view = _reshaped(view, size[0] / size[1], zoom)
        return Canvas(view, size, self._scratch, None, painting, stand_ins, only)

    def add_changes(self, plate: Plate, earlier: list[Json], folder: Path) -> None:
        """Adds its variants and loops. `earlier` has the extras of the last export's cameras."""
        switches, loops = self._switches, self._loops
        if not switches.groups and loops.count == 1:
            return
        key = plate.extras["variants_key"] = digest(plate.key, self._loop_print)
        for extras in (each for each in earlier if each.get("variants_key") == key):
            if all(Path(f).name == f and (folder / f).is_file() for f in files_in(extras)):
                plate.extras["variants"] = extras.get("variants", [])
                return

        send("sketch", camera=plate.canvas.view.name)
        exposure = 2.0**bpy.context.scene.view_settings.exposure
        sketches = Sketches(plate.canvas, switches, loops, exposure)
        flags = sketches.flags_seen()
        if len(flags) > MOST_FLAGS:
            raise ExportError(
                f"it sees {len(flags)} flags ({', '.join(flags)}), and may see {MOST_FLAGS}, as "
                "each doubles its plates; let objects share a flag, or make some of them props",
                plate.canvas.view.name,
            )
        plate.pictures[0] = plate.pictures[0]._replace(hidden=switches.hidden_by(frozenset()))
        planned: dict[Hidden, Json] = {}
        variants = plate.extras["variants"] = []
        for number in range(2 ** len(flags)):
            when = [name for bit, name in enumerate(flags) if number >> bit & 1]
            hidden = switches.hidden_by(frozenset(when))
            if hidden not in planned:
                planned[hidden] = self._plan_variant(plate, hidden, sketches)
            if planned[hidden]:
                unless = [name for name in flags if name not in when]
                variants.append({"when": when, "unless": unless, **planned[hidden]})

    def _plan_variant(self, plate: Plate, hidden: Hidden, sketches: Sketches) -> Json:
        key = digest(plate.key, [each in hidden for each in self._switches.groups])
        still = base = plate.pictures[0]
        variant: Json = {}
        if hidden != base.hidden and (found := sketches.between(base.hidden, hidden)).any():
            still = Picture(plate.name_for(key), hidden, 0, base, found)
            plate.pictures.append(still)
            variant.update(still.files)
        loops = sketches.loops_seen(hidden)
        if (found := sketches.over_loop(hidden, loops)).any():
            key = digest(key, self._loop_print, sorted(loops.lengths))
            frames = [
                Picture(plate.name_for(digest(key, n)), hidden, n, still, found, loops)
                for n in range(1, loops.count)
            ]
            plate.pictures += frames
            variant["frames"] = [{}, *(each.files for each in frames)]
            variant["fps"] = loops.count / loops.seconds
        return variant

    def render(self, plates: list[Plate], folder: Path) -> None:
        def is_wanted(picture: Picture) -> bool:
            return not all((folder / file).is_file() for file in picture.files.values())

        wanted = [[each for each in plate.pictures if is_wanted(each)] for plate in plates]
        done, total = 0, sum(map(len, wanted))
        for plate, pictures in ((plate, each) for plate, each in zip(plates, wanted) if each):
            needed = {each.name: each for one in pictures for each in (one, one.over) if each}
            with stage.set_for_depth():
                depths = {name: self._depth_of(plate, each) for name, each in needed.items()}
            for picture in pictures:
                camera, names = plate.canvas.view.name, list(picture.files.values())
                send("render", camera=camera, done=done, total=total, pictures=names)
                self._write(plate, picture, depths, folder)
                done += 1

    @contextmanager
    def _posed(self, picture: Picture) -> Iterator[None]:
        loops = picture.loops or self._loops
        with loops.posed(picture.moment), self._switches.hiding(picture.hidden):
            yield

    def _depth_of(self, plate: Plate, picture: Picture) -> Array:
        with self._posed(picture):
            return plate.canvas.depth()

    def _write(self, plate: Plate, picture: Picture, depths: Json, folder: Path) -> None:
        canvas, depth = plate.canvas, depths[picture.name]
        metres = canvas.view.depth_factor * metres_a_unit()

        def in_steps(distances: Array) -> Array:
            return np.minimum(np.rint(distances * metres / plate.step), NOTHING)

        steps, cover = in_steps(depth), np.ones(depth.shape)
        if picture.over:
            cover = coverage(picture.found, steps != in_steps(depths[picture.over.name]))
        rows, columns = (np.flatnonzero(cover.any(axis=axis)) for axis in (1, 0))
        area = slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1)
        with self._posed(picture):
            colour = canvas.colour(depth, area)
        if picture.over:
            part = np.zeros((*depth.shape, 4))
            part[area] = np.dstack([colour[..., :3], np.rint(cover[area] * 255)])
            colour, steps = part * (cover > 0)[..., None], steps * (cover > 0)
        elif colour[..., :3].max() < 4 and not picture.hidden:
            warn("its plate is black; add a light, or move it out of the wall", canvas.view.name)
        write_png(folder / picture.files["depth"], steps)
        write_png(folder / picture.files["plate"], colour)


def earlier_extras(glb: Path) -> list[Json]:
    """Of each camera in an earlier export, if there is one."""
    try:
        return [camera["extras"] for camera in read_glb(glb)[0]["cameras"]]
    except (OSError, ValueError, LookupError, TypeError, struct.error):
        return []
