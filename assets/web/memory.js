// Passes bytes between the page and the game's memory.

/**
 * @param {number} pointer
 * @param {number} length
 * @returns {Uint8Array} a view, good until the game next runs
 */
export const bytesAt = (pointer, length) => new Uint8Array(wasm_memory.buffer, pointer, length);

/**
 * @param {number} pointer
 * @param {number} length
 * @returns {string}
 */
export const textAt = (pointer, length) => new TextDecoder().decode(bytesAt(pointer, length));

/**
 * Makes an import that copies as much as fits into the game's buffer, and returns the whole length.
 * @param {() => Uint8Array | string | number[]} source numbers go as 32-bit floats
 * @returns {(pointer: number, capacity: number) => number}
 */
export const reader = (source) => (pointer, capacity) => {
  let bytes = source();
  if (typeof bytes === "string") bytes = new TextEncoder().encode(bytes);
  if (Array.isArray(bytes)) bytes = new Uint8Array(Float32Array.from(bytes).buffer);
  bytesAt(pointer, capacity).set(bytes.subarray(0, capacity));
  return bytes.length;
};

/** @typedef {Record<string, (...numbers: number[]) => number | boolean | void>} Imports */
