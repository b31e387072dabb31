// The web build in Firefox or WebKit, in a real window, through the browser's own WebDriver.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

import { openDisplay, xKey } from "../display.js";
import { eventually, step } from "../player.js";
import { scratchFolder } from "../project.js";
import { serve } from "../server.js";

const which = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();

export const BROWSERS = {
  Firefox: () => ({
    driver: "geckodriver",
    capabilities: { "moz:firefoxOptions": { binary: which("firefox-esr"), prefs: { "webgl.force-enabled": true } } },
  }),
  WebKit: () => ({ driver: "WebKitWebDriver", capabilities: {} }),
};

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Any alert makes the next command fail, and so the test. */
export async function openBrowser(t, { driver, capabilities }, site) {
  let send = async () => {};
  // A hook that fails would skip those that stop the driver and the display.
  t.after(() => send("DELETE", "").catch(() => {}));
  const display = await openDisplay(t, { width: 1100, height: 800 });
  const [server, port] = [await serve(site), await freePort()];
  t.after(() => server.unplug());
  display.start("openbox", []);
  display.start(driver, [`--port=${port}`], { env: { HOME: scratchFolder(t) } });
  let address = `http://127.0.0.1:${port}/session`;
  await eventually("the driver", () => fetch(new URL("status", address)).catch(() => null));
  send = async (method, path, body) => {
    const headers = { "content-type": "application/json" };
    const { value } = await (await fetch(address + path, { method, headers, body: JSON.stringify(body) })).json();
    assert.ok(!value?.error, `${path}: ${value?.error}: ${value?.message}`);
    return value;
  };
  const session = await send("POST", "", { capabilities: { alwaysMatch: capabilities } });
  address += `/${session.sessionId}`;
  t.diagnostic(`${session.capabilities.browserName} ${session.capabilities.browserVersion}`);
  await send("POST", "/window/rect", { x: 0, y: 0, width: 1000, height: 700 });

  const script = (script, ...args) => send("POST", "/execute/sync", { script, args });
  const act = (type, ...actions) => send("POST", "/actions", { actions: [{ type, id: type, actions }] });
  // These are real keys, since WebKit's driver can hold only one letter at a time.
  const key = async (type, name) => {
    await script(
      "window.isHeard = false; const type = arguments[0]; addEventListener(type, function hear(event) { if (event.repeat) return; window.isHeard = true; removeEventListener(type, hear, true); }, true)",
      type,
    );
    display.xdotool(type, xKey(name));
    await eventually(`${type} of ${name}`, () => script("return window.isHeard"));
  };
  const trace = [];
  const game = {
    display,
    script,
    isStepped: true,
    async visit(parameters, isStepped = true) {
      await send("POST", "/url", { url: "about:blank" });
      await send("POST", "/url", { url: `${server.url}?trace${isStepped ? "&stepped" : ""}&${parameters}` });
      const status = "const box = document.getElementById('message'); return box.hidden || !box.querySelector('button').hidden && box.innerText";
      assert.equal(await eventually("the game", () => script(status)), true);
      if (!isStepped) return;
      await step(game);
      // On the real clock the page runs a frame within each click, which is when WebKit will copy.
      await script("addEventListener('mouseup', () => wonkyWheel.step('0 undrawn'))");
    },
    async ask(line) {
      const [answer, logged] = await script(
        "const logged = []; console.log = (line) => logged.push(line); return [wonkyWheel.step(arguments[0]), logged]",
        line,
      );
      trace.push(...logged.map(JSON.parse));
      return answer;
    },
    trace: () => trace,
    clipboard: () => String(display.run("xclip", "-out", "-selection", "clipboard")),
    screenshot: () => display.run("import", "-silent", "-window", "root", "png:-"),
    keyDown: (name) => key("keydown", name),
    keyUp: (name) => key("keyup", name),
    pointer(action, x, y) {
      const button = { down: [{ type: "pointerDown", button: 0 }], up: [{ type: "pointerUp", button: 0 }], move: [] };
      return act("pointer", { type: "pointerMove", x: Math.round(x), y: Math.round(y) }, ...button[action]);
    },
  };
  return game;
}
