// All that the rest of the page knows of Merge.

import type { Square } from "boardwalk-core";
import { asking } from "../attempt/asking";
import { pasting } from "../attempt/pasting";
import type { Hand, PuzzleEntry, PuzzleOf } from "../core/kinds";
import { layer, same } from "../core/values";
import { pointer } from "../state/settings";
import { lazy } from "../ui/overlays";
import { t } from "../wording";
import { Why } from "./Why";

/** A square is picked up and then put down, by two presses or by a drag. */
const merging: Hand = {
  press(square, { options, picked, pick, step }) {
    const onto = (from: Square, to: Square): void => step({ move: { from, to } }, to);
    const isTarget = options.some(([from, to]) => same(from, picked) && same(to, square));
    const canMove = options.some(([from]) => same(from, square));
    if (same(picked, square)) return void pick(undefined);
    if (picked && (isTarget || !canMove)) return void onto(picked, square);
    pick(square);
    return { release: (end) => same(end, square) || onto(square, end) };
  },
  layers({ options, picked }) {
    const movable = options.map(([from]) => from);
    if (!picked) return [layer("dot", movable)];
    const moves = options.filter(([from]) => same(from, picked));
    return [layer("chosen", [picked]), layer("arrow", moves.flat())];
  },
};

export const merge: PuzzleEntry<PuzzleOf<"merge">> = {
  words: () => ({
    name: t("merge-name"),
    title: t("merge-title"),
    task: t("merge-task"),
    rules: t("merge-rules"),
    source: t("merge-source"),
    addTask: t("merge-add-task"),
  }),
  boardAsText: () => ({ label: t("merge-grid-as-text"), sample: "0 1 0\n1 0 1\n0 0 0" }),
  bestAnswer: (moves) => t("attempt-best-answer", { moves }),
  onPaper: () => t("merge-on-paper"),
  lessonIdea: () => t("merge-lesson"),
  Tab: lazy(() => import("./Merge").then((module) => module.Merge)),

  notation: "rowColumn",
  firstNumber: 0,
  density: 70,
  blankSize: [5, 5],
  tools: () => ({ paint: t("merge-how-to-paint", { pointer: pointer() }) }),
  grid: ({ merge }) => merge.grid,
  start: () => undefined,

  goals: {
    play: {
      name: () => t("merge-play"),
      aim: () => t("merge-play-aim"),
      shortAim: () => t("merge-play-short"),
      howTo: () => t("merge-play-how-to", { pointer: pointer() }),
      Why,
      hand: merging,
    },
    paste: {
      ...pasting,
      aim: () => t("merge-paste-aim"),
      Why,
      sample: () => "[1,0] to [0,1]\n[1,2] to [0,1]",
    },
    question: asking,
  },
  naturalGoal: () => "play",
  asPlayed: ({ merge }) => ({ merge: { ...merge, method: "auto" } }),
};
