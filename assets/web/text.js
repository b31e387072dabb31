// Sets the lines that the game's own typeface cannot. src/ui/font/browser.rs is the other half.
import { bytesAt, textAt } from "./memory.js";

/** A line is measured at this size, in pixels, since small sizes are rounded. */
const MEASURED_AT = 100;

const sheet = document.createElement("canvas");
/** @type {CanvasRenderingContext2D | null | undefined} */
let pen;
let line = "";

/**
 * @param {number} em
 * @returns {CanvasRenderingContext2D}
 */
function penAt(em) {
  pen ??= sheet.getContext("2d", { willReadFrequently: true });
  // The line begins with a mark that gives its direction.
  const direction = line.startsWith("\u200f") ? "rtl" : "ltr";
  const font = `bold ${em}px system-ui, sans-serif`;
  return Object.assign(/** @type {CanvasRenderingContext2D} */ (pen), { lang: sheet.lang, font, direction, textAlign: "left" });
}

/** @type {import("./memory.js").Imports} */
export const textImports = {
  host_set_line(pointer, length, tag, tagLength) {
    [line, sheet.lang] = [textAt(pointer, length), textAt(tag, tagLength)];
    return penAt(MEASURED_AT).measureText(line).width / MEASURED_AT;
  },
  host_draw_line(em, swell, x, y, width, height, pixels) {
    // Setting the size clears it.
    Object.assign(sheet, { width, height });
    const pen = Object.assign(penAt(em), { lineWidth: 2 * swell, lineJoin: "round" });
    pen.fillText(line, x, y);
    if (swell > 0) pen.strokeText(line, x, y);
    bytesAt(pixels, 4 * width * height).set(pen.getImageData(0, 0, width, height).data);
  },
};
