// Which hand-ins are one pupil's.
//
// One e-mail address is one pupil, and so is one name, unless addresses tell its hand-ins apart.
// The teacher has the last word, in every assignment: by joining two pupils, or parting a hand-in.

import { nameKey, type Row } from "boardwalk-core";
import { workKey } from "../state/gradebook";
import { discard, save, savedAt } from "../state/saved";

export interface Pupil<Each extends Row = Row> {
  key: string;
  name: string;
  email: string;
  /** The latest first. */
  handIns: [Each, ...Each[]];
}

const joinKey = (key: string): string => `grading/joined/${encodeURIComponent(key)}`;
const partKey = (row: Row): string => `grading/parted/${workKey(row)}`;
const byName = ({ name }: Row): string => `name ${nameKey(name)}`;

/** Who a hand-in says that it is from. */
function ownKey(row: Row): string {
  if (savedAt(partKey(row))) return `work ${workKey(row)}`;
  return row.email ? `email ${row.email.toLowerCase()}` : byName(row);
}

function afterJoins(first: string): string {
  const seen = [first];
  for (;;) {
    const next = savedAt(joinKey(seen.at(-1) ?? ""))?.code;
    if (!next) return seen.at(-1) ?? first;
    // Two books that were merged may have joined the same pupils in opposite directions.
    if (seen.includes(next)) return seen.slice(seen.indexOf(next)).sort()[0] ?? first;
    seen.push(next);
  }
}

/** A time that begins with its year, as a number that sorts. Any other is ambiguous. */
function timeOf({ time }: Row): number | undefined {
  const [year = 0, month = 0, day, hour = 0, ...rest] = time.match(/\d+/g)?.map(Number) ?? [];
  const hours = /[ap]m$/i.test(time) ? (hour % 12) + (/pm$/i.test(time) ? 12 : 0) : hour;
  return year > 999 ? Date.UTC(year, month - 1, day, hours, ...rest.slice(0, 2)) : undefined;
}

/** By the form's times if all have one, and otherwise by their arrival. */
export function latestFirst<Each extends Row>(arrived: Each[]): Each[] {
  const rows = [...arrived].reverse();
  const isTimed = rows.every((row) => timeOf(row) !== undefined);
  return isTimed ? rows.sort((a, b) => (timeOf(b) ?? 0) - (timeOf(a) ?? 0)) : rows;
}

/** The pupils, in order of name. The rows are in the order of their arrival. */
export function pupilsOf<Each extends Row>(rows: Each[]): Pupil<Each>[] {
  const keys = rows.map((row) => afterJoins(ownKey(row)));
  const addressed = new Map<string, Set<string>>();
  for (const [at, row] of rows.entries()) {
    if (row.email && !savedAt(partKey(row)))
      addressed.set(byName(row), new Set(addressed.get(byName(row))).add(keys[at] ?? ""));
  }
  const groups = new Map<string, Each[]>();
  for (const [at, row] of rows.entries()) {
    const [only, other] = addressed.get(keys[at] ?? "") ?? [];
    const key = (!other && only) || keys[at] || "";
    groups.set(key, [...(groups.get(key) ?? []), row]);
  }
  const pupils = [...groups].map(([key, own]): Pupil<Each> => {
    const handIns = latestFirst(own) as Pupil<Each>["handIns"];
    // Pupils who were joined go by the name that the teacher chose.
    const named = handIns.filter((row) => ownKey(row) === key).concat(handIns);
    const email = named.find((row) => row.email)?.email ?? "";
    return { key, name: (named[0] ?? handIns[0]).name, email, handIns };
  });
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return pupils.sort((a, b) => compare(a.name, b.name));
}

export function join(pupil: Pupil, into: Pupil): void {
  save(joinKey(pupil.key), into.key, { label: "" });
}

/** Undoes the join that brought a hand-in to its pupil, or else gives it a row of its own. */
export function part(row: Row): void {
  if (savedAt(joinKey(ownKey(row)))) discard(joinKey(ownKey(row)));
  else save(partKey(row), "yes", { label: "" });
}
