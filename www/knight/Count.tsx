// How many tours there are: a count where that is quick, and an estimate where it is not.

import type { AtOnce, Estimating, Summary } from "boardwalk-core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type JobBody, useJob } from "../core/useJob";
import { Button, Check, SeedField } from "../ui/controls";
import { Headline, Outcome } from "../ui/Outcome";
import { t } from "../wording";
import { hasFlag } from "./methods";
import { type Counted, Sample, type Unfolding } from "./Sample";
import type { WatchProps } from "./Watch";

/** The line spans this much either side of the estimate. */
const WIDEST = 0.1;

/** The interval, drawn about the estimate. The headline gives the same in numbers. */
function Range({ range: [low, high] }: { range: [number, number] }): JSX.Element {
  const reach = (end: number): number => Math.min(1, Math.abs(end - 1) / WIDEST) * 50;
  return (
    <div aria-hidden dir="ltr">
      <div class="interval">
        <i
          style={{ left: `${50 - reach(low)}%`, right: `${50 - reach(high)}%` }}
          data-goes-below={low < 1 - WIDEST}
          data-goes-above={high > 1 + WIDEST}
        />
      </div>
      <p class="interval-scale muted">
        <span>{t("knight-estimate-below")}</span>
        <span>{t("knight-estimate-middle")}</span>
        <span>{t("knight-estimate-above")}</span>
      </p>
    </div>
  );
}

/** Takes samples, after any that there are already, until there are enough. */
function sampling(
  { knight, fromStart }: Counted,
  seed: number,
  kept?: Estimating,
): JobBody<Estimating> {
  return async (ask, show) => {
    let soFar = kept;
    do {
      if (soFar) show(soFar);
      soFar = await ask("estimateTours", knight, fromStart, seed, soFar?.samples);
    } while (soFar.taken < soFar.wanted);
    return soFar;
  };
}

interface EstimateProps extends Counted {
  mayFit: boolean;
  seed: number;
  onSeed: (seed: number) => void;
  why: Unfolding;
}

function Estimate({ mayFit, seed, onSeed, why, ...counted }: EstimateProps): JSX.Element {
  const { knight, fromStart } = counted;
  const [insists, setInsists] = useState(false);
  const job = useJob<Estimating>([knight, fromStart, seed], sampling(counted, seed));
  const metNoTour = job.status === "done" && job.value?.summary.tone === "unknown";
  const exact = useJob<Summary>(
    [knight, fromStart],
    (mayFit || insists || metNoTour) && ((ask) => ask("countTours", knight, fromStart)),
  );
  if (exact.value?.tone === "yes") return <Headline summary={exact.value} />;

  function stop(): void {
    job.cancel();
    exact.cancel();
  }
  function goOn(): void {
    job.start(sampling(counted, seed, job.value));
    if (exact.status === "cancelled") exact.again();
  }
  const { summary, taken = 0, wanted = 0, range } = job.value ?? {};
  const isSampling = job.status === "running";
  const isTooLarge = metNoTour && taken === 0;
  return (
    <>
      {/* A screen reader hears the last estimate, rather than every one on the way. */}
      <div key="estimate" class="stack" aria-busy={isSampling}>
        {summary && job.status !== "failed" ? (
          <Headline summary={summary} />
        ) : (
          <Outcome job={{ ...job, cancel: stop, again: goOn }} />
        )}
        {summary && isSampling && (
          <div class="working">
            <progress aria-label={t("job-working")} value={taken} max={wanted} />
            <span>{t("knight-estimate-samples", { taken, wanted })}</span>
            <Button onClick={stop}>{t("job-cancel")}</Button>
          </div>
        )}
        {summary && job.status === "cancelled" && (
          <div class="row">
            <span>{t("knight-estimate-stopped", { taken, wanted })}</span>
            <Button onClick={goOn}>{t("knight-estimate-go-on")}</Button>
          </div>
        )}
        {range && <Range range={range} />}
      </div>
      <div key="choices" class="row">
        {!isTooLarge && <SeedField seed={seed} onChange={onSeed} />}
        {exact.status === "idle" && (
          <Button onClick={() => setInsists(true)}>{t("knight-count-exactly")}</Button>
        )}
        {exact.status === "cancelled" && (
          <Button onClick={exact.again}>{t("knight-count-exactly")}</Button>
        )}
      </div>
      {exact.status === "running" && <p class="muted">{t("knight-counting-exactly")}</p>}
      {((exact.status === "running" && !isSampling) || exact.status === "failed") && (
        <Outcome job={exact} />
      )}
      {exact.value && <p class="muted">{t("knight-too-many-to-count")}</p>}
      {(summary ? summary.tone === "plain" : why.open) && (
        <Sample key="why" {...counted} {...why} seed={seed} />
      )}
    </>
  );
}

export function Count({ knight, show }: WatchProps): JSX.Element {
  const [onlyStart, setOnlyStart] = useState(true);
  const [seed, setSeed] = useState(1);
  const [open, onToggle] = useState(false);
  const closed = knight.finish === "closed";
  const fromStart = onlyStart && !closed;
  const job = useJob<AtOnce>([knight, fromStart], (ask) => ask("countAtOnce", knight, fromStart));
  return (
    <>
      {!closed && (
        <Check label={t("knight-explore-from-start")} checked={onlyStart} onChange={setOnlyStart} />
      )}
      {job.value && !job.value.count ? (
        <Estimate
          knight={knight}
          fromStart={fromStart}
          show={show}
          mayFit={job.value.mayFit}
          seed={seed}
          onSeed={setSeed}
          why={{ open, onToggle }}
        />
      ) : (
        <Outcome job={job} summary={job.value?.count} />
      )}
      {hasFlag(knight) && <p>{t("knight-explore-to-flag")}</p>}
      <p class="muted">{t("knight-explore-counting")}</p>
    </>
  );
}
