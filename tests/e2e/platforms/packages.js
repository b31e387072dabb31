// The downloads in target/package, unpacked far from the project.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { inProject } from "../project.js";

export const FAR_AWAY = mkdtempSync(join(tmpdir(), "wonky wheel é "));
process.on("exit", () => rmSync(FAR_AWAY, { recursive: true, maxRetries: 5 }));

/** Returns the folder that holds the package's files. */
export function unpack(platform) {
  const name = readdirSync(inProject("target/package")).sort().findLast((name) => name.includes(`-${platform}`));
  const [archive, folder] = [inProject(`target/package/${name}`), mkdtempSync(join(FAR_AWAY, platform))];
  if (name.endsWith(".zip")) execFileSync("unzip", ["-q", archive, "-d", folder]);
  else execFileSync("tar", ["--extract", "--file", archive, "--directory", folder]);
  const [first, ...others] = readdirSync(folder);
  return others.length > 0 ? folder : join(folder, first);
}
