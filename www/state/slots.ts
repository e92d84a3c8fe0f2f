// Where documents are saved. Each has a slot of its own, so nothing that is opened replaces anything.

import { type Document, openSaved, savedCode } from "boardwalk-core";
import { type Notes, type Saved, save, savedAt, savedUnder, sumOf, textOf } from "./saved";
import { freshId } from "./storage";

export interface Slot {
  key: string;
  /** What this tab last read from the slot or wrote to it. */
  sum?: string;
  value?: unknown;
  /** Whether moves are known to have been played by hand on this board. */
  played?: boolean;
}

/** A document, and its slot. */
export interface Work<T> {
  readonly value: T;
  readonly slot: Slot;
  /** Whether the user has changed it since it was opened. */
  readonly edited: boolean;
}

export function newSlot(folder: string): Slot {
  return { key: `work/${folder}/${freshId()}` };
}

/** What every version of one document has in common. */
export function familyOf({ key }: Slot): string {
  return key.replace(/\+.*/, "");
}

/** A slot for another version of the document in `slot`. */
export function branch(slot: Slot): Slot {
  return { key: `${familyOf(slot)}+${freshId()}` };
}

/** What is saved in a folder, newest first. */
export function savedIn(folder: string): Saved[] {
  return savedUnder(`work/${folder}/`);
}

/** The same, but a document that was opened several times stands once. */
export function distinctIn(folder: string): Saved[] {
  const seen = new Set<string>();
  return savedIn(folder).filter(({ sum }) => !seen.has(sum) && seen.add(sum));
}

type Part = { [Each in Document as keyof Each]: Each[keyof Each] };

/** The `part` that a saved code holds, unless it is damaged or of another kind. */
export function partOf<Name extends keyof Part>(
  code: string | undefined,
  part: Name,
): Part[Name] | undefined {
  try {
    return (openSaved(code ?? "") as Partial<Part>)[part];
  } catch {
    return undefined;
  }
}

export async function loadWork<Name extends keyof Part>(
  key: string | undefined,
  part: Name,
): Promise<Work<Part[Name]> | undefined> {
  const saved = key ? savedAt(key) : undefined;
  const value = saved && partOf(await textOf(saved), part);
  return value && { value, slot: { key: saved.key, sum: saved.sum, value }, edited: false };
}

export function saveIn(slot: Slot, document: Document, notes: Notes, own: boolean): void {
  const [code, stored] = [savedCode(document), savedAt(slot.key)];
  if (stored?.sum !== sumOf(code) || stored.board !== notes.board) {
    // Another tab has changed this document too. Both versions are kept.
    if (stored && stored.sum !== slot.sum) slot.key = branch(slot).key;
    save(slot.key, code, notes, own);
  }
  slot.sum = sumOf(code);
}
