// Keeps a keyboard's place when the control that has the focus is disabled or goes away.

/** An element, and each that it is inside. */
function lineOf(element: Element | null): HTMLElement[] {
  return element instanceof HTMLElement ? [element, ...lineOf(element.parentElement)] : [];
}

/** Focuses an element that is not a control, and leaves it as it was once the focus moves on. */
function restOn(element: HTMLElement): void {
  if (!element.hasAttribute("tabindex")) {
    element.tabIndex = -1;
    element.addEventListener("blur", () => element.removeAttribute("tabindex"), { once: true });
  }
  element.focus({ preventScroll: true });
}

/**
 * The focus goes to what held the lost control, so that Tab goes on from there. On a neighbouring
 * button, one Enter too many would press something else.
 */
export function keepFocus(root: HTMLElement): void {
  let line: HTMLElement[] = [];
  root.addEventListener("focusin", () => {
    line = lineOf(document.activeElement);
  });
  const isUsable = (element: HTMLElement): boolean =>
    root.contains(element) && !element.matches(":disabled");
  new MutationObserver(() => {
    const [lost, active] = [line[0], document.activeElement];
    if (!lost || isUsable(lost) || (active !== lost && active !== document.body)) return;
    const holder = line.find(isUsable);
    if (holder) restOn(holder);
  }).observe(root, { subtree: true, childList: true, attributeFilter: ["disabled"] });
}
