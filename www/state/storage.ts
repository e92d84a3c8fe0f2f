// The browser's storage, which may be full, switched off, or changed by another tab at any time.

const PREFIX = "boardwalk/1/";

export function read<T>(key: string): T | undefined {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether the value is now stored. */
export function write(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function remove(key: string): void {
  if (keys(key).length > 0) localStorage.removeItem(PREFIX + key);
}

/** The keys that begin with `folder`, in order. */
export function keys(folder: string): string[] {
  try {
    const all = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + folder));
    return all.map((key) => key.slice(PREFIX.length)).sort();
  } catch {
    return [];
  }
}

/** Leaves a value for the next page that this tab loads. */
export function passOn(value: unknown): void {
  try {
    sessionStorage.setItem(`${PREFIX}passed`, JSON.stringify(value));
  } catch {
    // The next page does without it.
  }
}

export function takePassedOn<T>(): T | undefined {
  try {
    const text = sessionStorage.getItem(`${PREFIX}passed`);
    sessionStorage.removeItem(`${PREFIX}passed`);
    return JSON.parse(text ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** A name that no tab has used, and that sorts after the earlier ones. */
export function freshId(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
}

/** Safari forgets a site that is not visited for a week, and a framed page when it quits. */
export function mayForget(): boolean {
  return window.top !== window || navigator.vendor.startsWith("Apple");
}
