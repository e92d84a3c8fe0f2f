// Why no game is shorter: the proof, drawn on the board and counted.

import type { ProofReport } from "boardwalk-core";
import type { JSX } from "preact";
import type { PuzzleOf, WhyProps } from "../core/kinds";
import { useJob } from "../core/useJob";
import { useShowing } from "../play/showing";
import { Outcome } from "../ui/Outcome";
import { t } from "../wording";

export function Why({ puzzle: { merge }, show }: WhyProps<PuzzleOf<"merge">>): JSX.Element {
  const job = useJob<ProofReport>([merge.grid], (ask) => ask("prove", merge.grid));
  useShowing(show, job.value?.scene);
  if (!job.value) return <Outcome job={job} />;
  const { fixed, forced, pairs } = job.value;
  const legend = [
    ["fixed", "M8 8h8v8h-8z", t("merge-why-fixed", { count: fixed })],
    ["forced", "M12 18V6M7 11l5-5 5 5", t("merge-why-forced", { count: forced })],
    ["domino", "M7 17L17 7", t("merge-why-pairs", { count: pairs })],
  ];
  return (
    <>
      <ul class="legend">
        {legend.map(([mark, shape, text]) => (
          <li key={mark}>
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path class={mark} d={shape} />
            </svg>
            {text}
          </li>
        ))}
      </ul>
      <p class="sum">{t("merge-why-sum", { forced, pairs, moves: forced + pairs })}</p>
      <p>{t("merge-why-conclusion")}</p>
    </>
  );
}
