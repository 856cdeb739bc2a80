import { Kind } from "./controls.js";

/** @import { Controls } from "./controls.js" */

/**
 * USB's numbers, which the engine uses, by the browser's names for the places of keys.
 * @type {Map<string, number>}
 */
const usbCodes = new Map();

/**
 * @param {number} first
 * @param {string} names
 * @param {string} prefix
 */
function addKeys(first, names, prefix = "") {
  names.split(" ").forEach((name, index) => usbCodes.set(prefix + name, first + index));
}

addKeys(4, "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z", "Key");
addKeys(30, "1 2 3 4 5 6 7 8 9 0", "Digit");
addKeys(40, "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash");
addKeys(51, "Semicolon Quote Backquote Comma Period Slash CapsLock");
addKeys(58, "1 2 3 4 5 6 7 8 9 10 11 12", "F");
addKeys(70, "PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown");
addKeys(79, "ArrowRight ArrowLeft ArrowDown ArrowUp NumLock");
addKeys(84, "Divide Multiply Subtract Add Enter 1 2 3 4 5 6 7 8 9 0 Decimal", "Numpad");
addKeys(100, "IntlBackslash ContextMenu");
addKeys(224, "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight");

export class Keyboard {
  /** Ctrl+W closes the tab, and a game may well have the player hold both. */
  isCtrlDown = false;

  /**
   * @param {Controls} controls
   * @param {(event: KeyboardEvent) => boolean} isForGame
   */
  constructor(controls, isForGame) {
    this.controls = controls;
    addEventListener("keydown", (event) => {
      this.isCtrlDown = event.ctrlKey;
      if (isForGame(event)) this.press(event);
    });
    addEventListener("keyup", (event) => {
      this.isCtrlDown = event.ctrlKey;
      // macOS sends no keyup for a key that was let go while Command was down.
      if (event.key === "Meta") controls.release(this);
      const code = usbCodes.get(event.code);
      if (code) controls.set(this, [Kind.key, code], 0);
    });
    addEventListener("blur", () => {
      this.isCtrlDown = false;
      controls.release(this);
    });
    this.readLayout();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const code = usbCodes.get(event.code);
    if (!code) return;
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey || event.code === "F5";
    // Otherwise Space and the arrows would scroll the page around the game.
    if (!isShortcut || document.pointerLockElement) event.preventDefault();
    if (event.repeat) return;
    if (!isShortcut && !event.shiftKey) this.noteKeycap(event.code, event.key);
    this.controls.set(this, [Kind.key, code], 1);
  }

  /** Only Chromium tells the layout, and not to a frame. Otherwise a key is learnt when pressed. */
  async readLayout() {
    try {
      const layout = await /** @type {any} */ (navigator).keyboard.getLayoutMap();
      for (const [place, character] of layout) this.noteKeycap(place, character);
    } catch {
      // Keys keep their US names until then.
    }
  }

  /**
   * @param {string} place
   * @param {string} character
   */
  noteKeycap(place, character) {
    const code = usbCodes.get(place);
    const capital = character.toUpperCase();
    const cap = capital.length === 1 ? capital : character;
    if (code && character.length === 1) this.controls.input.keycaps.push([code, cap]);
  }
}
