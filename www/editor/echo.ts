// Lets a typed letter reach the screen before the rest of the page catches up with it.

import { options } from "preact";

/** A page that is out of view has no frames. */
const LONGEST_WAIT_MS = 100;

/** The redraw that is being held back. */
let held: (() => void) | undefined;

function catchUp(): void {
  const render = held;
  held = undefined;
  render?.();
}

// No button or key may act on the program as it was.
for (const type of ["pointerdown", "keydown", "beforeinput", "focusout"])
  addEventListener(type, catchUp, { capture: true });

/** Runs `change` at once, and redraws the views that it affects after the next frame. */
export function echoFirst(change: () => void): void {
  const usual = options.debounceRendering;
  options.debounceRendering = (render) => {
    held = render;
    requestAnimationFrame(() => setTimeout(catchUp));
    setTimeout(catchUp, LONGEST_WAIT_MS);
  };
  try {
    change();
  } finally {
    options.debounceRendering = usual;
  }
}
