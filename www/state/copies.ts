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
  save(keyOf(folder, assignment), savedCode({ assignment }), { label: assignment.title }, false);
}

export async function loadCopy(folder: Folder, id: string): Promise<Assignment | undefined> {
  return (await loadWork(`work/${folder}/${id}`, "assignment"))?.value;
}

export async function allCopies(folder: Folder): Promise<Assignment[]> {
  const all = await Promise.all(savedIn(folder).map(({ key }) => loadWork(key, "assignment")));
  return all.flatMap((work) => work?.value ?? []);
}
