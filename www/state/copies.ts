// One copy of each assignment that was sent from this browser, and of each that was opened in it.

import { type Assignment, assignmentId, savedCode } from "boardwalk-core";
import { save, savedAt } from "./saved";
import { loadWork, savedIn } from "./slots";

type Folder = "sent" | "received";

function keyOf(folder: Folder, assignment: Assignment): string {
  return `work/${folder}/${assignmentId(assignment)}`;
}

export function hasCopy(folder: Folder, assignment: Assignment): boolean {
  return !!savedAt(keyOf(folder, assignment));
}

export function keepCopy(folder: Folder, assignment: Assignment): void {
  const key = keyOf(folder, assignment);
  // Versions are told apart by when they were first sent.
  const time = (folder === "sent" && savedAt(key)?.time) || Date.now();
  save(key, savedCode({ assignment }), { label: assignment.title, time }, false);
}

export async function loadCopy(folder: Folder, id: string): Promise<Assignment | undefined> {
  return (await loadWork(`work/${folder}/${id}`, "assignment"))?.value;
}

export interface Copy {
  id: string;
  assignment: Assignment;
  time: number;
}

/** Newest first. */
export async function allCopies(folder: Folder): Promise<Copy[]> {
  const copies: Copy[] = [];
  for (const { key, time } of savedIn(folder)) {
    const assignment = (await loadWork(key, "assignment"))?.value;
    if (assignment) copies.push({ id: assignmentId(assignment), assignment, time });
  }
  return copies;
}
