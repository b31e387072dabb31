import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";

import { openPage } from "./page.js";
import { BINARY, click, footer, speed, tap, tryTheKeys, until } from "./player.js";

const DESKTOP = { width: 800, height: 480 };

test("in a browser, the keys work", async (t) => {
  const game = await openPage(t, DESKTOP, "?trace");
  await game.loaded();
  await tryTheKeys(game);
});

test("a gamepad is plugged in, races, and pauses the game when it is unplugged", async (t) => {
  const game = await openPage(t, DESKTOP, "?trace&carts=1");
  await game.loaded();
  // No browser can be given a virtual gamepad, so this stands in for the Gamepad API.
  const hold = (held, stick = 0) =>
    game.page.evaluate(
      ([held, stick]) => {
        const buttons = Array.from({ length: 17 }, (_, index) => ({ value: held?.[index] ?? 0 }));
        const pad = { index: 1, connected: true, mapping: "standard", buttons, axes: [stick, 0, 0, 0] };
        globalThis.navigator.getGamepads = () => [null, held && pad];
      },
      [held, stick],
    );
  await hold({ 0: 1 });
  await until(game, "the countdown", (s) => s.stage === "countdown");
  await hold({ 7: 0.4 });
  const gentle = await until(game, "two seconds of racing", (s) => s.time_s > 5);
  assert.ok(speed(gentle) > 2 && speed(gentle) < 8, `part throttle gave ${speed(gentle)} m/s`);
  await hold({ 7: 1 }, -1);
  await until(game, "a left turn", (s) => s.yaw_rate < -1);
  await hold(null);
  await until(game, "the pause", (s) => s.stage === "paused");
});

test("a race gives the same hash natively and in WebAssembly", async (t) => {
  const { page, site } = await openPage(t, DESKTOP);
  for (const { track, ...options } of [
    { track: "corner-shop", carts: 40, laps: 1 },
    { track: "aisle-nine", difficulty: "expert", seed: 5 },
    { track: "scrap-magnet", difficulty: "hard", cart: "wonky" },
    { track: "rush-hour", laps: 1 },
    { track: "pretzel", handling: "swivel", laps: 1 },
  ]) {
    const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
    const native = JSON.parse(execFileSync(BINARY, ["sim", track, "--json", ...flags]));
    const logged = page.waitForEvent("console", { predicate: (m) => m.text().includes('"hash"'), timeout: 60_000 });
    await page.goto(`${site}?sim&${new URLSearchParams({ track, ...options })}`);
    assert.deepEqual(JSON.parse((await logged).text()), native);
  }
});

test("a bad address is explained, as text", async (t) => {
  const { page } = await openPage(t, DESKTOP, "?track=<b>nowhere</b>");
  await page.getByText("track=<b>nowhere</b>: use one of: corner-shop").waitFor();
  assert.equal(await page.locator("b").count(), 0);
});

test("a track that is chosen or dropped plays at once", async (t) => {
  const trackAt = (y) => JSON.stringify({ version: 1, name: "店", width: 5, path: [[0, y], [40, y], [20, y + 30]] });
  const game = await openPage(t, DESKTOP, "?trace");
  await game.loaded();
  const chooser = game.page.waitForEvent("filechooser");
  await click(game, 764, 36);
  await (await chooser).setFiles({ name: "трасса.json", mimeType: "application/json", buffer: Buffer.from(trackAt(500)) });
  await until(game, "the chosen track", (s) => s.stage === "countdown" && Math.abs(s.y - 500) < 20);

  const drop = (text) =>
    game.page.evaluate((text) => {
      const dataTransfer = new globalThis.DataTransfer();
      dataTransfer.items.add(new File([text], "店.json"));
      const event = new globalThis.DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
      globalThis.document.querySelector("canvas").dispatchEvent(event);
    }, text);
  await drop("not a track");
  await drop(trackAt(900));
  await until(game, "the dropped track", (s) => Math.abs(s.y - 900) < 20);
});

for (const hasWorklets of [true, false]) {
  test(`sound starts at the first gesture, ${hasWorklets ? "in" : "without"} a worklet`, async (t) => {
    const game = await openPage(t, { width: 600, height: 360, expected: /ScriptProcessorNode/ }, null);
    await game.page.addInitScript((hasWorklets) => {
      const { AudioNode, BaseAudioContext } = globalThis;
      if (!hasWorklets) delete BaseAudioContext.prototype.audioWorklet;
      // Listens in on whatever is connected to the speakers.
      const { connect } = AudioNode.prototype;
      AudioNode.prototype.connect = function (destination) {
        globalThis.analyser = connect.call(this, this.context.createAnalyser());
        return connect.call(this, destination);
      };
    }, hasWorklets);
    await game.page.goto(`${game.site}?trace&track=corner-shop&demo`);
    await until(game, "the countdown", (s) => s.stage === "countdown");
    assert.equal(await game.page.evaluate(() => "analyser" in globalThis), false);
    await tap(game, "x");
    await game.page.waitForFunction(() => {
      const samples = new Float32Array(2048);
      globalThis.analyser?.getFloatTimeDomainData(samples);
      return samples.some((sample) => Math.abs(sample) > 0.05);
    });
  });
}

test("two people share the keyboard, and each drives their own cart", async (t) => {
  const game = await openPage(t, DESKTOP, "?trace");
  await game.loaded();
  await click(game, ...footer("friends"));
  for (const key of ["w", "ArrowUp", "w", "ArrowUp", "Enter"]) await tap(game, key);
  await until(game, "the countdown", (s) => s.stage === "countdown");
  await game.keyDown("w");
  assert.ok(speed(await until(game, "the first cart roll", (s) => speed(s.friends[0]) > 6)) < 1);
  await game.keyDown("ArrowUp");
  await until(game, "the second cart roll", (s) => speed(s) > 6);
});
