// Runs jobs off the main thread. A job has a worker to itself, so none waits behind another.
// Only `mend` does wait, since it is quick just in the worker where it last ran.

import solverWasm from "boardwalk-solver-wasm";
import { t } from "../wording";
import { loadRest } from "../wording/loading";
import type { Args, FromWorker, Job, Progress, ToWorker, Value } from "../workers/protocol";
import { compile } from "./compile";

/** Wasm memory never shrinks, so a worker that has grown past this is replaced. */
const MOST_IDLE_BYTES = 128 << 20;

const address = SINGLE_FILE
  ? URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }))
  : WORKER;

interface Pool {
  idle?: Worker;
  /** A job that is no longer wanted gets this long to finish before its worker is ended. */
  graceMs: number;
}

const common: Pool = { graceMs: 50 };
/** An unwanted matching is still worth finishing, because the next one is mended from it. */
const mending: Pool = { graceMs: 1000 };
/** Settles when the worker that is mending has finished or been ended. */
let mended: Promise<void> | undefined;
let compiling: Promise<WebAssembly.Module> | undefined;

/** The solver is compiled once, when it is first needed, and every worker starts from that. */
function solver(): Promise<WebAssembly.Module> {
  // Its answers may be any message.
  const both = () => Promise.all([compile(solverWasm), loadRest()]);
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
  for (const pool of [common, mending]) if (pool.idle === worker) pool.idle = undefined;
}

/** Makes every other `mend` wait until the function that this gives is called. */
function takeTurn(): () => void {
  let resume: () => void;
  mended = new Promise((resolve) => {
    resume = resolve;
  });
  return () => {
    mended = undefined;
    resume();
  };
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
  const pool = job === "mend" ? mending : common;
  while (pool === mending && mended) await mended;
  return new Promise<Value<Name>>((resolve, reject) => {
    signal?.throwIfAborted();
    const worker = pool.idle ?? spawn(compiled);
    pool.idle = undefined;
    const endTurn = pool === mending ? takeTurn() : undefined;
    let ending: number | undefined;

    const abort = (): void => {
      reject(signal?.reason);
      ending = window.setTimeout(() => {
        finish(false);
        pool.idle ??= spawn(compiled);
      }, pool.graceMs);
    };
    const finish = (reusable: boolean): void => {
      clearTimeout(ending);
      signal?.removeEventListener("abort", abort);
      worker.onmessage = null;
      worker.onerror = () => retire(worker);
      if (reusable && !pool.idle) pool.idle = worker;
      else retire(worker);
      endTurn?.();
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
