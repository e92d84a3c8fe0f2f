// A saved board, small, to tell it from the others.

import { type Puzzle, runAtOnce, sceneOf } from "boardwalk-core";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { svgAddress, svgOf } from "../board/picture";
import { movesIn } from "../board/scenes";
import { kindOf } from "../core/kinds";
import { programOf } from "../core/values";
import { runsAtOnce } from "../program/useRun";
import { useTheme } from "../state/settings";
import { loadWork } from "../state/slots";

const SIDE_PX = 192;

async function puzzleAt(key: string): Promise<Puzzle | undefined> {
  const work = (await loadWork(key, "puzzle")) ?? (await loadWork(key, "handIn"));
  return work && ("assignment" in work.value ? work.value.assignment.tasks[0]?.puzzle : work.value);
}

export function Thumbnail({ savedKey }: { savedKey: string }): JSX.Element {
  const [source, setSource] = useState<string>();
  const theme = useTheme();
  useEffect(() => {
    // Each has a task of its own, so that a long list opens at once.
    const timer = setTimeout(async () => {
      const puzzle = await puzzleAt(savedKey);
      if (!puzzle) return;
      // Many boards differ only in their programs.
      const hasPath = programOf(puzzle) && runsAtOnce(puzzle);
      const scene = hasPath ? runAtOnce(puzzle, false, "chess").scene : sceneOf(puzzle);
      const snapshot = { kind: kindOf(puzzle), scene, step: movesIn(scene), bare: true };
      setSource(svgAddress(svgOf({ ...snapshot, thumbnail: SIDE_PX }, "", theme)));
    });
    return () => clearTimeout(timer);
  }, [savedKey, theme]);
  return <span class="thumbnail">{source && <img src={source} alt="" />}</span>;
}
