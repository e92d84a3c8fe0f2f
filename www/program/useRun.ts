// Running a program as it is typed.

import { type Kind, type Puzzle, type Report, runAtOnce } from "boardwalk-core";
import { useMemo } from "preact/hooks";
import type { Run } from "../board/track";
import { entryOf } from "../core/kinds";
import { type JobState, useJob } from "../core/useJob";
import { area, gridOf, programOf } from "../core/values";
import { useNotation } from "../state/settings";

const LONGEST_AT_ONCE = 3000;
/** A long run waits for a pause in the typing, since each keystroke would cost a worker. */
const PAUSE_MS = 200;

export interface Running {
  job: JobState<Report>;
  /** The report on the whole run. */
  report: Report | undefined;
  /** What there is to play: the whole run or, until that has come, its first steps. */
  run: Run | undefined;
}

/** Whether a run's first steps are quick enough for the main thread. */
export function runsAtOnce(puzzle: Puzzle): boolean {
  return (
    area(gridOf(puzzle).size) <= (entryOf(puzzle).program?.largestAtOnce ?? 0) &&
    (programOf(puzzle)?.length ?? 0) <= LONGEST_AT_ONCE
  );
}

/** The first steps are made on the spot, so that the path never blinks. The worker does the rest. */
export function useRun(
  kind: Kind,
  puzzle: Puzzle | undefined,
  name: string,
  isTask = false,
): Running {
  const notation = useNotation(kind);
  const first = useMemo(
    () => (puzzle && runsAtOnce(puzzle) ? runAtOnce(puzzle, isTask, notation) : undefined),
    [puzzle, isTask, notation],
  );
  const whole = first?.ran?.isPartial ? undefined : first;
  const job = useJob<Report>(
    [puzzle, isTask, notation],
    puzzle &&
      !whole &&
      (async (ask) => {
        if (first) await new Promise((resume) => setTimeout(resume, PAUSE_MS));
        return ask("run", puzzle, isTask, notation);
      }),
  );
  const report = job.value ?? first;
  const run = useMemo(
    () => puzzle && report && { name, puzzle, report, notation },
    [name, puzzle, report, notation],
  );
  return { job, report: whole ?? job.value, run };
}
