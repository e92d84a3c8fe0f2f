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

/**
 * Imports a catalogue in two parts, `boardwalk-locale/LANGUAGE/first` and `…/rest`.
 * @param {(id: string) => boolean} isFirst
 * @returns {import("esbuild").Plugin}
 */
export function locales(isFirst = () => true) {
  return {
    name: "locales",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^boardwalk-locale\// }, ({ path }) => ({ path, namespace: "locale" }));
      onLoad({ filter: /./, namespace: "locale" }, ({ path }) => {
        const [, language = "", part] = path.split("/");
        const entries = entriesOf(language);
        const first = new Set([...entries.keys()].filter(isFirst));
        // A message brings along those that it quotes.
        for (const id of first)
          for (const [, quoted = ""] of entries.get(id)?.matchAll(/\{\s*([\w-]+)/g) ?? [])
            first.add(quoted);
        const own = [...entries].filter(([id]) => first.has(id) === (part === "first"));
        return { contents: own.map(([, entry]) => entry).join(""), loader: "text" };
      });
    },
  };
}
