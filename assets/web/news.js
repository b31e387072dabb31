// Outcomes that the browser gives later, which wait here for the game's next frame.
import { reader } from "./memory.js";

/** @typedef {"copied" | "not copied" | "layout" | "may be erased" | "chooser needs gesture" | "sound needs gesture"} News */

/** @type {News[]} */
const waiting = [];

/** @param {News} news */
export function tell(news) {
  waiting.push(news);
}

/** @type {import("./memory.js").Imports} */
export const newsImports = {
  host_read_news: reader(() => waiting[0] ?? ""),
  host_drop_news: () => void waiting.shift(),
};
