// The project's files and its binary.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
// A window starts in a folder of its own, where a relative path would not lead to the game.
export const BINARY = resolve(process.env.WONKY_WHEEL ?? inProject("target/debug/wonky-wheel"));

/** Runs a command that needs no window, with its saves in `home`, and returns what it prints. */
export const command = (args, home) =>
  execFileSync(BINARY, args, { encoding: "utf8", env: { ...process.env, WONKY_WHEEL_HOME: home } });

/** An empty folder that lasts as long as the test. */
export function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "wonky-wheel-"));
  t.after(() => rmSync(folder, { recursive: true, maxRetries: 3 }));
  return folder;
}
