// Saving what is tried in the playground, or in a challenge.
//
// An attempt is saved as a hand-in, which holds the board that it was made on. Moves belong to that
// very board, wherever it is opened again. A text stays with its board while the board is edited.

import type { Attempt, HandIn, Task } from "boardwalk-core";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { kindOf } from "../core/kinds";
import { saveNow, saveWork } from "../state/autosave";
import type { Saved } from "../state/saved";
import { familyOf, loadWork, newSlot, partOf, type Slot, savedIn } from "../state/slots";
import { showToast, useStore } from "../state/store";
import { t } from "../wording";
import { attemptFolder, attemptFor, CHALLENGES, isTyped, taskId } from "./attempts";

interface Kept {
  slot: Slot;
  /** Unset while a long one is being read. */
  attempt: Attempt | undefined;
}

/** The attempts that this tab has shown, since an attempt's undo goes with the very object. */
const shown = new Map<string, Kept>();
let latest: HandIn | undefined;

/** The task on the screen, with the attempt at it. */
export function openAttempt(): HandIn | undefined {
  return latest;
}

function keptIn({ key, sum, code }: Saved): Kept {
  const known = shown.get(key);
  if (known?.slot.sum === sum) return known;
  return { slot: { key, sum }, attempt: partOf(code, "handIn")?.attempts[0] };
}

/** A challenge's attempt has no `board` of the playground that it could follow. */
function find(task: Task, board: Slot | undefined, label: string) {
  saveNow();
  const [folder, id] = [board ? attemptFolder(task) : CHALLENGES, taskId(task)];
  const typed = !!board && isTyped(task);
  const notes = { label, task: id, board: typed ? familyOf(board) : board?.key };
  const all = savedIn(folder);
  const own = typed ? all.find((saved) => saved.board === notes.board) : undefined;
  const saved = own ?? all.find((saved) => saved.task === id);
  const kept = saved
    ? keptIn(saved)
    : { slot: newSlot(folder), attempt: attemptFor(task, undefined) };
  return {
    // A text from another board is copied, so that editing this board cannot take it away from there.
    kept: saved && typed && !own ? { ...kept, slot: newSlot(folder) } : kept,
    saved,
    notes,
  };
}

/** A challenge gives the `label` that it is listed under, which is empty for one that is not listed. */
export function useKeptAttempt(
  task: Task,
  label?: string,
): [Attempt | undefined, (attempt: Attempt) => void] {
  const [, redraw] = useState({});
  const board = useStore(({ boards }) =>
    label === undefined ? boards[kindOf(task.puzzle)].present.slot : undefined,
  );
  const { kept, saved, notes } = useMemo(() => find(task, board, label ?? ""), [task, board]);
  const handInOf = (attempt: Attempt | undefined): HandIn => ({
    name: "",
    assignment: { title: "", tasks: [task] },
    attempts: [attempt],
  });

  function keep(attempt: Attempt, edited = true): void {
    kept.attempt = attempt;
    if (board && !isTyped(task)) board.played = true;
    const handIn = handInOf(attempt);
    saveWork({ value: handIn, slot: kept.slot, edited }, { handIn }, notes);
    shown.set(kept.slot.key, kept);
    redraw({});
  }

  useLayoutEffect(() => {
    if (!saved) return;
    if (kept.attempt) return keep(kept.attempt, false);
    let wanted = true;
    void loadWork(saved.key, "handIn").then((work) => {
      if (!wanted) return;
      if (work) return keep(attemptFor(task, work.value.attempts[0]), false);
      // It may be readable next time, so only a new attempt is saved over it.
      kept.attempt = attemptFor(task, undefined);
      showToast({ text: t("saved-lost"), problem: true });
      redraw({});
    });
    return () => {
      wanted = false;
    };
  }, [notes]);
  latest = handInOf(kept.attempt);
  return [kept.attempt, keep];
}
