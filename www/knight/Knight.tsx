// The Knight tab.

import { mdiChessKnight } from "@mdi/js";
import { jumps, type KnightPuzzle, type Scene, sceneOf } from "boardwalk-core";
import type { JSX } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import { TourForms } from "../board/Moves";
import { usePlayback } from "../board/playback";
import { movesIn } from "../board/scenes";
import type { Run } from "../board/track";
import { FIRST_SEED } from "../core/values";
import {
  Actions,
  Playground,
  type Section,
  Sections,
  type Show,
  useSolving,
} from "../play/Playground";
import { Seed } from "../program/RunResult";
import { useRun } from "../program/useRun";
import { changePuzzle, usePuzzle } from "../state/boards";
import { OWN, useBookmarks } from "../state/bookmark";
import { Button, Check, Select } from "../ui/controls";
import { Outcome, Result } from "../ui/Outcome";
import { lazy } from "../ui/overlays";
import { sentences, t, worded } from "../wording";
import { type Method, methodIdeas, methodNames, placementsSoFar } from "./methods";
import { OwnProgram, ProgramMenu } from "./OwnProgram";
import { PROGRAMS } from "./programs";

const Explore = lazy(() => import("./Explore").then((module) => module.Explore));

/** The eight jumps, with the numbers that the textbook gives them. */
function JumpDiagram(): JSX.Element {
  const numbered = useMemo(jumps, []);
  const spoken = numbered.map(([down, right], number) =>
    t("knight-jump", {
      number,
      rows: Math.abs(down),
      columns: Math.abs(right),
      toward: `${down < 0 ? "up" : "down"}-${right < 0 ? "left" : "right"}`,
    }),
  );
  return (
    <svg
      class="jumps"
      viewBox="-60 -60 120 120"
      role="img"
      aria-label={sentences(t("knight-jumps"), ...spoken)}
    >
      <path
        class="rulings"
        d={[-36, -12, 12, 36].map((at) => `M${at} -60v120M-60 ${at}h120`).join("")}
      />
      <path class="piece" d={mdiChessKnight} transform="translate(-12 -12)" />
      {numbered.map(([down, right], number) => (
        <g key={number} transform={`translate(${right * 24} ${down * 24})`}>
          <rect x={-12} y={-12} width={24} height={24} />
          <text y={6}>{number}</text>
        </g>
      ))}
    </svg>
  );
}

/** The board alone, which stays the same object while a program is typed. */
function useBoard({ board, start, finish, method, runsProgram }: KnightPuzzle): {
  knight: KnightPuzzle;
} {
  // Beside a program, all that is wanted is whether there is a tour.
  const solver = runsProgram ? "auto" : method;
  return useMemo(
    () => ({
      knight: {
        board,
        start,
        finish,
        method: solver,
        program: "",
        runsProgram: false,
        seed: FIRST_SEED,
      },
    }),
    [board, start, finish, solver],
  );
}

export function Knight(): JSX.Element {
  const puzzle = usePuzzle("knight");
  const { knight } = puzzle;
  const { runsProgram } = knight;
  const [section, setSection] = useState<Section>();
  const [explored, setExplored] = useState<{ scene: Scene; run: Run | undefined }>();
  const show = useCallback<Show>((scene, run) => setExplored(scene && { scene, run }), []);
  const bare = useBoard(knight);
  const { job, scene: solved, solve } = useSolving("knight", bare);
  const report = job.value;
  const running = useRun("knight", runsProgram ? puzzle : undefined, OWN);
  const blank = useMemo(() => sceneOf(bare), [bare]);
  const scene = runsProgram ? (running.run?.report.scene ?? blank) : solved;
  // A search is watched from its start.
  const playback = usePlayback(
    "knight",
    explored?.scene ?? scene,
    !explored?.run,
    explored ? explored.run : running.run,
  );
  useBookmarks(playback, puzzle, running.run);
  const own = useMemo(
    () => (knight.program.trim() ? { ...knight, runsProgram: true } : undefined),
    [knight],
  );
  const change = (part: Partial<KnightPuzzle>): void =>
    changePuzzle({ knight: { ...knight, ...part } });
  const method = runsProgram ? "program" : knight.method;
  const why = [...((!runsProgram && report?.explanation.map(worded)) || []), methodIdeas()[method]];
  const disproved = report?.tone === "no";

  function choose(chosen: Method): void {
    // A first program that was never touched is not worth a place in the link.
    const program = knight.program === PROGRAMS.fixed ? "" : knight.program;
    if (chosen === "program") change({ runsProgram: true, program: program || PROGRAMS.fixed });
    else change({ runsProgram: false, program, method: chosen });
  }

  function go(): void {
    if (section === "explore") setSection(undefined);
    if (running.job.status === "cancelled") running.job.again();
    if (!runsProgram) solve();
    else if (!explored) playback.replay();
  }

  return (
    <Playground playback={playback}>
      <div class={explored?.run ? "stack watching" : "stack"}>
        <div class="options">
          <div class="stack">
            <div class="row">
              <Select<Method>
                label={t("method")}
                options={methodNames()}
                value={method}
                onChange={choose}
              />
              {runsProgram && <ProgramMenu />}
            </div>
            <Check
              label={t("knight-closed")}
              checked={knight.finish === "closed"}
              onChange={(closed) => change({ finish: closed ? "closed" : "anywhere" })}
            />
            <Actions>
              <Button look="primary" onClick={go}>
                {runsProgram ? t("program-run") : t("solve")}
              </Button>
              {runsProgram && <Seed playback={playback} puzzle={puzzle} />}
            </Actions>
          </div>
          <JumpDiagram />
        </div>
        {runsProgram ? (
          <OwnProgram
            puzzle={puzzle}
            running={running}
            playback={playback}
            isShown={!explored}
            disproved={disproved}
          />
        ) : (
          <Result>
            <Outcome
              job={job}
              summary={report}
              soFar={knight.method === "auto" ? undefined : placementsSoFar}
            />
            {section !== "explore" && (movesIn(scene) > 0 || report?.numbered) && (
              <TourForms playback={playback} numbered={report?.numbered} />
            )}
          </Result>
        )}
      </div>
      <Sections
        open={section}
        onOpen={setSection}
        why={why.map((paragraph) => <p key={paragraph}>{paragraph}</p>)}
        explore={
          <Explore
            knight={bare.knight}
            own={own}
            isRacing={runsProgram}
            playback={playback}
            show={show}
            disproved={disproved}
          />
        }
      />
    </Playground>
  );
}
