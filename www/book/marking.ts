// Grading what has been collected for an assignment.

import {
  type Assignment,
  assignmentId,
  type Cell,
  type Gradebook,
  type Verdict,
} from "boardwalk-core";
import { useEffect, useState } from "preact/hooks";
import type { Ask } from "../core/useJob";
import { type Batch, loadBatches, noteCount } from "../state/gradebook";
import { entriesOf, type GradedHandIn } from "./entries";
import { breathe } from "./gradually";

export interface Marked extends Gradebook {
  rows: GradedHandIn[];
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
  await breathe();
  return {
    ...report,
    batches,
    rows: entriesOf(assignmentId(assignment), report.rows, batches),
    problems: report.problems.filter(({ message }) => !EXPECTED.includes(message.id)),
  };
}

export function verdictOf({ outcome }: Cell): Verdict | undefined {
  return typeof outcome === "object" ? outcome.judged : undefined;
}

export function isCorrect(cell: Cell | undefined): boolean {
  return !!cell && verdictOf(cell) === "correct";
}

/** A value that changes when hand-ins arrive. A clicked link opens in another tab, and comes by the storage. */
export function useArrivals(): [object, (arrivals: object) => void] {
  const [arrivals, setArrivals] = useState({});
  useEffect(() => {
    const reload = ({ key }: StorageEvent): unknown =>
      /\/(batch|joined|parted|counted)\//.test(key ?? "") && setArrivals({});
    addEventListener("storage", reload);
    return () => removeEventListener("storage", reload);
  }, []);
  return [arrivals, setArrivals];
}
