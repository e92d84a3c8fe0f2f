// Small charts. Each also gives its numbers as text.

import type { JSX } from "preact";
import { grouped, sizeText } from "../wording";

export function Figures({ figures }: { figures: [string, number][] }): JSX.Element {
  return (
    <dl class="figures">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{grouped(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

interface Bar {
  label: string;
  value: number;
  note: string;
}

/** Bars whose length is the number of digits, since the values differ by millions. */
export function Bars({ bars }: { bars: Bar[] }): JSX.Element {
  const length = (value: number): number => Math.log10(value + 1);
  const longest = Math.max(4, ...bars.map(({ value }) => length(value)));
  return (
    <ul class="bars">
      {bars.map(({ label, value, note }) => (
        <li key={label}>
          <strong>{label}</strong>
          <span>{note}</span>
          <i style={{ width: `${(100 * length(value)) / longest}%` }} />
        </li>
      ))}
    </ul>
  );
}

const [WIDTH, HEIGHT, LEFT, BOTTOM, TOP] = [440, 190, 74, 150, 10];

interface Tick {
  at: number;
  text: string;
}

function Axes({ across, up, label }: { across: Tick[]; up: Tick[]; label: string }): JSX.Element {
  return (
    <g class="axes">
      <path
        d={[...up.map(({ at }) => `M${LEFT} ${at}H${WIDTH}`), `M${LEFT} ${BOTTOM}H${WIDTH}`].join(
          "",
        )}
      />
      {up.map(({ at, text }) => (
        <text key={text} x={LEFT - 6} y={at + 4} text-anchor="end">
          {text}
        </text>
      ))}
      {across.map(({ at, text }) => (
        <text key={text} x={at} y={BOTTOM + 16} text-anchor="middle">
          {text}
        </text>
      ))}
      <text x={(LEFT + WIDTH) / 2} y={HEIGHT - 5} text-anchor="middle">
        {label}
      </text>
    </g>
  );
}

interface HistogramProps {
  /** How often each whole number from 0 came up. */
  counts: number[];
  label: string;
  describe: (value: number, count: number) => string;
}

export function Histogram({ counts, label, describe }: HistogramProps): JSX.Element {
  const most = Math.max(1, ...counts);
  const width = (WIDTH - LEFT - 10) / counts.length;
  const y = (count: number): number => BOTTOM - ((BOTTOM - TOP) * count) / most;
  const every = 10 ** Math.floor(Math.log10(counts.length / 2)) * (counts.length > 120 ? 2 : 1);
  const seen = counts.flatMap((count, value) => (count > 0 ? [{ count, value }] : []));
  const across = counts.flatMap((_, value) =>
    value % every === 0 ? [{ at: LEFT + (value + 0.5) * width, text: `${value}` }] : [],
  );
  return (
    <svg
      class="chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`${label}. ${seen
        .slice(-100)
        .map(({ value, count }) => describe(value, count))
        .join("; ")}`}
    >
      <Axes
        label={label}
        across={across}
        up={[0, most].map((count) => ({ at: y(count), text: grouped(count) }))}
      />
      {seen.map(({ count, value }) => (
        <rect
          key={value}
          x={LEFT + value * width}
          y={Math.min(y(count), BOTTOM - 1)}
          width={width * 0.85}
          height={Math.max(1, BOTTOM - y(count))}
        >
          <title>{describe(value, count)}</title>
        </rect>
      ))}
    </svg>
  );
}

export interface Series {
  name: string;
  points: [number, number][];
}

/** Two lines on axes that both grow by multiplying. The second is dashed. */
export function GrowthPlot({
  series,
  label,
  sides,
}: {
  series: Series[];
  label: string;
  sides: number[];
}): JSX.Element {
  const POWERS = 7;
  const [least = 1, most = 2] = [sides[0], sides.at(-1)];
  const x = (side: number): number =>
    LEFT + 8 + ((WIDTH - LEFT - 26) * Math.log(side / least)) / Math.log(most / least);
  const y = (work: number): number =>
    BOTTOM - ((BOTTOM - TOP) * Math.min(POWERS, Math.log10(Math.max(1, work)))) / POWERS;
  const up = [0, 2, 4, 6].map((power) => ({ at: y(10 ** power), text: grouped(10 ** power) }));
  const spoken = series.map(
    ({ name, points }) =>
      `${name}: ${points.map(([side, work]) => `${sizeText([side, side])}, ${grouped(work)}`).join("; ")}`,
  );
  return (
    <svg class="chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={spoken.join(". ")}>
      <Axes
        label={label}
        up={up}
        across={sides.map((side) => ({ at: x(side), text: `${side}` }))}
      />
      {series.map(({ name, points }, index) => {
        const [side, work] = points.at(-1) ?? [least, 1];
        return (
          <g key={name} class={index === 0 ? "series" : "series other"}>
            <polyline points={points.map(([side, work]) => `${x(side)},${y(work)}`).join(" ")} />
            {points.map(([side, work]) => (
              <circle key={side} cx={x(side)} cy={y(work)} r={3} />
            ))}
            <text
              x={x(side) + (index === 0 ? 0 : 8)}
              y={y(work) + (index === 0 ? 34 : 4)}
              text-anchor={index === 0 ? "end" : "start"}
            >
              {name}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
