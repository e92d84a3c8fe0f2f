// The worker: the solver's half of the core, doing one job at a time.

import * as core from "boardwalk-solver";
import { type FromWorker, isRefusal, type ToWorker } from "./protocol";

const PROGRESS_EVERY_MS = 100;

let instance: Promise<core.InitOutput> | undefined;
let lastProgress = 0;

function send(message: FromWorker): void {
  postMessage(message, { transfer: [...buffers(message)] });
}

/** The typed arrays in an answer, which can be handed over instead of copied. */
function buffers(value: unknown, found = new Set<ArrayBufferLike>()): Set<ArrayBufferLike> {
  if (ArrayBuffer.isView(value)) found.add(value.buffer);
  else if (typeof value === "object" && value) {
    for (const part of Object.values(value)) buffers(part, found);
  }
  return found;
}

function watch(done: number, total: number | undefined): void {
  if (performance.now() - lastProgress > PROGRESS_EVERY_MS) {
    lastProgress = performance.now();
    send({ progress: { done, total } });
  }
}

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  if ("module" in data) {
    instance = core.default({ module_or_path: data.module });
    return;
  }
  let memory: WebAssembly.Memory | undefined;
  try {
    memory = (await instance)?.memory;
    core.setWatcher(watch);
    lastProgress = performance.now();
    const value: unknown = Reflect.apply(Reflect.get(core, data.job), undefined, data.args);
    send({ value, memory: memory?.buffer.byteLength ?? 0 });
  } catch (thrown) {
    if (isRefusal(thrown)) send({ refusal: thrown, memory: memory?.buffer.byteLength ?? 0 });
    else send({ crash: String(thrown) });
  }
});
