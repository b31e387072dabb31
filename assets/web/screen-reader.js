// Unseen text and buttons over the drawn ones, which a screen reader can read and press.
// src/platform/web/screen_reader.rs is the other half, and src/app/outline.rs has the types.
import { answerGesture, wake } from "./host.js";
import { textAt } from "./memory.js";

/**
 * @typedef {{ index: number, details: string, slid_to: number | null, is_lit: boolean, is_enabled: boolean, has_focus: boolean }} ButtonState
 * @typedef {{ text: string, area: number[], button: ButtonState | null }} Entry
 * @typedef {{ screen: number, language: string, notice: string, entries: Entry[] }} Outline
 */

/** Text that appears within this many milliseconds of a press is its answer, and is read out. */
const ANSWER_TIME = 500;

const [list, answer, notice, field] = ["outline", "answer", "notice", "field"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);
let [json, focused, pressed, pressedAt] = ["", -1, -1, -Infinity];
/** @type {Outline | undefined} */
let shown;
/** @type {HTMLElement | undefined} */
let gameFocus;
let isFollowingGame = false;

/**
 * @param {EventTarget | null} target
 * @returns {boolean}
 */
export const isInOutline = (target) => target instanceof Node && list.contains(target);

/**
 * Whether a key is left to the browser: Tab, which walks the buttons and can leave the page, and a
 * press on a button that the game's own focus cannot follow the reader to.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
export const isForBrowser = ({ target, key, type }) =>
  isInOutline(target) && (key === "Tab" || (type === "keydown" && target !== gameFocus && (key === "Enter" || key === " ")));

/**
 * @param {Event} event
 * @returns {number}
 */
const buttonOf = ({ target }) => Number(/** @type {HTMLElement} */ (target).dataset.index ?? -1);

list.addEventListener("focusin", (event) => {
  if (isFollowingGame) return;
  focused = buttonOf(event);
  wake();
});
list.addEventListener("click", (event) => {
  pressed = buttonOf(event);
  wake();
  answerGesture();
});
for (const type of ["keydown", "click", "pointerup"]) {
  addEventListener(type, () => (pressedAt = performance.now()), { capture: true });
}

/**
 * An element that is kept keeps the reader's place, so only what differs is changed.
 * @param {Entry} entry
 * @param {number} place
 * @returns {HTMLElement}
 */
function draw({ text, area: [left, top, width, height], button }, place) {
  const [tag, old] = [button ? "button" : "p", list.children[place]];
  const element = old?.localName === tag ? /** @type {HTMLElement} */ (old) : document.createElement(tag);
  if (!old) list.append(element);
  else if (old !== element) old.replaceWith(element);

  const words = button?.details ? `${text}, ${button.details}` : text;
  if (element.textContent !== words) element.textContent = words;
  Object.assign(element.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  if (button) {
    element.dataset.index = String(button.index);
    const isSlider = button.slid_to !== null;
    element.role = isSlider ? "slider" : null;
    element.ariaLabel = isSlider ? text : null;
    element.ariaValueNow = isSlider ? String(button.slid_to) : null;
    element.ariaValueText = isSlider ? button.details : null;
    element.ariaCurrent = button.is_lit ? "true" : null;
    element.ariaDisabled = button.is_enabled ? null : "true";
  }
  return element;
}

/**
 * @param {Outline} outline
 * @returns {string[]}
 */
const textsOf = ({ entries }) => entries.filter(({ button }) => !button).map(({ text }) => text);

/** @param {Outline} outline */
function show(outline) {
  const before = shown?.screen === outline.screen ? shown : undefined;
  if (!before) list.replaceChildren();
  outline.entries.forEach(draw);
  while (list.children.length > outline.entries.length) list.lastElementChild?.remove();
  document.documentElement.lang = outline.language;
  field.ariaLabel = textsOf(outline)[0] ?? null;

  if (notice.textContent !== outline.notice) notice.textContent = outline.notice;
  const isNew = (/** @type {string} */ text, /** @type {number} */ place) =>
    !(before && textsOf(before)[place] === text) && !outline.notice.includes(text);
  const news = textsOf(outline).filter(isNew);
  if (!before || (news.length && performance.now() < pressedAt + ANSWER_TIME)) {
    answer.textContent = news.join("\n");
    pressedAt = -Infinity;
  }
  shown = outline;
}

/** Gives the page's focus to the button that has the game's, or else to the canvas. */
function followFocus() {
  const place = shown?.entries.findIndex(({ button }) => button?.has_focus) ?? -1;
  const [active, wanted] = [document.activeElement, /** @type {HTMLElement} */ (list.children[place] ?? canvas)];
  // Focus in a text field is left alone. So is a reader's on a button, until the game's own moves.
  const isFree = active === canvas || active === document.body || (isInOutline(active) && wanted !== gameFocus);
  gameFocus = wanted;
  // The canvas hands its focus straight back to a button, so Tab must not stop on it.
  canvas.tabIndex = wanted === canvas ? 0 : -1;
  if (!isFree || active === wanted || !document.hasFocus()) return;
  isFollowingGame = true;
  wanted.focus({ preventScroll: true });
  isFollowingGame = false;
}

/** @type {import("./memory.js").Imports} */
export const screenReaderImports = {
  host_show_outline(pointer, length) {
    const last = json;
    json = textAt(pointer, length);
    if (json !== last) show(JSON.parse(json));
    followFocus();
  },
  host_take_focused_button() {
    const index = focused;
    focused = -1;
    return index;
  },
  host_take_pressed_button() {
    const index = pressed;
    pressed = -1;
    return index;
  },
};
