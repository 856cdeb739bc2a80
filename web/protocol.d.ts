// What the page and its worker say to each other.

/** What `murk build` writes into the page. See src/cli/web/site.cpp. */
export interface Game {
  /** Names the storage of saves and options. */
  id: string;
  hasTitleScreen: boolean;
  hasCrouching: boolean;
  opensWithMovie: boolean;
  /** The picture's width over its height. */
  aspect: number;
  /** Sound frames a second. */
  mixRate: number;
  /** The WebAssembly module, gzipped. */
  player: Download;
  /** The pack, cut up in the order in which play needs it. */
  parts: Download[];
  /** How many of those the first screen needs. */
  openingParts: number;
}

export interface Download {
  name: string;
  size: number;
}

/** A save or the options, named as on the desktop. */
export interface UserFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** A key, a button or one way of a stick: the kind and code of a Control in src/core/control.hpp. */
export type Control = [kind: number, code: number];

/** The input since the last frame. */
export interface Input {
  /** Each control whose amount has changed, with that amount from 0 to 1. */
  amounts: [...Control, amount: number][];
  /** What went down, even if it is up again. */
  taps: Control[];
  /** The character on a key, by its code. */
  keycaps: [code: number, character: string][];
  /** As fractions of the canvas. */
  pointer: [x: number, y: number];
  travel: [x: number, y: number];
  padWasLast: boolean;
  /** The game should pause: the focus, the pointer lock or the gamepad has gone. */
  interrupted: boolean;
}

export interface FrameRequest {
  type: "frame";
  seconds: number;
  width: number;
  height: number;
  fullscreen: boolean;
  soundFrames: number;
  /** How many frames will be heard before those. */
  queuedFrames: number;
  input: Input;
}

export type PointerMode = "shown" | "hidden" | "captured";

export interface FrameResult {
  type: "frame";
  pointer: PointerMode;
  /** Set only if the game has changed it. */
  fullscreen?: boolean;
  /** Left, right, left... */
  sound?: Float32Array;
}

export interface ReplayRequest {
  type: "replay";
  recording: UserFile;
  /** Each is KEY=VALUE. */
  settings: string[];
  /** Ticks between saved pictures, or 0 for none. */
  shots: number;
}

export interface LoadRequest {
  type: "load";
  game: Game;
  /** The page's address, since a worker made from a blob has none of its own. */
  base: string;
  canvas: OffscreenCanvas;
  /** The downloads that are inside the page, by name. */
  embedded: Map<string, ArrayBuffer>;
}

export type ToWorker =
  | LoadRequest
  | FrameRequest
  | ReplayRequest
  | { type: "play"; files: UserFile[] }
  | { type: "import"; files: UserFile[] }
  /** Another tab has saved this. */
  | { type: "file"; file: UserFile };

export type ToPage =
  | FrameResult
  | { type: "progress"; fraction: number }
  | { type: "loaded" }
  | { type: "replayed" }
  /** Play is held up by data that has not come. */
  | { type: "waiting"; state: "downloading" | "retrying" | "over" }
  /** To be kept in the browser. */
  | { type: "store"; file: UserFile }
  /** A screenshot or a trace, for the user to take away. */
  | { type: "output"; file: UserFile }
  | { type: "imported"; lines: string[] }
  | { type: "log"; line: string }
  | { type: "failed"; cause: "download" | "game"; detail: string };
