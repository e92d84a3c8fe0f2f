// Changing the assignment that the teacher is writing.

import {
  type Assignment,
  type Goal,
  type Kind,
  mostTasks,
  type Puzzle,
  type Task,
} from "boardwalk-core";
import type { JSX } from "preact";
import { naturalGoal, onBoard, setFor, withProgram } from "../attempt/attempts";
import { goalOf, kindOf } from "../core/kinds";
import { programOf } from "../core/values";
import { currentPuzzle, openPuzzle } from "../state/boards";
import { change, type Undoable } from "../state/history";
import type { Work } from "../state/slots";
import { getState, setState } from "../state/store";
import { Button } from "../ui/controls";
import { t } from "../wording";

export const draftHistory: Undoable<Work<Assignment>> = {
  get: () => getState().draft,
  set: (draft) => setState({ draft }),
};

export function changeDraft(
  partOf: (draft: Assignment) => Partial<Assignment>,
  gesture?: unknown,
): void {
  const { value, slot } = getState().draft.present;
  change(draftHistory, { value: { ...value, ...partOf(value) }, slot, edited: true }, gesture);
}

/** A program to work on is not one to start from. The one not in use is kept, by its task. */
const setAside = new WeakMap<Task, string | undefined>();

export function changeTask(index: number, part: Partial<Task>, gesture?: unknown): void {
  function changed(task: Task): Task {
    const next = { ...task, ...part };
    setAside.set(next, setAside.get(task));
    return next;
  }
  changeDraft(
    ({ tasks }) => ({ tasks: tasks.map((task, at) => (at === index ? changed(task) : task)) }),
    gesture,
  );
}

export function changeGoal(index: number, task: Task, goal: Goal): void {
  const { puzzle } = task;
  if (goalOf(task).writesProgram === goalOf({ puzzle, goal }).writesProgram) {
    changeTask(index, { goal });
    return;
  }
  const program = setAside.get(task);
  const next = {
    ...task,
    goal,
    puzzle: program === undefined ? setFor(goal, puzzle) : withProgram(puzzle, program),
  };
  setAside.set(next, programOf(puzzle));
  changeDraft(({ tasks }) => ({ tasks: tasks.map((other, at) => (at === index ? next : other)) }));
}

export function addTask(puzzle: Puzzle): void {
  const goal = naturalGoal(puzzle);
  const task: Task = {
    puzzle: setFor(goal, puzzle),
    instructions: "",
    goal,
    hints: true,
    solver: false,
  };
  changeDraft(({ tasks }) => ({ tasks: [...tasks, task].slice(0, mostTasks()) }));
}

/** Takes a task's board to the playground, which has the tools to change it. */
export function setUpBoard(index: number, puzzle: Puzzle): void {
  openPuzzle(puzzle);
  setState({ settingUp: index, screen: { name: "play" } });
}

/** The way back from the playground to the task. */
export function SettingUp({ index, kind }: { index: number; kind: Kind }): JSX.Element {
  const back = (): void =>
    setState({ settingUp: undefined, screen: { name: "teach", page: "assign" } });
  function use(): void {
    const puzzle = currentPuzzle(kind);
    const task = getState().draft.present.value.tasks[index];
    const goal = naturalGoal(puzzle);
    if (!task) addTask(puzzle);
    else if (kindOf(task.puzzle) === kind) changeTask(index, { puzzle: onBoard(puzzle, task) });
    else changeTask(index, { puzzle: setFor(goal, puzzle), goal });
    back();
  }
  return (
    <div class="note row">
      <strong>{t("assign-setting-up", { task: index + 1 })}</strong>
      <Button onClick={use}>{t("assign-use-board")}</Button>
      <Button look="quiet" onClick={back}>
        {t("assign-keep-board")}
      </Button>
    </div>
  );
}
