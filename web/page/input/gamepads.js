import { Kind } from "./controls.js";

/** @import { Controls } from "./controls.js" */

/** SDL's number for each button of the browser's standard layout. The triggers are axes there. */
const buttonCodes = [0, 1, 2, 3, 9, 10, undefined, undefined, 4, 6, 7, 8, 11, 12, 13, 14, 5];
const triggers = [
  { button: 6, axis: 4 },
  { button: 7, axis: 5 },
];

function connectedPads() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // a frame may be denied them, and so may a page that is not on https
  }
}

export class Gamepads {
  /** @type {number[]} */
  known = [];

  /** @param {Controls} controls */
  constructor(controls) {
    this.controls = controls;
  }

  /** Call before each frame. */
  poll() {
    const { controls } = this;
    const pads = connectedPads();
    const present = pads.map(({ index }) => index);
    for (const gone of this.known.filter((index) => !present.includes(index))) {
      controls.release(gone);
      if (controls.input.padWasLast) controls.interrupt();
      controls.input.padWasLast = false;
    }
    this.known = present;

    for (const { index, buttons, axes, mapping } of pads) {
      buttonCodes.forEach((code, button) => {
        if (code !== undefined)
          controls.set(index, [Kind.padButton, code], buttons[button]?.pressed ? 1 : 0);
      });
      for (const { button, axis } of triggers)
        controls.setAxis(index, axis, buttons[button]?.value ?? 0);
      // In an unknown layout the third axis may be a trigger, which rests at -1.
      const sticks = axes.slice(0, mapping === "standard" ? 4 : 2);
      sticks.forEach((lean, axis) => controls.setAxis(index, axis, lean));
    }
  }
}
