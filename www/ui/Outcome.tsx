// An answer in one sentence, and a job that has none yet.

import {
  mdiAlertCircle,
  mdiCheckCircle,
  mdiCloseCircle,
  mdiHelpCircle,
  mdiInformation,
} from "@mdi/js";
import type { Tone } from "boardwalk-core";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { JobStatus } from "../core/useJob";
import { t, type Wording, worded } from "../wording";
import { Button, Icon } from "./controls";

/** An answer in one sentence. */
export interface Summary {
  tone: Tone;
  headline: Wording;
}

export const TONE_ICONS: Record<Tone, string> = {
  yes: mdiCheckCircle,
  no: mdiCloseCircle,
  unknown: mdiHelpCircle,
  mistake: mdiAlertCircle,
  plain: mdiInformation,
};

/** It is there even with nothing to say, since a screen reader only follows what already exists. */
export function Headline({ summary }: { summary: Summary | undefined }): JSX.Element {
  return (
    <p class={`headline ${summary?.tone ?? "silent"}`} role="status">
      {summary && <Icon path={TONE_ICONS[summary.tone]} />}
      {summary && <span>{worded(summary.headline)}</span>}
    </p>
  );
}

/** Most jobs end within a blink, and a progress bar for those would only flicker. */
const BLINK_MS = 150;

function ProgressBar({
  job,
  soFar,
  before,
}: OutcomeProps & { before?: Summary }): JSX.Element | null {
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), BLINK_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!shown) return before ? <p class="room" data-for={worded(before.headline)} /> : null;
  const { done = 0, total } = job.progress ?? {};
  return (
    <div class="working">
      <progress aria-label={t("job-working")} {...(total ? { value: done, max: total } : {})} />
      <span>{soFar && done > 0 && !total ? soFar(done) : t("job-working")}</span>
      <Button onClick={job.cancel}>{t("job-cancel")}</Button>
    </div>
  );
}

interface OutcomeProps {
  job: JobStatus;
  /** What to say unless the job failed or was cancelled. */
  summary?: Summary;
  /** Words the job's progress, where it has no known end. */
  soFar?: (done: number) => string;
}

export function Outcome({ job, summary, soFar }: OutcomeProps): JSX.Element {
  if (job.status === "failed") summary = { tone: "mistake", headline: job.message ?? "" };
  if (job.status === "cancelled") summary = { tone: "unknown", headline: t("job-cancelled") };
  // The last sentence is gone at once, but its room is kept, so that the panel does not jump.
  const last = useRef(summary);
  if (job.status !== "running") last.current = summary;
  const before = summary ? undefined : last.current;
  return (
    <>
      <Headline summary={summary} />
      {job.status === "running" && <ProgressBar job={job} soFar={soFar} before={before} />}
      {job.status === "cancelled" && (
        <div class="row">
          <Button onClick={job.again}>{t("job-again")}</Button>
        </div>
      )}
    </>
  );
}

interface ResultProps {
  /** The answer's sentence, which a phone keeps in view. */
  verdict: ComponentChildren;
  children?: ComponentChildren;
}

export function Result({ verdict, children }: ResultProps): JSX.Element {
  return (
    <section class="result stack" aria-label={t("result")}>
      <div class="verdict">
        <div class="stack">{verdict}</div>
      </div>
      {children}
    </section>
  );
}
