// The oldest browsers that the site works in. package.json states them, and all else reads that.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.js";

/** @typedef {Record<string, string>} Browsers each browser's version, by MDN's name for it */

/** @type {Browsers} */
export const FLOOR = JSON.parse(readFileSync(join(root, "package.json"), "utf8")).oldestBrowsers;

/** The floor as esbuild's `target`. */
export const TARGET = Object.entries(FLOOR).map(
  ([browser, version]) => browser.replace("safari_ios", "ios") + version,
);
