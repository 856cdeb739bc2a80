// Full screen, which the game asks for as an option and the browser grants only after a gesture.

import { element } from "./dom.js";

export class Fullscreen {
  /** What the game is told. It runs ahead of the browser while a request is under way. */
  wanted = false;
  /** Until the first click, a request could only be refused. */
  isAllowed = false;

  constructor() {
    const button = element("fullscreen");
    button.hidden = !document.fullscreenEnabled;
    button.onclick = () => {
      button.blur();
      this.isAllowed = true;
      this.set(!document.fullscreenElement);
    };
    document.addEventListener("fullscreenchange", () => this.followBrowser());
  }

  /** Call after a click. */
  allow() {
    this.isAllowed = true;
    this.set(this.wanted);
  }

  /** @param {boolean} wanted */
  async set(wanted) {
    this.wanted = wanted;
    if (!this.isAllowed || wanted === Boolean(document.fullscreenElement)) return;
    try {
      await (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      this.followBrowser();
    }
  }

  followBrowser() {
    this.wanted = Boolean(document.fullscreenElement);
  }
}
