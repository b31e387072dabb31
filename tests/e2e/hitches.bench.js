// The longest frame while saving, loading and opening tracks, against the median. Mesa times the frames.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { setTimeout } from "node:timers/promises";

import { click, eventually, find, press, step } from "./player.js";
import { inProject, scratchFolder } from "./project.js";
import { openWindow } from "./window.js";

const SIZE = { width: 1280, height: 720 };
/** Milliseconds for which each press is watched. */
const WATCH = 2500;

/** A player with a save to merge, whose cart drives itself. */
function homeFor(t) {
  const [home, save] = [scratchFolder(t), JSON.parse(readFileSync(inProject("tests/saves/version-2.json")))];
  save.settings = { help: { push: true, steering: true } };
  writeFileSync(join(home, "progress.json"), JSON.stringify(save));
  return home;
}

async function timed(t, args) {
  const home = homeFor(t);
  const env = { GALLIUM_HUD: "frametime", GALLIUM_HUD_PERIOD: 0, GALLIUM_HUD_VISIBLE: false, GALLIUM_HUD_DUMP_DIR: home };
  const game = await openWindow(t, { ...SIZE, home, env, isStepped: false }, args);
  await setTimeout(WATCH);
  const file = join(home, readdirSync(home).find((name) => name.startsWith("frametime")));
  const frames = () => readFileSync(file, "utf8").trim().split("\n").map(Number);
  const watch = async (what, act) => {
    const first = frames().length;
    await act();
    await setTimeout(WATCH);
    const times = frames().slice(first).sort((a, b) => a - b);
    const [median, longest] = [times[times.length >> 1], times.at(-1)];
    t.diagnostic(`${what}: longest ${longest.toFixed(0)} ms, median ${median.toFixed(0)}, ${(longest / median).toFixed(1)} times`);
  };
  return { game, watch };
}

/** The real clock cannot be asked where its buttons are, so a stepped game finds them first. */
async function pressing(t, labels) {
  const [scout, places] = [await openWindow(t, { ...SIZE, home: homeFor(t) }), []];
  for (const label of labels) {
    assert.ok((await step(scout)).buttons.some((it) => it.label === label && it.in_view), `${label} needs scrolling to`);
    places.push(await find(scout, label));
    await press(scout, label);
  }
  scout.child.kill();
  const { game, watch } = await timed(t);
  for (const [index, label] of labels.entries()) await watch(label, () => click(game, ...places[index]));
}

test("saving a setting", (t) => pressing(t, ["Settings", "Music: next"]));
test("opening the first track", (t) => pressing(t, ["Play"]));
test("opening a track of another theme", (t) => pressing(t, ["Race", "Ring Road"]));
test("opening the daily track", (t) => pressing(t, ["Daily track", "Play"]));

for (const [what, args] of [["a race", []], ["a time trial", ["--carts", "1"]]]) {
  test(`finishing ${what}, which saves`, async (t) => {
    const { game, watch } = await timed(t, ["corner-shop", "--laps", "1", ...args]);
    const isDone = () => game.trace().at(-1)?.stage === "results";
    await setTimeout(14_000);
    await watch("the finish", () => eventually("the results", isDone));
  });
}
