// A large class is worked on and listed a little at a time, so that it does not hold up the page.

import { useEffect, useState } from "preact/hooks";

/** Lets the page answer its user between two long steps. */
export function breathe(): Promise<void> {
  return new Promise((resume) => setTimeout(resume));
}

export function useGradually<T>(items: T[]): T[] {
  const [count, setCount] = useState(0);
  useEffect(() => {
    if (count >= items.length) return;
    const request = requestAnimationFrame(() => setCount(count + 3));
    return () => cancelAnimationFrame(request);
  }, [count, items.length]);
  return items.slice(0, count);
}
