#!/usr/bin/env node
// The licence notices of all that ships, from the lock file.
//
//   scripts/notices.mjs table      prints assets/credits.tsv, for the Credits screen
//   scripts/notices.mjs PLATFORM   prints each work's own licence files, for a package
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";

/** @type {Record<string, string>} */
const TARGETS = {
  linux: "x86_64-unknown-linux-gnu",
  windows: "x86_64-pc-windows-gnu",
  macos: "aarch64-apple-darwin",
  web: "wasm32-unknown-unknown",
};
/** Where a work offers a choice, the first of these is taken. Any other licence needs a look first. */
const ACCEPTED = ["MIT", "Apache-2.0", "Zlib", "BSD-2-Clause", "BSD-3-Clause", "ISC", "BSL-1.0", "MIT-0", "Unicode-3.0", "OFL-1.1", "MPL-2.0"];
const LICENCE_FILE = /^(licen[cs]e|copying|copyright|notice|unlicense)/i;

/** @typedef {{ name: string, version: string, licence: string, owners: string, files: string[] }} Work */
/** @typedef {{ name: string, version: string, license: string, authors: string[], manifest_path: string }} Crate */

/**
 * What ships inside a crate, under a licence of its own.
 * @type {Record<string, string[]>}
 */
const CARRIED = {
  "ttf-inter": ["Inter, the typeface", "OFL-1.1", "Copyright (c) 2016-2020 The Inter Project Authors"],
  "maudio-sys": ["miniaudio", "MIT-0", "Copyright David Reid"],
  gilrs: ["SDL_GameControllerDB", "Zlib", "Copyright (C) Sam Lantinga"],
};
/** @type {Work} */
const STANDARD_LIBRARY = { name: "Rust's standard library", version: "", licence: "MIT", owners: "Copyright (c) The Rust Project Contributors", files: [] };

/** @param {string[]} words */
const cargo = (...words) =>
  execFileSync("cargo", [...words, "--locked"], { cwd: new URL("..", import.meta.url), encoding: "utf8", maxBuffer: 1 << 28 });

/** @type {Crate[]} */
const crates = JSON.parse(cargo("metadata", "--format-version", "1")).packages;

/**
 * @param {Crate} crate
 * @returns {Work}
 */
function describe({ name, version, license, authors, manifest_path }) {
  const folder = dirname(manifest_path);
  const entries = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name));
  const files = entries.map((entry) => entry.name).sort().map((file) => readFileSync(join(folder, file), "utf8").replaceAll("\r", "").trim());
  // A line with brackets or braces is the Apache licence's own example.
  const claims = files.flatMap((text) => text.match(/^\s*Copyright +(\(c\)|©|\d)[^[{\n]*$/gim) ?? []);
  const owners = claims.length > 0 ? claims : [`Copyright ${authors.join(", ") || `the authors of ${name}`}`];
  const plain = owners.map((line) => line.replace(/<[^>]*>/g, "").replace(/\s+/g, " ").replaceAll(" ,", ",").trim());
  return { name, version, licence: license, owners: [...new Set(plain)].join("; "), files };
}

/**
 * Build scripts, macros and tests do not ship.
 * @param {string} platform
 * @returns {Work[]}
 */
function shipped(platform) {
  const tree = cargo("tree", "--target", TARGETS[platform], "--edges", "normal,no-proc-macro", "--prefix", "none");
  const used = new Set(tree.split("\n").slice(1).map((line) => line.split(" ", 2).join(" ")));
  // The build script copies the typeface into the game.
  const works = crates.filter(({ name, version }) => used.has(`${name} v${version}`) || name === "ttf-inter").map(describe);
  return [STANDARD_LIBRARY, ...works.flatMap((work) => {
    const [name, licence, owners] = CARRIED[work.name] ?? [];
    if (work.name === "ttf-inter") return [{ ...work, name, licence, owners, version: "" }];
    if (work.name === "miniquad" && platform === "web") return [work, { ...work, name: "gl.js, miniquad's loader" }];
    return name ? [work, { name, licence, owners, version: "", files: [] }] : [work];
  })];
}

/**
 * @param {Work} work
 * @returns {string[]} the licences that the game uses it under
 */
function chosen({ name, licence }) {
  return licence.split(" AND ").map((choice) => {
    const taken = ACCEPTED.find((id) => choice.split(/ OR |[/()]/).some((offer) => offer.trim() === id));
    if (!taken) throw new Error(`${name} is under ${licence}, which is not on the accepted list`);
    return taken;
  });
}

/** @returns {string} */
function table() {
  /** @type {Map<string, Set<string>>} */
  const rows = new Map();
  for (const platform of Object.keys(TARGETS)) {
    for (const work of shipped(platform)) {
      const row = `${work.name}\tPLATFORMS\t${chosen(work).join(" ")}\t${work.owners}`;
      rows.set(row, (rows.get(row) ?? new Set()).add(platform));
    }
  }
  const lines = [...rows].map(([row, platforms]) => row.replace("PLATFORMS", [...platforms].join(" ")));
  return ["# Written by `scripts/notices.mjs table`: each work, its platforms, its licences and its owners.", ...lines.sort()].join("\n");
}

/**
 * @param {string} platform
 * @returns {string}
 */
function notices(platform) {
  const works = shipped(platform);
  const texts = [...new Set(works.flatMap((work) => work.files))];
  const spdx = dirname(crates.find(({ name }) => name === "spdx")?.manifest_path ?? "");
  const entries = works.map((work) => {
    // A crate that was published without its licence files gets the licence's standard text.
    const own = work.files.length > 0 ? work.files : chosen(work).map((id) => readFileSync(join(spdx, "src/text/licenses", id), "utf8").replace(/^r#+"|"#+\s*$/g, "").trim());
    const numbers = own.map((text) => (texts.includes(text) ? texts.indexOf(text) + 1 : texts.push(text)));
    return `${`${work.name} ${work.version}`.trim()} (${work.licence})\n    ${work.owners}\n    Text ${numbers.join(", ")}`;
  });
  const heading = "Wonky Wheel includes these works. The licence texts that they refer to follow the list.\n" +
    "Each crate is unchanged, and `cargo info NAME@VERSION` fetches its source.";
  return [heading, ...entries, ...texts.map((text, index) => `${"=".repeat(30)} Text ${index + 1} ${"=".repeat(30)}\n\n${text}`)].join("\n\n");
}

const [wanted = ""] = process.argv.slice(2);
if (wanted === "table") console.log(table());
else if (Object.hasOwn(TARGETS, wanted)) console.log(notices(wanted));
else {
  console.error(`usage: scripts/notices.mjs table | ${Object.keys(TARGETS).join(" | ")}`);
  process.exitCode = 2;
}
