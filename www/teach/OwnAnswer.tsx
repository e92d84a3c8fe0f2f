// The teacher's own answer to a program task, which shows that it can be done.

import type { Puzzle } from "boardwalk-core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { briefOf, withBrief } from "../attempt/briefs";
import { entryOf, kindOf } from "../core/kinds";
import { withPart } from "../core/values";
import { Editor } from "../editor/Editor";
import { useRun } from "../program/useRun";
import { t } from "../wording";

interface OwnAnswerProps {
  puzzle: Puzzle;
  onChange: (puzzle: Puzzle, gesture: unknown) => void;
}

export function OwnAnswer({ puzzle, onChange }: OwnAnswerProps): JSX.Element {
  const { answer, heldBack } = briefOf(puzzle);
  const answered = useMemo(
    () => (answer.trim() ? withPart(puzzle, { program: answer }) : undefined),
    [puzzle],
  );
  const { report } = useRun(kindOf(puzzle), answered, "answer", true);
  return (
    <div class="text-field">
      <span aria-hidden="true">{t("assign-own-answer")}</span>
      <Editor
        label={t("assign-own-answer")}
        dialect={entryOf(puzzle).program?.dialect ?? "walker"}
        heldBack={heldBack}
        value={answer}
        onChange={(typed, gesture) => onChange(withBrief(puzzle, { answer: typed }), gesture)}
        faults={report?.faults}
      />
    </div>
  );
}
