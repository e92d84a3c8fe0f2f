// What a teacher writes for a task beside its instructions: hints, and a question's answers.

import type { Question } from "boardwalk-core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Select, TextField } from "../ui/controls";
import { t } from "../wording";

const MOST_LINES = 100;

interface LinesProps {
  label: string;
  lines: string[];
  onLines: (lines: string[]) => void;
}

const linesIn = (text: string): string[] =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean)
    .slice(0, MOST_LINES);

/** A list with an item a line. Blank lines stay in the box while it is typed in, and are no items. */
export function LinesField({ label, lines, onLines }: LinesProps): JSX.Element {
  const [typed, setTyped] = useState("");
  const stored = lines.join("\n");
  function onInput(text: string): void {
    setTyped(text);
    onLines(linesIn(text));
  }
  const value = linesIn(typed).join("\n") === stored ? typed : stored;
  return (
    <TextField
      rows={Math.max(2, Math.min(6, lines.length + 1))}
      label={label}
      value={value}
      onInput={onInput}
    />
  );
}

interface AnswersProps {
  question: Question;
  onChange: (question: Question) => void;
}

const LARGEST = 2 ** 31 - 1;

export function Answers({ question: { choices, answer }, onChange }: AnswersProps): JSX.Element {
  /** The right answer follows its words when other choices come and go. */
  function onLines(lines: string[]): void {
    // While one choice is being typed, it may pass through another's words.
    const isTyping =
      lines.length === choices.length &&
      lines.filter((line, at) => line !== choices[at]).length <= 1;
    const moved = isTyping ? 0 : lines.indexOf(choices[answer - 1] ?? "") + 1;
    const stays = lines.length === choices.length || lines.length === 0;
    onChange({ choices: lines, answer: moved || (stays ? answer : 1) });
  }
  return (
    <>
      <LinesField label={t("question-choices")} lines={choices} onLines={onLines} />
      {choices.length > 0 ? (
        <Select
          label={t("question-right-choice")}
          options={Object.fromEntries(choices.map((choice, at) => [at + 1, choice]))}
          value={`${answer}`}
          onChange={(place) => onChange({ choices, answer: Number(place) })}
        />
      ) : (
        <label class="field">
          {t("question-right-number")}
          <input
            type="number"
            value={answer}
            onInput={({ currentTarget: { valueAsNumber: typed } }) =>
              Number.isInteger(typed) &&
              Math.abs(typed) <= LARGEST &&
              onChange({ choices, answer: typed })
            }
          />
        </label>
      )}
    </>
  );
}
