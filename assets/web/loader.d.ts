// The globals of miniquad's loader (gl.js) and of index.html, and what the game exports.

interface SoundExports {
  memory: WebAssembly.Memory;
  sound_start(sampleRate: number): void;
  /** Makes room for this many bytes of an `AudioFrame`, and returns where. */
  sound_inbox(length: number): number;
  sound_obey(): void;
  /** Returns where it put this many frames of interleaved stereo. */
  sound_render(frames: number): number;
}

interface GameExports extends SoundExports {
  main(): void;
  frame(): void;
  focus(hasFocus: boolean): void;
  key_down(code: number, modifiers: number, isRepeat: boolean): void;
  key_up(code: number, modifiers: number): void;
  key_press(codePoint: number): void;
}

declare const canvas: HTMLCanvasElement;
declare const importObject: { env: WebAssembly.ModuleImports };
declare const animation_frame_timeout: number;
declare let wasm_memory: WebAssembly.Memory;
declare let wasm_exports: GameExports;

/** The page starts the download itself. */
declare const gameResponse: Promise<Response>;

declare function into_sapp_keycode(code: string): number;
/** Covers the game with a message and a Reload button. The first failure stands. */
declare function showFailure(text: string): void;

// Chromium's alone.
interface Navigator {
  readonly keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

// An audio worklet's, which TypeScript's own libraries lack.
declare const sampleRate: number;
declare function registerProcessor(name: string, processor: Function): void;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}

