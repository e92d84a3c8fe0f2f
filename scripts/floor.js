// Fails if the page's scripts, styles or wasm use what the oldest browsers lack. Run it after a build.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { usesInProject } from "./floor/scripts.js";
import { usesInStyles } from "./floor/styles.js";
import { complaints } from "./floor/support.js";
import { usesInWasm } from "./floor/wasm.js";
import { fail, root } from "./lib/shell.js";

/**
 * @param {string} folder
 * @param {string} ending
 */
function files(folder, ending) {
  const names = readdirSync(join(root, folder), { recursive: true, encoding: "utf8" });
  return names.filter((name) => name.endsWith(ending)).map((name) => join(folder, name));
}

const read = (/** @type {string} */ path) => readFileSync(join(root, path));
const uses = [
  ...files("www", "tsconfig.json").flatMap((path) => usesInProject(join(root, path))),
  ...files("www", ".css").flatMap((path) => usesInStyles(String(read(path)), path)),
  ...files("dist", ".wasm").flatMap((path) => usesInWasm(read(path), path)),
];
const found = complaints(uses);
if (found.length > 0)
  fail(`${found.join("\n")}\n\nSee "The oldest browsers" in docs/development.md.`);
console.log(
  `The oldest browsers have all ${new Set(uses.map(({ feature }) => feature)).size} features in use.`,
);
