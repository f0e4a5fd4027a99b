// SPDX-License-Identifier: GPL-3.0-or-later
import js from "@eslint/js";
import globals from "globals";

const asMarkup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
const onlyWithHttps = ["randomUUID", "subtle", "clipboard", "share", "serviceWorker"];

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" },
  },
  {
    files: ["data/guest/*.js"],
    languageOptions: { ecmaVersion: 2022 },
    rules: {
      "no-unused-vars": ["error", { argsIgnorePattern: "^_." }],
      "no-restricted-properties": [
        "error",
        ...asMarkup.map((property) => ({ property, message: "Names must stay text." })),
        ...onlyWithHttps.map((property) => ({ property, message: "A classroom has no https." })),
      ],
    },
  },
  { files: ["tests/**/*.js"], languageOptions: { globals: globals.node } },
];
