// What pupils' own programs printed, a file a pupil, as hand-ins for a task that is pasted.

import { type Assignment, type HandIn, nameKey, type Source } from "boardwalk-core";
import type { Ask } from "../core/useJob";
import { withoutAnswers } from "../state/opening";
import type { Pupil } from "./pupils";

/** Moodle names a pupil's folder. Otherwise it is as little of the path as tells the files apart. */
function namesOf(paths: string[]): string[] {
  const parts = paths.map((path) => path.replace(/\.\w{1,5}$/, "").split("/"));
  const choices = [-1, -2].map((at) => parts.map((part) => part.at(at) ?? ""));
  const distinct = choices.find(
    (names) => new Set(names).size === paths.length && !names.includes(""),
  );
  return paths.map(
    (path, at) => path.match(/([^/]+?)_\d+_assignsubmission_/)?.[1] ?? distinct?.[at] ?? path,
  );
}

/** An output is added to its pupil's latest hand-in, so that the other tasks keep their marks. */
export async function asHandIns(
  ask: Ask,
  outputs: Source[],
  { assignment, task, pupils }: { assignment: Assignment; task: number; pupils: Pupil[] },
): Promise<Source[]> {
  const names = namesOf(outputs.map(({ name }) => name));
  const sources: Source[] = [];
  for (const [at, { name: file, text }] of outputs.entries()) {
    const name = names[at] ?? file;
    const [known, namesake] = pupils.filter((pupil) => nameKey(pupil.name) === nameKey(name));
    const latest = known && !namesake ? await ask("open", known.handIns[0].code) : undefined;
    const before: Partial<HandIn> = latest && "handIn" in latest ? latest.handIn : {};
    const attempts = assignment.tasks.map((_, index) =>
      index === task ? { pasted: text } : before.attempts?.[index],
    );
    const handIn = { ...before, name, assignment: withoutAnswers(assignment), attempts };
    // An output too large for a hand-in is listed as a file that holds none.
    sources.push({ name: file, text: await ask("code", { handIn }).catch(() => "") });
  }
  return sources;
}
