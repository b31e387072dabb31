// A track, from a sketch in the window to a race in someone else's browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { raceOnTheSlider } from "./driving.js";
import { DESKTOP, PHONE, openPage } from "./page.js";
import { click, drag, middle, press, step, type, untilStage, untilText } from "./player.js";
import { storedItems } from "./storage.js";
import { openWindow } from "./window.js";

test("the mouse alone builds a track and races it, and its link opens in the browser", async (t) => {
  const game = await openWindow(t, DESKTOP, ["--laps", "1"]);
  const [x, y] = middle((await press(game, "Track editor", "New track", "Sketch")).area);
  const angles = Array.from({ length: 41 }, (_, index) => (index * Math.PI) / 20);
  await drag(game, angles.map((angle) => [x + 200 * Math.sin(angle), y - 110 * Math.cos(angle)]));
  await press(game, "Add", "Boost");
  await drag(game, [[x + 20, y + 110], [x - 10, y + 110]]);
  await press(game, "Save");
  const file = join(game.home, "tracks/my-track.json");
  const { path, zones } = JSON.parse(readFileSync(file, "utf8"));
  assert.deepEqual([path.length > 8, zones.map((zone) => zone.floor)], [true, ["boost"]]);

  await press(game, "Share");
  assert.match(game.clipboard("TARGETS"), /UTF8_STRING/);
  const code = game.clipboard();
  await press(game, "Race");
  const grid = await untilStage(game, "countdown");
  assert.equal((await raceOnTheSlider(game, file)).laps, 1);

  const browser = await openPage(t, DESKTOP, code.slice(code.indexOf("#")));
  const same = await untilStage(browser, "countdown");
  assert.deepEqual([same.x, same.y, same.heading], [grid.x, grid.y, grid.heading]);
});

test("in the browser, unsaved work outlasts the tab, and a saved track is listed and downloads", async (t) => {
  const game = await openPage(t, DESKTOP);
  await press(game, "Track editor", "New track");
  await type(game, "Tab", "ArrowUp");
  await step(game, 1);

  await game.reload();
  assert.ok((await press(game, "Track editor")).texts.includes("Unsaved work"));
  await press(game, "My Track");
  await game.page.keyboard.press("Meta+s");
  await step(game, 1);
  const items = await storedItems(game);
  assert.deepEqual(Object.keys(items), ["wonky-wheel/tracks/my-track.json"]);
  const [saved] = Object.values(items);
  assert.match(saved, /\[0, -0\.1\]/);

  await game.reload();
  await press(game, "Track editor", "My Track", "Edit", "Track");
  const [download] = await Promise.all([game.page.waitForEvent("download"), press(game, "Download")]);
  assert.equal(download.suggestedFilename(), "my-track.json");
  assert.equal(readFileSync(await download.path(), "utf8"), saved);
});

test("on a phone, one finger adds a door, a mover and a sign, and bots get round them", async (t) => {
  const game = await openPage(t, PHONE);
  const { area } = await press(game, "Track editor", "New track");
  for (const [what, x, y] of [["Timed door", 0.67, 0.33], ["Forklift", 0.88, 0.45], ["Sign", 0.5, 0.41]]) {
    await press(game, "Add", what);
    await click(game, x * area.width, y * area.height);
  }
  await press(game, "Words", "g", "o", "Done", "Save", "Bots");
  await untilText(game, "resets 0");
  const { version, doors, movers, decor } = JSON.parse(Object.values(await storedItems(game))[0]);
  assert.deepEqual([version, doors[0].opens, movers[0].kind, decor[0].text], [2, "timer", "forklift", "Go"]);
});
