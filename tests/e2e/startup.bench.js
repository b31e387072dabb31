// How long the front page takes to show, in a window and in a browser at 10 Mbit/s.
import { readFileSync, readdirSync } from "node:fs";
import test from "node:test";
import { gzipSync } from "node:zlib";

import { openTab } from "./page.js";
import { eventually, tap } from "./player.js";
import { inProject } from "./project.js";
import { openWindow } from "./window.js";

const SIZE = { width: 1280, height: 720, isStepped: false };

test("in a window", async (t) => {
  const game = await openWindow(t, SIZE);
  // A race can start only once the front page has been drawn, so this is a little more than that takes.
  await eventually("a race", async () => (await tap(game, "Enter"), game.trace().length));
  t.diagnostic(`${Date.now() - game.startedAt} ms to a race by way of the front page`);
});

test("in a browser", async (t) => {
  const { page, server, devtools, loaded } = await openTab(t, SIZE);
  const pack = (name) => [name, gzipSync(readFileSync(inProject(`target/web/${name}`)))];
  const packed = Object.fromEntries(readdirSync(inProject("target/web")).map(pack));
  Object.assign(server, { edit: (name) => packed[name], headers: { "content-encoding": "gzip" } });
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 20, downloadThroughput: 1_250_000, uploadThroughput: -1 });
  await page.goto(server.url);
  await loaded();
  const drawn = () => new Promise((done) => globalThis.requestAnimationFrame(() => done(performance.now())));
  t.diagnostic(`${Math.round(await page.evaluate(drawn))} ms to the front page`);
});
