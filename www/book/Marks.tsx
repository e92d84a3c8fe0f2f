// The table of pupils by tasks, with how the class did under each task.

import { mdiCommentTextOutline, mdiDotsHorizontal } from "@mdi/js";
import { type Assignment, assignmentId, type Cell, type Mistake } from "boardwalk-core";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { kindOf } from "../core/kinds";
import { useJob } from "../core/useJob";
import { commentOn } from "../state/gradebook";
import { notationFor } from "../state/settings";
import { useStore } from "../state/store";
import { Button, Icon, Select } from "../ui/controls";
import { Dialog, Menu } from "../ui/overlays";
import { Scroller } from "../ui/Scroller";
import { t, worded } from "../wording";
import type { GradedHandIn } from "./entries";
import { useGradually } from "./gradually";
import { Identity } from "./Identity";
import { isCorrect, verdictOf } from "./marking";
import { counting, type Pupil } from "./pupils";
import { Replay, ReplyButton } from "./Replay";

function markText(cell: Cell, isQuestion: boolean): string {
  if (cell.outcome === "notBegun") return t("grade-not-begun");
  const verdict = verdictOf(cell);
  if (!verdict) return cell.outcome === "unreadable" ? t("grade-unread") : t("grade-not-judged");
  return {
    correct: () => t("grade-mark-correct"),
    notMinimal: () =>
      cell.best === undefined
        ? t("grade-mark-too-long")
        : t("grade-mark-too-many", { extra: cell.moves - cell.best }),
    unfinished: () => t("grade-mark-unfinished"),
    illegal: () => (isQuestion ? t("grade-mark-wrong") : t("grade-mark-illegal")),
  }[verdict]();
}

interface MarksProps {
  assignment: Assignment;
  pupils: Pupil[];
  /** Called when pupils have been joined or parted. */
  onRegroup: () => void;
}

type Open = (row: GradedHandIn, index: number) => void;

interface LinesProps extends MarksProps {
  id: string;
  pupil: Pupil;
  open: Open;
}

/** A pupil's latest hand-in, and the earlier ones once they are asked for. */
function Lines({ assignment, id, pupil, pupils, open, onRegroup }: LinesProps): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const { name, email, handIns } = pupil;

  const counted = assignment.tasks.map((_, task) => counting(handIns, task) ?? handIns[0]);
  const main = handIns.find((row) => counted.includes(row) && row.only === undefined) ?? handIns[0];
  const earlier = handIns.filter((row) => row !== main && !counted.includes(row));

  function mark(row: GradedHandIn, index: number): JSX.Element | undefined {
    const cell = row.cells[index];
    if (!cell) return undefined;
    const look = cell.outcome === "notBegun" ? "not-begun" : (verdictOf(cell) ?? "unread");
    const hints = row.hints[index] ?? 0;
    return (
      <td key={index}>
        <button type="button" class={`mark ${look}`} onClick={() => open(row, index)}>
          {markText(cell, assignment.tasks[index]?.goal === "question")}
          {commentOn(id, row, index) && (
            <span role="img" aria-label={t("grade-has-comment")}>
              <Icon path={mdiCommentTextOutline} />
            </span>
          )}
        </button>
        {hints > 0 && <small>{t("grade-hints", { count: hints })}</small>}
      </td>
    );
  }

  const line = (row: GradedHandIn, place: number): JSX.Element => (
    <tr key={row.keys[0]} class={place > 0 ? "earlier" : undefined}>
      <th scope="row">
        <bdi>{place > 0 ? t("grade-earlier-by", { name: row.name }) : name}</bdi>
        {place === 0 && email && <small>{email}</small>}
        {(row.time || place > 0) && <small>{row.time || row.source}</small>}
        {place === 0 && earlier.length > 0 && (
          <button
            type="button"
            class="link"
            aria-expanded={showsAll}
            onClick={() => setShowsAll(!showsAll)}
          >
            {t("grade-earlier", { count: earlier.length })}
          </button>
        )}
      </th>
      {counted.map((own, task) => mark(place > 0 ? row : own, task))}
      <td>
        {counted.filter((own, task) => isCorrect((place > 0 ? row : own).cells[task])).length}
      </td>
      <td>
        <Menu asKey={mdiDotsHorizontal} label={t("grade-more-for", { name: row.name })}>
          {(close) => (
            <div class="stack">
              <ReplyButton assignment={assignment} row={row} />
              <Identity
                pupil={pupil}
                row={row}
                pupils={pupils}
                onChange={() => {
                  close();
                  onRegroup();
                }}
              />
            </div>
          )}
        </Menu>
      </td>
    </tr>
  );
  return <>{[main, ...(showsAll ? earlier : [])].map(line)}</>;
}

/** Each task's commonest mistake among the latest hand-ins, with one that makes it. */
function useMistakes({ assignment, pupils }: MarksProps): ([Mistake, GradedHandIn] | undefined)[] {
  const notation = useStore(({ settings }) => settings.notation);
  const job = useJob<([Mistake, GradedHandIn] | undefined)[]>(
    [pupils, notation],
    async (ask, show) => {
      const found: ([Mistake, GradedHandIn] | undefined)[] = [];
      for (const [index, task] of assignment.tasks.entries()) {
        const isWrong = (cell: Cell | undefined): boolean =>
          !!cell && !isCorrect(cell) && (!!verdictOf(cell) || cell.outcome === "unreadable");
        const rows = pupils
          .flatMap(({ handIns }) => counting(handIns, index) ?? [])
          .filter((it) => isWrong(it.cells[index]));
        const codes = rows.map(({ code }) => code);
        const mistake =
          rows.length > 0 &&
          (await ask("commonestMistake", task, index, codes, notationFor(kindOf(task.puzzle))));
        const example = mistake && rows[mistake.example];
        found.push(example ? [mistake, example] : undefined);
        if (example) show([...found]);
      }
      return found;
    },
  );
  return job.value ?? [];
}

function Totals({ open, ...props }: MarksProps & { open: Open }): JSX.Element {
  const { assignment, pupils } = props;
  const mistakes = useMistakes(props);
  function mistake(_: unknown, index: number): JSX.Element {
    const [found, row] = mistakes[index] ?? [];
    return (
      <td key={index}>
        {found && row && (
          <Button look="quiet" onClick={() => open(row, index)}>
            <strong>{t("grade-mistake-count", { count: found.count })}</strong>{" "}
            {worded(found.sentence)}
          </Button>
        )}
      </td>
    );
  }
  return (
    <tfoot>
      <tr>
        <th scope="row">{t("grade-solved-by")}</th>
        {assignment.tasks.map((_, index) => (
          <td key={index}>
            {t("grade-solved", {
              solved: pupils.filter(({ handIns }) =>
                isCorrect(counting(handIns, index)?.cells[index]),
              ).length,
              all: pupils.length,
            })}
          </td>
        ))}
        <td colSpan={2} />
      </tr>
      <tr class="mistakes">
        <th scope="row">{t("grade-commonest")}</th>
        {assignment.tasks.map(mistake)}
        <td colSpan={2} />
      </tr>
    </tfoot>
  );
}

const PAGE = 50;

export function Marks(props: MarksProps): JSX.Element {
  const { assignment, pupils } = props;
  const [opened, setOpened] = useState<{ row: GradedHandIn; index: number }>();
  const open: Open = (row, index) => setOpened({ row, index });
  const [page, setPage] = useState("0");
  const first = Number(page) < pupils.length ? Number(page) : 0;
  const firsts = Array.from({ length: Math.ceil(pupils.length / PAGE) }, (_, at) => at * PAGE);
  const pages = Object.fromEntries(
    firsts.map((at) => [
      at,
      t("grade-rows", { first: `${at + 1}`, last: `${Math.min(pupils.length, at + PAGE)}` }),
    ]),
  );
  const task = opened && assignment.tasks[opened.index];
  // Closing a replay draws them again, with its comment.
  const [closed, setClosed] = useState({});
  const lines = useMemo(() => {
    const id = assignmentId(assignment);
    return pupils
      .slice(first, first + PAGE)
      .map((pupil) => <Lines key={pupil.key} {...props} id={id} pupil={pupil} open={open} />);
  }, [pupils, first, closed]);
  const totals = useMemo(() => <Totals {...props} open={open} />, [pupils]);
  function close(): void {
    setOpened(undefined);
    setClosed({});
  }
  const headings = assignment.tasks.map(({ extra }, index) =>
    extra ? t("task-number-extra", { number: index + 1 }) : t("task-number", { number: index + 1 }),
  );
  return (
    <>
      {firsts.length > 1 && (
        <Select label={t("grade-show")} options={pages} value={`${first}`} onChange={setPage} />
      )}
      <Scroller label={t("grade-table")} class="book">
        <table class="data marks" style={{ "--tasks": assignment.tasks.length }}>
          <thead>
            <tr>
              {[t("grade-pupil"), ...headings, t("grade-correct")].map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
              <th scope="col">
                <span class="unseen">{t("assign-more")}</span>
              </th>
            </tr>
          </thead>
          <tbody>{useGradually(lines)}</tbody>
          {totals}
        </table>
      </Scroller>
      {opened && task && (
        <Dialog
          wide
          title={t("grade-replay", { name: opened.row.name, task: opened.index + 1 })}
          onClose={close}
        >
          <Replay assignment={assignment} task={task} {...opened} />
        </Dialog>
      )}
    </>
  );
}
