// The eight jumps, with the numbers that the textbook gives them.

import { jumps } from "boardwalk-core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { sentences, t } from "../wording";
import { FIGURE } from "./figure";

export function JumpDiagram(): JSX.Element {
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
      <path class="piece" d={FIGURE.outline} transform="translate(-12 -12)" />
      {numbered.map(([down, right], number) => (
        <g key={number} transform={`translate(${right * 24} ${down * 24})`}>
          <rect x={-12} y={-12} width={24} height={24} />
          <text y={6}>{number}</text>
        </g>
      ))}
    </svg>
  );
}
