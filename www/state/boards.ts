// Changing the three puzzles of the playground.

import { type Edit, edit, type Kind, type Puzzle } from "boardwalk-core";
import { kindOf, weight } from "../core/values";
import { type History, record, trim } from "./history";
import { branch, newSlot, savedIn, type Work } from "./slots";
import { getState, setState } from "./store";

const MOST_UNDO_BYTES = 128 << 20;

type Step = (history: History<Work<Puzzle>>) => History<Work<Puzzle>>;

export function stepBoard(kind: Kind, step: Step): void {
  const { boards } = getState();
  const stepped = sparePlayed(kind, step(boards[kind]));
  const history = trim(stepped, ({ value }) => weight(value), MOST_UNDO_BYTES);
  setState({ boards: { ...boards, [kind]: history } });
}

export function currentPuzzle(kind: Kind): Puzzle {
  return getState().boards[kind].present.value;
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
  stepBoard(kindOf(value), (history) =>
    record(history, { value, slot: history.present.slot, edited: true }, gesture),
  );
}

export function editPuzzle(kind: Kind, change: Edit, gesture?: unknown): void {
  changePuzzle(edit(currentPuzzle(kind), change), gesture);
}

/** Shows another puzzle. The one before keeps its slot, and Undo leads back to it. */
export function openPuzzle(value: Puzzle, slot = newSlot(kindOf(value))): void {
  const tab = kindOf(value);
  stepBoard(tab, (history) => record(history, { value, slot, edited: false }));
  setState({ tab });
}
