// The web build in headless Chromium, served from a sub-folder of localhost.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname } from "node:path";
import { chromium } from "playwright-core";

import { inProject } from "./player.js";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};
const FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-quic"];
const TOUCHES = { down: "touchStart", move: "touchMove", up: "touchEnd", cancel: "touchCancel" };

/** `edit(name, body)` may return another body, null for "not found", or a function that answers. */
async function serve(t) {
  const site = { edit: (name, body) => body, headers: {} };
  const server = createServer(async (request, response) => {
    const name = basename(request.url.split("?")[0].replace(/\/$/, "/index.html"));
    const body = site.edit(name, await readFile(inProject(`target/web/${name}`)).catch(() => null));
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain", ...site.headers });
    if (typeof body === "function") body(response);
    else response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${server.address().port}/games/cart/`;
  site.unplug = () => server.close().closeAllConnections();
  t.after(site.unplug);
  return site;
}

/**
 * With `touch`, the pointer is a finger. With a null `query` the page stays blank. The test fails
 * on any outside request, and on any complaint that does not match `expected`.
 */
export async function openPage(t, { width, height, touch = false, ratio = 1, flags = [], expected }, query = "") {
  const server = await serve(t);
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  // Headless Chromium needs no display, yet has no WebGL if it is told of one that is gone.
  const env = { ...process.env, DISPLAY: undefined };
  const browser = await chromium.launch({ executablePath, env, args: [...FLAGS, ...flags] });
  const viewport = { width, height };
  const page = await browser.newPage({ viewport, hasTouch: touch, isMobile: touch, deviceScaleFactor: ratio });
  const [trace, complaints] = [[], []];
  t.after(async () => {
    await browser.close();
    assert.deepEqual(complaints.filter((text) => !expected?.test(text)), []);
  });
  page.on("console", (message) => {
    const text = message.text();
    if (text.startsWith("{")) trace.push(JSON.parse(text));
    else if (!text.includes("GPU stall due to ReadPixels")) complaints.push(text);
  });
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("dialog", (dialog) => complaints.push(dialog.message()) && dialog.dismiss());
  page.on("request", (request) => request.url().startsWith(server.url) || complaints.push(request.url()));
  if (query !== null) await page.goto(server.url + query);

  const devtools = await page.context().newCDPSession(page);
  const fingers = (action, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type: TOUCHES[action], touchPoints });
  return {
    page,
    server,
    devtools,
    fingers,
    site: server.url,
    async loaded() {
      await page.locator("#message").waitFor({ state: "hidden" });
      await page.evaluate(() => new Promise(globalThis.requestAnimationFrame));
    },
    trace: () => trace,
    keyDown: (key) => page.keyboard.down(key),
    keyUp: (key) => page.keyboard.up(key),
    async pointer(action, x, y) {
      if (touch) return fingers(action, action === "up" ? [] : [{ x, y }]);
      await page.mouse.move(x, y);
      if (action !== "move") await page.mouse[action]();
    },
  };
}
