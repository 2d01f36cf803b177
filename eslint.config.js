import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["app/phones/page/*.js"],
    // The page keeps to the oldest browsers, which package.json lists.
    plugins: { compat },
    settings: { lintAllEsApis: true },
    languageOptions: { globals: globals.browser, ecmaVersion: 2021 },
    // Names and notes stay text.
    rules: {
      "compat/compat": "error",
      "no-restricted-globals": [
        "error",
        { name: "createImageBitmap", message: "It lays portraits on their side before iOS 16." },
      ],
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "outerHTML" },
        { property: "insertAdjacentHTML" },
        { property: "reason", message: "A signal has none before iOS 15.4." },
      ],
    },
  },
  { files: ["tests/phones/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
