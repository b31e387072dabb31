// A run made on one platform proves itself on the other.
import assert from "node:assert/strict";
import { join } from "node:path";
import test from "node:test";

import { untilResults } from "./driving.js";
import { DESKTOP, openPage } from "./page.js";
import { eventually, press, step, untilStage } from "./player.js";
import { command, inProject, scratchFolder } from "./project.js";

test("the desktop's replay verifies in the browser, and the browser's replay and link on the desktop", async (t) => {
  const folder = scratchFolder(t);
  const [there, back] = [join(folder, "there.replay"), join(folder, "back.replay")];
  command(["sim", "sorting-floor", "--record", there]);

  const game = await openPage(t, DESKTOP, "track=corner-shop&carts=1&laps=1&difficulty=expert&demo");
  const { page } = game;
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await step(game, 15);
  await untilResults(game);
  await press(game, "Share");
  const link = await eventually("the link", () => page.evaluate(() => globalThis.navigator.clipboard.readText()));
  const [download] = await Promise.all([page.waitForEvent("download"), press(game, "Save")]);
  await download.saveAs(back);
  assert.ok(link.startsWith(`${game.server.url}#run=`) && link.length <= 2000, link);
  const report = command(["verify", back, "--json"]);
  assert.equal(command(["verify", link, "--json"]), report);
  assert.ok(JSON.parse(report).carts[0].finished);

  await page.setInputFiles("#chooser", there);
  assert.equal((await untilStage(game, "replay")).verified, true);
  await page.evaluate((hash) => (globalThis.location.hash = hash), new URL(link).hash);
  assert.equal((await untilStage(game, "countdown")).verified, true);
});

test("a Dash among movers and doors, and a round of shopping, come out the same in the browser", async (t) => {
  const file = join(scratchFolder(t), "goods.replay");
  for (const match of [[inProject("tests/tracks/living.json"), "--rules", "dash", "--laps", "2"], ["superstore", "--carts", "4"]]) {
    command(["sim", ...match, "--record", file]);
    const game = await openPage(t, DESKTOP);
    await game.page.setInputFiles("#chooser", file);
    assert.equal((await untilStage(game, "replay")).verified, true);
  }
});
