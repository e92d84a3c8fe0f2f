// "Try it myself": the open puzzle as a task, with hints and the solver on offer.

import type { Goal, Kind, Puzzle, Task } from "boardwalk-core";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { goalNames, goalOf, isPasted } from "../core/kinds";
import { useJob } from "../core/useJob";
import { changePuzzle, openPuzzle, usePuzzle } from "../state/boards";
import { read, write } from "../state/storage";
import { getState, setState } from "../state/store";
import { Button, backArrow, Segments } from "../ui/controls";
import { t } from "../wording";
import { isBlank, naturalGoal, setFor } from "./attempts";
import { boardsOf, withBoards } from "./briefs";
import { NewPuzzle } from "./NewPuzzle";
import { TaskView } from "./TaskView";
import { useKeptAttempt } from "./useKeptAttempt";

/** Offers the board that a pasted tour was made on, where that is not the open one. */
function OwnBoard({ puzzle, text }: { puzzle: Puzzle; text: string }): JSX.Element | null {
  const own = useJob([puzzle, text], (ask) => ask("boardOfAnswer", puzzle, text)).value;
  if (!own) return null;
  return (
    <div class="row">
      <Button onClick={() => changePuzzle(own)}>{t("attempt-use-own-board")}</Button>
    </div>
  );
}

export function Try({ kind }: { kind: Kind }): JSX.Element | null {
  const puzzle = usePuzzle(kind);
  const { question: _question, ...goals } = goalNames(kind);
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
  const [showsAll, setShowsAll] = useState(isPasted(task));
  const [attempt, setAttempt] = useKeptAttempt(task);
  if (!attempt) return null;
  const { placing, Options } = goalOf(task);

  /** The goal is noted too: with its last star gone, the board alone would suggest another. */
  function place(): void {
    choose(goal);
    setState({ screen: { name: "play", tool: placing?.tool } });
  }

  const played = Object.fromEntries(
    Object.entries(goals).filter(([it]) => !isPasted({ puzzle, goal: it as Goal })),
  );
  const offered = showsAll ? goals : played;

  /** The playground changes its own board, so that one and this change places. */
  function edit(board: number): void {
    const boards = boardsOf(puzzle);
    const swapped = boards.map(
      (other, at) => (at === 0 ? boards[board] : at === board ? puzzle : other) ?? other,
    );
    if (board > 0) changePuzzle(withBoards(puzzle, swapped));
    setState({ screen: { name: "play" } });
  }

  const head = (
    <>
      <div class="task">
        <h2>{t("attempt-start")}</h2>
        <Button
          look="quiet"
          icon={backArrow()}
          onClick={() => setState({ screen: { name: "play" } })}
        >
          {t("attempt-leave")}
        </Button>
      </div>
      {(Object.keys(offered).length > 1 || placing || Options) && (
        <div class="row later">
          {Object.keys(offered).length > 1 && (
            <Segments<Goal>
              label={t("attempt-goal")}
              options={offered}
              value={goal}
              onChange={choose}
            />
          )}
          {placing && <Button onClick={place}>{placing.label()}</Button>}
          {Options && <Options puzzle={puzzle} onChange={changePuzzle} onEdit={edit} />}
        </div>
      )}
    </>
  );
  const foot = (
    <>
      {"pasted" in attempt && !isBlank(task, attempt) && (
        <OwnBoard puzzle={puzzle} text={attempt.pasted} />
      )}
      <div class="panel-foot row">
        <NewPuzzle task={task} hidesSeed={!showsAll} onPuzzle={openPuzzle} />
        {!showsAll && (
          <Button look="link" onClick={() => setShowsAll(true)}>
            {t("attempt-more")}
          </Button>
        )}
      </div>
    </>
  );
  return (
    <TaskView
      task={task}
      attempt={attempt}
      onAttempt={setAttempt}
      head={head}
      foot={foot}
      hidesPlayer
    />
  );
}
