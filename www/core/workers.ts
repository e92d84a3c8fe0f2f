// Runs jobs off the main thread. A job has a worker to itself, so none waits behind another.

import solverWasm from "boardwalk-solver-wasm";
import { t } from "../wording";
import type { Args, FromWorker, Job, Progress, ToWorker, Value } from "../workers/protocol";
import { compile } from "./compile";

/** A job that is no longer wanted gets this long to finish before its worker is ended. */
const GRACE_MS = 50;
/** Wasm memory never shrinks, so a worker that has grown past this is replaced. */
const MOST_IDLE_BYTES = 128 << 20;

const address = SINGLE_FILE
  ? URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }))
  : WORKER;

let compiling: Promise<WebAssembly.Module> | undefined;
/** `mend` is quick only where it last ran, so it has an idle worker that no other job takes. */
const idle: { any?: Worker; mend?: Worker } = {};

export function canMendNow(): boolean {
  return idle.mend !== undefined;
}

/** The solver is compiled once, when it is first needed, and every worker starts from that. */
function solver(): Promise<WebAssembly.Module> {
  // Its answers may be any message.
  const both = () => Promise.all([compile(solverWasm), import("../wording/rest")]);
  compiling ??= both().then(
    ([compiled]) => compiled,
    () => {
      compiling = undefined;
      throw { message: t("cannot-load") };
    },
  );
  return compiling;
}

/** Fetches the solver ahead of its first job, which says so if that fails again. */
export function loadSolver(): void {
  solver().catch(() => undefined);
}

function spawn(compiled: WebAssembly.Module): Worker {
  const worker = new Worker(address);
  worker.onerror = () => retire(worker);
  worker.postMessage({ module: compiled } satisfies ToWorker);
  return worker;
}

function retire(worker: Worker): void {
  worker.terminate();
  for (const use of ["any", "mend"] as const) if (idle[use] === worker) idle[use] = undefined;
}

export interface Watch {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** Calls a function of the solver in a worker. It rejects with a refusal, or an error for a crash. */
export async function ask<Name extends Job>(
  job: Name,
  args: Args<Name>,
  { signal, onProgress }: Watch = {},
): Promise<Value<Name>> {
  const compiled = await solver();
  return new Promise<Value<Name>>((resolve, reject) => {
    signal?.throwIfAborted();
    const use = job === "mend" ? job : "any";
    const worker = idle[use] ?? spawn(compiled);
    idle[use] = undefined;
    let ending: number | undefined;

    const abort = (): void => {
      reject(signal?.reason);
      ending = window.setTimeout(() => {
        finish(false);
        idle.any ??= spawn(compiled);
      }, GRACE_MS);
    };
    const finish = (reusable: boolean): void => {
      clearTimeout(ending);
      signal?.removeEventListener("abort", abort);
      worker.onmessage = null;
      worker.onerror = () => retire(worker);
      if (reusable && !idle[use]) idle[use] = worker;
      else retire(worker);
    };
    const crash = (message: string): void => {
      finish(false);
      reject(new Error(message));
    };

    signal?.addEventListener("abort", abort);
    worker.onerror = (event) => crash(event.message);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("progress" in data) return onProgress?.(data.progress);
      if ("crash" in data) return crash(data.crash);
      finish(data.memory <= MOST_IDLE_BYTES);
      if ("refusal" in data) reject(data.refusal);
      else resolve(data.value as Value<Name>);
    };
    worker.postMessage({ job, args } satisfies ToWorker);
  });
}
