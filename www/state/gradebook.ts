// What a teacher has collected for an assignment. Each batch is stored under a key of its own, so
// hand-in links that open in many tabs at once all reach the same table.

import { type Assignment, assignmentId, type Source } from "boardwalk-core";
import { hasOwnAnswers } from "../core/values";
import { t } from "../wording";
import { hasCopy, keepCopy, loadCopy } from "./copies";
import { discard, save, savedUnder, textOf } from "./saved";
import { freshId, read, write } from "./storage";
import { setState, showToast } from "./store";

function batchesOf(assignment: Assignment): string {
  return `grading/${assignmentId(assignment)}/batch/`;
}

/** Keeps the teacher's copy for grading, however the draft changes afterwards. */
export function keepSent(assignment: Assignment): void {
  // The same assignment, opened from the pupils' link, must not replace the copy with the answers.
  const lacksAnswers =
    assignment.tasks.some(({ goal }) => goal === "program") && !hasOwnAnswers(assignment);
  if (!lacksAnswers || !hasCopy("sent", assignment)) keepCopy("sent", assignment);
  write("grading/latest", assignmentId(assignment));
}

/** The assignment that was last sent or graded from this browser. */
export function latestSent(): Promise<Assignment | undefined> {
  return loadCopy("sent", read<string>("grading/latest") ?? "");
}

export function addSources(assignment: Assignment, batch: Source[]): void {
  save(batchesOf(assignment) + freshId(), JSON.stringify(batch), { label: "" });
  setState({ working: true });
}

/** The sources, in the order of their arrival. */
export async function sourcesOf(assignment: Assignment): Promise<Source[]> {
  const texts = await Promise.all(savedUnder(batchesOf(assignment)).reverse().map(textOf));
  if (texts.includes(undefined)) showToast({ text: t("saved-lost"), problem: true });
  return texts.flatMap((text): Source[] => JSON.parse(text ?? "[]"));
}

/** Removes the class's work from this browser. The assignment itself stays. */
export function forgetHandIns(assignment: Assignment): void {
  for (const { key } of savedUnder(batchesOf(assignment))) discard(key);
}
