// What the core is told when it is asked about a program's words.

import type { Text } from "@codemirror/state";
import type { Dialect, Topic } from "boardwalk-core";
import { t } from "../wording";

/** The words that an editor's program can use. */
export interface Vocabulary {
  dialect: Dialect;
  heldBack?: Topic[];
}

/** The core is shown this much of a program on either side of the cursor. */
export const NEARBY = 10_000;

/** What a word of the language does, or nothing for any other. */
export function meaningOf(word: string, dialect: Dialect): string {
  return t("word-meaning", { word, dialect });
}

export function above(doc: Text, at: number): string {
  return doc.sliceString(Math.max(0, at - NEARBY), at);
}
