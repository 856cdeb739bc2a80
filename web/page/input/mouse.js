// The mouse, and the pointer lock that looking around needs.

import { element } from "../dom.js";
import { Kind } from "./controls.js";

/** @import { Controls } from "./controls.js" */
/** @import { PointerMode } from "../../protocol" */

/** SDL's number for each bit of MouseEvent.buttons. */
const buttonCodes = [1, 3, 2, 4, 5];
/** A trackpad sends many small steps, and this many pixels of them make one notch. */
const wheelNotch = 50;
const pointerShownMilliseconds = 2000;

export class Mouse {
  /** @type {PointerMode} */
  mode = "shown";
  canvas = element("picture");
  /** The lock is being given up for the game, and not taken away by the player. */
  isReleasing = false;
  /** A click has failed to lock it, as in a sandboxed frame, so the mouse must work without. */
  isLockRefused = false;
  wasClickedToLock = false;
  lockLostAt = -Infinity;
  wheelTravel = 0;
  hidingTimer = 0;

  /** @param {Controls} controls */
  constructor(controls) {
    this.controls = controls;
    const { canvas } = this;
    canvas.addEventListener("mousedown", (event) => this.press(event));
    addEventListener("mouseup", (event) => this.followButtons(event, 0));
    addEventListener("mousemove", (event) => this.move(event));
    canvas.addEventListener("wheel", (event) => this.roll(event), { passive: false });
    addEventListener("blur", () => controls.release(this));
    document.addEventListener("pointerlockchange", () => this.followLock());
    document.addEventListener("pointerlockerror", () => this.noteRefusal());
  }

  get isLocked() {
    return document.pointerLockElement === this.canvas;
  }

  /** Some browsers send the Escape that ended the lock, which would close the pause menu again. */
  get hasJustLostLock() {
    return performance.now() - this.lockLostAt < 200;
  }

  /**
   * Call after each frame.
   * @param {PointerMode} mode
   */
  follow(mode) {
    const usesMouse = !this.controls.input.padWasLast;
    if (mode !== this.mode) {
      document.body.dataset.pointer = this.mode = mode;
      if (mode === "captured" && usesMouse) this.lock(false);
    }
    if (mode !== "captured" && this.isLocked && !this.isReleasing) {
      this.isReleasing = true;
      document.exitPointerLock();
    }
    const needsClick = mode === "captured" && usesMouse && !this.isLocked && !this.isLockRefused;
    element("lock-hint").hidden = !needsClick;
  }

  /** @param {boolean} byClick */
  async lock(byClick) {
    this.wasClickedToLock = byClick;
    try {
      await this.canvas.requestPointerLock();
    } catch {
      this.noteRefusal();
    }
  }

  noteRefusal() {
    // For a moment after Escape, Chromium refuses even a click.
    const isCoolingDown = performance.now() - this.lockLostAt < 2000;
    if (this.wasClickedToLock && !isCoolingDown) this.isLockRefused = true;
  }

  followLock() {
    if (this.isLocked) {
      this.isLockRefused = false;
      document.body.removeAttribute("data-mouse-moved");
    } else if (!this.isReleasing) {
      this.lockLostAt = performance.now();
      this.controls.interrupt();
    }
    this.isReleasing = false;
  }

  /** @param {MouseEvent} event */
  press(event) {
    event.preventDefault();
    this.canvas.focus({ preventScroll: true });
    this.point(event);
    if (this.mode === "captured" && !this.isLocked) {
      this.controls.input.padWasLast = false;
      this.lock(true);
      // The click that takes the pointer is not also an attack.
      if (!this.isLockRefused) return;
    }
    this.followButtons(event, 1);
  }

  /**
   * @param {MouseEvent} event
   * @param {0 | 1} amount is given to each button that is now in that state
   */
  followButtons(event, amount) {
    // The side buttons would leave the page.
    if (event.target === this.canvas) event.preventDefault();
    buttonCodes.forEach((code, bit) => {
      if (((event.buttons >> bit) & 1) === amount)
        this.controls.set(this, [Kind.mouseButton, code], amount);
    });
  }

  /** @param {MouseEvent} event */
  move(event) {
    if (event.target !== this.canvas) return;
    this.point(event);
    if (this.mode !== "captured" || this.isLocked || this.isLockRefused)
      this.controls.turn(event.movementX, event.movementY);
    if (this.isLocked) return;
    document.body.toggleAttribute("data-mouse-moved", true);
    clearTimeout(this.hidingTimer);
    this.hidingTimer = setTimeout(
      () => document.body.removeAttribute("data-mouse-moved"),
      pointerShownMilliseconds,
    );
  }

  /** @param {MouseEvent} event */
  point({ clientX, clientY }) {
    this.controls.input.pointer = [clientX / innerWidth, clientY / innerHeight];
  }

  /** @param {WheelEvent} event */
  roll(event) {
    event.preventDefault();
    const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    this.wheelTravel += inPixels ? event.deltaY : event.deltaY * wheelNotch;
    if (Math.abs(this.wheelTravel) < wheelNotch) return;
    this.controls.tap([Kind.wheel, -Math.sign(this.wheelTravel)]);
    this.wheelTravel = 0;
  }
}
