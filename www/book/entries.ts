// A graded hand-in as the class book needs it: whose it is, when it came, and which tasks it is for.

import { type Arrival, nameKey, type Row } from "boardwalk-core";
import { type Batch, workKeys } from "../state/gradebook";
import { save, savedAt } from "../state/saved";

export interface GradedHandIn extends Row {
  /** When it last arrived, by the form's clock or else by this browser's. */
  when: number;
  /** The task that it is for, if it is only a program's output. */
  only?: number;
  /** For what the teacher stores about it. The first tells it from every other. */
  keys: [string, string];
}

/** Whether the dates of a sheet put the month first, if their numbers can tell. */
function isMonthFirst(times: string[]): boolean {
  const parts = times.map(
    (time) =>
      time
        .match(/^(\d\d?)\/(\d\d?)\//)
        ?.slice(1)
        .map(Number) ?? [],
  );
  if (parts.some(([first = 0]) => first > 12)) return false;
  return parts.some(([, second = 0]) => second > 12) || navigator.language === "en-US";
}

function instant(time: string, monthFirst: boolean): number | undefined {
  const [a, b = 0, c = 0, hour = 0, minute = 0, second = 0] = time.match(/\d+/g)?.map(Number) ?? [];
  if (a === undefined) return undefined;
  const [year, month, day] =
    a > 999 ? [a, b, c] : monthFirst && time.includes("/") ? [c, a, b] : [c, b, a];
  const half = time.match(/([ap])\W*m\.?$|[صم]$/i)?.[0];
  const hours = half ? (hour % 12) + (/^[pم]/i.test(half) ? 12 : 0) : hour;
  return +new Date(year < 100 ? 2000 + year : year, month - 1, day, hours, minute, second);
}

/** The name and the number with which Moodle begins a pupil's folder. */
export function moodleFolder(path: string): [name: string, number: string] | undefined {
  const [, name, number] = path.match(/([^/]+?)_(\d+)_assignsubmission_/) ?? [];
  return name && number ? [name, number] : undefined;
}

/** The school's name for a pupil goes before a nickname. Namesakes are numbered as Moodle orders them. */
function schoolNames(rows: Row[]): (row: Row) => string | undefined {
  const folders = rows.map(({ source }) => moodleFolder(source));
  return ({ source }) => {
    const [name, number] = moodleFolder(source) ?? [];
    if (!name) return undefined;
    const numbers = folders.flatMap((other) => (other?.[0] === name ? [Number(other[1])] : []));
    const place = new Set(numbers.filter((other) => other < Number(number))).size;
    return place > 0 ? `${name} (${place + 1})` : name;
  };
}

/** An address beside more names than this is a teacher's or a class's, and nobody's own. */
const MOST_NAMES = 2;

export function namesByAddress(rows: Row[]): Map<string, Map<string, Row>> {
  const names = new Map<string, Map<string, Row>>();
  for (const row of rows.filter(({ email }) => email)) {
    const address = row.email.toLowerCase();
    names.set(address, (names.get(address) ?? new Map()).set(nameKey(row.name), row));
  }
  return names;
}

const countKey = (key: string): string => `grading/counted/${key}`;

/** Makes an earlier hand-in count as if it had arrived just after its pupil's latest. */
export function countInstead(entry: GradedHandIn, latest: GradedHandIn): void {
  save(countKey(entry.keys[0]), `${whenOf(latest) + 1}`, { label: "" });
}

export function whenOf(entry: GradedHandIn): number {
  return Math.max(
    entry.when,
    ...entry.keys.map((key) => Number(savedAt(countKey(key))?.code) || 0),
  );
}

/** In the order of their last arrival. */
export function entriesOf(id: string, rows: Row[], batches: Batch[]): GradedHandIn[] {
  const sources = batches.flatMap(({ saved, sources }) =>
    sources.map((it) => ({ ...it, added: saved.time })),
  );
  const known = new Map(sources.map((source, place) => [source.name, { ...source, place }]));
  const monthFirst = isMonthFirst(rows.map(({ time }) => time));
  const [schoolName, names] = [schoolNames(rows), namesByAddress(rows)];

  function dated({ source, line, time }: Arrival) {
    const { added = 0, place = 0, task } = known.get(source) ?? {};
    return { source, line, time, when: instant(time, monthFirst) ?? added, place, only: task };
  }
  type Dated = ReturnType<typeof dated>;
  const inOrder = (a: Dated, b: Dated): number =>
    a.when - b.when || a.place - b.place || a.line - b.line;

  function entry(row: Row): GradedHandIn & Dated {
    // Pasting a link that a form has timed says nothing of when it was handed in.
    const arrivals = [row, ...row.repeats];
    const timed = arrivals.filter(({ time }) => time);
    const last =
      (timed.length > 0 ? timed : arrivals).map(dated).sort(inOrder).at(-1) ?? dated(row);
    const isShared = (names.get(row.email.toLowerCase())?.size ?? 0) > MOST_NAMES;
    const named = { ...row, name: schoolName(row) ?? row.name, email: isShared ? "" : row.email };
    return { ...named, ...last, repeats: arrivals, keys: workKeys(`${id}/`, named) };
  }
  return rows.map(entry).sort(inOrder);
}
