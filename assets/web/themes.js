// Downloads each theme's art when the game first asks for it. A race does not wait for scenery.
import { reader, textAt } from "./memory.js";

// scripts/web fills these in.
const VERSION = "BUILD_VERSION";
export const ALL_THEMES = "BUILD_THEMES".split(" ");
export const FIRST_THEMES = "BUILD_FIRST_THEMES".split(" ");
/** Milliseconds before a download that failed is tried again. */
const RETRY = 3000;

/** @type {Map<string, Uint8Array>} a theme that is on its way has no bytes */
const themes = new Map();
let current = "";

/**
 * @param {string} name
 * @returns {Promise<void>} settled once the download has ended, well or badly
 */
export async function downloadTheme(name) {
  if (themes.has(name)) return;
  themes.set(name, new Uint8Array());
  try {
    const response = await fetch(`theme-${name}.art?v=${VERSION}`);
    // A network that wants a sign-in answers everything with its own page.
    const isPage = response.headers.get("content-type")?.startsWith("text/html");
    if (!response.ok || isPage) throw new Error("that is not a theme");
    themes.set(name, new Uint8Array(await response.arrayBuffer()));
  } catch {
    setTimeout(() => themes.delete(name), RETRY);
  }
}

/** @type {import("./memory.js").Imports} */
export const themeImports = {
  host_want_theme(pointer, length) {
    current = textAt(pointer, length);
    void downloadTheme(current);
  },
  host_read_theme: reader(() => themes.get(current) ?? ""),
};
