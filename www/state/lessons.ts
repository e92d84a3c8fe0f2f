// The built-in lessons. The course is large, so only the worker holds it.

import { type Assignment, assignmentId } from "boardwalk-core";
import type { Lesson } from "boardwalk-solver";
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

export function isInCourse({ code }: Lesson): boolean {
  return code.startsWith("course");
}

export function placeAmong(lessons: Lesson[], assignment: Assignment): number {
  const id = assignmentId(assignment);
  return lessons.findIndex(
    (lesson) =>
      lesson.assignment.title === assignment.title && assignmentId(lesson.assignment) === id,
  );
}
