// The built-in lessons. The course is large, so only the worker holds it.

import { type Assignment, assignmentId, type Lesson } from "boardwalk-core";
import { type JobState, useJob } from "../core/useJob";
import { ask } from "../core/workers";

let known: Lesson[] | undefined;

/** The course's lessons in order, and then each puzzle's. They have their teacher's answers. */
export async function allLessons(): Promise<Lesson[]> {
  known ??= await ask("lessons", []);
  return known;
}

export function useLessons(): JobState<Lesson[]> {
  const job = useJob([], allLessons);
  job.value ??= known;
  return job;
}

/** Whether `text` may be the code of one of the course's lessons, or a link with it. */
export function namesCourse(text: string): boolean {
  return /(^|#)\s*course\d/i.test(text);
}

export function placeAmong(lessons: Lesson[], assignment: Assignment): number {
  const id = assignmentId(assignment);
  return lessons.findIndex(
    (lesson) =>
      lesson.assignment.title === assignment.title && assignmentId(lesson.assignment) === id,
  );
}
