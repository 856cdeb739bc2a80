// What covers the picture: the loading bar, the button that begins play, and failures.

import { element } from "./dom.js";

/** @typedef {"loading" | "ready" | "playing" | "replaying" | "failed" | "unsupported"} State */

export const state = () => /** @type {State} */ (document.body.dataset.state);

/** @param {State} next */
export function setState(next) {
  document.body.dataset.state = next;
}

/** @param {number} fraction */
export function showProgress(fraction) {
  const percent = Math.round(100 * fraction);
  element("bar-fill").style.width = `${percent}%`;
  element("bar").setAttribute("aria-valuenow", `${percent}`);
}

/**
 * @param {string} text
 * @param {string} detail
 */
export function showFailure(text, detail) {
  console.error(`error: ${text} ${detail}`);
  setState("failed");
  document.exitPointerLock?.();
  element("failure-text").textContent = text;
  element("failure-detail").textContent = detail;
  element("reload").onclick = () => location.reload();
}

/**
 * Resolves on a click anywhere, which is what lets a page make sound.
 * @param {boolean} hasTitleScreen
 * @returns {Promise<void>}
 */
export function waitForClick(hasTitleScreen) {
  document.body.toggleAttribute("data-has-title-screen", hasTitleScreen);
  setState("ready");
  // Enter and Space then work too. A frame must not take the focus from the page around it.
  if (document.hasFocus()) element("begin").focus({ preventScroll: true });
  return new Promise((resolve) => {
    element("cover").onclick = () => {
      if (state() === "ready") resolve();
    };
  });
}

let waitingTimer = 0;

/** @param {"downloading" | "retrying" | "over"} waiting */
export function showWaiting(waiting) {
  const notice = element("waiting");
  notice.textContent =
    waiting === "retrying"
      ? "The next part of the game could not be downloaded. Check your connection. Trying again…"
      : "Loading…";
  clearTimeout(waitingTimer);
  // The delay keeps it from flashing for a short wait, or between one part and the next.
  const delay = waiting === "over" ? 100 : 150;
  waitingTimer = setTimeout(() => (notice.hidden = waiting === "over"), delay);
}
