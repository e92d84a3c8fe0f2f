// A program's run, through which the player moves by replaying it from its checkpoints.

import {
  Debugger,
  type Look,
  type Notation,
  type Puzzle,
  type Ran,
  type Report,
  type Wish,
} from "boardwalk-core";

/** A run, and whose it is among the programs on a screen. */
export interface Run {
  name: string;
  puzzle: Puzzle;
  report: Report;
  notation: Notation;
}

/** A search goes on in slices of this length, so that the page stays alive. */
const SLICE_MS = 25;

export class Track {
  /** Whether the latest wish has still to be granted. */
  isSearching = false;
  private core: Debugger | undefined;
  private timer: number | undefined;

  constructor(
    readonly run: Run,
    readonly ran: Ran,
  ) {}

  /** Calls `arrived` at once if it can, and never if another wish comes first. */
  go(wish: Wish, breakpoints: number[], arrived: (look: Look) => void): void {
    const { puzzle, report, notation } = this.run;
    // Most runs are never stepped through, so the program is compiled again only now.
    this.core ??= new Debugger(puzzle, this.ran.recording, report.scene.moves.squares);
    const { core } = this;
    clearTimeout(this.timer);
    core.wish(wish, Uint32Array.from(breakpoints));
    const work = (): void => {
      const start = performance.now();
      // A step can be costly, so each slice starts with few.
      for (let steps = 64; !core.work(steps); steps = Math.min(2 * steps, 1 << 18)) {
        this.isSearching = performance.now() - start > SLICE_MS;
        if (!this.isSearching) continue;
        this.timer = window.setTimeout(work);
        return;
      }
      this.isSearching = false;
      arrived(core.look(notation));
    };
    work();
  }

  free(): void {
    clearTimeout(this.timer);
    this.core?.free();
    this.core = undefined;
  }
}
