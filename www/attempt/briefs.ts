// The brief of a program task, and its boards as puzzles of their own.

import type { Brief, Puzzle, Topic } from "boardwalk-core";
import { entryOf, kindOf } from "../core/kinds";
import { programPart, withPart } from "../core/values";
import { t } from "../wording";

const BLANK: Brief<unknown> = { aim: "works", heldBack: [], others: [], answer: "" };

export function briefOf(puzzle: Puzzle): Brief<unknown> {
  return programPart(puzzle)?.brief ?? BLANK;
}

export function withBrief(puzzle: Puzzle, change: Partial<Brief<unknown>>): Puzzle {
  return withPart(puzzle, { brief: { ...briefOf(puzzle), ...change } });
}

/** The board alone, with no program, seed or brief. */
export function bare(puzzle: Puzzle): Puzzle {
  return entryOf(puzzle).program?.without(puzzle) ?? puzzle;
}

/** The puzzle's own board, and then the brief's others. */
export function boardsOf(puzzle: Puzzle): Puzzle[] {
  const others = briefOf(puzzle).others.map((other) => ({ [kindOf(puzzle)]: other }) as Puzzle);
  return [puzzle, ...others];
}

/** The same program and brief on these boards. */
export function withBoards(puzzle: Puzzle, [first = puzzle, ...rest]: Puzzle[]): Puzzle {
  const others = rest.map((board) => Object.values(bare(board))[0]);
  return withBrief(withPart(first, programPart(puzzle) ?? {}), { others });
}

export function topicName(topic: Topic): string {
  return t("topic", { topic });
}
