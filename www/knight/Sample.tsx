// Why sampling can count what nobody can list, shown on a real sample.

import type { KnightPuzzle, Told } from "boardwalk-core";
import type { JSX } from "preact";
import { useJob } from "../core/useJob";
import { type Show, useShowing } from "../play/showing";
import { useNotation } from "../state/settings";
import { Outcome } from "../ui/Outcome";
import { Fold } from "../ui/overlays";
import { sentences, t, worded } from "../wording";

/** Which tours are counted. */
export interface Counted {
  knight: KnightPuzzle;
  fromStart: boolean;
  show: Show;
}

type Props = Counted & { seed: number };

const MOST_DRAWS = 64;

function Story({ knight, fromStart, seed, show }: Props): JSX.Element {
  const notation = useNotation("knight");
  const job = useJob<Told>([knight, fromStart, seed, notation], (ask) =>
    ask("sampleTours", knight, fromStart, seed, notation),
  );
  useShowing(show, job.value?.scene);
  if (!job.value) return <Outcome job={job} />;
  const { before, draws, after } = job.value;
  const more = draws.length - MOST_DRAWS;
  return (
    <>
      <p>{sentences(...before.map(worded))}</p>
      {draws.length > 0 && (
        <ol class="draws" aria-label={t("knight-sample-luck")}>
          {draws.slice(0, MOST_DRAWS).map(([square, luck]) => (
            <li key={square}>{t("knight-sample-draw", { square, luck })}</li>
          ))}
          {more > 0 && <li>{t("knight-sample-more-draws", { more })}</li>}
        </ol>
      )}
      {after.length > 0 && <p>{sentences(...after.map(worded))}</p>}
    </>
  );
}

export interface Unfolding {
  open: boolean;
  onToggle: (open: boolean) => void;
}

export function Sample({ open, onToggle, ...props }: Props & Unfolding): JSX.Element {
  return (
    <Fold title={t("knight-estimate-why")} open={open} onToggle={onToggle}>
      {t("knight-estimate-idea")
        .split("\n")
        .map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      <Story {...props} />
      <p>{t("knight-estimate-fair")}</p>
    </Fold>
  );
}
