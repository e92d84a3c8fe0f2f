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

/** The languages' codes, which are their folders' names. */
export function languages() {
  const entries = readdirSync(join(root, "www/locales"), { withFileTypes: true });
  return entries
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort();
}

/**
 * @param {string} language
 * @returns {{ name: string, tag: string, direction: "ltr" | "rtl", modelTranslated: boolean }}
 */
export function aboutOf(language, top = root) {
  return JSON.parse(readFileSync(join(top, "www/locales", language, "about.json"), "utf8"));
}

/**
 * A language's messages and terms by their ids, without its comments.
 * @param {string} language
 */
export function entriesOf(language) {
  const texts = filesIn(`www/locales/${language}`, ".ftl").map(({ text }) => text);
  const entries = texts
    .join("\n")
    .replace(/^#.*\n/gm, "")
    .split(/^(?=[\w-]+ *=)/m);
  return new Map(entries.map((entry) => [entry.slice(0, entry.indexOf("=")).trim(), entry]));
}
