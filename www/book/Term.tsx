// The term: every pupil's mark in every assignment, and the whole class book as a file.

import { mdiDotsHorizontal } from "@mdi/js";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useJob } from "../core/useJob";
import { isBook } from "../state/opening";
import { setState, useStore } from "../state/store";
import { Button } from "../ui/controls";
import { FileButton, showError, useDrop, withText } from "../ui/files";
import { Outcome } from "../ui/Outcome";
import { Menu } from "../ui/overlays";
import { Scroller } from "../ui/Scroller";
import { t } from "../wording";
import { openBook, saveBook } from "./bookFile";
import { useGradually } from "./gradually";
import { Identity } from "./Identity";
import { useArrivals } from "./marking";
import {
  exportCsv,
  exportXlsx,
  type Graded,
  gradeAll,
  type TermLine,
  termTable,
} from "./termTable";

function Table({ graded }: { graded: Graded }): JSX.Element {
  const [grouping, setGrouping] = useState({});
  const table = useMemo(() => termTable(graded), [graded, grouping]);
  const pupils = table.lines.map(({ pupil }) => pupil);
  const unaddressed = pupils.filter(({ email }) => !email).length;
  const grade = (column: number): void =>
    setState({
      grading: graded.copies[column]?.assignment,
      screen: { name: "teach", page: "grade" },
    });

  const line = ({ pupil, marks, average }: TermLine): JSX.Element => (
    <tr key={pupil.key}>
      <th scope="row">
        <bdi>{pupil.name}</bdi>
        {pupil.email && <small>{pupil.email}</small>}
      </th>
      {[...marks, average].map((mark, column) => (
        <td key={column} class={mark === undefined ? "muted" : undefined}>
          {mark === undefined ? t("term-missing") : t("term-mark", { mark })}
        </td>
      ))}
      <td>
        <Menu asKey={mdiDotsHorizontal} label={t("grade-more-for", { name: pupil.name })}>
          {(close) => (
            <div class="stack">
              <Identity
                pupil={pupil}
                pupils={pupils}
                onChange={() => {
                  close();
                  setGrouping({});
                }}
              />
            </div>
          )}
        </Menu>
      </td>
    </tr>
  );
  const lines = useMemo(() => table.lines.map(line), [table]);
  return (
    <>
      <Scroller label={t("term-table")} class="book">
        <table class="data marks" style={{ "--tasks": table.titles.length }}>
          <thead>
            <tr>
              <th scope="col">{t("grade-pupil")}</th>
              {table.titles.map((title, column) => (
                <th key={column} scope="col">
                  <Button look="link" onClick={() => grade(column)}>
                    <bdi>{title}</bdi>
                  </Button>
                </th>
              ))}
              <th scope="col">{t("term-average")}</th>
              <th scope="col">
                <span class="unseen">{t("assign-more")}</span>
              </th>
            </tr>
          </thead>
          <tbody>{useGradually(lines)}</tbody>
        </table>
      </Scroller>
      <p class="muted">{t("term-method")}</p>
      <div class="row">
        <Button look="primary" onClick={() => exportXlsx(table).catch(showError)}>
          {t("term-export-xlsx")}
        </Button>
        <Button
          disabled={unaddressed === pupils.length}
          onClick={() => exportCsv(table).catch(showError)}
        >
          {t("term-export-csv")}
        </Button>
      </div>
      {unaddressed > 0 && <p class="muted">{t("term-no-address", { count: unaddressed })}</p>}
    </>
  );
}

export function Term(): JSX.Element {
  // Opening a book shows this screen anew.
  const job = useJob([useStore(({ screen }) => screen), useArrivals()[0]], gradeAll);
  const onFiles = withText((text) => {
    if (!isBook(text)) throw { message: t("term-not-a-book") };
    openBook(text);
  });
  useDrop(onFiles);
  const isEmpty = job.value?.rows.length === 0;
  return (
    <>
      <h2>{t("term-title")}</h2>
      <Outcome
        job={job}
        summary={isEmpty ? { tone: "plain", headline: t("term-empty") } : undefined}
      />
      {job.value && !isEmpty && <Table graded={job.value} />}
      <div class="panel-foot stack">
        <p>{t("term-keep")}</p>
        <div class="row">
          <Button onClick={() => saveBook().catch(showError)}>{t("term-save-book")}</Button>
          <FileButton onFiles={onFiles}>{t("term-open-book")}</FileButton>
        </div>
      </div>
    </>
  );
}
