// The desktop game in a real window on a display of its own, worked through xdotool.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { BINARY } from "./player.js";

const X_KEYS = { Enter: "Return", Backspace: "BackSpace", " ": "space" };
const xKey = (key) => X_KEYS[key] ?? key.replace("Arrow", "");

export async function openWindow(t, { width, height }, args = []) {
  const folder = mkdtempSync(join(tmpdir(), "wonky-wheel-"));
  const traceFile = join(folder, "trace");
  writeFileSync(traceFile, "");
  const server = spawn("Xvfb", ["-displayfd", "1", "-noreset", "-screen", "0", `${width + 100}x${height + 100}x24`]);
  const [display] = await once(server.stdout, "data");
  const env = { ...process.env, DISPLAY: `:${String(display).trim()}`, WONKY_WHEEL_HOME: folder };
  const options = ["--window", `${width}x${height}`, "--trace", traceFile];
  const startedAt = Date.now();
  const game = spawn(BINARY, [...args, ...options], { env, stdio: "inherit" });
  t.after(() => {
    game.kill();
    server.kill();
    rmSync(folder, { recursive: true });
  });

  const xdotool = (...words) =>
    execFileSync("xdotool", words.map(String), { env, encoding: "utf8", timeout: 60_000 }).trim();
  const id = xdotool("search", "--sync", "--onlyvisible", "--name", "Wonky Wheel");
  xdotool("windowfocus", "--sync", id);
  return {
    env,
    id,
    home: folder,
    pid: game.pid,
    startedAt,
    close: () => game.kill(),
    clipboard: () => execFileSync("xclip", ["-out", "-selection", "clipboard"], { env, encoding: "utf8", timeout: 60_000 }),
    trace: () => readFileSync(traceFile, "utf8").split("\n").slice(0, -1).map(JSON.parse),
    keyDown: (key) => xdotool("keydown", xKey(key)),
    keyUp: (key) => xdotool("keyup", xKey(key)),
    pointer(action, x, y) {
      const button = action === "move" ? [] : [`mouse${action}`, 1];
      xdotool("mousemove", "--window", id, Math.round(x), Math.round(y), ...button);
    },
    rightClick: (x, y) => xdotool("mousemove", "--window", id, x, y, "click", 3),
    loseFocus: () => xdotool("windowfocus", xdotool("search", "--maxdepth", 0, "--name", "")),
  };
}
