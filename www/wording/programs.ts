// Programs in the reader's words. The core knows the words, and reads a program in any of them.

import { languageOf, type Puzzle, reworded, wordIn } from "boardwalk-core";
import { entryOf } from "../core/kinds";
import { programPart, withPart } from "../core/values";
import { catalogue } from ".";

/** The language whose words the reader's programs have. Some languages keep the English ones. */
export function ownLanguage(): string {
  return languageOf("", "walker", catalogue.code);
}

/** A sample or a value, whose English keywords are in capitals, with another language's. */
export function inWords(english: string, language = catalogue.code): string {
  return language === "en" ? english : english.replace(/\b[A-Z]+\b/g, (it) => wordIn(it, language));
}

/** One of Boardwalk's own programs, with the reader's words, names and comments. */
export function ownProgram(english: string): string {
  if (catalogue.code === "en") return english;
  const named = english.replace(/(\/\/ )(.*)|\b[a-z]\w+/g, (name, mark = "", comment = name) =>
    mark.concat(catalogue.translated(comment)),
  );
  // No program of ours has the other piece's words, as a name or otherwise.
  return reworded(named, /\bJUMP\b/.test(named) ? "jumper" : "walker", catalogue.code);
}

/** One of Boardwalk's own puzzles, with its program and its teacher's answer likewise. */
export function ownPuzzle(puzzle: Puzzle): Puzzle {
  const part = entryOf(puzzle).program && programPart(puzzle);
  if (!part || catalogue.code === "en") return puzzle;
  const brief = part.brief && { ...part.brief, answer: ownProgram(part.brief.answer) };
  return withPart(puzzle, { program: ownProgram(part.program), brief });
}
