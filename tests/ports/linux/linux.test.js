// The player for Linux that packages carry.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { until } from "../support/browser.js";
import {
  build,
  copyTestGame,
  environment,
  murk,
  root,
  run,
  scratch,
  xvfbFlags,
} from "../support/games.js";

const players = path.join(build, "share/murk/players");
const game = path.join(scratch, "game");
const source = copyTestGame("source");
murk("build", source, "-o", game);

test("a game needs only the C library", () => {
  const needed = [...run("objdump", "-p", game).matchAll(/NEEDED\s+(\S+?)\.so/g)];
  assert.deepEqual(needed.map(([, name]) => name).sort(), ["ld-linux-x86-64", "libc", "libm"]);
});

test("every player is at most 5 MB", () => {
  for (const player of ["linux/murk-player", "windows/murk-player.exe"])
    assert.ok(fs.statSync(path.join(players, player)).size <= 5_000_000, player);
});

test("it gives the pinned traces and pictures", () => {
  const player = path.join(players, "linux/murk-player");
  assert.match(run(path.join(root, "scripts/hashes.py"), build, "--player", player), /as pinned/);
});

test("it opens a window and takes keys", async (t) => {
  const display = spawn("Xvfb", xvfbFlags);
  t.after(() => display.kill());
  const DISPLAY = `:${Number((await once(display.stdout, "data"))[0])}`;
  const variables = { DISPLAY, SDL_VIDEODRIVER: "x11", SDL_AUDIODRIVER: "dummy" };
  const child = spawn(game, ["--level", "tomb"], { env: { ...environment, ...variables } });
  t.after(() => child.kill());
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  const xdotool = (...words) => run("env", `DISPLAY=${DISPLAY}`, "xdotool", ...words);
  xdotool("search", "--sync", "--onlyvisible", "--name", "Jerry", "windowfocus", "--sync");
  await until(() => log.includes("tick "));
  xdotool("key", "space");
  await until(() => log.includes("jump "));
});

test("a player that is missing, or of other sources, gets the command that builds it", () => {
  const alone = path.join(scratch, "alone/murk");
  fs.cpSync(path.join(build, "murk"), alone);
  const buildTo = (name) => () => run(alone, "build", source, "-o", path.join(scratch, name));
  assert.throws(buildTo("game.zip"), /player for web is missing; run 'make players'/);

  const windows = path.join(scratch, "alone/share/murk/players/windows");
  fs.cpSync(path.join(players, "windows"), windows, { recursive: true });
  fs.writeFileSync(path.join(windows, "engine_id.txt"), "0");
  assert.throws(buildTo("game.exe"), /player for windows is from another version; run 'make/);
});
