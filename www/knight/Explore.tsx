// The textbook's experiments with the knight.

import {
  type Heat,
  type KnightMethod,
  type KnightPuzzle,
  type Trial,
  type Walks,
  WatchedSearch,
} from "boardwalk-core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useJob } from "../core/useJob";
import { area } from "../core/values";
import { type Show, useShowing } from "../play/Playground";
import { Stepper, useWatched } from "../play/Stepper";
import { useNotation } from "../state/settings";
import { Bars, Figures, Histogram } from "../ui/charts";
import { Check, SeedField, Segments, Select } from "../ui/controls";
import { Headline, Outcome, type Summary } from "../ui/Outcome";
import { grouped, sentences, t } from "../wording";
import { methodNames, placementsSoFar } from "./methods";

interface Props {
  knight: KnightPuzzle;
  show: Show;
  /** Whether the puzzle is known to have no tour. */
  disproved: boolean;
}

type Search = Exclude<KnightMethod, "auto">;

function searchNames(): Record<Search, string> {
  const { auto: _, ...searches } = methodNames();
  return searches;
}

/** These experiments draw or try every square, which only makes sense on a board one can see. */
const LARGEST = 2500;
const MOST_PLACEMENTS = { compare: 300_000_000, heat: 1_000_000 };

function firstSearch({ method }: KnightPuzzle): Search {
  return method === "auto" ? "warnsdorff" : method;
}

function hasFlag({ finish }: KnightPuzzle): boolean {
  return typeof finish === "object";
}

function Watch({ knight, show, disproved }: Props): JSX.Element {
  const [method, setMethod] = useState(firstSearch(knight));
  const { core, look, ...controls } = useWatched(
    () => new WatchedSearch({ ...knight, method }),
    [knight, method],
  );
  useShowing(show, look.scene);
  const endings: Record<Trial["status"], Summary | undefined> = {
    running: undefined,
    found: { tone: "yes", headline: t("knight-watch-found") },
    exhausted: { tone: "no", headline: t("knight-watch-exhausted") },
    stuck: disproved
      ? { tone: "no", headline: t("knight-watch-hopeless") }
      : { tone: "unknown", headline: t("knight-watch-stuck") },
  };
  return (
    <>
      <Select<Search>
        label={t("knight-explore-watched")}
        options={searchNames()}
        value={method}
        onChange={setMethod}
      />
      <Stepper
        {...controls}
        advance={(steps) => core.advance(steps)}
        finished={look.status !== "running"}
        paces={["slow", "brisk", "fast", "flatOut"]}
      />
      <Figures
        figures={[
          [t("knight-explore-placements"), look.placements],
          [t("knight-explore-back-ups"), look.backUps],
          [t("knight-explore-reached"), look.reached],
        ]}
      />
      <Headline summary={endings[look.status]} />
      {disproved && look.status === "running" && <p>{t("knight-explore-disproved")}</p>}
      <p class="muted">{t("knight-explore-onward")}</p>
    </>
  );
}

function Compare({ knight, disproved }: Props): JSX.Element {
  const job = useJob<[Search, Trial][]>([knight], async (ask, show) => {
    const trials: [Search, Trial][] = [];
    for (const method of ["warnsdorff", "pruned", "backtrack"] as const) {
      const most = MOST_PLACEMENTS.compare / (method === "pruned" ? 10 : 1);
      trials.push([method, await ask("trial", { ...knight, method }, most)]);
      show([...trials]);
    }
    return trials;
  });
  const bars = (job.value ?? []).map(([method, { status, placements, backUps, reached }]) => ({
    label: searchNames()[method],
    value: placements,
    note: t("knight-trial", { status, placements, backUps, reached }),
  }));
  return (
    <>
      <p>{t("knight-explore-compare")}</p>
      {disproved && <p>{t("knight-explore-disproved")}</p>}
      <Bars bars={bars} />
      <Outcome job={job} soFar={placementsSoFar} />
    </>
  );
}

function heatText({ starts, found, impossible, unfinished, stuck }: Heat): string {
  return sentences(
    t("knight-starts-found", { found, starts }),
    impossible > 0 && t("knight-starts-impossible", { impossible }),
    ...stuck.map(([square, reached]) => t("knight-starts-stuck", { square, reached })),
    unfinished > 0 && t("knight-starts-unfinished", { unfinished, most: MOST_PLACEMENTS.heat }),
  );
}

function EveryStart({ knight, show }: Props): JSX.Element {
  const [method, setMethod] = useState<Search>("warnsdorff");
  const notation = useNotation("knight");
  const job = useJob<Heat>([knight, method, notation], (ask) =>
    ask("everyStart", { ...knight, method }, MOST_PLACEMENTS.heat, notation),
  );
  useShowing(show, job.value?.scene);
  return (
    <>
      <Select<Search>
        label={t("knight-explore-every-start-by")}
        options={searchNames()}
        value={method}
        onChange={setMethod}
      />
      <Outcome job={job} summary={job.value && { tone: "plain", headline: heatText(job.value) }} />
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

function Count({ knight }: Props): JSX.Element {
  const [fromStart, setFromStart] = useState(true);
  const closed = knight.finish === "closed";
  const job = useJob([knight, fromStart], (ask) => ask("countTours", knight, fromStart && !closed));
  return (
    <>
      {!closed && (
        <Check label={t("knight-explore-from-start")} checked={fromStart} onChange={setFromStart} />
      )}
      <Outcome job={job} summary={job.value} />
      {hasFlag(knight) && <p>{t("knight-explore-to-flag")}</p>}
      <p class="muted">{t("knight-explore-counting")}</p>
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
  const [name, setName] = useState<keyof typeof VIEWS>("watch");
  const View = VIEWS[name];
  const fits = name === "count" || area(props.knight.board.size) <= LARGEST;
  return (
    <>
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
        onChange={setName}
      />
      {fits ? <View {...props} /> : <p>{t("too-large-to-watch", { most: LARGEST })}</p>}
    </>
  );
}
