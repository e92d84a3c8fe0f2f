// The board, and its twin for the keyboard and the screen reader.

import { mdiArrowAll, mdiFitToScreenOutline, mdiMinus, mdiPlus } from "@mdi/js";
import type { Layer, Square } from "boardwalk-core";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { entryOf } from "../core/kinds";
import { useMedia, useNotation, useTheme } from "../state/settings";
import { Icon, IconButton } from "../ui/controls";
import { t, worded } from "../wording";
import { clickOf } from "./clicker";
import { followPointers, type Press, SMALL_CELL } from "./gestures";
import { type Playback, useLook, useScene } from "./playback";
import { isPath, squareAt } from "./scenes";
import { iconsFor, Surface } from "./surface";

export interface BoardProps {
  playback: Playback;
  overlay?: Layer[];
  onPress?: Press;
}

const ARROWS: Record<string, Square> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

export function Board({ playback, overlay, onPress }: BoardProps): JSX.Element {
  const [{ kind }, scene] = [playback, useScene(playback)];
  const asked = useLook(playback)?.layers;
  const canvas = useRef<HTMLCanvasElement>(null);
  const surface = useRef<Surface>(null);
  const [view, setView] = useState<"whole" | "small" | "zoomed">("whole");
  const [panning, setPanning] = useState(false);
  const [cursor, setCursor] = useState<Square>();
  const [spoken, setSpoken] = useState("");
  const [notation, theme, help] = [useNotation(kind), useTheme(), useId()];
  const still = useMedia("(prefers-reduced-motion: reduce)");
  const [rows, columns] = scene.grid.size;
  const press = useRef(onPress);
  press.current = panning && view === "zoomed" ? undefined : onPress;

  useLayoutEffect(() => {
    if (!canvas.current) return;
    const look = { step: 0, cursor, notation, theme, icons: iconsFor(kind) };
    const made: Surface = new Surface(canvas.current, look, () =>
      setView(made.isZoomed ? "zoomed" : made.camera.cell < SMALL_CELL ? "small" : "whole"),
    );
    const events = new AbortController();
    followPointers(canvas.current, made, () => press.current, events.signal);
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
    const follow = (): void =>
      surface.current?.setLook({ step: still ? playback.step : playback.drawn });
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
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: the role passes arrow keys through a screen reader */}
      <canvas
        ref={canvas}
        role="application"
        tabIndex={0}
        aria-label={t("board-name", { rows, columns })}
        aria-describedby={help}
        data-free={view === "zoomed" || !!onPress}
        onKeyDown={onKeyDown}
        onFocus={(event) => event.currentTarget.matches(":focus-visible") && setCursor(home())}
        onBlur={() => setCursor(undefined)}
        onPointerDown={() => setCursor(undefined)}
      />
      <span id={help} hidden>
        {t("board-help")}
      </span>
      <span class="unseen" aria-live="polite" data-speaks="square">
        {spoken}
      </span>
      {view !== "whole" && (
        <div class="zoom">
          <IconButton
            icon={mdiPlus}
            label={t("board-zoom-in")}
            onClick={() => surface.current?.zoom(2)}
          />
          <IconButton
            icon={mdiMinus}
            label={t("board-zoom-out")}
            disabled={view === "small"}
            onClick={() => surface.current?.zoom(1 / 2)}
          />
          <IconButton
            icon={mdiFitToScreenOutline}
            label={t("board-fit")}
            disabled={view === "small"}
            onClick={() => surface.current?.zoom(0)}
          />
          {view === "zoomed" && onPress && (
            <button
              type="button"
              class="quiet square"
              aria-label={t("board-pan")}
              title={t("board-pan")}
              aria-pressed={panning}
              onClick={() => setPanning(!panning)}
            >
              <Icon path={mdiArrowAll} />
            </button>
          )}
        </div>
      )}
    </div>
  );
}
