// The browser version at phone size, with real touch events and nothing else.
import assert from "node:assert/strict";
import test from "node:test";

import { openPage } from "./page.js";
import { CORNER_SHOP, click, raceOnTheSlider, speed, until } from "./player.js";

const PHONE = { width: 360, height: 640, touch: true };

test("one finger goes from the title to the results", async (t) => {
  const game = await openPage(t, PHONE, "?trace&laps=1");
  await game.loaded();
  await click(game, 90, 350);
  assert.equal((await raceOnTheSlider(game, CORNER_SHOP, PHONE)).laps, 1);
});

test("a palm does not disturb the finger, and a cancelled touch lets go", async (t) => {
  const game = await openPage(t, { ...PHONE, ratio: 1.5 }, "?trace&track=corner-shop&carts=1");
  await until(game, "the countdown", (s) => s.stage === "countdown");
  const [finger, onPause] = [{ id: 0, x: 250, y: 400 }, { id: 1, x: 324, y: 36 }];
  await game.fingers("down", [{ ...finger, y: 500 }]);
  await game.fingers("move", [finger]);
  await game.fingers("down", [finger, onPause]);
  await game.fingers("up", [onPause]);
  const rolling = await until(game, "the cart roll", (s) => speed(s) > 7);
  await game.fingers("cancel", []);
  const coasting = await until(game, "the cart slow", (s) => speed(s) < 6);
  assert.deepEqual([rolling.stage, coasting.stage, coasting.wall_hits], ["racing", "racing", 0]);
});

test("the buttons keep to the safe area, and follow the phone as it turns in mid-race", async (t) => {
  const game = await openPage(t, PHONE, "?trace&track=corner-shop&carts=1");
  await game.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 50 } });
  await until(game, "the start", (s) => s.stage === "racing");
  await click(game, 268, 36 + 50);
  await until(game, "a reset", (s) => s.rescues === 1);

  await game.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { right: 50 } });
  await game.page.setViewportSize({ width: 640, height: 360 });
  const turned = await until(game, "another line", () => true);
  await until(game, "some frames", (s) => s.time_s > turned.time_s + 0.5);
  await click(game, 640 - 36 - 50, 36);
  await until(game, "the pause", (s) => s.stage === "paused");
});

test("the title offers fullscreen, and no gesture scrolls, zooms or opens a menu", async (t) => {
  const game = await openPage(t, PHONE, "?trace");
  await game.loaded();
  await click(game, 324, 36);
  await game.page.waitForFunction(() => globalThis.document.fullscreenElement !== null);

  await game.fingers("down", [{ id: 0, x: 170, y: 300 }, { id: 1, x: 190, y: 320 }]);
  for (const spread of [20, 60, 120]) {
    await game.fingers("move", [{ id: 0, x: 170 - spread, y: 300 - spread }, { id: 1, x: 190, y: 320 + spread }]);
  }
  await game.fingers("up", []);
  const state = await game.page.evaluate(() => {
    const { document, visualViewport, MouseEvent } = globalThis;
    const menuOpens = document.querySelector("canvas").dispatchEvent(new MouseEvent("contextmenu", { cancelable: true }));
    return [visualViewport.scale, visualViewport.pageTop, menuOpens];
  });
  assert.deepEqual(state, [1, 0, false]);
});
