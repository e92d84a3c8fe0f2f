// Pointing at a row of a table, to see its stretch of the path on the board.

import { useEffect } from "preact/hooks";
import { goesTo } from "../ui/keys";

export interface Pointed {
  stretch: Uint8Array;
  /** Its place in the program. */
  span?: [number, number];
}

export type OnPoint = (pointed: Pointed | undefined) => void;

/** Ends the pointing when `subject` changes. */
export function usePointing(onPoint: OnPoint, subject: unknown): void {
  useEffect(() => () => onPoint(undefined), [subject, onPoint]);
  // A finger never leaves a row as a mouse does, so a press elsewhere ends the pointing.
  useEffect(() => {
    const pressed = (event: Event): unknown => goesTo(event, "tr") || onPoint(undefined);
    addEventListener("pointerdown", pressed);
    return () => removeEventListener("pointerdown", pressed);
  }, [onPoint]);
}

type Handlers = Record<string, () => void>;

/** The handlers for a row, and for the button in it. */
export function pointing(pointed: Pointed, onPoint: OnPoint): { row: Handlers; button: Handlers } {
  const [on, off] = [(): void => onPoint(pointed), (): void => onPoint(undefined)];
  return {
    row: { onPointerEnter: on, onPointerLeave: off },
    button: { onFocus: on, onBlur: off, onClick: on },
  };
}
