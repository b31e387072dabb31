// The same visit on every platform: race by keys, share the run, and come back to its record.
// scripts/test-platforms runs it. Each platform's picture is left in target/platforms/.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import test from "node:test";
import { setTimeout } from "node:timers/promises";

import { CORNER_SHOP, raceOnTheKeys } from "../driving.js";
import { click, eventually, middle, press, step, untilStage, untilText } from "../player.js";
import { inProject, scratchFolder } from "../project.js";
import { openWindow } from "../window.js";
import { BROWSERS, openBrowser } from "./browser.js";
import { FAR_AWAY, unpack } from "./packages.js";
import { WINE_ENV, inWine, prepareWine, stopWine } from "./wine.js";

const SIZE = { width: 960, height: 540 };
const RACE = ["corner-shop", "--carts", "1", "--laps", "1"];
const LINUX = unpack("linux");
const onLinux = (args) => execFileSync(join(LINUX, "wonky-wheel"), args, { encoding: "utf8" });

/** A Dash between bots, which Linux records for the others to simulate again. */
const DASH = join(FAR_AWAY, "dash.replay");
const DASH_REPORT = JSON.parse(onLinux(["sim", "pretzel", "--rules", "dash", "--laps", "1", "--json", "--record", DASH]));

/** A window with nothing drawn in it has about a thousand colours, from its frame. */
async function takePicture(t, game) {
  const file = inProject(`target/platforms/${t.name}.png`);
  mkdirSync(dirname(file), { recursive: true });
  await eventually("a picture", () => {
    writeFileSync(file, game.screenshot());
    return Number(execFileSync("identify", ["-format", "%k", file])) > 5000;
  });
}

/** Returns the run's link. Linux simulates it again, and must arrive at the checksum that it holds. */
async function raceAndShare(t, game) {
  await step(game, 1);
  await game.ask("0.5");
  await takePicture(t, game);
  assert.equal((await raceOnTheKeys(game, CORNER_SHOP)).laps, 1);
  await press(game, "Share");
  await untilText(game, " copied");
  const link = await eventually("the link", () => /^\S*#run=\S+/.exec(game.clipboard())?.[0]);
  const { hash, carts } = JSON.parse(onLinux(["verify", link, "--json"]));
  t.diagnostic(`a lap of ${carts[0].time_s.toFixed(2)} s verifies on Linux, with the checksum ${hash}`);
  return link;
}

async function assertHasRecord(game) {
  const { texts } = await press(game, "Race", "Plain race");
  assert.match(texts[texts.lastIndexOf("Corner Shop") + 1], /\d:\d\d/);
}

/** The screen reader's outline finds the buttons, and they are then clicked as a person would, in real time. */
async function shareOnTheRealClock(game) {
  const button = "[...document.querySelectorAll('#outline button')].find((it) => it.textContent.startsWith(arguments[0]))";
  await game.visit("", false);
  for (const label of ["Track editor", "New track", "Share"]) {
    // The focus scrolls it into view.
    await eventually(label, () => game.script(`const found = ${button}; found?.focus(); return Boolean(found)`, label));
    await setTimeout(2000);
    await click(game, ...middle(await game.script(`return ${button}.getBoundingClientRect().toJSON()`, label)));
  }
  await eventually("the track's link", () => game.clipboard().includes("#track="));
}

async function playInWindow(t, options) {
  const game = await openWindow(t, { ...SIZE, ...options }, RACE);
  await raceAndShare(t, game);
  game.child.stdin.end();
  assert.deepEqual(await once(game.child, "exit"), [0, null]);
  await assertHasRecord(await openWindow(t, { ...SIZE, ...options, home: game.home, display: game.display }));
}

test("Linux", async (t) => {
  const env = { HOME: scratchFolder(t), PATH: process.env.PATH };
  execFileSync(join(LINUX, "install.sh"), { env });
  const entry = readFileSync(join(env.HOME, ".local/share/applications/wonky-wheel.desktop"), "utf8");
  await playInWindow(t, { program: [/^Exec="(.*)"/m.exec(entry)[1]] });
  execFileSync(join(LINUX, "install.sh"), ["--remove"], { env });
  assert.ok(!existsSync(join(env.HOME, ".local/bin/wonky-wheel")));
});

test("Wine", async (t) => {
  t.after(stopWine);
  const folder = unpack("windows");
  prepareWine(folder);
  for (const [name, subsystem] of [["wonky-wheel.exe", "GUI"], ["wonky-wheel.com", "CUI"]]) {
    const program = join(folder, name);
    const headers = execFileSync("x86_64-w64-mingw32-objdump", ["-p", program], { encoding: "utf8", maxBuffer: 1 << 28 });
    assert.ok(headers.includes(`(Windows ${subsystem})`));
    assert.deepEqual(JSON.parse(inWine(program, ["verify", DASH, "--json"])), DASH_REPORT);
  }
  await playInWindow(t, { program: ["wine", join(folder, "wonky-wheel.exe")], env: WINE_ENV });
});

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(name, async (t) => {
    const game = await openBrowser(t, browser(), unpack("web"));
    await game.visit("track=corner-shop&carts=1&laps=1");
    await raceAndShare(t, game);
    await game.visit("");
    await assertHasRecord(game);
    await game.script(
      `const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(arguments[0])], "dash.replay"));
      dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));`,
      [...readFileSync(DASH)],
    );
    assert.equal((await untilStage(game, "replay")).verified, true);
    await shareOnTheRealClock(game);
  });
}
