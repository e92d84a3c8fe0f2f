// The shapes of a task and of an attempt at it.

import {
  type Attempt,
  assignmentId,
  blankAttempt,
  type Goal,
  type Puzzle,
  type Task,
} from "boardwalk-core";
import { kindOf } from "../core/values";

export { isBlank } from "boardwalk-core";

export function naturalGoal(puzzle: Puzzle): Goal {
  return "king" in puzzle && puzzle.king.marks.length === 0 ? "substitute" : "play";
}

/** A playground's puzzle as a task's. Where the program is the answer, it is left behind. */
export function setFor(goal: Goal, puzzle: Puzzle): Puzzle {
  return "king" in puzzle && goal === "play" ? { king: { ...puzzle.king, program: "" } } : puzzle;
}

/** Another board for a task. What the teacher chose about the pupil's program stays as it was. */
export function onBoard(board: Puzzle, { puzzle, goal }: Task): Puzzle {
  if (!("king" in board && "king" in puzzle)) return board;
  const { reachAllowed, program } = puzzle.king;
  return { king: { ...board.king, reachAllowed, ...(goal === "play" && { program }) } };
}

/** The same for any two tasks that differ only in what a player cannot notice. */
export function taskId(task: Task): string {
  let { puzzle } = task;
  if ("knight" in puzzle) puzzle = { knight: { ...puzzle.knight, method: "auto" } };
  else if ("merge" in puzzle) puzzle = { merge: { ...puzzle.merge, method: "auto" } };
  else if (task.goal !== "play")
    puzzle = { king: { ...puzzle.king, marks: [], reachAllowed: true } };
  return assignmentId({ title: "", tasks: [{ ...task, puzzle }] });
}

export function isTyped(task: Task): boolean {
  return textOf(blankAttempt(task)) !== undefined;
}

/** Where "Try it myself" saves the attempts at tasks like this one. */
export function attemptFolder(task: Task): string {
  return `${isTyped(task) ? "typed" : "moves"}/${kindOf(task.puzzle)}/${task.goal}`;
}

/** `attempt`, unless it was made for another kind of task. */
export function attemptFor(task: Task, attempt: Attempt | undefined): Attempt {
  const blank = blankAttempt(task);
  return attempt && Object.keys(attempt)[0] === Object.keys(blank)[0] ? attempt : blank;
}

/** The text of an attempt that is typed. */
export function textOf(attempt: Attempt): string | undefined {
  return "program" in attempt ? attempt.program : "pasted" in attempt ? attempt.pasted : undefined;
}

export function stepsIn(attempt: Attempt): number {
  if ("jumps" in attempt) return attempt.jumps.length;
  if ("moves" in attempt) return attempt.moves.length;
  return "substitutions" in attempt ? attempt.substitutions.length : 0;
}

/** The attempt as it was after its first `steps` steps. */
export function rewound(attempt: Attempt, steps: number): Attempt {
  if ("jumps" in attempt) return { jumps: attempt.jumps.slice(0, steps) };
  if ("moves" in attempt) return { moves: attempt.moves.slice(0, steps) };
  return "substitutions" in attempt
    ? { substitutions: attempt.substitutions.slice(0, steps) }
    : attempt;
}
