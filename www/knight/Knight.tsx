// The Knight tab.

import { mdiChessKnight } from "@mdi/js";
import { jumps, type KnightMethod, type KnightPuzzle, type Scene } from "boardwalk-core";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { TourForms } from "../board/Moves";
import { usePlayback } from "../board/playback";
import { movesIn } from "../board/scenes";
import { Actions, Playground, type Section, Sections, useSolving } from "../play/Playground";
import { changePuzzle, usePuzzle } from "../state/boards";
import { Button, Check, Select } from "../ui/controls";
import { Outcome, Result } from "../ui/Outcome";
import { lazy } from "../ui/overlays";
import { sentences, t, worded } from "../wording";
import { methodIdeas, methodNames, placementsSoFar } from "./methods";

const Explore = lazy(() => import("./Explore").then((module) => module.Explore));

/** The eight jumps, with the numbers that the textbook gives them. */
function JumpDiagram(): JSX.Element {
  const numbered = useMemo(jumps, []);
  const spoken = numbered.map(([down, right], number) =>
    t("knight-jump", {
      number,
      rows: Math.abs(down),
      columns: Math.abs(right),
      toward: `${down < 0 ? "up" : "down"}-${right < 0 ? "left" : "right"}`,
    }),
  );
  return (
    <svg
      class="jumps"
      viewBox="-60 -60 120 120"
      role="img"
      aria-label={sentences(t("knight-jumps"), ...spoken)}
    >
      <path
        class="rulings"
        d={[-36, -12, 12, 36].map((at) => `M${at} -60v120M-60 ${at}h120`).join("")}
      />
      <path class="piece" d={mdiChessKnight} transform="translate(-12 -12)" />
      {numbered.map(([down, right], number) => (
        <g key={number} transform={`translate(${right * 24} ${down * 24})`}>
          <rect x={-12} y={-12} width={24} height={24} />
          <text y={6}>{number}</text>
        </g>
      ))}
    </svg>
  );
}

export function Knight(): JSX.Element {
  const puzzle = usePuzzle("knight");
  const { knight } = puzzle;
  const [section, setSection] = useState<Section>();
  const [explored, show] = useState<Scene>();
  const { job, scene, solve } = useSolving("knight", puzzle);
  const report = job.value;
  const playback = usePlayback("knight", explored ?? scene);
  const change = (part: Partial<KnightPuzzle>): void =>
    changePuzzle({ knight: { ...knight, ...part } });
  const why = [...(report?.explanation.map(worded) ?? []), methodIdeas()[knight.method]];

  return (
    <Playground playback={playback}>
      <div class="options">
        <div class="stack">
          <Select<KnightMethod>
            label={t("method")}
            options={methodNames()}
            value={knight.method}
            onChange={(method) => change({ method })}
          />
          <Check
            label={t("knight-closed")}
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
              {t("solve")}
            </Button>
          </Actions>
        </div>
        <JumpDiagram />
      </div>
      <Result>
        <Outcome
          job={job}
          summary={report}
          soFar={knight.method === "auto" ? undefined : placementsSoFar}
        />
        {section !== "explore" && (movesIn(scene) > 0 || report?.numbered) && (
          <TourForms playback={playback} numbered={report?.numbered} />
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
