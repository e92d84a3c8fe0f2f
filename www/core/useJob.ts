// A view's job in the worker. Its answer is tied to its inputs, so a stale one is never shown.

import { useLayoutEffect, useMemo, useReducer } from "preact/hooks";
import { t, worded } from "../wording";
import { type Args, isRefusal, type Job, type Progress, type Value } from "../workers/protocol";
import { ask } from "./workers";

export type Ask = <Name extends Job>(job: Name, ...args: Args<Name>) => Promise<Value<Name>>;

/** Work that may take several calls, and may `show` what it has so far. */
export type JobBody<T> = (ask: Ask, show: (soFar: T) => void) => Promise<T>;

export interface JobStatus {
  status: "idle" | "running" | "done" | "failed" | "cancelled";
  progress?: Progress;
  /** Why it failed. */
  message?: string;
  cancel: () => void;
  /** Starts the last work anew. */
  again: () => void;
}

export interface JobState<T> extends JobStatus {
  value?: T;
  start: (work: JobBody<T>) => void;
}

/** What to tell the user about something that the core or a worker threw. */
export function messageOf(thrown: unknown): string {
  if (isRefusal(thrown)) return worded(thrown.message);
  console.error(thrown);
  return t("job-crashed");
}

/** A job that is dropped whenever `inputs` change. If `automatic` is given, it then starts anew. */
export function useJob<T>(inputs: unknown[], automatic?: JobBody<T> | false): JobState<T> {
  const [, redraw] = useReducer((count: number, _: null) => count + 1, 0);
  const job = useMemo(() => createJob<T>(() => redraw(null), automatic), [...inputs, !automatic]);
  useLayoutEffect(() => {
    if (automatic) job.start(automatic);
    return job.cancel;
  }, [job]);
  return job;
}

function createJob<T>(redraw: () => void, automatic: JobBody<T> | false | undefined): JobState<T> {
  let controller: AbortController | undefined;
  let last: JobBody<T> | undefined;
  const job: JobState<T> = {
    status: automatic ? "running" : "idle",
    again: () => last && job.start(last),
    start(work) {
      const isFirst = !last;
      last = work;
      controller?.abort();
      controller = new AbortController();
      const { signal } = controller;
      const update = (change: Partial<JobState<T>>): void => {
        if (signal.aborted) return;
        Object.assign(job, change);
        redraw();
      };
      const onProgress = (progress: Progress): void => update({ progress });
      // An automatic job was drawn as running before it began.
      if (!isFirst || !automatic)
        update({ status: "running", value: undefined, progress: undefined, message: undefined });
      work(
        (name, ...args) => ask(name, args, { signal, onProgress }),
        (value) => update({ value }),
      ).then(
        (value) => update({ status: "done", value }),
        (thrown) => signal.aborted || update({ status: "failed", message: messageOf(thrown) }),
      );
    },
    cancel() {
      controller?.abort();
      if (job.status !== "running") return;
      job.status = "cancelled";
      redraw();
    },
  };
  return job;
}
