// Plays the game from outside, as a person does: it sees only the trace, and works only the
// controls. A `game` is a window or a page, with `trace`, `keyDown`, `keyUp` and `pointer`.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const BINARY = process.env.WONKY_WHEEL ?? inProject("target/debug/wonky-wheel");

export const CORNER_SHOP = inProject("tracks/corner-shop.json");

export const speed = (state) => Math.hypot(state.vx, state.vy);

/** Waits for a new trace line that passes `test`. The limit only stops a hang. */
export async function until(game, what, test) {
  let seen = game.trace().length;
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(15)) {
    const trace = game.trace();
    const found = trace.slice(seen).find(test);
    if (found) return found;
    seen = trace.length;
  }
  assert.fail(`never saw ${what}; last: ${JSON.stringify(game.trace().at(-1))}`);
}

export async function eventually(what, test) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(50)) {
    const found = await test();
    if (found) return found;
  }
  assert.fail(`never ${what}`);
}

export async function tap(game, key) {
  await game.keyDown(key);
  await game.keyUp(key);
}

export async function click(game, x, y) {
  await game.pointer("down", x, y);
  await game.pointer("up", x, y);
}

const FOOTER = ["previous", "next", "cups", "trial", "friends", "garage", "difficulty", "editor", "settings", "lab"];

/** Where a button along the bottom of the title is, in an 800 x 480 window. */
export const footer = (name) => [36 + (728 * (FOOTER.indexOf(name) + 0.5)) / FOOTER.length, 444];

export async function drag(game, [first, ...rest]) {
  await game.pointer("down", ...first);
  for (const point of rest) await game.pointer("move", ...point);
  await game.pointer("up", ...rest.at(-1));
}

/** From the title: starts a race and checks that each key does its job. */
export async function tryTheKeys(game) {
  await tap(game, "Enter");
  const grid = await until(game, "the countdown", (s) => s.stage === "countdown");
  await game.keyDown("ArrowUp");
  const rolling = await until(game, "the cart roll", (s) => speed(s) > 5);
  assert.ok(rolling.tick > 360 && rolling.x > grid.x, "it waits for the start, then goes forward");

  await game.keyDown("ArrowRight");
  await until(game, "a right turn", (s) => s.yaw_rate > 1);
  await game.keyUp("ArrowRight");
  await game.keyUp("ArrowUp");
  await tap(game, "r");
  await until(game, "a reset", (s) => s.rescues === 1);

  await tap(game, "Escape");
  const paused = await until(game, "the pause", (s) => s.stage === "paused");
  await sleep(400);
  assert.equal((await until(game, "another line", () => true)).tick, paused.tick);
  await tap(game, "Backspace");
  const again = await until(game, "a restart", (s) => s.stage === "countdown");
  assert.deepEqual([again.x, again.y, again.rescues], [grid.x, grid.y, 0]);
}

/** Races to the results on the slider alone, by heading for each point of the track's file. */
export async function raceOnTheSlider(game, file, { width, height, top = 0, left = 0 }) {
  const { path } = JSON.parse(readFileSync(file, "utf8"));
  const points = path.map((point) => (Array.isArray(point) ? { x: point[0], y: point[1] } : point));
  const [x, y, travel] = [left + width / 2, top + height * 0.7, Math.min(width, height) * 0.15];
  await game.pointer("down", x, y);
  let state = await until(game, "the start", (s) => s.stage === "racing");
  for (let next = 1; state.stage === "racing"; state = await until(game, "a line", () => true)) {
    assert.ok(state.time_s < 120 * (state.laps + 1), `lost at ${JSON.stringify(state)}`);
    // The trace is a little old by now, so aim from where the cart will be.
    const goal = points[next % points.length];
    const [dx, dy] = [goal.x - state.x - state.vx * 0.2, goal.y - state.y - state.vy * 0.2];
    if (Math.hypot(dx, dy) < 5) next += 1;
    const off = Math.atan2(dy, dx) - state.heading - state.yaw_rate * 0.2;
    const turn = Math.atan2(Math.sin(off), Math.cos(off));
    const steer = Math.sign(turn) * Math.min(1, Math.sqrt(Math.abs(turn)));
    await game.pointer("move", x + steer * travel, y - 0.55 * travel);
  }
  await game.pointer("up", x, y);
  return until(game, "the results", (s) => s.stage === "results");
}
