// The browser version at phone size, with real touch events and nothing else.
import assert from "node:assert/strict";
import test from "node:test";

import { CORNER_SHOP, raceOnTheSlider } from "./driving.js";
import { PHONE, openPage, openTab } from "./page.js";
import { find, press, speed, stateAfter, step, until, untilScreen, untilStage } from "./player.js";
import { presetProgress } from "./storage.js";

const ALONE = "track=corner-shop&carts=1";
const THUMB = { id: 0, x: 250, y: 400 };

async function driveWithOneThumb(t) {
  const game = await openPage(t, { ...PHONE, ratio: 1.5 }, ALONE);
  await game.fingers("down", [{ ...THUMB, y: 500 }]);
  await game.fingers("move", [THUMB]);
  await until(game, "the cart roll", (s) => speed(s) > 3);
  return game;
}

/** Holds a second finger on a button for `seconds`, and returns the state just after. */
async function touchMeanwhile(game, label, seconds) {
  const [x, y] = await find(game, label);
  await game.fingers("down", [THUMB, { id: 1, x, y }]);
  await step(game, seconds);
  await game.fingers("up", [{ id: 1, x, y }]);
  return stateAfter(game, 0.2);
}

test("one finger goes from the front page to the results", async (t) => {
  const game = await openPage(t, PHONE, "laps=1");
  await press(game, "Play");
  assert.equal((await raceOnTheSlider(game, CORNER_SHOP)).laps, 1);
});

test("while one thumb drives, a tap of the other resets or pauses", async (t) => {
  const game = await driveWithOneThumb(t);
  assert.equal((await touchMeanwhile(game, "Back on track", 0.1)).rescues, 1);
  assert.ok(speed(await stateAfter(game, 1.5)) > 5, "the first thumb still drives");
  assert.equal((await touchMeanwhile(game, "Pause", 0.1)).stage, "paused");
});

test("a resting palm presses nothing and does not disturb the thumb, and a cancelled touch lets go", async (t) => {
  const game = await driveWithOneThumb(t);
  assert.equal((await touchMeanwhile(game, "Back on track", 0.6)).rescues, 0);
  const rolling = await touchMeanwhile(game, "Pause", 0.6);
  assert.deepEqual([rolling.stage, speed(rolling) > 7], ["racing", true]);
  await game.fingers("cancel", []);
  const coasting = await until(game, "the cart slow", (s) => speed(s) < 7);
  assert.deepEqual([coasting.stage, coasting.wall_hits], ["racing", 0]);
});

test("the buttons keep to the safe area, and follow the phone as it turns in mid-race", async (t) => {
  const game = await openPage(t, PHONE, ALONE);
  const setInsets = (insets) => game.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
  await untilStage(game, "racing");
  const [plainX, plainY] = await find(game, "Pause");
  await setInsets({ top: 50 });
  assert.deepEqual(await find(game, "Pause"), [plainX, plainY + 50]);
  await press(game, "Back on track");
  assert.equal(game.trace().at(-1).rescues, 1);

  await setInsets({ right: 50 });
  await game.page.setViewportSize({ width: PHONE.height, height: PHONE.width });
  await untilScreen(game, "the screen turn", ({ area }) => area.width === PHONE.height);
  assert.deepEqual(await find(game, "Pause"), [plainX + PHONE.height - PHONE.width - 50, plainY]);
  assert.equal((await press(game, "Pause")).screen, "pause");
});

test("a saved Nexus One setting does not shrink the game on a real phone, either way up", async (t) => {
  const areaOn = async (device) => {
    const game = await openTab(t, device);
    await presetProgress(game, { settings: { nexus_one: "ideal" } });
    const { area } = await game.visit();
    return [area.width, area.height];
  };
  assert.deepEqual(await areaOn(PHONE), [PHONE.width, PHONE.height]);
  assert.deepEqual(await areaOn({ width: 844, height: 390, touch: true }), [844, 390]);
  // With a mouse, the same save does draw the phone.
  assert.deepEqual(await areaOn({ width: 900, height: 540 }), [800, 480]);
});

test("the front page offers fullscreen, and no gesture scrolls, zooms or opens a menu", async (t) => {
  const game = await openPage(t, PHONE);
  await press(game, "Fullscreen");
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

test("a tap uses a good, alone or beside the thumb that drives, and taking hold does not", async (t) => {
  const game = await openPage(t, PHONE, "track=food-court&carts=1");
  await untilStage(game, "racing");
  const tapFor = async (held, finger, seconds) => {
    await game.fingers("down", [...held, finger]);
    await step(game, seconds);
    await game.fingers("up", [finger]);
    return (await stateAfter(game, 0.2)).basket.length;
  };
  assert.deepEqual([await tapFor([], THUMB, 0.5), await tapFor([], THUMB, 0.1)], [5, 4]);
  await game.fingers("down", [{ ...THUMB, y: 440 }]);
  await game.fingers("move", [THUMB]);
  assert.equal(await tapFor([THUMB], { id: 1, x: 80, y: 500 }, 0.1), 3);
});
