// The built-in lessons in the reader's language. They are stored, sent and graded in English, and
// translated only to be shown, so that an id or a hand-in is the same in every language.

import type { Assignment, Task } from "boardwalk-core";
import { catalogue, t } from ".";
import { withPrograms } from "./programs";

/** A built-in text's or program's translation. Whatever a teacher has changed stays as it is. */
export function translated(text: string): string {
  return catalogue.translated(text);
}

export function titleOf({ title }: Pick<Assignment, "title">): string {
  return translated(title) || t("pupil-untitled");
}

/** A task is known for a built-in one by its instructions. Any other is shown as it is. */
export function shownTask(task: Task): Task {
  const { instructions, writtenHints, question, puzzle } = task;
  if (translated(instructions) === instructions) return task;
  return {
    ...task,
    instructions: translated(instructions),
    writtenHints: (writtenHints ?? []).map(translated),
    question: question && { ...question, choices: question.choices.map(translated) },
    puzzle: withPrograms(puzzle, translated),
  };
}

export function shownAssignment(assignment: Assignment): Assignment {
  const { title, tasks, closing = "" } = assignment;
  return { title: translated(title), tasks: tasks.map(shownTask), closing: translated(closing) };
}
