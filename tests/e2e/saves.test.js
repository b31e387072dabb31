// Progress in the browser, and on its way to and from the desktop.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { DESKTOP, openPage, openTab } from "./page.js";
import { eventually, press, step, type, untilText } from "./player.js";
import { command, scratchFolder } from "./project.js";
import { SAVE, SAVE_FILE, presetProgress, storedProgress } from "./storage.js";

const OWN_TRACK = '// Kept byte for byte.\n{"version": 1, "name": "Käse", "width": 5, "path": [[0, 0], [40, 0], [20, 30]]}\n';

test("progress and own tracks go from the desktop to the browser, outlast a reload, and go back", async (t) => {
  const [first, second] = [scratchFolder(t), scratchFolder(t)];
  const [there, back] = [join(first, "there.json"), join(second, "back.json")];
  command(["import", SAVE_FILE], first);
  mkdirSync(join(first, "tracks"), { recursive: true });
  writeFileSync(join(first, "tracks/mine.json"), OWN_TRACK);
  command(["export", there], first);

  const game = await openPage(t, DESKTOP);
  const [chooser] = await Promise.all([game.page.waitForEvent("filechooser"), press(game, "Settings", "Save", "Import")]);
  await chooser.setFiles(there);
  await untilText(game, "Use its settings too?");
  await press(game, "Use its settings");

  await game.reload();
  const [download] = await Promise.all([game.page.waitForEvent("download"), press(game, "Settings", "Save", "Export")]);
  await download.saveAs(back);
  command(["import", back], second);
  const progress = JSON.parse(readFileSync(join(second, "progress.json"), "utf8"));
  // The save is from before Use, which is given a key and a button that are free.
  for (const device of ["keys", "gamepad"]) {
    assert.ok(progress.settings[device].use[0]);
    delete progress.settings[device].use;
  }
  // Being fullscreen is the window's own affair.
  assert.deepEqual({ ...progress, settings: { ...progress.settings, fullscreen: true } }, { ...SAVE, version: 3 });
  assert.equal(readFileSync(join(second, "tracks/mine.json"), "utf8"), OWN_TRACK);
});

test("full storage keeps what was saved, catches up once there is room, and blocked storage still plays", async (t) => {
  const game = await openPage(t, DESKTOP);
  const { page } = game;
  const difficulty = async () => (await storedProgress(game)).settings.difficulty;
  await press(game, "Normal");
  assert.equal(await difficulty(), "hard");
  await page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; ) {
      try {
        globalThis.localStorage.setItem("junk", (globalThis.localStorage.getItem("junk") ?? "") + "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await press(game, "Hard");
  await untilText(game, "storage is full");
  assert.equal(await difficulty(), "hard");
  await page.evaluate(() => globalThis.localStorage.removeItem("junk"));
  await step(game, 6);
  assert.equal(await difficulty(), "expert");

  await page.addInitScript(() =>
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  );
  await game.reload();
  await press(game, "Normal");
  await untilText(game, "blocks storage");
  assert.equal((await press(game, "Play")).screen, "race");
});

test("a tab puts back what another wrote over", async (t) => {
  const game = await openTab(t, DESKTOP);
  await presetProgress(game, { records: SAVE.records });
  await game.visit();
  const other = await game.anotherTab();
  await presetProgress(other, { records: [{ ...SAVE.records[1], track: "theirs" }] });
  await eventually("this tab's records beside the other's", async () => {
    await step(game, 0.1);
    return (await storedProgress(other)).records.length === SAVE.records.length + 1;
  });
});

test("rebinding a key in a second tab keeps the first tab's bindings", async (t) => {
  const first = await openPage(t, DESKTOP);
  const second = await first.anotherTab();
  await second.visit();
  for (const game of [first, second]) await press(game, "Settings", "Keys");
  await press(first, "Push 1");
  await type(first, "i");
  await eventually("the first tab's save", async () => (await storedProgress(second))?.settings.keys);
  await press(second, "Brake 1");
  await type(second, "k");

  await eventually("the second tab's save", async () => (await storedProgress(first)).settings.keys.brake[0] === "K");
  await step(first, 1);
  const { push, brake } = (await storedProgress(first)).settings.keys;
  assert.deepEqual([push[0], brake[0]], ["I", "K"]);
});
