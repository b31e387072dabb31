// Downloads each pack of art when the game first asks for it. A race does not wait for scenery.
import { reader, textAt } from "./memory.js";

// scripts/web fills these in.
const VERSION = "BUILD_VERSION";
export const ALL_PACKS = "BUILD_PACKS".split(" ");
export const FIRST_PACKS = "BUILD_FIRST_PACKS".split(" ");
/** Milliseconds before a download that failed is tried again. */
const RETRY = 3000;

/** @type {Map<string, Uint8Array>} a pack that is on its way has no bytes */
const packs = new Map();
let current = "";

/**
 * @param {string} name
 * @returns {Promise<void>} settled once the download has ended, well or badly
 */
export async function downloadPack(name) {
  if (packs.has(name)) return;
  packs.set(name, new Uint8Array());
  try {
    const response = await fetch(`pack-${name}.art?v=${VERSION}`);
    // A network that wants a sign-in answers everything with its own page.
    const isPage = response.headers.get("content-type")?.startsWith("text/html");
    if (!response.ok || isPage) throw new Error("that is not a pack");
    packs.set(name, new Uint8Array(await response.arrayBuffer()));
  } catch {
    setTimeout(() => packs.delete(name), RETRY);
  }
}

/** @type {import("./memory.js").Imports} */
export const packImports = {
  host_want_pack(pointer, length) {
    current = textAt(pointer, length);
    void downloadPack(current);
  },
  host_read_pack: reader(() => packs.get(current) ?? ""),
};
