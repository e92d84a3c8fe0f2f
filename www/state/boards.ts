// Changing the three puzzles of the playground.

import { type Edit, edit, type Kind, type Puzzle } from "boardwalk-core";
import { kindOf, weight } from "../core/values";
import { type History, record, trim } from "./history";
import { branch, newSlot, type Slot, savedIn, type Work } from "./slots";
import { getState, setState } from "./store";

const MOST_UNDO_BYTES = 128 << 20;

type Step = (history: History<Work<Puzzle>>) => History<Work<Puzzle>>;

export function stepBoard(kind: Kind, step: Step): void {
  const { boards } = getState();
  const history = trim(step(boards[kind]), ({ value }) => weight(value), MOST_UNDO_BYTES);
  setState({ boards: { ...boards, [kind]: history } });
}

export function currentPuzzle(kind: Kind): Puzzle {
  return getState().boards[kind].present.value;
}

/** Moves that were played by hand fit only their own board, so a change to it goes to a new slot. */
function slotToChange(kind: Kind, slot: Slot): Slot {
  slot.played ??= savedIn(`moves/${kind}`).some(({ board }) => board === slot.key);
  return slot.played ? branch(slot) : slot;
}

export function changePuzzle(value: Puzzle, gesture?: unknown): void {
  const kind = kindOf(value);
  stepBoard(kind, (history) =>
    record(
      history,
      { value, slot: slotToChange(kind, history.present.slot), edited: true },
      gesture,
    ),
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
