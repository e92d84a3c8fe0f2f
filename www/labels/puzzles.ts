// The three puzzles.

import type { Heat, MatchingLook, Trial, Walks } from "boardwalk-core";
import { counted, number } from "./words";

const king = {
  name: "King",
  title: "The king's program",
  task: "Write a program that moves the king, then make it shorter.",
  tools: { start: "Start", paint: "Wall" },
  star: "Star",
  program: "Program",
  optimized: "Optimized",
  placeholder: "BEGIN FORWARD 2; END",
  insert: "Add a command",
  commands: {
    FORWARD: "moves up the board",
    BACKWARD: "moves down the board",
    TOLEFT: "moves toward column A",
    TORIGHT: "moves away from column A",
    REACH: "walks to that square",
  },
  fix: (text: string) => (text ? `Change to ${text}` : "Remove it"),
  fixLine: (line: number, text: string) => `Fix line ${line}: ${text || "remove it"}`,
  route: "REACH goes",
  routes: { straight: "Straight", shortest: "Diagonally" },
  optimize: "Optimize",
  apply: "Apply",
  before: (moves: number) => `Before: ${counted(moves, "move")}, dashed`,
  after: (moves: number) => `After: ${counted(moves, "move")}`,
  countedDiagonally: "Both are counted with REACH going diagonally, so Apply switches to that.",
  switchedRoute: "REACH now goes diagonally, which is how the moves are saved.",
  why: {
    idea: "A command up or down, next to one left or right, can become one REACH that cuts the corner. No command can be in two pairs. So for each pair in turn we keep the better of two choices: leave it, or take it and add the best that does not overlap it.",
    table: "The best saving, pair by pair",
    columns: ["Pair", "Saves", "Leave it", "Take it", "Best"],
    sum: (earlier: number, saving: number) => `${earlier} + ${saving}`,
    chosen: "✓ chosen",
    noPairs:
      "This program has no command up or down next to one left or right, so it has no pairs.",
    diagonally: "These moves are counted with REACH going diagonally.",
    cut: (shown: number, all: number) =>
      `These are the first ${number(shown)} of ${number(all)} pairs.`,
    best: "The table's choice",
    leftToRight: "Greedy: take pairs from the top",
    largestFirst: "Greedy: take the biggest saving first",
    cost: (moves: number, lost: number) =>
      counted(moves, "move") + (lost > 0 ? `, ${number(lost)} too many` : ""),
    trap: "Show a program where greedy loses",
  },
};

const endings = {
  found: { tone: "yes", headline: "It found a tour." },
  exhausted: { tone: "no", headline: "It tried everything, and there is no tour." },
  stuck: {
    tone: "unknown",
    headline: "It is stuck. That alone does not show whether there is a tour.",
  },
  hopeless: { tone: "no", headline: "It is stuck, as any method would be: there is no tour." },
} as const;

const knight = {
  name: "Knight",
  title: "The knight's tour",
  task: "Jump the knight onto every square exactly once.",
  tools: { start: "Start", paint: "Hole", end: "End" },
  closed: "Finish one jump from the start",
  unit: "placement",
  methods: {
    auto: "Automatic",
    backtrack: "Backtrack",
    pruned: "Pruned",
    warnsdorff: "Warnsdorff",
  },
  methodIdeas: {
    auto: "Automatic looks first for a simple reason why no tour can exist. If there is none, it builds a tour from smaller loops.",
    backtrack:
      "Backtrack always tries the lowest-numbered jump that it has not tried yet. When the knight is stuck, it takes back the last jump and tries the next.",
    pruned:
      "Pruned tries the jumps in the same order as Backtrack, so it finds the same tour. But it turns back as soon as the squares that are left have too many dead ends.",
    warnsdorff:
      "Warnsdorff always jumps to the square with the fewest jumps onward, so that awkward squares are not left till last. It never takes a jump back, so it can get stuck.",
  },
  diagram: (jumps: [number, number][]) =>
    `The knight's jumps. ${jumps.map(([down, right], index) => `${index}: ${Math.abs(down)} ${down < 0 ? "up" : "down"}, ${Math.abs(right)} ${right < 0 ? "left" : "right"}`).join(". ")}.`,
  explore: {
    views: {
      watch: "Watch",
      compare: "Compare",
      starts: "Every start",
      walks: "Random",
      count: "Count",
    },
    watched: "Watch it think",
    placements: "Placements",
    backUps: "Back-ups",
    reached: "Squares now",
    endings,
    onward: "The small number on an empty square counts the jumps onward from it.",
    compare:
      "The work that each method does on this board. A bar grows by the same step for every ten times the work.",
    disproved: "There is no tour from this start, so no search can find one, however long it runs.",
    trial: ({ status, placements, backUps, reached }: Trial) =>
      `${counted(placements, "placement")}, ${counted(backUps, "back-up")}: ${{ found: "a tour", exhausted: "no tour exists", stuck: `stuck at ${counted(reached, "square")}`, running: "still searching" }[status]}`,
    everyStartBy: "From every square, by",
    heat: ({ starts, found, impossible, unfinished, stuck }: Heat, most: number) =>
      [
        `It finds a tour from ${number(found)} of ${counted(starts, "square")}.`,
        impossible > 0 ? `From ${number(impossible)} there is no tour at all.` : "",
        ...stuck.map(
          ([square, reached]) => `From ${square} it sticks at ${counted(reached, "square")}.`,
        ),
        unfinished > 0
          ? `From ${number(unfinished)} it has no answer after ${number(most)} placements.`
          : "",
      ]
        .filter(Boolean)
        .join(" "),
    heatKey:
      "The result above is for the start square alone. Here each square shows the placements made from that start: darker is more. A cross means that no tour was found.",
    walks: "Walks",
    walkCounts: { "1000": "1,000", "100000": "100,000", "1000000": "1,000,000" },
    walked: ({ tours, longest, mean }: Walks) =>
      `Jumping at random, the knight visits ${mean.toFixed(1)} squares on average, and ${tours === 0 ? "never finishes a tour" : `finishes ${counted(tours, "tour")}`}. The board shows the longest walk: ${counted(longest, "square")}.`,
    histogram: "Squares visited before getting stuck",
    flagLast: "The knight saves the flag for last.",
    walksOfLength: (length: number, walks: number) =>
      `${counted(length, "square")}: ${counted(walks, "walk")}`,
    fromStart: "Only tours from the start square",
    toFlag: "Only the tours that end on the flag are counted.",
    counting:
      "The tours are counted without being listed. The work grows fast with the shorter side of the board: 6 is quick, and 8 is too much.",
  },
};

const merge = {
  name: "Merge",
  title: "Merging black squares",
  task: "Merge black squares diagonally upward, and end the game in the fewest moves.",
  howToPaint: "Click or drag to paint",
  unit: "position",
  methods: { auto: "Matching", bfs: "Breadth-first search" },
  gridAfter: (step: number) =>
    step === 0 ? "The grid at the start" : `The grid after move ${number(step)}`,
  copyGrid: "Copy as 0s and 1s",
  why: {
    fixed: (count: number) =>
      `${counted(count, "square")} can never move: there is nothing black diagonally above.`,
    forced: (count: number) =>
      `${counted(count, "square")} ${count === 1 ? "is" : "are"} forced to move, being diagonally below one of those.`,
    pairs: (count: number) =>
      `${counted(count, "pair")} of other squares ${count === 1 ? "touches" : "touch"}. In each pair, one of the two has to move.`,
    sum: (forced: number, pairs: number) =>
      `${number(forced)} forced + ${counted(pairs, "pair")} = ${counted(forced + pairs, "move")}`,
    conclusion:
      "No square is counted twice, so no game can be shorter. The solver's game is exactly that long, so it is the best.",
  },
  explore: {
    views: { search: "Search", matching: "Matching", race: "Race" },
    searchIdea:
      "Breadth-first search lists every position one move away, then two moves away, until it meets one where the game is over.",
    level: (depth: number, positions: number) =>
      `After ${counted(depth, "move")}: ${counted(positions, "position")}, and the game is not over in any.`,
    previous: "Previous level",
    next: "Next level",
    sample: (index: number) => `Position ${index}`,
    after: (depth: number) => counted(depth, "move"),
    positions: (count: number) => counted(count, "position"),
    matchingIdea:
      "Matching pairs up touching squares. It looks for a path between two single squares that goes single link, pair, single link. Swapping the links along it makes one more pair.",
    forced: "Forced",
    pairs: "Pairs",
    atLeast: "Moves, at least",
    matching: ({ finished, path, pairs }: MatchingLook) =>
      finished
        ? "No such path is left, so these are the most pairs there can be."
        : path > 0
          ? `Here is a path through ${path} squares. Swapping along it gives ${counted(pairs + 1, "pair")}.`
          : "Next, look for a path between two single squares.",
    raceIdea:
      "Both methods are run on random grids that get larger. The plot shows the positions or squares that each one looks at.",
    side: "Side of the grid",
    matchingName: "Matching",
    searchName: "Breadth-first search",
    raced: (search: number, matching: number) =>
      `The search is swamped after ${search} × ${search}. Matching gets through ${matching} × ${matching} with ease.`,
  },
};

const problems = {
  king: {
    rules: [
      "A king stands on a chessboard, and a program moves it. The program starts with BEGIN and finishes with END, and each command ends with a semicolon. The king never turns, and it stops at a wall or at the edge.",
      "To optimize a program, you may replace two commands in a row, one up or down and one left or right, by a single REACH to the square where they end. A REACH is never joined to anything. Which pairs should you replace to leave the fewest moves?",
      "REACH can go diagonally, by the shortest way round any walls, or straight: along the row and then along the column. Anything after // or #, or between { and }, is a comment.",
    ],
    source: "From the Bulgarian National Olympiad in Informatics, 1991.",
  },
  knight: {
    rules: [
      "A knight jumps two squares one way and one square sideways. Starting where it stands, can it land on every square exactly once? That is called a tour. It may jump over holes, but not land in them.",
      "A tour is closed if its last square is one jump from its first, so that the knight could go round again.",
      "The eight jumps are numbered from 0 to 7. A tour is written in two ways: as the board with its squares numbered in order, and as a table of move, row and column.",
    ],
    source: "The exercise is from Deitel's textbook C How to Program.",
  },
  merge: {
    rules: [
      "Every square is black or white. A move takes a black square one step up and to the left, or up and to the right, onto another black square. The square that it came from turns white.",
      "The game is over when no move is left. What is the smallest number of moves that ends it, and which moves are they?",
      "Trying every order of moves works on a tiny grid, and takes for ever on a large one. Why? and Explore show a much quicker way.",
    ],
    source: "Also set on CodeChef as Ada Pawns (ADAPWN).",
  },
};

export const puzzles = { king, knight, merge, problems };
