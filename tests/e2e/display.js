// An X11 display of a test's own.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";

const X_KEYS = { Enter: "Return", Backspace: "BackSpace", " ": "space" };

/** xdotool's name for a key that is named as in a browser. */
export const xKey = (key) => X_KEYS[key] ?? key.replace("Arrow", "");

/** With `layout`, such as "fr", that is its keyboard. */
export async function openDisplay(t, { width, height, layout }) {
  const server = spawn("Xvfb", ["-displayfd", "1", "-noreset", "-screen", "0", `${width}x${height}x24`]);
  const running = [server];
  t.after(() => running.forEach((child) => child.kill()));
  const [number] = await once(server.stdout, "data");
  // Nothing may open a dialog on the desktop of whoever runs the tests.
  const env = { ...process.env, DISPLAY: `:${String(number).trim()}`, WAYLAND_DISPLAY: undefined, DBUS_SESSION_BUS_ADDRESS: "disabled:" };
  // A busy screenshot passes Node's default of 1 MB, and ImageMagick can hang in its own signal handler.
  const limits = { maxBuffer: Infinity, timeout: 60_000, killSignal: "SIGKILL" };
  const run = (program, ...words) => execFileSync(program, words.map(String), { env, ...limits });
  if (layout) run("setxkbmap", layout);
  return {
    run,
    xdotool: (...words) => String(run("xdotool", ...words)).trim(),
    /** Starts a program that is stopped when the test ends. */
    start(program, args, options = {}) {
      running.unshift(spawn(program, args, { stdio: "ignore", ...options, env: { ...env, ...options.env } }));
      return running[0];
    },
  };
}
