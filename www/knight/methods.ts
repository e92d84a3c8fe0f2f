// The knight's methods, by name and by idea.

import type { KnightMethod, KnightPuzzle } from "boardwalk-core";
import { t } from "../wording";

/** One of the solver's methods, or the pupil's own program. */
export type Method = KnightMethod | "program";

export function methodNames(): Record<Method, string> {
  return {
    auto: t("knight-method-auto"),
    backtrack: t("knight-method-backtrack"),
    pruned: t("knight-method-pruned"),
    warnsdorff: t("knight-method-warnsdorff"),
    program: t("knight-method-program"),
  };
}

export function methodIdeas(): Record<Method, string> {
  return {
    auto: t("knight-method-idea-auto"),
    backtrack: t("knight-method-idea-backtrack"),
    pruned: t("knight-method-idea-pruned"),
    warnsdorff: t("knight-method-idea-warnsdorff"),
    program: t("knight-method-idea-program"),
  };
}

export function placementsSoFar(count: number): string {
  return t("knight-placements-so-far", { count });
}

export function hasFlag({ finish }: KnightPuzzle): boolean {
  return typeof finish === "object";
}
