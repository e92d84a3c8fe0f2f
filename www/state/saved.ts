// Saved texts of any length.
//
// Each has a record in localStorage, which can be read and written at once, even while the page
// closes. A short text is in its record. A long one is in IndexedDB, and its record is written only
// when it is there, so a record never names a text that is missing.
//
// A text that is on its way, or that the browser has refused, waits in memory and is read from there.

import { createStore, del, get, set, type UseStore } from "idb-keyval";
import { keys, read, remove, write } from "./storage";

const LONGEST_IN_RECORD = 4000;

/** What is known of a text without reading it. */
export interface Notes {
  label: string;
  /** For an attempt: the id of its task, and the board that it was made on. */
  task?: string;
  board?: string;
}

interface Stored extends Notes {
  time: number;
  /** The text, unless it is in IndexedDB. */
  code?: string;
  /** Tells the text from any other. A record that holds its text may do without. */
  sum?: string;
}

export interface Saved extends Stored {
  key: string;
  sum: string;
}

export interface Waiting {
  record: Stored & { code: string };
  /** Whether the user made it here. Otherwise they still have the link or file that it came from. */
  own: boolean;
  refused?: boolean;
}

const waiting = new Map<string, Waiting>();
const listeners = new Set<() => void>();
let opened: UseStore | undefined;

async function inDatabase<T>(use: (texts: UseStore) => Promise<T>): Promise<T> {
  opened ??= createStore("boardwalk", "texts");
  return use(opened);
}

/** A code ends in its checksum. */
export function sumOf(code: string): string {
  return `${code.length}-${code.slice(-8)}`;
}

export function savedAt(key: string): Saved | undefined {
  const record = waiting.get(key)?.record ?? read<Stored>(key);
  const sum = typeof record?.code === "string" ? sumOf(record.code) : record?.sum;
  return record && sum ? { ...record, key, sum } : undefined;
}

/** The records whose keys begin with `prefix`, newest first. */
export function savedUnder(prefix: string): Saved[] {
  const all = new Set([...keys(prefix), ...waiting.keys()].filter((key) => key.startsWith(prefix)));
  return [...all]
    .flatMap((key) => savedAt(key) ?? [])
    .sort((a, b) => b.time - a.time || (a.key < b.key ? 1 : -1));
}

export async function textOf({ key, sum, code }: Saved): Promise<string | undefined> {
  return code ?? inDatabase((texts) => get(`${key} ${sum}`, texts)).catch(() => undefined);
}

/** Deletes a long text, unless a record still names it. */
function dropText(key: string, sum: string | undefined): void {
  if (!sum || read<Stored>(key)?.sum === sum || savedAt(key)?.sum === sum) return;
  inDatabase((texts) => del(`${key} ${sum}`, texts)).catch(() => undefined);
}

function notify(): void {
  for (const listener of [...listeners]) listener();
}

/** Returns whether `record` is now stored, in which case nothing waits under its key. */
function writeRecord(key: string, record: Stored): boolean {
  const replaced = read<Stored>(key)?.sum;
  if (!write(key, record)) return false;
  waiting.delete(key);
  dropText(key, replaced);
  return true;
}

async function send(key: string, item: Waiting): Promise<void> {
  const { code, ...notes } = item.record;
  const sum = sumOf(code);
  waiting.set(key, item);
  if (code.length > LONGEST_IN_RECORD) {
    notify();
    const there = await inDatabase((texts) => set(`${key} ${sum}`, code, texts)).then(
      () => true,
      () => false,
    );
    // Meanwhile it may have been replaced or deleted.
    if (savedAt(key)?.sum !== sum) return dropText(key, sum);
    if (there && writeRecord(key, { ...notes, sum })) return notify();
  }
  item.refused = !writeRecord(key, item.record);
  notify();
}

export function save(
  key: string,
  code: string,
  notes: Notes & { time?: number },
  own = true,
): void {
  void send(key, { record: { time: Date.now(), ...notes, code }, own });
}

export function discard(key: string): void {
  const sum = read<Stored>(key)?.sum;
  waiting.delete(key);
  remove(key);
  dropText(key, sum);
  notify();
  // There may be room now.
  for (const [other, item] of [...waiting]) if (item.refused) void send(other, item);
}

/** The page may be closing, so whatever waits goes into its record, if there is room. */
export function storeWaiting(): void {
  for (const [key, { record }] of [...waiting]) writeRecord(key, record);
  notify();
}

export function allWaiting(): [string, Waiting][] {
  return [...waiting];
}

/** Takes over what was still waiting before a reload, unless something later has been saved. */
export function adoptWaiting(items: [string, Waiting][]): void {
  for (const [key, item] of items) {
    if ((savedAt(key)?.time ?? 0) < item.record.time) void send(key, item);
  }
}

/** Moves every long text that stands in its record to IndexedDB, to leave room for others. */
export function makeRoom(): void {
  for (const { key, sum: _, code, ...notes } of savedUnder("")) {
    if (code && code.length > LONGEST_IN_RECORD && !waiting.has(key)) save(key, code, notes, false);
  }
}

/** Whether closing the page would lose work that the user did here. */
export function hasUnsavedWork(): boolean {
  return [...waiting.values()].some(({ own, refused }) => own && refused);
}

export function watchSaving(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
