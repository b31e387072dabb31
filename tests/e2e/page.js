// The web build in headless Chromium, served from a sub-folder of localhost.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname } from "node:path";
import { chromium } from "playwright-core";

import { inProject } from "./player.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".svg": "image/svg+xml" };
const FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-quic"];
const TOUCHES = { down: "touchStart", move: "touchMove", up: "touchEnd" };

async function serve(t) {
  const server = createServer(async (request, response) => {
    const name = basename(request.url.split("?")[0].replace(/\/$/, "/index.html"));
    const body = await readFile(inProject(`target/web/${name}`)).catch(() => null);
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  return `http://127.0.0.1:${server.address().port}/games/cart/`;
}

/** With `touch`, the pointer is a finger. The test fails on any complaint or outside request. */
export async function openPage(t, { width, height, touch = false, ratio = 1 }, query = "") {
  const site = await serve(t);
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: FLAGS });
  const page = await browser.newPage({ viewport: { width, height }, hasTouch: touch, deviceScaleFactor: ratio });
  const [trace, complaints] = [[], []];
  t.after(async () => {
    await browser.close();
    assert.deepEqual(complaints, []);
  });
  page.on("console", (message) => {
    const text = message.text();
    if (text.startsWith("{")) trace.push(JSON.parse(text));
    else if (!text.includes("GPU stall due to ReadPixels")) complaints.push(text);
  });
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => request.url().startsWith(site) || complaints.push(request.url()));
  await page.goto(site + query);

  const devtools = await page.context().newCDPSession(page);
  return {
    page,
    site,
    loaded: () => page.locator("#message").waitFor({ state: "hidden" }),
    trace: () => trace,
    keyDown: (key) => page.keyboard.down(key),
    keyUp: (key) => page.keyboard.up(key),
    async pointer(action, x, y) {
      if (touch) {
        const touchPoints = action === "up" ? [] : [{ x, y }];
        return devtools.send("Input.dispatchTouchEvent", { type: TOUCHES[action], touchPoints });
      }
      await page.mouse.move(x, y);
      if (action !== "move") await page.mouse[action]();
    },
  };
}
