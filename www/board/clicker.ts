// A presentation clicker, which steps through whatever is on show in projector mode.

import { useId, useLayoutEffect } from "preact/hooks";
import { getState } from "../state/store";
import { goesTo, useKeys } from "../ui/keys";

/** What a clicker sends. */
const DIRECTIONS: Record<string, number> = {
  PageDown: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

const ALWAYS_USE_ARROWS =
  "dialog :is(input, select), .editor, textarea, input[type=text], input[type=number]";
/** These keep the arrows only for someone who came to them by the keyboard. */
const MAY_USE_ARROWS = "canvas, input, select";

let cameByPointer = false;
function noteArrival(event: PointerEvent | KeyboardEvent): void {
  if (!("key" in event)) cameByPointer = true;
  else if (event.key === "Tab") cameByPointer = false;
}
addEventListener("pointerdown", noteArrival, true);
addEventListener("keydown", noteArrival, true);

/** 1 for a clicker's forward and -1 for its back, or nothing for a key that is not the clicker's. */
export function clickOf(event: KeyboardEvent): number | undefined {
  const isTaken =
    event.key.startsWith("Arrow") &&
    (goesTo(event, ALWAYS_USE_ARROWS) || (!cameByPointer && goesTo(event, MAY_USE_ARROWS)));
  return getState().projector && !isTaken ? DIRECTIONS[event.key] : undefined;
}

/** Of the views that want the clicker, the one shown last has it. */
const clickers: string[] = [];

export function useClicker(onClick: (direction: number) => void): void {
  const id = useId();
  useLayoutEffect(() => {
    clickers.push(id);
    return () => void clickers.splice(clickers.indexOf(id), 1);
  }, [id]);
  useKeys((event) => {
    const direction = clickOf(event);
    if (!direction || clickers.at(-1) !== id) return;
    event.preventDefault();
    onClick(direction);
  });
}
