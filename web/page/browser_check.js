// This is a script of its own, in old JavaScript, so that any browser can say that it is too old.
/* global Uint8Array */
(function () {
  // A module whose one function is: try (i32.const 0; i8x16.splat; drop) catch_all end.
  var simdAndExceptions = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 13, 1, 11, 0, 6, 64, 65, 0, 253,
    15, 26, 25, 11, 11,
  ];
  var features = ["WebAssembly", "OffscreenCanvas", "DecompressionStream", "AudioContext"];
  var hasAll = features.every(function (name) {
    return Boolean(/** @type {any} */ (window)[name]);
  });
  if (hasAll && WebAssembly.validate(new Uint8Array(simdAndExceptions))) return;

  document.body.setAttribute("data-state", "unsupported");
  /** @type {HTMLElement} */ (document.getElementById("failure-text")).textContent =
    "This browser is too old for the game, or has WebAssembly turned off. " +
    "It needs Chrome or Edge 95, Firefox 113, Safari 16.4 or later.";
})();
