import assert from "node:assert/strict";
import test from "node:test";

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
