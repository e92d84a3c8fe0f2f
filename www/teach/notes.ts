// The teacher's notes on the built-in lessons, which are pages of the manual.

import type { Lesson } from "boardwalk-solver";
import { entryOf } from "../core/kinds";

type Note = Promise<{ default: string }>;

const COURSE: Record<string, () => Note> = {
  "course1-sequences": () => import("../../docs/course/sequences.md"),
  "course1-loops": () => import("../../docs/course/loops.md"),
  "course1-procedures": () => import("../../docs/course/procedures.md"),
  "course1-tests": () => import("../../docs/course/tests.md"),
  "course1-rule": () => import("../../docs/course/rule.md"),
  "course1-recursion": () => import("../../docs/course/recursion.md"),
};

export function noteOn({ code, kind }: Lesson): Note | undefined {
  return COURSE[code]?.() ?? entryOf(kind).lesson?.note();
}
