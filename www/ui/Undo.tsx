// Undo and redo, by button and by key, for any history.

import { mdiRedo, mdiUndo } from "@mdi/js";
import type { JSX } from "preact";
import { redo, type Undoable, undo } from "../state/history";
import { useStore } from "../state/store";
import { t } from "../wording";
import { Button, IconButton } from "./controls";
import { goesTo, letterOf, useKeys } from "./keys";

/** With `isPlain`, there is one button, which has its name on it. */
export function Undo<T>({ of, isPlain }: { of: Undoable<T>; isPlain?: boolean }): JSX.Element {
  const canUndo = useStore(() => of.get().past.length > 0);
  const canRedo = useStore(() => of.get().future.length > 0);
  const back = (): unknown => canUndo && of.set(undo(of.get()));
  const forth = (): unknown => canRedo && of.set(redo(of.get()));
  useKeys((event) => {
    const letter = letterOf(event);
    // AltGr arrives as Ctrl and Alt, and types letters on many layouts.
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(letter)) return;
    if (goesTo(event, "dialog, textarea, input[type=text], input[type=number]")) return;
    event.preventDefault();
    (letter === "y" || event.shiftKey ? forth : back)();
  });
  if (isPlain)
    return (
      <Button icon={mdiUndo} disabled={!canUndo} onClick={back}>
        {t("undo")}
      </Button>
    );
  return (
    <span class="undo">
      <IconButton icon={mdiUndo} label={t("undo")} disabled={!canUndo} onClick={back} />
      <IconButton icon={mdiRedo} label={t("redo")} disabled={!canRedo} onClick={forth} />
    </span>
  );
}
