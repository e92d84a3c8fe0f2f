// Runs before the page's script, and says so if the browser is too old for it or it cannot be loaded.
// It is built for much older browsers than the rest, so it keeps to what they all have.

import { failToStart } from "./ui/refusal";
import { preferred } from "./wording/preferred";

const language = preferred(Object.keys(START_UP))[0] as string;
const words = START_UP[language] as (typeof START_UP)[string];
document.documentElement.lang = language;
document.documentElement.dir = words.direction;

// The first came with Safari 15.4 and Chrome 100, and the second with Firefox 102.
const isNewEnough =
  typeof AbortSignal === "function" &&
  "throwIfAborted" in AbortSignal.prototype &&
  typeof TransformStream === "function";

function onError(event: Event): void {
  if (document.querySelector("header")) return;
  if (event.target instanceof HTMLScriptElement) failToStart(words.cannotLoad);
  else if ((event as ErrorEvent).error instanceof SyntaxError) failToStart(words.tooOld);
}

if (isNewEnough) addEventListener("error", onError, true);
else failToStart(words.tooOld);
