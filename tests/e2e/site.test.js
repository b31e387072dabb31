// The page round the game: loading, failing, working offline and being embedded.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

import { openPage, openTab } from "./page.js";
import { eventually, speed, stateAfter, until, untilStage } from "./player.js";
import { inProject } from "./project.js";


const SMALL = { width: 600, height: 360 };
const RACE = "track=corner-shop&carts=1";

test("the bar follows the download, and each way of failing says what happened", async (t) => {
  const game = await openTab(t, { ...SMALL, isStepped: false, expected: /Failed to load resource|CONTEXT_LOST/ });
  const { page, server } = game;
  const serving = (file, change) => (server.edit = (name, body) => (name === file ? change(body) : body));
  const reload = page.getByRole("button", { name: "Reload" });

  let download;
  serving("wonky-wheel.wasm", (body) => (response) => (download = response).write(body.subarray(0, body.length / 2)));
  await page.goto(server.url, { waitUntil: "commit" });
  await page.waitForFunction(() => Math.abs(globalThis.document.querySelector("progress")?.position - 0.5) < 0.01);
  download.destroy();
  await page.getByText("The game could not be downloaded").waitFor();

  serving("wonky-wheel.wasm", () => null);
  await reload.click();
  await page.getByText("could not be downloaded (the server answered 404)").waitFor();

  serving("main.js", () => null);
  await reload.click();
  await page.getByText("could not be downloaded. Check the connection").waitFor();

  serving("nothing");
  await reload.click();
  await game.loaded();
  await page.evaluate(() => globalThis.gl.getExtension("WEBGL_lose_context").loseContext());
  await page.getByText("The browser took the graphics away").waitFor();
});

test("a panic in mid-race is shown, with a way to start again", async (t) => {
  const game = await openTab(t, { ...SMALL, isStepped: false, expected: /unreachable/ });
  const { page } = game;
  // A host that claims 4 GB of gamepads makes the game's own allocation panic.
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = (module, { env }) => {
      const host_read_pads = (...buffer) => (globalThis.sabotaged ? -1 : env.host_read_pads(...buffer));
      return instantiate(module, { env: { ...env, host_read_pads } });
    };
  });
  await game.visit(RACE);
  await page.evaluate(() => (globalThis.sabotaged = true));
  await page.getByText(/The game has crashed.*capacity overflow.*progress stays.*To report/s).waitFor();
  await page.getByRole("button", { name: "Reload" }).click();
  await game.loaded();
});

test("without WebGL the page says so", async (t) => {
  const { page, server } = await openTab(t, SMALL);
  await page.addInitScript(() => (globalThis.HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(server.url);
  await page.getByText("The game needs WebGL").waitFor();
});

test("it can be installed, picks up a new build, and plays that offline", async (t) => {
  const game = await openPage(t, { ...SMALL, keepsOffline: true });
  const { page, server, devtools } = game;
  const keeps = async (version) => {
    const kept = () => page.evaluate(async () => globalThis.navigator.serviceWorker.controller && globalThis.caches.keys());
    await eventually(`only build ${version} kept`, async () => (await kept())?.every((name) => name.endsWith(version)));
  };
  const runningVersion = () => page.locator("script[type=module]").evaluate((script) => script.src.split("?v=")[1]);
  const first = await runningVersion();
  await keeps(first);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  const { display, icons } = JSON.parse(data);
  assert.deepEqual([errors, display === "browser"], [[], false]);
  for (const size of ["192x192", "512x512"]) {
    assert.ok((await fetch(server.url + icons.find(({ sizes }) => sizes === size).src)).ok, size);
  }

  server.edit = (name, body) => (/\.(js|html)$/.test(name) ? String(body).replaceAll(first, "next") : body);
  await page.reload();
  assert.equal(await runningVersion(), "next");
  await keeps("next");

  server.unplug();
  await game.visit(RACE);
  await untilStage(game, "countdown");
  assert.equal(await runningVersion(), "next");
});

test("a theme is fetched only when it is needed, a race does not wait for it, and it is kept for offline", async (t) => {
  const game = await openTab(t, { ...SMALL, isStepped: false, keepsOffline: true, expected: /404/ });
  const { page, server } = game;
  const answers = [];
  page.on("response", (answer) => answers.push(`${answer.url().match(/pack-(\w+)/)?.[1]} ${answer.status()}`));
  server.edit = (name, body) => (["pack-airport.art", "offline.js"].includes(name) ? null : body);
  await game.visit("track=departures&carts=1");
  await untilStage(game, "racing");
  server.edit = (name, body) => body;
  await eventually("the airport arrive at a later try", () => answers.includes("airport 200"));
  assert.ok(answers.includes("airport 404") && !answers.some((answer) => answer.startsWith("mall")), String(answers));

  await game.visit();
  await eventually("the game kept", () => page.evaluate(() => Boolean(globalThis.navigator.serviceWorker.controller)));
  server.unplug();
  await game.visit("track=toy-town&carts=1");
  await eventually("the mall come from the kept build", () => answers.includes("mall 200"));
});

test("letters beyond Latin are fetched only when a name has some", async (t) => {
  const game = await openTab(t, { ...SMALL, isStepped: false });
  let isAsked = false;
  game.page.on("request", (request) => (isAsked ||= request.url().includes("pack-letters")));
  await game.visit(RACE);
  await untilStage(game, "racing");
  assert.ok(!isAsked);

  await game.visit();
  const track = readFileSync(inProject("tracks/pretzel.json"), "utf8").replace('"Pretzel"', '"Крендель"');
  await game.page.setInputFiles("#chooser", { name: "track.json", mimeType: "application/json", buffer: Buffer.from(track) });
  await eventually("the letters asked for", () => isAsked);
});

test("in a frame it plays, lets go of a drag that ends outside, and pauses when hidden", async (t) => {
  const game = await openTab(t, { width: 800, height: 500 });
  const host = `<link rel=icon href=icon.svg><body style=margin:0><iframe src="${game.address(RACE)}" width=600 height=360></iframe>`;
  game.server.edit = (name, body) => (name === "host.html" ? host : body);
  await game.page.goto(`${game.server.url}host.html`);
  game.frame = game.page.frames()[1];
  await game.loaded();
  await game.pointer("down", 300, 250);
  await game.pointer("move", 300, 100);
  await until(game, "the cart roll", (s) => speed(s) > 6);
  await game.pointer("up", 700, 100);
  await until(game, "the cart coast straight on", (s) => speed(s) < 4 && Math.abs(s.yaw_rate) < 0.05);

  // A headless browser never hides a page.
  await game.frame.evaluate(() => {
    Object.defineProperty(globalThis.document, "hidden", { value: true });
    globalThis.document.dispatchEvent(new Event("visibilitychange"));
  });
  assert.equal((await stateAfter(game, 0.2)).stage, "paused");
});
