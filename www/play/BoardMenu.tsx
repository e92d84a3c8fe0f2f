// The menu under the board: its size, clearing and filling it, and taking it in or out.

import { type Edit, type Kind, readSize, readSquare } from "boardwalk-core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BoardProps } from "../board/Board";
import { pngOf, type Shot, svgOf } from "../board/picture";
import { messageOf } from "../core/useJob";
import { area, gridOf } from "../core/values";
import { ask } from "../core/workers";
import { t } from "../labels";
import { changePuzzle, currentPuzzle, editPuzzle } from "../state/boards";
import { setState } from "../state/store";
import { Button, CopyButton, TextField } from "../ui/controls";
import { complain, download } from "../ui/files";

interface TypedProps {
  label: string;
  action: string;
  initial: string;
  /** It throws a refusal if the text cannot be read. */
  onSubmit: (text: string) => void;
}

function Typed({ label, action, initial, onSubmit }: TypedProps): JSX.Element {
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

export function PictureButtons({ shot, title }: { shot: () => Shot; title: string }): JSX.Element {
  const png = (): unknown =>
    pngOf(shot()).then((blob) => download(`${title}.png`, "image/png", blob), complain);
  return (
    <>
      <Button onClick={() => download(`${title}.svg`, "image/svg+xml", svgOf(shot(), title))}>
        {t.boardMenu.svg}
      </Button>
      <Button onClick={png}>{t.boardMenu.png}</Button>
    </>
  );
}

const densities: Record<Kind, number> = { king: 15, knight: 10, merge: 70 };

export function BoardMenu({
  kind,
  board,
  close,
}: {
  kind: Kind;
  board: BoardProps;
  close: () => void;
}): JSX.Element {
  const [density, setDensity] = useState(densities[kind]);
  const { size } = gridOf(currentPuzzle(kind));

  /** Going over every square of a large board is the worker's job. */
  async function change(edit: Edit, squares = area(size)): Promise<void> {
    const before = currentPuzzle(kind);
    if (squares <= 100_000) return editPuzzle(kind, edit);
    const after = await ask("edit", [before, edit]).catch(complain);
    if (after && currentPuzzle(kind) === before) changePuzzle(after);
  }

  function resize(text: string): void {
    const resized = readSize(text);
    void change({ resize: resized }, Math.max(area(size), area(resized)));
    close();
  }

  function fill(): void {
    densities[kind] = density;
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
      <Typed
        label={t.boardMenu.size}
        action={t.boardMenu.resize}
        initial={size.join("x")}
        onSubmit={resize}
      />
      {kind !== "merge" && (
        <Typed
          label={t.boardMenu.start}
          action={t.boardMenu.move}
          initial=""
          onSubmit={moveStart}
        />
      )}
      <label class="field">
        {t.boardMenu.density(density)}
        <input
          type="range"
          min={0}
          max={100}
          value={density}
          onInput={(event) => setDensity(event.currentTarget.valueAsNumber)}
        />
      </label>
      <div class="pairs">
        <Button onClick={fill}>{t.boardMenu.fill}</Button>
        <Button onClick={() => void change("clear")}>{t.boardMenu.clear}</Button>
        <Button onClick={paste}>{t.boardMenu.paste}</Button>
        <CopyButton text={() => ask("gridText", [board.scene, board.playback.step])}>
          {t.boardMenu.copy}
        </CopyButton>
        <PictureButtons
          title={t[kind].title}
          shot={() => ({ ...board, step: board.playback.step })}
        />
      </div>
    </div>
  );
}
