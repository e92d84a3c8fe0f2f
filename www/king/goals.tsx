// The king's tasks, and where their answers are entered.

import type { JSX } from "preact";
import { asking } from "../attempt/asking";
import { pasting } from "../attempt/pasting";
import { ProgramEntry, programming } from "../attempt/programming";
import type { EntryProps, PuzzleEntry, PuzzleOf, WhyProps } from "../core/kinds";
import { pointer } from "../state/settings";
import { Check } from "../ui/controls";
import { lazy } from "../ui/overlays";
import { Scroller } from "../ui/Scroller";
import { t, worded } from "../wording";

type Props = EntryProps<PuzzleOf<"king">>;

function Program(props: Props): JSX.Element | null {
  return <ProgramEntry {...props} heldBack={props.puzzle.king.reachAllowed ? [] : ["reach"]} />;
}

const placing = { tool: "star", label: () => t("king-place-stars") } as const;

const StarsWhy = lazy<WhyProps<PuzzleOf<"king">>>(() =>
  import("./GoalWhy").then((module) => module.StarsWhy),
);
const PairsWhy = lazy<WhyProps<PuzzleOf<"king">>>(() =>
  import("./GoalWhy").then((module) => module.PairsWhy),
);

function Substitutions({ attempt, position, step }: Props): JSX.Element | null {
  if (!("substitutions" in attempt)) return null;
  const chosen = (pair: number): boolean => attempt.substitutions.includes(pair);
  return (
    <Scroller label={t("king-commands")} class="tall">
      <ol class="commands code">
        {position.commands.map(({ text, pairsWithNext }, index) => (
          <li key={index} class={chosen(index - 1) || chosen(index) ? "replaced" : undefined}>
            <span>{worded(text)}</span>
            {pairsWithNext && (
              <Check
                label={t("king-join", { first: `${index + 1}`, second: `${index + 2}` })}
                checked={chosen(index)}
                onChange={() => step({ toggle: index })}
              />
            )}
          </li>
        ))}
      </ol>
    </Scroller>
  );
}

export const goals: PuzzleEntry<PuzzleOf<"king">>["goals"] = {
  play: {
    name: () => t("king-play"),
    aim: ({ king: { marks, reachAllowed, route } }) =>
      t("king-play-aim", { stars: marks.length, reach: reachAllowed ? route : "forbidden" }),
    shortAim: ({ king }) => t("king-play-short", { stars: king.marks.length }),
    howTo: ({ king }) =>
      king.reachAllowed
        ? t("king-play-how-to", { pointer: pointer(), stars: king.marks.length })
        : t("program-how-to", { pointer: pointer() }),
    Why: StarsWhy,
    writesProgram: true,
    judgesBlank: ({ king }) => king.marks.length === 0,
    Options: ({ puzzle: { king }, onChange }) => (
      <Check
        label={t("king-reach-allowed")}
        checked={king.reachAllowed}
        onChange={(reachAllowed) => onChange({ king: { ...king, reachAllowed } })}
      />
    ),
    placing,
    Entry: Program,
  },
  program: {
    ...programming<PuzzleOf<"king">>(({ king }, boards) =>
      t("king-program-aim", { boards, stars: king.marks.length }),
    ),
    judgesBlank: ({ king }) => king.marks.length === 0,
    placing,
  },
  substitute: {
    name: () => t("king-substitute"),
    aim: () => t("king-substitute-aim"),
    shortAim: () => t("king-substitute-short"),
    howTo: () => t("king-substitute-aim"),
    Why: PairsWhy,
    givesProgram: true,
    judgesBlank: () => true,
    Entry: Substitutions,
  },
  paste: {
    ...pasting,
    givesProgram: true,
    aim: () => t("king-paste-aim"),
    Why: PairsWhy,
    sample: () => "A1 A2 B3 …",
  },
  question: asking,
};
