// The browser version at desktop size.
import assert from "node:assert/strict";
import test from "node:test";

import { tryTheKeys } from "./driving.js";
import { DESKTOP, openPage, openTab } from "./page.js";
import { assertIsDrawn } from "./pictures.js";
import { eventually, press, speed, stateAfter, tap, type, until, untilStage, untilText } from "./player.js";
import { command } from "./project.js";

const REAL_TIME = { width: 600, height: 360, isStepped: false };

test("in a browser on the real clock, the keys work and the race is drawn", async (t) => {
  const game = await openPage(t, REAL_TIME);
  await tryTheKeys(game);
  await untilStage(game, "racing");
  await assertIsDrawn(game);
});

test("a gamepad is plugged in, races, and pauses the game when it is unplugged", async (t) => {
  const game = await openPage(t, DESKTOP, "carts=1");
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
  await untilStage(game, "countdown");
  await hold({ 7: 0.4 });
  const gentle = await stateAfter(game, 5);
  assert.ok(speed(gentle) > 2 && speed(gentle) < 8, `part throttle gave ${speed(gentle)} m/s`);
  await hold({ 7: 1 }, -1);
  await until(game, "a left turn", (s) => s.yaw_rate < -1);
  await hold(null);
  assert.equal((await stateAfter(game, 0.2)).stage, "paused");
});

test("a race gives the same hash natively and in WebAssembly", async (t) => {
  const game = await openTab(t, DESKTOP);
  for (const { track, ...options } of [
    { track: "corner-shop", carts: 40, laps: 1 },
    { track: "aisle-nine", difficulty: "expert", seed: 5 },
    { track: "scrap-magnet", difficulty: "hard", cart: "wonky" },
    { track: "rush-hour", laps: 1 },
    { track: "seed-18446744073709551615", class: "express", cart: "nested", laps: 1 },
    { track: "daily-2027-03-04", rules: "cans", cart: "swivel", carts: 3 },
    { track: "pretzel", handling: "swivel", laps: 1 },
  ]) {
    const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
    const seen = game.trace().length;
    await game.page.goto(`${game.server.url}?sim&${new URLSearchParams({ track, ...options })}`);
    const native = JSON.parse(command(["sim", track, "--json", ...flags]));
    assert.deepEqual(await eventually("the report", () => game.trace()[seen]), native);
  }
});

test("a bad address is explained, as text", async (t) => {
  const { page, address } = await openTab(t, DESKTOP);
  await page.goto(address("track=<b>nowhere</b>"));
  await page.getByText("track=<b>nowhere</b>: use one of: corner-shop").waitFor();
  assert.equal(await page.locator("b").count(), 0);
  // No window has opened, so a change of tab must not be passed on to the game.
  await page.evaluate(() => globalThis.document.dispatchEvent(new Event("visibilitychange")));
});

test("the address picks the language, for that visit only", async (t) => {
  const game = await openTab(t, DESKTOP);
  const labels = async (parameters) => (await game.visit(parameters)).buttons.map((button) => button.label);
  const [accented, english] = [await labels("language=en-XA"), await labels()];
  assert.ok(english.includes("Play"));
  assert.equal(accented.length, english.length);
  assert.deepEqual(accented.filter((label) => english.includes(label)), []);
  assert.ok(accented.join().length > 1.2 * english.join().length);

  await game.page.goto(game.address("language=xx"));
  await game.page.getByText(/language=xx.*en-XA/).waitFor();
});

test("a track that is chosen or dropped plays at once", async (t) => {
  const trackAt = (y) => JSON.stringify({ version: 1, name: "店", width: 5, path: [[0, y], [40, y], [20, y + 30]] });
  const game = await openPage(t, DESKTOP);
  const [chooser] = await Promise.all([game.page.waitForEvent("filechooser"), press(game, "Race", "Open a file")]);
  await chooser.setFiles({ name: "трасса.json", mimeType: "application/json", buffer: Buffer.from(trackAt(500)) });
  await until(game, "the chosen track", (s) => s.stage === "countdown" && Math.abs(s.y - 500) < 20);

  const drop = (text) =>
    game.page.evaluate((text) => {
      const dataTransfer = new globalThis.DataTransfer();
      dataTransfer.items.add(new File([text], "店.json"));
      const event = new globalThis.DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
      globalThis.document.querySelector("canvas").dispatchEvent(event);
    }, text);
  await drop("not a track");
  await untilText(game, "This track cannot be raced");
  await drop(trackAt(900));
  await until(game, "the dropped track", (s) => Math.abs(s.y - 900) < 20);
});

for (const hasWorklets of [true, false]) {
  test(`sound starts at the first gesture, ${hasWorklets ? "in" : "without"} a worklet`, async (t) => {
    const game = await openTab(t, { ...REAL_TIME, expected: /ScriptProcessorNode/ });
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
    await game.visit("track=corner-shop&demo");
    await until(game, "a frame", () => true);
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
  const game = await openPage(t, DESKTOP);
  await press(game, "Friends");
  await type(game, "w", "ArrowUp", "Space", "Enter");
  await press(game, "Pick a match", "Play");
  await untilStage(game, "countdown");
  await game.keyDown("w");
  assert.ok(speed(await until(game, "the first cart roll", (s) => speed(s.friends[0]) > 6)) < 1);
  await game.keyDown("ArrowUp");
  await until(game, "the second cart roll", (s) => speed(s) > 6);
});
