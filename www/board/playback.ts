// The scene on show, and where the player stands in it.
// The canvas follows every frame, and the text every move.

import type { Kind, Look, Moment, Ran, Scene, Sought, Wish } from "boardwalk-core";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { useSubscription } from "../state/store";
import { isPath, movesIn, withPath } from "./scenes";
import { type Run, Track } from "./track";

export type Speed = "slow" | "normal" | "fast" | "racing" | "fastest";
/** How far a press of the player goes in a program. */
export type Stride = "move" | "statement" | Sought;

let speed: Speed = "normal";
const PLAY_OUT_SECONDS = 5;
const LINGER_MS = 1200;
const NONE: number[] = [];

export class Playback {
  playing = false;
  /** How often it has played through to the end. */
  finishes = 0;
  /** Whether the player has not been touched yet. */
  isResting = true;
  /** The moves made, or a program's steps with any other stride. A fraction is a move under way. */
  position = 0;
  stride: Stride = "move";
  /** If the scene is a program's run: that run, and the moment of it that has been gone to. */
  track: Track | undefined;
  look: Look | undefined;
  /** Whether the program was last sent ahead, for the player to follow it. */
  isLeftBehind = false;
  /** The last run there was, so that the debugger stays while a mistake is being typed. */
  shape: Pick<Ran, "isFlat" | "topics"> | undefined;
  /** The scene as it was loaded. A program that takes moves back has another at each moment. */
  private whole: Scene;
  /** Whether the last thing to happen to that scene's path was a move forward. */
  private hasGrown = false;
  private readonly breakpoints = new Map<string, number[]>();
  private readonly listeners = new Set<() => void>();
  private request = 0;
  private rewinding: number | undefined;
  /** The moves a second that playing out needs, if the chosen speed is too slow for that. */
  private haste = 0;

  constructor(
    readonly kind: Kind,
    public scene: Scene,
  ) {
    this.whole = scene;
  }

  /** Turns to a scene while the page is being drawn, so the listeners are told afterwards. */
  load(scene: Scene, atEnd: boolean, run?: Run): void {
    // The rest of a long run arrives while its first steps are being watched.
    const goesOn = !this.isResting && run && run.puzzle === this.track?.run.puzzle;
    const [wasPlaying, ran] = [this.playing, run?.report.ran];
    const moment = !wasPlaying && this.position >= this.total ? "end" : this.look?.moment;
    this.dispose();
    this.track = run && ran?.recording.length ? new Track(run, ran) : undefined;
    this.shape = this.track?.ran ?? (run && !ran ? this.shape : undefined);
    this.scene = this.whole = scene;
    this.look = undefined;
    this.position = atEnd ? this.total : 0;
    this.isResting = !goesOn;
    if (goesOn && moment) {
      this.wish({ go: moment });
      if (wasPlaying) this.start();
    } else if (!atEnd) this.follow(this.momentAt(0));
    // The calls that led to a fault are part of its report.
    else if (ran && !ran.isFlat && run?.report.faults.length) this.follow("end");
  }

  dispose(): void {
    this.stop();
    this.track?.free();
  }

  get countsSteps(): boolean {
    return !!this.track && this.stride !== "move";
  }

  get total(): number {
    if (!this.track) return movesIn(this.whole);
    return this.countsSteps ? this.track.ran.steps : this.track.ran.moves;
  }

  /** A program that makes no move can still bump into a wall. */
  get canRun(): boolean {
    return this.total > 0 || !!this.track?.run.report.faults.length;
  }

  /** The moves of the scene that are drawn. A fraction is a move under way. */
  get drawn(): number {
    const { look, position, countsSteps } = this;
    if (look?.path) {
      const isUnderWay = this.playing && !countsSteps && this.hasGrown && look.moves > position;
      return movesIn(this.scene) - (isUnderWay ? Math.min(1, look.moves - position) : 0);
    }
    return Math.min(movesIn(this.scene), countsSteps ? (look?.moves ?? Infinity) : position);
  }

  get step(): number {
    return Math.floor(this.drawn);
  }

  get speed(): Speed {
    return speed;
  }

  set speed(value: Speed) {
    speed = value;
    this.notify();
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** The lines with a breakpoint in the program of this `name`, or in the one that is running. */
  breakpointsOf(name = this.track?.run.name ?? ""): number[] {
    return this.breakpoints.get(name) ?? NONE;
  }

  setBreakpoints(name: string, lines: number[]): void {
    this.breakpoints.set(name, lines);
    this.notify();
  }

  /** Stays where it is, as nearly as the new stride allows. */
  setStride(stride: Stride): void {
    const { look, countsSteps } = this;
    this.stop();
    this.stride = stride;
    if (!look || look.moment === "end") this.position = this.total;
    else if (this.countsSteps !== countsSteps) this.seek(countsSteps ? look.moves : look.steps);
    this.notify();
  }

  seek(position: number): void {
    this.stop();
    this.isResting = false;
    this.position = Math.max(0, Math.min(this.total, position));
    this.follow(this.momentAt(this.position));
    this.notify();
  }

  /** Goes to a moment of the program's run, and counts as that moment does. */
  goTo(moment: Moment): void {
    this.stop();
    this.isResting = false;
    this.wish({ go: moment });
  }

  /** Goes one stride forward or back. */
  advance(direction: number): void {
    const { stride } = this;
    if (!this.track || stride === "move" || stride === "statement") {
      this.seek(Math.floor(this.position) + direction);
      return;
    }
    this.stop();
    this.isResting = false;
    this.wish(direction > 0 ? { next: stride } : { previous: stride });
  }

  pause(): void {
    if (this.look && (this.countsSteps || this.track?.isSearching)) this.goTo(this.look.moment);
    else this.seek(Math.round(this.position));
  }

  play(): void {
    this.seek(this.position >= this.total ? 0 : this.position);
    this.start();
  }

  /** Plays from the start, fast enough to be over in a few seconds. */
  playOut(): void {
    this.seek(0);
    this.start();
    this.haste = this.total / PLAY_OUT_SECONDS;
  }

  private start(): void {
    this.playing = true;
    let [before, sought] = [performance.now(), Math.floor(this.position)];
    const tick = (): void => {
      const [now, { total }] = [performance.now(), this];
      const seconds = this.track?.isSearching ? 0 : Math.min(now - before, 100) / 1000;
      before = now;
      this.position = Math.min(total, this.position + seconds * this.pace());
      this.request = requestAnimationFrame(tick);
      // A move is lit while it is under way.
      const next = this.countsSteps ? Math.floor(this.position) : Math.ceil(this.position);
      if (this.position >= total && !this.track?.isSearching) {
        // Only the first steps of the run may be here yet.
        if (this.track?.ran.isPartial) this.follow(this.momentAt(total), true);
        else this.finish();
      } else if (next > sought) {
        sought = next;
        this.follow(this.countsSteps ? { step: next } : { move: next }, true);
      }
      this.notify();
    };
    tick();
  }

  private finish(): void {
    // Moves that change the grid are shown all at once on the grid that they start from.
    const rewinds = this.haste > 0 && !isPath(this.whole);
    this.stop();
    if (rewinds) this.rewinding = window.setTimeout(() => this.seek(0), LINGER_MS);
    this.finishes += 1;
    this.follow(this.momentAt(this.total), true);
  }

  private stop(): void {
    cancelAnimationFrame(this.request);
    clearTimeout(this.rewinding);
    this.playing = false;
    this.haste = 0;
  }

  private pace(): number {
    // At its fastest, the player gets through anything in ten seconds.
    const fastest = Math.max(30, this.total / 10);
    return Math.max(this.haste, { slow: 1, normal: 2.5, fast: 8, racing: 200, fastest }[speed]);
  }

  /** More may happen after the last move, unless the program has only plain commands. */
  private momentAt(position: number): Moment {
    const { isFlat, isPartial } = this.track?.ran ?? {};
    if (this.countsSteps) return { step: Math.floor(position) };
    return position >= this.total && !isFlat && !isPartial ? "end" : { move: Math.floor(position) };
  }

  /** Brings the program to where the player has gone. If it `heeds` breakpoints, one may stop it. */
  private follow(moment: Moment, heeds = false): void {
    const breakpoints = this.breakpointsOf();
    this.isLeftBehind = false;
    this.track?.go(heeds ? { play: moment } : { go: moment }, breakpoints, (look) => {
      const isAtBreakpoint = heeds && isStep(look.moment) && breakpoints.includes(look.line ?? 0);
      if (isAtBreakpoint) this.stop();
      this.show(look, isAtBreakpoint);
    });
  }

  /** Brings the player to where the program goes. */
  private wish(wish: Wish): void {
    this.isLeftBehind = true;
    this.track?.go(wish, this.breakpointsOf(), (look) => this.show(look, true));
    this.notify();
  }

  private show(look: Look, leads: boolean): void {
    this.hasGrown = (look.path?.length ?? 0) > this.scene.moves.squares.length;
    this.look = look;
    this.scene = look.path && look.moment !== "end" ? withPath(this.whole, look.path) : this.whole;
    if (leads && look.moment !== "end" && isStep(look.moment) !== this.countsSteps)
      this.stride = this.countsSteps ? "move" : "statement";
    if (leads) this.position = this.countsSteps ? look.steps : look.moves;
    this.notify();
  }

  notify(): void {
    for (const listener of [...this.listeners]) listener();
  }
}

export function isStep(moment: Moment): moment is { step: number } {
  return moment !== "end" && "step" in moment;
}

/** A view's one player. A path is shown whole at first, and other moves are still to come. */
export function usePlayback(kind: Kind, scene: Scene, atEnd = isPath(scene), run?: Run): Playback {
  const playback = useMemo(() => new Playback(kind, scene), [kind]);
  useMemo(() => playback.load(scene, atEnd, run), [playback, scene, atEnd, run]);
  useLayoutEffect(() => playback.notify(), [playback, scene, atEnd, run]);
  useEffect(() => () => playback.dispose(), [playback]);
  return playback;
}

export function useScene(playback: Playback): Scene {
  return useSubscription(playback.subscribe, () => playback.scene);
}

export function useStep(playback: Playback): number {
  return useSubscription(playback.subscribe, () => playback.step);
}

export function useLook(playback: Playback): Look | undefined {
  return useSubscription(playback.subscribe, () => playback.look);
}
