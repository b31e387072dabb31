// Plays the game from outside, as a person does: it reads the screen and the trace, and works only
// the controls. A `game` is a window or a page, with `ask`, `trace`, `keyDown`, `keyUp` and `pointer`.
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";

/** Seconds between the lines of the trace. */
const TRACE_PERIOD = 0.1;
/** In seconds. It only stops a hang. */
const PATIENCE = 60;
/** A new screen takes a second tap within 0.35 s, or a question within 0.6 s, for half of a double tap. */
const PAST_THE_GUARD = 0.65;

export const speed = (state) => Math.hypot(state.vx, state.vy);

export const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

/** Lets `seconds` pass on the stepped clock, and returns the game's account of its screen. */
export const step = (game, seconds = 0) => game.ask(`${seconds} undrawn`);

/** Polls, in real time, for something that no step brings about. */
export async function eventually(what, test) {
  for (const deadline = Date.now() + 1000 * PATIENCE; Date.now() < deadline; await setTimeout(10)) {
    const found = await test();
    if (found) return found;
  }
  assert.fail(`never saw ${what}`);
}

/** Returns the first new trace line that passes `test`, on either clock. */
export async function until(game, what, test) {
  const seen = game.trace().length;
  const found = () => game.trace().slice(seen).find(test);
  if (!game.isStepped) return eventually(what, found);
  for (let seconds = 0; seconds < PATIENCE && !found(); seconds += TRACE_PERIOD) await step(game, TRACE_PERIOD);
  return found() ?? assert.fail(`never saw ${what}; last: ${JSON.stringify(game.trace().at(-1))}`);
}

export const untilStage = (game, stage) => until(game, `the stage "${stage}"`, (state) => state.stage === stage);

/** The trace's last line after `seconds` more. */
export async function stateAfter(game, seconds) {
  const seen = game.trace().length;
  await step(game, seconds);
  return game.trace().slice(seen).at(-1) ?? assert.fail("the trace has stopped");
}

/** Steps until the screen passes `test`. The limit is in real time, since it may wait on a file. */
export async function untilScreen(game, what, test) {
  let screen;
  const passes = async () => test((screen = await step(game, TRACE_PERIOD))) && screen;
  return eventually(what, passes).catch((error) => assert.fail(`${error.message}; last: ${screen?.texts.join(" | ")}`));
}

export const untilText = (game, text) => untilScreen(game, `"${text}"`, ({ texts }) => texts.some((shown) => shown.includes(text)));

export async function tap(game, key) {
  await game.keyDown(key);
  await game.keyUp(key);
}

export async function click(game, x, y) {
  await game.pointer("down", x, y);
  await game.pointer("up", x, y);
}

/** Each point gets a frame, and the pointer rests before it lifts, so a list is not flung. */
export async function drag(game, [first, ...rest]) {
  await game.pointer("down", ...first);
  for (const point of rest) {
    await step(game, 0.02);
    await game.pointer("move", ...point);
  }
  await step(game, 0.3);
  await game.pointer("up", ...rest.at(-1));
  return step(game, PAST_THE_GUARD);
}

/** The middle of the button with this label, once its list has been dragged to show it. */
export async function find(game, label) {
  for (let drags = 0; drags < 20; drags += 1) {
    const { screen, buttons, list } = await step(game);
    const button = buttons.find((button) => button.label === label);
    assert.ok(button, `"${screen}" has no "${label}", only: ${buttons.map((button) => button.label).join(", ")}`);
    if (button.in_view) return middle(button.area);
    assert.ok(list, `"${label}" is covered`);
    const [x, y] = middle(list);
    const reach = Math.sign(middle(button.area)[1] - y) * 0.4 * list.height;
    await drag(game, [[x, y + reach], [x, y], [x, y - reach]]);
  }
  assert.fail(`"${label}" never came into view`);
}

/** Presses each button in turn, and returns the screen that this leads to. */
export async function press(game, ...labels) {
  let screen;
  for (const label of labels) {
    await click(game, ...(await find(game, label)));
    screen = await step(game, PAST_THE_GUARD);
  }
  return screen;
}

/** Taps each key in turn, and returns the screen that this leads to. */
export async function type(game, ...keys) {
  let screen;
  for (const key of keys) {
    await tap(game, key);
    screen = await step(game, PAST_THE_GUARD);
  }
  return screen;
}
