// Starts a new language: a folder in www/locales/ with everything to translate, still in English.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { englishNotes, lessonsInEnglish } from "./lib/lessons.js";
import { filesIn } from "./lib/locales.js";
import { fail, root } from "./lib/shell.js";

const [code = ""] = process.argv.slice(2);
if (!/^[a-z]{2,3}$/.test(code)) fail("Give the language's code, as in `npm run translate -- fr`.");
const folder = join(root, "www/locales", code);
if (existsSync(folder)) fail(`www/locales/${code} is there already.`);

const name = new Intl.DisplayNames([code], { type: "language" }).of(code);
const about = { name, tag: code, direction: "ltr", modelTranslated: false };
const lists = filesIn("www/locales", "words.txt");
const words = readFileSync(join(root, lists[0]?.path ?? ""), "utf8")
  .replace(/^order = .*/m, `order = ${lists.length + 1}`)
  .replace(/^([A-Z]+) = .*/gm, "$1 = $1");

mkdirSync(join(folder, "notes"), { recursive: true });
for (const [path = "", text = ""] of [
  ["about.json", `${JSON.stringify(about, null, 2)}\n`],
  ["words.txt", words],
  ["lessons.ftl", lessonsInEnglish()],
  ...filesIn("www/locales/en", ".ftl").map(({ path, text }) => [basename(path), text]),
  ...[...englishNotes()].map(([lesson, text]) => [`notes/${lesson}.md`, text]),
])
  writeFileSync(join(folder, path), text);
console.log(`Translate the files in www/locales/${code}, as docs/translating.md describes.`);
