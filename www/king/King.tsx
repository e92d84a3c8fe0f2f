// The King tab.

import {
  type KingPuzzle,
  type Looping,
  type Optimization,
  type Report,
  type Route,
  sceneOf,
} from "boardwalk-core";
import { createContext, type JSX } from "preact";
import { useContext, useMemo, useRef, useState } from "preact/hooks";
import { Moves } from "../board/Moves";
import { type Playback, usePlayback } from "../board/playback";
import { type JobStatus, useJob } from "../core/useJob";
import { layer } from "../core/values";
import { Actions, Playground, type Section, Sections } from "../play/Playground";
import { Debugged } from "../program/Debugged";
import { Calls } from "../program/Inspector";
import { RunDetails, Seed, stepsSoFar } from "../program/RunResult";
import { useRun } from "../program/useRun";
import { changePuzzle, currentPuzzle, usePuzzle } from "../state/boards";
import { OWN, useBookmarks } from "../state/bookmark";
import { useNotation } from "../state/settings";
import { showToast, useStore } from "../state/store";
import { Button, Segments } from "../ui/controls";
import { Outcome, Result } from "../ui/Outcome";
import { lazy } from "../ui/overlays";
import { t } from "../wording";
import type { OnPoint, Pointed } from "./pointing";

const KingWhy = lazy(() => import("./KingWhy").then((module) => module.KingWhy));

const LoopsWhy = lazy(() => import("./LoopsWhy").then((module) => module.LoopsWhy));

/** No loop can shorten a program with fewer commands than this. */
const FEWEST_LOOPED = 4;
const PROPOSED = "proposed";

/** What an optimizer has found. */
type Found = Optimization | Looping;

function isLooping(found: Found | undefined): found is Looping {
  return !!found && "loops" in found;
}

/** What follows from the program. Only the views that read it redraw as it is typed. */
interface Answers {
  king: KingPuzzle;
  /** The program's run, and the job that has the last word. */
  run: Report | undefined;
  job: JobStatus;
  found: Found | undefined;
  /** The same, if it saves any moves or commands. */
  shorter: Found | undefined;
  find: (optimizer: "optimize" | "findLoops") => void;
}

const Answers = createContext({} as Answers);

function change(part: Partial<KingPuzzle>, gesture?: unknown): void {
  changePuzzle({ king: { ...currentPuzzle("king").king, ...part } }, gesture);
}

function headings(shorter: Found): [string, string] {
  return isLooping(shorter)
    ? [
        t("king-commands-before", { commands: shorter.before }),
        t("king-commands-after", { commands: shorter.after }),
      ]
    : [
        t("king-before", { moves: shorter.before }),
        t("king-after", { moves: shorter.before - shorter.saved }),
      ];
}

function Programs({
  playback,
  pointed,
}: {
  playback: Playback;
  pointed: Pointed | undefined;
}): JSX.Element {
  const { king, run, shorter } = useContext(Answers);
  const [before, after] = shorter ? headings(shorter) : [];
  return (
    <div class="programs">
      <div>
        {before && <h2>{before}</h2>}
        <Debugged
          playback={playback}
          name={OWN}
          label={t("program")}
          dialect="walker"
          value={king.program}
          onChange={(program, gesture) => change({ program }, gesture)}
          faults={run?.faults}
          highlight={pointed?.span}
          bare={!!shorter}
        />
      </div>
      {shorter && (
        <div>
          <h2>{after}</h2>
          <Debugged
            bare
            playback={playback}
            name={PROPOSED}
            label={t("king-optimized")}
            dialect="walker"
            value={shorter.program}
          />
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

function OptimizeButtons({ playback }: { playback: Playback }): JSX.Element {
  const { king, run, shorter, find } = useContext(Answers);
  // The button does not come and go with each mistake that is typed.
  const mayLoop = useRef(false);
  if (run?.ran) mayLoop.current = run.ran.commands >= FEWEST_LOOPED || !run.ran.isFlat;
  function apply(found: Found): void {
    const route = isLooping(found) ? king.route : "shortest";
    change({ program: found.program, route });
    if (king.route !== route) showToast({ text: t("king-switched-route") });
  }
  return (
    <>
      <Button look={shorter ? undefined : "primary"} onClick={() => find("optimize")}>
        {t("king-optimize")}
      </Button>
      {mayLoop.current && <Button onClick={() => find("findLoops")}>{t("king-find-loops")}</Button>}
      {shorter && (
        <Button look="primary" onClick={() => apply(shorter)}>
          {t("king-apply")}
        </Button>
      )}
      <Seed playback={playback} puzzle={{ king }} />
    </>
  );
}

function KingResult({ playback }: { playback: Playback }): JSX.Element {
  const { king, run, job, found, shorter } = useContext(Answers);
  const report = shorter?.report ?? run;
  return (
    <Result
      verdict={
        <Outcome job={job} summary={found?.report ?? run} soFar={run ? undefined : stepsSoFar} />
      }
    >
      {shorter && !isLooping(shorter) && king.route !== "shortest" && (
        <p class="muted">{t("king-counted-diagonally")}</p>
      )}
      <RunDetails playback={playback} report={report} />
      {report?.ran && <Moves playback={playback} />}
    </Result>
  );
}

function Why({ onPoint }: { onPoint: OnPoint }): JSX.Element {
  const { found } = useContext(Answers);
  return isLooping(found) ? (
    <LoopsWhy looping={found} onPoint={onPoint} />
  ) : (
    <KingWhy onPoint={onPoint} />
  );
}

function Panel({ playback }: { playback: Playback }): JSX.Element {
  const [section, setSection] = useState<Section>();
  const [pointed, setPointed] = useState<Pointed>();
  const overlay = useMemo(
    () => pointed && [{ ...layer("stretch", []), squares: pointed.stretch }],
    [pointed],
  );
  return (
    <Playground playback={playback} overlay={overlay} needs="writing">
      <Programs playback={playback} pointed={pointed} />
      <Calls playback={playback} />
      <RouteChoice />
      <Actions>
        <OptimizeButtons playback={playback} />
      </Actions>
      <KingResult playback={playback} />
      <Sections open={section} onOpen={setSection} why={<Why onPoint={setPointed} />} />
    </Playground>
  );
}

export function King(): JSX.Element {
  const puzzle = usePuzzle("king");
  const { king } = puzzle;
  const notation = useNotation("king");
  const { report: run, job: running, run: own } = useRun("king", puzzle, OWN);
  const finding = useJob<Found>([king, notation]);
  const find: Answers["find"] = (optimizer) =>
    finding.start((ask) => ask(optimizer, king, notation));
  const found = finding.value;
  const saves = isLooping(found) ? found.after < found.before : !!found?.saved;
  const shorter = saves ? found : undefined;
  // A program that does not run to its end cannot be shortened, and its run says why.
  const job = finding.status === "idle" || run?.faults.length ? running : finding;
  const shown = useMemo(() => {
    if (!shorter) return own;
    const { program, report } = shorter;
    return {
      name: PROPOSED,
      puzzle: { king: { ...king, program, route: isLooping(shorter) ? king.route : "shortest" } },
      report,
      notation,
    };
  }, [shorter, own]);
  const scene = useMemo(() => shown?.report.scene ?? sceneOf(puzzle), [shown, puzzle]);
  const playback = usePlayback("king", scene, true, shown);
  useBookmarks(playback, puzzle, own);
  return (
    <Answers.Provider value={{ king, run, job, found, shorter, find }}>
      {useMemo(
        () => (
          <Panel playback={playback} />
        ),
        [playback],
      )}
    </Answers.Provider>
  );
}
