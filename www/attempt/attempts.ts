// The shapes of a task and of an attempt at it.

import {
  type Attempt,
  assignmentId,
  blankAttempt,
  type Goal,
  languageOf,
  type Puzzle,
  reworded,
  type Task,
} from "boardwalk-core";
import { entryOf, goalOf, kindOf } from "../core/kinds";
import { programOf, programPart, withPart } from "../core/values";
import { inWords } from "../wording/programs";
import { bare, briefOf } from "./briefs";

export { isBlank } from "boardwalk-core";

export function naturalGoal(puzzle: Puzzle): Goal {
  return programPart(puzzle)?.brief ? "program" : entryOf(puzzle).naturalGoal(puzzle);
}

/** The program that a task gives or starts from, if it has one. */
export function programIn(task: Task): string | undefined {
  const { writesProgram, givesProgram } = goalOf(task);
  return writesProgram || givesProgram ? programOf(task.puzzle) : undefined;
}

/** A playground's puzzle as a task's. It leaves its program behind, unless that is to be worked on. */
export function setFor(goal: Goal, puzzle: Puzzle): Puzzle {
  const { givesProgram, hasBrief } = goalOf({ goal, puzzle });
  return withPart(bare(puzzle), {
    program: (givesProgram && programOf(puzzle)) || "",
    brief: hasBrief && briefOf(puzzle),
  });
}

/** Another board for a task. What the teacher chose about the pupil's program stays as it was. */
export function onBoard(board: Puzzle, task: Task): Puzzle {
  const puzzle = setFor(task.goal, entryOf(board).withOptions?.(board, task.puzzle) ?? board);
  return goalOf(task).writesProgram ? withPart(puzzle, programPart(task.puzzle) ?? {}) : puzzle;
}

/** The same for any two tasks that differ only in what a player cannot notice. */
export function taskId(task: Task): string {
  const { asPlayed, program: { dialect } = {} } = entryOf(task.puzzle);
  const [played, program] = [asPlayed(task.puzzle, task.goal), programOf(task.puzzle)];
  // An example is the same task in every language.
  const isTranslated = program && dialect && languageOf(program, dialect, "en") !== "en";
  const puzzle = isTranslated
    ? withPart(played, { program: reworded(program, dialect, "en") })
    : played;
  return assignmentId({ title: "", tasks: [{ ...task, puzzle }] });
}

export function isTyped(task: Task): boolean {
  return textOf(blankAttempt(task)) !== undefined;
}

/** A game as a task: hints are on offer, and no solver. */
export function taskOf({ puzzle, goal }: Pick<Task, "puzzle" | "goal">): Task {
  return { puzzle, goal, instructions: "", hints: true, solver: false };
}

/** Where the attempts at challenges are saved. */
export const CHALLENGES = "challenge";

/** Where "Try it myself" saves the attempts at tasks like this one. */
export function attemptFolder(task: Task): string {
  return `${isTyped(task) ? "typed" : "moves"}/${kindOf(task.puzzle)}/${task.goal}`;
}

function keyOf(attempt: Attempt): string {
  return Object.keys(attempt)[0] ?? "";
}

/** The attempt before the pupil's first step. A program that the task does not give has the reader's words. */
export function firstAttempt(task: Task): Attempt {
  const blank = blankAttempt(task);
  const isOurs = "program" in blank && !programOf(task.puzzle)?.trim();
  return isOurs ? { program: inWords(blank.program) } : blank;
}

/** `attempt`, unless it was made for another kind of task. */
export function attemptFor(task: Task, attempt: Attempt | undefined): Attempt {
  const blank = firstAttempt(task);
  return attempt && keyOf(attempt) === keyOf(blank) ? attempt : blank;
}

type Contents<Each> = Each extends unknown ? Each[keyof Each] : never;

/** Every attempt has one key, which holds a text or a list of steps. */
function contentsOf(attempt: Attempt): string | unknown[] {
  return Object.values(attempt)[0] as Contents<Attempt>;
}

/** The text of an attempt that is typed. */
export function textOf(attempt: Attempt): string | undefined {
  const contents = contentsOf(attempt);
  return typeof contents === "string" ? contents : undefined;
}

export function stepsIn(attempt: Attempt): number {
  return textOf(attempt) === undefined ? contentsOf(attempt).length : 0;
}

/** The attempt as it was after its first `steps` steps. */
export function rewound(attempt: Attempt, steps: number): Attempt {
  if (textOf(attempt) !== undefined) return attempt;
  return { [keyOf(attempt)]: contentsOf(attempt).slice(0, steps) } as Attempt;
}
