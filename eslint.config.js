// SPDX-License-Identifier: GPL-3.0-or-later
import js from "@eslint/js";
import globals from "globals";

const asMarkup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
const onlyWithHttps = ["randomUUID", "subtle", "clipboard", "share", "serviceWorker"];

// What the oldest browsers in docs/guest-page.md lack. tsconfig.json covers the language's library.
const message = "Too new for the oldest browsers.";
const newSyntax = [
  "ChainExpression",
  "LogicalExpression[operator='??']",
  "MetaProperty",
  "ExportAllDeclaration[exported]",
  "Literal[bigint]",
  String.raw`Literal[regex.pattern=/\(\?<|\\[pP]\{/]`,
  "Literal[regex.flags=/s/]",
  "NewExpression[callee.name='EventTarget']",
  "CallExpression[callee.name='element'][arguments.0.value='dialog']",
  "CallExpression[callee.property.name='addEventListener'] Property[key.name='signal']",
  "CallExpression[callee.name='addEventListener'] Property[key.name='signal']",
];
const newGlobals = ["BroadcastChannel", "ResizeObserver", "queueMicrotask", "structuredClone"];
const newProperties = [
  ...["animate", "inert", "replaceChildren", "requestSubmit", "showModal", "throwIfAborted"],
  ...["timeout", "any", "RelativeTimeFormat", "ListFormat", "Segmenter"],
];

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" },
  },
  {
    files: ["data/guest/*.js"],
    // ES2019, and of ES2020 only import().
    languageOptions: { ecmaVersion: 2020 },
    rules: {
      "no-unused-vars": ["error", { argsIgnorePattern: "^_." }],
      "no-restricted-properties": [
        "error",
        ...asMarkup.map((property) => ({ property, message: "Names must stay text." })),
        ...onlyWithHttps.map((property) => ({ property, message: "A classroom has no https." })),
        ...newProperties.map((property) => ({ property, message })),
      ],
      "no-restricted-globals": ["error", ...newGlobals.map((name) => ({ name, message }))],
      "no-restricted-syntax": ["error", ...newSyntax.map((selector) => ({ selector, message }))],
    },
  },
  {
    files: ["data/guest/start.js"],
    languageOptions: { ecmaVersion: 3, sourceType: "script" },
    rules: { "no-var": "off" },
  },
  { files: ["tests/**/*.js"], languageOptions: { globals: globals.node } },
];
