// Rows are added a few a frame, so that a long list does not hold up the page.

import { useEffect, useState } from "preact/hooks";

export function useGradually<T>(items: T[]): T[] {
  const [count, setCount] = useState(0);
  useEffect(() => {
    if (count >= items.length) return;
    const request = requestAnimationFrame(() => setCount(count + 3));
    return () => cancelAnimationFrame(request);
  }, [count, items.length]);
  return items.slice(0, count);
}
