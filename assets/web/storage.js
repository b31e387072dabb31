// What is kept in local storage. src/platform/web/storage.rs is the other half.
import { reader, textAt } from "./memory.js";
import { tell } from "./news.js";

let key = "";
/** The item that was loaded, or the cause of the last failure: "full" or "blocked". */
let answer = "";
let changedElsewhere = false;

let hasAskedToKeep = false;

const PREFIX = "wonky-wheel/";

/** @param {unknown} error */
function explain(error) {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  answer = isFull ? "full" : "blocked";
}

addEventListener("storage", (event) => {
  changedElsewhere ||= event.key === `${PREFIX}progress.json` && event.newValue !== null;
});

/** Unless it agrees to this, Safari erases a site's storage after seven days without a visit. */
async function askToKeep() {
  if (hasAskedToKeep) return;
  hasAskedToKeep = true;
  // Plain HTTP has no such promise to give.
  const isKept = await navigator.storage?.persist().catch(() => false);
  if (!isKept) tell("may be erased");
}

/** @type {import("./memory.js").Imports} */
export const storageImports = {
  host_storage_select(pointer, length) {
    key = PREFIX + textAt(pointer, length);
  },
  host_storage_load() {
    try {
      const item = localStorage.getItem(key);
      answer = item ?? "";
      return item === null ? 0 : 1;
    } catch (error) {
      explain(error);
      return -1;
    }
  },
  host_storage_store(pointer, length) {
    try {
      localStorage.setItem(key, textAt(pointer, length));
      return true;
    } catch (error) {
      explain(error);
      return false;
    }
  },
  host_storage_remove() {
    try {
      localStorage.removeItem(key);
      return true;
    } catch (error) {
      explain(error);
      return false;
    }
  },
  host_storage_list: reader(() => {
    try {
      const keys = Object.keys(localStorage).filter((stored) => stored.startsWith(key));
      return keys.map((stored) => stored.slice(PREFIX.length)).sort().join("\n");
    } catch {
      return "";
    }
  }),
  host_keep_storage: () => void askToKeep(),
  host_storage_read: reader(() => answer),
  host_storage_changed() {
    const changed = changedElsewhere;
    changedElsewhere = false;
    return changed;
  },
};
