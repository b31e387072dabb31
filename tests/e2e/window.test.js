// The desktop game, with real X11 input.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { CORNER_SHOP, raceOnTheSlider, tryTheKeys } from "./driving.js";
import { assertIsDrawn } from "./pictures.js";
import { press, speed, stateAfter, step, tap, type, until, untilStage, untilText } from "./player.js";
import { scratchFolder } from "./project.js";
import { openWindow } from "./window.js";

const SIZE = { width: 800, height: 480 };

test("in a window on the real clock, the keys work and the race is drawn", async (t) => {
  const game = await openWindow(t, { ...SIZE, isStepped: false });
  await tryTheKeys(game);
  await untilStage(game, "racing");
  await assertIsDrawn(game);
});

test("the stepped clock passes only the time that is asked for, and quits with its input", async (t) => {
  const game = await openWindow(t, SIZE, ["corner-shop"]);
  const first = await stateAfter(game, 1);
  assert.match((await game.ask("soon")).error, /SECONDS/);
  assert.equal((await stateAfter(game, 2)).tick, first.tick + 240);
  game.child.stdin.end();
  assert.deepEqual(await once(game.child, "exit"), [0, null]);
});

test("on the Nexus One, the mouse alone goes from the front page to the results and round again", async (t) => {
  const game = await openWindow(t, { width: 900, height: 540 }, ["--nexus-one", "--laps", "1"]);
  const { area: phone } = await press(game, "Play");
  assert.deepEqual(phone, { x: 50, y: 30, ...SIZE });
  assert.equal((await raceOnTheSlider(game, CORNER_SHOP)).laps, 1);
  await press(game, "Race again");
  await untilStage(game, "countdown");

  game.rightClick(phone.x + 600, phone.y + 200);
  game.pointer("down", phone.x + 200, phone.y + 400);
  await step(game, 0.1);
  game.pointer("move", phone.x + 200, phone.y + 150);
  const crossed = await stateAfter(game, 0.2);
  assert.deepEqual([crossed.fingers, crossed.reported], [[[600, 200], [200, 150]], [[200, 200], [600, 150]]]);
});

test("a drag that leaves the window and comes back keeps its hold", async (t) => {
  const game = await openWindow(t, SIZE, ["corner-shop", "--carts", "1"]);
  game.pointer("down", 400, 300);
  game.pointer("move", 850, 100);
  await step(game, 0.1);
  game.pointer("move", 400, 100);
  await until(game, "the cart roll", (s) => speed(s) > 8);
});

test("a drag steers from outside the window, and ends there", async (t) => {
  const game = await openWindow(t, SIZE, ["ring-road", "--carts", "1"]);
  game.pointer("down", 400, 450);
  await step(game, 0.1);
  game.pointer("move", 400, 300);
  await until(game, "the cart roll", (s) => speed(s) > 5);
  game.pointer("move", 850, 300);
  await until(game, "a right turn", (s) => s.yaw_rate > 1);
  game.pointer("up", 850, 300);
  const coasting = await stateAfter(game, 8);
  assert.ok(speed(coasting) < 1, `still at ${speed(coasting)} m/s`);
});

/** X11's codes for the keys in the places of W and, on a US keyboard, Z. */
const [W_PLACE, Z_PLACE] = ["25", "52"];

for (const [layout, names] of [["fr", "ZW"], ["ru", "ЦЯ"], ["de", "WY"]]) {
  test(`with the layout ${layout}, keys drive by their places and are named by their markings`, async (t) => {
    const game = await openWindow(t, { ...SIZE, layout }, ["corner-shop", "--carts", "1"]);
    game.keyDown(W_PLACE);
    assert.ok(speed(await stateAfter(game, 4)) > 4);
    game.keyUp(W_PLACE);
    await press(game, "Pause", "Settings", "Keys", "Drift 2");
    const shown = (await type(game, Z_PLACE)).texts.join(" ");
    assert.match(shown, new RegExp(`Push ↑ ${names[0]} .*Drift Space ${names[1]} `));
  });
}

test("Export and Open a file use the system's dialogs, and say nothing when those are cancelled", async (t) => {
  // The stand-in for zenity answers with whatever is in the file beside it.
  const folder = scratchFolder(t);
  const choose = (path) => writeFileSync(join(folder, "answer"), path);
  writeFileSync(join(folder, "zenity"), '#!/bin/sh\ngrep . "${0%/*}/answer"', { mode: 0o755 });
  const game = await openWindow(t, { ...SIZE, env: { PATH: `${folder}:${process.env.PATH}` } });
  choose("");
  await press(game, "Settings", "Save", "Export");
  assert.ok(!(await step(game, 1)).texts.some((text) => /exported/i.test(text)));
  choose(join(folder, "missing/mine.json"));
  await press(game, "Export");
  await untilText(game, "Nothing was exported");
  choose(join(folder, "mine.json"));
  await press(game, "Export");
  await untilText(game, "Exported");
  assert.equal(JSON.parse(readFileSync(join(folder, "mine.json"))).format, "wonky-wheel-progress");
  assert.ok(!readdirSync(game.home).includes("wonky-wheel-progress.json"));

  choose(CORNER_SHOP);
  await press(game, "Back", "Race", "Open a file");
  await untilStage(game, "countdown");
});

test("with no dialogs, Export writes to its usual folder and Open says what is missing", async (t) => {
  const game = await openWindow(t, { ...SIZE, env: { PATH: scratchFolder(t) } });
  await press(game, "Settings", "Save", "Export");
  await untilText(game, "Exported");
  assert.ok(readdirSync(game.home).includes("wonky-wheel-progress.json"));
  await press(game, "Back", "Race", "Open a file");
  await untilText(game, "No file dialog could be opened");
});

test("a demo drives itself, and pauses when the window loses the focus", async (t) => {
  const game = await openWindow(t, SIZE, ["pretzel", "--demo"]);
  assert.ok(speed(await stateAfter(game, 5)) > 5);
  game.loseFocus();
  assert.equal((await stateAfter(game, 0.2)).stage, "paused");
});

test("the Lab opens from the front page, and switches setup under a moving cart", async (t) => {
  const game = await openWindow(t, SIZE);
  await press(game, "Extras", "Enter the Lab");
  await tap(game, "5");
  game.keyDown("w");
  const straight = await until(game, "the cart roll", (s) => s.stage === "lab" && speed(s) > 5);
  assert.ok(Math.abs(straight.yaw_rate) < 0.5);
  await tap(game, "1");
  await until(game, "one hand spin it", (s) => s.yaw_rate > 2);
});

test("a track reloads while the window is out of focus, and the cart stays put", async (t) => {
  const file = join(scratchFolder(t), "mine.json");
  const save = (shift) => {
    const path = [[0, 0], [60, 0], [60, 30], [-20, 30], [-20, 0]].map(([x, y]) => [x, y + shift]);
    writeFileSync(file, JSON.stringify({ version: 1, name: "Mine", width: 8, corner_radius: 8, path }));
  };
  save(0);
  const game = await openWindow(t, SIZE, [file, "--demo", "--carts", "1"]);
  await until(game, "the cart roll", (s) => speed(s) > 5);
  game.loseFocus();
  const paused = await untilStage(game, "paused");

  save(0.5);
  await untilText(game, "Reloaded");
  assert.deepEqual(await stateAfter(game, 0.2), paused);
  writeFileSync(file, '{"version": 1, "na');
  await untilText(game, "Not reloaded");
  assert.deepEqual(await stateAfter(game, 0.2), paused);
  save(100);
  const moved = await until(game, "the cart follow the floor", (s) => s.y > 90);
  assert.deepEqual([moved.stage, moved.tick], ["paused", paused.tick]);
});
