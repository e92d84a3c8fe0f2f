// How a pupil's work stands. A solved task keeps its best attempt, and what is tried later is a draft.

import type { Aside, Assignment, Attempt, HandIn, Task } from "boardwalk-core";
import { isBlank } from "../attempt/attempts";
import type { Ask } from "../core/useJob";

export type Status = "new" | "begun" | "done";

/** How good an attempt is: 0 if it does not do its task, and more for fewer moves. */
const ranks = new WeakMap<Attempt, number>();
const BEST = Number.POSITIVE_INFINITY;

export function asideOf({ asides }: HandIn, index: number): Aside {
  return asides?.[index] ?? { hints: 0, comment: "", draft: undefined };
}

export function withAside(handIn: HandIn, index: number, change: Partial<Aside>): HandIn {
  const asides = handIn.assignment.tasks.map((_, at) => ({
    ...asideOf(handIn, at),
    ...(at === index && change),
  }));
  return { ...handIn, asides };
}

function withKept(handIn: HandIn, index: number, attempt: Attempt): HandIn {
  const attempts = handIn.assignment.tasks.map((_, at) =>
    at === index ? attempt : handIn.attempts[at],
  );
  return withAside({ ...handIn, attempts }, index, { draft: undefined });
}

/** An attempt that has not been judged yet may be a right one, so it is not written over either. */
export function withAttempt(handIn: HandIn, index: number, attempt: Attempt): HandIn {
  const kept = handIn.attempts[index];
  return !kept || kept === attempt || ranks.get(kept) === 0
    ? withKept(handIn, index, attempt)
    : withAside(handIn, index, { draft: attempt });
}

/** The attempt that is handed in, if the pupil is now trying one that is known to be worse. */
export function betterThanDraft(handIn: HandIn, index: number): Attempt | undefined {
  const [kept, { draft }] = [handIn.attempts[index], asideOf(handIn, index)];
  return kept && draft && (ranks.get(kept) ?? 0) > 0 ? kept : undefined;
}

async function rankOf(ask: Ask, task: Task, attempt: Attempt): Promise<number> {
  if (!ranks.has(attempt)) {
    const { tone, score } = await ask("assess", task, attempt, "chess");
    ranks.set(attempt, tone === "yes" ? BEST : score ? 1 / (1 + score.moves) : 0);
  }
  return ranks.get(attempt) ?? 0;
}

/** Judges whatever is new, and keeps each draft that is no worse than the attempt before it. */
export async function settled(ask: Ask, handIn: HandIn): Promise<HandIn> {
  let work = handIn;
  for (const [index, task] of handIn.assignment.tasks.entries()) {
    const [kept, { draft }] = [handIn.attempts[index], asideOf(handIn, index)];
    const rank = kept ? await rankOf(ask, task, kept) : 0;
    if (draft && (await rankOf(ask, task, draft)) >= rank) work = withKept(work, index, draft);
  }
  return work;
}

/** As far as the attempts have been judged. */
export function statusesOf({ assignment, attempts }: HandIn): Status[] {
  return assignment.tasks.map((task, index) => {
    const attempt = attempts[index];
    if (attempt && ranks.get(attempt) === BEST) return "done";
    return attempt && !isBlank(task, attempt) ? "begun" : "new";
  });
}

/** The places of the tasks that count for the mark: all but the extras, unless all are extras. */
export function countedTasks({ tasks }: Assignment): number[] {
  const areAllExtras = tasks.every(({ extra }) => extra);
  return tasks.flatMap(({ extra }, index) => (areAllExtras || !extra ? [index] : []));
}

/** The percentage of the counted tasks that are solved. Only all of them make 100. */
export function markOf(assignment: Assignment, isSolved: (task: number) => boolean): number {
  const counted = countedTasks(assignment);
  return Math.round((100 * counted.filter(isSolved).length) / Math.max(1, counted.length));
}
