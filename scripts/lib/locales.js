// The catalogues in www/locales/: a folder of Fluent files for each language.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.js";

/** @typedef {{ path: string, text: string }} File */

/**
 * The files below a folder whose names have an ending. Their paths are from `top`, with slashes.
 * @param {string} folder
 * @param {string} ending
 * @returns {File[]}
 */
export function filesIn(folder, ending, top = root) {
  return readdirSync(join(top, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .sort()
    .map((path) => ({ path, text: readFileSync(join(top, path), "utf8") }));
}

/**
 * @param {File} file
 * @param {number} offset
 */
export function placeIn({ path, text }, offset) {
  return `${path}:${text.slice(0, offset).split("\n").length}`;
}

/**
 * A language's whole catalogue as one text, without its comments.
 * @param {string} language
 */
export function catalogueOf(language) {
  const texts = filesIn(`www/locales/${language}`, ".ftl").map(({ text }) => text);
  return texts.join("\n").replace(/^#.*\n/gm, "");
}

/**
 * Imports `boardwalk-locale/LANGUAGE` as that catalogue.
 * @type {import("esbuild").Plugin}
 */
export const locales = {
  name: "locales",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^boardwalk-locale\// }, ({ path }) => ({
      path: path.replace(/.*\//, ""),
      namespace: "locale",
    }));
    onLoad({ filter: /./, namespace: "locale" }, ({ path }) => ({
      contents: catalogueOf(path),
      loader: "text",
    }));
  },
};
