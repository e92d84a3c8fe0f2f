// The page's one store.

import type { Assignment, Challenge, Goal, HandIn, Kind, Notation, Puzzle } from "boardwalk-core";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Tool } from "../core/kinds";
import type { History } from "./history";
import type { Work } from "./slots";

export type TeachPage = "assign" | "grade" | "term" | "lessons";

export type Origin = "play" | "games" | TeachPage;

/** A page to print, for the draft or for the lesson with that code. */
export interface Paper {
  name: "worksheet" | "key" | "note";
  lesson?: string;
}

/** Which of a puzzle's levels, from 0, or the puzzle of which day, from 1 January 1970. */
export type Round = { level: number } | { day: number };

export type Screen =
  /** The playground, which opens with `tool` chosen, or its "Try it myself". */
  | { name: "play"; trying?: boolean; goal?: Goal; tool?: Tool }
  /** The levels and the daily puzzles. */
  | { name: "games" }
  | { name: "challenge"; challenge: Challenge; code: string; round?: Round }
  /** `graded` is the id of the assignment whose marks this tab showed last. */
  | { name: "teach"; page: TeachPage; paper?: Paper; graded?: string }
  /** `code` is the assignment's. Only someone who came `from` elsewhere in the page can go back. */
  | { name: "pupil"; assignment: Assignment; code: string; from?: Origin }
  | { name: "handIn"; handIn: HandIn; code: string };

export interface Settings {
  theme: "system" | "light" | "dark";
  notation: "source" | Notation;
  /** Where the site is published, for links made on this computer. */
  address: string;
  /** A language's code, or "" to follow the browser. */
  language?: string;
  /** The language that an assignment's link carries, or "" for none. */
  linkLanguage?: string;
}

export interface Toast {
  text: string;
  problem?: boolean;
  action?: { label: string; run: () => void };
}

export interface State {
  screen: Screen;
  tab: Kind;
  boards: Record<Kind, History<Work<Puzzle>>>;
  /** The assignment that the teacher is writing. */
  draft: History<Work<Assignment>>;
  /** The task of the draft whose board is being set up in the playground. */
  settingUp?: number;
  /** Which of that task's boards, from 0. */
  settingUpBoard?: number;
  /** The pupil's name and answers. */
  handIn?: Work<HandIn>;
  /** The task that the pupil has chosen. */
  task?: number;
  /** Set in a SCORM package: whether the school's system has room for the work. */
  lms?: "saved" | "tooLarge" | "refused" | "reviewing";
  /** The teacher's copy of the assignment being graded. While unset, it is the one graded last. */
  grading?: Assignment | "choose";
  settings: Settings;
  projector: boolean;
  dialog?: "share" | "settings" | "open" | "grid";
  toast?: Toast;
  /** Whether the user has made or changed anything since the page loaded. */
  working?: boolean;
}

let state: State;
const listeners = new Set<() => void>();

export function getState(): State {
  return state;
}

export function createState(initial: State): void {
  state = initial;
}

export function setState(change: Partial<State>): void {
  state = { ...state, ...change };
  for (const listener of [...listeners]) listener();
}

export function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/**
 * The current value of something outside the view, which redraws when that value changes.
 * It listens once, for as long as `listen` is the same function.
 */
export function useSubscription<T>(listen: (listener: () => void) => () => void, read: () => T): T {
  const [, redraw] = useState({});
  const value = read();
  const isStale = useRef<() => boolean>(() => false);
  isStale.current = () => !Object.is(read(), value);
  useLayoutEffect(() => {
    const check = (): unknown => isStale.current() && redraw({});
    check();
    return listen(check);
  }, [listen]);
  return value;
}

export function useStore<T>(select: (state: State) => T): T {
  return useSubscription(subscribe, () => select(state));
}

export function showToast(toast: Toast): void {
  setState({ toast });
}
