// Downloads the game and starts it. miniquad's own `load` can report neither progress nor failure.
import { fieldImports } from "./field.js";
import { fileImports } from "./files.js";
import { gamepadImports } from "./gamepads.js";
import { hostImports, isNapping } from "./host.js";
import { keyboardImports } from "./keyboard.js";
import { newsImports } from "./news.js";
import { ALL_PACKS, downloadPack, FIRST_PACKS, packImports } from "./packs.js";
import { screenReaderImports } from "./screen-reader.js";
import { socketImports } from "./sockets.js";
import { isStepped, stepImports } from "./steps.js";
import { storageImports } from "./storage.js";
import { textImports } from "./text.js";
import { silence, soundImports } from "./sound.js";

const message = /** @type {HTMLElement} */ (document.getElementById("message"));
const bar = /** @type {HTMLProgressElement} */ (message.querySelector("progress"));

/** @returns {boolean} */
function hasWebGl() {
  // The first request for a context fixes its options, and the loader's would ask for
  // multisampling. The game smooths its own edges, and multisampling costs a slow device most of
  // its frame rate.
  const context = canvas.getContext("webgl", { antialias: false, alpha: false, depth: false });
  if (!context) return false;
  // The loader raises an alert if this is missing, as it is in WebKit, though the game never uses it.
  const getExtension = context.getExtension.bind(context);
  const orStandIn = (/** @type {string} */ name) => getExtension(name) ?? (name === "WEBGL_depth_texture" ? {} : null);
  Object.assign(context, { getExtension: orStandIn });
  // The first question waits for the graphics driver to start, which is best done during the download.
  getExtension("OES_vertex_array_object");
  return true;
}

/** @returns {Promise<WebAssembly.Module>} */
async function download() {
  const response = await gameResponse;
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  // The bar's maximum comes from the build: a compressing server states another length, or none.
  const counter = new TransformStream({
    transform(chunk, controller) {
      bar.value += chunk.length;
      controller.enqueue(chunk);
    },
  });
  // Streaming compilation needs this content type, and not every server sends it.
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

/** @param {string} why */
function stop(why) {
  cancelAnimationFrame(animation_frame_timeout);
  silence();
  showFailure(why);
}

/** @param {WebAssembly.Module} module */
async function play(module) {
  const steps = stepImports(() => game.frame());
  const imports = [gamepadImports, keyboardImports, newsImports, screenReaderImports, hostImports, fileImports, storageImports];
  Object.assign(importObject.env, ...imports, fieldImports, packImports, socketImports, textImports, steps, soundImports(module));
  const { exports } = await WebAssembly.instantiate(module, importObject);
  const game = /** @type {GameExports} */ (/** @type {unknown} */ (exports));
  // A frame that is not run leaves the canvas as it was.
  wasm_exports = { ...game, frame: () => void (isStepped() || isNapping() || game.frame()) };
  wasm_memory = wasm_exports.memory;
  canvas.addEventListener("webglcontextlost", () => {
    stop("The browser took the graphics away, as it may when memory runs short.");
  });
  // An exception in a frame ends the loop for good.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) stop(`The game has crashed (${error.message}).`);
  });
  message.hidden = true;
  wasm_exports.main();
  canvas.focus();
}

async function keepForOffline() {
  // Backticks stop the build from stamping a version on this address, which must stay the same.
  await navigator.serviceWorker.register(`offline.js`, { updateViaCache: "none" });
}

/**
 * @param {string} what
 * @returns {(error: Error) => void}
 */
const report = (what) => (error) => showFailure(`${what} (${error.message}).`);

if (typeof WebAssembly !== "object") {
  showFailure("The game needs WebAssembly, which this browser lacks or has switched off.");
} else if (!hasWebGl()) {
  showFailure("The game needs WebGL. Switch on hardware acceleration, or try another browser.");
} else {
  // On the stepped clock a picture must not depend on the network, so every pack comes first.
  const wantsSteps = new URLSearchParams(location.search).has("stepped");
  const packs = Promise.all((wantsSteps ? ALL_PACKS : FIRST_PACKS).map(downloadPack));
  const module = await download().catch(report("The game could not be downloaded"));
  if (wantsSteps) await packs;
  if (module) await play(module).catch(report("The game could not start"));
  // Plain HTTP, private windows and sandboxed frames have no service workers; online play goes on.
  if (module) await keepForOffline().catch(() => {});
}
