// One task of the assignment being written.

import { mdiArrowDown, mdiArrowUp, mdiDeleteOutline } from "@mdi/js";
import { type Goal, type Said, sceneOf, type Task } from "boardwalk-core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { NewPuzzle } from "../attempt/NewPuzzle";
import { goalOf } from "../attempt/TaskTable";
import { kindOf } from "../core/values";
import { t } from "../labels";
import { PictureButtons } from "../play/BoardMenu";
import { useTheme } from "../state/settings";
import { Button, Check, IconButton, Select, TextField } from "../ui/controls";
import { Headline } from "../ui/Outcome";
import { Menu } from "../ui/overlays";
import { changeDraft, changeGoal, changeTask, setUpBoard } from "./draft";
import { Picture } from "./Picture";

interface TaskCardProps {
  task: Task;
  index: number;
  count: number;
  /** Whether it can be solved, once that is known. */
  vetted: Said | undefined;
}

export function TaskCard({ task, index, count, vetted }: TaskCardProps): JSX.Element {
  const { puzzle } = task;
  const kind = kindOf(puzzle);
  const scene = useMemo(() => sceneOf(puzzle), [puzzle]);
  const name = t.taskNumber(index + 1);
  const change = (part: Partial<Task>, gesture?: unknown): void => changeTask(index, part, gesture);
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
        <Picture scene={scene} theme={useTheme()} />
        <Button onClick={() => setUpBoard(index, puzzle)}>{t.assign.changeBoard}</Button>
      </div>
      <div class="stack">
        <div class="task">
          <h3>
            {name}: {t[kind].name}
          </h3>
          <span class="row tight">
            <Menu label={t.assign.more}>
              {() => (
                <div class="stack">
                  <NewPuzzle task={task} onPuzzle={(made) => change({ puzzle: made })} />
                  <div class="pairs">
                    <PictureButtons
                      title={task.instructions.slice(0, 60) || name}
                      shot={() => ({ scene, step: 0 })}
                    />
                  </div>
                </div>
              )}
            </Menu>
            <IconButton
              icon={mdiArrowUp}
              label={t.assign.up}
              disabled={index === 0}
              onClick={() => moveTo(index - 1)}
            />
            <IconButton
              icon={mdiArrowDown}
              label={t.assign.down}
              disabled={index === count - 1}
              onClick={() => moveTo(index + 1)}
            />
            <IconButton
              icon={mdiDeleteOutline}
              label={t.assign.remove}
              onClick={() => changeDraft(({ tasks }) => ({ tasks: without(tasks) }))}
            />
          </span>
        </div>
        <TextField
          rows={2}
          label={t.assign.instructions}
          placeholder={goalOf(task)}
          value={task.instructions}
          onInput={(instructions) => change({ instructions }, name)}
        />
        <div class="row">
          <Select<Goal>
            label={t.attempt.goal}
            options={t.attempt.goals[kind]}
            value={task.goal}
            onChange={(goal) => changeGoal(index, task, goal)}
          />
          <Check
            label={t.assign.hints}
            checked={task.hints}
            onChange={(hints) => change({ hints })}
          />
          <Check
            label={t.assign.solver}
            checked={task.solver}
            onChange={(solver) => change({ solver })}
          />
          {"king" in puzzle && task.goal === "play" && (
            <Check
              label={t.attempt.reachAllowed}
              checked={puzzle.king.reachAllowed}
              onChange={(reachAllowed) =>
                change({ puzzle: { king: { ...puzzle.king, reachAllowed } } })
              }
            />
          )}
        </div>
        {"king" in puzzle && (
          <TextField
            code
            rows={3}
            label={task.goal === "play" ? t.assign.starter : t.attempt.given}
            value={puzzle.king.program}
            onInput={(program) =>
              change({ puzzle: { king: { ...puzzle.king, program } } }, `${name} program`)
            }
          />
        )}
        <Headline said={vetted ?? { tone: "plain", headline: t.assign.checking }} />
      </div>
    </section>
  );
}
