// The player's second row, for a program: how far a press goes.

import type { ComponentChildren, JSX } from "preact";
import { Button, Segments } from "../ui/controls";
import { t } from "../wording";
import type { Playback, Stride } from "./playback";

/** Plain commands need no debugger, until someone sets a breakpoint. */
export function isDebugging(playback: Playback): boolean {
  const { shape, stride } = playback;
  return !!shape && (!shape.isFlat || stride !== "move" || playback.breakpointsOf().length > 0);
}

interface StridesProps {
  playback: Playback;
  /** The player's count. */
  children: ComponentChildren;
}

export function Strides({ playback, children }: StridesProps): JSX.Element {
  const { shape, stride, track } = playback;
  const has = (topic: "procedure" | "back"): boolean => !!shape?.topics.includes(topic);
  const all: [Stride, string, boolean][] = [
    ["move", t("stride-move"), true],
    ["statement", t("stride-statement"), true],
    ["over", t("stride-over"), has("procedure")],
    ["out", t("stride-out"), has("procedure")],
    ["breakpoint", t("stride-breakpoint"), true],
    ["back", t("stride-back"), has("back")],
  ];
  const offered = all.filter(([name, , fits]) => fits || name === stride);
  const isLooking = track?.isSearching && !playback.playing && playback.isLeftBehind;
  return (
    <div class="strides">
      <Segments<Stride>
        showLabel
        label={t("stride")}
        options={Object.fromEntries(offered)}
        value={stride}
        onChange={(chosen) => playback.setStride(chosen)}
      />
      {isLooking ? (
        <Button look="link" onClick={() => playback.pause()}>
          {t("stride-stop-looking")}
        </Button>
      ) : (
        children
      )}
      {stride === "breakpoint" && playback.breakpointsOf().length === 0 && (
        <span class="muted">{t("stride-no-breakpoint")}</span>
      )}
    </div>
  );
}
