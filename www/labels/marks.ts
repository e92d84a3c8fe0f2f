// The table of marks, and what could not be graded.

import type { GradedCell } from "boardwalk-core";
import { counted, number } from "./words";

export const marks = {
  summary: (rows: number, problems: number) =>
    `${counted(rows, "hand-in")} graded${problems > 0 ? `, with ${counted(problems, "thing")} to look at` : ""}.${rows > 0 ? " Click a mark to replay it." : ""}`,
  table: "Marks",
  show: "Show",
  rows: (first: number, last: number) => `Hand-ins ${first} to ${last}`,
  mark: ({ verdict, unreadable, extra }: GradedCell) =>
    ({
      correct: "✓ correct",
      notMinimal: `${extra} too many`,
      unfinished: "unfinished",
      illegal: "✗ illegal",
      none: unreadable ? "? unread" : "? not judged",
    })[verdict ?? "none"],
  nameShared: (place: number) => `hand-in ${place} with this name`,
  pupil: "Pupil",
  correct: "Correct",
  replay: (name: string, task: number) => `${name}, task ${task}`,
  written: "What was written",
  problems: "To look at",
  moreProblems: (count: number) => `The list leaves out ${number(count)} more.`,
  problemList: "The list to look at",
  place: (source: string, line: number) => `${source}, line ${line}:`,
};
