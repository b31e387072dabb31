// The stepped clock that `?stepped` asks for. src/platform/web/steps.rs is the other half.
import { reader, textAt } from "./memory.js";

/** @type {{ line: string, resolve: (answer: unknown) => void, reject: (error: unknown) => void }[]} */
const waiting = [];
let hasStarted = false;

export const isStepped = () => hasStarted;

/**
 * @param {string | number} request
 * @returns {Promise<unknown>} the game's answer
 */
const step = (request = "") => new Promise((resolve, reject) => waiting.push({ line: String(request), resolve, reject }));

/**
 * Runs the frames of every request that is waiting.
 * @param {() => void} frame
 */
export function runSteps(frame) {
  try {
    while (waiting.length > 0) frame();
  } catch (error) {
    for (const { reject } of waiting.splice(0)) reject(error);
    throw error;
  }
}

/** @type {import("./memory.js").Imports} */
export const stepImports = {
  host_steps_start() {
    hasStarted = true;
    Object.assign(globalThis, { wonkyWheel: { step } });
  },
  host_steps_read: reader(() => waiting[0].line),
  host_steps_answer: (pointer, length) => waiting.shift()?.resolve(JSON.parse(textAt(pointer, length))),
};
