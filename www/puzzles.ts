// The list of puzzles. All that the page knows of one is in its own folder.

import type { Entries } from "./core/kinds";
import { king } from "./king";
import { knight } from "./knight";
import { merge } from "./merge";

/** In the order of their tabs. */
export const PUZZLES: Entries = { king, knight, merge };
