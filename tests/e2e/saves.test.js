// Progress in the browser, and on its way to and from the desktop.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";

import { openPage } from "./page.js";
import { BINARY, click, eventually, footer, inProject, tap, until } from "./player.js";

const SIZE = { width: 800, height: 480 };
const KEY = "wonky-wheel/progress.json";
const FIXTURE = JSON.parse(readFileSync(inProject("tests/saves/version-2.json"), "utf8"));
const BUTTONS = { difficulty: footer("difficulty"), settings: footer("settings"), saveTab: [660, 110], export: [670, 162], import: [670, 214] };

const stored = async (page) => JSON.parse(await page.evaluate((key) => globalThis.localStorage.getItem(key), KEY));
const waitForStored = (page, text) =>
  page.waitForFunction(([key, text]) => globalThis.localStorage.getItem(key)?.includes(text), [KEY, text]);
const frames = (page) => page.evaluate(() => new Promise((done) => globalThis.requestAnimationFrame(() => globalThis.requestAnimationFrame(done))));

async function press(game, ...buttons) {
  for (const button of buttons) {
    await click(game, ...BUTTONS[button]);
    await frames(game.page);
  }
}

test("progress goes from the desktop to the browser, outlasts a reload, and goes back", async (t) => {
  const home = mkdtempSync(join(tmpdir(), "wonky-wheel-"));
  t.after(() => rmSync(home, { recursive: true }));
  const desktop = (folder, ...args) => execFileSync(BINARY, args, { env: { WONKY_WHEEL_HOME: join(home, folder) } });
  desktop("a", "import", inProject("tests/saves/version-2.json"));
  desktop("a", "export", join(home, "there.json"));

  const game = await openPage(t, SIZE);
  await game.loaded();
  const chooser = game.page.waitForEvent("filechooser");
  await press(game, "settings", "saveTab", "import");
  await (await chooser).setFiles(join(home, "there.json"));
  await waitForStored(game.page, "Käse 店");

  // The imported settings put the game on the Nexus One, so from here on it is keys.
  await game.page.reload();
  await game.loaded();
  const download = game.page.waitForEvent("download");
  const [down, right] = ["ArrowDown", "ArrowRight"];
  for (const key of [right, right, right, down, ...Array(4).fill(right), "ArrowLeft", "Enter", right, right, right, right, "Enter", down, "Enter"]) await tap(game, key);
  await (await download).saveAs(join(home, "back.json"));
  desktop("b", "import", join(home, "back.json"));
  const back = JSON.parse(readFileSync(join(home, "b/progress.json"), "utf8"));
  // Being fullscreen is the window's own affair.
  assert.deepEqual({ ...back, settings: { ...back.settings, fullscreen: true } }, FIXTURE);
});

test("full storage keeps what was saved, catches up once there is room, and blocked storage still plays", async (t) => {
  const game = await openPage(t, SIZE, "?trace");
  const { page } = game;
  await game.loaded();
  await press(game, "difficulty");
  await waitForStored(page, "hard");
  await page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; ) {
      try {
        globalThis.localStorage.setItem("junk", (globalThis.localStorage.getItem("junk") ?? "") + "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await press(game, "difficulty");
  assert.equal((await stored(page)).settings.difficulty, "hard");
  await page.evaluate(() => globalThis.localStorage.removeItem("junk"));
  await waitForStored(page, "expert");

  await page.addInitScript(() =>
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  );
  await page.reload();
  await game.loaded();
  await press(game, "difficulty");
  for (const key of ["ArrowUp", "Enter"]) await tap(game, key);
  await until(game, "a race", (s) => s.stage === "countdown");
});

test("a tab puts back what another wrote over", async (t) => {
  // The plain picture that stands in for the other tab has no favicon.
  const game = await openPage(t, { ...SIZE, expected: /404/ }, null);
  const { page, site } = game;
  await page.goto(`${site}icon.svg`);
  const save = (from, progress) => from.evaluate(([key, text]) => globalThis.localStorage.setItem(key, text), [KEY, JSON.stringify(progress)]);
  await save(page, { ...FIXTURE, settings: {} });
  await page.goto(site);
  await game.loaded();

  const opened = page.waitForEvent("popup");
  await page.evaluate((address) => void globalThis.open(address), `${site}icon.svg`);
  const other = await opened;
  await other.waitForLoadState();
  await save(other, { ...FIXTURE, settings: {}, records: [{ ...FIXTURE.records[1], track: "theirs" }] });
  await page.bringToFront();
  await eventually("this tab's two records beside the other's", async () => (await stored(page)).records.length === 3);
});
