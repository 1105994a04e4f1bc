import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";

export default defineConfig(globalIgnores([".venv"]), {
  files: ["dashboard/static/**/*.js", "journal/**/*.js"],
  extends: [js.configs.recommended],
  // The oldest browsers of docs/contributing/testing.md parse nothing later.
  languageOptions: { ecmaVersion: 2022, globals: globals.browser },
  rules: {
    eqeqeq: "error",
    "no-eval": "error",
    "no-new-func": "error",
    "no-var": "error",
    "prefer-const": "error",
  },
});
