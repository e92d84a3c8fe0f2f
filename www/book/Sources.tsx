// What was pasted or chosen for an assignment, and what in it could not be graded.

import { mdiDeleteOutline } from "@mdi/js";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Batch } from "../state/gradebook";
import { discard, save, textOf } from "../state/saved";
import { showToast } from "../state/store";
import { IconButton } from "../ui/controls";
import { Fold } from "../ui/overlays";
import { Scroller } from "../ui/Scroller";
import { listed, t, worded } from "../wording";
import { Elsewhere } from "./Elsewhere";
import { namesByAddress } from "./entries";
import { useGradually } from "./gradually";
import type { Marked } from "./marking";
import type { Pupil } from "./pupils";

export function Problems({ report }: { report: Marked }): JSX.Element {
  return (
    <section class="note stack" aria-label={t("grade-problems")}>
      <h3>{t("grade-problems")}</h3>
      <Scroller label={t("grade-problem-list")} class="tall">
        <ul class="problems">
          {useGradually(report.problems).map(({ source, line, message, text }, index) => (
            <li key={index}>
              <strong>{t("grade-place", { source, line: `${line}` })}</strong> {worded(message)}{" "}
              <code>{text}</code>
            </li>
          ))}
        </ul>
      </Scroller>
      <Elsewhere report={report} />
      {report.moreProblems > 0 && <p>{t("grade-more-problems", { count: report.moreProblems })}</p>}
    </section>
  );
}

/** One address under two names may be a nickname, or a borrowed login. Only the teacher can tell. */
export function Shared({ pupils }: { pupils: Pupil[] }): JSX.Element {
  const notes = pupils.flatMap(({ handIns }) =>
    [...namesByAddress(handIns)]
      .filter(([, rows]) => rows.size > 1)
      .map(([email, rows]) =>
        t("grade-shared-address", {
          email,
          names: listed([...rows.values()].map(({ name }) => name)),
        }),
      ),
  );
  return (
    <>
      {notes.map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
    </>
  );
}

export function Batches({
  report,
  onChange,
}: {
  report: Marked;
  onChange: () => void;
}): JSX.Element {
  const [open, setOpen] = useState(false);

  async function remove({ saved }: Batch): Promise<void> {
    const text = await textOf(saved);
    discard(saved.key);
    onChange();
    function run(): void {
      if (text) save(saved.key, text, { label: "", time: saved.time });
      onChange();
    }
    showToast({ text: t("saved-deleted"), action: { label: t("undo"), run } });
  }

  function entry(batch: Batch): JSX.Element {
    const names = new Set(batch.sources.map(({ name }) => name));
    const name = t("grade-batch", {
      source: batch.sources[0]?.name ?? "",
      more: Math.max(0, names.size - 1),
      time: new Date(batch.saved.time),
      count: report.rows.filter((row) =>
        [row, ...row.repeats].some(({ source }) => names.has(source)),
      ).length,
    });
    return (
      <li key={batch.saved.key} class="task">
        <span>{name}</span>
        <IconButton
          icon={mdiDeleteOutline}
          label={t("saved-remove", { name })}
          onClick={() => remove(batch)}
        />
      </li>
    );
  }
  return (
    <Fold title={t("grade-batches")} open={open} onToggle={setOpen}>
      <ul class="problems">{open && report.batches.map(entry)}</ul>
    </Fold>
  );
}
