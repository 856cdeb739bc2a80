// Gathers what every device does between one frame and the next.

/** @import { Control, Input } from "../../protocol" */

/** As Control::Kind in src/core/control.hpp. */
export const Kind = { key: 0, mouseButton: 1, wheel: 2, padButton: 3, axisUp: 4, axisDown: 5 };

export class Controls {
  /**
   * What each device holds. A control's amount is the most that any gives it.
   * @type {Map<number, {control: Control, amounts: Map<unknown, number>}>}
   */
  held = new Map();
  /** @type {Input} */
  input = {
    amounts: [],
    taps: [],
    keycaps: [],
    pointer: [0, 0],
    travel: [0, 0],
    padWasLast: false,
    interrupted: false,
  };

  /**
   * @param {unknown} device
   * @param {Control} control
   * @param {number} amount from 0 to 1
   */
  set(device, control, amount) {
    const [kind, code] = control;
    const key = 1024 * kind + code;
    const entry = this.held.get(key) ?? { control, amounts: new Map() };
    this.held.set(key, entry);
    const before = entry.amounts.get(device) ?? 0;
    if (amount === before) return;
    entry.amounts.set(device, amount);
    this.input.amounts.push([kind, code, Math.max(...entry.amounts.values())]);
    if (amount < 0.75 || before >= 0.75) return;
    this.input.padWasLast = kind >= Kind.padButton;
    if (kind < Kind.axisUp) this.tap(control);
  }

  /**
   * @param {unknown} device
   * @param {number} axis as SDL numbers it
   * @param {number} lean from -1 to 1
   */
  setAxis(device, axis, lean) {
    this.set(device, [Kind.axisUp, axis], Math.max(lean, 0));
    this.set(device, [Kind.axisDown, axis], Math.max(-lean, 0));
  }

  /** @param {Control} control */
  tap(control) {
    this.input.taps.push(control);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  turn(x, y) {
    this.input.travel[0] += x;
    this.input.travel[1] += y;
  }

  /** @param {unknown} device */
  release(device) {
    for (const { control } of this.held.values()) this.set(device, control, 0);
  }

  /** Pauses the game. */
  interrupt() {
    this.input.interrupted = true;
  }

  /** For presses and turns that the player made while the picture stood still. */
  forgetGestures() {
    this.input.taps = [];
    this.input.travel = [0, 0];
  }

  take() {
    const taken = this.input;
    this.input = { ...taken, amounts: [], keycaps: [], interrupted: false };
    this.forgetGestures();
    return taken;
  }
}
