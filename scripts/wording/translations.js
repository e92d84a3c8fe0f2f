// Holds each language's folder to the English one.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse, Visitor } from "@fluent/syntax";
import { englishNotes, lessonsInEnglish } from "../lib/lessons.js";
import { aboutOf, filesIn, placeIn } from "../lib/locales.js";
import { root } from "../lib/shell.js";

const PLURALS = ["zero", "one", "two", "few", "many", "other"];

/** What an entry shows and what it chooses by. */
class Shape extends Visitor {
  /** @type {Set<string>} */ shown = new Set();
  /** @type {Set<string>} */ included = new Set();
  /** @type {{ by: string, keys: string[] }[]} */ choices = [];
  text = "";

  /** @param {import("@fluent/syntax").TextElement} node */
  visitTextElement({ value }) {
    this.text += `${value}\n`;
  }

  /** @param {import("@fluent/syntax").VariableReference} node */
  visitVariableReference({ id }) {
    this.shown.add(id.name);
  }

  /** @param {import("@fluent/syntax").MessageReference} node */
  visitMessageReference({ id }) {
    this.included.add(id.name);
  }

  /** @param {import("@fluent/syntax").SelectExpression} node */
  visitSelectExpression({ selector, variants }) {
    const inner = new Shape();
    inner.visit(selector);
    const keys = variants.map(({ key }) => (key.type === "Identifier" ? key.name : key.value));
    this.choices.push({ by: [...inner.shown].join(), keys });
    for (const { value } of variants) this.visit(value);
  }

  get variables() {
    return [...this.shown, ...this.choices.map(({ by }) => by)];
  }

  /** The variants that are chosen by name, such as `[yes]`. */
  get cases() {
    const isNamed = (/** @type {string} */ key) => !PLURALS.includes(key) && !/^\d/.test(key);
    return this.choices.flatMap(({ by, keys }) =>
      keys.filter(isNamed).map((key) => `[${key}] of $${by}`),
    );
  }
}

/**
 * @param {import("../lib/locales.js").File[]} files
 * @param {string[]} mistakes
 */
function shapesIn(files, mistakes) {
  /** @type {Map<string, { place: string, shape: Shape }>} */
  const shapes = new Map();
  for (const file of files) {
    for (const entry of parse(file.text, {}).body) {
      const place = placeIn(file, (entry.type === "Message" ? entry.id : entry).span?.start ?? 0);
      if (entry.type === "Junk") mistakes.push(`${place}: ${entry.annotations[0]?.message}`);
      if (entry.type !== "Message") continue;
      if (shapes.has(entry.id.name)) mistakes.push(`${place}: ${entry.id.name} is defined twice`);
      const shape = new Shape();
      shape.visit(entry);
      shapes.set(entry.id.name, { place, shape });
    }
  }
  return shapes;
}

/**
 * The plural forms that a count from 1 to 999 can take. Any other count takes the default.
 * @param {string} tag
 */
function pluralsOf(tag) {
  const rules = new Intl.PluralRules(tag);
  return [...new Set(Array.from({ length: 999 }, (_, below) => rules.select(below + 1)))];
}

/**
 * @param {Shape} own
 * @param {Shape} english
 * @param {string[]} plurals
 */
function differences(own, english, plurals) {
  const lacking = (/** @type {Iterable<string>} */ wanted, /** @type {string[]} */ had) =>
    [...new Set(wanted)].filter((item) => !had.includes(item));
  const counting = own.choices.filter(({ keys }) =>
    keys.some((key) => PLURALS.slice(0, -1).includes(key)),
  );
  return [
    ...lacking(own.variables, english.variables).map((name) => `is not given $${name}`),
    ...lacking(english.shown, [...own.shown]).map((name) => `does not show $${name}`),
    ...lacking(english.cases, own.cases).map((variant) => `lacks the variant ${variant}`),
    ...lacking(own.cases, english.cases).map((variant) => `can never choose ${variant}`),
    ...lacking(own.included, [...english.included]).map((id) => `cannot include ${id}`),
    ...lacking(english.included, [...own.included]).map((id) => `does not include ${id}`),
    ...counting.flatMap(({ by, keys }) =>
      lacking(plurals, keys).map((form) => `lacks the plural [${form}] of $${by}`),
    ),
    ...(own.text.split("`").length % 2 === 0 ? ["has a ` that is not closed"] : []),
  ];
}

/**
 * The names for built-in programs that would break them or change their meaning.
 * @param {Map<string, { place: string, shape: Shape }>} own
 * @param {string} list the path of the language's words for programs
 */
function unfitNames(own, list) {
  const plain = (/** @type {string} */ word) =>
    word.normalize("NFD").replace(/\p{M}/gu, "").toUpperCase();
  const text = existsSync(list) ? readFileSync(list, "utf8").replace(/^(#|order).*/gm, "") : "";
  const taken = new Set(text.match(/[\p{L}\p{M}]+/gu)?.map(plain));
  return [...own].flatMap(([id, { place, shape }]) => {
    if (!id.startsWith("name-")) return [];
    const name = shape.text.trim();
    const isFit = /^\p{L}[\p{L}\p{M}_]+$/u.test(name) && !taken.has(plain(name));
    taken.add(plain(name));
    return isFit ? [] : [`${place}: ${id} must be one word, and no other name or word of programs`];
  });
}

/**
 * @param {string} language
 * @param {{ top?: string, lessons?: string, notes?: Iterable<string> }} [english]
 */
export function checkTranslation(language, english = {}) {
  const { top = root, lessons = lessonsInEnglish(), notes = englishNotes().keys() } = english;
  const folder = `www/locales/${language}`;
  /** @type {string[]} */
  const mistakes = [];
  const sources = [
    ...filesIn("www/locales/en", ".ftl", top),
    { path: "lessons.ftl", text: lessons },
  ];
  const wanted = shapesIn(sources, mistakes);
  const own = shapesIn(filesIn(folder, ".ftl", top), mistakes);
  const plurals = pluralsOf(aboutOf(language, top).tag);
  for (const [id, { place }] of wanted) {
    const file = place.replace(/.*\/|:.*/g, "");
    if (!own.has(id)) mistakes.push(`${folder}/${file}: ${id} is missing`);
  }
  for (const [id, { place, shape }] of own) {
    const source = wanted.get(id)?.shape;
    const found = source ? differences(shape, source, plurals) : ["is not an English message"];
    mistakes.push(...found.map((mistake) => `${place}: ${id} ${mistake}`));
  }
  mistakes.push(...unfitNames(own, join(top, folder, "words.txt")));
  for (const code of notes) {
    const path = `${folder}/notes/${code}.md`;
    if (!existsSync(join(top, path))) mistakes.push(`${path} is missing`);
  }
  return mistakes;
}
