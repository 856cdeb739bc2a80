"""What Murk runs in Blender to export a .blend, .fbx or .obj.

    blender -b --factory-startup -Y -P headless.py -- IN.blend OUT.glb [FOLDER] [--views|--wide]

Plates go beside the GLB unless a FOLDER is given. `--views` is for `murk check --compare`,
and `--wide` for a 16:9 game.
"""

import signal
import sys
import tempfile
import traceback
from pathlib import Path

import bpy

if __name__ == "__main__":
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from murk.asset_files import EXTENSIONS, open_asset_file  # noqa: E402
from murk.caches import caches_moved_on_opening  # noqa: E402
from murk.report import ExportError, send, warn  # noqa: E402
from murk.sources import distant_caches, sources  # noqa: E402

OLDEST_BLENDER = (3, 4)
FLAGS = ("--views", "--wide")
GLTF_SPACE = "Linear Rec.709"


def _check_version() -> None:
    ours, theirs = tuple(bpy.app.version[:2]), tuple(bpy.data.version[:2])
    if theirs <= ours:
        return
    message = (
        "it was saved by Blender {}.{}, which is newer than this Blender {}.{}; "
        "set MURK_BLENDER to the newer program".format(*theirs, *ours)
    )
    # Only the last release of a series reads the meshes of the next.
    if theirs[0] > ours[0] + (ours in ((3, 6), (4, 5))):
        raise ExportError(message)
    warn(message)


def _open(blend: Path, cache_folder: Path) -> list[Path]:
    """Gives the files of simulations' caches that it read."""
    try:
        with caches_moved_on_opening(cache_folder) as cached:
            bpy.ops.wm.open_mainfile(filepath=str(blend), load_ui=False, use_scripts=False)
    except RuntimeError as failure:
        reason = str(failure).strip().splitlines()[0].rpartition(": ")[2]
        raise ExportError(
            f"Blender {bpy.app.version_string} cannot open it ({reason}); if it is damaged try "
            "its .blend1 backup, and if a newer Blender saved it set MURK_BLENDER to that"
        ) from failure
    _check_version()
    return cached


def _use_usual_primaries() -> None:
    """Since 5.0 a file's colours may be in a wider space, which the exporter does not convert."""
    if hasattr(bpy.data, "colorspace") and bpy.data.colorspace.working_space != GLTF_SPACE:
        bpy.ops.wm.set_working_color_space(working_space=GLTF_SPACE, convert_colors=True)


def _report_sources(cached: list[Path]) -> None:
    for source in sorted({*sources(), *distant_caches(cached)}):
        send("source", path=str(source.path), relative=source.is_relative)
        if source.path.is_file():
            continue
        message = f"'{source.path.name}' is missing; use File > External Data > Find Missing Files"
        if source.is_library:
            raise ExportError(f"the linked library {message}")
        warn(message)


def export(blend: Path, glb: Path, plate_folder: Path, wants_views: bool) -> None:
    if bpy.app.version < OLDEST_BLENDER:
        raise ExportError(
            f"Blender {bpy.app.version_string} is too old; install 3.4 or later, "
            "or set MURK_BLENDER to it"
        )
    try:
        from murk.compare import write_views
        from murk.export import export_level
    except ModuleNotFoundError as failure:
        raise ExportError(
            f"Blender's Python has no {failure.name}; on Debian install python3-{failure.name}"
        ) from failure
    with tempfile.TemporaryDirectory(prefix="murk-") as cache_folder:
        if blend.suffix.lower() in EXTENSIONS:
            open_asset_file(blend)
        else:
            _report_sources(_open(blend, Path(cache_folder)))
        _use_usual_primaries()
        for folder in (glb.parent, plate_folder):
            folder.mkdir(parents=True, exist_ok=True)
        earlier, pictures = plate_folder / f"{blend.stem}.glb", []
        if wants_views:
            write_views(glb.parent, earlier)
        else:
            pictures = export_level(glb, plate_folder, earlier)
    # Every Rigify rig comes with a script, which only draws its panel.
    if bpy.app.autoexec_fail and "rig_ui.py" not in bpy.app.autoexec_fail_message:
        warn(f"Murk runs none of a file's own Python: {bpy.app.autoexec_fail_message} was skipped")
    send("finished", pictures=[picture.name for picture in pictures])


def main() -> None:
    # Left to Blender, Ctrl+C would cut a render short, and we would keep it as a plate.
    for name in ("SIGINT", "SIGPIPE"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.SIG_DFL)
    words = sys.argv[sys.argv.index("--") + 1 :]
    blend, glb, *rest = (Path(word).absolute() for word in words if word not in FLAGS)
    send("started", version=bpy.app.version_string)
    try:
        export(blend, glb, rest[0] if rest else glb.parent, "--views" in words)
        return
    except ExportError as failure:
        send("error", message=str(failure), object=failure.object_name)
    except Exception as failure:
        traceback.print_exc()
        reason = (str(failure).strip() or type(failure).__name__).splitlines()
        last = next((line for line in reversed(reason) if "Error" in line), reason[-1])
        send("error", message=f"Blender could not export it ({last})", object="")
    sys.exit(1)


if __name__ == "__main__":
    main()
