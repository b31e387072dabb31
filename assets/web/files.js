// Files that are dropped on the page or chosen.
import { reader } from "./memory.js";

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

// Ahead of the loader's own handler, which reads files of any size and garbles their names.
addEventListener(
  "drop",
  (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
    void open(event.dataTransfer?.files[0]);
  },
  { capture: true },
);

/** @type {import("./memory.js").Imports} */
export const fileImports = {
  host_next_file: () => Boolean((current = waiting.shift())),
  host_read_file_name: reader(() => current?.name ?? ""),
  host_read_file: reader(() => current?.bytes ?? ""),
  host_file_is_readable: () => Boolean(current?.bytes),
  host_limit_files(bytes) {
    mostBytes = bytes;
  },
  host_choose_file: () => chooser.click(),
};
