// The King tab.

import { type KingPuzzle, type Optimization, type Pair, type Route, sceneOf } from "boardwalk-core";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Moves } from "../board/Moves";
import { usePlayback } from "../board/playback";
import { useJob } from "../core/useJob";
import { layer } from "../core/values";
import { Editor } from "../editor/Editor";
import { t } from "../labels";
import { Actions, Playground, type Section, Sections } from "../play/Playground";
import { changePuzzle } from "../state/boards";
import { useNotation } from "../state/settings";
import { tell } from "../state/store";
import { Button, Segments } from "../ui/controls";
import { Outcome, Result } from "../ui/Outcome";
import { lazy } from "../ui/overlays";
import { worded } from "../wording";
import { useRun, useRunning } from "./useRun";

const KingWhy = lazy(() => import("./KingWhy").then((module) => module.KingWhy));

export function King({ king }: { king: KingPuzzle }): JSX.Element {
  const notation = useNotation("king");
  const [section, setSection] = useState<Section>();
  const [pair, setPair] = useState<Pair>();
  const run = useRun(king);
  const optimizing = useJob<Optimization>([king, notation]);
  const optimized = optimizing.value;
  const shorter = optimized && optimized.saved > 0 ? optimized : undefined;
  const report = shorter?.report ?? run.report;
  // A program that does not run to its end cannot be optimized, and its run says why.
  const stopped = !!run.report?.faults.length;
  const scene = useMemo(() => report?.scene ?? sceneOf({ king }), [report, king]);
  const playback = usePlayback(scene);
  const running = useRunning(report, playback);
  const overlay = useMemo(
    () => pair && [{ ...layer("stretch", []), squares: pair.stretch }],
    [pair],
  );

  const change = (part: Partial<KingPuzzle>, gesture?: unknown): void =>
    changePuzzle({ king: { ...king, ...part } }, gesture);
  function apply({ program }: Optimization): void {
    change({ program, route: "shortest" });
    if (king.route !== "shortest") tell({ text: t.king.switchedRoute });
  }

  return (
    <Playground scene={scene} playback={playback} overlay={overlay}>
      <div class="programs">
        <div>
          {shorter && <h2>{t.king.before(shorter.before)}</h2>}
          <Editor
            label={t.king.program}
            value={king.program}
            onChange={(program, gesture) => change({ program }, gesture)}
            faults={run.report?.faults}
            marked={pair?.span ?? (shorter ? undefined : running)}
            bare={!!shorter}
          />
        </div>
        {shorter && (
          <div>
            <h2>{t.king.after(shorter.before - shorter.saved)}</h2>
            <Editor label={t.king.optimized} value={shorter.program} marked={running} bare />
          </div>
        )}
      </div>
      <Segments<Route>
        showLabel
        label={t.king.route}
        options={t.king.routes}
        value={king.route}
        onChange={(route) => change({ route })}
      />
      <Actions>
        <Button
          look={shorter ? undefined : "primary"}
          onClick={() => optimizing.start((ask) => ask("optimize", king, notation))}
        >
          {t.king.optimize}
        </Button>
        {shorter && (
          <Button look="primary" onClick={() => apply(shorter)}>
            {t.king.apply}
          </Button>
        )}
      </Actions>
      <Result>
        <Outcome
          job={optimizing.status === "idle" || stopped ? run.job : optimizing}
          said={optimized?.report ?? report}
        />
        {shorter && king.route !== "shortest" && <p class="muted">{t.king.countedDiagonally}</p>}
        {report?.faults.slice(1, 6).map(({ message }, index) => (
          <p key={index} class="problem">
            {worded(message)}
          </p>
        ))}
        {report?.commands && <Moves scene={scene} playback={playback} />}
      </Result>
      <Sections
        open={section}
        onOpen={setSection}
        why={<KingWhy king={king} onPoint={setPair} />}
      />
    </Playground>
  );
}
