// The table of marks, and what could not be graded.

import type { GradedCell } from "boardwalk-core";
import { counted } from "./words";

export const marks = {
  summary: (rows: number, problems: number) =>
    `${counted(rows, "hand-in")} graded${problems > 0 ? `, with ${counted(problems, "thing")} to look at` : ""}.${rows > 0 ? " Click a mark to replay it." : ""}`,
  table: "Marks",
  show: "Show",
  rows: (first: number, last: number) => `Hand-ins ${first} to ${last}`,
  mark: ({ verdict, extra }: GradedCell) =>
    ({
      correct: "✓ correct",
      notMinimal: `${extra} too many`,
      unfinished: "unfinished",
      illegal: "✗ illegal",
      none: "? unread",
    })[verdict ?? "none"],
  nameShared: (place: number) => `hand-in ${place} with this name`,
  pupil: "Pupil",
  correct: "Correct",
  replay: (name: string, task: number) => `${name}, task ${task}`,
  written: "What was written",
  problems: "To look at",
  problemList: "The list to look at",
  place: (source: string, line: number) => `${source}, line ${line}:`,
};
