// Memory over twenty minutes of races and restarts, in a window and in a browser at once.
import { readFileSync } from "node:fs";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { openPage } from "./page.js";
import { tap } from "./player.js";
import { openWindow } from "./window.js";

const SIZE = { width: 640, height: 360, isStepped: false };
const MINUTES = Number(process.env.MINUTES ?? 20);

/** Goes on to the next track after each race, and restarts every third. Returns each minute's memory. */
async function soak(game, megabytes) {
  const [readings, started] = [[], Date.now()];
  let [races, restarted] = [0, false];
  while (readings.length < MINUTES) {
    await sleep(1500);
    const { stage, time_s } = game.trace().at(-1) ?? {};
    if (stage === "results") {
      for (const key of ["ArrowDown", "Enter"]) await tap(game, key);
      [races, restarted] = [races + 1, false];
    } else if (stage === "racing" && time_s > 12 && races % 3 === 0 && !restarted) {
      restarted = true;
      await tap(game, "Backspace");
    }
    if (Date.now() - started > 60_000 * (readings.length + 1)) readings.push(await megabytes());
  }
  return `${races} races; MB each minute: ${readings.join(", ")}`;
}

test("memory", async (t) => {
  const window = await openWindow(t, SIZE, ["corner-shop", "--demo", "--laps", "1"]);
  const browser = await openPage(t, SIZE, "track=corner-shop&demo&laps=1");
  const resident = () => Math.round(readFileSync(`/proc/${window.child.pid}/status`, "utf8").match(/VmRSS:\s*(\d+)/)[1] / 1024);
  async function inPage() {
    await browser.devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await browser.devtools.send("Runtime.getHeapUsage");
    const sizes = [await browser.page.evaluate("wasm_memory.buffer.byteLength"), usedSize];
    return sizes.map((bytes) => (bytes / 2 ** 20).toFixed(1)).join("+");
  }
  const [first, second] = await Promise.all([soak(window, resident), soak(browser, inPage)]);
  t.diagnostic(`Window, resident: ${first}`);
  t.diagnostic(`Browser, WebAssembly + JavaScript: ${second}`);
});
