import { showFailure, state } from "./cover.js";
import { element } from "./dom.js";
import { Engine } from "./engine.js";
import { Play } from "./play.js";
import { replay } from "./replay.js";

async function start() {
  /** @type {import("../protocol").Game} */
  const game = JSON.parse(element("game").textContent);
  const query = new URLSearchParams(location.search);
  const engine = new Engine();
  await (query.has("replay") ? replay(game, engine, query) : new Play(game, engine).run());
}

element("open-licences").onclick = () =>
  /** @type {HTMLDialogElement} */ (element("licences")).showModal();

// A game of one file has its data after this script.
addEventListener("DOMContentLoaded", () => {
  if (state() === "unsupported") return;
  start().catch((error) => showFailure("The game could not start in this browser.", `${error}`));
});
