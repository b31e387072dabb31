// Keyboards, gamepads and refusals in the browser.
import assert from "node:assert/strict";
import test from "node:test";

import { DESKTOP, openPage, openTab } from "./page.js";
import { eventually, press, speed, stateAfter, step, type, untilScreen, untilText } from "./player.js";
import { storedProgress } from "./storage.js";

/** Stands in for the Gamepad API with a pad of unknown layout, which `move` then changes. */
async function plugIn(game, axes) {
  await game.page.evaluate((axes) => {
    globalThis.pad = { id: "usb", index: 0, connected: true, mapping: "", buttons: [], axes };
    globalThis.navigator.getGamepads = () => [globalThis.pad];
  }, axes);
  await step(game, 0.5);
  return (change) => game.page.evaluate((change) => void Object.assign(globalThis.pad, change), change);
}

test("the keys that the loader loses can be bound", async (t) => {
  const game = await openPage(t, { ...DESKTOP, height: 540 });
  await press(game, "Settings", "Keys");
  const keys = { Push: "Slash", Brake: "Quote", Drift: "NumpadDecimal", Restart: "Backquote", Pause: "IntlBackslash" };
  for (const [command, code] of Object.entries(keys)) {
    await press(game, `${command} 2`);
    for (const type of ["keyDown", "keyUp"]) await game.devtools.send("Input.dispatchKeyEvent", { type, code, key: "Dead" });
    await step(game, 0.7);
  }
  const saved = (await storedProgress(game)).settings.keys;
  assert.deepEqual(Object.keys(keys).map((command) => saved[command.toLowerCase()][1]), ["/", "'", "Num .", "`", "<"]);
});

test("keys are named by the layout, which is learnt where the browser will not tell it", async (t) => {
  const game = await openTab(t, DESKTOP);
  const pushKey = async () => /Push ↑ (\S+)/.exec((await step(game, 0.1)).texts.join(" "))[1];
  await game.page.addInitScript(() => (globalThis.navigator.keyboard.getLayoutMap = async () => new Map([["KeyW", "ц"]])));
  await game.visit();
  await press(game, "Settings", "Keys");
  assert.equal(await pushKey(), "Ц");

  await game.page.addInitScript(() => delete globalThis.Navigator.prototype.keyboard);
  await game.visit("track=corner-shop&carts=1");
  await game.devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyW", key: "z" });
  assert.ok(speed(await stateAfter(game, 4)) > 4);
  await press(game, "Pause", "Settings", "Keys");
  assert.equal(await pushKey(), "Z");
});

for (const [system, rest, down] of [
  ["Linux", [0, 0, 0.004, 0, 0, 0], [0, 0, 0.004, 0, 0, 1]],
  ["Windows", [...Array(9).fill(0), 1.29], [...Array(9).fill(0), 0.143]],
]) {
  test(`a generic pad's hat works the menu as on ${system}, and a press between two frames counts`, async (t) => {
    const game = await openPage(t, DESKTOP);
    await press(game, "Extras");
    const move = await plugIn(game, rest);
    await move({ axes: down });
    await step(game, 0.1);
    await move({ axes: rest, buttons: [{ value: 0 }, { value: 0 }, { value: 1 }] });
    await game.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 50)));
    await move({ buttons: [] });
    assert.equal((await step(game, 0.1)).screen, "credits");
  });
}

test("a generic pad's resting triggers are not taken for a hat", async (t) => {
  const game = await openPage(t, DESKTOP);
  await press(game, "Extras");
  const move = await plugIn(game, [0, 0, 0, 0, -1, -1]);
  await move({ buttons: [{ value: 0 }, { value: 0 }, { value: 1 }] });
  assert.equal((await step(game, 0.1)).screen, "lab");
});

test("a link that the browser will not copy is shown, and is not called copied", async (t) => {
  const game = await openPage(t, { ...DESKTOP, expected: /would not copy/ });
  await game.page.evaluate(() => (globalThis.navigator.clipboard.writeText = () => Promise.reject(new Error("no"))));
  await press(game, "Track editor", "New track", "Share");
  await untilText(game, "Nothing was copied");
});

test("on the real clock, a shortcut opens the file chooser while its key is still being handled", async (t) => {
  const game = await openPage(t, { ...DESKTOP, isStepped: false });
  await game.page.evaluate(() => {
    globalThis.document.getElementById("chooser").click = () => (globalThis.during = globalThis.event?.type ?? "a later frame");
  });
  await game.page.keyboard.press("Control+o");
  assert.equal(await eventually("the chooser", () => game.page.evaluate(() => globalThis.during)), "keydown");
});

test("a browser that will not promise to keep a saved track brings an offer to export", async (t) => {
  for (const isKept of [true, false]) {
    const game = await openPage(t, DESKTOP);
    await game.page.evaluate((isKept) => {
      globalThis.navigator.storage.persist = async () => {
        globalThis.asked = true;
        return isKept;
      };
    }, isKept);
    await press(game, "Track editor", "New track", "Save");
    await eventually("the question", () => game.page.evaluate(() => globalThis.asked));
    await type(game, "Escape", "Escape");
    const { texts } = await untilScreen(game, "the front page", ({ screen }) => screen === "front");
    assert.equal(texts.includes("Export your progress"), !isKept);
  }
});
