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
import { t } from "../labels";
import { type Show, useShowing } from "../play/Playground";
import { Stepper, useWatched } from "../play/Stepper";
import { useNotation } from "../state/settings";
import { Bars, Figures, Histogram } from "../ui/charts";
import { Check, SeedField, Segments, Select } from "../ui/controls";
import { Headline, Outcome } from "../ui/Outcome";

interface Props {
  knight: KnightPuzzle;
  show: Show;
  /** Whether the puzzle is known to have no tour. */
  disproved: boolean;
}

type Search = Exclude<KnightMethod, "auto">;
const text = t.knight.explore;
const { auto: _, ...SEARCHES } = t.knight.methods;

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
  const ending = disproved && look.status === "stuck" ? "hopeless" : look.status;
  return (
    <>
      <Select<Search> label={text.watched} options={SEARCHES} value={method} onChange={setMethod} />
      <Stepper
        {...controls}
        advance={(steps) => core.advance(steps)}
        finished={look.status !== "running"}
        paces={["slow", "brisk", "fast", "flatOut"]}
      />
      <Figures
        figures={[
          [text.placements, look.placements],
          [text.backUps, look.backUps],
          [text.reached, look.reached],
        ]}
      />
      <Headline said={ending === "running" ? undefined : text.endings[ending]} />
      {disproved && ending === "running" && <p>{text.disproved}</p>}
      <p class="muted">{text.onward}</p>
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
  const bars = (job.value ?? []).map(([method, trial]) => ({
    label: SEARCHES[method],
    value: trial.placements,
    note: text.trial(trial),
  }));
  return (
    <>
      <p>{text.compare}</p>
      {disproved && <p>{text.disproved}</p>}
      <Bars bars={bars} />
      <Outcome job={job} unit={t.knight.unit} />
    </>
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
        label={text.everyStartBy}
        options={SEARCHES}
        value={method}
        onChange={setMethod}
      />
      <Outcome
        job={job}
        said={job.value && { tone: "plain", headline: text.heat(job.value, MOST_PLACEMENTS.heat) }}
      />
      <p class="muted">{text.heatKey}</p>
    </>
  );
}

function RandomWalks({ knight, show }: Props): JSX.Element {
  const [seed, setSeed] = useState(1);
  const [count, setCount] = useState<keyof typeof text.walkCounts>("1000");
  const job = useJob<Walks>([knight, seed, count], (ask) =>
    ask("randomWalks", knight, seed, Number(count)),
  );
  useShowing(show, job.value?.scene);
  return (
    <>
      <div class="row">
        <Select label={text.walks} options={text.walkCounts} value={count} onChange={setCount} />
        <SeedField seed={seed} onChange={setSeed} />
      </div>
      <Outcome job={job} said={job.value && { tone: "plain", headline: text.walked(job.value) }} />
      {hasFlag(knight) && <p class="muted">{text.flagLast}</p>}
      {job.value && (
        <Histogram
          counts={job.value.lengths}
          label={text.histogram}
          describe={text.walksOfLength}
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
      {!closed && <Check label={text.fromStart} checked={fromStart} onChange={setFromStart} />}
      <Outcome job={job} said={job.value} />
      {hasFlag(knight) && <p>{text.toFlag}</p>}
      <p class="muted">{text.counting}</p>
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
      <Segments label={t.experiment} options={text.views} value={name} onChange={setName} />
      {fits ? <View {...props} /> : <p>{t.tooLargeToWatch(LARGEST)}</p>}
    </>
  );
}
