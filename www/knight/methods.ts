// The knight's methods, by name and by idea.

import type { KnightMethod } from "boardwalk-core";
import { t } from "../wording";

export function methodNames(): Record<KnightMethod, string> {
  return {
    auto: t("knight-method-auto"),
    backtrack: t("knight-method-backtrack"),
    pruned: t("knight-method-pruned"),
    warnsdorff: t("knight-method-warnsdorff"),
  };
}

export function methodIdeas(): Record<KnightMethod, string> {
  return {
    auto: t("knight-method-idea-auto"),
    backtrack: t("knight-method-idea-backtrack"),
    pruned: t("knight-method-idea-pruned"),
    warnsdorff: t("knight-method-idea-warnsdorff"),
  };
}

export function placementsSoFar(count: number): string {
  return t("knight-placements-so-far", { count });
}
