// The one player: play, pause, step, scrub and speed.

import {
  mdiChevronLeft,
  mdiChevronRight,
  mdiPageFirst,
  mdiPageLast,
  mdiPause,
  mdiPlay,
} from "@mdi/js";
import type { JSX } from "preact";
import { entryOf } from "../core/kinds";
import { useNotation } from "../state/settings";
import { useSubscription } from "../state/store";
import { IconButton, Select } from "../ui/controls";
import { t } from "../wording";
import { useClicker } from "./clicker";
import { type Playback, useScene, useStep } from "./playback";
import { spellMoves } from "./scenes";

export function Player({ playback }: { playback: Playback }): JSX.Element {
  const scene = useScene(playback);
  const step = useStep(playback);
  const playing = useSubscription(playback.subscribe, () => playback.playing);
  const speed = useSubscription(playback.subscribe, () => playback.speed);
  const notation = useNotation(playback.kind);
  const { total } = playback;
  const [move] = step > 0 ? spellMoves(scene, notation, step - 1, step) : [];
  const first = entryOf(playback.kind).firstNumber;
  const [at, last] = [first + step, first + total];
  const place = move
    ? t("player-move", { step: `${at}`, total: `${last}`, from: move[0], to: move[1] })
    : t("player-at-start");
  // A path opens at its end, where a click forward can only mean "from the top".
  useClicker((direction) => playback.seek(step + direction > total ? 0 : step + direction));

  return (
    <fieldset class="player" aria-label={t("player-name")}>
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
        onClick={() => playback.seek(step - 1)}
      />
      <IconButton
        icon={playing ? mdiPause : mdiPlay}
        label={playing ? t("player-pause") : t("player-play")}
        disabled={total === 0}
        onClick={() => (playing ? playback.pause() : playback.play())}
      />
      <IconButton
        icon={mdiChevronRight}
        label={t("player-forward")}
        disabled={step === total}
        onClick={() => playback.seek(step + 1)}
      />
      <IconButton
        icon={mdiPageLast}
        label={t("player-last")}
        disabled={step === total}
        onClick={() => playback.seek(total)}
      />
      <input
        type="range"
        aria-label={t("player-scrub")}
        aria-valuetext={place}
        min={0}
        max={total}
        value={step}
        disabled={total === 0}
        onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
      />
      <span class="count">{t("player-count", { step: at, total: last })}</span>
      <Select
        hideLabel
        label={t("player-speed")}
        options={{
          slow: t("player-speed-slow"),
          normal: t("player-speed-normal"),
          fast: t("player-speed-fast"),
          fastest: t("player-speed-fastest"),
        }}
        value={speed}
        onChange={(value) => {
          playback.speed = value;
        }}
      />
      <span class="unseen" aria-live="polite" data-speaks="move">
        {(!playing || speed === "slow" || speed === "normal") && total > 0 && place}
      </span>
    </fieldset>
  );
}
