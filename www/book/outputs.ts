// What pupils' own programs printed, as hand-ins for a task that is pasted.

import type { Assignment, Source, Task } from "boardwalk-core";
import type { Ask } from "../core/useJob";
import type { Collected } from "../state/gradebook";
import { withoutAnswers } from "../state/opening";
import { moodleFolder } from "./entries";

/** Below the folders that all share, each pupil has a folder or else a file. */
function byPupil(files: Source[]): Map<string, Source[]> {
  const paths = files.map(({ name }) => name.split("/"));
  const isShared = (depth: number): boolean =>
    paths.every((path) => depth < path.length - 1 && path[depth] === paths[0]?.[depth]);
  let depth = 0;
  while (paths.length > 0 && isShared(depth)) depth += 1;
  const pupils = new Map<string, Source[]>();
  for (const [at, file] of files.entries()) {
    const pupil =
      moodleFolder(file.name)?.join("_") ?? paths[at]?.[depth]?.replace(/\.\w{1,5}$/, "") ?? "";
    pupils.set(pupil, [...(pupils.get(pupil) ?? []), file]);
  }
  return pupils;
}

/** Source code may lie beside the output, so a pupil's file is the one that fares best. */
async function bestOf(ask: Ask, task: Task, files: Source[]): Promise<Source | undefined> {
  if (files.length < 2) return files[0];
  const tones: string[] = [];
  for (const { text } of files)
    tones.push((await ask("assess", task, { pasted: text }, "chess")).tone);
  const isPrinted = ({ name }: Source): boolean => /\.(txt|out|log|csv)$/i.test(name);
  return (
    files[tones.indexOf("yes")] ?? files.find(isPrinted) ?? files[tones.indexOf("no")] ?? files[0]
  );
}

export async function asHandIns(
  ask: Ask,
  files: Source[],
  assignment: Assignment,
  task: number,
): Promise<Collected[]> {
  const sources: Collected[] = [];
  for (const [pupil, own] of byPupil(files)) {
    const asked = assignment.tasks[task];
    const file = asked && (await bestOf(ask, asked, own));
    if (!file) continue;
    const attempts = assignment.tasks.map((_, at) =>
      at === task ? { pasted: file.text } : undefined,
    );
    const name = moodleFolder(file.name)?.[0] ?? pupil;
    const handIn = { name, assignment: withoutAnswers(assignment), attempts };
    // An output too large for a hand-in is listed as a file that holds none.
    sources.push({ name: file.name, text: await ask("code", { handIn }).catch(() => ""), task });
  }
  return sources;
}
