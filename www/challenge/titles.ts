// What a challenge is called.

import type { Kind } from "boardwalk-core";
import { entryOf } from "../core/kinds";
import type { Round } from "../state/store";
import { t } from "../wording";

const DAY_MS = 86_400_000;

/** The date on this computer's calendar, in days from 1 January 1970. */
export function today(): number {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

export function challengeTitle(kind: Kind, round: Round | undefined): string {
  const puzzle = entryOf(kind).words().name;
  if (!round) return t("challenge-title", { puzzle });
  if ("level" in round) return t("challenge-level", { puzzle, level: round.level + 1 });
  return t("challenge-day", { puzzle, date: new Date(1970, 0, 1 + round.day) });
}
