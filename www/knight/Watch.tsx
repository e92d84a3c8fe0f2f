// Watching a search: its program, run by the page's one player.

import type { KnightPuzzle, Report } from "boardwalk-core";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Playback, useLook } from "../board/playback";
import { type Show, useShowing } from "../play/showing";
import { Debugged } from "../program/Debugged";
import { Calls } from "../program/Inspector";
import { stepsSoFar } from "../program/RunResult";
import { useRun } from "../program/useRun";
import { Figures } from "../ui/charts";
import { Select } from "../ui/controls";
import { Outcome, type Summary } from "../ui/Outcome";
import { t } from "../wording";
import { programName, sample } from "./programs";

const WATCHED = ["backtrack", "deadEnds", "warnsdorff"] as const;
type Watched = (typeof WATCHED)[number];

export interface WatchProps {
  /** The board and its method, with no program. */
  knight: KnightPuzzle;
  playback: Playback;
  show: Show;
  /** Whether the puzzle is known to have no tour. */
  disproved: boolean;
}

function ending(report: Report, watched: Watched, disproved: boolean): Summary {
  if (report.faults.length > 0) return report;
  if (report.tone === "yes") return { tone: "yes", headline: t("knight-watch-found") };
  if (watched !== "warnsdorff") return { tone: "no", headline: t("knight-watch-exhausted") };
  return disproved
    ? { tone: "no", headline: t("knight-watch-hopeless") }
    : { tone: "unknown", headline: t("knight-watch-stuck") };
}

export function Watch({ knight, playback, show, disproved }: WatchProps): JSX.Element {
  const [watched, setWatched] = useState<Watched>(
    (
      {
        auto: "warnsdorff",
        warnsdorff: "warnsdorff",
        backtrack: "backtrack",
        pruned: "deadEnds",
      } as const
    )[knight.method],
  );
  const program = useMemo(() => sample(watched), [watched]);
  const puzzle = useMemo(
    () => ({ knight: { ...knight, program, runsProgram: true } }),
    [knight, program],
  );
  const { job, report, run } = useRun("knight", puzzle, watched);
  useShowing(show, run?.report.scene, run);
  const look = useLook(playback);
  const { moves = 0, placements = 0, moment } = (playback.track?.run === run && look) || {};
  const isOver = report && moment === "end";
  return (
    <div class="stack watch">
      <Select<Watched>
        label={t("knight-explore-watched")}
        options={Object.fromEntries(WATCHED.map((name) => [name, programName(name)]))}
        value={watched}
        onChange={setWatched}
      />
      <Debugged
        key={watched}
        bare
        playback={playback}
        name={watched}
        label={t("knight-watched-program")}
        dialect="jumper"
        value={program}
      />
      <Figures
        figures={[
          [t("knight-explore-placements"), placements],
          [t("knight-explore-back-ups"), moves - placements],
          [t("knight-explore-reached"), 2 * placements - moves + 1],
        ]}
      />
      <Calls playback={playback} />
      <Outcome
        job={job}
        summary={isOver ? ending(report, watched, disproved) : undefined}
        soFar={stepsSoFar}
      />
      {disproved && !isOver && <p>{t("knight-explore-disproved")}</p>}
      <p class="muted aside">
        {watched === "backtrack" ? t("knight-watch-how-to") : t("knight-explore-onward")}
      </p>
      {watched === "warnsdorff" && typeof knight.finish === "object" && (
        <p class="muted aside">{t("knight-watch-no-flag")}</p>
      )}
    </div>
  );
}
