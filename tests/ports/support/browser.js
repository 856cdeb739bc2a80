// Starts the system's browsers, and plays a page as a person would.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import puppeteer from "puppeteer-core";

import { build, scratch } from "./games.js";

const patience = 120_000; // milliseconds

function findProgram(...names) {
  const folders = process.env.PATH.split(path.delimiter);
  const found = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return found.find(fs.existsSync) ?? assert.fail(`${names[0]} is not installed`);
}

export function launchChromium() {
  return puppeteer.launch({
    executablePath: findProgram("chromium", "chromium-browser", "google-chrome"),
    timeout: patience,
    args: [
      "--disable-gpu",
      "--disable-component-update",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  });
}

export function launchFirefox() {
  return puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr", "firefox"),
    timeout: patience,
    extraPrefsFirefox: { "network.dns.disabled": true },
  });
}

export async function until(condition, what) {
  for (const deadline = Date.now() + patience; Date.now() < deadline; await sleep(20)) {
    const result = await condition();
    if (result) return result;
  }
  assert.fail(`gave up waiting for ${what ?? condition}`);
}

/** Runs in the page, before its own scripts. */
function countFrames() {
  window.framesAsked = 0;
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.type === "frame") ++window.framesAsked;
    postMessage.call(this, message, ...rest);
  };
}

export class Tab {
  /** The console. */
  lines = [];

  /** A browser profile of its own, which is closed when `test` ends. */
  static async inNewProfile(browser, test, viewport) {
    const downloads = fs.mkdtempSync(path.join(scratch, "downloads-"));
    const context = await browser.createBrowserContext({
      downloadBehavior: { policy: "allow", downloadPath: downloads },
    });
    test.after(() => context.close());
    const tab = await Tab.open(context, viewport);
    tab.downloads = downloads;
    return tab;
  }

  static async open(context, viewport = { width: 640, height: 480 }) {
    const tab = new Tab();
    tab.context = context;
    tab.frame = tab.page = await context.newPage();
    tab.page.setDefaultTimeout(patience);
    tab.page.on("console", (message) => tab.lines.push(message.text()));
    await tab.page.setViewport(viewport);
    await tab.page.evaluateOnNewDocument(countFrames);
    return tab;
  }

  state = () => this.frame.evaluate(() => document.body.dataset.state);
  text = (selector) => this.frame.$eval(selector, (element) => element.textContent);
  shows = (selector) => this.frame.$eval(selector, (element) => element.checkVisibility());
  isLocked = () => this.frame.evaluate(() => document.pointerLockElement !== null);
  inMenu = () => this.frame.evaluate(() => (document.body.dataset.pointer ?? "shown") === "shown");

  /** Gives the state that loading ended in. */
  async load(address) {
    this.lines = [];
    if (address) await this.page.goto(address);
    await until(async () => (await this.state()) !== "loading");
    return this.state();
  }

  async begin(address) {
    assert.equal(await this.load(address), "ready");
    await this.frame.click("#begin");
    await this.frames(3);
  }

  async frames(count) {
    const asked = () => this.frame.evaluate(() => window.framesAsked);
    const goal = (await asked()) + count;
    await until(async () => (await asked()) >= goal, "frames");
  }

  /** Lets the game see each key go up before the next goes down. */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(4);
    }
  }

  /** Where the test game's script last said that the player was. Undefined if it has not. */
  last(event) {
    const line = this.lines.findLast((text) => text.startsWith(`${event} `));
    const [x, z, yaw] = line?.split(" ").slice(1).map(Number) ?? [];
    return line && { x, z, yaw };
  }

  heard = (event) => until(() => this.last(event), `the script to say '${event}'`);

  async newGame() {
    await this.press("Enter");
    await this.heard("tick");
  }

  /** Waits for the player to get a metre from where they are. */
  async moved() {
    const from = this.last("tick");
    const distance = (to) => Math.hypot(to.x - from.x, to.z - from.z);
    await until(() => distance(this.last("tick")) > 1, "the player to move");
  }

  /** Walks, pauses, and saves in the first slot. Gives where. */
  async walkAndSave() {
    await this.page.keyboard.down("KeyW");
    await this.moved();
    await this.page.keyboard.up("KeyW");
    await this.frames(30);
    await this.press("Escape");
    await until(this.inMenu);
    await this.press("ArrowDown", "Enter", "Enter");
    return this.last("tick");
  }

  /** Clicks, and gives the bytes that the browser downloads. */
  async download(selector) {
    const name = await this.frame.$eval(selector, (link) => link.download ?? link.dataset.file);
    const file = path.join(this.downloads, name);
    // Chromium silently drops any download after the tenth in one second.
    await sleep(150);
    await this.frame.click(selector);
    await until(() => fs.existsSync(file), `the download of ${name}`);
    const bytes = fs.readFileSync(file);
    fs.rmSync(file);
    return bytes;
  }

  /** With the Saves dialog open. Gives what it reports. */
  async import(...files) {
    await this.frame.$eval("#import-report", (report) => report.replaceChildren());
    const [chooser] = await Promise.all([
      this.page.waitForFileChooser(),
      this.frame.click("#import"),
    ]);
    await chooser.accept(files);
    return until(() => this.text("#import-report"));
  }

  /** Leaves a picture in the build folder, for a person to look at. */
  async photograph(name) {
    const folder = path.join(build, "web-pictures");
    fs.mkdirSync(folder, { recursive: true });
    await this.page.screenshot({ path: path.join(folder, `${name}.png`) });
  }

  /** The fraction of the canvas that is not black. */
  litFraction() {
    return this.frame.$eval("#picture", (picture) => {
      const context = new OffscreenCanvas(64, 48).getContext("2d");
      context.drawImage(picture, 0, 0, 64, 48);
      const { data } = context.getImageData(0, 0, 64, 48);
      return data.filter((value, index) => index % 4 === 1 && value > 12).length / (64 * 48);
    });
  }
}
