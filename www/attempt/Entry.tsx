// Where an attempt is entered, for those that are not made on the board.

import { type Attempt, type Report, type Standing, sceneOf, type Task } from "boardwalk-core";
import type { JSX } from "preact";
import { kindOf } from "../core/values";
import { ask } from "../core/workers";
import { Editor } from "../editor/Editor";
import { t } from "../labels";
import { Check, CopyButton, TextField } from "../ui/controls";
import { FileButton, useDrop, withText } from "../ui/files";
import { Scroller } from "../ui/Scroller";
import { worded } from "../wording";
import type { Changing } from "./useAttempt";

interface EntryProps {
  task: Task;
  attempt: Attempt;
  standing: Standing;
  /** The program's run, if the attempt is a program. */
  run: Report | undefined;
  marked: [number, number] | undefined;
  change: Changing["change"];
  onToggle: (pair: number) => void;
}

function Pasted({
  task: { puzzle },
  text,
  change,
}: {
  task: Task;
  text: string;
  change: Changing["change"];
}): JSX.Element {
  const onFiles = withText((pasted) => change({ pasted }));
  useDrop(onFiles);
  return (
    <>
      {"king" in puzzle && <Editor bare label={t.attempt.given} value={puzzle.king.program} />}
      <TextField
        code
        rows={5}
        label={t.attempt.answer}
        placeholder={t.attempt.samples[kindOf(puzzle)]}
        value={text}
        onInput={(pasted) => change({ pasted }, "typing")}
      />
      <div class="row">
        <FileButton onFiles={onFiles}>{t.chooseFile}</FileButton>
        <CopyButton text={() => ask("gridText", [sceneOf(puzzle), 0])}>
          {t.boardMenu.copy}
        </CopyButton>
      </div>
    </>
  );
}

export function Entry({
  task,
  attempt,
  standing,
  run,
  marked,
  change,
  onToggle,
}: EntryProps): JSX.Element | null {
  if ("pasted" in attempt) return <Pasted task={task} text={attempt.pasted} change={change} />;
  if ("program" in attempt) {
    const noReach = "king" in task.puzzle && !task.puzzle.king.reachAllowed;
    const onChange = (program: string, gesture: unknown): void => change({ program }, gesture);
    return (
      <Editor
        label={t.king.program}
        value={attempt.program}
        onChange={onChange}
        faults={run?.faults}
        marked={marked}
        noReach={noReach}
      />
    );
  }
  if (!("substitutions" in attempt)) return null;
  return (
    <Scroller label={t.attempt.pairs} class="tall">
      <ol class="commands code">
        {standing.commands.map(({ text, pairsWithNext }, index) => (
          <li
            key={index}
            class={
              [index - 1, index].some((pair) => attempt.substitutions.includes(pair))
                ? "replaced"
                : undefined
            }
          >
            <span>{worded(text)}</span>
            {pairsWithNext && (
              <Check
                label={t.attempt.replace(index + 1)}
                checked={attempt.substitutions.includes(index)}
                onChange={() => onToggle(index)}
              />
            )}
          </li>
        ))}
      </ol>
    </Scroller>
  );
}
