import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "max-len": ["error", 100] } },
  { files: ["web/page/**"], languageOptions: { globals: globals.browser } },
  { files: ["web/worker/**"], languageOptions: { globals: globals.worker } },
  // It must run in the browsers that are too old for the rest.
  {
    files: ["web/page/browser_check.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
  },
  // Tests run in Node.js, and send functions to be run in the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
