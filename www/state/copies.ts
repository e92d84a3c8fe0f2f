// One copy of each assignment that was sent from this browser, and of each that was opened in it.

import { type Assignment, assignmentId, savedCode } from "boardwalk-core";
import { save } from "./saved";
import { loadWork, savedIn } from "./slots";

type Folder = "sent" | "received";

export function keepCopy(folder: Folder, assignment: Assignment): void {
  const key = `work/${folder}/${assignmentId(assignment)}`;
  save(key, savedCode({ assignment }), { label: assignment.title }, false);
}

export async function loadCopy(folder: Folder, id: string): Promise<Assignment | undefined> {
  return (await loadWork(`work/${folder}/${id}`, "assignment"))?.value;
}

export async function allCopies(folder: Folder): Promise<Assignment[]> {
  const all = await Promise.all(savedIn(folder).map(({ key }) => loadWork(key, "assignment")));
  return all.flatMap((work) => work?.value ?? []);
}
