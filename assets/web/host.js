// What the game needs from the page, as a plugin for miniquad's loader (gl.js).
// src/platform/web.rs is the other half.
"use strict";

(() => {
  const screen = /** @type {HTMLCanvasElement} */ (document.getElementById("glcanvas"));
  const message = /** @type {HTMLElement} */ (document.getElementById("message"));
  const chooser = /** @type {HTMLInputElement} */ (document.getElementById("chooser"));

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

  /**
   * Makes an import that copies as much as fits into the game's buffer, and returns the whole length.
   * @param {() => Uint8Array | string} source
   * @returns {(pointer: number, capacity: number) => number}
   */
  const reader = (source) => (pointer, capacity) => {
    const content = source();
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    bytesAt(pointer, capacity).set(bytes.subarray(0, capacity));
    return bytes.length;
  };

  /** @typedef {{ name: string, bytes: Uint8Array | null }} Opened */
  /** @type {Opened[]} */
  const waitingFiles = [];
  /** @type {Opened | undefined} */
  let currentFile;
  let mostFileBytes = 0;

  /** @param {File | undefined} file */
  const open = async (file) => {
    if (!file) return;
    const buffer = await file.slice(0, mostFileBytes).arrayBuffer().catch(() => null);
    waitingFiles.push({ name: file.name, bytes: buffer && new Uint8Array(buffer) });
    screen.focus();
  };

  chooser.addEventListener("change", async () => {
    await open(chooser.files?.[0]);
    // Otherwise choosing the same file again, after editing it, would not count as a change.
    chooser.value = "";
  });

  // Ahead of the loader's own handler, which reads files of any size and garbles their names.
  addEventListener(
    "drop",
    (event) => {
      event.preventDefault();
      event.stopImmediatePropagation();
      void open(event.dataTransfer?.files[0]);
    },
    { capture: true },
  );

  /** @type {Record<string, (first: number, second: number) => number | boolean | void>} */
  const imports = {
    host_read_query: reader(() => location.search),
    host_next_file: () => Boolean((currentFile = waitingFiles.shift())),
    host_read_file_name: reader(() => currentFile?.name ?? ""),
    host_read_file: reader(() => currentFile?.bytes ?? ""),
    host_file_is_readable: () => Boolean(currentFile?.bytes),
    host_limit_files(bytes) {
      mostFileBytes = bytes;
    },
    host_choose_file: () => chooser.click(),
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
