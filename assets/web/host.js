// The screen and the input, beyond what miniquad's loader gives. src/platform/web/ is the other half.
import { reader, textAt } from "./memory.js";

const safeArea = /** @type {HTMLElement} */ (document.getElementById("safe-area"));
const PAD_BUTTONS = 16;
const PAD_AXES = 4;

/** @returns {number[]} left, top, right and bottom */
function insets() {
  const [safe, whole] = [safeArea.getBoundingClientRect(), canvas.getBoundingClientRect()];
  return [safe.left, safe.top, whole.right - safe.right, whole.bottom - safe.bottom];
}

/** @returns {(Gamepad | null)[]} */
function gamepads() {
  try {
    return navigator.getGamepads();
  } catch {
    // Gamepads may be missing over plain HTTP, and a frame's parent may forbid them.
    return [];
  }
}

/**
 * @param {Gamepad | null} pad
 * @returns {number[]}
 */
function padState(pad) {
  if (!pad?.connected) return [];
  // Past its first stick, a pad of unknown layout may have a trigger that rests at -1.
  const axes = pad.mapping === "standard" ? pad.axes : pad.axes.slice(0, 2);
  return [
    pad.index,
    ...Array.from({ length: PAD_BUTTONS }, (_, button) => pad.buttons[button]?.value ?? 0),
    ...Array.from({ length: PAD_AXES }, (_, axis) => axes[axis] ?? 0),
  ];
}

let napEnds = 0;
export const isNapping = () => performance.now() < napEnds;
for (const type of ["keydown", "keyup", "pointerdown", "pointermove", "pointerup", "wheel", "resize"]) {
  addEventListener(type, () => (napEnds = 0), { capture: true, passive: true });
}

/** @type {import("./memory.js").Imports} */
export const hostImports = {
  host_read_query: reader(() => location.search),
  host_read_insets: reader(insets),
  host_read_pads: reader(() => [...gamepads()].flatMap(padState)),
  host_has_touch_screen: () => matchMedia("(pointer: coarse)").matches,
  host_has_fullscreen: () => Boolean(document.fullscreenEnabled),
  host_is_fullscreen: () => Boolean(document.fullscreenElement),
  host_set_fullscreen(wanted) {
    const change = wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen();
    // The browser may refuse. The setting reads the real state, so it stays correct.
    change.catch(() => {});
  },
  host_nap(seconds) {
    napEnds = performance.now() + 1000 * seconds;
  },
  host_log: (pointer, length) => console.log(textAt(pointer, length)),
  host_show_failure: (pointer, length) => showFailure(textAt(pointer, length)),
};

canvas.addEventListener("pointerdown", (event) => {
  canvas.focus();
  // Without the capture, a drag that ends outside the page would never let go.
  canvas.setPointerCapture(event.pointerId);
});

// "gesturestart" is Safari's pinch, which `touch-action` does not stop.
for (const type of ["contextmenu", "selectstart", "gesturestart"]) {
  canvas.addEventListener(type, (event) => event.preventDefault());
}

// The loader tries to prevent this event, which cannot be cancelled, so the browser would complain.
canvas.addEventListener("touchcancel", (event) => (event.preventDefault = () => {}), { capture: true });

// The loader does not block these keys, so they would scroll the page that embeds the game.
canvas.addEventListener("keydown", (event) => {
  if (["PageUp", "PageDown", "Home", "End"].includes(event.code) && !event.ctrlKey) event.preventDefault();
});

// Shortcuts are normalised here, because the loader ignores Cmd, goes by a key's position and not
// its letter, and would let the browser save or bookmark the page.
addEventListener(
  "keydown",
  (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    const code = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
    Object.defineProperties(event, { ctrlKey: { value: true }, code: { value: code } });
    if (["KeyS", "KeyD", "KeyY", "KeyZ"].includes(code)) event.preventDefault();
  },
  { capture: true },
);

for (const type of ["keydown", "keyup"]) {
  // The loader would log a complaint about Cmd itself.
  addEventListener(type, (event) => /** @type {KeyboardEvent} */ (event).key === "Meta" && event.stopPropagation(), { capture: true });
}

// The loader watches only focus, which a frame or a touch-only page may never have had.
document.addEventListener("visibilitychange", () => {
  // With `?sim` or a bad address no frame loop starts, and the call would crash the game.
  if (animation_frame_timeout) wasm_exports.focus(!document.hidden);
});

// A phone that is turning can say "resize" before its page has the new size.
new ResizeObserver(() => dispatchEvent(new Event("resize"))).observe(canvas);
