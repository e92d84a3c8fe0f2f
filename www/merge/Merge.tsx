// The Merge tab.

import type { MergeMethod, MergePuzzle, ProofReport, Scene } from "boardwalk-core";
import { gridText } from "boardwalk-core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Moves } from "../board/Moves";
import { type Playback, usePlayback, useScene, useStep } from "../board/playback";
import { movesIn } from "../board/scenes";
import { useJob } from "../core/useJob";
import { area } from "../core/values";
import { ask } from "../core/workers";
import {
  Actions,
  Playground,
  type Section,
  Sections,
  type Show,
  useShowing,
  useSolving,
} from "../play/Playground";
import { changePuzzle, usePuzzle } from "../state/boards";
import { Button, CopyButton, Select } from "../ui/controls";
import { Outcome, Result } from "../ui/Outcome";
import { lazy } from "../ui/overlays";
import { t } from "../wording";

const Explore = lazy(() => import("./Explore").then((module) => module.Explore));

/** A larger grid is copied, but not written out in the page. */
const LARGEST_WRITTEN = 144;

function GridAfterMove({ playback }: { playback: Playback }): JSX.Element {
  const scene = useScene(playback);
  const step = useStep(playback);
  return (
    <div class="row grid-after">
      {area(scene.grid.size) <= LARGEST_WRITTEN && <pre>{gridText(scene, step)}</pre>}
      <div>
        <p class="muted">{t("merge-grid-after", { step })}</p>
        <CopyButton text={() => ask("gridText", [scene, step])}>{t("merge-copy-grid")}</CopyButton>
      </div>
    </div>
  );
}

function Why({ merge, show }: { merge: MergePuzzle; show: Show }): JSX.Element {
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

export function Merge(): JSX.Element {
  const puzzle = usePuzzle("merge");
  const { merge } = puzzle;
  const [section, setSection] = useState<Section>();
  const [shown, show] = useState<Scene>();
  const { job, scene, solve } = useSolving("merge", puzzle);
  const playback = usePlayback("merge", shown ?? scene);

  return (
    <Playground playback={playback}>
      <Select<MergeMethod>
        label={t("method")}
        options={{ auto: t("merge-method-auto"), bfs: t("merge-method-bfs") }}
        value={merge.method}
        onChange={(method) => changePuzzle({ merge: { ...merge, method } })}
      />
      <Actions>
        <Button
          look="primary"
          onClick={() => {
            setSection(undefined);
            solve();
          }}
        >
          {t("solve")}
        </Button>
      </Actions>
      <Result>
        <Outcome
          job={job}
          summary={job.value}
          soFar={
            merge.method === "bfs" ? (count) => t("merge-positions-so-far", { count }) : undefined
          }
        />
        {!section && movesIn(scene) > 0 && (
          <>
            <Moves playback={playback} />
            <GridAfterMove playback={playback} />
          </>
        )}
      </Result>
      <Sections
        open={section}
        onOpen={setSection}
        why={<Why merge={merge} show={show} />}
        explore={<Explore merge={merge} show={show} />}
      />
    </Playground>
  );
}
