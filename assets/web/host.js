// What the game needs from the page, as a plugin for miniquad's loader (gl.js).
// src/platform/web.rs is the other half.
"use strict";

(() => {
  const screen = /** @type {HTMLCanvasElement} */ (document.getElementById("glcanvas"));
  const message = /** @type {HTMLElement} */ (document.getElementById("message"));

  /**
   * @param {number} pointer
   * @param {number} length
   * @returns {Uint8Array} a view of the game's memory, good until the game next runs
   */
  const bytesAt = (pointer, length) => new Uint8Array(wasm_memory.buffer, pointer, length);

  /**
   * @param {number} pointer
   * @param {number} length
   * @returns {string}
   */
  const textAt = (pointer, length) => new TextDecoder().decode(bytesAt(pointer, length));

  /** @type {Record<string, (pointer: number, length: number) => number | void>} */
  const imports = {
    host_read_query(pointer, capacity) {
      const query = new TextEncoder().encode(location.search);
      bytesAt(pointer, capacity).set(query.subarray(0, capacity));
      return query.length;
    },
    host_log(pointer, length) {
      console.log(textAt(pointer, length));
    },
    host_show_failure(pointer, length) {
      message.textContent = textAt(pointer, length);
      message.hidden = false;
    },
  };

  miniquad_add_plugin({
    name: "wonky_wheel",
    version: 1,
    register_plugin: (importObject) => Object.assign(importObject.env, imports),
    on_init() {
      message.hidden = true;
      screen.focus();
    },
  });

  screen.addEventListener("pointerdown", (event) => {
    screen.focus();
    // Without the capture, a drag that ends outside the page would never let go.
    screen.setPointerCapture(event.pointerId);
  });

  if (location.protocol === "file:") {
    message.textContent = "Browsers will not run the game from a file. Serve this folder over HTTP.";
  } else {
    load("wonky-wheel.wasm");
  }
})();
