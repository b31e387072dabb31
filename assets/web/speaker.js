// Runs the game's mixer, in whichever copy of the game it is given.

/**
 * @param {SoundExports} game
 * @param {Uint8Array} audio
 */
export function apply(game, audio) {
  const inbox = game.sound_inbox(audio.length);
  new Uint8Array(game.memory.buffer, inbox, audio.length).set(audio);
  game.sound_obey();
}

/**
 * @param {SoundExports} game
 * @param {Float32Array[]} channels left and right
 */
export function render(game, [left, right]) {
  const pointer = game.sound_render(left.length);
  const samples = new Float32Array(game.memory.buffer, pointer, 2 * left.length);
  for (let frame = 0; frame < left.length; frame++) {
    left[frame] = samples[2 * frame];
    right[frame] = samples[2 * frame + 1];
  }
}

// On the audio thread, a second copy of the game only mixes, so a slow frame cannot stutter it.
if (typeof registerProcessor === "function") {
  registerProcessor(
    "mixer",
    class extends AudioWorkletProcessor {
      /** @param {{ processorOptions: { module: WebAssembly.Module } }} options */
      constructor({ processorOptions: { module } }) {
        super();
        const env = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, () => 0]));
        const { exports } = new WebAssembly.Instance(module, { env });
        this.game = /** @type {SoundExports} */ (/** @type {unknown} */ (exports));
        this.game.sound_start(sampleRate);
        this.port.onmessage = ({ data }) => apply(this.game, data);
      }

      /**
       * @param {Float32Array[][]} _inputs
       * @param {Float32Array[][]} outputs
       * @returns {boolean}
       */
      process(_inputs, outputs) {
        render(this.game, outputs[0]);
        return true;
      }
    },
  );
}
