"""Makes FOLDER/simulated.blend, whose simulations keep their caches in and beside that folder.

    blender -b --factory-startup -P simulations.py -- FOLDER

answers.json has the lowest point of each that is baked, and the folders that Blender writes in as
it plays a frame, with the caches where they are and once they are moved.
"""

import json
import sys
import tempfile
from pathlib import Path
from typing import Any

import bpy

sys.dont_write_bytecode = True
sys.path[:0] = [str(Path(__file__).parent), str(Path(__file__).parents[2] / "blender")]

from murk.caches import caches_moved_on_opening  # noqa: E402
from scenes import add, begin, camera, ground, save, solid  # noqa: E402

FRAME = 4
# Debian's 4.3 aborts at any fluid, whose solver cannot start in so new a Python.
HAS_FLUIDS = bpy.app.version >= (5, 0) or sys.version_info < (3, 12)


def simulated(name: str, kind: str, x: float) -> Any:
    return add(name, solid((1, 1, 1)), (x, 0, 0)).modifiers.new(name, kind)


def fluid_domain(name: str, x: float, folder: Path) -> Any:
    fluid = simulated(name, "FLUID", x)
    fluid.fluid_type = "DOMAIN"
    fluid.domain_settings.resolution_max = 8
    fluid.domain_settings.cache_directory = str(folder / name)
    return fluid.domain_settings


def add_baked(folder: Path) -> None:
    cloth = simulated("Cloth", "CLOTH", 0).point_cache
    cloth.frame_end, cloth.use_disk_cache = FRAME, True
    with bpy.context.temp_override(point_cache=cloth):
        bpy.ops.ptcache.bake(bake=True)
    if not HAS_FLUIDS:
        return

    pool = fluid_domain("Pool", -3, folder)
    pool.domain_type, pool.cache_type, pool.use_mesh = "LIQUID", "ALL", True
    pool.cache_frame_end = FRAME
    drop = add("Drop", solid((0.3, 0.3, 0.3)), (-3, 0, 0.2)).modifiers.new("Drop", "FLUID")
    drop.fluid_type = "FLOW"
    drop.flow_settings.flow_type = "LIQUID"
    bpy.context.view_layer.objects.active = bpy.data.objects["Pool"]
    bpy.ops.fluid.bake_all()


def add_unbaked(folder: Path) -> None:
    beside = simulated("Beside", "SOFT_BODY", 3).point_cache
    elsewhere = simulated("Elsewhere", "CLOTH", 6).point_cache
    for cache in (beside, elsewhere):
        cache.frame_start, cache.use_disk_cache = FRAME, True
    elsewhere.use_external, elsewhere.filepath = True, str(folder / "Elsewhere")
    if HAS_FLUIDS:
        fluid_domain("Smoke", 9, folder).cache_frame_start = FRAME


def lowest_point(name: str) -> float:
    obj = bpy.data.objects[name].evaluated_get(bpy.context.evaluated_depsgraph_get())
    return float(min(vertex.co.z for vertex in obj.data.vertices))


def files_in(folder: Path) -> set[Path]:
    return {file for file in folder.rglob("*") if file.is_file()}


def make(folder: Path) -> None:
    blend = folder / "simulated.blend"
    scene = begin()
    ground()
    # Only a room is taken at its current frame.
    add("Zone", solid((4, 4, 4)), (0, -30, 0), zone=camera("View", (0, 50, 0)).name)
    save(blend)  # there is no disk cache until the file has a place
    add_baked(folder)
    baked = files_in(folder)
    add_unbaked(folder)
    scene.frame_set(FRAME)
    lowest = {name: lowest_point(name) for name in ("Cloth", "Pool") if name in bpy.data.objects}
    save(blend)

    def sweep() -> list[str]:
        strays = files_in(folder) - baked
        for stray in strays:
            stray.unlink()
        return sorted({stray.relative_to(folder).parts[0] for stray in strays})

    def play() -> list[str]:
        bpy.ops.wm.open_mainfile(filepath=str(blend))
        bpy.context.scene.frame_set(FRAME + 1)
        return sweep()

    sweep()
    answers = {"fluids": HAS_FLUIDS, "lowest": lowest, "written": play()}
    with tempfile.TemporaryDirectory() as home, caches_moved_on_opening(Path(home)):
        answers["written_once_moved"] = play()
    (folder / "answers.json").write_text(json.dumps(answers))


if __name__ == "__main__":
    make(Path(sys.argv[sys.argv.index("--") + 1]))
