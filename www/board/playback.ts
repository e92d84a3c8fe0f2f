// The scene on show, and where the player stands in it.
// The canvas follows every frame, and the text every move.

import type { Kind, Scene } from "boardwalk-core";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { useSubscription } from "../state/store";
import { isPath, movesIn } from "./scenes";

export type Speed = "slow" | "normal" | "fast" | "fastest";

let speed: Speed = "normal";

export class Playback {
  playing = false;
  /** Whether the player has not been touched yet. */
  isResting = true;
  total = 0;
  /** The moves made. A fraction is a move under way. */
  position = 0;
  private readonly listeners = new Set<() => void>();
  private request = 0;

  constructor(
    readonly kind: Kind,
    public scene: Scene,
  ) {}

  /** Turns to a scene while the page is being drawn, so the listeners are told afterwards. */
  load(scene: Scene, atEnd: boolean): void {
    cancelAnimationFrame(this.request);
    this.scene = scene;
    this.total = movesIn(scene);
    this.position = atEnd ? this.total : 0;
    this.playing = false;
    this.isResting = true;
  }

  get step(): number {
    return Math.floor(this.position);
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

  seek(step: number): void {
    cancelAnimationFrame(this.request);
    this.playing = false;
    this.isResting = false;
    this.position = Math.max(0, Math.min(this.total, step));
    this.notify();
  }

  pause(): void {
    this.seek(Math.round(this.position));
  }

  play(): void {
    this.seek(this.position >= this.total ? 0 : this.position);
    this.playing = true;
    let before = performance.now();
    const tick = (): void => {
      const now = performance.now();
      this.position += (Math.min(now - before, 100) / 1000) * this.movesPerSecond();
      before = now;
      if (this.position >= this.total) {
        this.seek(this.total);
        return;
      }
      this.request = requestAnimationFrame(tick);
      this.notify();
    };
    tick();
  }

  private movesPerSecond(): number {
    // At its fastest, the player gets through anything in ten seconds.
    return { slow: 1, normal: 2.5, fast: 8, fastest: Math.max(30, this.total / 10) }[speed];
  }

  notify(): void {
    for (const listener of [...this.listeners]) listener();
  }
}

/** A view's one player. A path is shown whole at first, and other moves are still to come. */
export function usePlayback(kind: Kind, scene: Scene, atEnd = isPath(scene)): Playback {
  const playback = useMemo(() => new Playback(kind, scene), [kind]);
  useMemo(() => playback.load(scene, atEnd), [playback, scene, atEnd]);
  useLayoutEffect(() => playback.notify(), [playback, scene, atEnd]);
  useEffect(() => () => playback.pause(), [playback]);
  return playback;
}

export function useScene(playback: Playback): Scene {
  return useSubscription(playback.subscribe, () => playback.scene);
}

export function useStep(playback: Playback): number {
  return useSubscription(playback.subscribe, () => playback.step);
}
