// Searching against matching, step by step and as the board grows.

import { type Levels, type MergePuzzle, sceneOf, WatchedMatching } from "boardwalk-core";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useClicker } from "../board/clicker";
import { svgAddress, svgOf } from "../board/picture";
import { useJob } from "../core/useJob";
import { area } from "../core/values";
import { Stepper, useWatched } from "../play/Stepper";
import { type Show, useShowing } from "../play/showing";
import { Bars, Figures, GrowthPlot, type Series } from "../ui/charts";
import { Button, SeedField, Segments } from "../ui/controls";
import { Headline, Outcome } from "../ui/Outcome";
import { t } from "../wording";

interface Props {
  merge: MergePuzzle;
  show: Show;
}

const LARGEST = 2500;

const positionsSoFar = (count: number): string => t("merge-positions-so-far", { count });

function Search({ merge, show }: Props): JSX.Element {
  const job = useJob<Levels>([merge.grid], (ask) => ask("levels", merge.grid));
  const [wanted, setDepth] = useState(0);
  const [picked, pick] = useState(0);
  // A new grid is shown as it is, not as some position that follows from it.
  useLayoutEffect(() => {
    setDepth(0);
    pick(0);
  }, [merge.grid]);
  const levels = job.value?.levels ?? [];
  const depth = Math.min(wanted, levels.length - 1);
  const level = levels[depth];
  const scenes = useMemo(
    () => level?.samples.map((grid) => sceneOf({ merge: { ...merge, grid } })) ?? [],
    [level, merge],
  );
  const pictures = useMemo(
    () =>
      scenes.map((scene) => svgAddress(svgOf({ kind: "merge", scene, step: 0, bare: true }, ""))),
    [scenes],
  );
  useShowing(show, scenes[picked] ?? scenes[0]);
  const go = (direction: number): void => {
    setDepth(Math.max(0, Math.min(levels.length - 1, depth + direction)));
    pick(0);
  };
  useClicker(go);
  const last = depth === levels.length - 1;
  return (
    <>
      <p>{t("merge-explore-search-idea")}</p>
      <Outcome
        job={job}
        soFar={positionsSoFar}
        summary={
          level &&
          (last
            ? job.value?.ending
            : {
                tone: "plain",
                headline: t("merge-explore-level", { depth, positions: level.positions }),
              })
        }
      />
      {level && (
        <>
          <div class="row">
            <Button disabled={depth === 0} onClick={() => go(-1)}>
              {t("merge-explore-previous")}
            </Button>
            <Button disabled={last} onClick={() => go(1)}>
              {t("merge-explore-next")}
            </Button>
          </div>
          <div class="samples">
            {pictures.map((picture, index) => (
              <button
                key={picture}
                type="button"
                aria-pressed={index === picked}
                onClick={() => pick(index)}
              >
                <img src={picture} alt={t("merge-explore-sample", { number: index + 1 })} />
              </button>
            ))}
          </div>
          <Bars
            bars={levels.slice(0, depth + 1).map(({ positions }, at) => ({
              label: t("move-count", { moves: at }),
              value: positions,
              note: t("merge-explore-positions", { count: positions }),
            }))}
          />
        </>
      )}
    </>
  );
}

function Matching({ merge, show }: Props): JSX.Element {
  const { core, look, ...controls } = useWatched(
    () => new WatchedMatching(merge.grid),
    [merge.grid],
  );
  useShowing(show, look.scene);
  const next =
    look.path > 0
      ? t("merge-matching-path", { squares: look.path, pairs: look.pairs + 1 })
      : t("merge-matching-next");
  return (
    <>
      <p>{t("merge-explore-matching-idea")}</p>
      <Stepper {...controls} advance={(steps) => core.advance(steps)} finished={look.finished} />
      <Figures
        figures={[
          [t("merge-explore-forced"), look.forced],
          [t("merge-explore-pairs"), look.pairs],
          [t("merge-explore-at-least"), look.forced + look.pairs],
        ]}
      />
      <Headline
        summary={
          look.finished
            ? { tone: "yes", headline: t("merge-matching-finished") }
            : { tone: "plain", headline: next }
        }
      />
    </>
  );
}

const SIDES = [2, 3, 4, 5, 6, 7, 8, 12, 16, 32, 64, 128, 256];

function Race(): JSX.Element {
  const [seed, setSeed] = useState(1);
  const job = useJob<Series[]>([seed], async (ask, show) => {
    const matching: Series = { name: t("merge-explore-matching-name"), points: [] };
    const search: Series = { name: t("merge-explore-search-name"), points: [] };
    for (const [method, { points }] of [
      ["auto", matching],
      ["bfs", search],
    ] as const) {
      for (const side of SIDES) {
        const work = await ask("workOn", [side, side], seed, method);
        if (work === undefined) break;
        points.push([side, work]);
        show([matching, search]);
      }
    }
    return [matching, search];
  });
  const reach =
    job.status === "done" ? job.value?.map(({ points }) => points.at(-1)?.[0] ?? 0) : undefined;
  return (
    <>
      <p>{t("merge-explore-race-idea")}</p>
      <GrowthPlot
        series={job.value ?? []}
        label={t("merge-explore-side")}
        sides={[2, 4, 8, 16, 32, 64, 128, 256]}
      />
      <SeedField seed={seed} onChange={setSeed} />
      <Outcome
        job={job}
        soFar={positionsSoFar}
        summary={
          reach && {
            tone: "plain",
            headline: t("merge-explore-raced", { search: reach[1] ?? 0, matching: reach[0] ?? 0 }),
          }
        }
      />
    </>
  );
}

const VIEWS = { search: Search, matching: Matching, race: Race };

export function Explore(props: Props): JSX.Element {
  const [name, setName] = useState<keyof typeof VIEWS>("search");
  const View = VIEWS[name];
  const fits = name === "race" || area(props.merge.grid.size) <= LARGEST;
  return (
    <>
      <Segments
        label={t("experiment")}
        options={{
          search: t("merge-explore-view-search"),
          matching: t("merge-explore-view-matching"),
          race: t("merge-explore-view-race"),
        }}
        value={name}
        onChange={setName}
      />
      {fits ? <View {...props} /> : <p>{t("too-large-to-watch", { most: LARGEST })}</p>}
    </>
  );
}
