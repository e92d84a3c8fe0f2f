// A language's folder as the files that the page fetches.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { builtInPrograms, builtInTexts, englishNotes } from "./lessons.js";
import { aboutOf, entriesOf } from "./locales.js";
import { root } from "./shell.js";

/**
 * What www/wording/catalogue.ts takes. `lessons` has each translation under its English.
 * @typedef {{ messages?: string, lessons?: Record<string, string>, notes?: Record<string, string> }} Part
 */

/** Unicode's marks for "left to right from here", "up to here" and "this text is right to left". */
const [LTR, BACK, RTL] = ["\u2066", "\u2069", "\u200f"];

/**
 * Swaps the English words of programs in a text for a language's own. A variant's key stays.
 * @param {string} language
 * @returns {(text: string) => string}
 */
function swapper(language) {
  const path = join(root, "www/locales", language, "words.txt");
  const list = existsSync(path) ? readFileSync(path, "utf8") : "";
  const words = new Map([...list.matchAll(/^([A-Z]+) *= *([^,\s]+)/gm)].map(([, a, b]) => [a, b]));
  return (text) => text.replace(/(?<!\[)\b[A-Z]+\b/g, (word) => words.get(word) ?? word);
}

/**
 * The first part has what a first screen can say: the messages that `isFirst` picks, those that they
 * quote, and the lessons' titles.
 * @param {string} language
 * @param {(id: string) => boolean} isFirst
 * @returns {Promise<Record<"first" | "rest" | "notes", Part>>}
 */
export async function partsOf(language, isFirst = () => true) {
  const { FluentBundle, FluentResource } = await import("@fluent/bundle");
  const { marked } = await import("marked");
  const [swap, isRtl] = [swapper(language), aboutOf(language).direction === "rtl"];
  // A short command that is broken over two lines cannot be read in either direction.
  const whole = (/** @type {string} */ code) =>
    code.length <= 26 && !/[{}]/.test(code) ? code.replaceAll(" ", "\u00a0") : code;
  const isolate = (/** @type {string} */ text) =>
    text.replace(/`([^`]*)`/g, (_, code) => (isRtl ? `${LTR}${whole(code)}${BACK}` : code));
  const [entries, texts] = [entriesOf(language), builtInTexts()];
  const messages = [...entries].filter(([id]) => !texts.has(id));

  const first = new Set(messages.map(([id]) => id).filter(isFirst));
  for (const id of first)
    for (const [, quoted = ""] of entries.get(id)?.matchAll(/\{\s*([\w-]+)/g) ?? [])
      first.add(quoted);

  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource([...entries.values()].join("")));
  const translated = [...texts].flatMap(([id, english]) => {
    const pattern = bundle.getMessage(id)?.value;
    // An element that takes its direction from its text would go by a leading word of a program.
    const own = pattern && isolate(swap(bundle.formatPattern(pattern))).replace(/^(?=\u2066)/, RTL);
    return own ? [{ id, english, own }] : [];
  });
  const isOfPrograms = (/** @type {{ id: string }} */ { id }) => /^(name|comment)-/.test(id);
  const inPrograms = new Map(translated.filter(isOfPrograms).map((it) => [it.english, it.own]));
  const programs = builtInPrograms().map((english) => {
    const named = english.replace(/(?<=\/\/ ).*|\b[a-z]\w+/g, (it) => inPrograms.get(it) ?? it);
    return { id: "program", english, own: swap(named) };
  });
  const lessons = [...translated.filter((it) => !isOfPrograms(it)), ...programs].filter(
    ({ english, own }) => english !== own,
  );

  const part = (/** @type {boolean} */ early) => ({
    messages: messages
      .filter(([id]) => first.has(id) === early)
      .map(([, entry]) => isolate(swap(entry)))
      .join(""),
    lessons: Object.fromEntries(
      lessons
        .filter(({ id }) => id.endsWith("-title") === early)
        .map(({ english, own }) => [english, own]),
    ),
  });
  const notes = [...englishNotes()].map(([code, english]) => {
    const path = join(root, "www/locales", language, "notes", `${code}.md`);
    const text = existsSync(path) ? readFileSync(path, "utf8") : english;
    return [code, marked(swap(text), { async: false })];
  });
  return { first: part(true), rest: part(false), notes: { notes: Object.fromEntries(notes) } };
}
