// The screen and the input, beyond what miniquad's loader gives. src/platform/web/ is the other half.
import { reader, textAt } from "./memory.js";

const safeArea = /** @type {HTMLElement} */ (document.getElementById("safe-area"));

/** @returns {number[]} left, top, right and bottom */
function insets() {
  const [safe, whole] = [safeArea.getBoundingClientRect(), canvas.getBoundingClientRect()];
  return [safe.left, safe.top, whole.right - safe.right, whole.bottom - safe.bottom];
}

let napEnds = 0;
export const isNapping = () => performance.now() < napEnds;
export const wake = () => (napEnds = 0);
for (const type of ["keydown", "keyup", "pointerdown", "pointermove", "pointerup", "wheel", "resize"]) {
  addEventListener(type, wake, { capture: true, passive: true });
}

// Safari copies, opens a file or goes fullscreen only while it is handling the press itself. So a
// frame runs right after the press has been passed to the game, and not at the display's pace.
let answersAtOnce = false;
export function answerGesture() {
  if (answersAtOnce) wasm_exports.frame();
}
addEventListener("mouseup", answerGesture);
addEventListener("touchend", answerGesture);

/** @type {import("./memory.js").Imports} */
export const hostImports = {
  host_read_query: reader(() => location.search),
  host_read_languages: reader(() => navigator.languages.join(" ")),
  host_read_insets: reader(insets),
  host_answer_gestures_at_once(wanted) {
    answersAtOnce = Boolean(wanted);
  },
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

// The loader watches only focus, which a frame or a touch-only page may never have had.
document.addEventListener("visibilitychange", () => {
  // With `?sim` or a bad address no frame loop starts, and the call would crash the game.
  if (animation_frame_timeout) wasm_exports.focus(!document.hidden);
});

// A phone that is turning can say "resize" before its page has the new size.
new ResizeObserver(() => dispatchEvent(new Event("resize"))).observe(canvas);
