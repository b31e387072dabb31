// Other languages and scripts, which only a browser's own field and canvas can show to work.
import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, openPage } from "./page.js";
import { press, step, type } from "./player.js";

test("the browser's language is the default, and a phone's own keyboard writes a name by input method", async (t) => {
  const game = await openPage(t, { ...PHONE, locale: "es-MX" });
  assert.ok((await step(game)).texts.includes("Jugar"));
  await game.visit("language=en");
  await press(game, "Friends", "To join, press", "Red", "Write a name");
  await game.page.tap("#field");
  await game.devtools.send("Input.imeSetComposition", { text: "たな", selectionStart: 2, selectionEnd: 2 });
  await step(game, 0.1);
  await game.devtools.send("Input.insertText", { text: "田中" });
  await press(game, "x");
  await game.page.tap("#field");
  const { screen, texts } = await type(game, "Enter");
  assert.deepEqual([screen, texts[0]], ["guest", "田中x"]);
  assert.ok(await game.page.isHidden("#field"));
  await game.ask("0.1");
});
