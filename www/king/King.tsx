// The King tab.

import {
  type KingPuzzle,
  type Optimization,
  type Pair,
  type Report,
  type Route,
  sceneOf,
} from "boardwalk-core";
import { createContext, type JSX } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import { Moves } from "../board/Moves";
import { type Playback, usePlayback } from "../board/playback";
import { type JobStatus, useJob } from "../core/useJob";
import { layer } from "../core/values";
import { Editor } from "../editor/Editor";
import { Actions, Playground, type Section, Sections } from "../play/Playground";
import { useRun, useRunning } from "../play/useRun";
import { changePuzzle, currentPuzzle, usePuzzle } from "../state/boards";
import { useNotation } from "../state/settings";
import { showToast, useStore } from "../state/store";
import { Button, Segments } from "../ui/controls";
import { Outcome, Result } from "../ui/Outcome";
import { lazy } from "../ui/overlays";
import { t, worded } from "../wording";

const KingWhy = lazy(() => import("./KingWhy").then((module) => module.KingWhy));

/** What follows from the program. Only the views that read it redraw as it is typed. */
interface Answers {
  king: KingPuzzle;
  /** The program's run, and the job that has the last word. */
  run: Report | undefined;
  job: JobStatus;
  optimized: Optimization | undefined;
  /** The same, if it saves any moves. */
  shorter: Optimization | undefined;
  optimize: () => void;
}

const Answers = createContext({} as Answers);

function change(part: Partial<KingPuzzle>, gesture?: unknown): void {
  changePuzzle({ king: { ...currentPuzzle("king").king, ...part } }, gesture);
}

function Programs({ playback, pair }: { playback: Playback; pair: Pair | undefined }): JSX.Element {
  const { king, run, shorter } = useContext(Answers);
  const running = useRunning(shorter?.report ?? run, playback);
  return (
    <div class="programs">
      <div>
        {shorter && <h2>{t("king-before", { moves: shorter.before })}</h2>}
        <Editor
          label={t("king-program")}
          value={king.program}
          onChange={(program, gesture) => change({ program }, gesture)}
          faults={run?.faults}
          highlight={pair?.span ?? (shorter ? undefined : running)}
          bare={!!shorter}
        />
      </div>
      {shorter && (
        <div>
          <h2>{t("king-after", { moves: shorter.before - shorter.saved })}</h2>
          <Editor label={t("king-optimized")} value={shorter.program} highlight={running} bare />
        </div>
      )}
    </div>
  );
}

function RouteChoice(): JSX.Element {
  return (
    <Segments<Route>
      showLabel
      label={t("king-route")}
      options={{ straight: t("king-route-straight"), shortest: t("king-route-shortest") }}
      value={useStore(() => currentPuzzle("king").king.route)}
      onChange={(route) => change({ route })}
    />
  );
}

function OptimizeButtons(): JSX.Element {
  const { king, shorter, optimize } = useContext(Answers);
  function apply({ program }: Optimization): void {
    change({ program, route: "shortest" });
    if (king.route !== "shortest") showToast({ text: t("king-switched-route") });
  }
  return (
    <>
      <Button look={shorter ? undefined : "primary"} onClick={optimize}>
        {t("king-optimize")}
      </Button>
      {shorter && (
        <Button look="primary" onClick={() => apply(shorter)}>
          {t("king-apply")}
        </Button>
      )}
    </>
  );
}

function KingResult({ playback }: { playback: Playback }): JSX.Element {
  const { king, run, job, optimized, shorter } = useContext(Answers);
  const report = shorter?.report ?? run;
  return (
    <Result>
      <Outcome job={job} summary={optimized?.report ?? run} />
      {shorter && king.route !== "shortest" && <p class="muted">{t("king-counted-diagonally")}</p>}
      {report?.faults.slice(1, 6).map(({ message }, index) => (
        <p key={index} class="problem">
          {worded(message)}
        </p>
      ))}
      {report?.commands && <Moves playback={playback} />}
    </Result>
  );
}

function Panel({ playback }: { playback: Playback }): JSX.Element {
  const [section, setSection] = useState<Section>();
  const [pair, setPair] = useState<Pair>();
  const overlay = useMemo(
    () => pair && [{ ...layer("stretch", []), squares: pair.stretch }],
    [pair],
  );
  return (
    <Playground playback={playback} overlay={overlay}>
      <Programs playback={playback} pair={pair} />
      <RouteChoice />
      <Actions>
        <OptimizeButtons />
      </Actions>
      <KingResult playback={playback} />
      <Sections open={section} onOpen={setSection} why={<KingWhy onPoint={setPair} />} />
    </Playground>
  );
}

export function King(): JSX.Element {
  const puzzle = usePuzzle("king");
  const { king } = puzzle;
  const notation = useNotation("king");
  const { report: run, job: running } = useRun("king", puzzle);
  const optimizing = useJob<Optimization>([king, notation]);
  const optimize = (): void => optimizing.start((ask) => ask("optimize", king, notation));
  const optimized = optimizing.value;
  const shorter = optimized && optimized.saved > 0 ? optimized : undefined;
  // A program that does not run to its end cannot be optimized, and its run says why.
  const job = optimizing.status === "idle" || run?.faults.length ? running : optimizing;
  const report = shorter?.report ?? run;
  const scene = useMemo(() => report?.scene ?? sceneOf(puzzle), [report, puzzle]);
  const playback = usePlayback("king", scene);
  return (
    <Answers.Provider value={{ king, run, job, optimized, shorter, optimize }}>
      {useMemo(
        () => (
          <Panel playback={playback} />
        ),
        [playback],
      )}
    </Answers.Provider>
  );
}
