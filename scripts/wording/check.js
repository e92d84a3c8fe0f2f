// Holds the English catalogue and the code that uses it to each other.

import { parse, Visitor } from "@fluent/syntax";
import { filesIn, placeIn } from "../lib/locales.js";
import { root } from "../lib/shell.js";
import { usesInPage } from "./page.js";
import { usesInRust } from "./rust.js";

/**
 * A call. It has no `id` if that, or the name of an argument, is not written out.
 * @typedef {{ place: string, id?: string, names: string[] }} Use
 */

/** The variables that an entry reads, and the messages and terms that it includes. */
class Needs extends Visitor {
  /** @type {string[]} */ names = [];
  /** @type {string[]} */ included = [];

  /** @param {import("@fluent/syntax").VariableReference} node */
  visitVariableReference({ id }) {
    this.names.push(id.name);
  }

  /** @param {import("@fluent/syntax").MessageReference} node */
  visitMessageReference({ id }) {
    this.included.push(id.name);
  }

  /** @param {import("@fluent/syntax").TermReference} node */
  visitTermReference({ id }) {
    this.included.push(`-${id.name}`);
  }
}

/**
 * @param {string} top
 * @param {string[]} mistakes
 */
function readCatalogue(top, mistakes) {
  /** @type {Map<string, { place: string, needs: Needs }>} */
  const entries = new Map();
  for (const file of filesIn("www/locales/en", ".ftl", top)) {
    for (const entry of parse(file.text, {}).body) {
      const named = entry.type === "Message" || entry.type === "Term";
      const place = placeIn(file, (named ? entry.id : entry).span?.start ?? 0);
      if (entry.type === "Junk") mistakes.push(`${place}: ${entry.annotations[0]?.message}`);
      if (!named) continue;
      const id = entry.type === "Term" ? `-${entry.id.name}` : entry.id.name;
      const [first, needs] = [entries.get(id), new Needs()];
      needs.visit(entry);
      if (first) mistakes.push(`${place}: ${id} is defined twice, first at ${first.place}`);
      else entries.set(id, { place, needs });
    }
  }
  return entries;
}

/** @param {string[]} names */
const listed = (names) => `{${[...names].sort().join(", ")}}`;

export function checkWording(top = root) {
  /** @type {string[]} */
  const mistakes = [];
  const entries = readCatalogue(top, mistakes);
  /** @type {Set<string>} */
  const used = new Set();

  /**
   * Notes a use, and gives the arguments that it takes. A term is given its own where it stands.
   * @param {string} id
   * @param {string} place
   * @param {string[]} within the entries that lead here
   * @returns {string[]}
   */
  function use(id, place, within = []) {
    const entry = entries.get(id);
    used.add(id);
    if (!entry) mistakes.push(`${place}: ${id} is missing`);
    else if (within.includes(id)) mistakes.push(`${place}: ${id} includes itself`);
    else if (place.includes(".rs:") && entry.place.includes("/page-")) {
      mistakes.push(`${place}: ${id} is missing from native builds, which leave out page-*.ftl`);
    }
    if (!entry || within.includes(id)) return [];
    const inner = entry.needs.included.flatMap((other) => use(other, place, [...within, id]));
    return id.startsWith("-") ? [] : [...new Set([...entry.needs.names, ...inner])];
  }

  for (const { place, id, names } of [...usesInRust(top), ...usesInPage(top)]) {
    if (id === undefined) {
      mistakes.push(`${place}: write out the message's id and its arguments' names`);
      continue;
    }
    const taken = listed(use(id, place));
    if (entries.has(id) && taken !== listed(names))
      mistakes.push(`${place}: ${id} takes ${taken}, but is given ${listed(names)}`);
  }
  for (const [id, { place }] of entries) {
    if (!used.has(id)) mistakes.push(`${place}: ${id} is unused`);
  }
  return { messages: entries.size, mistakes };
}
