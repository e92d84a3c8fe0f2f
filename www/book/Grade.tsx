// Grading one assignment: collecting its hand-ins, and showing their marks.

import { type Assignment, assignmentId, type Source } from "boardwalk-core";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isPasted } from "../core/kinds";
import { type Ask, useJob } from "../core/useJob";
import { loadCopy } from "../state/copies";
import {
  addSources,
  type Collected,
  forgetHandIns,
  keepSent,
  latestSent,
} from "../state/gradebook";
import { isBook } from "../state/opening";
import { pointer } from "../state/settings";
import { getState, setState, showToast, useStore } from "../state/store";
import { Button, TextField } from "../ui/controls";
import { download, FileButton, useDrop } from "../ui/files";
import { Outcome } from "../ui/Outcome";
import { Dialog } from "../ui/overlays";
import { useTyped } from "../ui/typed";
import { sentences, t } from "../wording";
import { titleOf } from "../wording/lessons";
import { openBook } from "./bookFile";
import { Choose } from "./Choose";
import { breathe } from "./gradually";
import { takeIn } from "./intake";
import { Marks } from "./Marks";
import { type Marked, marked, useArrivals } from "./marking";
import { asHandIns } from "./outputs";
import { type Pupil, pupilsOf } from "./pupils";
import { Batches, Problems, Shared } from "./Sources";

function summaryOf(report: Marked): string {
  const [count, problems] = [report.rows.length, report.problems.length + report.moreProblems];
  return sentences(
    problems > 0 ? t("grade-summary-problems", { count, problems }) : t("grade-summary", { count }),
    count > 0 && t("grade-click-a-mark", { pointer: pointer() }),
  );
}

/** A file that cannot be read is still listed, as one that holds no hand-in. */
async function sourcesIn(files: File[]): Promise<Source[]> {
  const taken = await takeIn(files);
  const problems = taken.flatMap(({ problem }) => problem ?? []);
  if (problems.length > 0) showToast({ text: sentences(...problems.slice(0, 3)), problem: true });
  return taken.map(({ name, text }) => ({ name, text }));
}

interface Grouped {
  report: Marked;
  pupils: Pupil[];
}

async function grouped(ask: Ask, assignment: Assignment): Promise<Grouped | undefined> {
  const report = await marked(ask, assignment);
  await breathe();
  const pupils = pupilsOf(report?.rows ?? []);
  await breathe();
  return report && { report, pupils };
}

function ClassMarks({ assignment }: { assignment: Assignment }): JSX.Element {
  const [arrivals, setArrivals] = useArrivals();
  const [regrouped, setRegrouped] = useState<Grouped>();
  const [pasted, setPasted] = useTyped("hand-ins");
  const [forgetting, setForgetting] = useState(false);
  const job = useJob([assignment, arrivals], (ask) => grouped(ask, assignment));
  const reading = useJob<void>([]);
  const report = job.value?.report;
  const { pupils = [] } = (regrouped?.report === report ? regrouped : job.value) ?? {};
  const title = titleOf(assignment);

  useEffect(() => {
    keepSent(assignment);
    const { screen } = getState();
    if (screen.name === "teach")
      setState({ screen: { ...screen, graded: assignmentId(assignment) } });
  }, [assignment]);

  function add(batch: Collected[]): void {
    if (batch.length > 0) addSources(assignment, batch);
    setArrivals({});
  }

  function addPasted(event: Event): void {
    event.preventDefault();
    add([{ name: t("grade-pasted-text"), text: pasted }]);
    setPasted("");
  }

  const addFiles = (files: File[]): void =>
    reading.start(async () => {
      const sources = await sourcesIn(files);
      add(sources.filter(({ text }) => !isBook(text)));
      for (const { text } of sources) if (isBook(text)) openBook(text);
    });
  useDrop(addFiles);

  const addOutputs = (task: number) => (files: File[]) =>
    reading.start(async (ask) =>
      add(await asHandIns(ask, await sourcesIn(files), assignment, task)),
    );

  function forget(): void {
    forgetHandIns(assignment);
    setArrivals({});
    setForgetting(false);
  }

  return (
    <>
      <div class="task">
        <h2 dir="auto">{title}</h2>
        <Button look="quiet" onClick={() => setState({ grading: "choose" })}>
          {t("grade-another")}
        </Button>
      </div>
      <form class="stack" onSubmit={addPasted}>
        <TextField
          code
          rows={3}
          label={t("grade-hand-ins")}
          placeholder={t("grade-how-to")}
          value={pasted}
          onInput={setPasted}
        />
        <div class="row">
          <button
            type="submit"
            class={report ? undefined : "primary"}
            disabled={pasted.trim() === ""}
          >
            {t("grade-add")}
          </button>
          <FileButton multiple onFiles={addFiles}>
            {t("grade-choose-files")}
          </FileButton>
          {assignment.tasks.map(
            (task, index) =>
              isPasted(task) && (
                <FileButton key={index} multiple onFiles={addOutputs(index)}>
                  {t("grade-choose-outputs", { task: index + 1 })}
                </FileButton>
              ),
          )}
          {report && (
            <Button look="primary" onClick={() => download(`${title}.csv`, "text/csv", report.csv)}>
              {t("grade-export-csv")}
            </Button>
          )}
          <Button look="quiet" onClick={() => setForgetting(true)}>
            {t("grade-forget")}
          </Button>
        </div>
      </form>
      <Outcome
        job={["running", "failed"].includes(reading.status) ? reading : job}
        summary={report && { tone: "plain", headline: summaryOf(report) }}
      />
      {report && report.problems.length > 0 && <Problems report={report} />}
      <Shared pupils={pupils} />
      {report && pupils.length > 0 && (
        <Marks
          assignment={assignment}
          pupils={pupils}
          onRegroup={() => setRegrouped({ report, pupils: pupilsOf(report.rows) })}
        />
      )}
      {report && <Batches report={report} onChange={() => setArrivals({})} />}
      {forgetting && (
        <Dialog title={t("grade-forget")} onClose={() => setForgetting(false)}>
          <div class="stack">
            <p>{t("grade-forget-warning")}</p>
            <div class="row">
              <Button onClick={forget}>{t("grade-forget-now")}</Button>
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}

export function Grade(): JSX.Element | null {
  const grading = useStore((state) => state.grading);
  useEffect(() => {
    if (grading) return;
    const { screen } = getState();
    const copy =
      screen.name === "teach" && screen.graded ? loadCopy("sent", screen.graded) : latestSent();
    void copy.then((found) => setState({ grading: found ?? "choose" }));
  }, [grading]);
  if (!grading) return null;
  return grading === "choose" ? (
    <Choose />
  ) : (
    <ClassMarks key={assignmentId(grading)} assignment={grading} />
  );
}
