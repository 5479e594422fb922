import js from "@eslint/js";
import globals from "globals";

const markup = "Build elements with dom.js, so that text stays text.";

export default [
  { ignores: [".tox/", ".venv*/", "dist/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: markup,
        })),
      ],
    },
  },
  {
    files: ["packages/web/src/zebradoodle_web/static/**"],
    ignores: ["**/transport.js"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...["fetch", "XMLHttpRequest"].map((name) => ({ name, message: "Use api.js." })),
      ],
    },
  },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
  { files: ["**/*worker*.js"], languageOptions: { globals: globals.serviceworker } },
];
