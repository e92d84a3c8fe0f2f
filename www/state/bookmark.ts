// A moment of a program's run, as a link or a reload brings it back.

import type { Moment, Puzzle } from "boardwalk-core";
import { useLayoutEffect } from "preact/hooks";
import { isStep, type Playback, type Stride } from "../board/playback";
import type { Run } from "../board/track";

/** The name of the runs of a tab's own program. */
export const OWN = "own";

export interface Bookmark {
  moment?: Moment;
  stride?: Stride;
  breakpoints?: number[];
}

/** The playground's player, and where it is to go once that puzzle has run. */
let shown: Playback | undefined;
let awaited: { puzzle: Puzzle; bookmark: Bookmark } | undefined;

export function awaitBookmark(puzzle: Puzzle, bookmark: Bookmark | undefined): void {
  awaited = bookmark && { puzzle, bookmark };
}

/** The moment that the player has been taken to, and the puzzle whose run that is. */
export function shownMoment(): { puzzle: Puzzle; moment: Exclude<Moment, "end"> } | undefined {
  const [puzzle, moment] = [shown?.track?.run.puzzle, shown?.look?.moment];
  return puzzle && moment && moment !== "end" && !shown?.isResting ? { puzzle, moment } : undefined;
}

/** What a reload needs to go on debugging the tab's own program. */
export function ownBookmark(): Bookmark | undefined {
  if (awaited || !shown) return awaited?.bookmark;
  const moment = shown.track?.run.name === OWN ? shownMoment()?.moment : undefined;
  return { moment, stride: shown.stride, breakpoints: shown.breakpointsOf(OWN) };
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

/** Makes `playback` the playground's player. `run` is that of the open puzzle's own program. */
export function useBookmarks(playback: Playback, puzzle: Puzzle, run: Run | undefined): void {
  useLayoutEffect(() => {
    shown = playback;
    return () => {
      if (shown === playback) shown = undefined;
    };
  }, [playback]);
  useLayoutEffect(() => {
    if (awaited?.puzzle !== puzzle) awaited = undefined;
    if (!awaited || !run) return;
    const { moment, stride, breakpoints } = awaited.bookmark;
    const { isPartial, steps = 0, moves = 0 } = run.report.ran ?? {};
    if (breakpoints) playback.setBreakpoints(OWN, breakpoints);
    if (stride) playback.setStride(stride);
    const isAhead =
      moment && moment !== "end" && (isStep(moment) ? moment.step >= steps : moment.move > moves);
    awaited = isPartial && isAhead ? { puzzle, bookmark: { moment } } : undefined;
    if (moment && !awaited) playback.goTo(moment);
  }, [playback, puzzle, run]);
}
