// The English of the built-in lessons, examples and programs, which a language's folder translates.

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { filesIn } from "./locales.js";
import { root } from "./shell.js";

/**
 * @typedef {{ instructions: string, writtenHints?: string[], question?: { choices: string[] }, puzzle: unknown }} Task
 * @typedef {{ title: string, closing?: string, tasks: Task[] }} Assignment
 */

/** @param {string} text an assignment's file */
function assignmentIn(text) {
  return /** @type {Assignment} */ (Object.values(JSON.parse(text).document)[0]);
}

/**
 * @param {string} id
 * @param {string[]} texts
 * @returns {[string, string][]}
 */
const numbered = (id, texts) => texts.map((text, at) => [`${id}-${at + 1}`, text]);

/**
 * @param {string} id
 * @param {Assignment} assignment
 * @returns {[string, string][]}
 */
function textsOf(id, { title, closing = "", tasks }) {
  const ofTasks = tasks.flatMap(({ instructions, writtenHints = [], question }, at) => [
    /** @type {[string, string]} */ ([`${id}-${at + 1}`, instructions]),
    ...numbered(`${id}-${at + 1}-choice`, question?.choices ?? []),
    ...numbered(`${id}-${at + 1}-hint`, writtenHints),
  ]);
  return [[`${id}-title`, title], ...ofTasks, [`${id}-closing`, closing]];
}

function lessonFiles() {
  return filesIn("src", ".json").map(({ path, text }) => {
    const [folder, name] = path.replace(".json", "").split("/").slice(-2);
    return { id: `${folder}-${name}`, assignment: assignmentIn(text) };
  });
}

/** The knight's programs to start from, and every program and answer in a lesson. */
export function builtInPrograms() {
  const programs = filesIn("src/knight/programs", ".txt").map(({ text }) => text);
  JSON.stringify(lessonFiles(), (key, value) => {
    if (["program", "answer"].includes(key) && typeof value === "string") programs.push(value);
    return value;
  });
  return [...new Set(programs)].filter(Boolean);
}

/**
 * Each English text by its id in `lessons.ftl`. A text that stands twice is listed once.
 * @returns {Map<string, string>}
 */
export function builtInTexts() {
  const samples = filesIn("src/knight/programs", ".txt");
  const comments = samples.flatMap(({ path, text }) =>
    numbered(`comment-${basename(path, ".txt")}`, text.match(/(?<=\/\/ ).*/g) ?? []),
  );
  const names =
    builtInPrograms()
      .join("\n")
      .replace(/\/\/.*/g, "")
      .match(/\b[a-z]\w+/g) ?? [];
  /** @type {[string, string][]} */
  const all = [
    ...lessonFiles().flatMap(({ id, assignment }) => textsOf(id, assignment)),
    ...comments,
    ...names.map((name) => /** @type {[string, string]} */ ([`name-${name}`, name])),
  ];
  const unsaid = ([id = "", text = ""]) => id.endsWith("examples-title") || !/[a-z]{2}/.test(text);
  const said = all.filter((entry) => !unsaid(entry));
  return new Map(said.filter(([, text], at) => said.findIndex((it) => it[1] === text) === at));
}

/**
 * The teacher's note on each lesson, by the lesson's short code. They are pages of the manual.
 * @returns {Map<string, string>}
 */
export function englishNotes() {
  const series = Object.entries({ course1: "docs/course", lesson1: "docs/lessons" });
  return new Map(
    series.flatMap(([prefix, folder]) =>
      filesIn(folder, ".md").map(({ path }) => [
        `${prefix}-${basename(path, ".md")}`,
        readFileSync(join(root, path), "utf8"),
      ]),
    ),
  );
}

/** `lessons.ftl` as it would be in English. */
export function lessonsInEnglish() {
  const lines = [...builtInTexts()].map(([id, text]) => `${id} = ${text}\n`);
  return lines.join("");
}
