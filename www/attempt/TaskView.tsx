// One task and one attempt at it: for a pupil, and for "Try it myself".

import {
  type Attempt,
  blankAttempt,
  type HintStep,
  position as positionOf,
  type Report,
  sceneOf,
  type Task,
  type Worked,
} from "boardwalk-core";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Press } from "../board/gestures";
import { Layout } from "../board/Layout";
import { Moves } from "../board/Moves";
import { usePlayback, useStep } from "../board/playback";
import { isPath, movesIn } from "../board/scenes";
import { entryOf, goalOf, kindOf } from "../core/kinds";
import { useJob } from "../core/useJob";
import { programPart, withPart } from "../core/values";
import { Calls } from "../program/Inspector";
import { RunDetails, stepsSoFar } from "../program/RunResult";
import { useRun } from "../program/useRun";
import { awaitedBoard, OWN, useBookmarks } from "../state/bookmark";
import { change as changeIn } from "../state/history";
import { useNotation } from "../state/settings";
import { Button } from "../ui/controls";
import { Outcome, Result, type Summary } from "../ui/Outcome";
import { useRevealing } from "../ui/overlays";
import { Undo } from "../ui/Undo";
import { t, worded } from "../wording";
import { isBlank, rewound, stepsIn, textOf } from "./attempts";
import { boardsOf } from "./briefs";
import { Entry } from "./Entry";
import { attemptHistory, useHand } from "./useAttempt";
import { Verdicts } from "./Verdicts";

interface TaskViewProps {
  task: Task;
  attempt: Attempt;
  onAttempt: (attempt: Attempt) => void;
  /** What a press on the board does, where the attempt has no use for it. */
  onPress?: Press;
  head: ComponentChildren;
  foot?: ComponentChildren;
}

export function TaskView({
  task,
  attempt,
  onAttempt,
  onPress,
  head,
  foot,
}: TaskViewProps): JSX.Element {
  const { puzzle } = task;
  const [kind, entry, goal] = [kindOf(puzzle), entryOf(puzzle), goalOf(task)];
  const notation = useNotation(kind);
  const history = attemptHistory(attempt, onAttempt);
  const change = (next: Attempt, gesture?: unknown): void => changeIn(history, next, gesture);
  const position = useMemo(() => positionOf(task, attempt), [task, attempt]);
  const byHand = "hand" in goal;
  const boards = useMemo(() => boardsOf(puzzle), [puzzle]);
  const [chosen, setChosen] = useState(awaitedBoard);
  const board = chosen < boards.length ? chosen : 0;
  const typed = useMemo(
    () =>
      goal.writesProgram &&
      withPart(boards[board] ?? puzzle, { ...programPart(puzzle), program: textOf(attempt) ?? "" }),
    [goal, boards, board, attempt],
  );
  const running = useRun(kind, typed, OWN, true);

  const begun = !isBlank(task, attempt) || !!goal.judgesBlank?.(puzzle);
  const assessment = useJob<Report>(
    [task, attempt, notation],
    begun && ((ask) => ask("assess", task, attempt, notation)),
  );
  const [peeking, setPeeking] = useState<Attempt>();
  const solving = useJob<Worked>(
    [task, notation],
    peeking === attempt && ((ask) => ask("worked", task, notation)),
  );
  const solved = solving.value;

  const blank = useMemo(() => typed && sceneOf(typed), [typed]);
  const own = byHand
    ? position.scene
    : ((typed ? running.run?.report : assessment.value)?.scene ?? blank ?? position.scene);
  const scene = solved?.report.scene ?? own;
  const playback = usePlayback(
    kind,
    scene,
    isPath(scene) || !solved,
    solved ? undefined : running.run,
  );
  useBookmarks(playback, "task", running.run, board);
  // After stepping back, play and hints go on from what is on the board.
  const step = useStep(playback);
  const shown = useMemo(
    () => (byHand && !solved && step < stepsIn(attempt) ? rewound(attempt, step) : attempt),
    [attempt, byHand, solved, step],
  );
  const hints = useJob<HintStep[]>([task, shown, notation]);
  const [revealed, setRevealed] = useState(0);
  const shownHints = useMemo(() => hints.value?.slice(0, revealed) ?? [], [hints.value, revealed]);
  const hand = useHand(task, shown, change);
  const { board: worst = board, boards: verdicts = [] } = assessment.value ?? {};
  const overlay = useMemo(
    () => (solved || board !== worst ? [] : [...hand.layers, ...(shownHints.at(-1)?.layers ?? [])]),
    [solved, board, worst, hand.layers, shownHints],
  );

  /** A run rests at its end, which is where it has failed if it has. */
  function showBoard(index: number): void {
    if (index === board) playback.seek(playback.total);
    setChosen(index);
  }

  function hint(): void {
    // Any other hint is about the whole attempt, so the board shows all of it.
    if (!byHand && !solved && playback.position < playback.total) playback.seek(playback.total);
    setChosen(worst);
    setRevealed(hints.value ? revealed + 1 : 1);
    if (!hints.value) hints.start((ask) => ask("hints", task, shown, notation));
  }

  const refused: Summary | undefined = hand.refusal
    ? { tone: "mistake", headline: hand.refusal }
    : undefined;
  const waiting: Summary | undefined = begun
    ? undefined
    : { tone: "plain", headline: goal.howTo() };
  const hasLimit = typeof programPart(puzzle)?.brief?.aim === "object";
  const counted =
    hasLimit && begun && verdicts[worst]?.tone !== "yes"
      ? running.report?.ran?.commands
      : undefined;
  const hasSolver = task.solver && !goal.hasBrief;
  const tools = (
    <>
      <Button look="quiet" onClick={() => change(blankAttempt(task))}>
        {t("attempt-restart")}
      </Button>
      <Undo of={history} />
    </>
  );
  return (
    <Layout
      playback={playback}
      overlay={overlay}
      tools={tools}
      onPress={solved ? undefined : (hand.onPress ?? (board === 0 ? onPress : undefined))}
    >
      {head}
      <p class="goal">{goal.aim(puzzle)}</p>
      <Entry
        goal={goal}
        puzzle={puzzle}
        attempt={attempt}
        position={position}
        run={begun ? running.report : undefined}
        playback={playback}
        change={change}
        step={hand.step}
      />
      {boards.length > 1 && (
        <Verdicts count={boards.length} verdicts={verdicts} shown={board} onShow={showBoard} />
      )}
      <Result>
        {peeking === attempt ? (
          <Outcome
            job={solving}
            summary={
              solved && {
                tone: "plain",
                headline: entry.bestAnswer(movesIn(scene)),
              }
            }
          />
        ) : (
          <Outcome
            job={assessment}
            summary={refused ?? waiting ?? assessment.value}
            soFar={typed && stepsSoFar}
          />
        )}
        {worst !== board && verdicts[worst]?.tone !== "yes" && (
          <div class="row">
            <Button onClick={() => showBoard(worst)}>
              {t("brief-show-board", { board: `${worst + 1}` })}
            </Button>
          </div>
        )}
        {worst !== board && verdicts[board] && <p>{worded(verdicts[board].headline)}</p>}
        {counted !== undefined && <p class="muted">{t("brief-size", { commands: counted })}</p>}
        {!solved && begun && <RunDetails playback={playback} report={running.report} />}
        {solved && (goal.writesProgram || goal.givesProgram) && <pre>{solved.text}</pre>}
        {movesIn(scene) > 0 && <Moves playback={playback} />}
      </Result>
      <Calls playback={playback} />
      {(task.hints || hasSolver) && (
        <div class="row">
          {task.hints && (
            <Button disabled={!!hints.value && revealed >= hints.value.length} onClick={hint}>
              {shownHints.length > 0 ? t("attempt-next-hint") : t("attempt-hint")}
            </Button>
          )}
          {hasSolver && (
            <Button onClick={() => setPeeking(peeking === attempt ? undefined : attempt)}>
              {peeking === attempt ? t("attempt-hide-best") : t("attempt-show-best")}
            </Button>
          )}
        </div>
      )}
      <div
        class="hints stack"
        aria-live="polite"
        ref={useRevealing<HTMLDivElement>(shownHints.length)}
      >
        {shownHints.map(({ text, keep }, index) => (
          <p key={index} class="note">
            {worded(text)}{" "}
            {keep !== undefined && index === shownHints.length - 1 && (
              <Button look="link" onClick={() => change(rewound(attempt, keep))}>
                {t("attempt-go-back")}
              </Button>
            )}
          </p>
        ))}
        {hints.status !== "idle" && !hints.value && <Outcome job={hints} />}
      </div>
      {foot}
    </Layout>
  );
}
