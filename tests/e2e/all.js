// Runs every test in one process, so that they share one browser.
import { readdirSync } from "node:fs";

for (const file of readdirSync(new URL(".", import.meta.url))) {
  if (file.endsWith(".test.js")) await import(`./${file}`);
}
