// On a touch screen: a gamepad drawn over the picture, dragging to look, and tapping in menus.

import { element } from "../dom.js";
import { Kind } from "./controls.js";

/** @import { Controls } from "./controls.js" */
/** @import { Mouse } from "./mouse.js" */
/** @import { Control } from "../../protocol" */

/** Mouse counts for each CSS pixel of a drag. */
const lookSpeed = 3;

/**
 * Follows each finger from where it lands on `target` until it lifts.
 * @param {HTMLElement} target
 * @param {(event: PointerEvent, before?: PointerEvent) => void} moved is called as it lands too
 * @param {(event: PointerEvent) => void} lifted
 */
function followFingers(target, moved, lifted) {
  /** @type {Map<number, PointerEvent>} */
  const fingers = new Map();
  target.addEventListener("pointerdown", (event) => {
    if (event.pointerType !== "touch") return;
    event.preventDefault(); // or the browser would make mouse events of it
    fingers.set(event.pointerId, event);
    moved(event);
  });
  target.addEventListener("pointermove", (event) => {
    const before = fingers.get(event.pointerId);
    if (!before) return;
    fingers.set(event.pointerId, event);
    moved(event, before);
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    target.addEventListener(type, (event) => {
      if (fingers.delete(event.pointerId)) lifted(event);
    });
  }
}

export class TouchPad {
  /**
   * @param {Controls} controls
   * @param {Mouse} mouse
   */
  constructor(controls, mouse) {
    this.controls = controls;
    this.mouse = mouse;
    const pad = element("touch-pad");
    addEventListener(
      "pointerdown",
      ({ pointerType }) => {
        pad.hidden = pointerType !== "touch";
        if (!pad.hidden) controls.input.padWasLast = true;
      },
      { capture: true },
    );
    addEventListener("keydown", () => (pad.hidden = true));
    addEventListener("gamepadconnected", () => (pad.hidden = true));

    for (const button of pad.querySelectorAll("[data-button], [data-axis]"))
      this.connectButton(/** @type {HTMLElement} */ (button));
    this.connectStick(element("stick"), element("knob"));
    this.connectPicture(element("picture"));
  }

  /** @param {HTMLElement} button */
  connectButton(button) {
    const { axis, button: code } = button.dataset;
    /** @type {Control} */
    const control = axis ? [Kind.axisUp, Number(axis)] : [Kind.padButton, Number(code)];
    /** @param {boolean} held */
    const hold = (held) => {
      // A trigger is otherwise only looked at once a frame, and a quick tap could fall between.
      if (held && axis && !button.hasAttribute("data-held")) this.controls.tap(control);
      button.toggleAttribute("data-held", held);
      this.controls.set(this, control, Number(held));
    };
    followFingers(
      button,
      () => hold(true),
      () => hold(false),
    );
  }

  /**
   * @param {HTMLElement} stick
   * @param {HTMLElement} knob
   */
  connectStick(stick, knob) {
    /**
     * @param {number} x
     * @param {number} y
     */
    const lean = (x, y) => {
      const length = Math.max(Math.hypot(x, y), 1);
      this.controls.setAxis(this, 0, x / length);
      this.controls.setAxis(this, 1, y / length);
      knob.style.transform = `translate(${(70 * x) / length}%, ${(70 * y) / length}%)`;
    };
    followFingers(
      stick,
      ({ clientX, clientY }) => {
        const { left, top, width } = stick.getBoundingClientRect();
        const reach = width / 3;
        lean((clientX - left - width / 2) / reach, (clientY - top - width / 2) / reach);
      },
      () => lean(0, 0),
    );
  }

  /** @param {HTMLElement} picture */
  connectPicture(picture) {
    const { controls, mouse } = this;
    /** @type {number | undefined} */
    let pointing; // the finger that landed in a menu
    followFingers(
      picture,
      (event, before) => {
        if (!before && mouse.mode === "shown") {
          pointing = event.pointerId;
          mouse.point(event);
          controls.set(this, [Kind.mouseButton, 1], 1);
          controls.input.padWasLast = true; // so that prompts go on naming the pad's buttons
        } else if (before) {
          if (event.pointerId === pointing) mouse.point(event);
          const [x, y] = [event.clientX - before.clientX, event.clientY - before.clientY];
          controls.turn(lookSpeed * x, lookSpeed * y);
        }
      },
      ({ pointerId }) => {
        if (pointerId === pointing) controls.set(this, [Kind.mouseButton, 1], 0);
      },
    );
  }
}
