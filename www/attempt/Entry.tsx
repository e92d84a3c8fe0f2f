// Where an attempt is entered, for those that are not made on the board.

import { sceneOf } from "boardwalk-core";
import type { JSX } from "preact";
import { type EntryProps, entryOf, type GoalEntry } from "../core/kinds";
import { programOf } from "../core/values";
import { ask } from "../core/workers";
import { Editor } from "../editor/lazily";
import { CopyButton, TextField } from "../ui/controls";
import { FileButton, useDrop, withText } from "../ui/files";
import { t } from "../wording";
import { textOf } from "./attempts";

function Pasted({
  puzzle,
  attempt,
  change,
  sample,
  given,
}: EntryProps & { sample: string; given: string | undefined }): JSX.Element {
  const onFiles = withText((pasted) => change({ pasted }));
  useDrop(onFiles);
  const dialect = entryOf(puzzle).program?.dialect;
  return (
    <>
      {given !== undefined && dialect && (
        <Editor bare dialect={dialect} label={t("attempt-given")} value={given} />
      )}
      <TextField
        code
        rows={5}
        label={t("attempt-answer")}
        placeholder={sample}
        value={textOf(attempt) ?? ""}
        onInput={(pasted) => change({ pasted }, "typing")}
      />
      <div class="row">
        <FileButton onFiles={onFiles}>{t("choose-file")}</FileButton>
        <CopyButton text={() => ask("gridText", [sceneOf(puzzle), 0])}>
          {t("board-menu-copy")}
        </CopyButton>
      </div>
    </>
  );
}

export function Entry({ goal, ...props }: EntryProps & { goal: GoalEntry }): JSX.Element | null {
  if ("hand" in goal) return null;
  return "Entry" in goal ? (
    <goal.Entry {...props} />
  ) : (
    <Pasted
      {...props}
      sample={goal.sample()}
      given={goal.givesProgram && programOf(props.puzzle)}
    />
  );
}
