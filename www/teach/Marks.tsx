// The table of pupils by tasks, the replay behind each cell, and what could not be graded.

import type {
  Assignment,
  Attempt,
  Cell,
  Gradebook,
  Kind,
  Report,
  Row,
  Task,
  Verdict,
} from "boardwalk-core";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { attemptFor, textOf } from "../attempt/attempts";
import { Layout } from "../board/Layout";
import { Moves } from "../board/Moves";
import { Player } from "../board/Player";
import { usePlayback } from "../board/playback";
import { kindOf } from "../core/kinds";
import { useJob } from "../core/useJob";
import { useNotation } from "../state/settings";
import { Select } from "../ui/controls";
import { Headline, Outcome, Result } from "../ui/Outcome";
import { Dialog } from "../ui/overlays";
import { Scroller } from "../ui/Scroller";
import { t, worded } from "../wording";

function Replayed({
  kind,
  attempt,
  report,
}: {
  kind: Kind;
  attempt: Attempt;
  report: Report;
}): JSX.Element {
  const playback = usePlayback(kind, report.scene, true);
  const text = textOf(attempt);
  return (
    <Layout playback={playback} controls={<Player playback={playback} />}>
      <Result verdict={<Headline summary={report} />}>
        <Moves playback={playback} />
      </Result>
      {text && (
        <Scroller label={t("grade-written")} class="tall">
          <pre>{text}</pre>
        </Scroller>
      )}
    </Layout>
  );
}

function Replay({ task, index, code }: { task: Task; index: number; code: string }): JSX.Element {
  const notation = useNotation(kindOf(task.puzzle));
  const job = useJob([task, code, notation], async (ask) => {
    const document = await ask("open", code);
    const attempt =
      ("handIn" in document && document.handIn.attempts[index]) || attemptFor(task, undefined);
    return { attempt, report: await ask("assess", task, attempt, notation) };
  });
  return job.value ? <Replayed {...job.value} kind={kindOf(task.puzzle)} /> : <Outcome job={job} />;
}

function verdictOf({ outcome }: Cell): Verdict | undefined {
  return typeof outcome === "object" ? outcome.judged : undefined;
}

function markText(cell: Cell): string {
  const verdict = verdictOf(cell);
  if (!verdict) return cell.outcome === "unreadable" ? t("grade-unread") : t("grade-not-judged");
  return {
    correct: () => t("grade-mark-correct"),
    notMinimal: () =>
      cell.best === undefined
        ? t("grade-mark-too-long")
        : t("grade-mark-too-many", { extra: cell.moves - cell.best }),
    unfinished: () => t("grade-mark-unfinished"),
    illegal: () => t("grade-mark-illegal"),
  }[verdict]();
}

const PAGE = 50;

/** Rows are added a few a frame, so that a long list does not hold up the page. */
function useGradually<T>(items: T[]): T[] {
  const [{ count, of }, setShown] = useState({ count: 0, of: items });
  const shown = of === items ? count : 0;
  useEffect(() => {
    if (shown >= items.length) return;
    const request = requestAnimationFrame(() => setShown({ count: shown + 3, of: items }));
    return () => cancelAnimationFrame(request);
  }, [shown, items]);
  return items.slice(0, shown);
}

export function Marks({ assignment, rows }: { assignment: Assignment; rows: Row[] }): JSX.Element {
  const [opened, open] = useState<{ row: Row; index: number }>();
  const [page, setPage] = useState("0");
  const first = Number(page);
  const firsts = Array.from({ length: Math.ceil(rows.length / PAGE) }, (_, at) => at * PAGE);
  const pages = Object.fromEntries(
    firsts.map((at) => [
      at,
      t("grade-rows", { first: `${at + 1}`, last: `${Math.min(rows.length, at + PAGE)}` }),
    ]),
  );
  const task = opened && assignment.tasks[opened.index];
  const lines = useMemo(
    () =>
      rows.slice(first, first + PAGE).map((row) => (
        <tr key={row.code}>
          <th scope="row">
            <bdi>{row.name}</bdi>
            {row.namesake && <small>{t("grade-name-shared", { place: `${row.namesake}` })}</small>}
          </th>
          {row.cells.map((cell, index) => (
            <td key={index}>
              {cell.outcome !== "notBegun" ? (
                <button
                  type="button"
                  class={`mark ${verdictOf(cell) ?? "unread"}`}
                  onClick={() => open({ row, index })}
                >
                  {markText(cell)}
                </button>
              ) : (
                <span class="muted">{t("grade-not-begun")}</span>
              )}
            </td>
          ))}
          <td>{row.cells.filter((cell) => verdictOf(cell) === "correct").length}</td>
        </tr>
      )),
    [rows, first],
  );
  return (
    <>
      {firsts.length > 1 && (
        <Select label={t("grade-show")} options={pages} value={page} onChange={setPage} />
      )}
      <Scroller label={t("grade-table")} class="wide">
        <table class="data marks" style={{ "--tasks": assignment.tasks.length }}>
          <thead>
            <tr>
              {[
                t("grade-pupil"),
                ...assignment.tasks.map((_, index) => t("task-number", { number: index + 1 })),
                t("grade-correct"),
              ].map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{useGradually(lines)}</tbody>
        </table>
      </Scroller>
      {opened && task && (
        <Dialog
          wide
          title={t("grade-replay", { name: opened.row.name, task: opened.index + 1 })}
          onClose={() => open(undefined)}
        >
          <Replay task={task} index={opened.index} code={opened.row.code} />
        </Dialog>
      )}
    </>
  );
}

export function Problems({ report }: { report: Gradebook }): JSX.Element {
  return (
    <section class="note stack" aria-label={t("grade-problems")}>
      <h3>{t("grade-problems")}</h3>
      <Scroller label={t("grade-problem-list")} class="short">
        <ul class="problems">
          {useGradually(report.problems).map(({ source, line, message, text }, index) => (
            <li key={index}>
              <strong>{t("grade-place", { source, line: `${line}` })}</strong> {worded(message)}{" "}
              <code>{text}</code>
            </li>
          ))}
        </ul>
      </Scroller>
      {report.moreProblems > 0 && <p>{t("grade-more-problems", { count: report.moreProblems })}</p>}
    </section>
  );
}
