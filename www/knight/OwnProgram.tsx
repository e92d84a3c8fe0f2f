// The Knight tab's "My program": its examples, its editor and its result.

import { edit, type Puzzle } from "boardwalk-core";
import type { JSX } from "preact";
import { TourForms } from "../board/Moves";
import type { Playback } from "../board/playback";
import type { PuzzleOf } from "../core/kinds";
import { area } from "../core/values";
import { Debugged } from "../program/Debugged";
import { Calls } from "../program/Inspector";
import { RunDetails, stepsSoFar } from "../program/RunResult";
import type { Running } from "../program/useRun";
import { changePuzzle, currentPuzzle } from "../state/boards";
import { OWN } from "../state/bookmark";
import { showToast } from "../state/store";
import { Button } from "../ui/controls";
import { Outcome, Result } from "../ui/Outcome";
import { Menu } from "../ui/overlays";
import { t } from "../wording";
import { PROGRAMS, type ProgramName, programName, sample } from "./programs";

/** Counting on a larger board would never end. */
const LARGEST_COUNTED = 30;

const NAMES = Object.keys(PROGRAMS) as ProgramName[];

function withProgram(program: string): Puzzle {
  return { knight: { ...currentPuzzle("knight").knight, program } };
}

function startFrom(name: ProgramName): void {
  const [puzzle, { knight }] = [withProgram(sample(name)), currentPuzzle("knight")];
  const shrinks = name === "count" && area(knight.board.size) > LARGEST_COUNTED;
  changePuzzle(shrinks ? edit(puzzle, { resize: [5, 5] }) : puzzle);
  const wasOwn = knight.program.trim() !== "" && !NAMES.map(sample).includes(knight.program);
  if (wasOwn) showToast({ text: t("knight-program-replaced") });
}

export function ProgramMenu(): JSX.Element {
  const choice = (name: ProgramName, close: () => void): JSX.Element => (
    <Button
      key={name}
      look="quiet"
      onClick={() => {
        close();
        startFrom(name);
      }}
    >
      {programName(name)}
    </Button>
  );
  return (
    <Menu label={t("knight-start-from")}>
      {(close) => <div class="choices">{NAMES.map((name) => choice(name, close))}</div>}
    </Menu>
  );
}

interface OwnProgramProps {
  puzzle: PuzzleOf<"knight">;
  running: Running;
  playback: Playback;
  /** Whether the player is showing this program, and whether the board is known to have no tour. */
  isShown: boolean;
  disproved: boolean;
}

export function OwnProgram({
  puzzle,
  running: { job, report },
  playback,
  isShown,
  disproved,
}: OwnProgramProps): JSX.Element {
  return (
    <>
      <Debugged
        playback={playback}
        name={OWN}
        label={t("program")}
        dialect="jumper"
        value={puzzle.knight.program}
        onChange={(program, gesture) => changePuzzle(withProgram(program), gesture)}
        faults={report?.faults}
      />
      {isShown && <Calls playback={playback} />}
      <Result verdict={<Outcome job={job} summary={report} soFar={stepsSoFar} />}>
        {disproved && <p class="muted">{t("knight-explore-disproved")}</p>}
        {isShown && <RunDetails playback={playback} report={report} />}
        {isShown && report?.ran && <TourForms playback={playback} numbered={report.numbered} />}
      </Result>
    </>
  );
}
