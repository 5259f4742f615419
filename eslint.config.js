import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["src/transmuta/web/vendor/", "build/", "dist/", ".venv*/", ".tools/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "max-len": ["error", 120],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
