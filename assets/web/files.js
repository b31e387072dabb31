// Files that are dropped, chosen or downloaded, and links that are opened or copied.
import { bytesAt, reader, textAt } from "./memory.js";
import { tell } from "./news.js";
import { keptTicket } from "./sockets.js";

const chooser = /** @type {HTMLInputElement} */ (document.getElementById("chooser"));

/** @typedef {{ name: string, bytes: Uint8Array | null }} Opened */
/** @type {Opened[]} */
const waiting = [];
/** @type {Opened | undefined} */
let current;
let mostBytes = 0;

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  const buffer = await file.slice(0, mostBytes).arrayBuffer().catch(() => null);
  waiting.push({ name: file.name, bytes: buffer && new Uint8Array(buffer) });
  canvas.focus();
}

chooser.addEventListener("change", async () => {
  await open(chooser.files?.[0]);
  // Otherwise choosing the same file again, after editing it, would not count as a change.
  chooser.value = "";
});

// This runs before the loader's own handler, which reads files of any size and garbles their names.
addEventListener(
  "drop",
  (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
    void open(event.dataTransfer?.files[0]);
  },
  { capture: true },
);

/**
 * Anything without a code is left alone: a stray paste, or a fragment that some site has added.
 * @param {string} text
 * @returns {boolean} whether it had a code
 */
function openLink(text) {
  const hasCode = /#(run|track|room)=/.test(text);
  if (hasCode) waiting.push({ name: "", bytes: new TextEncoder().encode(text.slice(0, 1 << 20)) });
  return hasCode;
}

function openAddress() {
  // A room's link names its server too, and stays for as long as the player is in the room.
  if (location.hash.startsWith("#room=")) openLink(location.href);
  // Any other code leaves the address, or a reload would start its race again.
  else if (openLink(location.hash)) history.replaceState(null, "", location.pathname + location.search);
}

openAddress();
// A room on another server has no place in the address, so a reload finds it by its ticket.
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
if (arrival?.type === "reload" && !location.hash) openLink(keptTicket());
addEventListener("hashchange", openAddress);
// This runs before the loader's own handler, which does not pass the text on.
addEventListener(
  "paste",
  (event) => {
    event.stopImmediatePropagation();
    if (!(event.target instanceof HTMLInputElement)) openLink(event.clipboardData?.getData("text") ?? "");
  },
  { capture: true },
);

/** @param {string} link */
async function copy(link) {
  try {
    await navigator.clipboard.writeText(link);
    tell("copied");
  } catch {
    // Plain HTTP has no clipboard, and a frame's parent may forbid it.
    tell("not copied");
    prompt("The browser would not copy this link, so copy it from here:", link);
  }
}

/** @type {import("./memory.js").Imports} */
export const fileImports = {
  host_next_file: () => Boolean((current = waiting.shift())),
  host_read_file_name: reader(() => current?.name ?? ""),
  host_read_file: reader(() => current?.bytes ?? ""),
  host_file_is_readable: () => Boolean(current?.bytes),
  host_limit_files(bytes) {
    mostBytes = bytes;
  },
  host_choose_file: () => (navigator.userActivation?.isActive === false ? tell("chooser needs gesture") : chooser.click()),
  host_download(name, nameLength, pointer, length) {
    const href = URL.createObjectURL(new Blob([bytesAt(pointer, length).slice()]));
    Object.assign(document.createElement("a"), { href, download: textAt(name, nameLength) }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  host_copy: (pointer, length) => void copy(textAt(pointer, length)),
  host_read_page: reader(() => location.href.replace(/[?#].*/, "")),
};
