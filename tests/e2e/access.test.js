// The menus as a screen reader meets them: through the browser's accessibility tree alone.
import assert from "node:assert/strict";
import test from "node:test";
import { DESKTOP, openPage } from "./page.js";
import { step, type } from "./player.js";

test("a screen reader finds the buttons, follows the keys, and hears what a press has changed", async (t) => {
  const game = await openPage(t, DESKTOP);
  const button = (name) => game.page.getByRole("button", { name });
  const focused = () => game.page.locator(":focus").textContent();
  const activate = async (name) => {
    await button(name).dispatchEvent("click");
    return step(game, 0.1);
  };

  await step(game, 0.1);
  assert.match(await focused(), /^Play/);
  await type(game, "ArrowDown");
  assert.doesNotMatch(await focused(), /^Play/);

  await button(/./).first().focus();
  await game.keyDown("Shift");
  await type(game, "Tab");
  await game.keyUp("Shift");
  assert.equal(await game.page.locator("canvas:focus, button:focus").count(), 0, "Tab can leave the page");

  await button("Settings").focus();
  await step(game, 0.1);
  assert.equal((await type(game, "Enter")).screen, "settings");
  await activate("Access");
  await activate("High contrast: next");
  assert.equal(await game.page.locator("[aria-live]").textContent(), "On");

  await activate("Back");
  assert.equal((await activate(/^Play/)).screen, "race");
  assert.equal(await game.page.locator(":focus").getAttribute("id"), "glcanvas");

  await button("Pause").focus();
  await type(game, "Enter");
  assert.equal(await button("Resume").count(), 1);
});

test("a screen reader meets the Lab's sliders as sliders, and an arrow moves one", async (t) => {
  const game = await openPage(t, DESKTOP);
  for (const name of ["Extras", "Enter the Lab", "Tuning"]) {
    await step(game, 0.1);
    await game.page.getByRole("button", { name }).dispatchEvent("click");
  }
  await step(game, 0.1);
  const slider = game.page.getByRole("slider").first();
  const read = async () => ({ now: Number(await slider.getAttribute("aria-valuenow")), text: await slider.getAttribute("aria-valuetext") });
  const before = await read();
  await slider.focus();
  await step(game, 0.1);
  await type(game, "ArrowRight");
  const after = await read();
  assert.ok(after.now > before.now, `${before.now} to ${after.now}`);
  assert.notEqual(after.text, before.text);
});
