// The knight's programs to start from.

import backtrack from "../../src/knight/programs/backtrack.txt";
import count from "../../src/knight/programs/count.txt";
import deadEnds from "../../src/knight/programs/dead-ends.txt";
import fixed from "../../src/knight/programs/fixed.txt";
import lookAhead from "../../src/knight/programs/look-ahead.txt";
import random from "../../src/knight/programs/random.txt";
import warnsdorff from "../../src/knight/programs/warnsdorff.txt";
import { t } from "../wording";
import { translated } from "../wording/lessons";

export const PROGRAMS = { fixed, random, warnsdorff, lookAhead, backtrack, deadEnds, count };

export type ProgramName = keyof typeof PROGRAMS;

export function sample(name: ProgramName): string {
  return translated(PROGRAMS[name]);
}

export function programName(name: ProgramName): string {
  return t("knight-program-name", { name });
}
