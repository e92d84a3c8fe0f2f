// One task and one attempt at it: for a pupil, and for "Try it myself".

import {
  type Attempt,
  blankAttempt,
  type HintStep,
  type Report,
  standing as standingOf,
  type Task,
  type Worked,
} from "boardwalk-core";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Press } from "../board/gestures";
import { Moves } from "../board/Moves";
import { usePlayback, useStep } from "../board/playback";
import { Table, UndoButtons } from "../board/Table";
import { useJob } from "../core/useJob";
import { kindOf, movesIn } from "../core/values";
import { useRun, useRunning } from "../king/useRun";
import { t } from "../labels";
import { useNotation } from "../state/settings";
import { Button } from "../ui/controls";
import { Outcome, Result, type Summary } from "../ui/Outcome";
import { useRevealing } from "../ui/overlays";
import { worded } from "../wording";
import { isBlank, rewound, stepsIn } from "./attempts";
import { Entry } from "./Entry";
import { undoable, useHand } from "./useAttempt";

interface TaskTableProps {
  task: Task;
  attempt: Attempt;
  onAttempt: (attempt: Attempt) => void;
  /** What a press on the board does, where the attempt has no use for it. */
  onPress?: Press;
  head: ComponentChildren;
  foot?: ComponentChildren;
}

export function goalOf({ goal, puzzle }: Task): string {
  if ("king" in puzzle) return t.attempt.kingGoal(goal, puzzle.king);
  return "knight" in puzzle
    ? t.attempt.knightGoal(goal, puzzle.knight.finish)
    : t.attempt.mergeGoal(goal);
}

export function TaskTable({
  task,
  attempt,
  onAttempt,
  onPress,
  head,
  foot,
}: TaskTableProps): JSX.Element {
  const { puzzle } = task;
  const notation = useNotation(kindOf(puzzle));
  const { change, ...undoing } = undoable(attempt, onAttempt);
  const standing = useMemo(() => standingOf(task, attempt), [task, attempt]);
  const byHand = "jumps" in attempt || "moves" in attempt;
  const typed = useMemo(
    () =>
      "king" in puzzle && "program" in attempt
        ? { ...puzzle.king, program: attempt.program }
        : undefined,
    [puzzle, attempt],
  );
  const run = useRun(typed);

  const starless = typed?.marks.length === 0;
  const begun = !isBlank(task, attempt) || task.goal === "substitute" || starless;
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

  const own = byHand
    ? standing.scene
    : ((typed ? run.report : assessment.value)?.scene ?? standing.scene);
  const scene = solved?.report.scene ?? own;
  const playback = usePlayback(scene, scene.kind !== "merge" || !solved);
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
  const marked = useRunning(solved ? undefined : run.report, playback);
  const overlay = useMemo(
    () => (solved ? [] : [...hand.layers, ...(shownHints.at(-1)?.layers ?? [])]),
    [solved, hand.layers, shownHints],
  );

  function hint(): void {
    // Any other hint is about the whole attempt, so the board shows all of it.
    if (!byHand && !solved && step < playback.total) playback.seek(playback.total);
    setRevealed(hints.value ? revealed + 1 : 1);
    if (!hints.value) hints.start((ask) => ask("hints", task, shown, notation));
  }

  const refused: Summary | undefined = hand.refusal
    ? { tone: "mistake", headline: hand.refusal }
    : undefined;
  const waiting: Summary | undefined = begun
    ? undefined
    : { tone: "plain", headline: t.attempt.howTo(task.goal, scene.kind) };
  const tools = (
    <>
      <Button look="quiet" onClick={() => change(blankAttempt(task))}>
        {t.attempt.restart}
      </Button>
      <UndoButtons {...undoing} />
    </>
  );
  return (
    <Table
      scene={scene}
      playback={playback}
      overlay={overlay}
      tools={tools}
      onPress={solved ? undefined : (hand.onPress ?? onPress)}
    >
      {head}
      <p class="goal">{goalOf(task)}</p>
      <Entry
        task={task}
        attempt={attempt}
        standing={standing}
        run={run.report}
        marked={marked}
        change={change}
        onToggle={(pair) => hand.step({ toggle: pair })}
      />
      <Result>
        {peeking === attempt ? (
          <Outcome
            job={solving}
            said={
              solved && {
                tone: "plain",
                headline: t.attempt.bestAnswer(scene.kind, movesIn(scene)),
              }
            }
          />
        ) : (
          <Outcome job={assessment} said={refused ?? waiting ?? assessment.value} />
        )}
        {solved && scene.kind === "king" && <pre>{solved.text}</pre>}
        {movesIn(scene) > 0 && <Moves scene={scene} playback={playback} />}
      </Result>
      {(task.hints || task.solver) && (
        <div class="row">
          {task.hints && (
            <Button disabled={!!hints.value && revealed >= hints.value.length} onClick={hint}>
              {shownHints.length > 0 ? t.attempt.nextHint : t.attempt.hint}
            </Button>
          )}
          {task.solver && (
            <Button onClick={() => setPeeking(peeking === attempt ? undefined : attempt)}>
              {peeking === attempt ? t.attempt.hideBest : t.attempt.showBest}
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
                {t.attempt.goBack}
              </Button>
            )}
          </p>
        ))}
        {hints.status !== "idle" && !hints.value && <Outcome job={hints} />}
      </div>
      {foot}
    </Table>
  );
}
