// Tells the style sheets how tall the pinned board is, and what a phone's keyboard leaves in view.

import type { Ref } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** Whatever hides less of the window than this is the browser's own bar, and no keyboard. */
const LEAST_KEYBOARD_PX = 120;

function setLength(name: string, pixels: number | undefined): void {
  document.documentElement.style.setProperty(name, pixels === undefined ? null : `${pixels}px`);
}

/** On iOS the keyboard covers the page, and shifts it, without making the window any smaller. */
function followKeyboard(): void {
  const view = visualViewport;
  const isUp = view && view.scale < 1.05 && view.height < innerHeight - LEAST_KEYBOARD_PX;
  setLength("--vh", isUp ? view.height / 100 : undefined);
  setLength("--shift", isUp ? view.offsetTop : undefined);
}

/** All that a challenge has on the screen but its board, from the top of the page to its buttons. */
function heightBesideBoard(): number | undefined {
  const [buttons, board] = [".game-buttons", ".board"].map((part) =>
    document.querySelector(part)?.getBoundingClientRect(),
  );
  return buttons && board && Math.ceil(buttons.bottom + scrollY - board.height);
}

function fit(): void {
  requestAnimationFrame(() => setLength("--beside-board", heightBesideBoard()));
}

function bringsEditor({ addedNodes }: MutationRecord): boolean {
  return [...addedNodes].some((node) => node instanceof Element && node.matches(".editor-box"));
}

export function usePinning(): Ref<HTMLDivElement> {
  const pinned = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      setLength("--pinned", entry?.contentRect.height || undefined);
      // The keyboard has come up, and what is being typed in must not end up under the board.
      document.querySelector(".editor:focus-within")?.scrollIntoView({ block: "nearest" });
    });
    if (pinned.current) observer.observe(pinned.current);
    // The board is fitted when the goal's lines change, and so not while a program is tapped in.
    const goal = pinned.current?.querySelector(".goal");
    const fitter = new ResizeObserver(fit);
    if (goal) fitter.observe(goal);
    // The editor may arrive later, and it changes the panel's children when it does.
    const panel = pinned.current?.parentElement?.querySelector(".panel");
    const arrivals = new MutationObserver((changes) => changes.some(bringsEditor) && fit());
    if (panel) arrivals.observe(panel, { childList: true });
    const events = new AbortController();
    for (const change of ["resize", "scroll"])
      visualViewport?.addEventListener(change, followKeyboard, { signal: events.signal });
    return () => {
      observer.disconnect();
      fitter.disconnect();
      arrivals.disconnect();
      events.abort();
      for (const name of ["--pinned", "--beside-board", "--vh", "--shift"])
        setLength(name, undefined);
    };
  }, []);
  return pinned;
}
