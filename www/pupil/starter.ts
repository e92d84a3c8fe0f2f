// A lesson's program to start from is shown translated, but kept in English while it is unchanged.
// So a task that was only looked at counts as not begun, whatever language it is graded in.

import { type Attempt, blankAttempt, type Task } from "boardwalk-core";
import { attemptFor, firstAttempt, textOf } from "../attempt/attempts";
import { passHistory } from "../attempt/useAttempt";

/** An attempt's undo goes with the very object, so that is what a kept starter turns back into. */
const shownAs = new WeakMap<Attempt, Attempt>();

function isSame(attempt: Attempt, starter: Attempt): boolean {
  return "program" in attempt && attempt.program === textOf(starter);
}

export function toKeep(attempt: Attempt, task: Task, shown: Task): Attempt {
  const english = blankAttempt(task);
  if (isSame(attempt, english) || !isSame(attempt, firstAttempt(shown))) return attempt;
  shownAs.set(english, attempt);
  return english;
}

export function toShow(kept: Attempt | undefined, task: Task, shown: Task): Attempt {
  if (!kept || !isSame(kept, blankAttempt(task))) return attemptFor(shown, kept);
  const [first, before] = [firstAttempt(shown), shownAs.get(kept) ?? kept];
  if (isSame(before, first)) return before;
  passHistory(before, first);
  shownAs.set(kept, first);
  return first;
}
