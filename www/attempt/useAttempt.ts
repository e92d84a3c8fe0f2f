// An attempt in progress: its undo, and the moves that are made by hand on the board.

import {
  type Attempt,
  type Layer,
  play,
  position,
  type Square,
  type Step,
  type Task,
} from "boardwalk-core";
import { useMemo, useState } from "preact/hooks";
import type { Handling } from "../board/gestures";
import type { Turn } from "../core/kinds";
import { goalOf, kindOf } from "../core/kinds";
import { messageOf } from "../core/useJob";
import { layer, same } from "../core/values";
import { begin, type History, type Undoable } from "../state/history";
import { useNotation } from "../state/settings";
import { rewound, stepsIn } from "./attempts";

/** A history is found by its attempt, so it outlasts a visit to another task. */
const histories = new WeakMap<Attempt, History<Attempt>>();

/** Lets `next` stand in for `attempt`, with the same undo and redo. */
export function passHistory(attempt: Attempt, next: Attempt): void {
  const history = histories.get(attempt);
  if (history) histories.set(next, { ...history, present: next });
}

export function attemptHistory(
  attempt: Attempt,
  onAttempt: (attempt: Attempt) => void,
): Undoable<Attempt> {
  return {
    get() {
      const history = histories.get(attempt) ?? begin(attempt);
      if (history.past.length > 0 || stepsIn(attempt) === 0) return history;
      // Work that was resumed has no history, but its own steps still lead back to the start.
      return { ...history, past: [rewound(attempt, stepsIn(attempt) - 1)] };
    },
    set(history) {
      histories.set(history.present, history);
      onAttempt(history.present);
    },
  };
}

interface HandPlay extends Handling {
  step: (step: Step) => void;
  layers: Layer[];
  /** Why the last thing tried is not allowed. */
  refusal: string | undefined;
}

export function useHand(
  task: Task,
  attempt: Attempt,
  change: (attempt: Attempt) => void,
): HandPlay {
  const notation = useNotation(kindOf(task.puzzle));
  const { options } = useMemo(() => position(task, attempt), [task, attempt]);
  const [held, setHeld] = useState<{
    attempt: Attempt;
    picked?: Square;
    refusal?: string;
    at?: Square;
  }>();
  const { picked, refusal, at } =
    held?.attempt === attempt ? held : ({} as Partial<NonNullable<typeof held>>);

  function step(made: Step, square?: Square): void {
    try {
      change(play(task, attempt, made, notation));
    } catch (thrown) {
      setHeld({ attempt, refusal: messageOf(thrown), at: square });
    }
  }

  const goal = goalOf(task);
  const hand = "hand" in goal ? goal.hand : undefined;
  const turn: Turn = { options, picked, step, pick: (picked) => setHeld({ attempt, picked }) };
  const layers = useMemo(
    () => [...(hand?.layers(turn) ?? []), layer("cross", at ? [at] : [])],
    [hand, options, picked, at],
  );
  const grabs = (square: Square): boolean => options.some(([from]) => same(from, square));
  const onPress: Handling["onPress"] =
    hand &&
    ((square, isSwipe) => (isSwipe && !grabs(square) ? undefined : hand.press(square, turn)));
  return { step, layers, refusal, grabs, onPress };
}
