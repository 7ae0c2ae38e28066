// Paths are relative to the project's root, where ./dev runs ESLint.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["resources/web/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["tests/web/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
