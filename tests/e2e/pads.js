// Stands in for the Gamepad API, with standard pads that note when they are told to rumble.
import { step } from "./player.js";

export const BUTTON = { a: 0, rightTrigger: 7, down: 13, right: 15 };

export async function plugInPads(game, count) {
  await game.page.evaluate((count) => {
    globalThis.rumbled = [];
    globalThis.pads = Array.from({ length: count }, (_, index) => {
      const pad = { id: "pad", index, connected: true, mapping: "standard", buttons: [], axes: [0, 0, 0, 0] };
      return Object.assign(pad, { vibrationActuator: { playEffect: async () => globalThis.rumbled.push(pad.index) } });
    });
    globalThis.navigator.getGamepads = () => globalThis.pads;
  }, count);
  await step(game, 0.1);

  const change = (pad, change) => game.page.evaluate(([pad, change]) => void Object.assign(globalThis.pads[pad], change), [pad, change]);
  const hold = (pad, ...held) => change(pad, { buttons: Array.from({ length: 16 }, (_, button) => ({ value: Number(held.includes(button)) })) });
  const tap = async (pads, button) => {
    let screen;
    for (const held of [[button], [], []]) {
      for (const pad of pads) await hold(pad, ...held);
      screen = await step(game, 0.05);
    }
    return screen;
  };
  const tapAll = (button) => tap([...Array(count).keys()], button);
  return { change, hold, tap, tapAll, rumbled: () => game.page.evaluate(() => globalThis.rumbled.splice(0)) };
}
