import js from "@eslint/js";
import globals from "globals";

// As assets/web/loader.d.ts declares them.
const loader = {
  canvas: "readonly",
  importObject: "readonly",
  animation_frame_timeout: "readonly",
  into_sapp_keycode: "readonly",
  showFailure: "readonly",
  gameResponse: "readonly",
  wasm_memory: "writable",
  wasm_exports: "writable",
};

export default [
  { ignores: ["target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    files: ["assets/web/*.js"],
    languageOptions: { globals: { ...globals.browser, ...globals.audioWorklet, ...loader } },
  },
  { ignores: ["assets/"], languageOptions: { globals: globals.node } },
];
