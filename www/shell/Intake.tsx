// A box that takes a text: typed, pasted, dropped or chosen as a file.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../core/useJob";
import { TextField } from "../ui/controls";
import { FileButton, readFile, useDrop } from "../ui/files";
import { t } from "../wording";

interface IntakeProps {
  label: string;
  action: string;
  placeholder?: string;
  /** If it fails, the reason is shown and the text stays. */
  onText: (text: string) => Promise<unknown>;
}

export function Intake({ label, action, placeholder, onText }: IntakeProps): JSX.Element {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  const take = (reading: Promise<string>): unknown =>
    reading.then(onText).then(
      () => setProblem(""),
      (thrown) => setProblem(messageOf(thrown)),
    );
  const onFiles = ([file]: File[]): unknown => file && take(readFile(file));
  useDrop(onFiles);
  function submit(event: Event): void {
    event.preventDefault();
    take(Promise.resolve(text));
  }
  return (
    <form class="stack" onSubmit={submit}>
      <TextField
        code
        rows={5}
        label={label}
        placeholder={placeholder}
        value={text}
        onInput={setText}
      />
      <p class="problem" role="alert">
        {problem}
      </p>
      <div class="row">
        <button type="submit" class="primary">
          {action}
        </button>
        <FileButton onFiles={onFiles}>{t("choose-file")}</FileButton>
      </div>
    </form>
  );
}
