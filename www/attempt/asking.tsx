// What every puzzle's goal of answering a question has in common.

import type { JSX } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { type EntryProps, entryOf, type GoalEntry } from "../core/kinds";
import { programOf } from "../core/values";
import { TextField } from "../ui/controls";
import { t } from "../wording";
import { textOf } from "./attempts";

interface AnswerProps {
  answer: string;
  onAnswer: (answer: string) => void;
}

/** It is judged when it is sent, and not digit by digit. */
function TypedNumber({ answer, onAnswer }: AnswerProps): JSX.Element {
  const [typed, setTyped] = useState(answer);
  useLayoutEffect(() => setTyped(answer), [answer]);
  function submit(event: Event): void {
    event.preventDefault();
    onAnswer(typed);
  }
  return (
    <form class="row typed-number" onSubmit={submit}>
      <TextField label={t("attempt-answer")} value={typed} onInput={setTyped} />
      <button type="submit">{t("question-check")}</button>
    </form>
  );
}

function Choices({ choices, answer, onAnswer }: AnswerProps & { choices: string[] }): JSX.Element {
  const name = useId();
  return (
    <div class="answers" role="radiogroup" aria-label={t("attempt-answer")}>
      {choices.map((choice, index) => (
        <label key={index} class="check">
          <input
            type="radio"
            name={name}
            checked={answer === `${index + 1}`}
            onChange={() => onAnswer(`${index + 1}`)}
          />
          <bdi>{choice}</bdi>
        </label>
      ))}
    </div>
  );
}

function Answer({ puzzle, question, attempt, change }: EntryProps): JSX.Element {
  const program = entryOf(puzzle).program && programOf(puzzle)?.trim();
  const answering = {
    answer: textOf(attempt) ?? "",
    onAnswer: (pasted: string) => change({ pasted }),
  };
  return (
    <div class="question stack">
      {program && <pre dir="ltr">{program}</pre>}
      {question?.choices.length ? (
        <Choices choices={question.choices} {...answering} />
      ) : (
        <TypedNumber {...answering} />
      )}
    </div>
  );
}

export const asking: GoalEntry = {
  name: () => t("question-name"),
  aim: () => t("question-aim"),
  howTo: () => t("question-how-to"),
  givesProgram: true,
  isQuestion: true,
  Entry: Answer,
};
