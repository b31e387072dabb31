// Drives that are the same in a window and in a browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { speed, stateAfter, step, tap, until, untilStage } from "./player.js";
import { inProject } from "./project.js";

export const CORNER_SHOP = inProject("tracks/corner-shop.json");

/** From the front page: starts a race and checks that each key does its job, on either clock. */
export async function tryTheKeys(game) {
  await tap(game, "Enter");
  const grid = await untilStage(game, "countdown");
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
  const paused = await untilStage(game, "paused");
  // After a second of this, the real frame loop naps, and the next key has to wake it.
  const later = game.trace().length + 15;
  await until(game, "more lines", () => game.trace().length > later);
  assert.equal(game.trace().at(-1).tick, paused.tick);
  await tap(game, "Backspace");
  const again = await untilStage(game, "countdown");
  assert.deepEqual([again.x, again.y, again.rescues], [grid.x, grid.y, 0]);
}

/** Returns a function from the cart's state to the angle by which it must turn to follow the track's file. */
function pilot(file) {
  const { path } = JSON.parse(readFileSync(file, "utf8"));
  const points = path.map((point) => (Array.isArray(point) ? { x: point[0], y: point[1] } : point));
  let next = 1;
  return (state) => {
    assert.ok(state.time_s < 120 * (state.laps + 1), `lost at ${JSON.stringify(state)}`);
    // The controls are held until the next step, so aim from where the cart will be.
    const goal = points[next % points.length];
    const [dx, dy] = [goal.x - state.x - state.vx * 0.2, goal.y - state.y - state.vy * 0.2];
    if (Math.hypot(dx, dy) < 5) next += 1;
    const off = Math.atan2(dy, dx) - state.heading - state.yaw_rate * 0.2;
    return Math.atan2(Math.sin(off), Math.cos(off));
  };
}

/** Races to the results on W, A and D. */
export async function raceOnTheKeys(game, file) {
  const turnFor = pilot(file);
  let [state, held] = [await untilStage(game, "racing"), []];
  const hold = async (keys) => {
    for (const key of held.filter((key) => !keys.includes(key))) await game.keyUp(key);
    for (const key of keys.filter((key) => !held.includes(key))) await game.keyDown(key);
    held = keys;
  };
  for (; state.stage === "racing"; state = await stateAfter(game, 0.1)) {
    const turn = turnFor(state);
    await hold([speed(state) < 8 && "w", turn < -0.12 && "a", turn > 0.12 && "d"].filter(Boolean));
  }
  await hold([]);
  return untilResults(game);
}

/** Races to the results on the slider alone. */
export async function raceOnTheSlider(game, file) {
  const turnFor = pilot(file);
  const { area } = await step(game);
  const [x, y, travel] = [area.x + area.width / 2, area.y + area.height * 0.7, Math.min(area.width, area.height) * 0.15];
  await game.pointer("down", x, y);
  let state = await untilStage(game, "racing");
  for (; state.stage === "racing"; state = await stateAfter(game, 0.2)) {
    const turn = turnFor(state);
    const steer = Math.sign(turn) * Math.min(1, Math.sqrt(Math.abs(turn)));
    await game.pointer("move", x + steer * travel, y - 0.55 * travel);
  }
  await game.pointer("up", x, y);
  return untilResults(game);
}

/** Returns the results' trace line once they take input. */
export async function untilResults(game) {
  await untilStage(game, "results");
  return stateAfter(game, 1);
}
