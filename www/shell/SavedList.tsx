// Work saved in this browser, to open again or to delete.

import { mdiDeleteOutline } from "@mdi/js";
import type { Document } from "boardwalk-core";
import { savedCode } from "boardwalk-core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { saveNow } from "../state/autosave";
import { discard, type Saved, save, sumOf, textOf } from "../state/saved";
import { distinctIn, savedIn } from "../state/slots";
import { showToast } from "../state/store";
import { Button, IconButton } from "../ui/controls";
import { showError } from "../ui/files";
import { t } from "../wording";
import { translated } from "../wording/lessons";
import { Thumbnail } from "./Thumbnail";

interface SavedListProps {
  folder: string;
  title: string;
  /** What the menu offers anyway. */
  except?: Document[];
  /** Whether each is a board, to be shown with its picture. One with no label is then left out. */
  boards?: boolean;
  /** What to call an entry, if not by its label and its time. */
  nameOf?: (entry: Saved) => string;
  /** Returns whether it could read the work. */
  onOpen: (key: string) => Promise<boolean>;
}

export function SavedList({
  folder,
  title,
  except,
  boards,
  nameOf,
  onOpen,
}: SavedListProps): JSX.Element | null {
  function list(): Saved[] {
    saveNow();
    const offered = except?.map((document) => sumOf(savedCode(document)));
    return distinctIn(folder).filter(
      ({ sum, label }) => !offered?.includes(sum) && (label || !boards),
    );
  }
  const [saved, setSaved] = useState(list);

  async function open({ key }: Saved): Promise<void> {
    if (!(await onOpen(key))) showToast({ text: t("saved-unreadable"), problem: true });
  }

  async function remove(entry: Saved): Promise<void> {
    const { key, label, time, sum, task } = entry;
    const code = await textOf(entry);
    for (const copy of savedIn(folder)) if (copy.sum === sum) discard(copy.key);
    setSaved(list());
    const run = (): unknown => code && save(key, code, { label, time, task });
    showToast({ text: t("saved-deleted"), action: { label: t("undo"), run } });
  }

  if (saved.length === 0) return null;
  return (
    <>
      <h2>{title}</h2>
      {saved.map((entry) => {
        const name =
          nameOf?.(entry) ??
          t("saved-entry", {
            label: translated(entry.label) || t("saved-untitled"),
            time: new Date(entry.time),
          });
        return (
          <div class="saved" key={entry.key}>
            <Button look="quiet" onClick={() => open(entry).catch(showError)}>
              {boards && <Thumbnail savedKey={entry.key} />}
              {name}
            </Button>
            <IconButton
              icon={mdiDeleteOutline}
              label={t("saved-remove", { name })}
              onClick={() => remove(entry)}
            />
          </div>
        );
      })}
    </>
  );
}
