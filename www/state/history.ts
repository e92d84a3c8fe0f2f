// Undo and redo, for any kind of value.

export interface History<T> {
  readonly present: T;
  readonly past: readonly T[];
  readonly future: readonly T[];
  /** Changes in a row with the same gesture, such as one stroke of painting, undo as one. */
  readonly gesture?: unknown;
}

/** Where a history is kept. */
export interface Undoable<T> {
  get(): History<T>;
  set(history: History<T>): void;
}

export function change<T>({ get, set }: Undoable<T>, present: T, gesture?: unknown): void {
  set(record(get(), present, gesture));
}

export function begin<T>(present: T): History<T> {
  return { present, past: [], future: [] };
}

export function record<T>(history: History<T>, present: T, gesture?: unknown): History<T> {
  const continues = gesture !== undefined && gesture === history.gesture;
  const past = continues ? history.past : [...history.past, history.present];
  return { present, past, future: [], gesture };
}

export function undo<T>(history: History<T>): History<T> {
  const present = history.past.at(-1);
  if (present === undefined) return history;
  return { present, past: history.past.slice(0, -1), future: [history.present, ...history.future] };
}

export function redo<T>(history: History<T>): History<T> {
  const [present, ...future] = history.future;
  if (present === undefined) return history;
  return { present, past: [...history.past, history.present], future };
}

/** Forgets the oldest steps once the rest weigh more than `most`. */
export function trim<T>(
  history: History<T>,
  weigh: (value: T) => number,
  most: number,
): History<T> {
  let total = 0;
  const kept = [...history.past].reverse().findIndex((value) => {
    total += weigh(value);
    return total > most;
  });
  return kept < 0 ? history : { ...history, past: history.past.slice(history.past.length - kept) };
}
