// A task's best answer, as it is shown.

import type { Notation, Task, Worked } from "boardwalk-core";
import { goalOf } from "../core/kinds";
import type { Ask } from "../core/useJob";
import { inWords } from "../wording/programs";

/** The solver writes its programs in English. One that a teacher wrote or gave keeps its words. */
export async function workedOut(ask: Ask, task: Task, notation: Notation): Promise<Worked> {
  const [worked, { writesProgram, hasBrief }] = [await ask("worked", task, notation), goalOf(task)];
  return writesProgram && !hasBrief ? { ...worked, text: inWords(worked.text) } : worked;
}
