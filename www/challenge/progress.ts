// What a player has earned: stars, and a streak of days.

import type { Kind } from "boardwalk-core";
import { discard, save, savedAt, savedUnder } from "../state/saved";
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

/** Whether the try at the task with this `id` has had a hint, or a look at a best answer. */
export function wasHelped(id: string): boolean {
  return !!savedAt(`helped/${id}`);
}

export function setHelped(id: string, isHelped: boolean): void {
  if (isHelped) save(`helped/${id}`, "yes", { label: "" });
  else discard(`helped/${id}`);
}
