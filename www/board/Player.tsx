// The one player: play, pause, step, scrub and speed.

import {
  mdiChevronLeft,
  mdiChevronRight,
  mdiPageFirst,
  mdiPageLast,
  mdiPause,
  mdiPlay,
} from "@mdi/js";
import type { Scene } from "boardwalk-core";
import type { JSX } from "preact";
import { t } from "../labels";
import { useNotation } from "../state/settings";
import { useSubscription } from "../state/store";
import { IconButton, Select } from "../ui/controls";
import { useClicker } from "./clicker";
import { spellMoves } from "./Moves";
import { type Playback, useStep } from "./playback";

export function Player({ scene, playback }: { scene: Scene; playback: Playback }): JSX.Element {
  const step = useStep(playback);
  const playing = useSubscription(playback.subscribe, () => playback.playing);
  const speed = useSubscription(playback.subscribe, () => playback.speed);
  const notation = useNotation(scene.kind);
  const { total } = playback;
  const [move] = step > 0 ? spellMoves(scene, notation, step - 1, step) : [];
  // The textbook counts the knight's first square as move 1.
  const first = scene.kind === "knight" ? 1 : 0;
  const place = move ? t.player.move(first + step, first + total, ...move) : t.player.atStart;
  // A path opens at its end, where a click forward can only mean "from the top".
  useClicker((direction) => playback.seek(step + direction > total ? 0 : step + direction));

  return (
    <fieldset class="player" aria-label={t.player.name}>
      <IconButton
        icon={mdiPageFirst}
        label={t.player.first}
        disabled={step === 0}
        onClick={() => playback.seek(0)}
      />
      <IconButton
        icon={mdiChevronLeft}
        label={t.player.back}
        disabled={step === 0}
        onClick={() => playback.seek(step - 1)}
      />
      <IconButton
        icon={playing ? mdiPause : mdiPlay}
        label={playing ? t.player.pause : t.player.play}
        disabled={total === 0}
        onClick={() => (playing ? playback.pause() : playback.play())}
      />
      <IconButton
        icon={mdiChevronRight}
        label={t.player.forward}
        disabled={step === total}
        onClick={() => playback.seek(step + 1)}
      />
      <IconButton
        icon={mdiPageLast}
        label={t.player.last}
        disabled={step === total}
        onClick={() => playback.seek(total)}
      />
      <input
        type="range"
        aria-label={t.player.scrub}
        aria-valuetext={place}
        min={0}
        max={total}
        value={step}
        disabled={total === 0}
        onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
      />
      <span class="count">{t.player.count(first + step, first + total)}</span>
      <Select
        hideLabel
        label={t.player.speed}
        options={t.player.speeds}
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
