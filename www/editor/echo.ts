// Lets a typed letter reach the screen before the rest of the page catches up with it.

import { options } from "preact";

/** A page that is out of view has no frames. */
const LONGEST_WAIT_MS = 100;

/** Runs `change` at once, and redraws the views that it affects after the next frame. */
export function echoFirst(change: () => void): void {
  const usual = options.debounceRendering;
  options.debounceRendering = (render) => {
    const waiting = new AbortController();
    function catchUp(): void {
      if (waiting.signal.aborted) return;
      waiting.abort();
      render();
    }
    requestAnimationFrame(() => setTimeout(catchUp));
    setTimeout(catchUp, LONGEST_WAIT_MS);
    // No button or key may act on the program as it was.
    for (const type of ["pointerdown", "keydown", "beforeinput", "focusout"])
      addEventListener(type, catchUp, { capture: true, signal: waiting.signal });
  };
  try {
    change();
  } finally {
    options.debounceRendering = usual;
  }
}
