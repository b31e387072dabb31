// The globals that miniquad's loader (gl.js) defines and host.js uses.

interface MiniquadPlugin {
  name: string;
  version: number;
  register_plugin(importObject: { env: WebAssembly.ModuleImports }): void;
  on_init(): void;
}

declare const wasm_memory: WebAssembly.Memory;
declare function miniquad_add_plugin(plugin: MiniquadPlugin): void;
declare function load(url: string): void;
