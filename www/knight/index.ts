// All that the rest of the page knows of the knight.

import { mdiChessKnight } from "@mdi/js";
import type { KnightPuzzle } from "boardwalk-core";
import { pasting } from "../attempt/pasting";
import { programming } from "../attempt/programming";
import type { Hand, PuzzleEntry, PuzzleOf } from "../core/kinds";
import { FIRST_SEED, layer } from "../core/values";
import { t } from "../wording";
import { Knight } from "./Knight";

function finishOf({ finish }: KnightPuzzle): string {
  return typeof finish === "object" ? "flag" : finish;
}

const jumping: Hand = {
  press: (square, { step }) => void step({ jump: square }, square),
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
  lesson: { idea: () => t("knight-lesson"), note: () => import("../../docs/lessons/knight.md") },
  Tab: Knight,

  piece: { icon: mdiChessKnight, name: () => t("knight-piece") },
  notation: "rowColumn",
  // The textbook counts the knight's first square as move 1.
  firstNumber: 1,
  density: 10,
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
      howTo: () => t("knight-play-how-to"),
      hand: jumping,
    },
    program: programming<PuzzleOf<"knight">>(({ knight }, boards) =>
      t("knight-program-aim", { boards, finish: finishOf(knight) }),
    ),
    paste: {
      ...pasting,
      aim: ({ knight }) => t("knight-paste-aim", { finish: finishOf(knight) }),
      sample: () => t("knight-paste-sample"),
    },
  },
  naturalGoal: ({ knight }) => (knight.runsProgram ? "program" : "play"),
  asPlayed: ({ knight }) => ({ knight: { ...knight, method: "auto" } }),
};
