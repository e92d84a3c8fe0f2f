// Opening a level or a daily puzzle, and choosing the one that comes next.

import { type Kind, levelCount } from "boardwalk-core";
import { kinds } from "../core/kinds";
import type { Ask } from "../core/useJob";
import { openChallenge } from "../state/opening";
import type { Round } from "../state/store";
import { starsOf } from "./progress";
import { today } from "./titles";

export function levels(): Round[] {
  return Array.from({ length: levelCount() }, (_, level) => ({ level }));
}

/** `leaving` is called once the puzzle is ready, just before it is shown. */
export async function openRound(
  ask: Ask,
  kind: Kind,
  round: Round,
  leaving?: () => void,
): Promise<void> {
  const puzzle = await ("level" in round
    ? ask("level", kind, round.level)
    : ask("daily", kind, round.day));
  leaving?.();
  await openChallenge({ puzzle, goal: "play", rival: undefined }, round);
}

/** The level after this one, or else a puzzle of today's or a level that is still to be solved. */
export function nextAfter(kind: Kind, round: Round | undefined): [Kind, Round] | undefined {
  if (round && "level" in round)
    return round.level + 1 < levelCount() ? [kind, { level: round.level + 1 }] : undefined;
  const daily = (round ? kinds() : [kind]).map((each): [Kind, Round] => [each, { day: today() }]);
  const own = levels().map((level): [Kind, Round] => [kind, level]);
  return [...daily, ...own].find((next) => starsOf(...next).length === 0);
}
