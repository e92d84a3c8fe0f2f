// One task of the assignment being written.

import { mdiArrowDown, mdiArrowUp, mdiDeleteOutline } from "@mdi/js";
import { type Goal, sceneOf, type Task } from "boardwalk-core";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { programIn } from "../attempt/attempts";
import { BoardPicture } from "../attempt/Brief";
import { boardsOf } from "../attempt/briefs";
import { NewPuzzle } from "../attempt/NewPuzzle";
import { entryOf, goalNames, goalOf, kindOf } from "../core/kinds";
import { withPart } from "../core/values";
import { PictureButtons } from "../play/BoardMenu";
import { currentPuzzle } from "../state/boards";
import { useTheme } from "../state/settings";
import { Button, Check, IconButton, Select, TextField } from "../ui/controls";
import { Headline, type Summary } from "../ui/Outcome";
import { Menu } from "../ui/overlays";
import { t } from "../wording";
import { changeDraft, changeGoal, changeTask, setUpBoard, takeBoard } from "./draft";
import { OwnAnswer } from "./OwnAnswer";
import { Picture } from "./Picture";
import { Answers, LinesField } from "./TaskWords";

interface TaskCardProps {
  task: Task;
  index: number;
  count: number;
  /** Whether it can be solved, once that is known. */
  vetted: Summary | undefined;
}

export function TaskCard({ task, index, count, vetted }: TaskCardProps): JSX.Element {
  const { puzzle } = task;
  const kind = kindOf(puzzle);
  const [goal, program] = [goalOf(task), programIn(task)];
  const scene = useMemo(() => sceneOf(puzzle), [puzzle]);
  const others = useMemo(() => boardsOf(puzzle).slice(1), [puzzle]);
  const name = t("task-number", { number: index + 1 });
  const change = (part: Partial<Task>, gesture?: unknown): void => changeTask(index, part, gesture);
  const [writesHints, setWritesHints] = useState(false);
  const hasHints = writesHints || !!task.writtenHints?.length;
  const without = (tasks: Task[]): Task[] => tasks.filter((_, at) => at !== index);
  const moveTo = (to: number): void =>
    changeDraft((draft) => {
      const tasks = without(draft.tasks);
      tasks.splice(to, 0, task);
      return { tasks };
    });
  return (
    <section class="card task-card" aria-label={name}>
      <div class="stack">
        <Picture kind={kind} scene={scene} theme={useTheme()} />
        <Button onClick={() => setUpBoard(index, puzzle)}>{t("assign-change-board")}</Button>
        <Button look="link" onClick={() => takeBoard(index, task, currentPuzzle(kind))}>
          {t("assign-take-board", { puzzle: entryOf(kind).words().name })}
        </Button>
        {others.length > 0 && (
          <div class="further-boards">
            {others.map((board, at) => (
              <BoardPicture key={at} puzzle={board} />
            ))}
          </div>
        )}
      </div>
      <div class="stack">
        <div class="task">
          <h3>
            {t("assign-task-heading", {
              number: index + 1,
              puzzle: entryOf(kind).words().name,
              extra: task.extra ? "yes" : "no",
            })}
          </h3>
          <span class="row tight">
            <Menu label={t("assign-more")}>
              {() => (
                <div class="stack">
                  {!goal.isQuestion && (
                    <NewPuzzle task={task} onPuzzle={(made) => change({ puzzle: made })} />
                  )}
                  <Check
                    label={t("assign-extra")}
                    checked={!!task.extra}
                    onChange={(extra) => change({ extra })}
                  />
                  <div class="pairs">
                    <PictureButtons
                      title={task.instructions.slice(0, 60) || name}
                      snapshot={() => ({ kind, scene, step: 0 })}
                    />
                  </div>
                </div>
              )}
            </Menu>
            <IconButton
              icon={mdiArrowUp}
              label={t("assign-up")}
              disabled={index === 0}
              onClick={() => moveTo(index - 1)}
            />
            <IconButton
              icon={mdiArrowDown}
              label={t("assign-down")}
              disabled={index === count - 1}
              onClick={() => moveTo(index + 1)}
            />
            <IconButton
              icon={mdiDeleteOutline}
              label={t("assign-remove")}
              onClick={() => changeDraft(({ tasks }) => ({ tasks: without(tasks) }))}
            />
          </span>
        </div>
        <TextField
          rows={2}
          label={goal.isQuestion ? t("question-asked") : t("assign-instructions")}
          placeholder={goal.isQuestion ? undefined : goal.aim(puzzle)}
          value={task.instructions}
          onInput={(instructions) => change({ instructions }, name)}
        />
        <div class="row">
          <Select<Goal>
            label={t("attempt-goal")}
            options={goalNames(kind)}
            value={task.goal}
            onChange={(goal) => changeGoal(index, task, goal)}
          />
          <Check
            label={t("assign-hints")}
            checked={task.hints}
            onChange={(hints) => change({ hints })}
          />
          {task.hints && !hasHints && (
            <Button look="link" onClick={() => setWritesHints(true)}>
              {t("assign-write-hints")}
            </Button>
          )}
          {!goal.hasBrief && !goal.isQuestion && (
            <Check
              label={t("assign-solver")}
              checked={task.solver}
              onChange={(solver) => change({ solver })}
            />
          )}
          {goal.Options && (
            <goal.Options
              puzzle={puzzle}
              onChange={(puzzle) => change({ puzzle })}
              onEdit={(board) => setUpBoard(index, puzzle, board)}
            />
          )}
        </div>
        {program !== undefined && (
          <TextField
            code
            rows={3}
            label={goal.writesProgram ? t("assign-starter") : t("attempt-given")}
            value={program}
            onInput={(typed) =>
              change({ puzzle: withPart(puzzle, { program: typed }) }, `${name} program`)
            }
          />
        )}
        {goal.isQuestion && task.question && (
          <Answers
            question={task.question}
            onChange={(question) => change({ question }, `${name} answers`)}
          />
        )}
        {task.hints && hasHints && (
          <LinesField
            label={t("assign-written-hints")}
            lines={task.writtenHints ?? []}
            onLines={(writtenHints) => {
              setWritesHints(true);
              change({ writtenHints }, `${name} hints`);
            }}
          />
        )}
        {goal.hasBrief && (
          <OwnAnswer
            key={kind}
            puzzle={puzzle}
            onChange={(puzzle, gesture) => change({ puzzle }, gesture)}
          />
        )}
        <Headline summary={vetted ?? { tone: "plain", headline: t("assign-checking") }} />
      </div>
    </section>
  );
}
