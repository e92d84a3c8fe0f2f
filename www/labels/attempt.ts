// Trying a puzzle by hand.

import type { Finish, Goal, Kind, KingPuzzle } from "boardwalk-core";
import { counted } from "./words";

const PASTE = "Paste an answer";

export const attempt = {
  start: "Try it myself",
  leave: "Back to the solver",
  goal: "Goal",
  goals: {
    king: { play: "Visit the stars", substitute: "Shorten it", paste: PASTE },
    knight: { play: "Jump the knight", paste: PASTE },
    merge: { play: "Merge the squares", paste: PASTE },
  },
  kingGoal: (goal: Goal, { marks, reachAllowed, route }: KingPuzzle) => {
    if (goal === "substitute")
      return "Choose which pairs of commands to replace by a REACH, to leave the fewest moves.";
    if (goal === "paste")
      return "Give every square that this program visits, or the program made as short as it can be.";
    const straight = route === "straight" ? ". Here REACH goes straight, not diagonally" : "";
    const reach = reachAllowed ? straight : ", without REACH";
    return `Write a program that ${marks.length === 1 ? "reaches the star" : "visits every star"} in the fewest moves${reach}.`;
  },
  knightGoal: (goal: Goal, finish: Finish) =>
    `${goal === "paste" ? "Give a tour that lands" : "Land"} on every square exactly once${finish === "anywhere" ? "" : finish === "closed" ? ", finishing one jump from the start" : ", finishing on the flag"}.`,
  mergeGoal: (goal: Goal) =>
    `${goal === "paste" ? "Give the moves that merge" : "Merge"} black squares diagonally upward until none can move, in the fewest moves.`,
  howTo: (goal: Goal, kind: Kind) => {
    if (goal === "paste") return "Your answer is checked as soon as you paste it.";
    return {
      king: "Type a command, or press one of the buttons under the program.",
      knight: "Click a square with a dot to jump there.",
      merge: "Click a square with a dot, then the square that it should move onto.",
    }[kind];
  },
  placeStars: "Click squares to add or remove stars.",
  reachAllowed: "REACH is allowed",
  given: "The given program",
  answer: "Your answer",
  samples: {
    king: "A1 A2 B3 …",
    knight: "A numbered board, or a list of squares",
    merge: "[1,0] to [0,1]\n[1,2] to [0,1]",
  },
  useOwnBoard: "Use this answer's own board and start",
  pairs: "The commands",
  replace: (first: number) => `Join ${first} and ${first + 1}`,
  restart: "Start again",
  hint: "Hint",
  nextHint: "Another hint",
  goBack: "Take me back there",
  showBest: "Show a best answer",
  hideBest: "Back to my answer",
  bestAnswer: (kind: Kind, moves: number) =>
    kind === "knight"
      ? `A best answer visits all ${counted(moves + 1, "square")}.`
      : `A best answer takes ${counted(moves, "move")}.`,
  newPuzzle: "New puzzle",
  difficulty: "Difficulty",
  difficulties: { easy: "Easy", medium: "Medium", hard: "Hard" },
};
