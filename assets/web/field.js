// A real text field over the game's drawn one, which brings pasting, input methods and a phone's
// own keyboard. src/platform/web/field.rs is the other half.
import { reader, textAt } from "./memory.js";

const field = /** @type {HTMLInputElement} */ (document.getElementById("field"));
let [isEdited, isComposing, hasHadKey] = [false, false, false];

// A key that is still held from opening the field must not write over its text.
field.addEventListener("keydown", (event) => {
  hasHadKey ||= !event.repeat;
  if (!hasHadKey) event.preventDefault();
});

field.addEventListener("input", () => (isEdited = true));
field.addEventListener("compositionstart", () => (isComposing = true));
field.addEventListener("compositionend", () => (isComposing = false));

/**
 * Whether a key is the game's though the field has it: Enter, Escape, and any release, since that key
 * may have opened the field. Safari ends a composition before its Enter, and marks that with the code 229.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
export const isForGame = (event) =>
  event.target === field &&
  (event.type === "keyup" || (/^(Enter|Escape)$/.test(event.key) && !event.isComposing && event.keyCode !== 229));

/** @type {import("./memory.js").Imports} */
export const fieldImports = {
  host_show_field(pointer, length, left, top, width, height) {
    const [text, isNew] = [textAt(pointer, length), field.hidden];
    if (!isEdited && !isComposing && field.value !== text) field.value = text;
    const box = Object.entries({ left, top, width, height, fontSize: Math.max(16, 0.42 * height) });
    Object.assign(field.style, Object.fromEntries(box.map(([side, pixels]) => [side, `${pixels}px`])));
    field.hidden = false;
    const wasClicked = document.activeElement === canvas;
    // A phone's keyboard would cover the drawn one, so there it waits for a tap on the field.
    const hasKeys = !matchMedia("(pointer: coarse)").matches;
    if (hasKeys && document.activeElement !== field && document.hasFocus() && (isNew || wasClicked)) field.focus({ preventScroll: true });
    if (isNew && document.activeElement === field) field.select();
  },
  host_hide_field() {
    if (document.activeElement === field) canvas.focus();
    [field.hidden, isEdited, isComposing, hasHadKey] = [true, false, false, false];
  },
  host_take_field_edit() {
    const wasEdited = isEdited;
    isEdited = false;
    return wasEdited;
  },
  host_read_field: reader(() => field.value),
};
