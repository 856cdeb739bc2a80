// What `murk build` writes for the web, and what `murk run` serves.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { test } from "node:test";

import { launchChromium, Tab, until } from "../support/browser.js";
import { build, buildForWeb, copyTestGame, environment } from "../support/games.js";
import { murk, run, scratch } from "../support/games.js";

function filesIn(folder) {
  const names = fs.readdirSync(folder, { recursive: true }).sort();
  const files = names.filter((name) => fs.statSync(path.join(folder, name)).isFile());
  return new Map(files.map((name) => [name, fs.readFileSync(path.join(folder, name))]));
}

test("a .zip holds what a folder does, with index.html at its top", () => {
  const source = copyTestGame("zipped");
  const [zip, unzipped] = ["Game.ZIP", "unzipped"].map((name) => path.join(scratch, name));
  murk("build", source, "-o", zip);
  run("cmake", "-E", "make_directory", unzipped);
  run("cmake", "-E", "chdir", unzipped, "cmake", "-E", "tar", "xf", zip);
  assert.ok(filesIn(unzipped).has("index.html"));
  assert.deepEqual(filesIn(unzipped), filesIn(buildForWeb(source, "folder")));
});

test("building into a folder replaces the last build, and nothing else", () => {
  const source = copyTestGame("rebuilt");
  const site = buildForWeb(source, "again");
  fs.writeFileSync(path.join(site, "murk-data/notes.bin"), "mine");
  fs.appendFileSync(path.join(source, "scripts/game.lua"), "-- changed\n");
  const rebuilt = filesIn(buildForWeb(source, "again"));
  assert.ok(rebuilt.delete("murk-data/notes.bin"));
  assert.deepEqual(rebuilt, filesIn(buildForWeb(source, "fresh")));

  fs.writeFileSync(path.join(site, "index.html"), "<h1>My home page</h1>");
  assert.throws(() => buildForWeb(source, "again"), /was not made by Murk/);
  assert.equal(fs.readFileSync(path.join(site, "index.html"), "utf8"), "<h1>My home page</h1>");
});

test("murk run serves the game, and each change to it", async (t) => {
  const source = copyTestGame("served");
  const words = ["run", source, "--target=web", "--port=0", "--level=tomb", "--yaw=40"];
  const server = spawn(path.join(build, "murk"), words, { env: environment });
  t.after(() => server.kill());
  let log = "";
  server.stderr.on("data", (text) => (log += text));
  const [address, port] = await until(() => log.match(/http:\/\/127\.0\.0\.1:(\d+)\//));
  assert.doesNotMatch(log, /^tick /m);

  const browser = await launchChromium();
  t.after(() => browser.close());
  const tab = await Tab.open(browser.defaultBrowserContext());
  await tab.begin(address);
  assert.equal((await tab.heard("tick")).yaw, 40);

  const script = path.join(source, "scripts/game.lua");
  const text = fs.readFileSync(script, "utf8");
  fs.writeFileSync(script, text.replace("function game.start()", "function ("));
  assert.match(await (await fetch(address)).text(), /game.lua:\d+: error/);
  fs.writeFileSync(script, text.replace("started", "changed"));
  await tab.begin(address);
  await tab.heard("changed");

  const status = (options) =>
    new Promise((resolve) => http.get(address, options, (got) => resolve(got.resume().statusCode)));
  assert.equal(await status({ path: "/../game.toml" }), 404);
  assert.equal(await status({ headers: { Host: "another.example" } }), 403);
  assert.throws(() => murk("run", source, "--target=web", `--port=${port}`), /cannot be used/);
});
