// Plays a recording in a page and on the desktop, and compares them.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import zlib from "node:zlib";

import { run, scratch } from "./games.js";

const every = 3000; // ticks between pictures

/** So that the PNG's compressor does not matter. */
function rowsOf(png) {
  const start = png.indexOf("IDAT");
  return zlib.inflateSync(png.subarray(start + 4, start + 4 + png.readUInt32BE(start - 4)));
}

/** `address` serves the folder `site`, and `program` is the same game for the desktop. */
export async function playOnBoth(tab, { site, address, program, recording, settings = [] }) {
  const name = path.basename(recording);
  fs.copyFileSync(recording, path.join(site, name));
  // A replay downloads nothing ahead, so it waits for data in the middle of many ticks.
  const query = settings.map((setting) => `&set=${setting}`).join("");
  await tab.page.goto(`${address}?replay=${name}&shots=${every}${query}`);

  const [shots, trace] = [`${name}-shots`, `${name}.jsonl`].map((to) => path.join(scratch, to));
  const outputs = ["--trace", trace, "--shots", shots, "--every", every];
  const flags = settings.map((setting) => `--set=${setting}`);
  run(program, "--replay", recording, ...outputs, ...flags);
  const expected = fs.readFileSync(trace, "utf8").trim().split("\n");

  await tab.frame.waitForSelector("[data-done]");
  const found = (await tab.download("[download='trace.jsonl']")).toString().trim().split("\n");
  assert.equal(found.length, expected.length);
  expected.forEach((line, index) => assert.equal(found[index], line));
  assert.equal(tab.lines.at(-1), expected.at(-1));

  const pictures = fs.readdirSync(shots);
  assert.equal(pictures.length, Math.floor(expected.length / every));
  for (const picture of pictures) {
    const png = await tab.download(`[download='${picture}']`);
    assert.ok(rowsOf(png).equals(rowsOf(fs.readFileSync(path.join(shots, picture)))), picture);
  }
}
