// How many tours there are: a count where that is quick, and an estimate where it is not.

import type { AtOnce, Estimating, Summary } from "boardwalk-core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useJob } from "../core/useJob";
import { Button, Check, SeedField } from "../ui/controls";
import { Headline, Outcome } from "../ui/Outcome";
import { t } from "../wording";
import { hasFlag } from "./methods";
import { type Counted, Sample } from "./Sample";
import type { WatchProps } from "./Watch";

/** The line spans this much either side of the estimate. */
const WIDEST = 0.1;

/** The interval, drawn about the estimate. The headline gives the same in numbers. */
function Range({ range }: { range: Estimating["range"] }): JSX.Element {
  const [low, high] = range ?? [0, 2];
  const reach = (end: number): number => Math.min(1, Math.abs(end - 1) / WIDEST) * 50;
  return (
    <div>
      <div class="interval">
        <i style={{ left: `${50 - reach(low)}%`, right: `${50 - reach(high)}%` }} />
      </div>
      <p class="muted">{t("knight-estimate-range")}</p>
    </div>
  );
}

function Estimate({ mayFit, ...counted }: Counted & { mayFit: boolean }): JSX.Element {
  const { knight, fromStart } = counted;
  const [seed, setSeed] = useState(1);
  const [insists, setInsists] = useState(false);
  const job = useJob<Estimating>([knight, fromStart, seed], async (ask, show) => {
    let soFar: Estimating | undefined;
    do {
      soFar = await ask("estimateTours", knight, fromStart, seed, soFar?.samples);
      show(soFar);
    } while (soFar.taken < soFar.wanted);
    return soFar;
  });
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
  const { summary, taken = 0, wanted = 0, range } = job.value ?? {};
  const isSampling = job.status === "running";
  return (
    <>
      {summary && job.status !== "failed" ? (
        // A screen reader hears the last estimate, rather than every one on the way.
        <div aria-busy={isSampling}>
          <Headline summary={summary} />
        </div>
      ) : (
        <Outcome job={{ ...job, cancel: stop }} />
      )}
      {summary?.tone === "plain" && <Range range={range} />}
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
          <Button onClick={job.again}>{t("job-again")}</Button>
        </div>
      )}
      <div class="row">
        <SeedField seed={seed} onChange={setSeed} />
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
      {summary?.tone === "plain" && <Sample {...counted} seed={seed} />}
    </>
  );
}

export function Count({ knight, show }: WatchProps): JSX.Element {
  const [onlyStart, setOnlyStart] = useState(true);
  const closed = knight.finish === "closed";
  const fromStart = onlyStart && !closed;
  const job = useJob<AtOnce>([knight, fromStart], (ask) => ask("countAtOnce", knight, fromStart));
  return (
    <>
      {!closed && (
        <Check label={t("knight-explore-from-start")} checked={onlyStart} onChange={setOnlyStart} />
      )}
      {job.value && !job.value.count ? (
        <Estimate knight={knight} fromStart={fromStart} show={show} mayFit={job.value.mayFit} />
      ) : (
        <Outcome job={job} summary={job.value?.count} />
      )}
      {hasFlag(knight) && <p>{t("knight-explore-to-flag")}</p>}
      <p class="muted">{t("knight-explore-counting")}</p>
    </>
  );
}
