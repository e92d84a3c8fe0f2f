// What a player has earned: stars, and a streak of days.

import { type Challenge, type Kind, savedCode } from "boardwalk-core";
import { discard, save, savedAt, savedUnder, sumOf } from "../state/saved";
import type { Round } from "../state/store";

export const STARS = ["solved", "best", "unhinted"] as const;
export type Star = (typeof STARS)[number];

function keyOf(kind: Kind, round: Round): string {
  return "level" in round ? `stars/level/${round.level}/${kind}` : `stars/day/${round.day}/${kind}`;
}

export function starsOf(kind: Kind, round: Round): Star[] {
  const earned = savedAt(keyOf(kind, round))?.code?.split(" ");
  return STARS.filter((star) => earned?.includes(star));
}

/** A star that has been earned is never lost. */
export function earn(kind: Kind, round: Round, stars: Star[]): void {
  const before = starsOf(kind, round);
  const all = STARS.filter((star) => stars.includes(star) || before.includes(star));
  if (all.length > before.length) save(keyOf(kind, round), all.join(" "), { label: "" });
}

/** The days in a row with a daily puzzle solved. It lasts until today is over. */
export function streak(today: number): number {
  const days = new Set(savedUnder("stars/day/").map(({ key }) => Number(key.split("/")[2])));
  const last = days.has(today) ? today : today - 1;
  let length = 0;
  while (days.has(last - length)) length += 1;
  return length;
}

/**
 * Whether `result`, a try at the task with this `id`, has had a hint or a look at a best answer.
 * The try that stood when help first came is noted, since a win that came before it had none.
 */
export function wasHelped(id: string, result: { challenge: Challenge }): boolean {
  const helped = savedAt(`helped/${id}`);
  return !!helped && helped.code !== sumOf(savedCode(result));
}

export function hasHelp(id: string): boolean {
  return !!savedAt(`helped/${id}`);
}

/** `won` is the result that the player had before this help. */
export function noteHelp(id: string, won?: { challenge: Challenge }): void {
  if (!hasHelp(id)) save(`helped/${id}`, won ? sumOf(savedCode(won)) : "yes", { label: "" });
}

export function forgetHelp(id: string): void {
  discard(`helped/${id}`);
}

/** Keeps a friend's result, for when the challenge is opened again from the list. */
export function keepRival(id: string, challenge: Challenge): void {
  save(`rival/${id}`, savedCode({ challenge }), { label: "" }, false);
}
