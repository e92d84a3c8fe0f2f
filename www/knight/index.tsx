// All that the rest of the page knows of the knight.

import type { KnightPuzzle, Square } from "boardwalk-core";
import type { JSX } from "preact";
import { asking } from "../attempt/asking";
import { pasting } from "../attempt/pasting";
import { programming } from "../attempt/programming";
import type { Hand, PuzzleEntry, PuzzleOf, WhyProps } from "../core/kinds";
import { FIRST_SEED, layer, same } from "../core/values";
import { pointer } from "../state/settings";
import { lazy, Menu } from "../ui/overlays";
import { t } from "../wording";
import { FIGURE } from "./figure";
import { JumpDiagram } from "./JumpDiagram";

function finishOf({ finish }: KnightPuzzle): string {
  return typeof finish === "object" ? "flag" : finish;
}

function Why({ puzzle }: WhyProps<PuzzleOf<"knight">>): JSX.Element {
  return <p>{t("knight-play-why", { finish: finishOf(puzzle.knight) })}</p>;
}

const jumping: Hand = {
  press(square, { options, step }) {
    const jump = (to: Square): void => step({ jump: to }, to);
    // The knight himself is dragged to where he is to land.
    if (same(square, options[0]?.[0])) return { release: (end) => same(end, square) || jump(end) };
    return void jump(square);
  },
  layers: ({ options }) => [
    layer(
      "dot",
      options.map(([, to]) => to),
    ),
  ],
};

export const knight: PuzzleEntry<PuzzleOf<"knight">> = {
  words: () => ({
    name: t("knight-name"),
    title: t("knight-title"),
    task: t("knight-task"),
    rules: t("knight-rules"),
    source: t("knight-source"),
    addTask: t("knight-add-task"),
  }),
  boardAsText: () => ({ label: t("board-as-text"), sample: "#..#\n....\n....\n#..#" }),
  bestAnswer: (moves) => t("knight-best-answer", { squares: moves + 1 }),
  onPaper: () => t("knight-on-paper"),
  lessonIdea: () => t("knight-lesson"),
  Tab: lazy(() => import("./Knight").then((module) => module.Knight)),
  Aid: () => <Menu label={t("knight-jump-numbers")}>{() => <JumpDiagram />}</Menu>,

  piece: { ...FIGURE, name: () => t("knight-piece") },
  notation: "rowColumn",
  // The textbook counts the knight's first square as move 1.
  firstNumber: 1,
  density: 10,
  blankSize: [5, 5],
  tools: () => ({
    start: t("knight-tool-start"),
    paint: t("knight-tool-paint"),
    end: t("knight-tool-end"),
  }),
  grid: ({ knight }) => knight.board,
  start: ({ knight }) => knight.start,
  program: {
    dialect: "jumper",
    topics: ["repeat", "procedure", "if", "while", "for", "variable", "random", "back", "exits"],
    largestAtOnce: 2500,
    without: ({ knight }) => ({
      knight: { ...knight, program: "", runsProgram: false, seed: FIRST_SEED, brief: undefined },
    }),
  },

  goals: {
    play: {
      name: () => t("knight-play"),
      aim: ({ knight }) => t("knight-play-aim", { finish: finishOf(knight) }),
      howTo: () => t("knight-play-how-to", { pointer: pointer() }),
      isUnscored: true,
      Why,
      hand: jumping,
    },
    program: programming<PuzzleOf<"knight">>(({ knight }, boards) =>
      t("knight-program-aim", { boards, finish: finishOf(knight) }),
    ),
    paste: {
      ...pasting,
      aim: ({ knight }) => t("knight-paste-aim", { finish: finishOf(knight) }),
      Why,
      sample: () => t("knight-paste-sample"),
    },
    warnsdorff: {
      ...pasting,
      name: () => t("knight-paste-warnsdorff"),
      aim: ({ knight }) => t("knight-paste-warnsdorff-aim", { finish: finishOf(knight) }),
      sample: () => t("knight-paste-sample"),
    },
    backtrack: {
      ...pasting,
      needsAid: true,
      name: () => t("knight-paste-backtrack"),
      aim: ({ knight }) => t("knight-paste-backtrack-aim", { finish: finishOf(knight) }),
      sample: () => t("knight-paste-sample"),
    },
    question: asking,
  },
  naturalGoal: ({ knight }) => (knight.runsProgram ? "program" : "play"),
  asPlayed: ({ knight }) => ({ knight: { ...knight, method: "auto" } }),
};
