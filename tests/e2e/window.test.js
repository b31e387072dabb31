import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { raceOnTheSlider, speed, tap, tryTheKeys, until } from "./player.js";
import { openWindow } from "./window.js";

const SIZE = { width: 800, height: 480 };

test("in a window, the keys work and the mouse races to the results", async (t) => {
  const game = await openWindow(t, SIZE, ["--laps", "1"]);
  await tryTheKeys(game);
  assert.equal((await raceOnTheSlider(game, "corner-shop", SIZE)).laps, 1);
  await tap(game, "Enter");
  await until(game, "another race", (s) => s.stage === "countdown");
});

test("a drag that leaves the window and comes back keeps its hold", async (t) => {
  const game = await openWindow(t, SIZE, ["corner-shop", "--carts", "1"]);
  await until(game, "the countdown", (s) => s.stage === "countdown");
  game.pointer("down", 400, 300);
  game.pointer("move", 850, 100);
  await until(game, "another line", () => true);
  game.pointer("move", 400, 100);
  await until(game, "the cart roll", (s) => speed(s) > 8);
});

test("a demo drives itself, and pauses when the window loses the focus", async (t) => {
  const game = await openWindow(t, SIZE, ["pretzel", "--demo"]);
  await until(game, "the cart roll", (s) => speed(s) > 5);
  game.loseFocus();
  await until(game, "the pause", (s) => s.stage === "paused");
});

test("the Lab opens from the title, and switches setup under a moving cart", async (t) => {
  const game = await openWindow(t, SIZE);
  for (const key of ["ArrowRight", "ArrowRight", "ArrowDown", "Enter"]) await tap(game, key);
  game.keyDown("w");
  const straight = await until(game, "the cart roll", (s) => s.stage === "lab" && speed(s) > 5);
  assert.ok(Math.abs(straight.yaw_rate) < 0.5);
  await tap(game, "1");
  await until(game, "one hand spin it", (s) => s.yaw_rate > 2);
});

test("a track reloads while the window is out of focus, and the cart stays put", async (t) => {
  const file = join(mkdtempSync(join(tmpdir(), "wonky-wheel-")), "mine.json");
  t.after(() => rmSync(dirname(file), { recursive: true }));
  const save = (shift) => {
    const path = [[0, 0], [60, 0], [60, 30], [-20, 30], [-20, 0]].map(([x, y]) => [x, y + shift]);
    writeFileSync(file, JSON.stringify({ version: 1, name: "Mine", width: 8, corner_radius: 8, path }));
  };
  save(0);
  const game = await openWindow(t, SIZE, [file, "--demo", "--carts", "1"]);
  await until(game, "the cart roll", (s) => speed(s) > 5);
  game.loseFocus();
  const paused = await until(game, "the pause", (s) => s.stage === "paused");

  for (const edit of [() => save(0.5), () => writeFileSync(file, '{"version": 1, "na')]) {
    edit();
    await sleep(600);
    assert.deepEqual(await until(game, "another line", () => true), paused);
  }
  save(100);
  const moved = await until(game, "the cart follow the floor", (s) => s.y > 90);
  assert.deepEqual([moved.stage, moved.tick], ["paused", paused.tick]);
});
