// What is drawn. A window and a browser of one size share a reference.
import assert from "node:assert/strict";
import test from "node:test";

import { DESKTOP, PHONE, openPage } from "./page.js";
import { assertIsDrawn, assertLooksLike, assertPictureAfter } from "./pictures.js";
import { press, step } from "./player.js";
import { openWindow } from "./window.js";

for (const [where, size, open] of [
  ["in a window", "desktop", (t) => openWindow(t, DESKTOP, ["--demo"])],
  ["in a browser", "desktop", (t) => openPage(t, DESKTOP, "demo")],
  ["on a phone", "phone", (t) => openPage(t, PHONE, "demo")],
]) {
  test(`${where}, the front page and a race look like their references`, async (t) => {
    const game = await open(t);
    await assertPictureAfter(game, 1, `front-${size}`);
    await press(game, "Play");
    await assertPictureAfter(game, 6, `race-${size}`);
  });
}

test("a blank frame fails the comparison, and so does a changed one", async (t) => {
  const game = await openPage(t, DESKTOP);
  await step(game, 1);
  const blank = await game.screenshot();
  assert.throws(() => assertLooksLike(blank, "front-desktop"), /differs/);
  await assert.rejects(assertIsDrawn(game), /only 1 colours/);

  await game.visit("language=en-XA");
  await game.ask(1);
  const reworded = await game.screenshot();
  assert.throws(() => assertLooksLike(reworded, "front-desktop"), /differs/);
});
