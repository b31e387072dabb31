// A real server, and games on the stepped clock that keep its time.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";

import { BINARY, inProject, scratchFolder } from "./project.js";

/** Runs `wonky-wheel serve` on a free port of this machine, for as long as the test. */
export async function startServer(t) {
  const args = ["serve", "--bind", "127.0.0.1:0", "--site", inProject("target/web"), "--data", scratchFolder(t)];
  const child = spawn(BINARY, args, { stdio: ["ignore", "pipe", "ignore"] });
  const [url] = await once(createInterface(child.stdout), "line");
  const unplug = () => child.kill();
  t.after(unplug);
  return { url, unplug };
}

/** A server does not wait. So from now on, a step of any of these games takes as long as it asks for, and runs them all. */
export function inRealTime(games) {
  const clocks = games.map((game) => ({ game, ask: game.ask, last: performance.now() }));
  const catchUp = (clock) => {
    const seconds = (performance.now() - clock.last) / 1000;
    clock.last += 1000 * seconds;
    return clock.ask(`${seconds.toFixed(4)} undrawn`);
  };
  for (const { game, ask } of clocks) {
    game.ask = async (line) => {
      const end = performance.now() + 1000 * parseFloat(line);
      do await Promise.all([setTimeout(30), ...clocks.filter((clock) => !clock.game.isHidden).map(catchUp)]);
      while (performance.now() < end);
      return ask(String(line).replace(/^[\d.]+/, "0"));
    };
  }
}
