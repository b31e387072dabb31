// Reads and writes what the page keeps in local storage.
import { readFileSync } from "node:fs";

import { inProject } from "./project.js";

const PROGRESS = "wonky-wheel/progress.json";
const EMPTY = { format: "wonky-wheel-progress", version: 3, settings: {}, records: [], trials: [], cups: {} };

export const SAVE_FILE = inProject("tests/saves/version-2.json");
export const SAVE = JSON.parse(readFileSync(SAVE_FILE, "utf8"));

export const storedItems = (game) => game.page.evaluate(() => ({ ...globalThis.localStorage }));

export const storedProgress = async (game) => JSON.parse((await storedItems(game))[PROGRESS] ?? "null");

/** Writes a save from a page of the same site that is not the game. */
export async function presetProgress({ page, server }, progress) {
  server.edit = (name, body) => (name === "blank.html" ? "<link rel=icon href=icon.svg>" : body);
  await page.goto(`${server.url}blank.html`);
  await page.evaluate(([key, text]) => globalThis.localStorage.setItem(key, text), [PROGRESS, JSON.stringify({ ...EMPTY, ...progress })]);
}
