// The messages between the page and the solver worker.

import type * as core from "boardwalk-solver";

type Core = Omit<typeof core, "default" | "initSync">;

/** The name of a function of the solver. */
export type Job = {
  [Name in keyof Core]: Core[Name] extends (...args: never) => unknown ? Name : never;
}[keyof Core];
export type Args<Name extends Job> = Parameters<Core[Name]>;
export type Value<Name extends Job> = ReturnType<Core[Name]>;

export interface Progress {
  done: number;
  total: number | undefined;
}

export type ToWorker = { module: WebAssembly.Module } | { job: Job; args: unknown[] };

export type FromWorker =
  | { progress: Progress }
  | { value: unknown; memory: number }
  | { refusal: core.Refusal; memory: number }
  | { crash: string };

/** The core throws a refusal for input that it cannot use. Anything else that it throws is a crash. */
export function isRefusal(thrown: unknown): thrown is core.Refusal {
  return (
    typeof thrown === "object" && !!thrown && "message" in thrown && !(thrown instanceof Error)
  );
}
