// Documents to and from codes: at once when they are small, and in the worker when they are not.

import { code, type Document, openSaved } from "boardwalk-core";
import { weight } from "../core/values";
import { ask } from "../core/workers";
import { puzzleLessons } from "./library";

const MOST_AT_ONCE = 20_000;

function weigh(document: Document): number {
  if ("puzzle" in document) return weight(document.puzzle);
  if ("challenge" in document) {
    const { puzzle, rival } = document.challenge;
    return weight(puzzle) + JSON.stringify(rival ?? "").length;
  }
  const { tasks } = "handIn" in document ? document.handIn.assignment : document.assignment;
  const attempts =
    "handIn" in document
      ? JSON.stringify([document.handIn.attempts, document.handIn.asides]).length
      : 0;
  return tasks.reduce((sum, task) => sum + weight(task.puzzle), attempts);
}

export function isSmall(document: Document): boolean {
  return weigh(document) <= MOST_AT_ONCE;
}

/** The address bar and Share ask for the same codes again and again. */
const known = new WeakMap<object, string>();

/** The code of a small document, which cannot fail to have one. */
export function quickCode(document: Document): string | undefined {
  const [content] = Object.values(document);
  if (!known.has(content) && isSmall(document)) known.set(content, code(document));
  return known.get(content);
}

export async function encode(document: Document): Promise<string> {
  return quickCode(document) ?? ask("code", [document]);
}

/** A short code can still unpack to a large document, but to no more than a thousand times its size. */
const LONGEST_AT_ONCE = 2000;

/** The page opens a clean code by itself. The worker reads any other text, and says what is wrong with it. */
export async function decode(text: string): Promise<Document> {
  const lesson = text.startsWith("lesson") && puzzleLessons().find(({ code }) => code === text);
  if (lesson) return { assignment: lesson.assignment };
  try {
    if (text.length <= LONGEST_AT_ONCE) return openSaved(text.replace(/&\w+=\d+$/, ""));
  } catch {
    // It is not a clean code.
  }
  return ask("open", [text]);
}
