// index.html?replay=FILE plays a recording at full speed. It touches no saves or options.

import { setState, showFailure } from "./cover.js";
import { element, linkTo } from "./dom.js";

/** @import { Engine } from "./engine.js" */
/** @import { Game } from "../protocol" */

/** @param {string} name */
async function fetchRecording(name) {
  const folder = new URL(".", location.href).href;
  const address = new URL(name, folder);
  if (!address.href.startsWith(folder)) throw new Error("it must lie beside the page");
  const response = await fetch(address, { mode: "same-origin" });
  if (!response.ok) throw new Error(`the server gave error ${response.status}`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  return { name: address.pathname.split("/").pop() || "recording", bytes };
}

/**
 * @param {Game} game
 * @param {Engine} engine
 * @param {URLSearchParams} query
 */
export async function replay(game, engine, query) {
  const name = query.get("replay") ?? "";
  let recording;
  try {
    recording = await fetchRecording(name);
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    return showFailure("The recording could not be downloaded.", `${name}: ${message}`);
  }
  await engine.load(game);

  setState("replaying");
  element("replay").hidden = false;
  const result = element("replay-result");
  let lastLine = "";
  engine.on("log", ({ line }) => console.log((lastLine = line)));
  engine.on("progress", ({ fraction }) => {
    result.textContent = `Playing ${name}: ${Math.floor(100 * fraction)}%`;
  });
  engine.on("output", ({ file }) => element("replay-files").append(linkTo(file)));
  const shots = Math.min(Math.max(Number(query.get("shots")) || 0, 0), 2 ** 30);
  engine.send({ type: "replay", recording, settings: query.getAll("set"), shots });
  await engine.next("replayed");
  result.textContent = lastLine;
  result.toggleAttribute("data-done");
}
