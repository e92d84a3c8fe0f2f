// The boards of a program task, each with its verdict.

import type { Summary } from "boardwalk-core";
import type { JSX } from "preact";
import { Button, Icon } from "../ui/controls";
import { TONE_ICONS } from "../ui/Outcome";
import { t, worded } from "../wording";

interface VerdictsProps {
  count: number;
  /** Empty until the program has been checked. */
  verdicts: Summary[];
  shown: number;
  /** The board that the task's own verdict is about. */
  worst: number;
  onShow: (board: number) => void;
}

/** The verdict on the board on show, and the way to the one that fails, if those differ. */
export function OtherVerdict({
  verdicts,
  shown,
  worst,
  onShow,
}: VerdictsProps): JSX.Element | null {
  const own = verdicts[shown];
  if (!own || worst === shown) return null;
  return (
    <>
      {verdicts[worst]?.tone !== "yes" && (
        <div class="row">
          <Button onClick={() => onShow(worst)}>
            {t("brief-show-board", { board: `${worst + 1}` })}
          </Button>
        </div>
      )}
      <p>{worded(own.headline)}</p>
    </>
  );
}

export function Verdicts({ count, verdicts, shown, onShow }: VerdictsProps): JSX.Element | null {
  if (count < 2) return null;
  const button = (_: unknown, board: number): JSX.Element => {
    const verdict = verdicts[board];
    const mark = verdict ? (verdict.tone === "yes" ? "yes" : "no") : "unknown";
    return (
      <button
        key={board}
        type="button"
        class={mark}
        aria-current={board === shown}
        aria-label={t("brief-board-verdict", { board: `${board + 1}`, mark })}
        title={verdict && worded(verdict.headline)}
        onClick={() => onShow(board)}
      >
        <Icon path={TONE_ICONS[mark]} />
        {board + 1}
      </button>
    );
  };
  return (
    <fieldset class="row verdicts" aria-label={t("brief-boards", { count })}>
      <span class="muted" aria-hidden="true">
        {t("brief-board")}
      </span>
      {Array.from({ length: count }, button)}
    </fieldset>
  );
}
