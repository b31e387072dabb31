// Puts one race picture of each track on a sheet, shuffled, numbered and with no HUD. Whether
// somebody can match them to the list of names says whether the tracks are places of their own.
import { execFileSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import test from "node:test";

import { step } from "./player.js";
import { inProject } from "./project.js";
import { openWindow } from "./window.js";

/** Every picture is taken this many seconds after the start signal, so that none is picked. */
const MOMENT = 12;
const COUNTDOWN = 3;

test("a sheet of every track", async (t) => {
  const folder = inProject("target/sheet");
  mkdirSync(folder, { recursive: true });
  const stems = readdirSync(inProject("tracks")).flatMap((name) => name.match(/^(.*)\.json$/)?.[1] ?? []);
  const key = [];
  while (stems.length > 0) {
    key.push(...stems.splice(randomInt(stems.length), 1));
    await t.test(`picture ${key.length}`, async (t) => {
      const game = await openWindow(t, { width: 960, height: 540 }, [key.at(-1), "--demo"]);
      await step(game, COUNTDOWN + MOMENT - 0.2);
      await game.ask("0.1 bare");
      await game.ask("0.1 bare");
      writeFileSync(`${folder}/${key.length}.png`, game.screenshot());
    });
  }
  const pictures = key.map((_, index) => `${folder}/${index + 1}.png`);
  execFileSync("montage", ["-label", "%t", ...pictures, "-tile", "4x", "-geometry", "480x+4+4", `${folder}/sheet.png`]);
  writeFileSync(`${folder}/key.txt`, key.map((stem, index) => `${index + 1} ${stem}\n`).join(""));
  t.diagnostic("the sheet and its key are in target/sheet/");
});
