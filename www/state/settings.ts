// Settings, and the preferences that the browser passes on.

import type { Kind, Notation, Theme } from "boardwalk-core";
import { useCallback, useMemo } from "preact/hooks";
import { entryOf } from "../core/kinds";
import { read, write } from "./storage";
import { getState, type Settings, setState, useStore, useSubscription } from "./store";

export function savedSettings(): Settings {
  return { theme: "system", notation: "source", address: "", ...read<Settings>("settings") };
}

/** Returns whether the change is stored. What another tab has changed meanwhile stays stored too. */
export function changeSettings(change: Partial<Settings>): boolean {
  const isStored = write("settings", { ...savedSettings(), ...change });
  setState({ settings: { ...getState().settings, ...change } });
  return isStored;
}

/** Left alone, each puzzle names its squares as its source does. */
export function notationFor(kind: Kind, { notation }: Settings = getState().settings): Notation {
  return notation !== "source" ? notation : entryOf(kind).notation;
}

export function useNotation(kind: Kind): Notation {
  return useStore(({ settings }) => notationFor(kind, settings));
}

export function useMedia(query: string): boolean {
  const media = useMemo(() => matchMedia(query), [query]);
  const listen = useCallback(
    (listener: () => void): (() => void) => {
      media.addEventListener("change", listener);
      return () => media.removeEventListener("change", listener);
    },
    [media],
  );
  return useSubscription(listen, () => media.matches);
}

/** Whether the user has asked for no animation. */
export function useStill(): boolean {
  return useMedia("(prefers-reduced-motion: reduce)");
}

/** What the user presses with, for wording that says "Tap" or "Click". */
export function pointer(): "finger" | "mouse" {
  return matchMedia("(pointer: coarse)").matches ? "finger" : "mouse";
}

export function useTheme(): Theme {
  const chosen = useStore(({ settings }) => settings.theme);
  const dark = useMedia("(prefers-color-scheme: dark)");
  if (useMedia("(forced-colors: active)")) return "plain";
  return chosen === "system" ? (dark ? "dark" : "light") : chosen;
}
