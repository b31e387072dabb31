#!/usr/bin/env node
// Usage: scripts/prune-wasm.mjs IN.wasm OUT.wasm
//
// Empties the functions that the linker must keep but the game can never call, so that wasm-opt
// drops them and all that only they use. An emptied function traps.
import { readFileSync, writeFileSync } from "node:fs";

/** Each is a pattern for Rust's mangled names. */
const UNREACHABLE = [
  // Rapier reaches these only through a soft body, and the game makes none.
  /^_ZN8rapier2d.*\.\.(SoftBody|SoftCollisionMesh)\$GT\$/,
  /^_ZN8rapier2d.*SoftBodySet\$GT\$\d+(tear|split_cluster)17h/,
  /^_ZN8rapier2d.*SoftConstraintsSet\$GT\$\d+(assemble_(vertex_|edge_)?contacts|solve_color_constraint)17h/,
  /^_ZN8rapier2d.*13soft_contacts\d+soft_contacts_(vertex_pass|edge_pass|volume|classify)\d/,
  // It makes no joints either, and no voxels, height fields or triangle meshes.
  /^_ZN8rapier2d8dynamics5joint15multibody_joint9multibody9Multibody\d/,
  /^_ZN8rapier2d.*\d(JointConstraintBuilderSimd8generate|JointConstraintHelper\$LT)/,
  /^_ZN7parry2d5query\d+\w+?\d+\w*_(voxels|heightfield|trimesh)_/,
  // The art is painted in flat colours, one over another, so tiny-skia needs no other stages,
  // no masks and none of its high precision.
  /^_ZN9tiny_skia8pipeline(5highp\d+[a-z]|4lowp\d+(load_)?mask_u817h)/,
  /^_ZN9tiny_skia8pipeline4lowp\d+(source_(atop|in|out)|destination_\w+?|modulate|multiply|plus|screen|xor)17h/,
  /^_ZN9tiny_skia8pipeline4lowp\d+(darken|lighten|difference|exclusion|overlay|hard_light)17h/,
  /^_ZN9tiny_skia8pipeline4lowp\d+(\w*gradient|xy_to_\w+?|reflect\w*?|repeat\w*?)17h/,
  /^_ZN(9tiny_skia7shaders\d+\w*gradient|14tiny_skia_path4dash)/,
];

/** The compiler gives identical functions one name, so a short one may stand for others too. */
const LEAST_BYTES = 300;

const [CUSTOM_SECTION, CODE_SECTION, FUNCTION_NAMES] = [0, 10, 1];
/** No locals, `unreachable`, `end`. */
const TRAP = Buffer.from([0x00, 0x00, 0x0b]);

/** Reads a module's unsigned LEB128 numbers, and the pieces whose lengths they give. */
class Reader {
  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.rest = bytes;
  }

  /** @returns {number} */
  number() {
    const byte = this.rest[0];
    this.rest = this.rest.subarray(1);
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }

  /** @returns {Buffer} */
  piece() {
    const length = this.number();
    const piece = this.rest.subarray(0, length);
    this.rest = this.rest.subarray(length);
    return piece;
  }

  /** @returns {[number, Buffer][]} the rest, as pieces that each follow a number */
  numberedPieces() {
    /** @type {[number, Buffer][]} */
    const pieces = [];
    while (this.rest.length > 0) pieces.push([this.number(), this.piece()]);
    return pieces;
  }
}

/** @type {(value: number) => number[]} */
const leb = (value) => (value < 128 ? [value] : [128 + (value % 128), ...leb(Math.floor(value / 128))]);
/** @type {(piece: Buffer) => Buffer} */
const withLength = (piece) => Buffer.concat([Buffer.from(leb(piece.length)), piece]);

/**
 * @param {[number, Buffer][]} sections
 * @returns {[number, string][]} each function's index and name
 */
function functionNames(sections) {
  const customs = sections.filter(([id]) => id === CUSTOM_SECTION).map(([, contents]) => new Reader(contents));
  const subsections = customs.find((custom) => String(custom.piece()) === "name")?.numberedPieces();
  const names = new Reader(new Map(subsections).get(FUNCTION_NAMES) ?? Buffer.from([0]));
  return Array.from({ length: names.number() }, () => [names.number(), String(names.piece())]);
}

const [input, output] = process.argv.slice(2);
const module = readFileSync(input);
const sections = new Reader(module.subarray(8)).numberedPieces();
const names = functionNames(sections);

const pruned = new Set(
  UNREACHABLE.flatMap((pattern) => {
    const matches = names.filter(([, name]) => pattern.test(name));
    if (matches.length === 0) console.warn(`warning: no function matches ${pattern}`);
    return matches.map(([index]) => index);
  }),
);

/** @type {(section: Buffer) => Buffer} */
function pruneCode(section) {
  const code = new Reader(section);
  const bodies = Array.from({ length: code.number() }, () => code.piece());
  // The linker names every function. Imported ones have the first indices, and no bodies.
  const imported = names.length - bodies.length;
  const kept = bodies.map((body, at) => withLength(pruned.has(imported + at) && body.length >= LEAST_BYTES ? TRAP : body));
  return Buffer.concat([Buffer.from(leb(kept.length)), ...kept]);
}

const written = sections.flatMap(([id, body]) => [Buffer.from([id]), withLength(id === CODE_SECTION ? pruneCode(body) : body)]);
writeFileSync(output, Buffer.concat([module.subarray(0, 8), ...written]));
