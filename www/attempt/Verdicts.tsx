// The boards of a program task, each with its verdict.

import type { Summary } from "boardwalk-core";
import type { JSX } from "preact";
import { Icon } from "../ui/controls";
import { TONE_ICONS } from "../ui/Outcome";
import { t, worded } from "../wording";

interface VerdictsProps {
  count: number;
  /** Empty until the program has been checked. */
  verdicts: Summary[];
  shown: number;
  onShow: (board: number) => void;
}

export function Verdicts({ count, verdicts, shown, onShow }: VerdictsProps): JSX.Element {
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
