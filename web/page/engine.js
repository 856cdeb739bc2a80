// The page's end of the worker that runs the game.

import { showFailure, showProgress, showWaiting } from "./cover.js";
import { element } from "./dom.js";

/** @import { Game, ToPage, ToWorker } from "../protocol" */

/** The downloads that a game of one file carries as base64. */
function takeEmbedded() {
  /** @type {Map<string, ArrayBuffer>} */
  const files = new Map();
  for (const script of document.querySelectorAll("script[data-file]")) {
    const text = atob(script.textContent);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; ++i) bytes[i] = text.charCodeAt(i);
    files.set(script.getAttribute("data-file") ?? "", bytes.buffer);
    script.remove();
  }
  return files;
}

/**
 * @param {"download" | "game"} cause
 * @param {string} detail
 */
function reportFailure(cause, detail) {
  if (cause === "game") return showFailure("The game has stopped because of an error.", detail);
  showFailure(
    location.protocol === "file:"
      ? "This page cannot read its game from the disk. Put the folder on a web server, " +
          "or build the game as one .html file."
      : "The game could not be downloaded. Check your connection, and try again.",
    detail,
  );
}

export class Engine {
  /** @type {Map<string, (message: any) => void>} */
  handlers = new Map();

  constructor() {
    // A worker's script must be of the page's origin, which no file on a disk is.
    const script = new Blob([element("worker").textContent], { type: "text/javascript" });
    this.worker = new Worker(URL.createObjectURL(script));
    this.worker.onmessage = ({ data }) => this.handlers.get(data.type)?.(data);
    this.worker.onerror = (event) => reportFailure("game", event.message ?? "");
    this.on("failed", ({ cause, detail }) => reportFailure(cause, detail));
    this.on("progress", ({ fraction }) => showProgress(fraction));
    this.on("waiting", ({ state }) => showWaiting(state));
    this.on("log", ({ line }) => console.log(line));
  }

  /**
   * Resolves once the game can start. If it cannot, the cover says why.
   * @param {Game} game
   */
  load(game) {
    const canvas = /** @type {HTMLCanvasElement} */ (
      element("picture")
    ).transferControlToOffscreen();
    const embedded = takeEmbedded();
    this.send({ type: "load", game, base: location.href, canvas, embedded }, [
      canvas,
      ...embedded.values(),
    ]);
    return this.next("loaded");
  }

  /**
   * @param {ToWorker} message
   * @param {Transferable[]} transfer
   */
  send(message, transfer = []) {
    this.worker.postMessage(message, transfer);
  }

  /**
   * Takes the place of any other handler for that type.
   * @template {ToPage["type"]} Type
   * @param {Type} type
   * @param {(message: Extract<ToPage, {type: Type}>) => void} handler
   */
  on(type, handler) {
    this.handlers.set(type, handler);
  }

  /**
   * @template {ToPage["type"]} Type
   * @param {Type} type
   * @returns {Promise<Extract<ToPage, {type: Type}>>}
   */
  next(type) {
    return new Promise((resolve) => this.on(type, resolve));
  }
}
