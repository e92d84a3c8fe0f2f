// "Try it myself": the open puzzle as a task, with hints and the solver on offer.

import { mdiArrowLeft } from "@mdi/js";
import type { Goal, Puzzle, Square, Task } from "boardwalk-core";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useJob } from "../core/useJob";
import { kindOf } from "../core/values";
import { t } from "../labels";
import { changePuzzle, editPuzzle, openPuzzle } from "../state/boards";
import { read, write } from "../state/storage";
import { getState, setState } from "../state/store";
import { Button, Check, Segments } from "../ui/controls";
import { isBlank, naturalGoal, setFor } from "./attempts";
import { NewPuzzle } from "./NewPuzzle";
import { TaskTable } from "./TaskTable";
import { useKeptAttempt } from "./useKeptAttempt";

/** Offers the board that a pasted tour was made on, where that is not the open one. */
function OwnBoard({ puzzle, text }: { puzzle: Puzzle; text: string }): JSX.Element | null {
  const own = useJob([puzzle, text], (ask) => ask("boardOfAnswer", puzzle, text)).value;
  if (!own) return null;
  return (
    <div class="row">
      <Button onClick={() => changePuzzle(own)}>{t.attempt.useOwnBoard}</Button>
    </div>
  );
}

export function Try({ puzzle }: { puzzle: Puzzle }): JSX.Element | null {
  const kind = kindOf(puzzle);
  const goals: Partial<Record<Goal, string>> = t.attempt.goals[kind];
  const [goal, setGoal] = useState<Goal>(() => {
    const { screen } = getState();
    const last = (screen.name === "play" && screen.goal) || read<Goal>(`goal/${kind}`);
    return last && last in goals ? last : naturalGoal(puzzle);
  });
  // A reload comes back to this goal, whatever another tab has chosen since.
  useLayoutEffect(() => setState({ screen: { name: "play", trying: true, goal } }), [goal]);
  function choose(chosen: Goal): void {
    write(`goal/${kind}`, chosen);
    setGoal(chosen);
  }
  const task = useMemo<Task>(
    () => ({ puzzle: setFor(goal, puzzle), goal, instructions: "", hints: true, solver: true }),
    [puzzle, goal],
  );
  const [attempt, setAttempt] = useKeptAttempt(task);
  if (!attempt) return null;
  const king = "king" in puzzle && goal === "play" ? puzzle.king : undefined;

  /** With its last star gone, the board alone would suggest another goal. */
  function placeStar(mark: Square): undefined {
    choose(goal);
    editPuzzle(kind, { mark });
  }

  const head = (
    <>
      <div class="task">
        <h2>{t.attempt.start}</h2>
        <Button
          look="quiet"
          icon={mdiArrowLeft}
          onClick={() => setState({ screen: { name: "play" } })}
        >
          {t.attempt.leave}
        </Button>
      </div>
      <Segments<Goal> label={t.attempt.goal} options={goals} value={goal} onChange={choose} />
      {king && (
        <div class="row">
          <span class="muted">{t.attempt.placeStars}</span>
          <Check
            label={t.attempt.reachAllowed}
            checked={king.reachAllowed}
            onChange={(reachAllowed) => changePuzzle({ king: { ...king, reachAllowed } })}
          />
        </div>
      )}
    </>
  );
  const foot = (
    <>
      {"pasted" in attempt && !isBlank(task, attempt) && (
        <OwnBoard puzzle={puzzle} text={attempt.pasted} />
      )}
      <div class="panel-foot">
        <NewPuzzle task={task} onPuzzle={openPuzzle} />
      </div>
    </>
  );
  return (
    <TaskTable
      task={task}
      attempt={attempt}
      onAttempt={setAttempt}
      head={head}
      foot={foot}
      onPress={king && placeStar}
    />
  );
}
