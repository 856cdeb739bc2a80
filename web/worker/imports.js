// The functions that src/platform/web/page.hpp declares. Emscripten links them into the player.
/* global addToLibrary, HEAPU8, Module, UTF8ToString */

addToLibrary({
  // This replaces Emscripten's own clock, so that a download never counts against a script's time.
  emscripten_get_now: () => Module.host.now(),

  page_read_pack: (offset, into, size) =>
    Module.host.readPack(offset, HEAPU8.subarray(into, into + size)),
  page_present: (pixels, width, height) =>
    Module.host.present(
      new Uint8ClampedArray(HEAPU8.buffer, pixels, 4 * width * height),
      width,
      height,
    ),
  page_set_pointer: (mode) => Module.host.setPointer(mode),
  page_set_fullscreen: (fullscreen) => Module.host.setFullscreen(fullscreen !== 0),
  page_play_sound: (stereo, samples) =>
    Module.host.playSound(new Float32Array(HEAPU8.buffer, stereo, samples)),
  page_file_written: (path) => Module.host.fileWritten(UTF8ToString(path)),
  page_report_import: (line) => Module.host.reportImport(UTF8ToString(line)),
});
