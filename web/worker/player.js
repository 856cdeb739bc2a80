// Drives the engine, and passes on to the page what it does.

import createEngine from "murk-player";

/** @import { Engine } from "murk-player" */
/** @import { Downloads } from "./downloads.js" */
/** @import { FrameRequest, FrameResult, PointerMode, ReplayRequest } from "../protocol" */
/** @import { ToPage, UserFile } from "../protocol" */

/** As in src/platform/web/page.hpp. */
const inputFolder = "/input";

/** @type {PointerMode[]} In the order of Pointer in src/platform/window.hpp. */
const pointerModes = ["shown", "hidden", "captured"];

/** @param {string} path */
const nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);

export class Player {
  /** @type {FrameResult} */
  result = { type: "frame", pointer: "shown" };
  /** @type {string[]} */
  importReport = [];
  lastLogged = "";
  userFolder = "";

  /**
   * @param {OffscreenCanvas} canvas
   * @param {Downloads} downloads
   * @param {(message: ToPage) => void} post
   */
  constructor(canvas, downloads, post) {
    this.canvas = canvas;
    this.context = /** @type {OffscreenCanvasRenderingContext2D} */ (
      canvas.getContext("2d", { alpha: false })
    );
    this.downloads = downloads;
    this.post = post;
    /** Set by `load`. */
    this.engine = /** @type {Engine} */ ({});
  }

  /** @param {ArrayBuffer} wasmBinary */
  async load(wasmBinary) {
    /** @param {string} line */
    const log = (line) => this.post({ type: "log", line: (this.lastLogged = line) });
    this.engine = await createEngine({
      wasmBinary,
      print: log,
      printErr: log,
      host: {
        now: () => performance.now() - this.downloads.waitedMilliseconds,
        readPack: (offset, into) => this.downloads.read(offset, into),
        present: (pixels, width, height) => this.present(new ImageData(pixels, width, height)),
        setPointer: (mode) => (this.result.pointer = pointerModes[mode]),
        setFullscreen: (fullscreen) => (this.result.fullscreen = fullscreen),
        playSound: (stereo) => (this.result.sound = stereo.slice()),
        fileWritten: (path) => this.passOnFile(path),
        reportImport: (line) => this.importReport.push(line),
      },
    });
    this.check(this.engine._player_open(this.downloads.packSize));
    this.userFolder = this.engine.ccall("player_user_folder", "string");
    for (const folder of [this.userFolder, inputFolder]) this.engine.FS.mkdirTree(folder);
  }

  /** @param {UserFile[]} files */
  play(files) {
    for (const file of files) this.putUserFile(file);
    this.check(this.engine._player_play());
  }

  /** @param {UserFile} file */
  putUserFile({ name, bytes }) {
    this.engine.FS.writeFile(`${this.userFolder}/${name}`, bytes);
  }

  /** @param {FrameRequest} request */
  frame({ seconds, width, height, fullscreen, soundFrames, queuedFrames, input }) {
    const { engine } = this;
    // The page has not yet heard what the game asked for as it started.
    const isFullscreen = this.result.fullscreen ?? fullscreen;
    engine._page_set_window(width, height, !input.interrupted, isFullscreen);
    engine._page_set_mouse(...input.pointer, ...input.travel);
    for (const amount of input.amounts) engine._page_set_control(...amount);
    for (const tap of input.taps) engine._page_tap(...tap);
    for (const [code, cap] of input.keycaps) engine._page_set_keycap(code, cap.charCodeAt(0));
    engine._page_set_pad_was_last(input.padWasLast);
    engine._page_want_sound(soundFrames, queuedFrames);
    this.check(engine._player_frame(seconds));
    this.post(this.result);
    this.result = { type: "frame", pointer: this.result.pointer };
  }

  /** @param {UserFile[]} files */
  importFiles(files) {
    const paths = files.map(({ name }) => `${inputFolder}/${name}`);
    files.forEach(({ bytes }, index) => this.engine.FS.writeFile(paths[index], bytes));
    this.check(this.engine._player_import());
    // A frame writes the options and shows the new menu, and before play the page asks for none.
    this.check(this.engine._player_frame(0));
    for (const path of new Set(paths)) this.engine.FS.unlink(path);
    this.post({ type: "imported", lines: this.importReport.splice(0) });
  }

  /** @param {ReplayRequest} request */
  async replay({ recording, settings, shots }) {
    const { engine } = this;
    const path = `${inputFolder}/${recording.name}`;
    engine.FS.writeFile(path, recording.bytes);
    const values = [path, settings.join("\n"), shots];
    this.check(engine.ccall("player_replay", "boolean", ["string", "string", "number"], values));
    for (let fraction = 0, shown = 0; fraction < 1; ) {
      fraction = engine._player_replay_some();
      this.check(fraction >= 0);
      if (performance.now() - shown < 250) continue;
      this.post({ type: "progress", fraction });
      // The canvas reaches the screen only between tasks.
      await new Promise((resolve) => setTimeout(resolve));
      shown = performance.now();
    }
    this.post({ type: "replayed" });
  }

  /** @param {ImageData} picture */
  present(picture) {
    const { canvas } = this;
    if (canvas.width !== picture.width) canvas.width = picture.width;
    if (canvas.height !== picture.height) canvas.height = picture.height;
    this.context.putImageData(picture, 0, 0);
  }

  /** @param {string} path */
  passOnFile(path) {
    const file = { name: nameOf(path), bytes: this.engine.FS.readFile(path) };
    this.post({ type: path === `${this.userFolder}/${file.name}` ? "store" : "output", file });
  }

  /** @param {number | boolean} succeeded */
  check(succeeded) {
    if (!succeeded) throw new Error(this.lastLogged);
  }
}
