// Which hand-ins are one pupil's.
//
// One e-mail address is one pupil, and so is one name, unless addresses tell its hand-ins apart.
// The teacher has the last word, in every assignment: by joining two pupils, or parting a hand-in.

import { nameKey } from "boardwalk-core";
import { discard, save, savedAt, savedUnder } from "../state/saved";
import { catalogue } from "../wording";
import { type GradedHandIn, whenOf } from "./entries";

export interface Pupil<Each extends GradedHandIn = GradedHandIn> {
  key: string;
  name: string;
  email: string;
  /** The latest first. */
  handIns: [Each, ...Each[]];
}

const joinKey = (key: string): string => `grading/joined/${encodeURIComponent(key)}`;
const partKey = (key: string): string => `grading/parted/${key}`;
const byAddress = ({ email }: GradedHandIn): string => `email ${email.toLowerCase()}`;
const byName = ({ name }: GradedHandIn): string => `name ${nameKey(name)}`;

type Decisions = Map<string, string | undefined>;

/** What the teacher has joined and parted, by its key in the storage. */
function decided(): Decisions {
  const all = ["joined", "parted"].flatMap((how) => savedUnder(`grading/${how}/`));
  return new Map(all.map(({ key, code }) => [key, code]));
}

/** The key under which a hand-in was given a row of its own, if it was. */
function partedAs({ keys }: GradedHandIn, decisions: Decisions): string | undefined {
  return keys.find((key) => decisions.has(partKey(key)));
}

/** Who a hand-in says that it is from. */
function ownKey(row: GradedHandIn, decisions: Decisions): string {
  const parted = partedAs(row, decisions);
  if (parted) return `work ${parted}`;
  return row.email ? byAddress(row) : byName(row);
}

function afterJoins(first: string, decisions: Decisions): string {
  const seen = [first];
  for (;;) {
    const next = decisions.get(joinKey(seen.at(-1) ?? ""));
    if (!next) return seen.at(-1) ?? first;
    // Two books that were merged may have joined the same pupils in opposite directions.
    if (seen.includes(next)) return seen.slice(seen.indexOf(next)).sort()[0] ?? first;
    seen.push(next);
  }
}

/** Of two that arrived together, the one that stands later is the later. */
export function latestFirst<Each extends GradedHandIn>(arrived: Each[]): Each[] {
  const dated = arrived.map((row) => ({ row, when: whenOf(row) })).reverse();
  return dated.sort((a, b) => b.when - a.when).map(({ row }) => row);
}

/** Whose mark counts in a task: the latest whole hand-in's, unless an output is later or that is blank. */
export function counting<Each extends GradedHandIn>(
  latest: Each[],
  task: number,
): Each | undefined {
  const whole = latest.find(({ only }) => only === undefined);
  const isBegun = whole?.cells[task]?.outcome !== "notBegun";
  return (
    latest.find((row) => row.only === task || (row === whole && isBegun)) ?? whole ?? latest[0]
  );
}

/** The pupils, in order of name. The rows are in the order of their arrival. */
export function pupilsOf<Each extends GradedHandIn>(rows: Each[]): Pupil<Each>[] {
  const decisions = decided();
  const ownKeys = new Map(rows.map((row) => [row, ownKey(row, decisions)]));
  const keys = rows.map((row) => afterJoins(ownKeys.get(row) ?? "", decisions));
  const addressed = new Map<string, Set<string>>();
  for (const [at, row] of rows.entries()) {
    if (row.email && !partedAs(row, decisions))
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
    const named = handIns.filter((row) => ownKeys.get(row) === key).concat(handIns);
    // A hand-in that was parted from an address leaves it to the pupil who has it.
    const isOwn = (address: string): boolean =>
      afterJoins(address, decisions) === key || !groups.has(afterJoins(address, decisions));
    const email = named.find((row) => row.email && isOwn(byAddress(row)))?.email ?? "";
    return { key, name: (named[0] ?? handIns[0]).name, email, handIns };
  });
  const { compare } = new Intl.Collator(catalogue.tag, { numeric: true });
  return pupils.sort((a, b) => compare(a.name, b.name));
}

export function join(pupil: Pupil, into: Pupil): void {
  save(joinKey(pupil.key), into.key, { label: "" });
}

/** Undoes the join that brought a hand-in to its pupil, or else gives it a row of its own. */
export function part(row: GradedHandIn): void {
  const joined = joinKey(ownKey(row, decided()));
  if (savedAt(joined)) discard(joined);
  else save(partKey(row.keys[0]), "yes", { label: "" });
}
