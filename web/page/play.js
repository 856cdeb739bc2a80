// Live play: asks the worker for one frame at a time, with the input since the last.

import { setState, showWaiting, state, waitForClick } from "./cover.js";
import { download, element } from "./dom.js";
import { Fullscreen } from "./fullscreen.js";
import { Controls } from "./input/controls.js";
import { Gamepads } from "./input/gamepads.js";
import { Keyboard } from "./input/keyboard.js";
import { Mouse } from "./input/mouse.js";
import { TouchPad } from "./input/touch_pad.js";
import { SavesDialog } from "./saves_dialog.js";
import { Speaker } from "./speaker.js";
import { UserStorage } from "./storage.js";

/** @import { Engine } from "./engine.js" */
/** @import { Game } from "../protocol" */

/** The picture is drawn by the processor, so on a denser screen its pixels are doubled or more. */
const mostLines = 1200;
/** Before the click, a title screen runs only for long enough to fade in. */
const previewSeconds = 1.5;

/** @param {number} aspect the picture's width over its height */
function pictureSize(aspect) {
  const [width, height] = [innerWidth * devicePixelRatio, innerHeight * devicePixelRatio];
  const scale = Math.max(Math.ceil(Math.min(height, width / aspect) / mostLines), 1);
  return {
    width: Math.max(Math.round(width / scale), 1),
    height: Math.max(Math.round(height / scale), 1),
  };
}

export class Play {
  controls = new Controls();
  mouse = new Mouse(this.controls);
  keyboard = new Keyboard(this.controls, (event) => this.isForGame(event));
  gamepads = new Gamepads(this.controls);
  touchPad = new TouchPad(this.controls, this.mouse);
  fullscreen = new Fullscreen();
  /** @type {Speaker | undefined} */
  speaker;
  /** @type {SavesDialog | undefined} */
  saves;

  /**
   * @param {Game} game
   * @param {Engine} engine
   */
  constructor(game, engine) {
    this.game = game;
    this.engine = engine;
    this.storage = new UserStorage(game.id);
    element("crouch-button").hidden = !game.hasCrouching;
  }

  async run() {
    const { engine, storage } = this;
    const loading = engine.load(this.game);
    await storage.read();
    await loading;
    this.connect();
    engine.send({ type: "play", files: [...storage.files.values()] });
    await this.frame(0);
    this.keepDrawing();
    await waitForClick(this.game.hasTitleScreen);
    this.begin();
  }

  connect() {
    const { controls, engine, storage } = this;
    this.saves = new SavesDialog(storage, engine, () => controls.interrupt());
    storage.onSavedElsewhere = (file) => engine.send({ type: "file", file });
    engine.on("store", ({ file }) => storage.write(file));
    engine.on("output", ({ file }) => download(file));
    engine.on("waiting", (waiting) => {
      showWaiting(waiting.state);
      controls.forgetGestures();
    });

    addEventListener("blur", () => controls.interrupt());
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) controls.interrupt();
    });
    addEventListener("contextmenu", (event) => {
      if (state() === "playing") event.preventDefault();
    });
    addEventListener("beforeunload", (event) => {
      const mayBeSlip = this.keyboard.isCtrlDown && this.mouse.mode !== "shown";
      const wouldLoseSave = [...storage.unstored].some(({ name }) => name.endsWith(".save"));
      if (mayBeSlip || wouldLoseSave) event.preventDefault();
    });
  }

  begin() {
    setState("playing");
    element("picture").focus({ preventScroll: true });
    this.controls.forgetGestures();
    this.fullscreen.allow();
    const audio = new AudioContext({ sampleRate: this.game.mixRate });
    this.speaker = new Speaker(audio);
    // A phone stops it for a call or a locked screen, and lets only a gesture start it again.
    for (const type of ["pointerup", "keydown"]) addEventListener(type, () => audio.resume());
  }

  /** @param {KeyboardEvent} event */
  isForGame(event) {
    if (event.code === "Escape" && this.mouse.hasJustLostLock) return false;
    return state() === "playing" && !this.saves?.dialog.open;
  }

  async keepDrawing() {
    const nextRefresh = () => new Promise(requestAnimationFrame);
    // A movie waits for the click, since there is no sound before it.
    let previewLeft = this.game.hasTitleScreen && !this.game.opensWithMovie ? previewSeconds : 0;
    let wasResized = false;
    addEventListener("resize", () => (wasResized = true));
    let refresh = nextRefresh();
    for (let last = await refresh; state() !== "failed"; ) {
      const now = await refresh;
      // Asked for now, so that a frame that runs a little late is followed at once by the next.
      refresh = nextRefresh();
      const elapsed = (now - last) / 1000;
      last = now;
      const isRunning = state() === "playing" || previewLeft > 0;
      previewLeft -= Math.min(elapsed, 0.1);
      if (!isRunning && !wasResized) continue;
      wasResized = false;
      await this.frame(isRunning ? elapsed : 0);
    }
  }

  /** @param {number} seconds of play since the last frame */
  async frame(seconds) {
    const isPlaying = state() === "playing";
    if (isPlaying && !this.saves?.dialog.open) this.gamepads.poll();
    const input = this.controls.take();
    input.interrupted &&= isPlaying;
    this.engine.send({
      type: "frame",
      seconds,
      ...pictureSize(this.game.aspect),
      fullscreen: this.fullscreen.wanted,
      soundFrames: this.speaker?.framesWanted() ?? 0,
      queuedFrames: this.speaker?.framesQueued() ?? 0,
      input,
    });
    const { pointer, fullscreen, sound } = await this.engine.next("frame");
    if (sound) this.speaker?.play(sound);
    if (fullscreen !== undefined) this.fullscreen.set(fullscreen);
    if (isPlaying) this.mouse.follow(pointer);
  }
}
