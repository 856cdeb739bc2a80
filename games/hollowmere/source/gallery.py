"""Makes the pictures of docs/gallery.md and the README from the games: gallery.py BUILD."""

import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

GAME = Path(__file__).resolve().parents[1]
GALLERY = GAME.parents[1] / "docs/images/gallery"
HORROR = GAME.parents[1] / "templates/horror"
MOST_BYTES = 5_000_000

PLACES = {
    "square": "--level village --eye=-7.9,2.3,17 --look=-3,8",
    "ravine": "--level village --eye=11.6,3.4,13.6 --look=-3,2",
    "gate": "--level village --eye=-3.4,1.9,-3.5 --look=-8,14",
    "mine": "--level village --eye=40,-1,-12.3 --look=-85,5",
    "pillars": "--level dungeon --eye=22.5,2.6,-34 --look=-90,2",
    "chasm": "--level dungeon --eye=31,1.9,-46 --look=0,0",
    "seal": "--level dungeon --eye=84,-6.4,-36 --look=-90,9",
    "garden": "--level garden --player=20,0.1,-60 --yaw 0 --flag mourners_risen",
    "hall": "--level hall --player=0.8,0,2.8 --yaw 150",
    "corridor": "--level corridor --player=0.3,0,-0.2 --yaw 80",
    "library-dark": "--level library --player=-2,0,-0.6 --yaw=-100",
    "library": "--level library --player=-2,0,-0.6 --yaw=-100 --flag library_lit",
    "dining-room": "--level dining_room --player=0.1,0,5 --yaw 190",
    "cellar": "--level cellar --player=0,0,-1 --yaw 0",
}
COVER = "square"
RAIN = "--set=look.aspect=16:9 --set=weather.rain=0.8 --set=weather.wind=2"
TAPE = " ".join(f"--set=look.vhs{fault}=1" for fault in ("", "_noise", "_tracking", "_wobble"))
RECIPES = {"rain": RAIN, "vhs": f"{RAIN} {TAPE}"}

EFFECT_VIEW = "--level dungeon --eye=24.5,2.4,-35.2 --look=-102,-6"
ALL_OFF = "snap=false affine=false dither=false colour_depth=24 fog=false composite=off"
EFFECTS = {
    "none": "",
    "snap": "snap=true",
    "affine": "affine=true tessellate=false",
    "tessellate": "affine=true",
    "dither": "dither=true colour_depth=15",
    "fog": "fog=true fog_near=4 fog_far=40",
    "yiq": "composite=yiq",
    "ntsc": "composite=ntsc",
    "tube": "scanlines=0.7 mask=0.5 curvature=0.5",
}

Line = dict[str, Any]  # of the trace, with the words of the recording as "held"
Test = Callable[[Line], bool]


def shows(screen: str, level: str) -> Test:
    return lambda line: bool(line["screen"] == screen and line["level"] == level)


def attacks_in(level: str) -> Test:
    return lambda line: bool(line["level"] == level and "attack" in line["held"])


def rides(line: Line) -> bool:
    return bool(line["riding"])


def talks_by_the_well(line: Line) -> bool:
    return bool(line["screen"] == "dialogue" and line["pos"][2] < 15)


# Ticks after the walkthrough first passes a test, so that they hold when it is recorded again.
MOMENTS = {
    "title": (shows("title", "village"), 220),
    "dialogue": (talks_by_the_well, 110),
    "inventory": (shows("inventory", "cellar"), 8),
    "fight": (attacks_in("dungeon"), 2),
    "cistern": (attacks_in("cistern"), -45),
}
HORROR_MOMENTS: dict[str, tuple[Test, int]] = {
    "horror-title": (shows("script", "station"), 45),
    "horror-till": (lambda line: line["screen"] == "script" and line["pos"][2] < 0, 30),
    "horror-monitor": (lambda line: line["screen"] == "dialogue" and line["pos"][0] > 3.8, -160),
    "horror-torch": (lambda line: "torch" in line["held"], 238),
    "horror-stalker": (lambda line: "use" in line["held"] and line["pos"][1] > 3, 230),
}
HORROR_SHOP = "--level station --eye=-2.05,1.6,-1.2 --look=-4,-5"
CLIPS = [
    (shows("title", "village"), 85),
    (rides, 170),
    (attacks_in("dungeon"), -50),
    (shows("chest", "hall"), -330),
    (attacks_in("cistern"), -130),
]
CLIP_TICKS = 150
TICKS_A_FRAME = 4


def run(*command: object) -> None:
    subprocess.run([str(word) for word in command], check=True)


def window(width: int) -> list[str]:
    return ["--set", f"window.width={width}", "--set", f"window.height={width * 3 // 4}"]


def encode(source: Path, target: Path, *options: str) -> None:
    run("ffmpeg", "-loglevel", "error", "-i", source, *options, "-bitexact", target)


def save_jpeg(source: Path, target: Path) -> None:
    encode(source, target, "-q:v", "4", "-pix_fmt", "yuvj444p")


def shoot(murk: Path, work: Path, out: Path) -> None:
    for name, view in PLACES.items():
        run(murk, "shot", GAME, "-o", work / "shot.png", "--time", 2, *view.split(),
            *window(960 if name == COVER else 640))
        save_jpeg(work / "shot.png", out / f"{name}.jpg")
    for name, settings in RECIPES.items():
        run(murk, "shot", GAME, "-o", work / "shot.png", "--time", 2, *PLACES[COVER].split(),
            *settings.split(), *window(640))
        save_jpeg(work / "shot.png", out / f"{name}.jpg")
    for name, settings in EFFECTS.items():
        keys = [f"--set=look.{key}" for key in f"{ALL_OFF} {settings}".split()]
        # JPEG would hide the very things that these show.
        run(murk, "shot", GAME, "-o", work / "shot.png", *EFFECT_VIEW.split(), *keys, *window(640))
        encode(work / "shot.png", out / f"effect-{name}.webp", "-lossless", "1")


def trace_of(game: Path, recording: Path, work: Path) -> list[Line]:
    run(game, "--replay", recording, "--trace", work / "trace.jsonl")
    trace = [json.loads(line) for line in (work / "trace.jsonl").read_text().splitlines()]
    stretches = [line.split() for line in recording.read_text().splitlines() if line[0].isdigit()]
    for line, held in zip(trace, (held for ticks, *held in stretches for _ in range(int(ticks)))):
        line["held"] = held
    return trace


def tick_of(trace: list[Line], test: Test, later: int) -> int:
    return later + int(next(filter(test, trace))["tick"])


def save_moments(game: Path, recording: Path, ticks: dict[str, int], work: Path, out: Path) -> None:
    run(game, "--replay", recording, "--shots", work, "--every", 1, *window(640),
        *(f"--during={tick},{tick}" for tick in ticks.values()))
    for name, tick in ticks.items():
        save_jpeg(work / f"{tick:06}.png", out / f"{name}.jpg")


def film_horror(murk: Path, work: Path, out: Path) -> None:
    game, recording = work / "horror", HORROR / "replays/walkthrough.replay"
    run(murk, "build", HORROR, "-o", game, "--id", "murk-horror")
    trace = trace_of(game, recording, work)
    ticks = {name: tick_of(trace, *moment) for name, moment in HORROR_MOMENTS.items()}
    save_moments(game, recording, ticks, work, out)
    run(murk, "shot", HORROR, "-o", work / "shot.png", *HORROR_SHOP.split(), *window(640))
    save_jpeg(work / "shot.png", out / "horror-shop.jpg")


def film(game: Path, work: Path, out: Path) -> None:
    recording = GAME / "replays/walkthrough.replay"
    trace = trace_of(game, recording, work)
    ticks = {name: tick_of(trace, *moment) for name, moment in MOMENTS.items()}
    save_moments(game, recording, ticks, work, out)

    starts = [tick_of(trace, *clip) for clip in CLIPS]
    run(game, "--replay", recording, "--video", work / "play.mkv", "--every", TICKS_A_FRAME,
        *window(640), *(f"--during={start},{start + CLIP_TICKS}" for start in starts))
    encode(work / "play.mkv", out / "play.webp", "-vf", "scale=480:360", "-c:v", "libwebp_anim",
           "-quality", "45", "-loop", "0")


def main() -> None:
    build = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as folder:
        work, out = Path(folder), Path(folder) / "gallery"
        out.mkdir()
        film(build / "hollowmere", work, out)
        shoot(build / "murk", work, out)
        film_horror(build / "murk", work, out)
        size = sum(picture.stat().st_size for picture in out.iterdir())
        if size > MOST_BYTES:
            sys.exit(f"the gallery would be {size} bytes, and may be {MOST_BYTES}")
        shutil.rmtree(GALLERY, ignore_errors=True)
        shutil.copytree(out, GALLERY)
    print(f"{GALLERY}: {size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
