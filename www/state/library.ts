// The examples, and each puzzle's lesson.

import type { Assignment, Kind, Puzzle } from "boardwalk-core";
import library from "boardwalk-library";
import { catalogue } from "../wording";
import { inWords, withPrograms } from "../wording/programs";
import { partOf } from "./slots";

/** The first is the example of the puzzle's source. */
export function examples(kind: Kind, most?: number): { title: string; puzzle: Puzzle }[] {
  const own = library.filter((packed) => packed.kind === kind).slice(0, most);
  return own.flatMap(({ name, code }) => {
    const puzzle = partOf(code, "puzzle");
    return puzzle
      ? [{ title: catalogue.translated(name), puzzle: withPrograms(puzzle, inWords) }]
      : [];
  });
}

export function puzzleLessons(): { kind: Kind; code: string; assignment: Assignment }[] {
  return library
    .filter(({ code }) => code.startsWith("tasks"))
    .flatMap(({ kind, name, code }) => {
      const assignment = partOf(code, "assignment");
      return assignment ? [{ kind, code: name, assignment }] : [];
    });
}
