// The menu under the board: its size, clearing and filling it, and taking it in or out.

import { type Edit, type Kind, readSize, readSquare } from "boardwalk-core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { pngOf, type Snapshot, svgOf } from "../board/picture";
import type { Playback } from "../board/playback";
import { entryOf } from "../core/kinds";
import { messageOf } from "../core/useJob";
import { area, gridOf } from "../core/values";
import { ask } from "../core/workers";
import { changePuzzle, currentPuzzle, editPuzzle } from "../state/boards";
import { setState } from "../state/store";
import { Button, CopyButton, TextField } from "../ui/controls";
import { download, showError } from "../ui/files";
import { t } from "../wording";

interface OneLineFormProps {
  label: string;
  action: string;
  initial: string;
  /** It throws a refusal if the text cannot be read. */
  onSubmit: (text: string) => void;
}

function OneLineForm({ label, action, initial, onSubmit }: OneLineFormProps): JSX.Element {
  const [text, setText] = useState(initial);
  const [problem, setProblem] = useState("");
  function submit(event: Event): void {
    event.preventDefault();
    try {
      onSubmit(text);
    } catch (thrown) {
      setProblem(messageOf(thrown));
    }
  }
  return (
    <form onSubmit={submit}>
      <div class="row tight">
        <TextField code label={label} value={text} onInput={setText} />
        <button type="submit">{action}</button>
      </div>
      <p class="problem" role="alert">
        {problem}
      </p>
    </form>
  );
}

export function PictureButtons({
  snapshot,
  title,
}: {
  snapshot: () => Snapshot;
  title: string;
}): JSX.Element {
  const png = (): unknown =>
    pngOf(snapshot()).then((blob) => download(`${title}.png`, "image/png", blob), showError);
  return (
    <>
      <Button onClick={() => download(`${title}.svg`, "image/svg+xml", svgOf(snapshot(), title))}>
        {t("board-menu-svg")}
      </Button>
      <Button onClick={png}>{t("board-menu-png")}</Button>
    </>
  );
}

/** The density of each puzzle's last random fill. */
const densities = new Map<Kind, number>();

export function BoardMenu({
  playback,
  close,
}: {
  playback: Playback;
  close: () => void;
}): JSX.Element {
  const { kind } = playback;
  const entry = entryOf(kind);
  const [density, setDensity] = useState(densities.get(kind) ?? entry.density);
  const { size } = gridOf(currentPuzzle(kind));

  /** Going over every square of a large board is the worker's job. */
  async function change(edit: Edit, squares = area(size)): Promise<void> {
    const before = currentPuzzle(kind);
    if (squares <= 100_000) return editPuzzle(kind, edit);
    const after = await ask("edit", [before, edit]).catch(showError);
    if (after && currentPuzzle(kind) === before) changePuzzle(after);
  }

  function resize(text: string): void {
    const resized = readSize(text);
    void change({ resize: resized }, Math.max(area(size), area(resized)));
    close();
  }

  function fill(): void {
    densities.set(kind, density);
    void change({ fill: { seed: (Math.random() * 2 ** 32) >>> 0, density: density / 100 } });
  }

  function moveStart(text: string): void {
    editPuzzle(kind, { start: readSquare(text, size) });
    close();
  }

  function paste(): void {
    close();
    setState({ dialog: "grid" });
  }

  return (
    <div class="stack board-menu">
      <OneLineForm
        label={t("board-menu-size")}
        action={t("board-menu-resize")}
        initial={size.join("x")}
        onSubmit={resize}
      />
      {entry.start(currentPuzzle(kind)) && (
        <OneLineForm
          label={t("board-menu-start")}
          action={t("board-menu-move")}
          initial=""
          onSubmit={moveStart}
        />
      )}
      <label class="field">
        {t("board-menu-density", { percent: density })}
        <input
          type="range"
          min={0}
          max={100}
          value={density}
          onInput={(event) => setDensity(event.currentTarget.valueAsNumber)}
        />
      </label>
      <div class="pairs">
        <Button onClick={fill}>{t("board-menu-fill")}</Button>
        <Button onClick={() => void change("clear")}>{t("board-menu-clear")}</Button>
        <Button onClick={paste}>{t("board-menu-paste")}</Button>
        <CopyButton text={() => ask("gridText", [playback.scene, playback.step])}>
          {t("board-menu-copy")}
        </CopyButton>
        <PictureButtons
          title={entry.words().title}
          snapshot={() => ({ kind, scene: playback.scene, step: playback.step })}
        />
      </div>
    </div>
  );
}
