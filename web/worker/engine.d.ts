// The module that Emscripten makes of the player.

declare module "murk-player" {
  /** What the engine calls, by way of imports.js. */
  export interface Host {
    now(): number;
    readPack(offset: number, into: Uint8Array): void;
    present(pixels: Uint8ClampedArray<ArrayBuffer>, width: number, height: number): void;
    setPointer(mode: number): void;
    setFullscreen(fullscreen: boolean): void;
    playSound(stereo: Float32Array): void;
    fileWritten(path: string): void;
    reportImport(line: string): void;
  }

  export interface Engine {
    FS: {
      mkdirTree(path: string): void;
      readFile(path: string): Uint8Array<ArrayBuffer>;
      writeFile(path: string, bytes: Uint8Array): void;
      unlink(path: string): void;
    };
    ccall(name: "player_user_folder", result: "string"): string;
    ccall(name: "player_replay", result: "boolean", types: string[], values: unknown[]): boolean;

    // See src/platform/web/page.cpp.
    _page_set_window(width: number, height: number, focused: boolean, fullscreen: boolean): void;
    _page_set_mouse(x: number, y: number, travelX: number, travelY: number): void;
    _page_set_control(kind: number, code: number, amount: number): void;
    _page_tap(kind: number, code: number): void;
    _page_set_keycap(code: number, character: number): void;
    _page_set_pad_was_last(padWasLast: boolean): void;
    _page_want_sound(frames: number, queued: number): void;

    // See src/player/web/main.cpp. Each gives 0 after it has logged an error.
    _player_open(packSize: number): number;
    _player_play(): number;
    _player_frame(seconds: number): number;
    _player_import(): number;
    /** The fraction played, or a negative number after an error. */
    _player_replay_some(): number;
  }

  export default function createEngine(options: {
    wasmBinary: ArrayBuffer;
    host: Host;
    print(line: string): void;
    printErr(line: string): void;
  }): Promise<Engine>;
}

// What Emscripten gives to imports.js.
declare const Module: { host: import("murk-player").Host };
declare const HEAPU8: Uint8Array<ArrayBuffer>;
declare function UTF8ToString(address: number): string;
declare function addToLibrary(functions: Record<string, (...values: number[]) => unknown>): void;
