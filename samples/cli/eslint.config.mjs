import { readdirSync, readFileSync } from "node:fs";
import js from "@eslint/js";

const folder = "src/main/resources/ac/motion/cli/viewer";

/** The scripts that are older than these checks say so in their first line. */
const unchecked = readdirSync(folder)
  .map((name) => `${folder}/${name}`)
  .filter((file) => readFileSync(file, "utf8").startsWith("// @ts-nocheck"));

export default [
  { ignores: ["target", ...unchecked] },
  js.configs.recommended,
  {
    files: [`${folder}/*.js`],
    // A page's scripts are joined into one, and share their names. It is tsc that knows them all.
    languageOptions: { sourceType: "script" },
    rules: {
      "no-undef": "off",
      "no-unused-vars": ["error", { vars: "local" }],
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
