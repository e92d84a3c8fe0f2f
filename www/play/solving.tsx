// Solving the open puzzle: its verdict as it changes, and its answer when that is asked for.

import {
  type Kind,
  type Notation,
  type Puzzle,
  type Report,
  type Scene,
  sceneOf,
} from "boardwalk-core";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Playback } from "../board/playback";
import { movesIn } from "../board/scenes";
import { type Ask, type JobState, useJob } from "../core/useJob";
import { area, gridOf } from "../core/values";
import { changePuzzle, currentPuzzle, isAnswered, showAnswer } from "../state/boards";
import { useNotation, useStill } from "../state/settings";
import { Button } from "../ui/controls";

/** A puzzle that comes with its answer is solved unasked, but not at any price. */
const UNASKED_MS = 5000;
/** A board larger than this is not solved afresh for every square that is painted. */
export const LARGE = 10_000;
/** A search that has gone on this long is offered a quicker method. */
const PATIENCE_MS = 2000;

interface Solving {
  job: JobState<Report>;
  scene: Scene;
  solve: () => void;
  /** Solves the same board by another method. */
  solveAs: (puzzle: Puzzle) => void;
  /** Whether the answer that is on its way is to be played out. */
  wanted: { current: boolean };
}

/** Gets the verdict on a puzzle whose answer is not wanted yet. */
export type Preview = (ask: Ask, puzzle: Puzzle, notation: Notation) => Promise<Report>;

const afresh: Preview = async (ask, puzzle, notation) => {
  if (area(gridOf(puzzle).size) > LARGE) await new Promise((resume) => setTimeout(resume, 150));
  return ask("preview", puzzle, notation);
};

export function useSolving(kind: Kind, puzzle: Puzzle, preview = afresh): Solving {
  const notation = useNotation(kind);
  const wanted = useRef(false);
  const job = useJob<Report>([puzzle, notation], async (ask) => {
    wanted.current &&= isAnswered(kind);
    if (wanted.current) return ask("solve", puzzle, notation);
    const report = isAnswered(kind) && (await ask("solveWithin", puzzle, notation, UNASKED_MS));
    return report || preview(ask, puzzle, notation);
  });
  const plain = useMemo(() => sceneOf(puzzle), [puzzle]);
  function want(): void {
    wanted.current = true;
    showAnswer(currentPuzzle(kind));
  }
  function solve(): void {
    // A proven "no" is the whole answer, and a slower method might search for ever.
    if (job.value?.tone === "no") return;
    want();
    job.start((ask) => ask("solve", puzzle, notation));
  }
  function solveAs(other: Puzzle): void {
    changePuzzle(other);
    want();
  }
  // A bare "yes" adds nothing to draw.
  const drawn =
    job.value && (job.value.tone !== "yes" || movesIn(job.value.scene) > 0) && job.value.scene;
  return { job, scene: drawn || plain, solve, solveAs, wanted };
}

/** Plays the answer out once it has come, if Solve was pressed for it. */
export function usePlayingOut({ job, wanted }: Solving, playback: Playback): void {
  const still = useStill();
  const report = job.value;
  useLayoutEffect(() => {
    if (!report || report !== job.value || !wanted.current) return;
    wanted.current = false;
    if (!still && playback.scene === report.scene) playback.playOut();
  }, [report]);
}

interface QuickerProps {
  solving: Solving;
  /** The puzzle with the method that always finishes, unless it has that one already. */
  quicker: Puzzle | false;
  advice: string;
  action: string;
}

/** Offers another method to a search that drags on, or has ended with no answer. */
export function Quicker({ solving, quicker, advice, action }: QuickerProps): JSX.Element | null {
  const { job, solveAs } = solving;
  const [drags, setDrags] = useState(false);
  const isRunning = job.status === "running";
  useEffect(() => {
    setDrags(false);
    const timer = setTimeout(() => setDrags(isRunning), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [job, isRunning]);
  const hasFailed = job.status === "cancelled" || job.value?.tone === "unknown";
  if (!quicker || !((drags && isRunning) || hasFailed)) return null;
  return (
    <div class="note row">
      {isRunning && <span>{advice}</span>}
      <Button onClick={() => solveAs(quicker)}>{action}</Button>
    </div>
  );
}
