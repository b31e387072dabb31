// How long the front page takes to show, in a window and in a browser at 10 Mbit/s.
import test from "node:test";

import { openTab } from "./page.js";
import { eventually, tap } from "./player.js";
import { startServer } from "./rooms.js";
import { openWindow } from "./window.js";

const SIZE = { width: 1280, height: 720, isStepped: false };
const RUNS = 5;

for (let run = 0; run < RUNS; run++) {
  test("in a window", async (t) => {
    const game = await openWindow(t, SIZE);
    // A race can start only once the front page has been drawn, so this is a little more than that takes.
    await eventually("a race", async () => (await tap(game, "Enter"), game.trace().length));
    t.diagnostic(`${Date.now() - game.startedAt} ms to a race by way of the front page`);
  });

  test("in a browser, from wonky-wheel serve", async (t) => {
    const server = await startServer(t);
    const { page, devtools } = await openTab(t, { ...SIZE, server });
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 20, downloadThroughput: 1_250_000, uploadThroughput: -1 });
    await page.goto(server.url, { waitUntil: "commit" });
    const { shown, fetched, bytes } = await page.evaluate(async () => {
      const frame = () => new Promise(globalThis.requestAnimationFrame);
      // The outline fills in the frame that draws the page, and the frame after that shows it.
      while (!globalThis.document.querySelector("#outline button")) await frame();
      await frame();
      const files = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
      const fetched = files.find(({ name }) => name.includes(".wasm")).responseEnd;
      return { shown: performance.now(), fetched, bytes: files.reduce((sum, file) => sum + file.encodedBodySize, 0) };
    });
    t.diagnostic(`${Math.round(shown)} ms to the front page; ${bytes} bytes, which had come by ${Math.round(fetched)} ms`);
  });
}
