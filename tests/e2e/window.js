// The desktop game in a real window on a display of its own, worked through xdotool.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { step } from "./player.js";
import { BINARY, scratchFolder } from "./project.js";

const X_KEYS = { Enter: "Return", Backspace: "BackSpace", " ": "space" };
const xKey = (key) => X_KEYS[key] ?? key.replace("Arrow", "");

export async function openWindow(t, { width, height, isStepped = true }, args = []) {
  const server = spawn("Xvfb", ["-displayfd", "1", "-noreset", "-screen", "0", `${width + 100}x${height + 100}x24`]);
  const running = [server];
  t.after(() => running.forEach((child) => child.kill()));
  const home = scratchFolder(t);
  const traceFile = join(home, "trace");
  writeFileSync(traceFile, "");
  const [display] = await once(server.stdout, "data");
  const env = { ...process.env, DISPLAY: `:${String(display).trim()}`, WONKY_WHEEL_HOME: home };
  const options = ["--window", `${width}x${height}`, "--trace", traceFile, ...(isStepped ? ["--stepped"] : [])];
  const startedAt = Date.now();
  const child = spawn(BINARY, [...args, ...options], { env, stdio: ["pipe", "pipe", "inherit"] });
  running.unshift(child);
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();

  const run = (program, ...words) => execFileSync(program, words.map(String), { env, timeout: 60_000 });
  const xdotool = (...words) => String(run("xdotool", ...words)).trim();
  const id = xdotool("search", "--sync", "--onlyvisible", "--name", "Wonky Wheel");
  xdotool("windowfocus", "--sync", id);
  const game = {
    home,
    child,
    startedAt,
    isStepped,
    async ask(line) {
      child.stdin.write(`${line}\n`);
      return JSON.parse((await answers.next()).value ?? assert.fail("the game has quit"));
    },
    /** The game hands over what it has copied only between frames, so it is stepped meanwhile. */
    async clipboard() {
      const xclip = spawn("xclip", ["-out", "-selection", "clipboard"], { env, timeout: 60_000 });
      let [text, isDone] = ["", false];
      xclip.on("close", () => (isDone = true)).stdout.on("data", (chunk) => (text += chunk));
      while (!isDone) await step(game);
      return text;
    },
    trace: () => readFileSync(traceFile, "utf8").split("\n").slice(0, -1).map(JSON.parse),
    screenshot: () => run("import", "-silent", "-window", id, "png:-"),
    keyDown: (key) => xdotool("keydown", xKey(key)),
    keyUp: (key) => xdotool("keyup", xKey(key)),
    pointer(action, x, y) {
      const button = action === "move" ? [] : [`mouse${action}`, 1];
      xdotool("mousemove", "--window", id, Math.round(x), Math.round(y), ...button);
    },
    rightClick: (x, y) => xdotool("mousemove", "--window", id, x, y, "click", 3),
    loseFocus: () => xdotool("windowfocus", xdotool("search", "--maxdepth", 0, "--name", "")),
  };
  if (isStepped) await step(game);
  return game;
}
