// Starts the sound at the first gesture, as browsers require, and passes it each frame's sounds.
import { bytesAt } from "./memory.js";
import { tell } from "./news.js";
import { apply, render } from "./speaker.js";

/** Frames in a block where there is no worklet: 21 ms, as short as the main thread can keep up. */
const FALLBACK_BLOCK = 1024;

/** Milliseconds that the sound gets to start in, before the player is asked for a gesture. */
const PATIENCE = 1500;

let wake = async () => {};
let hasAskedForGesture = false;
/** @type {AudioContext | undefined} */
let context;
/** @type {((audio: Uint8Array) => void) | undefined} */
let deliver;

/**
 * @param {AudioContext} output
 * @param {WebAssembly.Module} module
 */
async function connect(output, module) {
  if (output.audioWorklet) {
    await output.audioWorklet.addModule("speaker.js");
    const options = { numberOfInputs: 0, outputChannelCount: [2], processorOptions: { module } };
    const node = new AudioWorkletNode(output, "mixer", options);
    node.connect(output.destination);
    deliver = (audio) => node.port.postMessage(audio);
  } else {
    // A page served over plain HTTP gets no worklets.
    const node = output.createScriptProcessor(FALLBACK_BLOCK, 0, 2);
    wasm_exports.sound_start(output.sampleRate);
    node.onaudioprocess = ({ outputBuffer }) =>
      render(wasm_exports, [outputBuffer.getChannelData(0), outputBuffer.getChannelData(1)]);
    node.connect(output.destination);
    // The game is in mid-frame when it sends its sounds, so the call back into it must wait.
    deliver = (audio) => queueMicrotask(() => apply(wasm_exports, audio));
  }
}

/** Without sound, the game is merely silent. */
const carryOn = () => {};

/** Some browsers count a gamepad's button as a gesture, though they send no event. Others never do. */
export function wakeForPad() {
  if (context?.state === "running") return;
  wake().catch(carryOn);
  if (hasAskedForGesture) return;
  hasAskedForGesture = true;
  setTimeout(() => context?.state === "running" || navigator.userActivation?.hasBeenActive || tell("sound needs gesture"), PATIENCE);
}

/** Stops the sound for good, when the game has. */
export function silence() {
  context?.close().catch(carryOn);
}

/**
 * @param {WebAssembly.Module} module
 * @returns {import("./memory.js").Imports}
 */
export function soundImports(module) {
  wake = async () => {
    if (navigator.userActivation?.hasBeenActive === false) return;
    if (context) return context.resume();
    context = new AudioContext({ latencyHint: "interactive" });
    return connect(context, module);
  };
  for (const gesture of ["keydown", "mousedown", "touchend", "gamepadconnected"]) {
    addEventListener(gesture, () => wake().catch(carryOn), { capture: true });
  }
  document.addEventListener("visibilitychange", () => {
    context?.[document.hidden ? "suspend" : "resume"]().catch(carryOn);
  });
  return {
    host_sound(pointer, length) {
      if (context?.state === "running") deliver?.(bytesAt(pointer, length).slice());
    },
  };
}
