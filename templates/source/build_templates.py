"""Builds the templates' levels, models and sounds, and copies in those that they borrow.

    blender -b --factory-startup --python-exit-code 1 -P build_templates.py -- [TEMPLATE...]

Run `record.sh` afterwards, to bring `exported/` and the recordings up to date.
"""

import shutil
import sys
from pathlib import Path

TEMPLATES = Path(__file__).resolve().parent.parent
ROOT = TEMPLATES.parent
HOLLOWMERE = ROOT / "games" / "hollowmere"


def borrow(template: Path, folder: str, names: str) -> None:
    """Makes the folder hold Hollowmere's files with these stems, and no others."""
    shutil.rmtree(template / folder, ignore_errors=True)
    (template / folder).mkdir()
    for name in names.split():
        files = sorted((HOLLOWMERE / folder).glob(f"{name}.*"))
        if not files:
            raise ValueError(f"Hollowmere has no {folder}/{name}")
        for file in files:
            shutil.copy(file, template / folder)


def explain(options: Path) -> None:
    """Hollowmere's heading names a script that a maker does not have."""
    lines = options.read_text().splitlines(keepends=True)
    body = "".join(line for line in lines if not line.startswith("#"))
    options.write_text(f"# How {options.stem} plays its clips. See docs/models.md.\n{body}")


def main() -> None:
    sys.path[:0] = [str(TEMPLATES / "source"), str(HOLLOWMERE / "source"), str(ROOT / "blender")]
    from build import Asset, build
    from starters import study, tomb
    from starters.night_shift import assets as night_shift, audio

    starters = {"first-person": tomb, "fixed-camera": study, "horror": night_shift}
    names = sys.argv[sys.argv.index("--") + 1 :] if "--" in sys.argv else []
    for name in names or starters:
        starter, folder = starters[name], TEMPLATES / name
        borrow(folder, "models", starter.MODELS)
        borrow(folder, "sounds", starter.SOUNDS)
        build(Asset(name, folder / "levels" / starter.LEVEL, starter.build))
        if starter is study:
            study.write_models(folder / "models")
        if starter is night_shift:
            for path, make in night_shift.ASSETS.items():
                build(Asset(name, folder / path, make))
            audio.write_sounds(folder / "sounds")
        for options in (folder / "models").glob("*.toml"):
            explain(options)


if __name__ == "__main__":
    main()
