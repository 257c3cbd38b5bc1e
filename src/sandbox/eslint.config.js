// Run from the project's root, so that it covers JavaScript wherever it is.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-shadow": "error" } },
  { ignores: ["src/main/webapp/**"], languageOptions: { globals: globals.nodeBuiltin } },
  { files: ["src/main/webapp/**/*.js", "src/sandbox/test/{landing,screens}.js"], languageOptions: { globals: globals.browser } },
];
