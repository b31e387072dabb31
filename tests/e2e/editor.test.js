// A track, from a sketch in the window to a race in someone else's browser.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { openPage } from "./page.js";
import { click, drag, eventually, footer, raceOnTheSlider, tap, until } from "./player.js";
import { openWindow } from "./window.js";

const SIZE = { width: 800, height: 480 };
const AT = { save: [192, 36], share: [244, 36], race: [764, 36], add: [36, 88], sketch: [36, 140], boost: [234, 230] };

/** Each gesture gets a frame to itself, as a person's would. */
async function inTurn(game, ...gestures) {
  for (const gesture of gestures) {
    await (Array.isArray(gesture[0]) ? drag(game, gesture) : click(game, ...gesture));
    await sleep(500);
  }
}

test("the mouse alone builds a track and races it, and its link opens in the browser", async (t) => {
  const game = await openWindow(t, SIZE, ["--laps", "1"]);
  const loop = Array.from({ length: 41 }, (_, step) => (step * Math.PI) / 20).map((a) => [420 + 200 * Math.sin(a), 250 - 110 * Math.cos(a)]);
  await inTurn(game, footer("editor"), AT.sketch, loop, AT.add, AT.boost, [[440, 360], [410, 360]], AT.save);
  const file = join(game.home, "tracks/my-track.json");
  await eventually("saved", () => existsSync(file));
  const { path, zones } = JSON.parse(readFileSync(file, "utf8"));
  assert.deepEqual([path.length > 8, zones.map((zone) => zone.floor)], [true, ["boost"]]);

  await inTurn(game, AT.share);
  const code = game.clipboard();
  await inTurn(game, AT.race);
  const grid = await until(game, "the countdown", (s) => s.stage === "countdown");
  assert.equal((await raceOnTheSlider(game, file, SIZE)).laps, 1);
  game.close();

  const browser = await openPage(t, SIZE, `?trace${code.slice(code.indexOf("#"))}`);
  const same = await until(browser, "the countdown", (s) => s.stage === "countdown");
  assert.deepEqual([same.x, same.y, same.heading], [grid.x, grid.y, grid.heading]);
});

test("in the browser, unsaved work outlasts the tab, and a saved track is on the title screen", async (t) => {
  const game = await openPage(t, SIZE, "?trace");
  const stored = () => game.page.evaluate(() => Object.keys(globalThis.localStorage).join());
  await game.loaded();
  await inTurn(game, footer("editor"));
  for (const key of ["Tab", "ArrowUp"]) await tap(game, key);
  await eventually("kept the draft", async () => (await stored()).includes("drafts/"));

  await game.page.reload();
  await game.loaded();
  await inTurn(game, footer("editor"));
  await game.page.keyboard.press("Meta+s");
  await eventually("saved", async () => (await stored()) === "wonky-wheel/tracks/my-track.json");
  assert.match(await game.page.evaluate(() => Object.values(globalThis.localStorage)[0]), /\[0, -0\.1\]/);

  await game.page.reload();
  await game.loaded();
  await inTurn(game, footer("previous"), [190, 292]);
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await tap(game, key);
  await inTurn(game, [296, 36], [704, 72]);
  const download = game.page.waitForEvent("download");
  await inTurn(game, [240, 306]);
  assert.equal((await download).suggestedFilename(), "my-track.json");
});
