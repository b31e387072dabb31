// The career and the daily track in a browser, with one finger.
import assert from "node:assert/strict";
import test from "node:test";

import { CORNER_SHOP, raceOnTheSlider } from "./driving.js";
import { PHONE, openPage } from "./page.js";
import { press, step } from "./player.js";
import { command } from "./project.js";

test("one finger wins a star, which is still there after a reload", async (t) => {
  const game = await openPage(t, PHONE);
  await press(game, "Career", "First Push", "Start");
  await raceOnTheSlider(game, CORNER_SHOP);
  assert.ok((await step(game, 1)).buttons.some(({ label }) => label === "Next event"));
  await game.reload();
  const { texts } = await press(game, "Career");
  assert.match(texts[0], /^[123]\/144$/);
});

test("today's track is the one that the desktop generates, and a champion's run opens", async (t) => {
  const game = await openPage(t, PHONE);
  const { texts, buttons } = await press(game, "Daily track");
  const today = buttons.find(({ label, lit }) => lit && /^\d{4}-/.test(label)).label;
  assert.ok(texts.includes(JSON.parse(command(["generate", "--daily", today])).name));
  const race = await press(game, "Back", "Time trial", "Corner Shop", "Champion");
  assert.ok(race.texts.some((text) => text.startsWith("The champion")), race.texts.join(" | "));
});
