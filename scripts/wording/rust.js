// The calls of `message!` in the crate. Those in its tests do not count.

import { filesIn, placeIn } from "../lib/locales.js";

/** A comment, a raw string, a string, a character, a word or any other sign. */
const TOKEN =
  /\/\/.*|\/\*[\s\S]*?\*\/|b?r(#*)"[\s\S]*?"\1|"(?:[^"\\]|\\[\s\S])*"|'(?:[^'\\]|\\.)'|\w+|\S/g;

/**
 * The parts between the commas of the brackets that open at `at`, and the index where they close.
 * @param {string[]} tokens
 * @param {number} at
 */
function bracketed(tokens, at) {
  /** @type {string[][]} */
  const parts = [[]];
  for (let depth = 1; ++at < tokens.length; ) {
    const token = tokens[at] ?? "";
    if ("([{".includes(token)) depth += 1;
    if (")]}".includes(token) && --depth === 0) break;
    if (token === "," && depth === 1) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return { parts: parts.filter((part) => part.length > 0), end: at };
}

/** @param {import("../lib/locales.js").File} file */
function usesInFile(file) {
  const matches = [...file.text.matchAll(TOKEN)].filter(([token]) => !/^\/[/*]/.test(token));
  const tokens = matches.map(([token]) => token);
  /** @type {import("./check.js").Use[]} */
  const uses = [];
  for (let at = 0; at < tokens.length; at++) {
    const ahead = tokens.slice(at, at + 3).join(" ");
    if (ahead === "mod tests {") at = bracketed(tokens, at + 2).end;
    if (ahead === "macro_rules ! message") at = bracketed(tokens, at + 3).end;
    if (!/^message ! [([{]$/.test(ahead)) continue;
    const [first, ...rest] = bracketed(tokens, at + 2).parts;
    uses.push({
      place: placeIn(file, matches[at]?.index ?? 0),
      id: first?.join("").match(/^"(.*)"$/)?.[1],
      names: rest.map(([name = ""]) => name),
    });
  }
  return uses;
}

/** @param {string} top */
export function usesInRust(top) {
  const files = filesIn("src", ".rs", top).filter(({ path }) => !/\/tests(\.rs$|\/)/.test(path));
  return files.flatMap(usesInFile);
}
