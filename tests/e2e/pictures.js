// Compares screenshots with the references in pictures/. UPDATE_PICTURES=1 rewrites those.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import pixelmatch from "pixelmatch";
import { PNG } from "pngjs";

import { inProject } from "./project.js";

/** The share of pixels that may differ, since each OpenGL smooths edges in its own way. */
const TOLERANCE = 0.005;

/** A reference is rewritten once in a run, so a window and a browser must still agree. */
const rewritten = new Set();

const referenceFile = (name) => inProject(`tests/e2e/pictures/${name}.png`);

/** Half the size keeps a reference small, and evens out those edges. */
const shrink = (png, ...options) => execFileSync("convert", ["png:-", "-scale", "50%", "-strip", ...options, "png:-"], { input: png });

export function assertLooksLike(screenshot, name) {
  const [found, wanted] = [shrink(screenshot), readFileSync(referenceFile(name))].map((png) => PNG.sync.read(png));
  const { width, height } = wanted;
  assert.deepEqual([found.width, found.height], [width, height]);
  const difference = new PNG({ width, height });
  const share = pixelmatch(found.data, wanted.data, difference.data, width, height) / (width * height);
  if (share <= TOLERANCE) return;
  const folder = inProject("target/pictures");
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/${name}.png`, screenshot);
  writeFileSync(`${folder}/${name}-difference.png`, PNG.sync.write(difference));
  assert.fail(`${(100 * share).toFixed(1)}% of "${name}" differs; see ${folder}`);
}

/** Lets `seconds` pass, draws, and compares the picture with its reference. */
export async function assertPictureAfter(game, seconds, name) {
  await game.ask(seconds);
  const screenshot = await game.screenshot();
  if (process.env.UPDATE_PICTURES && !rewritten.has(name)) {
    rewritten.add(name);
    writeFileSync(referenceFile(name), shrink(screenshot, "+dither", "-colors", "256"));
  }
  assertLooksLike(screenshot, name);
}

/** For the real clock, on which no two runs draw the same frame. */
export async function assertIsDrawn(game) {
  const colours = Number(execFileSync("identify", ["-format", "%k", "png:-"], { input: await game.screenshot() }));
  assert.ok(colours > 500, `the picture has only ${colours} colours`);
}
