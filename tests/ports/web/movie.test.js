// Movies in Chromium.

import assert from "node:assert/strict";
import path from "node:path";
import { after, test } from "node:test";

import { launchChromium, Tab, until } from "../support/browser.js";
import { buildForWeb, murk, scratch } from "../support/games.js";
import { Host } from "../support/host.js";
import { makeMovieGame, movieRecording } from "../support/movies.js";
import { playOnBoth } from "../support/replays.js";

const browser = await launchChromium();
after(() => browser.close());

async function serve(t, source) {
  const site = buildForWeb(source, `${path.basename(source)}-site`);
  const host = await Host.start(site);
  t.after(() => host.stop());
  return { site, address: `${host.origin}/game/` };
}

test("a movie gives the desktop's trace and pixels", async (t) => {
  const source = makeMovieGame("opening", "start", 3);
  const program = path.join(scratch, "opening.x86_64");
  murk("build", source, "-o", program);
  const tab = await Tab.inNewProfile(browser, t);
  await playOnBoth(tab, { ...(await serve(t, source)), program, recording: movieRecording });
  assert.ok(tab.lines.some((line) => /^movie\s+false/.test(line)));
});

/** Runs in the page. Notes at each refresh if the picture is lit, and if there is sound. */
function watchAndListen() {
  window.moments = [];
  const { connect } = GainNode.prototype;
  GainNode.prototype.connect = function (target) {
    const analyser = this.context.createAnalyser();
    const samples = new Float32Array((analyser.fftSize = 256));
    const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    const note = () => {
      analyser.getFloatTimeDomainData(samples);
      context.drawImage(document.querySelector("#picture"), 0, 0, 1, 1);
      const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
      window.moments.push([red + green + blue > 60, samples.some((sample) => sample > 0.05)]);
      requestAnimationFrame(note);
    };
    note();
    connect.call(this, analyser);
    return connect.call(this, target);
  };
}

test("a movie at the title waits for the click, and is heard while it is lit", async (t) => {
  const { address } = await serve(t, makeMovieGame("logo", "title", 4));
  const tab = await Tab.inNewProfile(browser, t);
  await tab.page.evaluateOnNewDocument(watchAndListen);
  await tab.begin(address);
  await until(() => tab.lines.some((line) => /^movie\s+true/.test(line)), "the movie to end");
  const moments = await tab.frame.evaluate(() => window.moments);
  assert.deepEqual(moments[0], [false, false]);
  const share = (wanted) => moments.filter(wanted).length / moments.length;
  assert.ok(share(([lit, heard]) => lit && heard) > 0.3, JSON.stringify(moments));
  assert.ok(share(([lit, heard]) => !lit && heard) < 0.1, JSON.stringify(moments));
});
