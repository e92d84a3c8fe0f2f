// The one player: play, pause, step, scrub and speed. For a program it is also the debugger.

import {
  mdiChevronLeft,
  mdiChevronRight,
  mdiPageFirst,
  mdiPageLast,
  mdiPause,
  mdiPlay,
} from "@mdi/js";
import type { Notation } from "boardwalk-core";
import type { JSX } from "preact";
import { entryOf } from "../core/kinds";
import { useNotation } from "../state/settings";
import { useSubscription } from "../state/store";
import { Icon, IconButton, Select } from "../ui/controls";
import { sentences, t } from "../wording";
import { askedText } from "../wording/programs";
import { useClicker } from "./clicker";
import { isStep, type Playback, useLook, useScene } from "./playback";
import { isDebugging, Strides } from "./Strides";
import { spellMoves } from "./scenes";

/** A run that is longer than this is worth watching at a blur. */
const LONG = 2000;

/** Where the player stands, in words. A path's squares are numbered from `first`. */
function placeOf(playback: Playback, step: number, first: number, notation: Notation): string {
  const { look, total, scene } = playback;
  if (look && isStep(look.moment)) {
    const where = t("player-step", { step, total, line: `${look.line}` });
    return sentences(where, ...look.asked.map(askedText));
  }
  if (step === 0) return t("player-at-start");
  if (playback.countsSteps) return t("player-at-end");
  if (playback.shape?.topics.includes("back")) return t("player-move-only", { step, total });
  const [[from, to] = ["", ""]] = spellMoves(scene, notation, step - 1, step);
  return t("player-move", { step: `${first + step}`, total: `${first + total}`, from, to });
}

interface RunButtonProps {
  playback: Playback;
  onRun: () => void;
  isPrimary?: boolean;
}

export function RunButton({ playback, onRun, isPrimary }: RunButtonProps): JSX.Element {
  const playing = useSubscription(playback.subscribe, () => playback.playing);
  const canRun = useSubscription(playback.subscribe, () => playback.canRun);
  return (
    <button
      type="button"
      class={isPrimary ? "run primary" : "run"}
      aria-disabled={!canRun}
      onClick={() => (playing ? playback.pause() : canRun && onRun())}
    >
      <Icon path={playing ? mdiPause : mdiPlay} />
      {playing ? t("player-pause") : t("player-run")}
    </button>
  );
}

export function Player({ playback }: { playback: Playback }): JSX.Element {
  useScene(playback);
  useLook(playback);
  const { subscribe, playing, speed, total, track } = playback;
  const step = useSubscription(subscribe, () => Math.floor(playback.position));
  const debugging = useSubscription(subscribe, () => isDebugging(playback));
  useSubscription(subscribe, () => {
    const { playing, speed, stride, total, track } = playback;
    return [
      playing,
      speed,
      stride,
      total,
      track?.isSearching,
      playback.breakpointsOf(),
      playback.shape?.topics,
    ].join();
  });
  const notation = useNotation(playback.kind);
  // A program counts its moves and its steps from 0, whatever its puzzle's source does.
  const first = track ? 0 : entryOf(playback.kind).firstNumber;
  const place = placeOf(playback, step, first, notation);
  // A count that grew as it ran would push the rest of its row about.
  const widest = t("player-count-so-far", { step: total, total });
  const count = (
    <span class="count" style={debugging ? { width: `${widest.length}ch` } : undefined}>
      {track?.ran.isPartial
        ? t("player-count-so-far", { step, total })
        : t("player-count", { step: first + step, total: first + total })}
    </span>
  );
  // A path opens at its end, where a click forward can only mean "from the top".
  useClicker((direction) =>
    step + direction > total ? playback.seek(0) : playback.advance(direction),
  );

  return (
    <fieldset class={debugging ? "player debugging" : "player"} aria-label={t("player-name")}>
      <IconButton
        icon={mdiPageFirst}
        label={t("player-first")}
        disabled={step === 0}
        onClick={() => playback.seek(0)}
      />
      <IconButton
        icon={mdiChevronLeft}
        label={t("player-back")}
        disabled={step === 0}
        onClick={() => playback.advance(-1)}
      />
      <RunButton playback={playback} onRun={() => playback.play()} />
      <IconButton
        icon={mdiChevronRight}
        label={t("player-forward")}
        disabled={step === total}
        onClick={() => playback.advance(1)}
      />
      <IconButton
        icon={mdiPageLast}
        label={t("player-last")}
        disabled={step === total}
        onClick={() => playback.seek(total)}
      />
      <input
        type="range"
        aria-label={playback.countsSteps ? t("player-scrub-steps") : t("player-scrub")}
        aria-valuetext={place}
        min={0}
        max={total}
        value={step}
        disabled={total === 0}
        onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
      />
      {!debugging && count}
      <Select
        hideLabel
        label={t("player-speed")}
        options={{
          slow: t("player-speed-slow"),
          normal: t("player-speed-normal"),
          fast: t("player-speed-fast"),
          ...((total > LONG || speed === "racing") && { racing: t("player-speed-racing") }),
          fastest: t("player-speed-fastest"),
        }}
        value={speed}
        onChange={(value) => {
          playback.speed = value;
        }}
      />
      {debugging && <Strides playback={playback}>{count}</Strides>}
      <span class="unseen" aria-live="polite" data-speaks="move">
        {(!playing || speed === "slow" || speed === "normal") && total > 0 && place}
      </span>
    </fieldset>
  );
}
