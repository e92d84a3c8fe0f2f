// Running a program as it is typed.

import type { Kind, Puzzle, Report } from "boardwalk-core";
import { useMemo } from "preact/hooks";
import type { Playback } from "../board/playback";
import { entryOf } from "../core/kinds";
import { type JobState, useJob } from "../core/useJob";
import { numbers } from "../core/values";
import { useNotation } from "../state/settings";
import { useSubscription } from "../state/store";

/** A small run is made on the spot, so that the path never blinks. Any other goes to the worker. */
export function useRun(
  kind: Kind,
  puzzle: Puzzle | undefined,
): {
  job: JobState<Report>;
  report: Report | undefined;
} {
  const notation = useNotation(kind);
  const quick = useMemo(
    () => puzzle && entryOf(kind).program?.runAtOnce(puzzle, notation),
    [puzzle, notation],
  );
  const job = useJob<Report>(
    [puzzle, notation],
    puzzle && !quick && ((ask) => ask("solve", puzzle, notation)),
  );
  return { job, report: quick || job.value };
}

/** Where the command that the player has reached stands in the text. */
export function useRunning(
  report: Report | undefined,
  playback: Playback,
): [number, number] | undefined {
  const step = useSubscription(playback.subscribe, () =>
    playback.isResting ? 0 : Math.ceil(playback.position),
  );
  if (!report?.commands || step === 0) return undefined;
  const [ends, spans] = [numbers(report.commands.ends), numbers(report.commands.spans)];
  let [low, high] = [0, ends.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ends[middle] ?? 0) < step) low = middle + 1;
    else high = middle;
  }
  const [from, to] = spans.subarray(2 * low, 2 * low + 2);
  return from === undefined || to === undefined ? undefined : [from, to];
}
