import js from "@eslint/js";
import globals from "globals";

const loader = { wasm_memory: "readonly", miniquad_add_plugin: "readonly", load: "readonly" };

export default [
  { ignores: ["target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    files: ["assets/web/*.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.browser, ...loader } },
  },
  { ignores: ["assets/"], languageOptions: { globals: globals.node } },
];
