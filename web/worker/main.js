// The worker that runs the game. The page stays free to answer while the game waits for data.

import { DownloadError, Downloads } from "./downloads.js";
import { Player } from "./player.js";

/** @import { ToPage, ToWorker } from "../protocol" */

/** @type {Downloads} */
let downloads;
/** @type {Player} */
let player;
let isFetchingRest = false;

/** @param {ToPage} message */
const post = (message) => self.postMessage(message);

/** @param {ToWorker} message */
async function answer(message) {
  switch (message.type) {
    case "load":
      downloads = new Downloads(message, post);
      player = new Player(message.canvas, downloads, post);
      await player.load(await downloads.fetchOpening(message.game.openingParts));
      return post({ type: "loaded" });
    case "play":
      return player.play(message.files);
    case "frame":
      player.frame(message);
      if (isFetchingRest) return;
      isFetchingRest = true;
      return downloads.fetchRest();
    case "file":
      return player.putUserFile(message.file);
    case "import":
      return player.importFiles(message.files);
    case "replay":
      return player.replay(message);
  }
}

self.onmessage = ({ data }) =>
  answer(data).catch((error) => {
    const cause = error instanceof DownloadError ? "download" : "game";
    post({ type: "failed", cause, detail: error instanceof Error ? error.message : `${error}` });
    self.close();
  });
