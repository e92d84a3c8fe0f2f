// The textbook's experiments with the knight.

import type { Heat, KnightMethod, KnightPuzzle, Trial, Walks } from "boardwalk-core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useJob } from "../core/useJob";
import { area } from "../core/values";
import { useShowing } from "../play/showing";
import { stepsSoFar } from "../program/RunResult";
import { useNotation } from "../state/settings";
import { Bars, Histogram } from "../ui/charts";
import { SeedField, Segments, Select } from "../ui/controls";
import { Outcome } from "../ui/Outcome";
import { useRevealing } from "../ui/overlays";
import { grouped, sentences, t } from "../wording";
import { Count } from "./Count";
import { hasFlag, methodNames, placementsSoFar } from "./methods";
import { Watch, type WatchProps } from "./Watch";

interface Props extends WatchProps {
  /** The same board with the pupil's own program, if there is one. */
  own: KnightPuzzle | undefined;
  /** Whether that program is the tab's method, so that it can be watched there already. */
  isRacing: boolean;
}

type Search = Exclude<KnightMethod, "auto"> | "program";

function searchNames(): Record<Search, string> {
  const { auto: _, ...searches } = methodNames();
  return searches;
}

/** These experiments draw or try every square, which only makes sense on a board one can see. */
const LARGEST = 2500;
const MOST_PLACEMENTS = { compare: 300_000_000, heat: 1_000_000 };
const MOST_STEPS = { compare: 2_000_000_000, heat: 10_000_000 };

function Compare({ knight, own, disproved }: Props): JSX.Element {
  const job = useJob<[Search, Trial][]>([knight], async (ask, show) => {
    const trials: [Search, Trial][] = [];
    for (const method of ["warnsdorff", "pruned", "backtrack"] as const) {
      const most = MOST_PLACEMENTS.compare / (method === "pruned" ? 10 : 1);
      trials.push([method, await ask("trial", { ...knight, method }, most)]);
      show([...trials]);
    }
    return trials;
  });
  const mine = useJob<[Search, Trial][]>(
    [own],
    own && (async (ask) => [["program", await ask("trial", own, MOST_STEPS.compare)]]),
  );
  const bars = [...(mine.value ?? []), ...(job.value ?? [])].map(
    ([method, { status, placements, backUps, reached, mistake }]) => ({
      label: searchNames()[method],
      value: placements,
      note: mistake
        ? t("knight-trial-mistake", { placements, line: `${mistake}` })
        : t("knight-trial", { status, placements, backUps, reached }),
    }),
  );
  return (
    <>
      <p>{t("knight-explore-compare")}</p>
      {disproved && <p>{t("knight-explore-disproved")}</p>}
      <Bars bars={bars} />
      {own && <Outcome job={mine} soFar={stepsSoFar} />}
      <Outcome job={job} soFar={placementsSoFar} />
    </>
  );
}

function heatText(heat: Heat, isOwn: boolean): string {
  const { starts, found, impossible, unfinished, stuck, mistakes, firstMistake } = heat;
  return sentences(
    t("knight-starts-found", { found, starts }),
    impossible > 0 && t("knight-starts-impossible", { impossible }),
    ...stuck.map(([square, reached]) => t("knight-starts-stuck", { square, reached })),
    firstMistake &&
      t("knight-starts-mistakes", {
        mistakes,
        square: firstMistake[0],
        line: `${firstMistake[1]}`,
      }),
    unfinished > 0 &&
      (isOwn
        ? t("knight-starts-out-of-steps", { unfinished, most: MOST_STEPS.heat })
        : t("knight-starts-unfinished", { unfinished, most: MOST_PLACEMENTS.heat })),
  );
}

function EveryStart({ knight, own, isRacing, show }: Props): JSX.Element {
  const [chosen, setMethod] = useState<Search>(isRacing ? "program" : "warnsdorff");
  const method = chosen === "program" && !own ? "warnsdorff" : chosen;
  const { program: _, ...methods } = searchNames();
  const notation = useNotation("knight");
  const job = useJob<Heat>([method === "program" ? own : knight, method, notation], (ask) =>
    method === "program"
      ? ask("everyStart", own ?? knight, MOST_STEPS.heat, notation)
      : ask("everyStart", { ...knight, method }, MOST_PLACEMENTS.heat, notation),
  );
  useShowing(show, job.value?.scene);
  return (
    <>
      <Select<Search>
        label={t("knight-explore-every-start-by")}
        options={own ? searchNames() : methods}
        value={method}
        onChange={setMethod}
      />
      <Outcome
        job={job}
        summary={
          job.value && { tone: "plain", headline: heatText(job.value, method === "program") }
        }
      />
      <p class="muted">{t("knight-explore-heat-key")}</p>
    </>
  );
}

function walksText({ tours, longest, mean }: Walks): string {
  return sentences(t("knight-walked", { mean, tours }), t("knight-longest-walk", { longest }));
}

function RandomWalks({ knight, show }: Props): JSX.Element {
  const [seed, setSeed] = useState(1);
  const [count, setCount] = useState("1000");
  const counts = Object.fromEntries([1e3, 1e5, 1e6].map((walks) => [walks, grouped(walks)]));
  const job = useJob<Walks>([knight, seed, count], (ask) =>
    ask("randomWalks", knight, seed, Number(count)),
  );
  useShowing(show, job.value?.scene);
  return (
    <>
      <div class="row">
        <Select
          label={t("knight-explore-walks")}
          options={counts}
          value={count}
          onChange={setCount}
        />
        <SeedField seed={seed} onChange={setSeed} />
      </div>
      <Outcome job={job} summary={job.value && { tone: "plain", headline: walksText(job.value) }} />
      {hasFlag(knight) && <p class="muted">{t("knight-explore-flag-last")}</p>}
      {job.value && (
        <Histogram
          counts={job.value.lengths}
          label={t("knight-explore-histogram")}
          describe={(length, walks) => t("knight-walks-of-length", { length, walks })}
        />
      )}
    </>
  );
}

const VIEWS = {
  watch: Watch,
  compare: Compare,
  starts: EveryStart,
  walks: RandomWalks,
  count: Count,
};

export function Explore(props: Props): JSX.Element {
  const [name, setName] = useState<keyof typeof VIEWS>(props.isRacing ? "starts" : "watch");
  const View = VIEWS[name];
  // Leaving Watch brings the editor back above these, which may push them out of sight.
  const [hasChosen, setChosen] = useState(false);
  const views = useRevealing<HTMLDivElement>(hasChosen && name);
  const fits = name === "count" || area(props.knight.board.size) <= LARGEST;
  return (
    <>
      <div ref={views}>
        <Segments
          label={t("experiment")}
          options={{
            watch: t("knight-explore-view-watch"),
            compare: t("knight-explore-view-compare"),
            starts: t("knight-explore-view-starts"),
            walks: t("knight-explore-view-walks"),
            count: t("knight-explore-view-count"),
          }}
          value={name}
          onChange={(chosen) => {
            setName(chosen);
            setChosen(true);
          }}
        />
      </div>
      {fits ? <View {...props} /> : <p>{t("too-large-to-watch", { most: LARGEST })}</p>}
    </>
  );
}
