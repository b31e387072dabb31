// The stepped clock that `?stepped` asks for. src/platform/web/steps.rs is the other half.
import { reader, textAt } from "./memory.js";

let hasStarted = false;
let request = "";
/** @type {string | undefined} */
let answer;

export const isStepped = () => hasStarted;

/**
 * Runs its frames at once and not at the display's pace, so it also works in a hidden tab.
 * @param {() => void} frame
 * @param {string | number} line
 * @returns {unknown} the game's answer
 */
function step(frame, line) {
  [request, answer] = [String(line), undefined];
  while (answer === undefined) frame();
  return JSON.parse(answer);
}

/**
 * @param {() => void} frame runs one of the game's frames
 * @returns {import("./memory.js").Imports}
 */
export const stepImports = (frame) => ({
  host_steps_start() {
    hasStarted = true;
    Object.assign(globalThis, { wonkyWheel: { step: (line = "") => step(frame, line) } });
  },
  host_steps_read: reader(() => request),
  host_steps_answer(pointer, length) {
    answer = textAt(pointer, length);
  },
});
