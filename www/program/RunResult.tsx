// What follows a run's sentence: its other mistakes, what it printed, and the seed that it drew from.

import type { Puzzle, Report } from "boardwalk-core";
import type { JSX } from "preact";
import type { Playback } from "../board/playback";
import { programPart, withPart } from "../core/values";
import { changePuzzle } from "../state/boards";
import { SeedField } from "../ui/controls";
import { t, worded } from "../wording";
import { Printed } from "./Inspector";

export function stepsSoFar(count: number): string {
  return t("steps-so-far", { count });
}

interface RunDetailsProps {
  playback: Playback;
  report: Report | undefined;
}

export function RunDetails({ playback, report }: RunDetailsProps): JSX.Element {
  return (
    <>
      {report?.faults.slice(1, 6).map(({ message }, index) => (
        <p key={index} class="problem">
          {worded(message)}
        </p>
      ))}
      {report?.ran?.printed && <Printed playback={playback} text={report.ran.printed} />}
    </>
  );
}

/** It shows only for a program that draws on it. */
export function Seed({
  playback,
  puzzle,
}: {
  playback: Playback;
  puzzle: Puzzle;
}): JSX.Element | null {
  if (!playback.shape?.topics.includes("random")) return null;
  return (
    <SeedField
      seed={programPart(puzzle)?.seed}
      onChange={(seed) => changePuzzle(withPart(puzzle, { seed }), "seed")}
    />
  );
}
