// WCAG's general flash threshold: no more than three flashes a second over a quarter of any part of
// the picture that is a third of its width and height.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";

import { step } from "./player.js";
import { openWindow } from "./window.js";

const [COLUMNS, ROWS, RATE, SECONDS] = [48, 27, 20, 12];
const CELLS = Array.from({ length: COLUMNS * ROWS }, (_, cell) => cell);
const BLOCK = CELLS.filter((cell) => cell % COLUMNS < COLUMNS / 3 && cell < CELLS.length / 3);
const PARTS = CELLS.filter((corner) => corner % COLUMNS <= (2 * COLUMNS) / 3 && corner + BLOCK.at(-1) < CELLS.length).map(
  (corner) => BLOCK.map((cell) => corner + cell),
);
const SCENES = ["corner-shop", "multi-storey", "late-show", "lantern-lane", "conveyor --class express", "helipad"];

/** Each cell's relative luminance. */
function luminances(png) {
  const shrink = ["png:-", "-colorspace", "RGB", "-scale", `${COLUMNS}x${ROWS}!`, "-depth", "8", "rgb:-"];
  const bytes = execFileSync("convert", shrink, { input: png });
  return CELLS.map((cell) => (0.2126 * bytes[3 * cell] + 0.7152 * bytes[3 * cell + 1] + 0.0722 * bytes[3 * cell + 2]) / 255);
}

/** For each frame, each cell's swing: 1 if it has just risen by a tenth, -1 if it has fallen, or 0. */
function swings(frames) {
  const cells = frames[0].map((value) => ({ way: 0, low: value, high: value }));
  const swing = (value, cell) => {
    const [{ way }, low, high] = [cells[cell], Math.min(cells[cell].low, value), Math.max(cells[cell].high, value)];
    const rises = way <= 0 && value - low >= 0.1 && low < 0.8;
    const falls = way >= 0 && high - value >= 0.1 && value < 0.8;
    const now = rises ? 1 : falls ? -1 : 0;
    cells[cell] = now ? { way: now, low: value, high: value } : { way, low, high };
    return now;
  };
  return frames.map((frame) => frame.map(swing));
}

const secondsOf = (frames) => frames.slice(RATE - 1).map((_, first) => frames.slice(first, first + RATE));

/** The most flashes in a second. A flash is two swings, each of over a quarter of one part at once. */
function mostFlashes(swung) {
  const inPart = (part) => {
    const isLarge = (frame) => [1, -1].some((way) => part.filter((cell) => frame[cell] === way).length > part.length / 4);
    return secondsOf(swung.map(isLarge)).map((second) => second.filter(Boolean).length / 2);
  };
  return Math.max(...PARTS.map((part) => Math.max(...inPart(part))));
}

/** The largest share of a part whose cells each swing over six times in a second, together or not. */
function mostFlicker(swung) {
  const inSecond = (second) => {
    const flickers = CELLS.map((cell) => second.filter((frame) => frame[cell]).length > 6);
    return Math.max(...PARTS.map((part) => part.filter((cell) => flickers[cell]).length / part.length));
  };
  return Math.max(...secondsOf(swung).map(inSecond));
}

test("a strobe in one corner is caught", () => {
  const strobe = (_, frame) => CELLS.map((cell) => (cell % COLUMNS < 8 && cell < 6 * COLUMNS ? (frame >> 1) % 2 : 0));
  assert.equal(mostFlashes(swings(Array.from({ length: 2 * RATE }, strobe))), 5);
});

for (const scene of SCENES) {
  test(scene, async (t) => {
    const [game, frames] = [await openWindow(t, { width: 480, height: 270 }, [...scene.split(" "), "--demo"]), []];
    await step(game, 8);
    while (frames.length < RATE * SECONDS) {
      await game.ask(String(1 / RATE));
      frames.push(luminances(game.screenshot()));
    }
    const swung = swings(frames);
    const flashes = mostFlashes(swung);
    t.diagnostic(`${scene}: at worst ${flashes} flashes a second, and ${Math.round(100 * mostFlicker(swung))}% flicker`);
    assert.ok(flashes <= 3);
  });
}
