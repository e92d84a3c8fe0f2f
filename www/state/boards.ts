// Changing the puzzles of the playground.

import { type Edit, edit, type Kind, type Puzzle, type Square } from "boardwalk-core";
import type { PuzzleOf, Tool } from "../core/kinds";
import { kindOf } from "../core/kinds";
import { weight } from "../core/values";
import { change, type History, trim, type Undoable } from "./history";
import { branch, newSlot, savedIn, type Work } from "./slots";
import { getState, setState, useStore } from "./store";

const MOST_UNDO_BYTES = 128 << 20;

export function boardHistory(kind: Kind): Undoable<Work<Puzzle>> {
  return {
    get: () => getState().boards[kind],
    set(history) {
      const trimmed = trim(
        sparePlayed(kind, history),
        ({ value }) => weight(value),
        MOST_UNDO_BYTES,
      );
      setState({ boards: { ...getState().boards, [kind]: trimmed } });
    },
  };
}

export function currentPuzzle<K extends Kind>(kind: K): PuzzleOf<K> {
  return getState().boards[kind].present.value as PuzzleOf<K>;
}

export function usePuzzle<K extends Kind>(kind: K): PuzzleOf<K> {
  return useStore(() => currentPuzzle(kind));
}

/** Moves that were played by hand fit only their own board, so its other versions go to a new slot. */
function sparePlayed(kind: Kind, history: History<Work<Puzzle>>): History<Work<Puzzle>> {
  const { present, past, future } = history;
  const { slot } = present;
  if (!slot.value || slot.value === present.value) return history;
  // Another tab may have played on it since the last change.
  slot.played ||= savedIn(`moves/${kind}`).some(({ board }) => board === slot.key);
  if (!slot.played) return history;
  const other = branch(slot);
  const move = (work: Work<Puzzle>): Work<Puzzle> =>
    work.slot === slot && work.value !== slot.value ? { ...work, slot: other } : work;
  return { ...history, present: move(present), past: past.map(move), future: future.map(move) };
}

export function changePuzzle(value: Puzzle, gesture?: unknown): void {
  const history = boardHistory(kindOf(value));
  change(history, { value, slot: history.get().present.slot, edited: true }, gesture);
}

export function editPuzzle(kind: Kind, made: Edit, gesture?: unknown): void {
  changePuzzle(edit(currentPuzzle(kind), made), gesture);
}

export function editSquare(kind: Kind, tool: Exclude<Tool, "paint">, square: Square): void {
  editPuzzle(kind, { [tool]: square } as Edit);
}

/** The puzzles whose answers are wanted: those that came by link, or that Solve was pressed for. */
const answered = new WeakSet<Puzzle>();

export function showAnswer(puzzle: Puzzle): void {
  answered.add(puzzle);
  // The tab's memory follows the store.
  if (getState()) setState({});
}

export function isAnswered(kind: Kind): boolean {
  return answered.has(currentPuzzle(kind));
}

/** Shows another puzzle. The one before keeps its slot, and Undo leads back to it. */
export function openPuzzle(value: Puzzle, slot = newSlot(kindOf(value))): void {
  const tab = kindOf(value);
  change(boardHistory(tab), { value, slot, edited: false });
  setState({ tab });
}
