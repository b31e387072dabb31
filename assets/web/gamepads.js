// Gamepads, as the game's own layout of sixteen buttons and four axes.
import { reader } from "./memory.js";
import { wakeForPad } from "./sound.js";

const [BUTTONS, AXES] = [16, 4];
/** Browsers have no events for buttons, so they are also read between frames, this many ms apart. */
const POLL_INTERVAL = 8;
/** The commonest wiring of a pad that the browser does not know: the number of each button. */
const GENERIC_NUMBERS = [2, 1, 3, 0, 4, 5, 6, 7, 8, 9, 10, 11];
/** Where Windows and macOS put a hat, as one axis. */
const HAT_AXIS = 9;

/** Each pad's buttons, as far down as they have been since the last frame. */
let presses = /** @type {Map<number, number[]>} */ (new Map());
/** The pads whose last two axes have been seen between the ends and the middle, and so are no hat. */
const hatless = /** @type {Set<string>} */ (new Set());
/** The pads whose last two axes have been seen in the middle. Triggers rest at an end. */
const centred = /** @type {Set<string>} */ (new Set());
let poller = 0;

/** @returns {Gamepad[]} */
function connected() {
  try {
    return [...navigator.getGamepads()].flatMap((pad) => (pad?.connected ? [pad] : []));
  } catch {
    // Gamepads may be missing over plain HTTP, and a frame's parent may forbid them.
    return [];
  }
}

/**
 * @param {Gamepad} pad
 * @returns {number[]} x and y, each -1, 0 or 1
 */
function hat({ id, axes }) {
  if (axes.length > HAT_AXIS) {
    // It runs clockwise from -1 for up, in eight steps to 1. At rest it is past 1, or 0 until it is used.
    const turn = ((axes[HAT_AXIS] + 1) * 3.5 * Math.PI) / 4;
    const isAtRest = axes[HAT_AXIS] === 0 || Math.abs(axes[HAT_AXIS]) > 1.05;
    return isAtRest ? [0, 0] : [Math.round(Math.sin(turn)), -Math.round(Math.cos(turn))];
  }
  // On Linux a hat is the last two axes.
  const last = axes.slice(-2);
  if (axes.length < 4 || !last.every(Number.isInteger)) hatless.add(id);
  if (last.every((axis) => axis === 0)) centred.add(id);
  return centred.has(id) && !hatless.has(id) ? last : [0, 0];
}

/**
 * @param {Gamepad} pad
 * @returns {number[]}
 */
function buttons(pad) {
  const value = (/** @type {number} */ number) => pad.buttons[number]?.value ?? 0;
  if (pad.mapping === "standard") return Array.from({ length: BUTTONS }, (_, number) => value(number));
  const [x, y] = hat(pad);
  return [...GENERIC_NUMBERS.map(value), ...[-y, y, -x, x].map((way, at) => Math.max(way, pad.buttons.length >= BUTTONS ? value(12 + at) : 0))];
}

/** @returns {Gamepad[]} */
function poll() {
  const pads = connected();
  for (const pad of pads) {
    const before = presses.get(pad.index);
    presses.set(pad.index, buttons(pad).map((value, at) => Math.max(value, before?.[at] ?? 0)));
  }
  return pads;
}

/** @returns {number[]} for each pad its index, its buttons and its axes */
function take() {
  const [pads, taken] = [poll(), presses];
  presses = new Map();
  if (pads.length > 0) poller ||= setInterval(poll, POLL_INTERVAL);
  else poller = (clearInterval(poller), 0);
  if ([...taken.values()].flat().includes(1)) wakeForPad();
  return pads.flatMap((pad) => {
    // Past its first stick, a pad of unknown layout may have a trigger that rests at -1.
    const axes = pad.mapping === "standard" ? pad.axes : pad.axes.slice(0, 2);
    return [pad.index, ...(taken.get(pad.index) ?? []), ...Array.from({ length: AXES }, (_, axis) => axes[axis] ?? 0)];
  });
}

/**
 * @param {number} index a pad's, or -1 for the phone or the tablet itself
 * @param {number} strength from 0 to 1
 * @param {number} duration in ms
 */
function rumble(index, strength, duration) {
  if (index < 0) {
    // Browsers complain of a page that vibrates before it has been tapped.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(duration / 3);
    return;
  }
  const motors = connected().find((pad) => pad.index === index)?.vibrationActuator;
  // A pad without these motors refuses, and so does a hidden page.
  motors?.playEffect?.("dual-rumble", { duration, strongMagnitude: strength ** 2, weakMagnitude: strength }).catch(() => {});
}

/** @type {number[]} */
let state = [];

/** @type {import("./memory.js").Imports} */
export const gamepadImports = {
  host_poll_pads() {
    state = take();
  },
  host_read_pads: reader(() => state),
  host_rumble: rumble,
};
