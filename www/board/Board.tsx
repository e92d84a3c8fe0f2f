// The board, and its twin for the keyboard and the screen reader.

import type { Layer, Square } from "boardwalk-core";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { entryOf } from "../core/kinds";
import { useNotation, useStill, useTheme } from "../state/settings";
import { t, worded } from "../wording";
import { clickOf } from "./clicker";
import { followPointers, type Handling, SMALL_CELL } from "./gestures";
import { type Playback, useLook, useScene } from "./playback";
import { isPath, landing, movesIn, squareAt } from "./scenes";
import { iconsFor, Surface } from "./surface";
import { Zoom } from "./Zoom";

export interface BoardProps extends Handling {
  playback: Playback;
  overlay?: Layer[];
}

/** A board with no longer side than this is never worth zooming, however small it is drawn. */
const ALWAYS_WHOLE = 12;

/** More moves than this in one frame are too quick for the view to follow. */
const BLUR = 4;

const ARROWS: Record<string, Square> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

export function Board({ playback, overlay, onPress, grabs }: BoardProps): JSX.Element {
  const [{ kind }, scene] = [playback, useScene(playback)];
  const asked = useLook(playback)?.layers;
  const canvas = useRef<HTMLCanvasElement>(null);
  const surface = useRef<Surface>(null);
  const [view, setView] = useState<"whole" | "small" | "zoomed">("whole");
  const [hidesMarks, setHidesMarks] = useState(false);
  const [panning, setPanning] = useState(false);
  const [cursor, setCursor] = useState<Square>();
  const [spoken, setSpoken] = useState("");
  const [notation, theme, help] = [useNotation(kind), useTheme(), useId()];
  const still = useStill();
  const [rows, columns] = scene.grid.size;
  const handling = useRef<Handling>({});
  handling.current = panning && view === "zoomed" ? {} : { onPress, grabs };

  useLayoutEffect(() => {
    if (!canvas.current) return;
    const look = { step: 0, bump: 0, cursor, notation, theme, icons: iconsFor(kind) };
    const made: Surface = new Surface(canvas.current, look, () => {
      const { cell } = made.camera;
      const isSmall = cell < SMALL_CELL && Math.max(...made.size) > ALWAYS_WHOLE;
      setView(made.isZoomed ? "zoomed" : isSmall ? "small" : "whole");
      setHidesMarks(!!made.stage?.needsZoom(cell));
    });
    const events = new AbortController();
    followPointers(canvas.current, made, () => handling.current, events.signal);
    surface.current = made;
    return () => {
      events.abort();
      made.dispose();
    };
  }, []);
  useLayoutEffect(() => surface.current?.setScene(scene), [scene]);
  useLayoutEffect(
    () => surface.current?.setOverlay([...(asked ?? []), ...(overlay ?? [])]),
    [asked, overlay],
  );
  useLayoutEffect(
    () => surface.current?.setLook({ notation, theme, cursor, icons: iconsFor(kind) }),
    [notation, theme, cursor, kind],
  );
  useLayoutEffect(() => {
    let { step, finishes } = playback;
    function follow(): void {
      const drawn = still ? playback.step : playback.drawn;
      surface.current?.setLook({ step: drawn });
      const stride = Math.abs(Math.ceil(drawn) - step);
      const hasMoved = stride > 0 && !playback.isResting && (stride <= BLUR || !playback.playing);
      step = Math.ceil(drawn);
      if (hasMoved && surface.current?.isZoomed && movesIn(playback.scene) > 0)
        surface.current.reveal(landing(playback.scene, step));
      if (playback.finishes !== finishes && !still) surface.current?.bump();
      finishes = playback.finishes;
    }
    follow();
    return playback.subscribe(follow);
  }, [playback, still]);
  useLayoutEffect(() => {
    const piece = entryOf(playback.kind).piece?.name() ?? "";
    const seen = cursor && surface.current?.stage?.describe(cursor, playback.step, piece, notation);
    setSpoken(seen ? worded(seen) : "");
  }, [cursor, scene, asked, overlay, playback, notation]);

  function home(): Square {
    return isPath(scene) ? squareAt(scene, playback.step) : [0, 0];
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || clickOf(event)) return;
    const [row, column] = cursor ?? home();
    const [down, right] = ARROWS[event.key] ?? [0, 0];
    const reach = event.shiftKey ? 10 : 1;
    const within = (at: number, count: number): number => Math.max(0, Math.min(count - 1, at));
    const square: Square = [
      within(row + down * reach, rows),
      within(column + right * reach, columns),
    ];
    if (event.key === "Enter" || event.key === " ") onPress?.(square)?.release?.(square);
    else if (event.key === "+" || event.key === "=") surface.current?.zoom(2);
    else if (event.key === "-") surface.current?.zoom(1 / 2);
    else if (!ARROWS[event.key]) return;
    event.preventDefault();
    setCursor(square);
    surface.current?.reveal(square);
  }

  return (
    <div class="board" style={{ "--shape": Math.min(2, Math.max(1, columns / rows)) }}>
      <div class="frame">
        {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: the role passes arrow keys through a screen reader */}
        <canvas
          ref={canvas}
          role="application"
          tabIndex={0}
          aria-label={t("board-name", { rows, columns })}
          aria-describedby={help}
          data-live={!!onPress}
          data-zoomed={view === "zoomed"}
          onKeyDown={onKeyDown}
          onFocus={(event) => event.currentTarget.matches(":focus-visible") && setCursor(home())}
          onBlur={() => setCursor(undefined)}
          onPointerDown={() => setCursor(undefined)}
        />
      </div>
      <span id={help} hidden>
        {t("board-help")}
      </span>
      <span class="unseen" aria-live="polite" data-speaks="square">
        {spoken}
      </span>
      {view !== "whole" && (
        <Zoom
          isZoomed={view === "zoomed"}
          onZoom={(factor) => surface.current?.zoom(factor)}
          panning={onPress && panning}
          onPanning={setPanning}
        />
      )}
      <p class="zoom-advice" role="status">
        {hidesMarks && t("board-zoom-for-marks")}
      </p>
    </div>
  );
}
