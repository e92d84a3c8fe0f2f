// What the page has to know of a puzzle and of a goal. Each puzzle's folder fills this in.
//
// main.tsx hands over the list, so the code that puzzles are built from imports none of them.

import type {
  Attempt,
  Brief,
  Dialect,
  Edit,
  Goal,
  Grid,
  Kind,
  Layer,
  Notation,
  Position,
  Puzzle,
  Question,
  Report,
  Scene,
  Size,
  Square,
  Step,
  Task,
  Topic,
} from "boardwalk-core";
import type { JSX } from "preact";
import type { Stroke } from "../board/gestures";
import type { Playback } from "../board/playback";
import type { Lazy } from "../ui/overlays";

export type PuzzleOf<K extends Kind> = Extract<Puzzle, Record<K, unknown>>;
export type Entries = { [K in Kind]: PuzzleEntry<PuzzleOf<K>> };

type TakingSquare<E> = E extends Record<string, Square> ? keyof E : never;
/** What a press on the board does: it paints, or makes the edit of that name at the square. */
export type Tool = "paint" | Exclude<TakingSquare<Edit>, "resize">;

export interface PuzzleEntry<P = Puzzle> {
  /** What it is called, and how it is explained. `rules` has a paragraph a line. */
  words(): Record<"name" | "title" | "task" | "rules" | "source" | "addTask", string>;
  /** How its board is typed in. */
  boardAsText(): { label: string; sample: string };
  /** What a best answer of this many moves achieves. */
  bestAnswer(moves: number): string;
  /** How to answer on a worksheet, unless that is plain. */
  onPaper?(): string;
  /** What its built-in lesson teaches. */
  lessonIdea?(): string;
  Tab: Lazy<object>;
  /** Goes under the rules. */
  Glossary?(): JSX.Element;
  /** What someone who writes or reads a program in a task needs at hand. */
  Aid?(): JSX.Element;
  /** The board that a new task starts from. */
  blankSize: Size;

  /** Its outline and the lines on it, as SVG paths 24 units square, and its spoken name. */
  piece?: { outline: string; carving: string; name(): string };
  /** How its source names squares, and the number that it gives to the start of a path. */
  notation: Notation;
  firstNumber: 0 | 1;
  /** The percentage of squares that a random fill paints at first. */
  density: number;
  /** The tools' labels. The first is chosen at first, and a lone one is only explained. */
  tools(forTask: boolean): Partial<Record<Tool, string>>;
  /** Whether the board has something that only a task's tools can change. */
  needsTaskTools?(puzzle: P): boolean;
  grid(puzzle: P): Grid;
  start(puzzle: P): Square | undefined;
  program?: {
    dialect: Dialect;
    /** What a task can hold back. */
    topics: Topic[];
    /** The most squares on which a run's first steps are quick enough for the main thread. */
    largestAtOnce: number;
    /** The board alone, with no program, seed or brief. */
    without(puzzle: P): P;
  };

  /** In the order in which they are offered. */
  goals: Partial<Record<Goal, GoalEntry<P>>>;
  naturalGoal(puzzle: P): Goal;
  /** Resets what a player cannot notice. Saved attempts are found by the result. */
  asPlayed(puzzle: P, goal: Goal): P;
  /** Gives it what was chosen in a goal's `Options` for `other`, or else their defaults. */
  withOptions?(puzzle: P, other?: P): P;
}

/** What a puzzle with a program has beside its board, under these names. */
export interface ProgramPart {
  program: string;
  seed: number;
  brief: Brief<unknown> | undefined;
}

export interface OptionsProps<P = Puzzle> {
  puzzle: P;
  onChange(puzzle: Puzzle): void;
  /** Takes one of a brief's boards to where it can be changed. */
  onEdit(board: number): void;
}

export interface WhyProps<P = Puzzle> {
  puzzle: P;
  show(scene: Scene | undefined): void;
}

interface GoalBasics<P> {
  name(): string;
  /** What to achieve, and how to begin. */
  aim(puzzle: P): string;
  howTo(puzzle: P): string;
  /** Whether the answer is the puzzle's program, or that program is given to be worked on. */
  writesProgram?: true;
  givesProgram?: true;
  /** Whether it is a program task, whose only solution is its teacher's own. */
  hasBrief?: true;
  /** Whether its task asks a question, which only a teacher can set. Nothing is then played. */
  isQuestion?: true;
  /** Whether it needs the puzzle's `Aid`, though it has no program. */
  needsAid?: true;
  /** Whether there is something to say of an attempt that has not been begun. */
  judgesBlank?(puzzle: P): boolean;
  /** The choices of whoever sets the task. */
  Options?(props: OptionsProps<P>): JSX.Element | null;
  /** The tool that puts on the board what the goal is about, and the button that leads to it. */
  placing?: { tool: Tool; label(): string };
  /** The goal in one line, for a challenge, if `aim` is longer. */
  shortAim?(puzzle: P): string;
  /** Whether all right answers are as good as one another. */
  isUnscored?: true;
  /** Why the best answer is the best. It may `show` its proof on the board. */
  Why?(props: WhyProps<P>): JSX.Element | null;
}

/** An answer is played on the board, entered in a view of the puzzle's own, or pasted. */
export type GoalEntry<P = Puzzle> = GoalBasics<P> &
  ({ hand: Hand } | { Entry(props: EntryProps<P>): JSX.Element | null } | { sample(): string });

export interface Turn {
  /** The legal moves, and the square that has been picked up. */
  options: Position["options"];
  picked: Square | undefined;
  pick(square: Square | undefined): void;
  /** If the step is refused, the square `at` is crossed. */
  step(step: Step, at?: Square): void;
}

export interface Hand {
  press(square: Square, turn: Turn): Stroke | undefined;
  layers(turn: Turn): Layer[];
}

export interface EntryProps<P = Puzzle> {
  puzzle: P;
  question: Question | undefined;
  attempt: Attempt;
  position: Position;
  /** If the attempt is a program: its run, and the player that goes through it. */
  run: Report | undefined;
  playback: Playback;
  change(attempt: Attempt, gesture?: unknown): void;
  step(step: Step): void;
}

let entries: Record<Kind, PuzzleEntry>;

export function setPuzzles(all: Entries): void {
  entries = all;
}

export function kinds(): [Kind, ...Kind[]] {
  return Object.keys(entries) as [Kind, ...Kind[]];
}

/** A puzzle's one key is its kind. */
export function kindOf(puzzle: Puzzle): Kind {
  return Object.keys(puzzle)[0] as Kind;
}

export function entryOf(subject: Kind | Puzzle): PuzzleEntry {
  return entries[typeof subject === "string" ? subject : kindOf(subject)];
}

export function goalOf({ puzzle, goal }: Pick<Task, "puzzle" | "goal">): GoalEntry {
  const entry = entryOf(puzzle).goals[goal];
  if (!entry) throw new Error(`The ${kindOf(puzzle)} has no goal "${goal}".`);
  return entry;
}

/** Whether the goal is one of pasting an answer, which makes a task but not a game. */
export function isPasted(task: Pick<Task, "puzzle" | "goal">): boolean {
  return "sample" in goalOf(task);
}

export function goalNames(kind: Kind): Partial<Record<Goal, string>> {
  const goals = Object.entries(entryOf(kind).goals);
  return Object.fromEntries(goals.map(([goal, entry]) => [goal, entry.name()]));
}
