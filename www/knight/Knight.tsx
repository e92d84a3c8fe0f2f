// The Knight tab.

import { type KnightPuzzle, type Scene, sceneOf } from "boardwalk-core";
import type { JSX } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import { TourForms } from "../board/Moves";
import { usePlayback } from "../board/playback";
import { movesIn } from "../board/scenes";
import type { Run } from "../board/track";
import { FIRST_SEED } from "../core/values";
import { Actions, Playground, type Section, Sections } from "../play/Playground";
import type { Show } from "../play/showing";
import { Quicker, usePlayingOut, useSolving } from "../play/solving";
import { Seed } from "../program/RunResult";
import { useRun } from "../program/useRun";
import { changePuzzle, usePuzzle } from "../state/boards";
import { OWN, useBookmarks } from "../state/bookmark";
import { Button, Check, Select } from "../ui/controls";
import { Outcome, Result } from "../ui/Outcome";
import { lazy, Menu } from "../ui/overlays";
import { t, worded } from "../wording";
import { JumpDiagram } from "./JumpDiagram";
import { type Method, methodIdeas, methodNames, placementsSoFar } from "./methods";
import { OwnProgram, ProgramMenu } from "./OwnProgram";
import { sample } from "./programs";

const Cases = lazy(() => import("./Cases").then((module) => module.Cases));
const Explore = lazy(() => import("./Explore").then((module) => module.Explore));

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
  const solving = useSolving("knight", bare);
  const { job, scene: solved, solve } = solving;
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
  usePlayingOut(solving, playback);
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
    const program = knight.program === sample("fixed") ? "" : knight.program;
    if (chosen === "program") change({ runsProgram: true, program: program || sample("fixed") });
    else change({ runsProgram: false, program, method: chosen });
  }

  function go(): void {
    if (section === "explore") setSection(undefined);
    solve();
  }

  return (
    <Playground playback={playback} needs={runsProgram ? "writing" : section && "reading"}>
      <div class={explored?.run ? "own stack watching" : "own stack"}>
        <div class="row">
          <Select<Method>
            label={t("method")}
            options={methodNames()}
            value={method}
            onChange={choose}
          />
          {runsProgram && <ProgramMenu />}
          <Menu label={t("knight-jump-numbers")}>{() => <JumpDiagram />}</Menu>
        </div>
        <Check
          label={t("knight-closed")}
          checked={knight.finish === "closed"}
          onChange={(closed) => change({ finish: closed ? "closed" : "anywhere" })}
        />
        <Actions>
          {runsProgram ? (
            <Seed playback={playback} puzzle={puzzle} />
          ) : (
            <Button look="primary" onClick={go}>
              {t("solve")}
            </Button>
          )}
        </Actions>
        {runsProgram ? (
          <OwnProgram
            puzzle={puzzle}
            running={running}
            playback={playback}
            isShown={!explored}
            disproved={disproved}
          />
        ) : (
          <Result
            verdict={
              <Outcome
                job={job}
                summary={report}
                soFar={knight.method === "auto" ? undefined : placementsSoFar}
              />
            }
          >
            <Quicker
              solving={solving}
              quicker={knight.method !== "auto" && { knight: { ...knight, method: "auto" } }}
              advice={t("knight-drags-on")}
              action={t("knight-use-automatic")}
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
        why={
          <>
            {disproved && !runsProgram && <Cases knight={bare.knight} show={show} />}
            {why.map((paragraph) => (
              <p key={paragraph}>{paragraph}</p>
            ))}
          </>
        }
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
