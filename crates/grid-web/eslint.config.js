// ESLint reads nothing above its working directory, so `npm run lint` starts it in crates/.
import js from "@eslint/js";
import globals from "globals";

const MARKUP_SINKS = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["grid-render/**/*.js", "grid-web/site/**/*.js"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...MARKUP_SINKS.map((property) => ({ property, message: "Users' text must stay text." })),
      ],
    },
  },
  { files: ["grid-render/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  {
    files: ["grid-web/site/*.js"],
    languageOptions: { globals: { ...globals.browser, DOWNLOADS: "readonly", EXAMPLES: "readonly", WORKER_URL: "readonly" } },
  },
  {
    files: ["grid-web/site/worker/*.js"],
    languageOptions: { globals: { ...globals.worker, PYTHON_BYTES: "readonly" } },
  },
  { files: ["grid-web/*.js", "grid-web/build/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["grid-web/tests/**/*.js"],
    // Functions passed to `evaluate` run in the page.
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
  },
];
