// Grading: choosing the assignment, and collecting its hand-ins.

import {
  type Assignment,
  assignmentId,
  type Gradebook,
  lessons,
  type Source,
} from "boardwalk-core";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf, useJob } from "../core/useJob";
import { Intake } from "../shell/Intake";
import { decode } from "../state/codes";
import { allCopies, loadCopy } from "../state/copies";
import { addSources, forgetHandIns, keepSent, latestSent, sourcesOf } from "../state/gradebook";
import { pointer } from "../state/settings";
import { getState, setState, showToast, useStore } from "../state/store";
import { Button, TextField } from "../ui/controls";
import { download, FileButton, readFile, useDrop } from "../ui/files";
import { Outcome } from "../ui/Outcome";
import { Dialog } from "../ui/overlays";
import { sentences, t } from "../wording";
import { Marks, Problems } from "./Marks";

function Choose(): JSX.Element {
  const draft = useStore((state) => state.draft.present.value);
  const sent = useJob([], () => allCopies("sent")).value ?? [];
  const all = [
    ...sent,
    ...(draft.tasks.length > 0 ? [draft] : []),
    ...lessons().map(({ assignment }) => assignment),
  ];
  const known = [
    ...new Map(all.map((assignment) => [assignmentId(assignment), assignment])).values(),
  ];
  async function choose(text: string): Promise<void> {
    const document = await decode(text);
    if (!("assignment" in document)) throw { message: t("grade-not-an-assignment") };
    setState({ grading: document.assignment });
  }
  return (
    <>
      <h2>{t("grade-choose")}</h2>
      <Intake
        label={t("grade-assignment-link")}
        action={t("grade-use-assignment")}
        onText={choose}
      />
      <p class="muted">{t("grade-or-pick")}</p>
      <div class="row">
        {known.map((grading, index) => (
          <Button key={index} onClick={() => setState({ grading })}>
            {grading.title || t("pupil-untitled")}
          </Button>
        ))}
      </div>
    </>
  );
}

function summaryOf(report: Gradebook): string {
  const [count, problems] = [report.rows.length, report.problems.length + report.moreProblems];
  return sentences(
    problems > 0 ? t("grade-summary-problems", { count, problems }) : t("grade-summary", { count }),
    count > 0 && t("grade-click-a-mark", { pointer: pointer() }),
  );
}

function ClassMarks({ assignment }: { assignment: Assignment }): JSX.Element {
  const [arrivals, setArrivals] = useState({});
  const [pasted, setPasted] = useState("");
  const [forgetting, setForgetting] = useState(false);
  const job = useJob<Gradebook | undefined>([assignment, arrivals], async (ask) => {
    const sources = await sourcesOf(assignment);
    return sources.length > 0 ? ask("grade", assignment, sources) : undefined;
  });
  const title = assignment.title || t("pupil-untitled");

  useEffect(() => {
    keepSent(assignment);
    const { screen } = getState();
    if (screen.name === "teach")
      setState({ screen: { ...screen, graded: assignmentId(assignment) } });
    // A clicked hand-in link opens in another tab, and arrives here through the storage.
    const reload = ({ key }: StorageEvent): unknown => key?.includes("/batch/") && setArrivals({});
    addEventListener("storage", reload);
    return () => removeEventListener("storage", reload);
  }, [assignment]);

  function add(batch: Source[]): void {
    addSources(assignment, batch);
    setArrivals({});
  }

  function addPasted(event: Event): void {
    event.preventDefault();
    add([{ name: t("grade-pasted-text"), text: pasted }]);
    setPasted("");
  }

  /** A file that cannot be read is still listed, as one that holds no hand-in. */
  async function addFiles(files: File[]): Promise<void> {
    const unread = (thrown: unknown): string => {
      showToast({ text: messageOf(thrown), problem: true });
      return "";
    };
    add(
      await Promise.all(
        files.map(async (file) => ({ name: file.name, text: await readFile(file).catch(unread) })),
      ),
    );
  }
  useDrop(addFiles);

  function forget(): void {
    forgetHandIns(assignment);
    setArrivals({});
    setForgetting(false);
  }

  const report = job.value;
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
      <Outcome job={job} summary={report && { tone: "plain", headline: summaryOf(report) }} />
      {report && report.problems.length > 0 && <Problems report={report} />}
      {report && report.rows.length > 0 && <Marks assignment={assignment} rows={report.rows} />}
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
