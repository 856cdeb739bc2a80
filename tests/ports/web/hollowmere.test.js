// Hollowmere in Chromium: its size, its loading, and its agreement with the desktop.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import zlib from "node:zlib";

import { launchChromium, Tab, until } from "../support/browser.js";
import { build, buildForWeb, hollowmere, run, scratch } from "../support/games.js";
import { Host } from "../support/host.js";
import { playOnBoth } from "../support/replays.js";

const site = buildForWeb(hollowmere, "site");
const page = fs.readFileSync(path.join(site, "index.html"), "utf8");
const game = JSON.parse(page.match(/<script id="game"[^>]*>(.*?)<\/script>/)[1]);
const host = await Host.start(site);
const address = `${host.origin}/game/`;
const browser = await launchChromium();
after(async () => {
  await browser.close();
  host.stop();
});

test("the runtime is at most 1.2 MB gzipped", (t) => {
  const size = zlib.gzipSync(page).length + game.player.size;
  t.diagnostic(`${size} bytes`);
  assert.ok(size <= 1_200_000, `${size} bytes`);
});

test("the title shows after 4 MB, and play waits out a broken connection", async (t) => {
  const saves = path.join(scratch, "saves");
  const walkthrough = path.join(hollowmere, "replays/walkthrough.replay");
  run(path.join(build, "hollowmere"), "--replay", walkthrough, "--saves", saves);

  t.after(() => (host.intercept = async () => false));
  let allowed = 1_500_000;
  let isBroken = false;
  let sent = 0;
  host.intercept = async (name, response) => {
    const { size } = fs.statSync(path.join(site, name || "index.html"));
    await until(() => isBroken || (sent + size <= allowed && (sent += size)));
    return isBroken && response.destroy();
  };
  const tab = await Tab.inNewProfile(browser, t, { width: 960, height: 720 });
  await tab.page.goto(address);
  await until(() => tab.frame.$eval("#bar", (bar) => bar.ariaValueNow > 20));
  await tab.photograph("loading");

  allowed = 4_000_000;
  assert.equal(await tab.load(), "ready");
  await until(async () => (await tab.litFraction()) > 0.5, "the title");
  await tab.photograph("ready");
  await tab.begin();
  await tab.photograph("title");
  const opening = game.parts.slice(0, game.openingParts);
  const needed = opening.reduce((sum, { size }) => sum + size, game.player.size + page.length);
  t.diagnostic(`the title needs ${needed} bytes`);

  // The walkthrough's last save needs parts that have not come.
  isBroken = true;
  await tab.frame.click("#open-saves");
  assert.match(await tab.import(path.join(saves, "auto.save")), /is now in slot/);
  await tab.frame.click("#close-saves");
  await tab.page.keyboard.press("Enter");
  await until(async () => /could not be downloaded/.test(await tab.text("#waiting")));
  await until(() => tab.shows("#waiting"));
  await tab.photograph("waiting");

  [isBroken, allowed] = [false, Infinity];
  await until(async () => !(await tab.inMenu()), "the save to load");
  await until(async () => !(await tab.shows("#waiting")));
  await until(async () => (await tab.litFraction()) > 0.2, "the level");
  await tab.frames(20);
  await tab.photograph("continued");
  const hasCome = ({ name }) => host.sent.some((file) => file.name === name);
  await until(() => game.parts.every(hasCome), "the rest to load behind play");
  assert.deepEqual(
    tab.lines.filter((line) => /error:|warning:/.test(line)),
    [],
  );
});

const tube = ["composite=ntsc", "scanlines=0.5", "mask=0.5", "curvature=0.5"];
for (const [name, look] of [
  ["walkthrough", []],
  ["demo", tube],
]) {
  test(`the ${name} gives the desktop's trace and pixels`, async (t) => {
    const program = path.join(build, "hollowmere");
    const recording = path.join(hollowmere, `replays/${name}.replay`);
    const settings = look.map((setting) => `look.${setting}`);
    const tab = await Tab.inNewProfile(browser, t);
    await playOnBoth(tab, { site, address, program, recording, settings });
    await tab.photograph(name);
  });
}
