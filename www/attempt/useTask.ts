// One task and one attempt at it: its position, its run, its verdict and its hints.

import {
  type Attempt,
  type HintStep,
  position as positionOf,
  type Report,
  type Scene,
  type Square,
  sceneOf,
  type Task,
} from "boardwalk-core";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { BoardProps } from "../board/Board";
import { usePlayback, useStep } from "../board/playback";
import { isPath } from "../board/scenes";
import { type EntryProps, goalOf, kindOf } from "../core/kinds";
import { useJob } from "../core/useJob";
import { nameOf, programPart, withPart } from "../core/values";
import { loadSolver } from "../core/workers";
import { giveSquare } from "../editor/picking";
import { useRun } from "../program/useRun";
import { awaitedBoard, OWN, useBookmarks } from "../state/bookmark";
import { change as changeIn } from "../state/history";
import { useNotation } from "../state/settings";
import { useSubscription } from "../state/store";
import type { Summary } from "../ui/Outcome";
import { isBlank, rewound, stepsIn, textOf } from "./attempts";
import { boardsOf } from "./briefs";
import { attemptHistory, useHand } from "./useAttempt";

export interface TaskProps {
  task: Task;
  attempt: Attempt;
  onAttempt: (attempt: Attempt) => void;
}

/** While there is an `other` scene, such as a best answer's, the board shows that. */
export function useTask({ task, attempt, onAttempt }: TaskProps, other: Scene | undefined) {
  const { puzzle } = task;
  const [kind, goal] = [kindOf(puzzle), goalOf(task)];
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

  // A program to start from waits at its start, and is judged once it has been changed or run.
  const [wasRun, setWasRun] = useState<Attempt>();
  const isUntouched = isBlank(task, attempt) && !goal.judgesBlank?.(puzzle);
  const begun = !isUntouched || (!!typed && wasRun === attempt);
  // A game on the board knows how it stands. Only its score takes the solver, which loads meanwhile.
  const isOpen = position.options.length > 0 || position.standing?.tone === "no";
  useEffect(() => void (begun && loadSolver()), [begun]);
  const assessment = useJob<Report>(
    [task, attempt, notation],
    begun && !isOpen && ((ask) => ask("assess", task, attempt, notation)),
  );
  const { board: worst = board, boards: verdicts = [] } = assessment.value ?? {};

  const blank = useMemo(() => typed && sceneOf(typed), [typed]);
  const own = byHand
    ? position.scene
    : ((typed ? running.run?.report : assessment.value)?.scene ?? blank ?? position.scene);
  const scene = other ?? own;
  const playback = usePlayback(
    kind,
    scene,
    other ? isPath(scene) : !(typed && isUntouched),
    other ? undefined : running.run,
  );
  const finishes = useSubscription(playback.subscribe, () => playback.finishes);
  useEffect(() => void (finishes > 0 && setWasRun(attempt)), [finishes]);
  useBookmarks(playback, "task", running.run, board);
  // After stepping back, play and hints go on from what is on the board.
  const step = useStep(playback);
  const shown = useMemo(
    () => (byHand && !other && step < stepsIn(attempt) ? rewound(attempt, step) : attempt),
    [attempt, byHand, other, step],
  );
  const hints = useJob<HintStep[]>([task, shown, notation]);
  const [revealed, setRevealed] = useState(0);
  const shownHints = useMemo(() => hints.value?.slice(0, revealed) ?? [], [hints.value, revealed]);
  const hand = useHand(task, shown, change);
  const overlay = useMemo(
    () => (other || board !== worst ? [] : [...hand.layers, ...(shownHints.at(-1)?.layers ?? [])]),
    [other, board, worst, hand.layers, shownHints],
  );

  /** A run rests at its end, which is where it has failed if it has. */
  function showBoard(index: number): void {
    if (index === board) playback.seek(playback.total);
    setChosen(index);
  }

  function hint(): void {
    // Any other hint is about the whole attempt, so the board shows all of it.
    if (!byHand && !other && playback.position < playback.total) playback.seek(playback.total);
    setChosen(worst);
    setRevealed(hints.value ? revealed + 1 : 1);
    if (!hints.value) hints.start((ask) => ask("hints", task, shown, notation));
  }

  const intoProgram = (square: Square, isSwipe?: boolean): undefined =>
    void (isSwipe || giveSquare(nameOf(square, scene.grid.size), true));
  const onBoard: BoardProps = other
    ? { playback }
    : { playback, overlay, grabs: hand.grabs, onPress: hand.onPress ?? (typed && intoProgram) };
  const entering: EntryProps = {
    puzzle,
    question: task.question,
    attempt,
    position,
    run: begun ? running.report : undefined,
    playback,
    change,
    step: hand.step,
  };

  const summary: Summary | undefined = hand.refusal
    ? { tone: "mistake", headline: hand.refusal }
    : !begun && position.standing?.tone !== "no"
      ? { tone: "plain", headline: goal.howTo(puzzle) }
      : (assessment.value ?? position.standing);

  return {
    goal,
    byHand,
    isProgram: !!typed,
    begun,
    history,
    change,
    running,
    assessment,
    summary,
    scene,
    onBoard,
    entering,
    boards: { count: boards.length, shown: board, worst, verdicts, onShow: showBoard },
    hints: {
      job: hints,
      shown: shownHints,
      isSpent: !!hints.value && revealed >= hints.value.length,
      next: hint,
    },
  };
}

export type TaskState = ReturnType<typeof useTask>;
