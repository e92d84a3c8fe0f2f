// Letting a section put a scene of its own on the board, for as long as it is showing.

import type { Scene } from "boardwalk-core";
import { useLayoutEffect } from "preact/hooks";
import type { Run } from "../board/track";

export type Show = (scene: Scene | undefined, run?: Run) => void;

export function useShowing(show: Show, scene: Scene | undefined, run?: Run): void {
  useLayoutEffect(() => {
    show(scene, run);
    return () => show(undefined);
  }, [show, scene, run]);
}
