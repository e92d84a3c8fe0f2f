// The catalogue of the page's own labels. The core words its own errors and reasons.

import { browser } from "./browser";
import { classroom } from "./classroom";
import { common } from "./common";
import { puzzles } from "./puzzles";

export const t = { ...common, ...browser, ...puzzles, ...classroom };
