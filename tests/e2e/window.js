// The desktop game in a real window on a display of its own, worked through xdotool.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { openDisplay, xKey } from "./display.js";
import { step } from "./player.js";
import { BINARY, scratchFolder } from "./project.js";

/** `program` is the command that starts the game, and `env` adds to its environment. */
export async function openWindow(t, settings, args = []) {
  const { width, height, layout, env, isStepped = true, program = [BINARY] } = settings;
  const display = settings.display ?? (await openDisplay(t, { width: width + 100, height: height + 100, layout }));
  const { run, xdotool } = display;
  const home = settings.home ?? scratchFolder(t);
  const traceFile = join(home, "trace");
  writeFileSync(traceFile, "");
  const options = ["--window", `${width}x${height}`, "--trace", traceFile, ...(isStepped ? ["--stepped"] : [])];
  const startedAt = Date.now();
  const child = display.start(program[0], [...program.slice(1), ...args, ...options], {
    cwd: home,
    env: { WONKY_WHEEL_HOME: home, LANGUAGE: "en", ...env },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  const id = xdotool("search", "--sync", "--onlyvisible", "--name", "Wonky Wheel");
  xdotool("windowfocus", "--sync", id);
  const game = {
    home,
    child,
    display,
    startedAt,
    isStepped,
    async ask(line) {
      child.stdin.write(`${line}\n`);
      return JSON.parse((await answers.next()).value ?? assert.fail("the game has quit"));
    },
    clipboard: (target = "UTF8_STRING") => String(run("xclip", "-out", "-selection", "clipboard", "-target", target)),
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
