// Runs Windows programs under Wine, on a display and in a prefix of their own.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { until } from "../support/browser.js";
import { build, environment, scratch, xvfbFlags } from "../support/games.js";

/** Wine's drive Z is this machine's root. */
export const onZ = (file) => `Z:${file.replaceAll("/", "\\")}`;

export class Wine {
  static screen = { width: 1024, height: 768 };

  static async start() {
    const wine = new Wine();
    wine.folder = fs.mkdtempSync(path.join(scratch, "wine-"));
    const size = `${Wine.screen.width}x${Wine.screen.height}x24`;
    // A pointer would be drawn into the screen, which would then never be black.
    const screen = ["-screen", "0", size, "-fbdir", wine.folder, "-nocursor"];
    wine.display = spawn("Xvfb", [...xvfbFlags, ...screen]);
    const [number] = await once(wine.display.stdout, "data");
    wine.drive = path.join(wine.folder, "prefix/drive_c");
    wine.variables = {
      ...environment,
      DISPLAY: `:${Number(number)}`,
      LC_ALL: "C.UTF-8",
      WINEPREFIX: path.dirname(wine.drive),
      WINEDEBUG: "-all",
      // Otherwise a new prefix offers to download these, and adds itself to the desktop's menus.
      WINEDLLOVERRIDES: "mscoree=;mshtml=;winemenubuilder.exe=",
    };
    for (const name of ["MURK_BLENDER", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "SDL_AUDIODRIVER"])
      delete wine.variables[name];
    fs.mkdirSync(wine.variables.WINEPREFIX);
    // Wine's own services then stay up between programs, and hold no program's output open.
    execFileSync("wineserver", ["--persistent=300"], { env: wine.variables, stdio: "ignore" });
    execFileSync("wineboot", ["--init"], { env: wine.variables, stdio: "ignore" });
    wine.user = fs
      .readdirSync(path.join(wine.drive, "users"))
      .map((name) => path.join(wine.drive, "users", name))
      .find((folder) => fs.existsSync(path.join(folder, "AppData")));
    return wine;
  }

  stop() {
    spawnSync("wineserver", ["--kill"], { env: this.variables });
    spawnSync("wineserver", ["--wait"], { env: this.variables });
    this.display.kill();
  }

  /** Gives its `status`, `stdout` and `stderr`. */
  attempt(program, words, { variables, cwd } = {}) {
    const env = { ...this.variables, ...variables };
    const options = { env, cwd, encoding: "utf8", timeout: 300_000, maxBuffer: 1 << 28 };
    return spawnSync("wine", [program, ...words], options);
  }

  run(program, words, options) {
    const outcome = this.attempt(program, words, options);
    assert.equal(outcome.status, 0, `${program} ${words.join(" ")}\n${outcome.stderr}`);
    return outcome;
  }

  /** Starts a program, which is stopped when `test` ends. Its `log` is what it has printed. */
  launch(test, program, words = [], variables = {}) {
    const child = spawn("wine", [program, ...words], { env: { ...this.variables, ...variables } });
    child.log = "";
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding("utf8").on("data", (text) => (child.log += text));
    child.ended = once(child, "exit").then(([status]) => status);
    test.after(() => (child.kill(), child.ended));
    return child;
  }

  xdotool(...words) {
    return spawnSync("xdotool", words, { env: this.variables, encoding: "utf8" }).stdout.trim();
  }

  windows = () => this.xdotool("search", "--onlyvisible", "--name", ".").split("\n");

  /** Waits for the window of this title, and gives it the keyboard. */
  async focus(title) {
    const find = () => this.windows().find((id) => this.xdotool("getwindowname", id) === title);
    const id = await until(find, `a window called ${title}`);
    this.xdotool("windowfocus", "--sync", id);
    return id;
  }

  sizeOf = (id) => this.xdotool("getwindowgeometry", id).match(/Geometry: (.*)/)?.[1];

  /** Waits after each until the picture has changed, so that a slow machine merges none. */
  async press(...keys) {
    for (const key of keys) {
      const before = this.pixels();
      this.xdotool("key", key);
      await until(() => !this.pixels().equals(before), `${key} to show`);
      await sleep(300);
    }
  }

  /** Xvfb keeps its screen in a file, whose last part is the pixels: blue, green, red, unused. */
  pixels() {
    const { width, height } = Wine.screen;
    return fs.readFileSync(path.join(this.folder, "Xvfb_screen0")).subarray(-4 * width * height);
  }

  /** The fraction of the screen that is not black. */
  litFraction() {
    const pixels = this.pixels();
    let lit = 0;
    for (let green = 1; green < pixels.length; green += 4) lit += pixels[green] > 12;
    return lit / (pixels.length / 4);
  }

  /** Leaves a picture in the build folder, for a person to look at. */
  photograph(name) {
    const folder = path.join(build, "windows-pictures");
    fs.mkdirSync(folder, { recursive: true });
    const size = `${Wine.screen.width}x${Wine.screen.height}`;
    const input = ["-f", "rawvideo", "-pixel_format", "bgr0", "-video_size", size, "-i", "-"];
    execFileSync("ffmpeg", ["-v", "error", "-y", ...input, path.join(folder, `${name}.png`)], {
      input: this.pixels(),
    });
  }
}
