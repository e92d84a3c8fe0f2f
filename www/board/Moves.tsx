// A scene's squares or moves as text, with the player's place marked.

import type { Notation, Scene } from "boardwalk-core";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { entryOf } from "../core/kinds";
import { ask } from "../core/workers";
import { useNotation } from "../state/settings";
import { Button } from "../ui/controls";
import { download, showError } from "../ui/files";
import { Fold } from "../ui/overlays";
import { LongList, Scroller, useCurrentInView } from "../ui/Scroller";
import { t } from "../wording";
import { type Playback, useScene, useStep } from "./playback";
import { isPath, movesIn, spellMoves, spellSquares, squareAt } from "./scenes";

/** A longer list than this is drawn only where it is in view. */
const LONGEST_WHOLE = 400;

/** The entries from `first` up to `end`: a path's squares, or else the moves. */
function entries(scene: Scene, notation: Notation, first: number, end: number): string[] {
  if (isPath(scene)) return spellSquares(scene, notation, first, end);
  const name = (square: string): string => (notation === "chess" ? square : `[${square}]`);
  return spellMoves(scene, notation, first, end).map(([from, to]) => `${name(from)}→${name(to)}`);
}

export function Moves({ playback }: { playback: Playback }): JSX.Element | null {
  const [{ kind }, scene] = [playback, useScene(playback)];
  const notation = useNotation(kind);
  const current = useStep(playback) - (isPath(scene) ? 0 : 1);
  const count = movesIn(scene) + (isPath(scene) ? 1 : 0);
  const whole = useMemo(
    () => (count <= LONGEST_WHOLE ? entries(scene, notation, 0, count) : undefined),
    [scene, notation, count],
  );
  const box = useCurrentInView(playback.isResting ? undefined : current);
  if (count === 0) return null;
  if (whole) {
    return (
      <Scroller label={t("moves-list")} box={box} class="moves code">
        {whole.map((text, index) => [
          <span key={index} aria-current={index === current}>
            {text}
          </span>,
          " ",
        ])}
      </Scroller>
    );
  }
  const firstNumber = isPath(scene) ? entryOf(kind).firstNumber : 1;
  const rows = (first: number, end: number): JSX.Element[] =>
    entries(scene, notation, first, end).map((text, at) => (
      <div key={first + at} aria-current={first + at === current}>
        <span>{first + at + firstNumber}:</span> {text}
      </div>
    ));
  const save = (): unknown =>
    ask("listing", [scene, notation]).then(
      (text) => download(`${kind}-moves.txt`, "text/plain", text),
      showError,
    );
  return (
    <>
      <LongList label={t("moves-list")} count={count} current={current} rows={rows} />
      <div class="row">
        <Button onClick={save}>{t("moves-download")}</Button>
      </div>
    </>
  );
}

interface TourFormsProps {
  playback: Playback;
  numbered: string | undefined;
}

/** Once they have been unfolded, the tables stay so for the next tour. */
let tablesAreWanted = false;

/** The textbook's two forms: the table of move, row and column, and the numbered board. */
export function TourForms(props: TourFormsProps): JSX.Element {
  const [open, setOpen] = useState(tablesAreWanted);
  function toggle(opening: boolean): void {
    tablesAreWanted = opening;
    setOpen(opening);
  }
  return (
    <Fold title={t("moves-as-tables")} open={open} onToggle={toggle}>
      <Tables {...props} />
    </Fold>
  );
}

function Tables({ playback, numbered }: TourFormsProps): JSX.Element {
  const scene = useScene(playback);
  const step = useStep(playback);
  const box = useCurrentInView(playback.isResting ? undefined : step);
  const count = movesIn(scene) + 1;
  const notation = useNotation(playback.kind);
  const names = useMemo(
    () => notation === "chess" && count <= LONGEST_WHOLE && entries(scene, notation, 0, count),
    [scene, notation, count],
  );
  const board = numbered && (
    <Scroller label={t("moves-numbered")} class="numbered">
      <pre>{numbered}</pre>
    </Scroller>
  );
  // The table is the slowest part to lay out, so it follows the board by a frame.
  const [rows, setRows] = useState(0);
  useEffect(() => setRows(count), [count]);
  if (count > LONGEST_WHOLE) {
    return (
      <>
        {board}
        <Moves playback={playback} />
      </>
    );
  }
  return (
    <div class="tour-forms">
      {board}
      <Scroller label={t("moves-list")} box={box} class="tour-table">
        <table>
          <thead>
            <tr>
              {[
                t("moves-move"),
                t("moves-row"),
                t("moves-column"),
                ...(names ? [t("moves-square")] : []),
              ].map((name) => (
                <th key={name}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {Array.from({ length: Math.min(rows, count) }, (_, index) => (
              <tr key={index} aria-current={index === step}>
                <td>{index + 1}</td>
                <td>{squareAt(scene, index)[0]}</td>
                <td>{squareAt(scene, index)[1]}</td>
                {names && <td>{names[index]}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </div>
  );
}
