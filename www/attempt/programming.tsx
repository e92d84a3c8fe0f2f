// What every puzzle's goal of writing a program has in common.

import type { Puzzle } from "boardwalk-core";
import type { JSX } from "preact";
import { type EntryProps, entryOf, type GoalEntry, type OptionsProps } from "../core/kinds";
import { Debugged } from "../program/Debugged";
import { OWN } from "../state/bookmark";
import { pointer } from "../state/settings";
import { lazy } from "../ui/overlays";
import { listed, sentences, t } from "../wording";
import { boardsOf, briefOf, topicName } from "./briefs";

const Options = lazy<OptionsProps>(() => import("./Brief").then((module) => module.BriefOptions));

export function ProgramEntry({
  puzzle,
  attempt,
  run,
  playback,
  change,
  heldBack,
}: EntryProps & Partial<Pick<ReturnType<typeof briefOf>, "heldBack">>): JSX.Element | null {
  const dialect = entryOf(puzzle).program?.dialect;
  if (!("program" in attempt) || !dialect) return null;
  return (
    <Debugged
      playback={playback}
      name={OWN}
      label={t("program")}
      dialect={dialect}
      heldBack={heldBack ?? briefOf(puzzle).heldBack}
      value={attempt.program}
      onChange={(program, gesture) => change({ program }, gesture)}
      faults={run?.faults}
    />
  );
}

/** `job` says what the program has to do, given whether it has several boards. */
export function programming<P extends Puzzle>(
  job: (puzzle: P, boards: number) => string,
): GoalEntry<P> {
  function aim(puzzle: P): string {
    const { aim, heldBack } = briefOf(puzzle);
    return sentences(
      job(puzzle, boardsOf(puzzle).length),
      typeof aim === "object" && t("brief-at-most", { commands: aim.commands }),
      aim === "fewestMoves" && t("brief-in-fewest-moves"),
      heldBack.length > 0 && t("brief-without", { words: listed(heldBack.map(topicName)) }),
    );
  }
  return {
    name: () => t("brief-name"),
    aim,
    howTo: () => t("program-how-to", { pointer: pointer() }),
    isUnscored: true,
    writesProgram: true,
    hasBrief: true,
    Options,
    Entry: ProgramEntry,
  };
}
