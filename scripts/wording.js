// Fails on a message that is missing, unused, defined twice or given the wrong arguments.
// Given languages' codes, it checks only their translations.

import { entriesOf, languages } from "./lib/locales.js";
import { fail } from "./lib/shell.js";
import { checkWording } from "./wording/check.js";
import { checkTranslation } from "./wording/translations.js";

const chosen = process.argv.slice(2);
const translated = chosen.length > 0 ? chosen : languages().filter((code) => code !== "en");
const mistakes = [
  ...(chosen.length > 0 ? [] : checkWording().mistakes),
  ...translated.flatMap((code) => checkTranslation(code)),
];
if (mistakes.length > 0) fail(`${mistakes.join("\n")}\n\nSee docs/translating.md.`);
for (const code of translated) {
  const [english, own] = [entriesOf("en"), entriesOf(code)];
  const isSame = (/** @type {[string, string]} */ [id, entry]) =>
    /[a-z]+ [a-z]+ [a-z]/.test(entry) && own.get(id)?.trim() === entry.trim();
  const count = [...english].filter(isSame).length;
  if (count > 0) console.log(`In ${code}, ${count} sentences are still in English.`);
}
console.log(`Every message is there, with the right arguments, in ${translated.join(", ")}.`);
