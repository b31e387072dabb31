// A run made on one platform proves itself on the other.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";

import { openPage } from "./page.js";
import { BINARY, eventually, tap, until } from "./player.js";

const SIZE = { width: 640, height: 360 };
const desktop = (...args) => execFileSync(BINARY, args, { encoding: "utf8" });

test("the desktop's replay verifies in the browser, and the browser's replay and link on the desktop", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "wonky-wheel-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const [there, back] = [join(folder, "there.replay"), join(folder, "back.replay")];
  desktop("sim", "sorting-floor", "--record", there);

  const game = await openPage(t, SIZE, "?track=corner-shop&carts=1&laps=1&difficulty=expert&demo&trace");
  const { page } = game;
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await until(game, "the results", (s) => s.stage === "results");
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight", "Enter"]) await tap(game, key);
  const link = await eventually("copied", () => page.evaluate(() => globalThis.navigator.clipboard.readText()));
  const download = page.waitForEvent("download");
  for (const key of ["ArrowRight", "Enter"]) await tap(game, key);
  await (await download).saveAs(back);
  assert.ok(link.startsWith(`${game.site}#run=`) && link.length <= 2000, link);
  assert.equal(desktop("verify", link, "--json"), desktop("verify", back, "--json"));
  assert.ok(JSON.parse(desktop("verify", back, "--json")).carts[0].finished);

  await page.setInputFiles("#chooser", there);
  assert.equal((await until(game, "the viewer", (s) => s.stage === "replay")).verified, true);
  await page.evaluate((hash) => (globalThis.location.hash = hash), new URL(link).hash);
  assert.equal((await until(game, "a race with its ghost", (s) => s.stage === "countdown")).verified, true);
});
