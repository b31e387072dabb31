// The keyboard, in place of the loader's handlers, which lose three keys, ignore Cmd and know
// nothing of layouts. src/platform/web/keyboard.rs is the other half.
import { isForGame } from "./field.js";
import { answerGesture } from "./host.js";
import { reader } from "./memory.js";
import { tell } from "./news.js";
import { isForBrowser, isInOutline } from "./screen-reader.js";

/** @type {Record<string, string>} */
const SIGNS = {
  Backquote: "`", Minus: "-", Equal: "=", BracketLeft: "[", BracketRight: "]", Backslash: "\\",
  Semicolon: ";", Quote: "'", Comma: ",", Period: ".", Slash: "/", IntlBackslash: "<",
};
/** The keys that type nothing and that the game uses. The loader has a code for each. */
const NAMED = /^(Arrow.*|Space|Enter|Escape|Backspace|Tab|Insert|Delete|Home|End|Page.*|Shift.*|F3|Numpad(\d|Decimal|Divide|Multiply|Subtract|Add|Enter))$/;
/** With Ctrl or Cmd, these are the game's. The browser keeps the rest, and so still sends "paste". */
const SHORTCUTS = ["A", "S", "D", "O", "Y", "Z"];
const [SHIFT, CTRL, ALT] = [1, 2, 4];

/** @type {(string | undefined)[]} */
const places = [];
/** What each place types. Only Chromium can be asked, so elsewhere a key is learnt when it is pressed. */
const layout = /** @type {Map<string, string>} */ (new Map());

/**
 * @param {string} code
 * @returns {string | undefined} the key's marking on a US keyboard, if it types something
 */
const placeOf = (code) => /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? SIGNS[code];

/**
 * @param {string} code
 * @param {string} typed
 */
function learn(code, typed) {
  const place = placeOf(code);
  if (!place || [...typed].length !== 1) return;
  // Two letters usually change places, so the other of them is a good guess until it is pressed.
  const other = typed.toUpperCase();
  if (/^[A-Z]{2}$/.test(place + other) && !layout.has(other)) layout.set(other, place);
  layout.set(place, typed);
}

async function askForLayout() {
  (await navigator.keyboard?.getLayoutMap())?.forEach((typed, code) => learn(code, typed));
  tell("layout");
}

/** @param {KeyboardEvent} event */
function pass(event) {
  const isOurs = event.target === canvas || isInOutline(event.target) || isForGame(event);
  // With `?sim` or a bad address no frame loop starts, and a call would crash the game.
  if (!isOurs || isForBrowser(event) || !animation_frame_timeout) return;
  // A phone's keyboard has no places for its keys.
  const name = event.code || event.key;
  event.stopPropagation();
  const [place, isDown] = [placeOf(event.code), event.type === "keydown"];
  const isAltGr = event.getModifierState("AltGraph");
  const isChord = (event.ctrlKey || event.metaKey) && !isAltGr;
  const isLetter = /^\p{L}$/u.test(event.key);
  if (isDown && !event.altKey && !isAltGr && (isLetter || !event.shiftKey)) learn(event.code, event.key);

  if (place || NAMED.test(name)) {
    const code = place ? 0 : into_sapp_keycode(name);
    const modifiers = (event.shiftKey ? SHIFT : 0) | (isChord ? CTRL : 0) | (event.altKey || isAltGr ? ALT : 0);
    places.push(place);
    if (isDown) wasm_exports.key_down(code, modifiers, event.repeat);
    else wasm_exports.key_up(code, modifiers);
    // Otherwise they would scroll the page that embeds the game, start a search, or save the page.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : (place ?? "");
    if (isChord ? SHORTCUTS.includes(letter) : !event.altKey) event.preventDefault();
  }
  if (isDown && !isChord && [...event.key].length === 1) wasm_exports.key_press(event.key.codePointAt(0) ?? 0);
  if (isDown && !event.repeat) answerGesture();
}

addEventListener("keydown", pass, { capture: true });
addEventListener("keyup", pass, { capture: true });
addEventListener("keypress", (event) => event.stopPropagation(), { capture: true });

// A frame from another site may not ask.
const refresh = () => askForLayout().catch(() => {});
addEventListener("focus", refresh);
void refresh();

/** @type {import("./memory.js").Imports} */
export const keyboardImports = {
  host_next_key_place: () => places.shift()?.codePointAt(0) ?? 0,
  host_read_layout: reader(() => [...layout].flat().join("")),
};
