// A moment of a program's run, as a link or a reload brings it back.

import type { Moment, Puzzle } from "boardwalk-core";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isStep, type Playback, type Stride } from "../board/playback";
import type { Run } from "../board/track";

/** The name of the runs of a tab's own program. */
export const OWN = "own";

export interface Bookmark {
  moment?: Moment;
  stride?: Stride;
  breakpoints?: number[];
  /** Which of a task's boards is on show. */
  board?: number;
}

/** What a bookmark is in: a puzzle of the playground, or whatever task is on the screen. */
type Subject = Puzzle | "task";

/** The screen's player and its board, and where it is to go once its program has run. */
let shown: { playback: Playback; board?: number } | undefined;
let awaited: { subject: Subject; bookmark: Bookmark } | undefined;
/** Where each puzzle stood when its tab was left. */
const left = new WeakMap<Puzzle, Bookmark | undefined>();

export function awaitBookmark(subject: Subject, bookmark: Bookmark | undefined): void {
  awaited = bookmark && { subject, bookmark };
}

export function awaitedBoard(): number {
  return (awaited?.subject === "task" && awaited.bookmark.board) || 0;
}

export interface Shown {
  /** The puzzle whose run it is, and whether that is the user's own program. */
  puzzle: Puzzle;
  isOwn: boolean;
  /** Whether the player is only passing through. */
  isPassing: boolean;
  moment: Exclude<Moment, "end">;
}

/** The moment that the player has been taken to. */
export function shownMoment(): Shown | undefined {
  const { track, look, isResting, playing } = shown?.playback ?? {};
  if (!track || !look || look.moment === "end" || isResting) return undefined;
  const { puzzle, name } = track.run;
  return { puzzle, isOwn: name === OWN, isPassing: !!playing, moment: look.moment };
}

/** What a reload needs to go on debugging the tab's own program. */
export function ownBookmark(): Bookmark | undefined {
  if (awaited || !shown) return awaited?.bookmark;
  const [{ playback, board }, at] = [shown, shownMoment()];
  const moment = at?.isOwn ? at.moment : undefined;
  return { moment, stride: playback.stride, breakpoints: playback.breakpointsOf(OWN), board };
}

/** What follows a code in a link that opens at `moment`. */
export function suffixFor(moment: Exclude<Moment, "end">): string {
  return isStep(moment) ? `&step=${moment.step}` : `&move=${moment.move}`;
}

export function bookmarkIn(link: string): Bookmark | undefined {
  const [, unit, digits] = link.match(/[0-9a-f]&(?:amp;)?(step|move)=(\d{1,15})/) ?? [];
  const count = Number(digits);
  return unit ? { moment: unit === "step" ? { step: count } : { move: count } } : undefined;
}

/** Makes `playback` the screen's player. `run` is that of the user's own program. */
export function useBookmarks(
  playback: Playback,
  subject: Subject,
  run: Run | undefined,
  board?: number,
): void {
  const latest = useRef({ playback, subject, board });
  Object.assign(latest.current, { playback, subject, board });
  useLayoutEffect(() => {
    const own = latest.current;
    shown = own;
    if (subject !== "task" && awaited?.subject !== subject)
      awaitBookmark(subject, left.get(subject));
    return () => {
      if (shown !== own) return;
      if (own.subject !== "task") left.set(own.subject, ownBookmark());
      shown = undefined;
    };
  }, [playback]);
  useLayoutEffect(() => {
    if (awaited?.subject !== subject) awaited = undefined;
    if (!awaited || !run) return;
    const { moment, stride, breakpoints } = awaited.bookmark;
    const { isPartial, steps = 0, moves = 0 } = run.report.ran ?? {};
    if (breakpoints) playback.setBreakpoints(OWN, breakpoints);
    if (stride) playback.setStride(stride);
    const isAhead =
      moment && moment !== "end" && (isStep(moment) ? moment.step >= steps : moment.move > moves);
    awaited = isPartial && isAhead ? { subject, bookmark: { moment } } : undefined;
    if (moment && !awaited) playback.goTo(moment);
  }, [playback, subject, run]);
}
