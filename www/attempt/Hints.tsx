// A task's hints: first its teacher's own, and then the solver's.

import type { Task } from "boardwalk-core";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../ui/controls";
import { Outcome } from "../ui/Outcome";
import { useRevealing } from "../ui/overlays";
import { t } from "../wording";
import { HintNote } from "./HintNote";
import type { TaskState } from "./useTask";

/** The hints that a pupil has asked for in a task, which are kept with the work. */
export interface HintsTaken {
  count: number;
  onCount: (count: number) => void;
}

interface HintsProps {
  task: Task;
  working: TaskState;
  taken: HintsTaken | undefined;
  /** Other buttons for the same row. */
  children: ComponentChildren;
}

export function Hints({ task, working, taken, children }: HintsProps): JSX.Element {
  const { hints, byHand, goal } = working;
  const [count, all] = [taken?.count ?? 0, (task.hints && task.writtenHints) || []];
  const written = all.slice(0, count);
  const shown = written.length + hints.shown.length;
  const isOffered = task.hints && (all.length > 0 || !goal.isQuestion);
  // The solver knows the moves, but not the idea that a program task with its own hints is about.
  const areOnlyWritten = goal.isQuestion || (goal.hasBrief && all.length > 0);
  const isSpent = count >= all.length && (areOnlyWritten || hints.isSpent);
  function next(): void {
    if (count >= all.length) hints.next();
    taken?.onCount(count + 1);
  }
  return (
    <>
      {(isOffered || children) && (
        <div class={byHand ? "row actions" : "row help"}>
          {isOffered && (
            <Button disabled={isSpent} onClick={next}>
              {shown > 0 ? t("attempt-next-hint") : t("attempt-hint")}
            </Button>
          )}
          {children}
        </div>
      )}
      <div
        class={byHand ? "hints stack actions" : "hints stack help"}
        aria-live="polite"
        ref={useRevealing<HTMLDivElement>(useAskedHere(count + hints.shown.length))}
      >
        {written.map((text, index) => (
          <p key={index} class="note written" dir="auto">
            {text}
          </p>
        ))}
        {hints.shown.map((step, index) => (
          <HintNote key={`solver ${index}`} step={step} working={working} />
        ))}
        {hints.job.status !== "idle" && !hints.job.value && <Outcome job={hints.job} />}
      </div>
    </>
  );
}

/** Changes whenever `count` grows, so that only a new hint is scrolled to. */
function useAskedHere(count: number): number {
  const seen = useRef({ count, times: 0 }).current;
  if (count > seen.count) seen.times += 1;
  seen.count = count;
  return seen.times;
}
