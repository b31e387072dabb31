// The page round the game: loading, failing, working offline and being embedded.
import assert from "node:assert/strict";
import test from "node:test";

import { openPage } from "./page.js";
import { speed, until } from "./player.js";

const SMALL = { width: 600, height: 360 };
const RACE = "?trace&track=corner-shop&carts=1";

test("the bar follows the download, and each way of failing says what happened", async (t) => {
  const game = await openPage(t, { ...SMALL, expected: /Failed to load resource|CONTEXT_LOST/ }, null);
  const { page, server, site } = game;
  const serving = (file, change) => (server.edit = (name, body) => (name === file ? change(body) : body));
  const reload = page.getByRole("button", { name: "Reload" });

  let download;
  serving("wonky-wheel.wasm", (body) => (response) => (download = response).write(body.subarray(0, body.length / 2)));
  await page.goto(site, { waitUntil: "commit" });
  await page.waitForFunction(() => Math.abs(globalThis.document.querySelector("progress")?.position - 0.5) < 0.01);
  download.destroy();
  await page.getByText("The game could not be downloaded").waitFor();

  serving("wonky-wheel.wasm", () => null);
  await reload.click();
  await page.getByText("could not be downloaded (the server answered 404)").waitFor();

  serving("host.js", () => null);
  await reload.click();
  await page.getByText("could not be downloaded. Check the connection").waitFor();

  serving("nothing");
  await reload.click();
  await game.loaded();
  await page.evaluate(() => globalThis.gl.getExtension("WEBGL_lose_context").loseContext());
  await page.getByText("The browser took the graphics away").waitFor();
});

test("a panic in mid-race is shown, with a way to start again", async (t) => {
  const game = await openPage(t, { ...SMALL, expected: /unreachable/ }, null);
  const { page, server, site } = game;
  // A host that claims 4 GB of gamepads makes the game's own allocation panic.
  const sabotage = `const honest = hostImports.host_read_pads;
    hostImports.host_read_pads = (...buffer) => (globalThis.sabotaged ? -1 : honest(...buffer));`;
  server.edit = (name, body) => (name === "host.js" ? body + sabotage : body);
  await page.goto(site + RACE);
  await game.loaded();
  await page.evaluate(() => (globalThis.sabotaged = true));
  await page.getByText(/The game has crashed.*capacity overflow/s).waitFor();
  await page.getByRole("button", { name: "Reload" }).click();
  await game.loaded();
});

test("without WebGL the page says so", async (t) => {
  const { page } = await openPage(t, { ...SMALL, flags: ["--disable-3d-apis"] });
  await page.getByText("The game needs WebGL").waitFor();
});

test("it can be installed, picks up a new build, and plays that offline", { timeout: 120_000 }, async (t) => {
  const game = await openPage(t, SMALL);
  const { page, server, site, devtools } = game;
  const keeps = async (version) => {
    const kept = () => page.evaluate(async () => globalThis.navigator.serviceWorker.controller && globalThis.caches.keys());
    while (!(await kept())?.every((name) => name.endsWith(version))) await page.waitForTimeout(100);
  };
  const runningVersion = () => page.locator("script[type=module]").evaluate((script) => script.src.split("?v=")[1]);
  const first = await runningVersion();
  await keeps(first);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  server.edit = (name, body) => (/\.(js|html)$/.test(name) ? String(body).replaceAll(first, "next") : body);
  await page.reload();
  assert.equal(await runningVersion(), "next");
  await keeps("next");

  server.unplug();
  await page.goto(site + RACE);
  await until(game, "a race with no server", (s) => s.stage === "countdown");
  assert.equal(await runningVersion(), "next");
});

test("in a frame it plays, lets go of a drag that ends outside, and pauses when hidden", async (t) => {
  const game = await openPage(t, { width: 800, height: 500 }, null);
  const host = `<link rel=icon href=icon.svg><body style=margin:0><iframe src="./${RACE}" width=600 height=360></iframe>`;
  game.server.edit = (name, body) => (name === "host.html" ? host : body);
  await game.page.goto(`${game.site}host.html`);
  await until(game, "the countdown", (s) => s.stage === "countdown");
  await game.pointer("down", 300, 250);
  await game.pointer("move", 300, 100);
  await until(game, "the cart roll", (s) => speed(s) > 6);
  await game.pointer("up", 700, 100);
  await until(game, "the cart coast straight on", (s) => speed(s) < 4 && Math.abs(s.yaw_rate) < 0.05);

  // A headless browser never hides a page.
  await game.page.frames()[1].evaluate(() => {
    Object.defineProperty(globalThis.document, "hidden", { value: true });
    globalThis.document.dispatchEvent(new Event("visibilitychange"));
  });
  await until(game, "the pause", (s) => s.stage === "paused");
});
