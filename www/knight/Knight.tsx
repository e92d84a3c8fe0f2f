// The Knight tab.

import { jumps, type KnightMethod, type KnightPuzzle, type Scene } from "boardwalk-core";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { TourForms } from "../board/Moves";
import { usePlayback } from "../board/playback";
import { ICONS } from "../board/surface";
import { movesIn } from "../core/values";
import { t } from "../labels";
import { Actions, Playground, type Section, Sections, useSolving } from "../play/Playground";
import { changePuzzle } from "../state/boards";
import { Button, Check, Select } from "../ui/controls";
import { Outcome, Result } from "../ui/Outcome";
import { lazy } from "../ui/overlays";
import { worded } from "../wording";

const Explore = lazy(() => import("./Explore").then((module) => module.Explore));

/** The eight jumps, with the numbers that the textbook gives them. */
function JumpDiagram(): JSX.Element {
  const numbered = useMemo(jumps, []);
  return (
    <svg class="jumps" viewBox="-60 -60 120 120" role="img" aria-label={t.knight.diagram(numbered)}>
      <path
        class="rulings"
        d={[-36, -12, 12, 36].map((at) => `M${at} -60v120M-60 ${at}h120`).join("")}
      />
      <path class="piece" d={ICONS.knight} transform="translate(-12 -12)" />
      {numbered.map(([down, right], number) => (
        <g key={number} transform={`translate(${right * 24} ${down * 24})`}>
          <rect x={-12} y={-12} width={24} height={24} />
          <text y={6}>{number}</text>
        </g>
      ))}
    </svg>
  );
}

export function Knight({ knight }: { knight: KnightPuzzle }): JSX.Element {
  const puzzle = useMemo(() => ({ knight }), [knight]);
  const [section, setSection] = useState<Section>();
  const [explored, show] = useState<Scene>();
  const { job, scene, solve } = useSolving("knight", puzzle);
  const report = job.value;
  const playback = usePlayback(explored ?? scene);
  const change = (part: Partial<KnightPuzzle>): void =>
    changePuzzle({ knight: { ...knight, ...part } });
  const why = [...(report?.explanation.map(worded) ?? []), t.knight.methodIdeas[knight.method]];

  return (
    <Playground scene={explored ?? scene} playback={playback}>
      <div class="options">
        <div class="stack">
          <Select<KnightMethod>
            label={t.method}
            options={t.knight.methods}
            value={knight.method}
            onChange={(method) => change({ method })}
          />
          <Check
            label={t.knight.closed}
            checked={knight.finish === "closed"}
            onChange={(closed) => change({ finish: closed ? "closed" : "anywhere" })}
          />
          <Actions>
            <Button
              look="primary"
              onClick={() => {
                if (section === "explore") setSection(undefined);
                solve();
              }}
            >
              {t.solve}
            </Button>
          </Actions>
        </div>
        <JumpDiagram />
      </div>
      <Result>
        <Outcome
          job={job}
          said={report}
          unit={knight.method === "auto" ? undefined : t.knight.unit}
        />
        {section !== "explore" && (movesIn(scene) > 0 || report?.numbered) && (
          <TourForms scene={scene} playback={playback} numbered={report?.numbered} />
        )}
      </Result>
      <Sections
        open={section}
        onOpen={setSection}
        why={why.map((paragraph) => <p key={paragraph}>{paragraph}</p>)}
        explore={<Explore knight={knight} show={show} disproved={report?.tone === "no"} />}
      />
    </Playground>
  );
}
