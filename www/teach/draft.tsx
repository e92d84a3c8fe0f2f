// Changing the assignment that the teacher is writing.

import { type Assignment, type Goal, mostTasks, type Puzzle, type Task } from "boardwalk-core";
import type { JSX } from "preact";
import { naturalGoal, onBoard, setFor } from "../attempt/attempts";
import { kindOf } from "../core/values";
import { t } from "../labels";
import { openPuzzle } from "../state/boards";
import { record } from "../state/history";
import { getState, setState } from "../state/store";
import { Button } from "../ui/controls";

export function changeDraft(
  change: (draft: Assignment) => Partial<Assignment>,
  gesture?: unknown,
): void {
  const { draft } = getState();
  const { value, slot } = draft.present;
  setState({
    draft: record(draft, { value: { ...value, ...change(value) }, slot, edited: true }, gesture),
  });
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
  if (!("king" in puzzle) || (goal === "play") === (task.goal === "play")) {
    changeTask(index, { goal });
    return;
  }
  const program = setAside.get(task) ?? (goal === "play" ? "" : puzzle.king.program);
  const next = { ...task, goal, puzzle: { king: { ...puzzle.king, program } } };
  setAside.set(next, puzzle.king.program);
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
export function SettingUp({ index, puzzle }: { index: number; puzzle: Puzzle }): JSX.Element {
  const back = (): void =>
    setState({ settingUp: undefined, screen: { name: "teach", page: "assign" } });
  function use(): void {
    const task = getState().draft.present.value.tasks[index];
    const goal = naturalGoal(puzzle);
    if (!task) addTask(puzzle);
    else if (kindOf(task.puzzle) === kindOf(puzzle))
      changeTask(index, { puzzle: onBoard(puzzle, task) });
    else changeTask(index, { puzzle: setFor(goal, puzzle), goal });
    back();
  }
  return (
    <div class="note row">
      <strong>{t.assign.settingUp(index + 1)}</strong>
      <Button onClick={use}>{t.assign.useBoard}</Button>
      <Button look="quiet" onClick={back}>
        {t.assign.keepBoard}
      </Button>
    </div>
  );
}
