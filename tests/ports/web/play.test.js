// The small game in Chromium, with real key presses.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { launchChromium, Tab, until } from "../support/browser.js";
import { build, buildForWeb, copyTestGame, environment } from "../support/games.js";
import { murk, readSave, root, scratch } from "../support/games.js";
import { Host } from "../support/host.js";

const source = copyTestGame("source");
const site = buildForWeb(source, "site");
const host = await Host.start(site);
const address = `${host.origin}/upload-1/`;
const browser = await launchChromium();
after(async () => {
  await browser.close();
  host.stop();
});

test("a save and an option outlast a reload and a new upload", async (t) => {
  const tab = await Tab.inNewProfile(browser, t);
  await tab.begin(address);
  await tab.press("F11");
  await until(() => tab.frame.evaluate(() => document.fullscreenElement !== null));
  await tab.newGame();
  const saved = await tab.walkAndSave();
  assert.notDeepEqual(saved, tab.last("started"));
  await tab.photograph("saved");

  for (const next of [address, `${host.origin}/upload-2/`]) {
    await tab.begin(next);
    await until(() => tab.frame.evaluate(() => document.fullscreenElement !== null));
    await tab.press("Enter");
    assert.deepEqual(await tab.heard("loaded"), saved);
  }

  // The option follows when the browser leaves full screen by itself.
  await tab.frame.evaluate(() => document.exitFullscreen());
  await tab.frames(10);
  await tab.begin(address);
  assert.equal(await tab.frame.evaluate(() => document.fullscreenElement), null);
});

test("saves go to the desktop and back, and an import replaces none", async (t) => {
  const tab = await Tab.inNewProfile(browser, t);
  await tab.begin(address);
  await tab.newGame();
  const inBrowser = await tab.walkAndSave();
  await tab.frame.click("#open-saves");
  const exported = await tab.download("[data-file='slot1.save']");

  // The desktop continues from it, walks on, and saves over it.
  const saves = path.join(scratch, "desktop-saves");
  const slot = path.join(saves, "slot1.save");
  fs.mkdirSync(saves);
  fs.writeFileSync(slot, exported);
  const steps = ["confirm", "back", "pause", "back", "confirm", "confirm", "back", "confirm"];
  const inputs = path.join(scratch, "continue.replay");
  fs.writeFileSync(inputs, steps.map((step) => `30\n12 ${step}\n`).join(""));
  const trace = path.join(scratch, "continue.jsonl");
  murk("replay", source, inputs, "--saves", saves, "--trace", trace);
  const ticks = fs.readFileSync(trace, "utf8").trim().split("\n").map(JSON.parse);
  const placeOf = ({ pos }) => [pos[0], pos[2]].map((metres) => Number(metres.toFixed(3)));
  assert.deepEqual(placeOf(ticks[40]), [inBrowser.x, inBrowser.z]);
  assert.equal(readSave(fs.readFileSync(slot)).label.serial, 2);

  const damaged = path.join(saves, "damaged.save");
  fs.writeFileSync(damaged, exported.subarray(0, -10));
  const options = path.join(saves, "options.txt");
  fs.writeFileSync(options, "\ufeffformat = 1\r\nkeys.jump = J\r\n");
  const report = await tab.import(slot, damaged, options);
  assert.match(report, /slot1.save is now in slot 2/);
  assert.match(report, /damaged.save is not a save/);
  assert.match(await tab.text("#saves-list"), /options.txt/);
  await tab.photograph("saves-dialog");
  assert.deepEqual(await tab.download("[data-file='slot1.save']"), exported);
  assert.match(await tab.import(slot), /already here/);

  await tab.begin(address);
  await tab.press("Enter");
  const { x, z } = await tab.heard("loaded");
  assert.deepEqual([x, z], placeOf(ticks.at(-1)));
  assert.notDeepEqual([x, z], [inBrowser.x, inBrowser.z]);
  await tab.press("KeyJ");
  await tab.heard("jump");
});

test("a second tab learns of a save that the first has made", async (t) => {
  const first = await Tab.inNewProfile(browser, t);
  const second = await Tab.open(first.context);
  await second.begin(address);
  await first.page.bringToFront();
  await first.begin(address);
  await first.newGame();
  await first.walkAndSave();

  await second.page.bringToFront();
  await second.frame.click("#open-saves");
  assert.match(await second.text("#saves-list"), /slot1.save/);
});

test("in a frame from another origin, the mouse looks and losing it pauses", async (t) => {
  fs.writeFileSync(
    path.join(site, "outer.html"),
    `<link rel="icon" href="data:,"><body style="height: 3000px; margin: 0">
     <iframe src="${address}" width="600" height="450" allowfullscreen></iframe>`,
  );
  const tab = await Tab.inNewProfile(browser, t);
  const requests = [];
  tab.page.on("request", (request) => requests.push(request.url()));
  const outer = `http://localhost:${host.port}/outer/outer.html`;
  await tab.page.goto(outer);
  tab.frame = await tab.page.waitForFrame(address);
  await tab.begin();
  await tab.newGame();

  await until(tab.isLocked);
  const { yaw } = tab.last("tick");
  await tab.page.mouse.move(500, 300, { steps: 5 });
  await until(() => tab.last("tick").yaw !== yaw, "the view to turn");
  await tab.press("Space", "ArrowDown", "PageDown");
  await tab.heard("jump");
  assert.equal(await tab.page.evaluate(() => scrollY), 0);

  // As the browser does on Escape.
  await tab.frame.evaluate(() => document.exitPointerLock());
  await until(tab.inMenu);
  await tab.photograph("paused-in-frame");
  await tab.press("Enter");
  await until(tab.isLocked);
  assert.equal(tab.last("attack"), undefined);

  const isOwn = (url) => [outer, address, "blob:", "data:"].some((own) => url.startsWith(own));
  assert.ok(requests.some((url) => url.endsWith(".bin")));
  assert.deepEqual(requests.filter(isOwn), requests);
});

test("hiding the tab pauses the game", async (t) => {
  const tab = await Tab.inNewProfile(browser, t);
  // With no lock to lose, only the hiding can do it.
  await tab.page.evaluateOnNewDocument(() => (Element.prototype.requestPointerLock = undefined));
  await tab.begin(address);
  await tab.newGame();
  assert.equal(await tab.inMenu(), false);
  await (await tab.context.newPage()).bringToFront();
  await until(() => tab.frame.evaluate(() => document.hidden));
  await tab.page.bringToFront();
  await until(tab.inMenu);
});

test("a gamepad plays, and unplugging it pauses", async (t) => {
  const tab = await Tab.inNewProfile(browser, t);
  await tab.page.evaluateOnNewDocument(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = { index: 0, mapping: "standard", axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [window.pad, null];
  });
  const push = async (button) => {
    for (const value of [1, 0]) {
      const set = (index, to) => (window.pad.buttons[index] = { pressed: to > 0, value: to });
      await tab.frame.evaluate(set, button, value);
      await tab.frames(4);
    }
  };
  await tab.begin(address);
  await push(0);
  await tab.heard("tick");
  await push(7);
  await tab.heard("attack");
  await tab.frame.evaluate(() => (window.pad.axes = [0, -1, 0, 0]));
  await tab.moved();
  assert.equal(await tab.shows("#lock-hint"), false);
  await tab.frame.evaluate(() => (window.pad = null));
  await until(tab.inMenu);
});

test("on a touch screen, a pad is drawn and plays", async (t) => {
  const viewport = { width: 740, height: 360, hasTouch: true, isMobile: true };
  const tab = await Tab.inNewProfile(browser, t, viewport);
  const { touchscreen } = tab.page;
  await tab.load(address);
  assert.equal(await tab.shows("#touch-pad"), false);
  await tab.frame.tap("#begin");
  await tab.frames(4);
  await touchscreen.tap(370, 262); // New game
  await tab.heard("tick");

  await tab.frame.tap("[data-button='1']");
  await tab.heard("jump");
  const stick = await (await tab.frame.$("#stick")).boundingBox();
  const thumb = await touchscreen.touchStart(stick.x + stick.width / 2, stick.y + 5);
  await tab.moved();
  const { yaw } = tab.last("tick");
  const finger = await touchscreen.touchStart(400, 150);
  await finger.move(450, 150);
  await until(() => tab.last("tick").yaw !== yaw, "the view to turn");
  await tab.photograph("touch");
  await Promise.all([thumb.end(), finger.end()]);
  assert.equal(tab.last("attack"), undefined);
});

test("one .html plays from the disk, and the maker's text stays text", async (t) => {
  const file = pathToFileURL(buildForWeb(source, "alone/game é.html")).href;
  const tab = await Tab.inNewProfile(browser, t);
  await tab.begin(file);
  const title = "</title><b>Tom & 'Jerry'</b> %murk:game% é";
  assert.equal(await tab.page.title(), title);
  assert.equal(await tab.text("h1"), title);
  await tab.newGame();
  const saved = await tab.walkAndSave();
  await tab.begin(file);
  await tab.press("Enter");
  assert.deepEqual(await tab.heard("loaded"), saved);

  await tab.load(pathToFileURL(path.join(site, "index.html")).href);
  assert.match(await tab.text("#failure-text"), /web server/);
});

test("a failed download and an old browser get plain messages", async (t) => {
  t.after(() => (host.intercept = async () => false));
  const tab = await Tab.inNewProfile(browser, t);
  // An error, and then a login page in place of each file.
  for (const status of [503, 200]) {
    host.intercept = async (name, response) => name && response.writeHead(status).end("<p>Log in");
    assert.equal(await tab.load(address), "failed");
    assert.match(await tab.text("#failure-text"), /could not be downloaded/);
  }
  await tab.photograph("download-failed");
  host.intercept = async () => false;
  await Promise.all([tab.page.waitForNavigation(), tab.frame.click("#reload")]);
  assert.equal(await tab.load(), "ready");

  await tab.page.evaluateOnNewDocument(() => (WebAssembly.validate = () => false));
  assert.equal(await tab.load(address), "unsupported");
  assert.match(await tab.text("#failure-text"), /too old/);
  assert.equal(await tab.shows("#failure-text"), true);
});

test("with storage refused, the player is told, and can still save and export", async (t) => {
  const tab = await Tab.inNewProfile(browser, t);
  await tab.page.evaluateOnNewDocument(() => {
    indexedDB.open = () => {
      throw new DOMException("Denied", "SecurityError");
    };
  });
  await tab.begin(address);
  assert.equal(await tab.shows("#storage-notice"), true);
  assert.match(await tab.text("#storage-text"), /will not let the game store/);
  await tab.newGame();
  await tab.walkAndSave();
  await tab.frame.click("#open-saves");
  assert.equal(readSave(await tab.download("[data-file='slot1.save']")).label.serial, 1);
});

test("with storage full, the player is told, and the save is kept later", async (t) => {
  const tab = await Tab.inNewProfile(browser, t);
  const devtools = await tab.page.createCDPSession();
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: host.origin, quotaSize: 1 });
  await tab.begin(address);
  await tab.newGame();
  const saved = await tab.walkAndSave();
  await until(() => tab.shows("#storage-notice"));
  assert.match(await tab.text("#storage-text"), /is full/);
  await tab.photograph("storage-full");

  await devtools.send("Storage.overrideQuotaForOrigin", { origin: host.origin });
  await tab.press("F11"); // which writes the options
  await until(async () => !(await tab.shows("#storage-notice")));
  await tab.begin(address);
  await tab.press("Enter");
  assert.deepEqual(await tab.heard("loaded"), saved);
});

/**
 * Runs in the page. Feeds the speaker a sine wave at each of `frameTimes`, as frames would, and
 * gives what the browser's audio engine makes of it.
 */
async function recordSine(speakerSource, frameTimes, step) {
  const { Speaker } = await import(`data:text/javascript,${encodeURIComponent(speakerSource)}`);
  const context = new OfflineAudioContext(2, 44100 * frameTimes.at(-1) + 1000, 44100);
  const speaker = new Speaker(context);
  let phase = 0;
  for (const time of frameTimes) {
    context.suspend(time).then(() => {
      const wave = Array.from({ length: speaker.framesWanted() }, () => Math.sin(step * phase++));
      if (wave.length > 0) speaker.play(Float32Array.from(wave.flatMap((left) => [left, 0])));
      context.resume();
    });
  }
  return [...(await context.startRendering()).getChannelData(0)];
}

test("sound has no seams when frames are uneven, and no click when one stalls", async (t) => {
  const tab = await Tab.inNewProfile(browser, t);
  const speaker = fs.readFileSync(path.join(root, "web/page/speaker.js"), "utf8");
  const step = (2 * Math.PI * 440) / 44100;
  const uneven = Array.from({ length: 60 }, (_, frame) => 0.02 * frame + 0.007 * (frame % 3));

  const steady = await tab.frame.evaluate(recordSine, speaker, uneven, step);
  const start = steady.findIndex((sample) => sample !== 0) - 1;
  for (let i = start + 300; i < steady.length; ++i)
    assert.ok(Math.abs(steady[i] - Math.sin(step * (i - start))) < 1e-4, `sample ${i}`);

  const stalling = uneven.map((time, frame) => time + 0.3 * Math.floor(frame / 20));
  const broken = await tab.frame.evaluate(recordSine, speaker, stalling, step);
  assert.ok(broken.filter((sample) => sample === 0).length > 0.3 * 44100);
  assert.ok(broken.slice(-500).some((sample) => sample > 0.99));
  for (let i = 1; i < broken.length; ++i)
    assert.ok(Math.abs(broken[i] - broken[i - 1]) < 1.1 * step, `sample ${i}`);
});

test("the game's sound reaches the speaker after the click", async (t) => {
  const tab = await Tab.inNewProfile(browser, t);
  await tab.page.evaluateOnNewDocument(() => {
    const { connect } = GainNode.prototype;
    GainNode.prototype.connect = function (target) {
      connect.call(this, (window.analyser = this.context.createAnalyser()));
      return connect.call(this, target);
    };
  });
  await tab.begin(address);
  await tab.newGame();
  const isHeard = () => {
    const samples = new Float32Array(window.analyser.fftSize);
    window.analyser.getFloatTimeDomainData(samples);
    return samples.some((sample) => Math.abs(sample) > 0.002);
  };
  await until(() => tab.frame.evaluate(isHeard), "sound");
});

test("scripts meet their limits, and print numbers, as on the desktop", async (t) => {
  const game = copyTestGame("limits");
  const script = `
    local function try(...) print("> " .. tostring(select(2, pcall(...)))) end
    local function nest() return (string.gsub("a", "a", nest)) end
    local function recurse(depth) return 1 + recurse(depth + 1) end
    local line = ("x"):rep(1000)
    local function hoard() local all = {} while true do all[#all + 1] = line:rep(1000) end end
    return { start = function()
        try(string.format, "%s %.17g %s %d", 0 / 0, 1.1 ^ 7.3, 2 ^ 53, math.maxinteger)
        try(function() return #string.pack("lTs", 1, 2, "x") end)
        try(nest)
        try(recurse, 1)
        try(hoard)
        print("> done")
    end }`;
  fs.writeFileSync(path.join(game, "scripts/game.lua"), script);
  const folder = buildForWeb(game, "site/limits");
  const inputs = path.join(folder, "begin.replay");
  fs.writeFileSync(inputs, "1 confirm\n5\n");
  const native = spawnSync(path.join(build, "murk"), ["replay", game, inputs], {
    env: environment,
    encoding: "utf8",
  });

  const tab = await Tab.inNewProfile(browser, t);
  await tab.page.goto(`${address}limits/index.html?replay=begin.replay`);
  await until(async () => (await tab.state()) === "failed" || tab.frame.$("[data-done]"));
  const printed = (lines) => lines.filter((line) => line.startsWith("> "));
  assert.deepEqual(printed(tab.lines), printed(native.stderr.split("\n")));
  assert.ok(tab.lines.includes("> done"));
});
