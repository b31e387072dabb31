// The web build in one headless Chromium, with a fresh context and server for each test.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { chromium } from "playwright-core";

import { step } from "./player.js";
import { serve } from "./server.js";

export const DESKTOP = { width: 800, height: 480 };
export const PHONE = { width: 360, height: 640, touch: true };

const FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-quic"];
const TOUCHES = { down: "touchStart", move: "touchMove", up: "touchEnd", cancel: "touchCancel" };

let launched;
after(async () => (await launched)?.close());

function sharedBrowser() {
  // The whole browser builds its toolbars for each test, which doubles the time that a page takes to open.
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium-headless-shell"], { encoding: "utf8" }).trim();
  // Headless Chromium needs no display, yet has no WebGL if it is told of one that is gone.
  const env = { ...process.env, DISPLAY: undefined };
  return (launched ??= chromium.launch({ executablePath, env, args: FLAGS }));
}

/**
 * Opens a blank tab. With `touch`, the pointer is a finger. The test fails on any outside request,
 * and on any complaint that does not match `expected`. Without a `server`, it has a static one.
 * Only a test that `keepsOffline` gets a service worker, since that copies the whole site.
 */
export async function openTab(t, { width, height, touch = false, ratio = 1, isStepped = true, expected, server, locale = "en-GB", keepsOffline }) {
  const device = { viewport: { width, height }, hasTouch: touch, isMobile: touch, deviceScaleFactor: ratio, locale };
  const context = await (await sharedBrowser()).newContext({ ...device, serviceWorkers: keepsOffline ? "allow" : "block" });
  const complaints = [];
  server ??= await serve();
  t.after(async () => {
    await context.close();
    server.unplug();
    assert.deepEqual(complaints.filter((text) => !expected?.test(text)), []);
  });
  return newTab({ context, server, complaints, touch, isStepped });
}

/** Opens the game, with `parameters` such as "carts=1" or "#run=…" on the end of its address. */
export async function openPage(t, options, parameters) {
  const game = await openTab(t, options);
  await game.visit(parameters);
  return game;
}

async function newTab(visitor) {
  const { context, server, complaints, touch, isStepped } = visitor;
  const page = await context.newPage();
  const trace = [];
  page.on("console", (message) => {
    const text = message.text();
    if (text.startsWith("{")) trace.push(JSON.parse(text));
    else if (!/GPU stall due to ReadPixels|registration blocked by Playwright/.test(text)) complaints.push(text);
  });
  page.on("websocket", (socket) => socket.url().startsWith(server.url.replace("http", "ws")) || complaints.push(socket.url()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("dialog", (dialog) => complaints.push(dialog.message()) && dialog.dismiss());
  page.on("request", (request) => request.url().startsWith(server.url) || complaints.push(request.url()));

  const devtools = await context.newCDPSession(page);
  const game = {
    page,
    server,
    devtools,
    isStepped,
    /** The frame that holds the game. */
    frame: page.mainFrame(),
    anotherTab: () => newTab(visitor),
    address: (parameters = "") => `${server.url}?trace${isStepped ? "&stepped" : ""}&${parameters}`,
    async visit(parameters) {
      await page.goto(game.address(parameters));
      return game.loaded();
    },
    async reload() {
      await page.reload();
      return game.loaded();
    },
    /** The game hears no input before its first frame. On the stepped clock, this returns that screen. */
    async loaded() {
      await game.frame.waitForFunction(() => globalThis.document.getElementById("message")?.hidden);
      return isStepped ? step(game) : game.frame.evaluate(() => new Promise(globalThis.requestAnimationFrame));
    },
    ask: (line) => game.frame.evaluate((line) => globalThis.wonkyWheel.step(line), line),
    trace: () => trace,
    screenshot: () => page.screenshot(),
    keyDown: (key) => page.keyboard.down(key),
    keyUp: (key) => page.keyboard.up(key),
    fingers: (action, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type: TOUCHES[action], touchPoints }),
    async pointer(action, x, y) {
      if (touch) return game.fingers(action, action === "up" ? [] : [{ x, y }]);
      await page.mouse.move(x, y);
      if (action !== "move") await page.mouse[action]();
    },
  };
  return game;
}
