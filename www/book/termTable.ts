// A term's marks: pupils by assignments, and the files that they are exported as.

import type { Ask } from "../core/useJob";
import { ask } from "../core/workers";
import { markOf } from "../pupil/standing";
import { allCopies, type Copy } from "../state/copies";
import { hasBatches } from "../state/gradebook";
import { download } from "../ui/files";
import { t, unmarked } from "../wording";
import { titleOf } from "../wording/lessons";
import type { GradedHandIn } from "./entries";
import { isCorrect, marked } from "./marking";
import { counting, latestFirst, type Pupil, pupilsOf } from "./pupils";

type TermRow = GradedHandIn & { copy: Copy };

export interface Graded {
  copies: Copy[];
  rows: TermRow[];
}

/** Every assignment that has a hand-in, in the order in which they were sent. */
export async function gradeAll(asking: Ask): Promise<Graded> {
  const graded: Graded = { copies: [], rows: [] };
  for (const copy of (await allCopies("sent")).reverse().filter(({ id }) => hasBatches(id))) {
    const { rows = [] } = (await marked(asking, copy.assignment)) ?? {};
    if (rows.length > 0) graded.copies.push(copy);
    graded.rows = graded.rows.concat(rows.map((row) => ({ ...row, copy })));
  }
  return graded;
}

export interface TermLine {
  pupil: Pupil;
  /** A percentage for each assignment that the pupil has handed in. */
  marks: (number | undefined)[];
  average: number;
}

export interface TermTable {
  titles: string[];
  /** The same for a file, in which a built-in lesson has its English title. */
  headings: string[];
  lines: TermLine[];
}

const WHEN = { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" } as const;

export function termTable({ copies, rows }: Graded): TermTable {
  const isShared = ({ assignment: { title } }: Copy): boolean =>
    copies.filter(({ assignment }) => assignment.title === title).length > 1;
  function title(copy: Copy): string {
    const label = titleOf(copy.assignment);
    return isShared(copy) ? t("saved-entry", { label, time: new Date(copy.time) }) : label;
  }
  function heading(copy: Copy): string {
    const label = unmarked(copy.assignment.title) || "Assignment";
    return isShared(copy)
      ? `${label} (${new Date(copy.time).toLocaleString("en-GB", WHEN)})`
      : label;
  }
  function line(pupil: Pupil<TermRow>): TermLine {
    const own = new Set(pupil.handIns);
    const marks = copies.map((copy) => {
      const latest = latestFirst(rows.filter((row) => row.copy === copy && own.has(row)));
      const isSolved = (task: number): boolean => isCorrect(counting(latest, task)?.cells[task]);
      return latest.length > 0 ? markOf(copy.assignment, isSolved) : undefined;
    });
    const given = marks.filter((mark) => mark !== undefined);
    return { pupil, marks, average: Math.round(given.reduce((a, b) => a + b, 0) / given.length) };
  }
  return {
    titles: copies.map(title),
    headings: copies.map(heading),
    lines: pupilsOf(rows).map(line),
  };
}

/** The headings are a format, which formulas and imports rely on, so they are always English. */
export async function exportXlsx({ headings: titles, lines }: TermTable): Promise<void> {
  const { default: writeXlsx } = await import("write-excel-file/universal");
  const text = (value: string) => ({ value, type: String, format: "@" });
  const headings = ["Name", "Email", ...titles, "Average"];
  const rows = lines.map(({ pupil, marks, average }) => [
    text(pupil.name),
    text(pupil.email),
    ...marks,
    average,
  ]);
  const file = await writeXlsx(
    [headings.map((it) => ({ ...text(it), fontWeight: "bold" as const, wrap: true })), ...rows],
    {
      sheet: "Marks",
      stickyRowsCount: 1,
      stickyColumnsCount: 1,
      columns: headings.map((_, column) => ({ width: column < 2 ? 28 : 16 })),
    },
  ).toBlob();
  download(`${t("term-file")}.xlsx`, file.type, file);
}

/** A gradebook finds its pupils by their addresses, so only those who have one are in it. */
export async function exportCsv({ headings: titles, lines }: TermTable): Promise<void> {
  const headings = ["Email", "Mark", ...titles];
  const rows = lines
    .filter(({ pupil }) => pupil.email)
    .flatMap(({ pupil, marks, average }) => [pupil.email, average, ...marks]);
  const cells = [...headings, ...rows].map((cell) => `${cell ?? ""}`);
  download(`${t("term-file")}.csv`, "text/csv", await ask("csvOf", [cells, headings.length, 1]));
}
