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
import { useEffect, useState } from "preact/hooks";
import type { JobStatus } from "../core/useJob";
import { t } from "../labels";
import { type Wording, worded } from "../wording";
import { Button, Icon } from "./controls";

/** An answer in one sentence. */
export interface Summary {
  tone: Tone;
  headline: Wording;
}

const ICONS: Record<Tone, string> = {
  yes: mdiCheckCircle,
  no: mdiCloseCircle,
  unknown: mdiHelpCircle,
  mistake: mdiAlertCircle,
  plain: mdiInformation,
};

/** It is there even with nothing to say, since a screen reader only follows what already exists. */
export function Headline({ said }: { said: Summary | undefined }): JSX.Element {
  return (
    <p class={`headline ${said?.tone ?? "silent"}`} role="status">
      {said && <Icon path={ICONS[said.tone]} />}
      {said && <span>{worded(said.headline)}</span>}
    </p>
  );
}

/** Most jobs end within a blink, and a progress bar for those would only flicker. */
const BLINK_MS = 150;

function Working({ job, unit }: { job: JobStatus; unit?: string }): JSX.Element | null {
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), BLINK_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!shown) return null;
  const { done = 0, total } = job.progress ?? {};
  return (
    <div class="working">
      <progress aria-label={t.job.working} {...(total ? { value: done, max: total } : {})} />
      <span>{unit && done > 0 && !total ? t.job.soFar(done, unit) : t.job.working}</span>
      <Button onClick={job.cancel}>{t.job.cancel}</Button>
    </div>
  );
}

interface OutcomeProps {
  job: JobStatus;
  /** What to say unless the job failed or was cancelled. */
  said?: Summary;
  /** What the job's progress counts. */
  unit?: string;
}

export function Outcome({ job, said, unit }: OutcomeProps): JSX.Element {
  if (job.status === "failed") said = { tone: "mistake", headline: job.message ?? "" };
  if (job.status === "cancelled") said = { tone: "unknown", headline: t.job.cancelled };
  return (
    <>
      <Headline said={said} />
      {job.status === "running" && <Working job={job} unit={unit} />}
    </>
  );
}

export function Result({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <section class="result stack" aria-label={t.result}>
      {children}
    </section>
  );
}
