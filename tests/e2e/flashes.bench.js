// WCAG's general flash threshold: no more than three flashes a second over a quarter of any part of
// the picture that is a third of its width and height. Scenery that streams past counts too.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";

import { step } from "./player.js";
import { openWindow } from "./window.js";

const [COLUMNS, ROWS, RATE, SECONDS] = [48, 27, 20, 12];
const CELLS = Array.from({ length: COLUMNS * ROWS }, (_, cell) => cell);
const SCENES = ["corner-shop", "multi-storey", "late-show", "lantern-lane", "conveyor --class express", "helipad"];

/** Each cell's relative luminance. */
function luminances(png) {
  const shrink = ["png:-", "-colorspace", "RGB", "-scale", `${COLUMNS}x${ROWS}!`, "-depth", "8", "rgb:-"];
  const bytes = execFileSync("convert", shrink, { input: png });
  return CELLS.map((cell) => (0.2126 * bytes[3 * cell] + 0.7152 * bytes[3 * cell + 1] + 0.0722 * bytes[3 * cell + 2]) / 255);
}

/** How often it swings by a tenth or more, each time the other way. A flash is two swings. */
function swings(values) {
  let [count, way, low, high] = [0, 0, values[0], values[0]];
  for (const value of values) {
    [low, high] = [Math.min(low, value), Math.max(high, value)];
    const rises = way <= 0 && value - low >= 0.1 && low < 0.8;
    const falls = way >= 0 && high - value >= 0.1 && value < 0.8;
    if (rises || falls) [count, way, low, high] = [count + 1, rises ? 1 : -1, value, value];
  }
  return count;
}

/** The largest share of one part of the picture that flashes too often in this second. */
function flashingShare(second) {
  const flashing = CELLS.filter((cell) => swings(second.map((frame) => frame[cell])) > 6);
  const isWithin = (cell, corner) => {
    const [across, down] = [(cell % COLUMNS) - (corner % COLUMNS), Math.floor(cell / COLUMNS) - Math.floor(corner / COLUMNS)];
    return across >= 0 && across < COLUMNS / 3 && down >= 0 && down < ROWS / 3;
  };
  return Math.max(...CELLS.map((corner) => flashing.filter((cell) => isWithin(cell, corner)).length)) / (CELLS.length / 9);
}

test("a strobe is caught", () => {
  assert.equal(flashingShare(Array.from({ length: RATE }, (_, frame) => CELLS.map(() => (frame >> 1) % 2))), 1);
});

for (const scene of SCENES) {
  test(scene, async (t) => {
    const [game, frames] = [await openWindow(t, { width: 480, height: 270 }, [...scene.split(" "), "--demo"]), []];
    await step(game, 8);
    while (frames.length < RATE * SECONDS) {
      await game.ask(String(1 / RATE));
      frames.push(luminances(game.screenshot()));
    }
    const worst = Math.max(...frames.slice(RATE).map((_, first) => flashingShare(frames.slice(first, first + RATE + 1))));
    t.diagnostic(`${scene}: ${Math.round(100 * worst)}% at worst`);
    assert.ok(worst <= 0.25);
  });
}
