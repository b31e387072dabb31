// A window and a phone's browser in one room, on a real server.
import assert from "node:assert/strict";
import test from "node:test";
import { DESKTOP, PHONE, openPage } from "./page.js";
import { press, step, untilScreen, untilText } from "./player.js";
import { inRealTime, startServer } from "./rooms.js";
import { openWindow } from "./window.js";

test("a window and a phone race in one room, and the phone has its cart back after a reload", async (t) => {
  const server = await startServer(t);
  const phone = await openPage(t, { ...PHONE, server }, "demo#room=Friday1");
  const desktop = await openWindow(t, DESKTOP, ["join", `${server.url}#room=FRIDAY1`, "--demo"]);
  inRealTime([phone, desktop]);
  await untilText(desktop, "Red starts it");
  await press(phone, "Options", "Laps: next", "Back", "Pick a track", "Corner Shop", "Start");
  await untilScreen(desktop, "the start", () => desktop.trace().at(-1)?.stage === "racing");

  await phone.page.reload();
  await phone.loaded();
  const results = [];
  for (const game of [desktop, phone]) {
    await untilScreen(game, "the results", ({ screen }) => screen === "results");
    results.push((await step(game)).texts.filter((text) => /^\d:\d\d\.\d+$/.test(text)));
  }
  assert.equal(results[0].length, 4);
  assert.deepEqual(results[0], results[1]);
  assert.ok((await step(phone)).texts.includes("You"));

  server.unplug();
  await untilText(desktop, "The server has been shut down");
  await untilText(phone, "The server has been shut down");
  assert.equal(new URL(phone.page.url()).hash, "");
});

test("on a static host, a room's link says that it needs a server, and opens no socket", async (t) => {
  const game = await openPage(t, DESKTOP);
  game.page.on("websocket", () => assert.fail("it opened a socket"));
  await game.page.evaluate(() => (globalThis.location.hash = "#room=Friday1"));
  assert.equal((await untilText(game, "Online play needs a server")).screen, "front");
});
