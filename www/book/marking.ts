// Grading what has been collected for an assignment.

import type { Assignment, Cell, Gradebook, Row, Verdict } from "boardwalk-core";
import type { Ask } from "../core/useJob";
import { type Batch, loadBatches, noteCount } from "../state/gradebook";

export interface Marked extends Gradebook {
  batches: Batch[];
}

/** A pupil is one row, so a second hand-in is nothing to look at. */
const EXPECTED = ["grading-duplicate", "grading-same-name"];

/** Its rows are in the order of their arrival. It is unset while nothing has been collected. */
export async function marked(ask: Ask, assignment: Assignment): Promise<Marked | undefined> {
  const batches = await loadBatches(assignment);
  if (batches.length === 0) return undefined;
  const sources = batches.flatMap((batch) => batch.sources);
  const report = await ask("grade", assignment, sources);
  noteCount(assignment, batches, report.rows.length);
  const places = new Map(sources.map(({ name }, place) => [name, place]));
  const placeOf = ({ source }: Row): number => places.get(source) ?? 0;
  return {
    ...report,
    batches,
    rows: report.rows.sort((a, b) => placeOf(a) - placeOf(b) || a.line - b.line),
    problems: report.problems.filter(({ message }) => !EXPECTED.includes(message.id)),
  };
}

export function verdictOf({ outcome }: Cell): Verdict | undefined {
  return typeof outcome === "object" ? outcome.judged : undefined;
}

export function isCorrect(cell: Cell | undefined): boolean {
  return !!cell && verdictOf(cell) === "correct";
}
