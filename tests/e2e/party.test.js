// Game night in the browser, with stand-in gamepads and with fingers.
import assert from "node:assert/strict";
import test from "node:test";
import { DESKTOP, openPage } from "./page.js";
import { BUTTON, plugInPads } from "./pads.js";
import { press, speed, stateAfter, step } from "./player.js";

test("eight pads play a round with one unplugged and returned, and the evening outlasts a reload", async (t) => {
  const game = await openPage(t, DESKTOP);
  let pads = await plugInPads(game, 8);
  await press(game, "Friends");
  await pads.tapAll(BUTTON.a);
  assert.equal((await pads.tapAll(BUTTON.a)).screen, "game-night");
  await step(game, 1);
  await press(game, "Laps: next", "Pick a match", "Cups", "Grocery Cup", "Play");
  await step(game, 6);

  await pads.change(2, { connected: false });
  assert.ok((await step(game, 1)).texts.includes("Gamepad unplugged: Green"));
  const moving = ({ friends }) => friends.flatMap((cart, seat) => (speed(cart) > 3 ? [seat] : []));
  assert.ok(moving(await stateAfter(game, 0.5)).includes(2), "a bot has taken over");
  await pads.change(2, { connected: true, index: 11 });
  await pads.hold(2, BUTTON.rightTrigger);
  assert.ok(!(await step(game, 0.2)).texts.includes("Unplugged: a bot has it"));
  await step(game, 6);
  assert.ok((await pads.rumbled()).includes(11), "its pad feels the wall");
  await pads.hold(2);

  while ((await step(game, 10)).screen !== "results");
  await step(game, 1);
  const { texts } = await press(game, "Scores");
  await game.reload();
  pads = await plugInPads(game, 8);
  await press(game, "Friends");
  await pads.tapAll(BUTTON.a);
  assert.deepEqual((await press(game, "Done", "Carry on the evening")).texts, texts);
});

test("two fingers each steer their own cart from a corner", async (t) => {
  const game = await openPage(t, { ...DESKTOP, touch: true });
  await press(game, "Friends", "To join, press", "To join, press", "Done", "Pick a match", "Bumper arena", "Food Court");
  await step(game, 6);
  await game.fingers("down", [{ id: 0, x: 25, y: 455 }, { id: 1, x: 650, y: 25 }]);
  const { yaw_rate: second, friends: [{ yaw_rate: first }] } = await stateAfter(game, 0.5);
  assert.ok(first < -0.3 && second > 0.3, `${first} and ${second}`);
});
