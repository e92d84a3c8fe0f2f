// All that the rest of the page knows of the king.

import { tokens } from "boardwalk-core";
import type { PuzzleEntry, PuzzleOf } from "../core/kinds";
import { FIRST_SEED } from "../core/values";
import { lazy } from "../ui/overlays";
import { t } from "../wording";
import { inWords } from "../wording/programs";
import { FIGURE } from "./figure";
import { goals } from "./goals";

function asksAboutStars(program: string): boolean {
  const words = tokens(program.slice(0, 5000), "walker");
  return words.some(({ word }) => word === "DONE" || word === "REMAINING");
}

export const king: PuzzleEntry<PuzzleOf<"king">> = {
  words: () => ({
    name: t("king-name"),
    title: t("king-title"),
    task: t("king-task"),
    rules: t("king-rules"),
    source: t("king-source"),
    addTask: t("king-add-task"),
  }),
  boardAsText: () => ({ label: t("board-as-text"), sample: "#..#\n....\n....\n#..#" }),
  bestAnswer: (moves) => t("attempt-best-answer", { moves }),
  lessonIdea: () => t("king-lesson"),
  Tab: lazy(() => import("./King").then((module) => module.King)),
  Glossary: () => (
    <dl class="terms">
      {["FORWARD", "BACKWARD", "TOLEFT", "TORIGHT", "REACH"].map((word) => [
        <dt key={word}>
          <code>{inWords(word === "REACH" ? "REACH E4;" : `${word} 2;`)}</code>
        </dt>,
        <dd key={`${word} means`}>{t("word-meaning", { word, dialect: "walker" })}</dd>,
      ])}
    </dl>
  ),

  piece: { ...FIGURE, name: () => t("king-piece") },
  notation: "chess",
  firstNumber: 0,
  density: 15,
  blankSize: [8, 8],
  tools: (forTask) => ({
    start: t("king-tool-start"),
    paint: t("king-tool-paint"),
    ...(forTask && { star: t("king-star") }),
  }),
  needsTaskTools: ({ king }) =>
    king.marks.length > 0 || !!king.brief || asksAboutStars(king.program),
  grid: ({ king }) => king.board,
  start: ({ king }) => king.start,
  program: {
    dialect: "walker",
    topics: ["repeat", "procedure", "if", "while", "for", "variable", "random", "reach"],
    // A REACH may search the whole board.
    largestAtOnce: 400,
    without: ({ king }) => ({ king: { ...king, program: "", seed: FIRST_SEED, brief: undefined } }),
  },

  goals,
  naturalGoal: ({ king }) => (king.marks.length === 0 ? "substitute" : "play"),
  asPlayed: ({ king }, goal) => ({
    king:
      goal === "play"
        ? king
        : { ...king, marks: goal === "program" ? king.marks : [], reachAllowed: true },
  }),
  withOptions: ({ king }, other) => ({
    king: { ...king, reachAllowed: other?.king.reachAllowed ?? true },
  }),
};
