import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { CORNER_SHOP, click, footer, raceOnTheSlider, speed, tap, tryTheKeys, until } from "./player.js";
import { openWindow } from "./window.js";

const SIZE = { width: 800, height: 480 };

test("in a window, the keys work", async (t) => {
  await tryTheKeys(await openWindow(t, SIZE));
});

test("on the Nexus One, the mouse alone goes from the title to the results and round again", async (t) => {
  const game = await openWindow(t, { width: 900, height: 540 }, ["--nexus-one", "--laps", "1"]);
  const phone = { ...SIZE, left: 50, top: 30 };
  await click(game, phone.left + 90, phone.top + 330);
  await until(game, "the countdown", (s) => s.stage === "countdown");
  assert.equal((await raceOnTheSlider(game, CORNER_SHOP, phone)).laps, 1);
  await click(game, phone.left + 630, phone.top + 170);
  await until(game, "another race", (s) => s.stage === "countdown");

  game.rightClick(phone.left + 600, phone.top + 200);
  game.pointer("down", phone.left + 200, phone.top + 400);
  game.pointer("move", phone.left + 200, phone.top + 150);
  const crossed = await until(game, "the fingers cross", (s) => s.reported.flat().includes(150));
  assert.deepEqual([crossed.fingers, crossed.reported], [[[600, 200], [200, 150]], [[200, 200], [600, 150]]]);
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
  await click(game, ...footer("lab"));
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
