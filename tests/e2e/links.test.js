// Links in the address, and the browser's own Reload, Back and Forward.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

import { DESKTOP, openPage, openTab } from "./page.js";
import { press, step, untilStage, untilText } from "./player.js";
import { inProject } from "./project.js";

const CODE = readFileSync(inProject("tests/replays/track-version-1.link"), "utf8").trim().replace("wonky-wheel", "");
const NAME = "Rush Hour copy";

test("a link leaves the address, so a reload opens the front page, where its track is kept", async (t) => {
  const game = await openPage(t, DESKTOP, CODE);
  await untilStage(game, "countdown");
  assert.equal(game.page.url(), game.address());

  await game.reload();
  assert.deepEqual((await step(game, 1)).screens, ["front"]);
  const { texts } = await press(game, "Race");
  assert.equal(texts[texts.indexOf("Your tracks") + 1], NAME);
  assert.equal((await press(game, NAME)).screen, "race");
});

test("the browser's Back leaves the game from any screen, and Forward does not open a link again", async (t) => {
  const game = await openTab(t, DESKTOP);
  await game.visit(CODE);
  assert.deepEqual((await press(game, "Pause", "Settings")).screens, ["settings", "pause", "race", "front"]);
  await game.page.goBack();
  assert.equal(game.page.url(), "about:blank");
  await game.page.goForward();
  await game.loaded();
  assert.deepEqual((await step(game, 1)).screens, ["front"]);
});

test("a link that is cut short says so, and the game plays on", async (t) => {
  const game = await openPage(t, DESKTOP, CODE.slice(0, 200));
  await untilText(game, "it is cut short");
  assert.equal((await press(game, "Play")).screen, "race");
});
