// Programs in the reader's words. The core knows the words, and reads a program in any of them.

import { languageOf, type Puzzle, type Spelled, wordIn } from "boardwalk-core";
import { programPart, withPart } from "../core/values";
import { catalogue, worded } from ".";

/** The language whose words the reader's programs have. Some languages keep the English ones. */
export function ownLanguage(): string {
  return languageOf("", "walker", catalogue.code);
}

/**
 * A sample, a value or a program of Boardwalk's own, whose English keywords are in capitals,
 * with another language's.
 */
export function inWords(english: string, language = catalogue.code): string {
  return language === "en" ? english : english.replace(/\b[A-Z]+\b/g, (it) => wordIn(it, language));
}

/** The puzzle with its program and its teacher's answer changed by `translate`. */
export function withPrograms(puzzle: Puzzle, translate: (program: string) => string): Puzzle {
  const part = programPart(puzzle);
  if (!part || catalogue.code === "en") return puzzle;
  const brief = part.brief && { ...part.brief, answer: translate(part.brief.answer) };
  return withPart(puzzle, { program: translate(part.program), brief });
}

/** The core gives a question's word and its answer in English. */
export function askedText({ id, arguments: given }: Spelled): string {
  const [word, answer] = [inWords(`${given.word}`), inWords(`${given.answer}`)];
  return worded({ id, arguments: { ...given, word, answer } });
}
