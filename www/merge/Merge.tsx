// The Merge tab.

import type { MergeMethod, Scene } from "boardwalk-core";
import { gridText } from "boardwalk-core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Moves } from "../board/Moves";
import { type Playback, usePlayback, useScene, useStep } from "../board/playback";
import { movesIn } from "../board/scenes";
import { area } from "../core/values";
import { ask } from "../core/workers";
import { Actions, Playground, type Section, Sections } from "../play/Playground";
import { Quicker, usePlayingOut, useSolving } from "../play/solving";
import { changePuzzle, usePuzzle } from "../state/boards";
import { Button, CopyButton, Select } from "../ui/controls";
import { Outcome, Result } from "../ui/Outcome";
import { lazy } from "../ui/overlays";
import { t } from "../wording";
import { minimum } from "./minimum";
import { Why } from "./Why";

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

export function Merge(): JSX.Element {
  const puzzle = usePuzzle("merge");
  const { merge } = puzzle;
  const [section, setSection] = useState<Section>();
  const [shown, show] = useState<Scene>();
  const solving = useSolving("merge", puzzle, minimum);
  const { job, scene, solve } = solving;
  const playback = usePlayback("merge", shown ?? scene);
  usePlayingOut(solving, playback);

  return (
    <Playground playback={playback} needs={section && "reading"}>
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
      <Result
        verdict={
          <Outcome
            job={job}
            summary={job.value}
            soFar={
              merge.method === "bfs" ? (count) => t("merge-positions-so-far", { count }) : undefined
            }
          />
        }
      >
        <Quicker
          solving={solving}
          quicker={merge.method !== "auto" && { merge: { ...merge, method: "auto" } }}
          advice={t("merge-drags-on")}
          action={t("merge-switch-to-matching")}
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
        why={<Why puzzle={puzzle} show={show} />}
        explore={<Explore merge={merge} show={show} />}
      />
    </Playground>
  );
}
