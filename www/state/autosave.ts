// One rule: whatever a person makes, opens or begins is saved, whatever its size.

import type { Document } from "boardwalk-core";
import { kinds } from "../core/kinds";
import { gridOf } from "../core/values";
import { sizeText } from "../wording";
import { isSmall } from "./codes";
import type { Notes } from "./saved";
import { type Slot, saveIn, type Work } from "./slots";
import { getState, setState, subscribe } from "./store";

/** A large document takes a while to pack, so its changes are gathered for this long. */
const PAUSE_MS = 300;

const changed = new Map<Slot, () => void>();
let timer: number | undefined;

export function saveNow(): void {
  clearTimeout(timer);
  timer = undefined;
  const saves = [...changed.values()];
  changed.clear();
  for (const save of saves) save();
}

export function saveWork(
  { value, slot, edited }: Work<unknown>,
  document: Document,
  notes: Notes,
): void {
  if (slot.value === value) return;
  // Undoing every edit leaves a document that was only opened, but the undoing is the user's own.
  const own = edited || slot.sum !== undefined;
  slot.value = value;
  changed.set(slot, () => saveIn(slot, document, notes, own));
  if (isSmall(document)) saveNow();
  else timer ??= window.setTimeout(saveNow, PAUSE_MS);
  if (own && !getState().working) setState({ working: true });
}

function saveState(): void {
  const { boards, draft, handIn } = getState();
  for (const kind of kinds()) {
    const work = boards[kind].present;
    saveWork(work, { puzzle: work.value }, { label: sizeText(gridOf(work.value).size) });
  }
  const assignment = draft.present.value;
  saveWork(draft.present, { assignment }, { label: assignment.title });
  if (handIn) saveWork(handIn, { handIn: handIn.value }, { label: handIn.value.name });
}

export function startAutosave(): void {
  saveState();
  subscribe(saveState);
}
