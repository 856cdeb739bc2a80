// The horror template in Chromium: its own title, and its agreement with the desktop.

import assert from "node:assert/strict";
import path from "node:path";
import { after, test } from "node:test";

import { launchChromium, Tab, until } from "../support/browser.js";
import { buildForWeb, murk, readSave, scratch } from "../support/games.js";
import { Host } from "../support/host.js";
import { playOnBoth } from "../support/replays.js";

const source = path.join(scratch, "night-shift");
murk("new", source, "--template", "horror");
const site = buildForWeb(source, "site");
const host = await Host.start(site);
const address = `${host.origin}/game/`;
const browser = await launchChromium();
after(async () => {
  await browser.close();
  host.stop();
});

test("a click on its own title starts the night, and keys walk and crouch", async (t) => {
  const tab = await Tab.inNewProfile(browser, t);
  await tab.begin(address);
  await until(async () => (await tab.litFraction()) > 0.3, "the title");
  await tab.photograph("horror-title");
  await tab.page.mouse.move(100, 322);
  await tab.frames(4);
  await tab.page.mouse.click(100, 322);
  await until(async () => !(await tab.inMenu()), "the game to start");
  await tab.frames(90);

  await tab.page.keyboard.down("KeyW");
  await tab.frames(120);
  await tab.page.keyboard.up("KeyW");
  await tab.page.keyboard.down("KeyX");
  await tab.frames(30);
  await tab.photograph("horror-forecourt");
  await tab.press("Escape");
  await until(tab.inMenu);
  await tab.press("ArrowDown", "Enter", "Enter");

  await tab.frame.click("#open-saves");
  const { flags, levels } = readSave(await tab.download("[data-file='slot1.save']"));
  const [x, height] = levels.station.eye.position;
  assert.equal(flags.goal, "clock_in");
  assert.ok(x > -7, `${x} is beside the car`);
  assert.ok(height < 1.2, `${height} is a standing height`);
  assert.deepEqual(
    tab.lines.filter((line) => /error:|warning:/.test(line)),
    [],
  );
});

test("the walkthrough gives the desktop's trace and pixels", async (t) => {
  const program = path.join(scratch, "night-shift.x86_64");
  murk("build", source, "-o", program);
  const tab = await Tab.inNewProfile(browser, t);
  const recording = path.join(source, "replays/walkthrough.replay");
  await playOnBoth(tab, { site, address, program, recording });
  assert.equal(JSON.parse(tab.lines.at(-1)).screen, "credits");
});
