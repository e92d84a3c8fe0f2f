// Changing the assignment that the teacher is writing.

import {
  type Assignment,
  assignmentId,
  type Brief,
  edit,
  type Goal,
  type Kind,
  mostTasks,
  type Puzzle,
  type Question,
  type Task,
} from "boardwalk-core";
import type { JSX } from "preact";
import { naturalGoal, onBoard, setFor, taskId } from "../attempt/attempts";
import { bare, boardsOf, briefOf, withBoards } from "../attempt/briefs";
import { entryOf, goalOf, kindOf } from "../core/kinds";
import { programOf, programPart, withPart } from "../core/values";
import { currentPuzzle, openPuzzle } from "../state/boards";
import { change, type Undoable } from "../state/history";
import { examples } from "../state/library";
import { branch, familyOf, type Work } from "../state/slots";
import { read, write } from "../state/storage";
import { getState, setState, showToast, useStore } from "../state/store";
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

function sentKey(): string {
  return `sent-as/${familyOf(getState().draft.present.slot)}`;
}

/** Notes that the draft, as it is now, has gone to a class. */
export function noteSent(): void {
  write(sentKey(), assignmentId(getState().draft.present.value));
}

/** The id under which the draft last went to a class. */
export function sentAs(): string | undefined {
  return read<string>(sentKey());
}

/** What a task's other goals had. A program to work on is not one to start from. */
interface Aside {
  given?: string;
  starter?: string;
  brief?: Brief<unknown>;
  question?: Question;
}

const setAside = new WeakMap<Task, Aside | undefined>();

function roleIn(task: Pick<Task, "puzzle" | "goal">): "given" | "starter" | undefined {
  const { givesProgram, writesProgram } = goalOf(task);
  return (givesProgram && "given") ?? (writesProgram && "starter");
}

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
  const [before, after, aside] = [
    roleIn(task),
    roleIn({ puzzle, goal }),
    { ...setAside.get(task) },
  ];
  if (before) aside[before] = programOf(puzzle);
  aside.brief = programPart(puzzle)?.brief ?? aside.brief;
  aside.question = task.question ?? aside.question;
  const fresh = setFor(goal, withPart(puzzle, { brief: aside.brief }));
  const program = after && aside[after];
  const next = {
    ...task,
    goal,
    question: goal === "question" ? (aside.question ?? { choices: [], answer: 1 }) : undefined,
    puzzle: program === undefined ? fresh : withPart(fresh, { program }),
  };
  setAside.set(next, aside);
  const { value, slot } = getState().draft.present;
  const tasks = value.tasks.map((other, at) => (at === index ? next : other));
  // What is set aside would not outlast a reload, so the version that has it keeps its slot.
  const { answer, others } = briefOf(puzzle);
  const losesWork = answer !== "" || others.length > 0;
  change(draftHistory, {
    value: { ...value, tasks },
    slot: losesWork ? branch(slot) : slot,
    edited: true,
  });
  if (losesWork) showToast({ text: t("assign-version-kept") });
}

function blankBoard(kind: Kind): Puzzle {
  const [example] = examples(kind, 1);
  if (!example) throw new Error(`The ${kind} has no example.`);
  return edit(edit(bare(example.puzzle), "clear"), { resize: entryOf(kind).blankSize });
}

export function addBlankTask(kind: Kind): void {
  addTask(blankBoard(kind), "play");
}

/** Gives a task the board in its puzzle's tab. A blank task takes the goal that goes with it too. */
export function takeBoard(index: number, task: Task, puzzle: Puzzle): void {
  const blank = taskId({
    ...task,
    goal: "play",
    puzzle: setFor("play", blankBoard(kindOf(task.puzzle))),
  });
  if (kindOf(task.puzzle) === kindOf(puzzle) && taskId(task) !== blank) {
    changeTask(index, { puzzle: onBoard(puzzle, task) });
    return;
  }
  const goal = naturalGoal(puzzle);
  changeTask(index, { puzzle: setFor(goal, puzzle), goal, question: undefined });
}

function addTask(puzzle: Puzzle, goal: Goal): void {
  const task: Task = {
    puzzle: setFor(goal, puzzle),
    instructions: "",
    goal,
    hints: true,
    solver: false,
  };
  changeDraft(({ tasks }) => ({ tasks: [...tasks, task].slice(0, mostTasks()) }));
}

/** Takes one of a task's boards to the playground, which has the tools to change it. */
export function setUpBoard(index: number, puzzle: Puzzle, board = 0): void {
  openPuzzle(withPart(boardsOf(puzzle)[board] ?? puzzle, { brief: undefined }));
  setState({ settingUp: index, settingUpBoard: board, screen: { name: "play" } });
}

/** The way back from the playground to the task. */
export function SettingUp({ index, kind }: { index: number; kind: Kind }): JSX.Element {
  const back = (): void =>
    setState({ settingUp: undefined, screen: { name: "teach", page: "assign" } });
  const board = useStore((state) => state.settingUpBoard) ?? 0;
  const task = getState().draft.present.value.tasks[index];
  // A task's boards are all for one piece.
  const fits = !task || kindOf(task.puzzle) === kind || boardsOf(task.puzzle).length === 1;
  function use(): void {
    const puzzle = currentPuzzle(kind);
    if (!task) addTask(puzzle, naturalGoal(puzzle));
    else if (board > 0) {
      const boards = boardsOf(task.puzzle).map((other, at) => (at === board ? puzzle : other));
      changeTask(index, { puzzle: withBoards(task.puzzle, boards) });
    } else takeBoard(index, task, puzzle);
    back();
  }
  return (
    <div class="note row">
      <strong>
        {board > 0
          ? t("assign-setting-up-board", { task: index + 1, board: board + 1 })
          : t("assign-setting-up", { task: index + 1 })}
      </strong>
      <Button disabled={!fits} onClick={use}>
        {t("assign-use-board")}
      </Button>
      <Button look="quiet" onClick={back}>
        {t("assign-keep-board")}
      </Button>
    </div>
  );
}
