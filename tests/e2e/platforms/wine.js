// A Wine of the tests' own.
import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";

import { FAR_AWAY } from "./packages.js";

export const WINE_ENV = { WINEPREFIX: join(FAR_AWAY, "wine"), WINEDEBUG: "-all", WINEDLLOVERRIDES: "mscoree=;mshtml=;winemenubuilder.exe=", LC_ALL: "C.UTF-8" };
const env = { ...process.env, ...WINE_ENV, DISPLAY: undefined };

/** Wine's processes hold on to the display that they started on, so they must not outlast it. */
export function stopWine() {
  for (const option of ["--kill", "--wait"]) spawnSync("wineserver", [option], { env });
}

/** Wine 8 lacks the library from which Rust takes random numbers, so this puts one in `folder`. */
export function prepareWine(folder) {
  const input = `#include <windows.h>
    BOOLEAN NTAPI SystemFunction036(void *, ULONG);
    __declspec(dllexport) BOOL WINAPI ProcessPrng(void *bytes, SIZE_T count) { return SystemFunction036(bytes, count); }`;
  execFileSync("x86_64-w64-mingw32-gcc", ["-shared", "-xc", "-", "-o", join(folder, "bcryptprimitives.dll")], { input });
  execFileSync("wineboot", ["--init"], { env, stdio: "ignore" });
  stopWine();
}

/** Runs a command that needs no window, and returns what it prints. */
export function inWine(program, args) {
  const printed = execFileSync("wine", [program, ...args], { env, encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] });
  stopWine();
  return printed;
}
